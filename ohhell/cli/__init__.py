"""The commands, and the table in a terminal. A command imports what it needs only when it runs."""
