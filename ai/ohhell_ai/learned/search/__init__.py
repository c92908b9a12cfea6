"""Trying moves on sampled deals, and what comes of each."""
