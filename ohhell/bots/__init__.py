"""What a bot is, which bots there are, and how one is found by its name."""
