"""Puzzles: a position, and one move that is clearly best on what can be seen."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

import msgspec

from ohhell.app.coach.reports import read_report, reported
from ohhell.app.coach.review import decision_at
from ohhell.app.history.archive import History
from ohhell.app.history.summary import Summary
from ohhell.bots.interface import Budget
from ohhell.bots.registry import load_bot
from ohhell.bots.roster import CHARACTERS
from ohhell.bots.wire.messages import request_from_data, request_to_data
from ohhell.core.cards import Move
from ohhell.core.errors import OhHellError
from ohhell.core.view import View
from ohhell.language import Messages, tr
from ohhell.text.results import YOU
from ohhell.words import date_text

SHIPPED = files(__package__) / "puzzles.jsonl"
GRADES = Messages({1: "Easy", 2: "Medium", 3: "Hard"})
_DAY_STRIDE = 1009
"""A prime, so that the days go through every puzzle, and neighbouring days get unlike ones."""


@dataclass(frozen=True)
class Puzzle:
    id: str
    request: dict[str, Any]
    """The position, as a request of the line protocol."""
    best: tuple[Move, ...]
    kind: str
    """The kind of mistake that it tempts a player to make."""
    grade: int
    idea: str | None
    """The one behind its answer. Only a mistake of the player's own may have none."""
    game: Summary | None = None
    """The player's own game that it is from, if any."""
    players: tuple[str, ...] = ()

    @cached_property
    def view(self) -> View:
        return request_from_data(self.request)[0]

    @property
    def names(self) -> tuple[str, ...]:
        """By seat."""
        cast, view = (tr(YOU), *CHARACTERS), self.view
        return self.players or tuple(cast[(seat - view.seat) % view.players] for seat in range(view.players))

    @property
    def is_classic(self) -> bool:
        """Whether the first eight lessons are all that it needs."""
        rules = self.request["rules"]
        return rules == "classic" or (isinstance(rules, dict) and rules["scoring"] == "classic")

    @property
    def source(self) -> str:
        if self.game:
            return tr("From your game on {date}", date=date_text(date.fromtimestamp(self.game.started)))
        todays = self is puzzle_of(date.today(), self.grade)
        return tr("The puzzle of the day") if todays else tr("From a game between bots")

    def to_data(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("id", "request", "best", "kind", "grade", "idea")}


def grade_of(view: View, best: Sequence[Move]) -> int:
    """1 if `novice` finds the answer, 2 if it takes `steady`, and 3 if neither does."""
    found = (load_bot(bot).choose(view, Budget()).move in best for bot in ("novice", "steady"))
    return next((grade for grade, right in enumerate(found, 1) if right), len(GRADES))


@cache
def shipped() -> list[Puzzle]:
    return msgspec.json.Decoder(Puzzle).decode_lines(SHIPPED.read_bytes())


def puzzles_on(idea: str) -> list[Puzzle]:
    """The simplest first."""
    return [puzzle for puzzle in shipped() if puzzle.idea == idea]


def puzzle_of(day: date, grade: int) -> Puzzle:
    """The same for everyone of that level."""
    worthy = [puzzle for puzzle in shipped() if puzzle.grade == grade and puzzle.is_classic]
    return worthy[day.toordinal() * _DAY_STRIDE % len(worthy)]


def own_puzzles(history: History, skip: Container[str] = (), idea: str | None = None) -> Iterator[Puzzle]:
    """From the mistakes in the games that have been reviewed, the newest first."""
    known = reported()
    for game in reversed(history.games):
        report = read_report(game.moves) if game.moves in known else None
        known.discard(game.moves)
        for mistake in sorted(report.mistakes, key=lambda mistake: -mistake.loss) if report else ():
            name = f"{game.moves.hex()[:12]}-{mistake.step}"
            if not mistake.answers or name in skip or idea not in (None, mistake.idea):
                continue
            with suppress(OhHellError):  # The game may have been deleted since it was listed.
                record = history.record(game)
                if decision := decision_at(record, mistake.step):
                    view, best = decision.view, mistake.answers
                    request, grade = request_to_data(view, Budget()), grade_of(view, best)
                    yield Puzzle(name, request, best, mistake.kind, grade, mistake.idea, game, record.names)
