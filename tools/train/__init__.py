"""Trains the policies of `strong` and `expert` by self-play: `python -m tools.train`."""
