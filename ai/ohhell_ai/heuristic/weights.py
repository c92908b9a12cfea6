"""How much each sign counts. The numbers are fitted, and kept in weights.toml."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from ohhell import Rules

FILE = Path(__file__).with_name("weights.toml")
WEIGHTS = tomllib.loads(FILE.read_text(encoding="utf-8"))


@cache
def weights_of(table: str, signs: tuple[str, ...]) -> list[Any]:
    """In the order of the signs. Where each has several weights, it is one such row for each column."""
    rows = [WEIGHTS[table][name] for name in signs]
    return list(zip(*rows, strict=True)) if isinstance(rows[0], list) else rows


def for_deck(table: str, rules: Rules) -> str:
    """Wizards and jesters change what every other card is worth, so they have tables of their own."""
    return f"wizard_{table}" if rules.wizards or rules.jesters else table
