"""Screenshots, filmstrips and the pictures in the docs."""
