"""What the commands print, and the card table as text."""
