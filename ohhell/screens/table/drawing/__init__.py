"""What is drawn on the felt: cards, plates, talk, and the status of the hand."""
