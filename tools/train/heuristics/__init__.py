"""Fits the weights of the heuristic bots."""
