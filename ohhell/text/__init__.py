"""What is said to people about the game, for the window and the terminal alike."""
