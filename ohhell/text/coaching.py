"""What the coach says around a bot's own reasons: advice, verdicts and habits."""

from collections.abc import Sequence

from ohhell.core.cards import Card, Move, has_suit, suit, suit_name
from ohhell.core.phase import is_bid, is_card
from ohhell.core.view import View
from ohhell.text.moves import card_chip, move_name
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
    "other": "{heir} is now a likelier trick than {card}.",
}


def change_sentence(cause: str, card: Card, who: str, heir: Card | None) -> str:
    """What has changed the plan."""
    suits = suit_name(suit(card)) if has_suit(card) else ""
    return _CHANGES[cause].format(card=card_chip(card), who=who, suit=suits, heir=heir and card_chip(heir))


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
    """`Bid 1, not 2`, `Play 8♥, not 2♥`."""
    line = "Play {better}, not {played}"
    if not is_card(better):
        line = "Bid {better}, not {played}" if is_bid(better) else "Name {better}, not {played}"
    return line.format(better=move_name(better), played=move_name(played))


def close_enough(move: Move) -> str:
    """Of a move that is not the coach's own, but is no mistake."""
    line = (
        "{move} will do"
        if is_card(move)
        else "A bid of {move} will do"
        if is_bid(move)
        else "Naming {move} will do"
    )
    return line.format(move=move_name(move))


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
