"""The story of a hand, in words. In a line, stars enclose the words that are to stand out."""

from collections.abc import Sequence

from ohhell.core.cards import Card, Move, Suit, has_suit, suit
from ohhell.core.phase import is_bid, is_suit
from ohhell.core.swings import Swing
from ohhell.language import Messages, mark, tr
from ohhell.text.moves import card_chip, move_name, suit_word
from ohhell.words import chance_text

CAUSE_NAMES = Messages(
    {
        ("luck", True): "Good luck",
        ("luck", False): "Bad luck",
        ("spoiled", False): "Spoiled",
        ("mistake", False): "A mistake",
    }
)
"""By the cause, and by whether the hand went well."""
NO_MISTAKE = mark("You made no mistake.")
BARRED = mark("The hook barred a bid of {barred}.")
_SWINGS = Messages(
    {
        # A needed trick was lost.
        "ruffed": "{who} had no {led}, and *ruffed your {card}.*",
        "overruffed": "{who} had no {led} either, and *overruffed your {card}.*",
        "beaten": "{who} *beat your {card}* with the {other}.",
        "wizard": "{who} *played a wizard,* and your {card} went with it.",
        "drawn": "{who} led trumps, and *drew your {card}.*",
        "under": "Your {card} *fell under the {other}* that {who} played.",
        "unled": "Nobody led {suit} in time, so your {card} *never got its chance.*",
        "forced-out": "{who} led {led}, so your {card} *never got its chance.*",
        "kept-back": "You kept your {card} back when {suit} were led, and *it got no second chance.*",
        "spoil-take": "{who} needed no more tricks, and still *chose to beat your {card}.*",
        # One too many was won.
        "uncovered": "*Nobody could beat your {card},* and you did not want it to win.",
        "unopposed": "*Nobody else had any {led},* so your {card} won a trick that you did not want.",
        "ducked": "{who} had enough tricks already, and *left this one to your {card}.*",
        "held-back": "{who} kept a winner back for later, and *left this trick to your {card}.*",
        "had-to-win": "{who} led {led}, and *you could not duck:* your {card} had to win.",
        "had-to-ruff": "{who} led {led}, and *you had to ruff* with your {card}.",
        "too-soon": "*Your {card} won an unplanned trick,* which made your {other} one too many.",
        "spoil-duck": "{who} had nothing to lose by beating your {card}, but *left the trick to you.*",
        # A needed trick was won.
        "you-ruffed": "{who} led {led}, which *let you ruff* with your {card}.",
        "held": "*Nobody could beat your {card},* and you needed that trick.",
        "chance-came": "{who} led {led}, and *your {card} was good enough.*",
        "let-win": "{who} could have beaten your {card}, but *let it win.*",
        # One too many was avoided.
        "rescued": "{who} *beat your {card}* with the {other}, and spared you a trick too many.",
        "went-under": "Your {card} *went safely under the {other}* that {who} played.",
        "thrown": "{who} led {led}, which *let you throw away your {card}.*",
        # Where nobody bids.
        "turned": "The hand turned on the trick that *{who} won with the {other}.*",
        "you-turned": "The hand turned on the trick that *you won with the {other}.*",
    }
)
_MISTAKES = Messages(
    {
        "high": "*A bid of {move} was too high:* {best} was better.",
        "low": "*A bid of {move} was too low:* {best} was better.",
        "suit": "*Naming {move} was the mistake:* {best} would have been better.",
        "card": "*Playing {move} was the mistake:* {best} was better.",
    }
)
_OTHER_MISTAKES = Messages(
    {
        "bid": "A bid of {best} was sounder than {move}, though.",
        "suit": "Naming {best} was sounder than {move}, though.",
        "card": "In trick {trick}, though, {best} was sounder than {move}.",
    }
)
_QUIET = Messages(
    {
        "made": "The hand went to plan.",
        "made-up": "*Your {other} took the trick* that was meant for your {card}.",
        "long-shot": "The bid was always a long shot.",
        "hooked": "*The hook barred a bid of {took},* and left you a long shot.",
        "level": "No one trick decided this hand.",
    }
)
_HARMS = Messages(
    {
        "too-many": "You had all the tricks that you bid, and {move} took one more.",
        "too-soon": "Your {move} won too soon, and a later trick then took you over your bid.",
        "kept": "You kept {best}, and it later took a trick that you did not want.",
        "ducked": "You let this trick go, and ended short of your bid.",
        "spent": "You spent {move} on a trick that it lost, and were later short of a winner.",
        "odds": "With {best} your bid had a chance of {better}, and with {move} only {worse}.",
    }
)


def swing_line(swing: Swing, trump: Suit | None, names: Sequence[str]) -> list[str]:
    """Like every line here, it is in pieces, and every second piece stands out."""
    card, other = card_chip(swing.card), card_chip(swing.other)
    led = tr("trumps") if swing.led == trump else suit_word(swing.led) if swing.led else ""
    own = suit_word(suit(swing.card)) if has_suit(swing.card) else ""
    return _pieces(_SWINGS[swing.case], who=names[swing.seat], card=card, other=other, led=led, suit=own)


def mistake_line(move: Move, best: Move) -> list[str]:
    case = ("high" if move > int(best) else "low") if is_bid(move) else "suit" if is_suit(move) else "card"
    return _pieces(_MISTAKES[case], move=move_name(move), best=move_name(best))


def quiet_line(case: str, took: int, cards: Sequence[Card] = ()) -> list[str]:
    """For a hand with no turning point."""
    chips = dict(zip(("card", "other"), map(card_chip, cards), strict=False))
    return _pieces(_QUIET[case], took=took, **chips)


def count_line(cards: str, *, too_high: bool) -> str:
    """Why a bid did not fit the hand, whose likely winners are `cards`."""
    if not too_high:
        return tr("With {cards}, you were likely to take more than that.", cards=cards)
    return (
        tr("You could expect tricks only from {cards}.", cards=cards)
        if cards
        else tr("You had no card to count on.")
    )


def harm_line(case: str, move: Card, best: Card, worse: float, better: float) -> str:
    chances = {"worse": chance_text(worse), "better": chance_text(better)}
    return _HARMS[case].format(move=card_chip(move), best=card_chip(best), **chances)


def other_mistake(move: Move, best: Move, trick: int) -> str:
    """Of one that was not the turning point. Tricks count from 0."""
    told = _OTHER_MISTAKES["bid" if is_bid(move) else "suit" if is_suit(move) else "card"]
    return told.format(move=move_name(move), best=move_name(best), trick=trick + 1)


def _pieces(line: str, **places: object) -> list[str]:
    return [piece.format_map(places) for piece in line.split("*")]
