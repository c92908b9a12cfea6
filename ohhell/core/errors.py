"""The errors whose messages are written for a player to read."""

from collections.abc import Sequence

from ohhell.language import ENGLISH
from ohhell.words import did_you_mean, excerpt, listing


class OhHellError(Exception):
    """Something was wrong with the input; the message is one line that names the cause."""


class IllegalMove(OhHellError):
    """The rules forbid this deal, bid or card."""


def not_allowed(what: str, value: object, allowed: Sequence[str], names: Sequence[str]) -> OhHellError:
    """One line with the key, the value, what is allowed and the nearest spelling among `names`."""
    guess = did_you_mean(value, names)
    shown = excerpt(list(value) if isinstance(value, tuple) else value)
    return OhHellError(f"{what}: {shown} is not allowed{guess}; use {listing(allowed, 'or', ENGLISH)}")
