"""The command line: arguments in, one call out. A command imports what it needs only when it runs."""
