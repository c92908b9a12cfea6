"""Rules while they are being edited, which may for a moment make no sense."""

import re
from dataclasses import asdict, fields, replace
from functools import partial
from typing import Any

from ohhell.core.cards import SUIT_NAMES
from ohhell.core.errors import OhHellError
from ohhell.core.rules import CLASSIC, WHIST, Rules
from ohhell.core.schedule import check_table, nearest_table, schedule
from ohhell.core.scoring import SCORE_TABLES, ScoreTable, Streak, Terms
from ohhell.kit.widgets.text_field import TextField
from ohhell.language import tr
from ohhell.records.rules import rules_from_data
from ohhell.text.option_names import CUSTOM

OUTCOMES = [field.name for field in fields(ScoreTable)]
TERMS = [field.name for field in fields(Terms)]
TRUMPS: dict[str, str | tuple[str, ...]] = {
    **{way: way for way in ("turned", "last-card", "dealer", "high-bidder")},
    **{letter: (letter,) for letter in "SHDCN"},
    "rotating": WHIST.trump,
}
_OPTIONAL = ("zero", "missed_zero")
_LONGEST_LIST = 2000


class RulesForm:
    """`values` has a choice for each key of `Rules`; where it is `CUSTOM`, text fields hold the rest."""

    def __init__(self, rules: Rules) -> None:
        self.load(rules)

    def load(self, rules: Rules) -> None:
        self.values: dict[str, Any] = {field.name: getattr(rules, field.name) for field in fields(Rules)}
        listed = rules.sequence if isinstance(rules.sequence, tuple) else (3, 5, 7, 5, 3)
        self.sizes = TextField(" ".join(map(str, listed)), tr("Such as 3 5 7"), most=_LONGEST_LIST)
        trumps = rules.trump if isinstance(rules.trump, tuple) else ("S", "H", "N")
        self.trumps = TextField(" ".join(trumps), tr("Such as S H N"), most=_LONGEST_LIST)
        target = str(rules.target or "")
        self.target = TextField(target, tr("no target score|None"), most=7, accepts=str.isdecimal)
        self.values["trump"] = next((name for name, value in TRUMPS.items() if value == rules.trump), CUSTOM)
        for key in ("sequence", "scoring"):
            if not isinstance(self.values[key], str):
                self.values[key] = CUSTOM
        self._fill_table(rules.score_table or SCORE_TABLES["classic"])

    def set(self, key: str, value: Any) -> None:
        self.values[key] = value
        if key == "partners":
            self.load(WHIST if value else CLASSIC)
        elif key == "scoring" and value in SCORE_TABLES:
            self._fill_table(SCORE_TABLES[value])

    def set_streak(self, key: str, number: int) -> None:
        self.values["streak"] = replace(self.values["streak"] or Streak(), **{key: number})

    def toggle_double(self, trump: str) -> None:
        chosen = set(self.values["double"]) ^ {trump}
        self.values["double"] = tuple(letter for letter in SUIT_NAMES if letter in chosen)

    def outcome(self, players: int, *, scoreboard: bool) -> Rules | str:
        """The rules, or the line that a rules file would get."""
        data: dict[str, Any] = self.values | {"target": self.target.text or None}
        if data["sequence"] == CUSTOM:
            data["sequence"] = _words(self.sizes.text)
        data["trump"] = TRUMPS.get(data["trump"]) or _words(self.trumps.text)
        if data["scoring"] == CUSTOM:
            typed = {o: {t: self.cells[o, t].text for t in TERMS if self.cells[o, t].text} for o in OUTCOMES}
            data["scoring"] = typed | {outcome: typed[outcome] or None for outcome in _OPTIONAL}
        try:
            rules = rules_from_data(data)
            (schedule if scoreboard else check_table)(rules, nearest_table(rules, players))
        except OhHellError as error:
            return str(error)
        return rules

    def _fill_table(self, table: ScoreTable) -> None:
        """Typing in any cell makes the scoring a table of one's own."""
        self.cells: dict[tuple[str, str], TextField] = {}
        new_cell = partial(TextField, most=5, accepts="-0123456789".__contains__, changed=self._customise)
        for outcome, terms in asdict(table).items():
            for term in TERMS:
                # A blank column for a zero means "as any other bid", so one that scores nothing must say 0.
                points = terms and (terms[term] or ("0" if outcome in _OPTIONAL and term == "base" else ""))
                self.cells[outcome, term] = new_cell(str(points or ""), "–")

    def _customise(self, _: str) -> None:
        self.values["scoring"] = CUSTOM


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)
