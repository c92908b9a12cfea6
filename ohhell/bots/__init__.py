"""The bot interface, and the ways to find, run and compare bots."""
