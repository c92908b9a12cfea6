"""What the user is doing, with no screen: playing, learning, looking back and keeping score."""
