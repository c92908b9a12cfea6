"""Watching a game: the commentary, the spectator's figures, and a series of demos."""
