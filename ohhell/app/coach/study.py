"""A closer look at one verdict: what its seat could infer, and how two moves play out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ohhell.app.coach.review import Verdict
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.interface import Budget
from ohhell.bots.referee import seed_for
from ohhell.bots.roster import COACH
from ohhell.core.cards import SUITS, Card, Move, Suit, in_deck_order, strength, suit
from ohhell.core.errors import OhHellError
from ohhell.core.phase import entered, is_bid, is_card, is_suit
from ohhell.core.sheet import HandResult, score_hand
from ohhell.core.tricks import Play
from ohhell.core.tuples import put
from ohhell.core.view import TableView, View

_LIKELY = 0.5
_MOST_NAMED = 3


@dataclass(frozen=True)
class Playout:
    """A move played out to the end of the hand, on a made-up deal that fits what its seat knew."""

    move: Move
    moves: tuple[tuple[int, Move], ...]
    """Every bid and card from the decision on, as (seat, move)."""
    tables: tuple[TableView, ...]
    """With every hand open: before each of those moves, and after the last."""
    result: HandResult


def playout_from(view: View, move: Move, moves: Sequence[tuple[int, Move]]) -> Playout:
    """Every card that is left gets played, so the moves alone tell who was dealt what."""
    tables = []
    for step, (seat, made) in enumerate(moves):
        tables.append(_table(view, seat, moves[step:]))
        if is_bid(made):
            view = replace(view, bids=put(view.bids, seat, made))
        elif is_suit(made):
            view = replace(view, trump=made)
        else:
            view = replace(view, plays=(*view.plays, Play(seat, made)))
    before = HandResult(0, None, None, (), (), view.runs) if view.runs else None
    result = score_hand(view.rules, view.cards, view.trump, view.bids, view.tricks, before)
    return Playout(move, tuple(moves), (*tables, _table(view, None, ())), result)


def _table(view: View, turn: int | None, to_come: Sequence[tuple[int, Move]]) -> TableView:
    def held(seat: int) -> tuple[Card, ...]:
        return in_deck_order(move for by, move in to_come if by == seat and is_card(move))

    hands = tuple(map(held, range(view.players)))
    seen = replace(view, hand=hands[view.seat], legal=(), showing=())
    return TableView(seen, turn, hands, entered(view.bids))


@dataclass(frozen=True)
class LikelyHand:
    """What one other seat probably holds."""

    seat: int
    lengths: Mapping[Suit, float]
    """How many cards of each suit it can be expected to have."""
    voids: frozenset[Suit]
    """The suits that it cannot have: it has failed to follow them, or none is left."""
    likely: tuple[tuple[Card, float], ...]
    """A few high cards that it is likelier to hold than not, with their chances."""


def _likely_hand(view: View, seat: int, beliefs: Mapping[Card, Sequence[float]]) -> LikelyHand:
    chances = {card: by_seat[seat] for card, by_seat in beliefs.items()}
    chances |= {card: 1.0 for by, card in view.showing if by == seat}
    lengths = {each: sum(chances[card] for card in chances if suit(card) == each) for each in SUITS}
    strongest = sorted(chances, key=lambda card: strength(card, view.trump), reverse=True)
    likely = [(card, chances[card]) for card in strongest if chances[card] > _LIKELY]
    voids = frozenset(each for each in SUITS if not lengths[each])
    return LikelyHand(seat, lengths, voids, tuple(likely[:_MOST_NAMED]))


class Study:
    """Asks the coach one question, so the worker must be free. It depends on the decision's view alone."""

    def __init__(self, worker: BotWorker, verdict: Verdict) -> None:
        """It plays out the verdict's rival move, and the one that was made."""
        self.holdings: list[LikelyHand] = []
        """The other seats, from this one's left."""
        self.lines: list[Playout] = []
        """In the order of the moves, all on one deal."""
        self._worker, self._view = worker, verdict.decision.view
        self._moves = verdict.rival, verdict.decision.move
        worker.ask(COACH, self._view, Budget(seed=seed_for(self._view), beliefs=True, lines=self._moves))

    @property
    def done(self) -> bool:
        return bool(self.lines)

    def advance(self) -> bool:
        """Takes the coach's answer if it is ready, and says whether it did."""
        answer = None if self.done else self._worker.poll()
        if answer is None:
            return False
        choice = answer.choice
        if not choice.lines:
            raise OhHellError(f"The analysis needs '{COACH}', which failed. {answer.notice or ''}".strip())
        self.holdings = [_likely_hand(self._view, seat, choice.beliefs or {}) for seat in self._view.others]
        self.lines = [playout_from(self._view, move, choice.lines[move]) for move in self._moves]
        return True
