"""A game in progress, and the ways to begin or replay one."""
