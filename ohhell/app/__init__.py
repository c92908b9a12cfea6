"""What the program does, whatever shows it: a game in progress, the scorekeeper, the coach, the files."""
