"""What the coach says around a bot's own reasons: advice, verdicts and habits."""

from collections.abc import Sequence

from ohhell.core.cards import Card, Move, card_name, has_suit, rank_name, suit, suit_name
from ohhell.core.phase import is_bid, is_suit
from ohhell.core.view import View
from ohhell.text.reasons import sentences, the_card, who_is
from ohhell.words import chance_text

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
