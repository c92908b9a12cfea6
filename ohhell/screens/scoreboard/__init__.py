"""The screens of the scoreboard for a real table."""
