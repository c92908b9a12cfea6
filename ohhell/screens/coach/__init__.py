"""Looking back: the review of a game, the history and the statistics."""
