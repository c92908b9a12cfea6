"""What `strong` and `expert` are made of: a vectorised simulator, a self-play policy and a search."""
