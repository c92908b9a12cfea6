"""What is on screen and when. Screens draw plain shapes and take plain input: none needs a window."""
