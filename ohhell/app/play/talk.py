"""Table talk. It is worked out from what everyone has seen, so it never gives a card away.

Each hand has at most one line before the first card and one after. What the characters remember follows from
the earlier hands, so a game that is put away and continued repeats no line, and nothing has to be stored.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ohhell.core.bidding import is_set
from ohhell.core.cards import Suit, rank, suit
from ohhell.core.rules import MAX_HANDS
from ohhell.core.tricks import Play, finished_tricks, is_ruff, suit_led, winning_play
from ohhell.records.game import GameRecord, Player
from ohhell.text.voices import VOICES, Occasion, lines_of

_HIGH_BID = 3
"""A bid is high from here, if it is also twice a fair share."""
_WORTH_MOURNING = rank("QS")
_CHANCES = {Occasion.GOT_EVEN: 1, Occasion.WAS_SET: 0.8, Occasion.REMEMBERS: 0.4, Occasion.LEADS: 0.6}
_USUAL_CHANCE = 0.25


class Quip(NamedTuple):
    seat: int
    text: str


class _Seen(NamedTuple):
    """The public side of one hand, so far."""

    cards: int
    trump: Suit | None
    bids: tuple[tuple[int, int], ...]
    """Each seat that has bid aloud and its bid, in the order that they did."""
    plays: tuple[Play, ...]
    totals: tuple[int, ...]
    went_well: tuple[int, ...]
    """The seats for which the hand before this one did."""


class _Memory(NamedTuple):
    said: tuple[Quip, ...] = ()
    grudges: tuple[tuple[int, int], ...] = ()
    """Each seat that has yet to get even, and who last set it."""


def table_talk(
    record: GameRecord, number: int, bids: tuple[tuple[int, int], ...], plays: tuple[Play, ...]
) -> tuple[Quip, ...]:
    """All that has been said, up to these bids and plays of hand `number`."""
    sheet, seats, memory = record.sheet, range(len(record.players)), _Memory()
    for index, hand in enumerate(record.state.hands[: number + 1]):
        went_well = tuple(seat for seat in seats if index and sheet.hands[index - 1].went_well(seat))
        aloud = tuple((seat, bid) for seat in hand.progress.bidders if (bid := hand.bids[seat]) is not None)
        public = (bids, plays) if index == number else (aloud, hand.plays)
        seen = _Seen(hand.cards, hand.trump, *public, sheet.running[index], went_well)
        memory = _after(memory, seen, record.players, f"{record.started} {index}")
    return memory.said


@lru_cache(maxsize=MAX_HANDS + 100)
def _after(memory: _Memory, seen: _Seen, players: tuple[Player, ...], seed: str) -> _Memory:
    said, grudges, dice = memory.said, dict(memory.grudges), Random(seed)
    seats = dice.sample(range(len(players)), len(players))
    for occasions in (_before_play(seen, seats, grudges), _in_play(seen, len(players), grudges)):
        quips = [
            quip
            for seat, occasion, other in occasions
            if dice.random() < _CHANCES.get(occasion, _USUAL_CHANCE)
            for quip in _quips(players, seat, occasion, other, dice)
            if quip not in said
        ]
        said += tuple(quips[:1])
    return _Memory(said, tuple(grudges.items()))


def _quips(
    players: tuple[Player, ...], seat: int, occasion: Occasion, other: int, dice: Random
) -> list[Quip]:
    lines = lines_of(name, occasion) if players[seat].bot and (name := players[seat].name) in VOICES else ()
    if lines and other != seat:
        return [Quip(seat, lines[0].format(name=players[other].name) if players[other].bot else lines[1])]
    return [Quip(seat, line) for line in dice.sample(lines, len(lines))]


def _before_play(
    seen: _Seen, seats: list[int], grudges: dict[int, int]
) -> Iterator[tuple[int, Occasion, int]]:
    """Who may speak, of what, and about whom, in the order that it came."""
    leaders = [seat for seat in seats if seen.totals[seat] == max(seen.totals)]
    for seat in seats:
        if seat in grudges:
            yield seat, Occasion.REMEMBERS, grudges[seat]
        elif len(leaders) == 1:
            yield seat, Occasion.LEADS if seat in leaders else Occasion.CHASES, leaders[0]
        if seat in seen.went_well:
            yield seat, Occasion.WENT_WELL, seat
    for seat, bid in seen.bids:
        if bid == 0 and seen.cards > 1:
            yield seat, Occasion.BID_NOTHING, seat
        elif bid >= max(_HIGH_BID, 2 * seen.cards // len(seats)):
            yield seat, Occasion.BID_HIGH, seat


def _in_play(seen: _Seen, players: int, grudges: dict[int, int]) -> Iterator[tuple[int, Occasion, int]]:
    """It updates `grudges`. A bid is set by whoever took a trick that it needed, or led it one too many."""
    bids, won = dict(seen.bids), [0] * players
    for trick in finished_tricks(seen.plays, players):
        best = winning_play(trick, seen.trump)
        alive = [seat for seat in bids if not is_set(seen.cards, bids[seat], won, seat)]
        won[best.seat] += 1
        for seat in (seat for seat in alive if is_set(seen.cards, bids[seat], won, seat)):
            setter = trick[0].seat if seat == best.seat else best.seat
            if grudges.get(setter) == seat:
                del grudges[setter]
                yield setter, Occasion.GOT_EVEN, setter
            if setter != seat:
                grudges[seat] = setter
            yield seat, Occasion.WENT_OVER if setter == seat else Occasion.WAS_SET, setter
        if is_ruff(best, trick, seen.trump):
            if won[best.seat] <= bids.get(best.seat, seen.cards):
                yield best.seat, Occasion.RUFFED, best.seat
            victim, lost = winning_play([play for play in trick if suit(play.card) == suit_led(trick)], None)
            if rank(lost) >= _WORTH_MOURNING and won[victim] < bids.get(victim, seen.cards):
                yield victim, Occasion.WAS_RUFFED, victim
