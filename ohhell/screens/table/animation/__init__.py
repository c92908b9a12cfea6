"""Where every card is at every moment. Nothing here draws."""
