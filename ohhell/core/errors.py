"""The errors whose messages are written for a player to read."""

from collections.abc import Sequence
from difflib import get_close_matches

from ohhell.words import excerpt, listing


class OhHellError(Exception):
    """Something was wrong with the input; the message is one line that names the cause."""


class IllegalMove(OhHellError):
    """The rules forbid this deal, bid or card."""


def not_allowed(what: str, value: object, allowed: Sequence[str], names: Sequence[str]) -> OhHellError:
    """One line with the key, the value, what is allowed and the nearest spelling among `names`."""
    near = get_close_matches(value[:100], names, n=1, cutoff=0.5) if isinstance(value, str) else []
    guess = f" (did you mean '{near[0]}'?)" if near else ""
    shown = excerpt(list(value) if isinstance(value, tuple) else value)
    return OhHellError(f"{what}: {shown} is not allowed{guess}; use {listing(allowed, 'or')}")
