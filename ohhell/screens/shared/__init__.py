"""What several families of screens use: the shell, cards, seats and charts."""
