"""Table talk. It is worked out from what everyone has seen, so it never gives a card away.

At the start of a game each character's lines are shared out among the hands, one line to one hand. A line is
said only if its occasion comes up in that hand, and only one is said in a hand. So talk is rare and never
repeats, even in a game that is put away and continued, and nothing has to be remembered.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ohhell.core.cards import Suit, rank, suit
from ohhell.core.sheet import HandResult
from ohhell.core.tricks import Play, finished_tricks, suit_led, winning_play
from ohhell.records.game import Player
from ohhell.text.voices import VOICES, Occasion

HIGH_BID = 3
"""A bid is high from here, if it is also twice a fair share."""
_WORTH_MOURNING = rank("QS")


class Quip(NamedTuple):
    seat: int
    text: str


@dataclass(frozen=True)
class Seen:
    """The public side of one hand, so far."""

    number: int
    cards: int
    trump: Suit | None
    bids: Sequence[tuple[int, int]]
    """Each seat that has bid aloud and its bid, in the order that they did."""
    plays: Sequence[Play]
    last_hand: HandResult | None


def table_talk(seen: Seen, players: Sequence[Player], game: str) -> Quip | None:
    """This hand's line, once its occasion has come. `game` is any words that tell this game from others."""
    for seat, occasion in _occasions(seen, len(players)):
        script = _script(players[seat].name, game) if players[seat].bot else []
        if seen.number < len(script) and script[seen.number][0] is occasion:
            return Quip(seat, script[seen.number][1])
    return None


@lru_cache(maxsize=16)
def _script(character: str, game: str) -> list[tuple[Occasion, str]]:
    lines = VOICES.get(character, [])
    return Random(character + game).sample(lines, len(lines))


def _occasions(seen: Seen, players: int) -> Iterator[tuple[int, Occasion]]:
    """In the order that they came."""
    if last := seen.last_hand:
        for seat in range(players):
            yield seat, Occasion.MADE_LAST_HAND if last.went_well(seat) else Occasion.MISSED_LAST_HAND
    for seat, bid in seen.bids:
        if bid == 0 and seen.cards > 1:
            yield seat, Occasion.BID_NOTHING
        elif bid >= max(HIGH_BID, 2 * seen.cards // players):
            yield seat, Occasion.BID_HIGH
    needs = dict(seen.bids)
    for trick in finished_tricks(seen.plays, players):
        winner, card = winning_play(trick, seen.trump)
        led = suit_led(trick)
        if needs.get(winner) == 0:
            yield winner, Occasion.WENT_OVER
        elif suit(card) == seen.trump != led and needs.get(winner, 1) > 0:
            yield winner, Occasion.RUFFED
        if suit(card) == seen.trump != led:
            victim, lost = winning_play([play for play in trick if suit(play.card) == led], seen.trump)
            if rank(lost) >= _WORTH_MOURNING and needs.get(victim, 1) > 0:
                yield victim, Occasion.WAS_RUFFED
        if winner in needs:
            needs[winner] -= 1
