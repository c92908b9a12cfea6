"""What is on screen and when. Screens draw plain shapes and take plain input, so nothing here needs a window."""
