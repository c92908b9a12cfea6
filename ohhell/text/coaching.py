"""What the coach says around a bot's own reasons: advice, verdicts and habits."""

from collections.abc import Sequence

from ohhell.core.cards import Card, Move
from ohhell.core.phase import is_bid, is_card
from ohhell.core.view import View
from ohhell.language import Messages, tr
from ohhell.text.moves import card_chip, move_name
from ohhell.words import chance_text, numeral

ROLE_NAMES = Messages(
    {
        "trick": "a card’s role|Trick",
        "danger": "a card’s role|Danger",
        "exit": "a card’s role|Exit",
        "sure": "a card’s role|Sure",
        "likely": "a card’s role|Likely",
        "maybe": "a card’s role|Maybe",
        "ruff": "a card’s role|A ruff",
    }
)
_CHANGES = Messages(
    {
        "ruffed": "The plan changed when {who} ruffed {card}.",
        "beaten": "The plan changed when {who} beat {card}.",
        "won": "The plan changed when {card} won.",
    }
)


def change_sentence(cause: str, card: Card, who: str) -> str:
    """What has changed the plan."""
    return _CHANGES[cause].format(card=card_chip(card), who=who)


def figure(view: View, made: float, tricks: Sequence[float]) -> str:
    """What a move is worth: the chance of making the bid or, with no bids, the side's tricks."""
    if view.rules.has_bids:
        return chance_text(made)
    return numeral(sum(count * chance for count, chance in enumerate(tricks)), ".1f")


def figures_heading(view: View) -> str:
    """What that figure is."""
    if not view.rules.has_bids:
        return tr("The tricks that your side can expect:")
    return tr("The chance of making each bid:") if view.bidding else tr("The chance of making your bid:")


def instead(better: Move, played: Move) -> str:
    """`Bid 1, not 2`, `Play 8♥, not 2♥`."""
    line = tr("Play {better}, not {played}")
    if not is_card(better):
        line = tr("Bid {better}, not {played}") if is_bid(better) else tr("Name {better}, not {played}")
    return line.format(better=move_name(better), played=move_name(played))


def close_enough(move: Move) -> str:
    """Of a move that is not the coach's own, but is no mistake."""
    line = tr("{move} will do")
    if not is_card(move):
        line = tr("A bid of {move} will do") if is_bid(move) else tr("Naming {move} will do")
    return line.format(move=move_name(move))


def attempt_sentence(*, best: bool, loss: float) -> str:
    if best:
        return tr("That is the best move.")
    if loss:
        return tr("Not quite: that gives away {n} points.", n=numeral(loss, ".1f"))
    return tr("That is close to the best move.")


def tally_sentence(found: int, met: int, loss: float, reviewed: int) -> str:
    """How an idea has fared in so many `reviewed` games."""
    if met == 1 and found:
        told = tr("You met it once, and found it.")
    elif met == 1:
        told = tr("You missed it once, which cost {loss} points.")
    elif found == met:
        told = tr("You met it {met} times, and found it every time.")
    else:
        told = tr("You found it {found} of {met} times. The misses cost you {each} points a game.")
    return told.format(found=found, met=met, loss=numeral(loss, ".1f"), each=numeral(loss / reviewed, ".1f"))
