"""What a watchful opponent noticed in a game: the kind of hand in which a seat kept missing the same way."""

from collections.abc import Callable, Iterator
from math import comb
from typing import NamedTuple

from ohhell.app.play.session import PERSON
from ohhell.bots.roster import COACH
from ohhell.core.cards import NO_TRUMP, RANKS, SUITS, WIZARD, Card, Suit, rank, suit
from ohhell.language import mark, tr
from ohhell.records.game import GameRecord

FEWEST_MISSES = 3
USUAL_MISS = 0.2
"""How often a good player misses on one given side, too high or too low."""
COINCIDENCE = 0.03
"""A pattern is told only if a good player would show one so strong less often than this."""
_LARGE_HAND, _SMALL_HAND = 7, 3


class _Held(NamedTuple):
    """One hand of the seat's."""

    cards: tuple[Card, ...]
    trump: Suit
    last_to_bid: bool
    bid: int
    tricks: int

    @property
    def trumps(self) -> int:
        return sum(suit(card) == self.trump for card in self.cards)

    @property
    def side_honours(self) -> int:
        """Kings and aces that are not trumps."""
        sides = [card for card in self.cards if suit(card) in SUITS and suit(card) != self.trump]
        return sum(rank(card) >= RANKS.index("K") for card in sides)


_OCCASIONS: dict[str, Callable[[_Held], bool]] = {
    mark("Look at your bids."): lambda hand: True,
    mark("Look at your hands with long trumps."): lambda hand: hand.trumps >= max(2, len(hand.cards) / 3),
    mark("Look at the hands where you held no trumps."): lambda hand: (
        hand.trump != NO_TRUMP and not hand.trumps
    ),
    mark("Look at your hands with aces and kings outside trumps."): lambda hand: (
        hand.trump != NO_TRUMP and hand.side_honours >= 2
    ),
    mark("Look at the hands that had no trumps."): lambda hand: hand.trump == NO_TRUMP,
    mark("Look at your hands with a wizard."): lambda hand: WIZARD in map(suit, hand.cards),
    mark("Look at the large hands."): lambda hand: len(hand.cards) >= _LARGE_HAND,
    mark("Look at the small hands."): lambda hand: len(hand.cards) <= _SMALL_HAND,
    mark("Look at the hands where you bid last."): lambda hand: hand.last_to_bid,
}


def noticed(record: GameRecord, seat: int) -> str | None:
    """`Look at the large hands. You bid too many, and fell short in 4 of 5.`

    None if nothing stood out.
    """
    luck, words = min(_patterns(list(_hands(record, seat))), key=lambda found: found[0], default=(1, None))
    return words if luck < COINCIDENCE else None


def parting_remark(record: GameRecord) -> str | None:
    """For the person, at the end of a game: from the expert at the table if there is one."""
    words = None if record.players[PERSON].bot else noticed(record, PERSON)
    speaker = next((player.name for player in record.players if player.bot == COACH), tr("The coach"))
    return words and tr("{name} noticed: “{words}”", name=speaker, words=words)


def _hands(record: GameRecord, seat: int) -> Iterator[_Held]:
    rules = record.rules
    for hand in record.state.hands:
        bid = hand.bids[seat]
        if hand.result and hand.trump and bid is not None and not rules.on_foreheads(hand.cards):
            last = rules.bidding == "in-turn" and hand.progress.bidders[-1] == seat
            yield _Held(hand.deal.hands[seat], hand.trump, last, bid, hand.tricks[seat])


def _patterns(hands: list[_Held]) -> Iterator[tuple[float, str]]:
    """Each with the chance that a good player would show one as strong."""
    for occasion, applies in _OCCASIONS.items():
        such = [hand for hand in hands if applies(hand)]
        short = [hand.bid - hand.tricks for hand in such if hand.tricks < hand.bid]
        over = [hand.tricks - hand.bid for hand in such if hand.tricks > hand.bid]
        for misses, others, words in (
            (short, over, tr("You bid too many, and fell short in {n} of {all}.")),
            (over, short, tr("You bid too few, and went over in {n} of {all}.")),
        ):
            if len(misses) >= max(FEWEST_MISSES, 2 * len(others)):
                told = words.format(n=len(misses), all=len(such))
                yield _at_least(len(misses), len(such)), f"{tr(occasion)} {told}"


def _at_least(misses: int, hands: int) -> float:
    return sum(
        comb(hands, n) * USUAL_MISS**n * (1 - USUAL_MISS) ** (hands - n) for n in range(misses, hands + 1)
    )
