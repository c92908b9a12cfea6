"""Keeping score for a real table: its set-up, its entries, undo, saving, and past scoreboards."""
