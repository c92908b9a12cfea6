"""What the coach says around a bot's own reasons: advice, verdicts, kinds of mistake and habits."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.core.cards import Card, Move, card_name, has_suit, rank_name, suit, suit_name
from ohhell.core.phase import Phase, is_bid, is_suit
from ohhell.core.view import View
from ohhell.text.reasons import sentences, the_card, who_is
from ohhell.words import chance_text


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


ROLE_NAMES = {
    "trick": "Trick",
    "danger": "Danger",
    "exit": "Exit",
    "likely": "Likely",
    "maybe": "Maybe",
    "ruff": "A ruff",
}
_CHANGES = {
    "drawn": "{card} has to fall to {who}. That was one of your tricks.",
    "ruffed": "{who} ruffed {card}, which was one of your tricks.",
    "beaten": "{who} beat {card}, which was one of your tricks.",
    "won": "{card} won a trick that was not in the plan.",
    "void": "{who} is out of {suit}, so do not count on {card}.",
    "other": "Another card is now a likelier trick than {card}.",
}


def change_sentence(view: View, cause: str, card: Card, seat: int, names: Sequence[str]) -> str:
    """What has changed the plan."""
    suits = suit_name(suit(card)) if has_suit(card) else ""
    return sentences(
        _CHANGES[cause].format(card=the_card(view, card), who=who_is(view, seat, names), suit=suits)
    )


def figure(view: View, made: float, tricks: Sequence[float]) -> str:
    """What a move is worth: the chance of making the bid or, with no bids, the side's tricks."""
    if view.rules.has_bids:
        return chance_text(made)
    return f"{sum(count * chance for count, chance in enumerate(tricks)):.1f}"


def figures_heading(view: View) -> str:
    """What that figure is."""
    if not view.rules.has_bids:
        return "The tricks that your side can expect:"
    return "The chance of making each bid:" if view.bidding else "The chance of making your bid:"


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


def tally_sentence(found: int, met: int, loss: float, reviewed: int) -> str:
    """How an idea has fared in so many `reviewed` games."""
    if met == 1:
        told = "You met it once, and found it." if found else "You missed it once, which cost {loss} points."
    elif found == met:
        told = "You met it {met} times, and found it every time."
    else:
        told = "You found it {found} of {met} times. The misses cost you {each} points a game."
    return told.format(found=found, met=met, loss=f"{loss:.1f}", each=f"{loss / reviewed:.1f}")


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
