"""What the other seats probably hold, and how each of them plays."""
