"""How numbers, lists, dates and other people's text are written. Babel is slow to import, so it waits."""

from collections.abc import Iterable
from datetime import date
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING, Literal

from ohhell.language import ENGLISH, Messages, language, tr, trn

if TYPE_CHECKING:
    from babel import Locale

NOTHING = "–"
"""Stands where there is no figure to show."""
_CLOSE, _CLOSE_IF_SHORT = 0.8, 0.75
"""The share of letters that must match. A word of four letters may still have one wrong."""


_ORDINALS = Messages(
    {
        "one": "ordinal, where the language has a form for 1|{n}st",
        "two": "ordinal, where the language has a form for 2|{n}nd",
        "few": "ordinal, where the language has a form for 3|{n}rd",
        "other": "ordinal, in all other cases|{n}th",
    }
)


@cache
def _locale(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse("en_GB" if code == ENGLISH else code)


def language_name(code: str) -> str:
    """In that language itself."""
    return "English" if code == ENGLISH else str(_locale(code).display_name).title()


def numeral(number: float, style: str = "") -> str:
    """With a real minus sign, and the language's decimal sign. `style` is as for `format`."""
    text = format(number, style).replace("-", "−")
    if language() == ENGLISH or not {".", ","} & set(text):
        return text
    signs = _locale(language()).number_symbols["latn"]
    return text.translate(str.maketrans({".": signs["decimal"], ",": signs["group"]}))


def signed(number: float, places: int = 0) -> str:
    """`+11`, `−3`."""
    return numeral(number, f"+.{places}f")


def chance_text(chance: float) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def count(n: int, noun: Literal["card", "game", "hand", "point", "trick"]) -> str:
    """`1 trick`, `2 tricks`: for a label that stands alone. A sentence has its own plural."""
    return {
        "card": trn("{n} card", "{n} cards", n),
        "game": trn("{n} game", "{n} games", n),
        "hand": trn("{n} hand", "{n} hands", n),
        "point": trn("{n} point", "{n} points", n),
        "trick": trn("{n} trick", "{n} tricks", n),
    }[noun]


def listing(items: Iterable[object], last: str = "and", code: str | None = None) -> str:
    """`a`, `a and b`, `a, b or c`, in the language in use unless another is given."""
    if len(words := [str(item) for item in items]) < 2:
        return "".join(words)
    from babel.lists import format_list

    return format_list(words, "or" if last == "or" else "standard", _locale(code or language()))


def ordinal(n: int) -> str:
    """`1st`, `2nd`, `11th`."""
    return _ORDINALS.get(_locale(language()).ordinal_form(n), _ORDINALS["other"]).format(n=n)


def date_text(day: date, width: Literal["medium", "long"] = "long") -> str:
    """`14 Mar 2026`, or `14 March 2026`."""
    from babel.dates import format_date

    return format_date(day, width, _locale(language()))


def quoted(words: str) -> str:
    """What somebody says, in the language's quotation marks."""
    return tr("“{words}”", words=words)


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
