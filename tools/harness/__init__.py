"""Ways to work the program from a test or a tool."""
