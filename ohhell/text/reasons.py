"""An explanation in words: the idea's name, and one line about this position."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ohhell.core.cards import Card, Move, has_suit, rank, rank_name, suit, suit_name
from ohhell.core.ideas import Explanation
from ohhell.core.phase import is_bid, is_card, is_suit
from ohhell.core.view import View
from ohhell.text.ideas import IDEA_WORDS
from ohhell.text.reason_lines import LINES
from ohhell.words import listing

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_NAMED = 2
"""In play. A bid may name one more."""
_SENTENCE_START = re.compile(r"(^|\. )(\w)")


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
    title = ". ".join(filter(None, ("" if is_card(move) else move_advice(view, move), name)))
    key = f"{idea or ''}/{about.case}"
    line = (is_bid(move) and LINES.get(f"{key}-bid")) or LINES.get(key, advice)
    return ReasonWords(title, sentences(line.format_map(_places(view, explanation, names))))


def sentences(text: str) -> str:
    """With a capital at the start of each, where a card may have been filled in."""
    return _SENTENCE_START.sub(lambda start: start[0].upper(), text)


def move_advice(view: View, move: Move) -> str:
    """`Bid 2`, `Name hearts`, or `Play the king`."""
    if is_card(move):
        return f"Play {the_card(view, move)}"
    return f"Bid {move}" if is_bid(move) else f"Name {suit_name(str(move))}"


def the_card(view: View, card: Card) -> str:
    """`the king` where no other king could be meant, and otherwise `the king of hearts`."""
    among = view.legal if card in view.legal else view.hand
    twins = (other for other in map(str, among) if other != card and rank(other) == rank(card))
    in_sight = card in view.hand or any(card == play.card for play in view.trick)
    if has_suit(card) and in_sight and not any(twins):
        return f"the {rank_name(card)}"
    return _the_cards(view, (card,), "and")


def who_is(view: View, seat: int, names: Sequence[str]) -> str:
    """A player as the object of a sentence."""
    if name := names[seat].strip() if 0 <= seat < len(names) else "":
        return "you" if name == "You" else name
    places = {view.others[-1]: "the right-hand player", view.others[0]: "the left-hand player"}
    return places.get(seat, "the far player")


def whose(view: View, seat: int, names: Sequence[str]) -> str:
    who = who_is(view, seat, names)
    return "your" if who == "you" else f"{who}’s"


def _places(view: View, explanation: Explanation, names: Sequence[str]) -> dict[str, str]:
    """Everything that a line may name. What an explanation lacks is empty."""
    move, other, about = explanation.move, explanation.against, explanation.about
    best, seat = view.winning, view.seat if about.seat is None else about.seat

    def named(move: Move | None) -> str:
        if move is None or is_bid(move):
            return str(move)
        return suit_name(move) if is_suit(move) else the_card(view, move)

    def suits(move: Move | None) -> str:
        return _suits(view, suit(move)) if move and is_card(move) and has_suit(move) else ""

    single = len(about.cards) == 1 and not view.bidding and suit(about.cards[0]) != view.trump
    return {
        "move": named(move),
        "other": named(other),
        "cards": named(about.cards[0]) if single else _the_cards(view, about.cards, "and"),
        "hopes": _the_cards(view, about.hopes, "or"),
        "more": _number(move - len(about.cards)) if is_bid(move) else "",
        "barred": listing(bid for bid in range(view.cards + 1) if bid not in view.legal),
        "suit": suits(move),
        "other_suit": suits(other),
        "short": about.suit and suit_name(about.suit),
        "led": _suits(view, view.led) if view.led else "",
        "best": named(best and best.card),
        "best_rank": rank_name(best.card) if best else "",
        "who": who_is(view, seat, names),
        "whose": whose(view, seat, names),
        "gap": f"{about.gap:.1f}",
    }


def _the_cards(view: View, cards: Sequence[Card], conjunction: str) -> str:
    """`the ace and king of trumps`, `a wizard and the king of hearts`, or for many just how many."""
    if len(cards) > _MOST_NAMED + view.bidding:
        return f"the {_number(len(cards))} best cards"
    groups = []
    for letter in dict.fromkeys(map(suit, cards)):
        held = sorted((card for card in cards if suit(card) == letter), key=rank, reverse=True)
        if has_suit(held[0]):
            groups.append(f"the {listing(map(rank_name, held), conjunction)} of {_suits(view, letter)}")
        else:
            name = rank_name(held[0])
            groups.append(f"{_number(len(held))} {name}s" if held[1:] else f"the {name}")
    return listing(groups, conjunction)


def _suits(view: View, letter: str) -> str:
    return "trumps" if letter == view.trump else suit_name(letter)


def _number(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)
