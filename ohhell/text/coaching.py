"""What the coach says around a bot's own reasons: advice, verdicts, kinds of mistake and habits."""

from collections.abc import Iterable
from typing import NamedTuple

from ohhell.core.cards import Card, Move, card_name, rank_name, suit, suit_name
from ohhell.core.phase import Phase, is_bid, is_suit
from ohhell.core.view import View
from ohhell.words import count


class MistakeWords(NamedTuple):
    title: str
    deed: str
    """Follows `You`."""
    lesson: str
    """What to do next time."""


MISTAKES = {
    "overbid": MistakeWords(
        "Overbid", "overbid", "Count the sure tricks first, and a doubtful card as less than half a trick."
    ),
    "underbid": MistakeWords(
        "Underbid", "underbid", "Count the cards that you cannot get rid of: high or long trumps, and aces."
    ),
    "wrong-trump": MistakeWords(
        "Wrong trumps",
        "named the wrong trumps",
        "Name your longest suit: length counts for more than height.",
    ),
    "ducked": MistakeWords(
        "Ducked too early",
        "ducked a trick that you needed",
        "While you need tricks, take one that is offered unless a surer one is still to come.",
    ),
    "spent-winner": MistakeWords(
        "Threw away a winner",
        "threw away a card that you needed",
        "Before you discard, decide which cards will take your tricks, and keep them guarded.",
    ),
    "won-too-early": MistakeWords(
        "Won too early",
        "took a trick too early",
        "A sure winner can wait. Find out first what your doubtful cards will do.",
    ),
    "unwanted-trick": MistakeWords(
        "Risked an unwanted trick",
        "risked a trick that you did not want",
        "Once you have your bid, stay under the card that is winning.",
    ),
    "kept-danger": MistakeWords(
        "Kept a dangerous high card",
        "kept a dangerous high card",
        "When you lose a trick, lose it with the card that you least want to be left with.",
    ),
    "wrong-lead": MistakeWords(
        "Wrong lead",
        "led the wrong card",
        "Before you lead, decide whether you want this trick, and ask who can ruff it.",
    ),
    "missed-spoil": MistakeWords(
        "Missed a chance to spoil",
        "missed a chance to spoil a bid",
        "Watch what the others need: give a trick to whoever has enough, and keep it from whoever is short.",
    ),
    "after-lost-bid": MistakeWords(
        "Let points go after a lost bid",
        "let points go once your bid was lost",
        "A lost bid does not end the hand: the tricks that are left still change your score.",
    ),
    "overtook-partner": MistakeWords(
        "Overtook your partner",
        "overtook your partner",
        "When your partner’s card will hold the trick, save your own.",
    ),
}
"""By the `kind` of a mistake."""


def advice(move: Move, hand: Iterable[Card]) -> str:
    """`Bid 2`, `Play the king`, or `Play the king of hearts` from a hand with two kings."""
    if is_bid(move):
        return f"Bid {move}"
    if is_suit(move):
        return f"Name {suit_name(move)}"
    twins = sum(rank_name(card) == rank_name(move) for card in hand) > 1
    return f"Play the {card_name(move) if twins else rank_name(move)}"


def chances_heading(view: View) -> str:
    """What comes before a list of the moves with their chances."""
    if view.bidding:
        return "The chance of making each bid is"
    if view.phase is Phase.TRUMP:
        goal = "making your bid" if view.rules.has_bids else "taking most of the tricks"
        return f"The chance of {goal} with each suit as trumps is"
    if view.rules.has_bids:
        return "The chance of making your bid after each card is"
    return "The chance of taking most of the tricks after each card is"


def instead(better: Move, played: Move) -> str:
    """`Bid 1, not 2`, `Play the eight, not the two`."""
    if is_bid(better) or is_bid(played):
        return f"Bid {better}, not {played}"
    if is_suit(better):
        return f"Name {suit_name(better)}, not {suit_name(played)}"
    name = rank_name if suit(better) == suit(played) else card_name
    return f"Play the {name(better)}, not the {name(played)}"


def close_enough(move: Move) -> str:
    """Of a move that is not the coach's own, but is no mistake."""
    if is_bid(move):
        return f"A bid of {move} will do"
    return f"{suit_name(move).capitalize()} will do" if is_suit(move) else f"The {card_name(move)} will do"


def attempt_sentence(*, best: bool, loss: float) -> str:
    if best:
        return "That is the best move."
    return f"Not quite: that gives away {loss:.1f} points." if loss else "That is close to the best move."


def habit_sentence(kind: str, games: int, reviewed: int, loss: float) -> str:
    """`You overbid in 5 of your last 8 games. It costs you about 4.2 points a game.`"""
    deed = MISTAKES[kind].deed
    if reviewed == 1:
        return f"You {deed} in your one reviewed game. It cost you about {loss:.1f} points."
    return (
        f"You {deed} in {games} of your last {count(reviewed, 'reviewed game')}. "
        f"It costs you about {loss / reviewed:.1f} points a game."
    )


def puzzle_task(view: View) -> str:
    """What a puzzle asks, in a few words."""
    if view.phase is not Phase.PLAY:
        return "Find the bid" if view.bidding else "Name the trumps"
    bid, left = view.bids[view.seat], view.cards - len(view.past_tricks)
    if bid is None:
        return "Find the best card"
    needed = bid - view.tricks[view.seat]
    if not 0 <= needed <= left:
        return "Make the best of it"
    if needed in (0, left):
        return (
            f"{'Win' if needed else 'Lose'} the last {left}"
            if view.past_tricks
            else f"{'Win' if needed else 'Lose'} all {left}"
        )
    return f"Take exactly {needed} more" if view.tricks[view.seat] else f"Take exactly {needed}"
