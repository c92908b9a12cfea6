"""The line protocol: its messages, and both ends of the pipe that carries them."""
