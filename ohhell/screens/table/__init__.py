"""The card table: playing at it, watching a demo, and replaying a record."""
