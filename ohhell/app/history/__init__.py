"""Past games, and the statistics that they add up to."""
