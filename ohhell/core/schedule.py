"""Which hands a game has: their sizes, their trumps, and when it ends."""

from collections.abc import Sequence
from functools import lru_cache

from ohhell.core.cards import NO_TRUMP, RANKS, SUITS, Card, Suit, suit
from ohhell.core.errors import OhHellError
from ohhell.core.rules import MAX_HANDS, Rules
from ohhell.words import count

USUAL_PLAYERS = 4
TABLE_SEATS = range(3, 8)
SCOREBOARD_SEATS = range(2, 11)


def most_cards(rules: Rules, players: int) -> int:
    """The biggest hand of a named sequence."""
    deck = rules.suits * rules.ranks
    if isinstance(rules.max_cards, str):
        return deck // players
    return min(rules.max_cards, (deck - (rules.trump == "turned")) // players)


@lru_cache(maxsize=256)
def schedule(rules: Rules, players: int) -> tuple[int, ...]:
    """The hand sizes, once through; empty for `free`. Raises if the rules do not suit this many players."""
    if players not in SCOREBOARD_SEATS:
        raise OhHellError(f"players: {players} is not allowed; use 3 to 7, or 2 to 10 on the scoreboard")
    if rules.partners and players != 4:
        raise OhHellError(f"partners: true needs 4 players, not {players}")
    if rules.sequence == "free":
        return ()
    deck = rules.suits * rules.ranks
    if isinstance(rules.sequence, tuple):
        if max(rules.sequence) * players > deck:
            raise OhHellError(
                f"sequence: {max(rules.sequence)} cards each do not go round {players} players "
                f"with a deck of {deck}; use at most {deck // players}"
            )
        return rules.sequence
    up = tuple(range(1, most_cards(rules, players) + 1))
    if not up:
        raise OhHellError(
            f"suits and ranks: a deck of {count(deck, 'card')} is too few for {players} players"
        )
    down = up[::-1]
    sizes = {
        "down-up": down + up[1:],
        "up-down": up + down[1:],
        "down": down,
        "up": up,
        "split": down[::2] + down[1::2][::-1],
    }[rules.sequence]
    if len(sizes) > MAX_HANDS:
        raise OhHellError(f"max_cards: that makes {len(sizes)} hands; a game has at most {MAX_HANDS}")
    return sizes


def check_table(rules: Rules, players: int) -> None:
    """Raises unless the card table, which is narrower than the scoreboard, can play this."""
    if players not in TABLE_SEATS:
        raise OhHellError(f"players: {players} is not allowed; the card table seats 3 to 7")
    if rules.sequence == "free":
        raise OhHellError("sequence: 'free' is for the scoreboard only; use a named sequence or a list")
    for key, value, usual in (("suits", rules.suits, len(SUITS)), ("ranks", rules.ranks, len(RANKS))):
        if value != usual:
            raise OhHellError(f"{key}: {value} is for the scoreboard only; the card table uses {usual}")
    schedule(rules, players)


def hand_size(rules: Rules, players: int, number: int) -> int:
    """The cards each in hand `number`, counted from 0. A game to a target repeats the schedule."""
    sizes = schedule(rules, players)
    return sizes[number % len(sizes)]


def turns_a_card(rules: Rules, players: int, cards: int) -> bool:
    return rules.trump == "turned" and players * cards < rules.suits * rules.ranks


def listed_trump(rules: Rules, number: int) -> Suit | None:
    """The trump of hand `number`, where the rules fix it beforehand."""
    return rules.trump[number % len(rules.trump)] if isinstance(rules.trump, tuple) else None


def trump_of(rules: Rules, number: int, turned: Card | None) -> Suit:
    return listed_trump(rules, number) or (suit(turned) if turned else NO_TRUMP)


def is_over(rules: Rules, players: int, hands_played: int, totals: Sequence[int]) -> bool:
    if hands_played >= MAX_HANDS:
        return True
    if rules.target is not None:
        return max(totals) >= rules.target
    return 0 < len(schedule(rules, players)) <= hands_played
