"""Every screen. One family of screens opens another's only through `routes`."""
