"""Writing down a hand. Each function gives a new value, which is what makes anything undoable."""

from collections.abc import Mapping
from dataclasses import replace

from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.core.scoreboard import Board, Entry, hand_problem, no_tricks
from ohhell.core.seats import put
from ohhell.words import count


def stepped(value: int | None, by: int, most: int) -> int:
    """One more or one fewer. Taking one from an empty bid enters zero."""
    return max(0, min((value or 0) + by, most))


def tapped(board: Board, seat: int, by: int) -> Board:
    """A click on a player: it changes their bid, or their tricks once the bids are in."""
    hand = board.current
    if seat in hand.out:
        raise OhHellError(f"{board.names[seat]} is sitting out this hand.")
    entered = hand.bids if hand.tricks is None else hand.tricks
    if by > 0 and entered[seat] == hand.cards and board.rules.sequence == "free":
        raise OhHellError(f"This hand has {count(hand.cards, 'card')}: press + if more were dealt.")
    entered = put(entered, seat, stepped(entered[seat], by, hand.cards))
    hand = replace(hand, bids=entered) if hand.tricks is None else replace(hand, tricks=entered)
    return replace(board, current=hand)


def with_cards(rules: Rules, hand: Entry, by: int) -> Entry:
    most = max(hand.cards, rules.suits * rules.ranks // max(1, len(hand.playing)))
    return replace(hand, cards=max(1, stepped(hand.cards, by, most)))


def sitting_out(rules: Rules, hand: Entry, seat: int, out: bool) -> Entry:
    if out == (seat in hand.out):
        return hand
    if out and rules.partners:
        raise OhHellError("A partnership game needs all four players.")
    if out and len(hand.playing) <= 2:
        raise OhHellError("A hand needs at least two players.")
    tricks = hand.tricks and put(hand.tricks, seat, None if out else 0)
    return replace(hand, out=hand.out ^ {seat}, bids=put(hand.bids, seat, None), tricks=tricks)


def gone_on(board: Board) -> Board:
    """From the bids to the tricks, or from the tricks to the next hand, whatever the checks say."""
    hand = board.current
    if hand.tricks is None:
        return replace(board, current=replace(hand, tricks=no_tricks(len(board.names), hand.out)))
    board = replace(board, hands=(*board.hands, _signed_off(board, hand)))
    return replace(board, current=board.next_entry(hand.dealer + 1, board.left))


def corrected(board: Board, changes: Mapping[int, Entry]) -> Board:
    """Replaces hands by their number from 0, the one being entered included. Later totals follow."""
    hands = tuple(
        _signed_off(board, changes[number]) if number in changes else hand
        for number, hand in enumerate(board.hands)
    )
    return replace(board, hands=hands, current=changes.get(len(hands), board.current))


def _signed_off(board: Board, hand: Entry) -> Entry:
    return replace(hand, override=hand_problem(board.rules, board.names, hand) is not None)
