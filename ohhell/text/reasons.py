"""An explanation in words: the idea's name, and one line about this position."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ohhell.core.cards import JESTER, WIZARD, Card, Move, has_suit, strength, suit
from ohhell.core.ideas import Explanation
from ohhell.core.phase import is_bid, is_card
from ohhell.core.settled import is_sure
from ohhell.core.view import View
from ohhell.language import tr, trn
from ohhell.text.ideas import IDEA_WORDS
from ohhell.text.moves import move_name, suit_word
from ohhell.text.reason_lines import LINES
from ohhell.text.results import is_you
from ohhell.words import listing, numeral

_NAMELESS = ("hooked/up", "hooked/down", "win-cheaply/try", "feed/later", "deny/both", "give-up/level")
"""The cases in which the idea's name would mislead, or only repeat the line."""


class ReasonWords(NamedTuple):
    title: str
    """The idea's name, after the bid or the suit if the move is one. It may be empty."""
    line: str

    def __str__(self) -> str:
        return f"{self.title}. {self.line}" if self.title else self.line


def reason_text(view: View, explanation: Explanation, names: Sequence[str] = ()) -> str:
    return str(reason_words(view, explanation, names))


def reason_words(view: View, explanation: Explanation, names: Sequence[str] = ()) -> ReasonWords:
    """For a case that we have no line for, as another's bot may give, the line is the idea's advice."""
    move, idea, about = explanation.move, explanation.idea, explanation.about
    name, advice = IDEA_WORDS.get(idea or "", ("", ""))
    key = f"{idea or ''}/{about.case}"
    long_bid = is_bid(move) and len(about.cards + about.hopes) > 3  # It has no room for a name.
    name = "" if key in _NAMELESS or (idea, move) == ("count", 0) or long_bid else name
    title = ". ".join(filter(None, ("" if is_card(move) else move_advice(move), name)))
    who = _who_is(view, view.seat if about.seat is None else about.seat, names)
    for twin in ["-bid"] * is_bid(move) + ["-you"] * is_you(who) + ["-always"] * (not view.rules.has_bids):
        key += twin if key + twin in LINES else ""
    line = LINES.get(key, advice)
    said = " ".join([*_counted(view, explanation), line.format(who=who, **_places(view, explanation, line))])
    return ReasonWords(title, re.sub(r"(^|\. )\w", lambda start: start[0].upper(), said))


def _counted(view: View, explanation: Explanation) -> Iterator[str]:
    """The cards of its own that a bid rests on, the sure ones first."""
    cards = [card for card in explanation.about.cards if is_bid(explanation.move) and card in view.hand]
    sure = [card for card in cards if is_sure(view, card)]
    if sure := sure if explanation.idea == "count" or sure == cards else []:  # Other ideas have less room.
        named = card_list(view, sure, "and")
        yield trn("{cards} is a sure trick.", "{cards} are sure tricks.", len(sure), cards=named)
    if rest := [card for card in cards if card not in sure]:
        line = tr("{cards} should win.") if explanation.idea == "count" else tr("Plan to win with {cards}.")
        yield line.format(cards=card_list(view, rest, "and"))


def move_advice(move: Move) -> str:
    """`Bid 2`, `Name hearts`, or `Play K♥`."""
    line = tr("Play {move}") if is_card(move) else tr("Bid {move}") if is_bid(move) else tr("Name {move}")
    return line.format(move=move_name(move))


def _who_is(view: View, seat: int, names: Sequence[str]) -> str:
    """A player as the object of a sentence."""
    if name := names[seat].strip() if 0 <= seat < len(names) else "":
        return name
    places = {view.others[-1]: tr("the right-hand player"), view.others[0]: tr("the left-hand player")}
    return places.get(seat, tr("the far player"))


def _places(view: View, explanation: Explanation, line: str) -> dict[str, object]:
    """What a line may name. What an explanation lacks is empty. A list is made only if it is needed."""
    move, other, about = explanation.move, explanation.against, explanation.about
    more = move - len(about.cards) if is_bid(move) else 0

    def suits(move: Move | None) -> str:
        return _suits(view, suit(move)) if move and is_card(move) and has_suit(move) else ""

    return {
        "move": _name(move),
        "other": "" if other is None else _name(other),
        "cards": "{cards}" in line and card_list(view, about.cards, "and"),
        "hopes": "{hopes}" in line
        and card_list(view, about.hopes, "or" if 0 < more < len(about.hopes) else "and"),
        "more": more,
        "need": trn("{n} trick", "{n} tricks", view.need(view.seat) or 0),
        "barred": "{barred}" in line
        and listing(bid for bid in range(view.cards + 1) if bid not in view.legal),
        "suit": suits(move),
        "other_suit": suits(other),
        "short": about.suit and suit_word(about.suit),
        "led": _suits(view, view.led) if view.led else "",
        "best": _name(view.winning.card) if view.winning else "",
        "gap": numeral(about.gap, ".1f"),
    }


def card_list(view: View, cards: Sequence[Card], conjunction: str) -> str:
    """`A♠ and K♠`, or `2 wizards and A♠`."""
    chips = [_name(card) for card in sorted(cards, key=lambda it: strength(it, view.trump))[::-1]]
    if (wizards := [suit(card) for card in cards].count(WIZARD)) > 1:
        chips[:wizards] = [trn("{n} wizard", "{n} wizards", wizards)]
    return listing(chips, conjunction)


def _name(move: Move) -> str:
    suitless = {WIZARD: tr("in a sentence|the wizard"), JESTER: tr("in a sentence|the jester")}
    return suitless[suit(move)] if is_card(move) and not has_suit(move) else move_name(move)


def _suits(view: View, letter: str) -> str:
    return tr("trumps") if letter == view.trump else suit_word(letter)
