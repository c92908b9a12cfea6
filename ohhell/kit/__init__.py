"""What screens are built with: shapes, input, focus and widgets. It knows no card game."""
