"""What is chosen before a scoreboard begins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ohhell.core.errors import OhHellError
from ohhell.core.rules import CLASSIC, Rules
from ohhell.core.schedule import SCOREBOARD_SEATS, schedule
from ohhell.core.scoreboard import Board, blank_entry
from ohhell.language import tr
from ohhell.records.home import now
from ohhell.records.reading import clean_name, convert
from ohhell.records.rules import rules_from_data, rules_to_data
from ohhell.records.spelling import respelled
from ohhell.words import excerpt


@dataclass(frozen=True)
class Setup:
    names: tuple[str, ...] = ("",) * 4
    """Clockwise. A blank one becomes `Player 3`, say."""
    rules: Rules = CLASSIC
    dealer: int = -1
    """The first dealer's seat; -1 is whoever sits last."""
    skipped: int = 0

    def board(self) -> Board:
        """Raises if the names or the rules will not do."""
        seats = len(self.names)
        sizes = schedule(self.rules, seats)
        board = Board(
            rules=self.rules,
            names=checked_names(self.names),
            planned_for=seats,
            skipped=max(0, min(self.skipped, len(sizes) - 1)),
            current=blank_entry(seats),
            started=now(),
        )
        return replace(board, current=board.next_entry(self.dealer % seats, frozenset()))

    def without_limit(self) -> "Setup | None":
        """The same game for any number, if there are more players than its rules seat."""
        too_many = self.rules.seats and len(self.names) > self.rules.seats[1]
        return replace(self, rules=replace(self.rules, seats=None)) if too_many else None

    def resized(self, seats: int) -> "Setup":
        return replace(self, names=(*self.names, *[""] * seats)[:seats], dealer=-1)

    def to_data(self) -> dict[str, Any]:
        return {**vars(self), "names": list(self.names), "rules": rules_to_data(self.rules)}


def remembered_setup(data: dict[str, Any]) -> Setup:
    """The last set-up, from the settings; the classic one if there is none to be read."""
    try:
        data = respelled(data, Setup.__annotations__)
        names = convert(data.get("names"), tuple[str, ...])
        setup = Setup(
            tuple(name.strip() and clean_name(name) for name in names),
            rules_from_data(data.get("rules", "classic")),
            convert(data.get("dealer", -1), int),
            convert(data.get("skipped", 0), int),
        )
    except OhHellError:
        return Setup()
    return setup if len(names) in SCOREBOARD_SEATS else Setup()


def rematch(board: Board) -> Setup:
    """The same players and rules, with the first deal passed to the left."""
    staying = [seat for seat in range(len(board.names)) if seat not in board.left]
    first = (board.hands or (board.current,))[0].dealer
    dealer = next((place for place, seat in enumerate(staying) if seat > first), 0)
    return Setup(tuple(board.names[seat] for seat in staying), board.rules, dealer, board.skipped)


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    """No two alike, since wins are counted by name."""
    cleaned = tuple(clean_name(name.strip() or usual_name(seat)) for seat, name in enumerate(names))
    keys = [name.casefold() for name in cleaned]
    if twin := next((name for name in cleaned if keys.count(name.casefold()) > 1), None):
        raise OhHellError(tr("Two players are called {text}: add an initial to one.", text=excerpt(twin)))
    return cleaned


def usual_name(seat: int) -> str:
    return tr("Player {n}", n=seat + 1)
