"""How numbers, lists and other people's text are written. It knows no card game."""

from collections.abc import Iterable
from difflib import get_close_matches

NOTHING = "–"
"""Stands where there is no figure to show."""
_CLOSE, _CLOSE_IF_SHORT = 0.8, 0.75
"""The share of letters that must match. A word of four letters may still have one wrong."""


def numeral(number: float, style: str = "") -> str:
    """With a real minus sign. `style` is as for `format`."""
    return format(number, style).replace("-", "−")


def signed(number: float, places: int = 0) -> str:
    """`+11`, `−3`."""
    return numeral(number, f"+.{places}f")


def chance_text(chance: float) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def count(number: int, noun: str) -> str:
    """`1 trick`, `2 tricks`."""
    return f"{numeral(number)} {noun}" if abs(number) == 1 else f"{numeral(number)} {noun}s"


def listing(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def ordinal(number: int) -> str:
    """`1st`, `2nd`, `11th`."""
    teen = 11 <= number % 100 <= 13
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def excerpt(value: object, most: int = 40) -> str:
    """A user's value, quoted and cut short enough for a one-line message."""
    text = str(value).lower() if isinstance(value, bool) else "null" if value is None else repr(value)
    return text if len(text) <= most else text[: most - 1] + "…"


def one_line(text: str, most: int = 200) -> str:
    """Someone else's text, made safe to show: no line breaks, no control codes, and not too long."""
    text = " ".join(text[: most * 10].split())
    if not text.isprintable():
        text = "".join(filter(str.isprintable, text))
    return text if len(text) <= most else text[: most - 1] + "…"


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """To follow a word that is not known. Empty unless it looks like a slip for one that is."""
    if not isinstance(word, str):
        return ""
    close = get_close_matches(word[:100], list(known), 1, _CLOSE if len(word) > 4 else _CLOSE_IF_SHORT)
    return f" (did you mean '{close[0]}'?)" if close else ""
