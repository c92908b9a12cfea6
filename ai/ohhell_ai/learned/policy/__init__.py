"""The nets that give each legal move a chance, and the features that they read."""
