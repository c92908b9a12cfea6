"""What is kept of a whole game's review, for the statistics. It is a cache: a new review restores it."""

from contextlib import suppress
from pathlib import Path

import msgspec

from ohhell.app.coach.review import Review, Verdict, smallest_mistake
from ohhell.app.history.summary import moves_key
from ohhell.core.cards import Move
from ohhell.core.errors import OhHellError
from ohhell.core.ideas import IDEAS, Explanation
from ohhell.core.rules import Rules
from ohhell.records.game import GameRecord
from ohhell.records.home import cache_folder, write_atomically

_FOLDER = "reviews-4"
"""Its number goes up whenever a `ReviewReport` changes shape or meaning."""


class Mistake(msgspec.Struct, frozen=True):
    step: int
    """As in `Decision`: where a replay or the analysis opens it."""
    hand: int
    kind: str
    idea: str | None
    """The one that was missed, if any holds."""
    loss: float
    move: Move
    best: Move
    why: Explanation | None
    answers: tuple[Move, ...]
    """The best move and its equals, if every other was clearly worse. Only then does it make a puzzle."""


class ReviewReport(msgspec.Struct, frozen=True):
    """Of the person's seat."""

    accuracy: float
    mistakes: tuple[Mistake, ...]
    at_stake: float
    """What moves picked at random would have given away."""
    unit: float
    """The smallest mistake under the game's scoring, by which games under other scorings compare."""
    found: tuple[tuple[int, str], ...] = ()
    """The step and the idea of each decision that went right, where it could have gone wrong."""


def report_of(review: Review, rules: Rules) -> ReviewReport:
    """For a finished review of all of one seat's decisions in a game."""
    mistakes = tuple(_mistake(verdict, kind) for verdict in review.verdicts if (kind := verdict.kind))
    at_stake = sum(verdict.at_stake for verdict in review.verdicts)
    found = tuple((each.decision.step, idea) for each in review.verdicts if (idea := each.idea_found))
    return ReviewReport(review.accuracy, mistakes, at_stake, smallest_mistake(rules), found)


def keep_report(record: GameRecord, review: Review) -> ReviewReport:
    report = report_of(review, record.rules)
    with suppress(OhHellError):
        write_atomically(_path(moves_key(record)), msgspec.msgpack.encode(report))
    return report


def _mistake(verdict: Verdict, kind: str) -> Mistake:
    step, hand, move = verdict.decision.step, verdict.decision.hand, verdict.decision.move
    why, answers = verdict.hint.choice.explanation(move), verdict.clear_answers()
    return Mistake(step, hand, kind, verdict.idea, verdict.loss, move, verdict.best, why, answers)


def reported() -> set[bytes]:
    """The `Summary.moves` of every game that has a report."""
    keys = set()
    for path in (cache_folder() / _FOLDER).glob("*.msgpack"):
        with suppress(ValueError):
            keys.add(bytes.fromhex(path.stem))
    return keys


def read_report(moves: bytes) -> ReviewReport | None:
    """None if the game has not been reviewed, or if its report is damaged."""
    with suppress(OSError, ValueError, msgspec.DecodeError):
        report = msgspec.msgpack.decode(_path(moves).read_bytes(), type=ReviewReport)
        if {None, *IDEAS} >= {*(each.idea for each in report.mistakes), *dict(report.found).values()}:
            return report
    return None


def _path(moves: bytes) -> Path:
    return cache_folder() / _FOLDER / f"{moves.hex()}.msgpack"
