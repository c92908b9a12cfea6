"""Card sense without search: count the cards, judge each one, and pick the best expected score."""
