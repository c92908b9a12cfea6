"""Following suit, and winning a trick."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ohhell.core.cards import JESTER, SUITS, WIZARD, Card, Suit, has_suit, rank, suit, suit_name
from ohhell.core.rules import Rules
from ohhell.language import tr


class Play(NamedTuple):
    """A card, and the seat that plays it."""

    seat: int
    card: Card


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes the trick from `best`, the card that was winning it."""
    mine, theirs = suit(card), suit(best)
    if mine == theirs:
        return rank(card) > rank(best)
    return theirs != WIZARD and (mine in (trump, WIZARD) or theirs == JESTER)


def winning_play(trick: Sequence[Play], trump: Suit | None) -> Play:
    """The first wizard, else the highest trump, else the highest card of the suit led."""
    best = trick[0]
    for play in trick[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best


def suit_led(trick: Sequence[Play]) -> Suit | None:
    """The suit to follow: that of the first ordinary card. There is none if a wizard came before it."""
    for _, card in trick:
        if suit(card) != JESTER:
            return suit(card) if has_suit(card) else None
    return None


def is_ruff(play: Play, trick: Sequence[Play], trump: Suit | None) -> bool:
    """Whether it is a trump, played when another suit was led."""
    return suit(play.card) == trump and suit_led(trick) not in (None, trump)


def open_trick(plays: Sequence[Play], players: int) -> tuple[Play, ...]:
    """The cards of the trick in progress; empty when a lead is due."""
    return tuple(plays[len(plays) - len(plays) % players :])


def finished_tricks(plays: Sequence[Play], players: int) -> tuple[tuple[Play, ...], ...]:
    return tuple(tuple(plays[at : at + players]) for at in range(0, len(plays) - players + 1, players))


def trumps_broken(plays: Sequence[Play], trump: Suit | None) -> bool:
    return any(suit(play.card) == trump for play in plays)


def legal_cards(
    rules: Rules, held: Sequence[Card], plays: Sequence[Play], players: int, trump: Suit | None
) -> tuple[Card, ...]:
    """What may be played from `held` after the hand's `plays` so far. A wizard or a jester always may."""
    trick = open_trick(plays, players)
    # The suits that must be played if any is held, from the first duty to the last.
    duties: list[set[Suit | None]] = []
    if led := suit_led(trick):
        duties = [{led}, {trump}] if rules.must_trump else [{led}]
    elif not trick and rules.break_trumps and not trumps_broken(plays, trump):
        duties = [{*SUITS} - {trump}]
    for suits in duties:
        if any(suit(card) in suits for card in held):
            return tuple(card for card in held if suit(card) in suits or not has_suit(card))
    return tuple(held)


def voids_shown(
    rules: Rules, plays: Sequence[Play], players: int, trump: Suit | None
) -> Iterator[tuple[int, Suit]]:
    """Each time that a seat showed that it has none of a suit: the seat, and the suit."""
    for start in range(0, len(plays), players):
        trick = plays[start : start + players]
        if led := suit_led(trick):
            for seat, card in trick:
                if has_suit(card) and suit(card) != led:
                    yield seat, led
                    if rules.must_trump and trump and trump in SUITS and suit(card) != trump:
                        yield seat, trump


def card_refusal(card: Card, held: Sequence[Card], trick: Sequence[Play]) -> str:
    """Why a card that is not among the legal ones is refused."""
    if card not in held:
        return tr("You do not hold that card.")
    if (led := suit_led(trick)) is None:
        return tr("You can’t lead a trump until one has been played.")
    if any(suit(other) == led for other in held):
        return tr("You must follow {suit}.", suit=tr(suit_name(led)))
    return tr("You have no {suit}, so you must play a trump.", suit=tr(suit_name(led)))
