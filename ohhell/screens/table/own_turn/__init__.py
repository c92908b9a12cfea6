"""The player’s turn: choosing a card, a bid or a suit, and the hints and tips beside it."""
