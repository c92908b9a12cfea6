"""The errors whose messages are written for a player to read."""


class OhHellError(Exception):
    """Something was wrong with the input; the message is one line that names the cause."""


class IllegalMove(OhHellError):
    """The rules forbid this deal, bid or card."""
