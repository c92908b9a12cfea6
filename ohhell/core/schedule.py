"""Which hands a game has, who can play it, and when it ends."""

from collections.abc import Sequence
from functools import lru_cache

from ohhell.core.cards import RANKS, SUITS
from ohhell.core.deck import deck_size, ranks_in_use
from ohhell.core.errors import OhHellError
from ohhell.core.rules import MAX_HANDS, MOST_PLAYERS, Rules
from ohhell.core.sides import first_place_is_tied
from ohhell.core.trumps import trump_rules

USUAL_PLAYERS = 4
TABLE_SEATS = range(2, 8)
SCOREBOARD_SEATS = range(2, MOST_PLAYERS + 1)
TABLE_RANKS = range(6, len(RANKS) + 1)


def most_cards(rules: Rules, players: int) -> int:
    """The biggest hand of a named sequence."""
    deck = deck_size(rules, players)
    if isinstance(rules.max_cards, str):
        return deck // players
    left_to_turn = "turned" in trump_rules(rules) and rules.full_deal == "no-trump"
    return min(rules.max_cards, (deck - left_to_turn) // players)


@lru_cache(maxsize=256)
def schedule(rules: Rules, players: int) -> tuple[int, ...]:
    """The hand sizes, once through; empty for `free`. Raises if the rules do not suit this many players."""
    _check_players(rules, players)
    if rules.sequence == "free":
        return ()
    deck = deck_size(rules, players)
    if isinstance(rules.sequence, tuple):
        if max(rules.sequence) * players > deck:
            raise OhHellError(
                f"sequence: {max(rules.sequence)} cards each do not go round {players} players "
                f"with a deck of {deck}; use at most {deck // players}"
            )
        return rules.sequence
    up = tuple(range(1, most_cards(rules, players) + 1))
    if not up:
        raise OhHellError(f"suits and ranks: a deck of {deck} cards is too few for {players} players")
    down = up[::-1]
    once = {
        "down-up": down + up[1:],
        "up-down": up + down[1:],
        "down": down,
        "up": up,
        "split": down[::2] + down[1::2][::-1],
    }[rules.sequence]
    repeats = {up[-1]: 1, up[0]: 1}
    for size, times in ((up[0], rules.repeat_smallest), (up[-1], rules.repeat_largest)):
        repeats[size] = max(repeats[size], players if isinstance(times, str) else times)
    sizes = tuple(size for size in once for _ in range(repeats.get(size, 1)))
    if len(sizes) > MAX_HANDS:
        raise OhHellError(f"max_cards: that makes {len(sizes)} hands; a game has at most {MAX_HANDS}")
    return sizes


def check_table(rules: Rules, players: int) -> None:
    """Raises unless the card table, which is narrower than the scoreboard, can play this."""
    if players not in TABLE_SEATS:
        raise OhHellError(f"players: {players} is not allowed; the card table seats 2 to 7")
    if rules.sequence == "free":
        raise OhHellError("sequence: 'free' is for the scoreboard only; use a named sequence or a list")
    if rules.suits != len(SUITS):
        raise OhHellError(f"suits: {rules.suits} is for the scoreboard only; the card table uses 4")
    _check_players(rules, players)
    if ranks_in_use(rules, players) not in TABLE_RANKS:
        if isinstance(rules.ranks, str):
            raise OhHellError(f"ranks: 'per-player' needs 3 to 6 players at the card table, not {players}")
        raise OhHellError(f"ranks: {rules.ranks} is for the scoreboard only; the card table uses 6 to 13")
    schedule(rules, players)


def nearest_table(rules: Rules, wanted: int) -> int:
    """The number of players closest to `wanted` that these rules are for."""
    fewest, most = (USUAL_PLAYERS,) * 2 if rules.partners else rules.seats or (wanted, wanted)
    return max(fewest, min(most, wanted))


def hand_size(rules: Rules, players: int, number: int) -> int:
    """The cards each in hand `number`, counted from 0. A game to a target repeats the schedule."""
    sizes = schedule(rules, players)
    return sizes[number % len(sizes) if rules.target else min(number, len(sizes) - 1)]


def planned_length(rules: Rules, players: int) -> int | None:
    """How many hands the game has before any tie-break; None where that is not known beforehand."""
    return None if rules.target else len(schedule(rules, players)) or None


def has_run_its_course(rules: Rules, players: int, hands_played: int, totals: Sequence[int]) -> bool:
    """Whether the target is reached, or the last hand is played. Only a tie-break can follow."""
    if rules.target is not None:
        return max(totals) >= rules.target
    return 0 < len(schedule(rules, players)) <= hands_played


def is_over(rules: Rules, players: int, hands_played: int, totals: Sequence[int]) -> bool:
    if hands_played >= MAX_HANDS:
        return True
    if rules.tie == "extra-hand" and first_place_is_tied(rules, totals):
        return False
    return has_run_its_course(rules, players, hands_played, totals)


def _check_players(rules: Rules, players: int) -> None:
    if players not in SCOREBOARD_SEATS:
        raise OhHellError(f"players: {players} is not allowed; use 2 to 7, or 2 to 12 on the scoreboard")
    if rules.partners and players != USUAL_PLAYERS:
        raise OhHellError(f"partners: true needs 4 players, not {players}")
    if rules.seats and not rules.seats[0] <= players <= rules.seats[1]:
        raise OhHellError(
            f"seats: this game is for {rules.seats[0]} to {rules.seats[1]} players, not {players}. "
            'The rule seats = "none" lifts the limit'
        )
