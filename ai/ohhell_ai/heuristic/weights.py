"""How much each sign counts. The numbers are fitted, and kept in weights.toml."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from ohhell import NO_TRUMP, View

FILE = Path(__file__).with_name("weights.toml")
WEIGHTS = tomllib.loads(FILE.read_text(encoding="utf-8"))


@cache
def weights_of(table: str, signs: tuple[str, ...]) -> list[Any]:
    """In the order of the signs. Where each has several weights, it is one such row for each column."""
    rows = [WEIGHTS[table][name] for name in signs]
    return list(zip(*rows, strict=True)) if isinstance(rows[0], list) else rows


def for_hand(table: str, view: View) -> str:
    """Wizards and jesters change what every other card is worth, and most of all where no suit is trumps."""
    if not (view.rules.wizards or view.rules.jesters):
        return table
    return f"wizard_no_trump_{table}" if view.trump == NO_TRUMP else f"wizard_{table}"
