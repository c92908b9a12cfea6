"""Learning to play: the lessons, which are data files, and the puzzles."""
