"""Writing down a hand. Each function gives a new value, which is what makes anything undoable."""

from collections.abc import Mapping
from dataclasses import replace

from ohhell.core.deck import deck_size
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.core.schedule import schedule
from ohhell.core.scoreboard import Board, Entry, hand_problem, no_tricks
from ohhell.core.tuples import put
from ohhell.language import tr, trn


def stepped(value: int | None, by: int, most: int) -> int:
    """One more or one fewer. Taking one from an empty bid enters zero."""
    return max(0, min((value or 0) + by, most))


def tapped(board: Board, seat: int, by: int) -> Board:
    """A click on a player: it changes their bid, or their tricks once the bids are in."""
    hand = board.current
    if by > 0 and hand.numbers[seat] == hand.cards and board.rules.sequence == "free":
        raise _too_many(board)
    return with_number(board, seat, stepped(hand.numbers[seat], by, hand.cards))


def with_number(board: Board, seat: int, number: int | None) -> Board:
    """Writes down a player's bid, or their tricks once the bids are in."""
    hand = board.current
    if seat in hand.out:
        raise OhHellError(tr("{name} is sitting out this hand.", name=board.names[seat]))
    if number and number > hand.cards:
        raise _too_many(board)
    numbers = put(hand.numbers, seat, number)
    hand = replace(hand, bids=numbers) if hand.tricks is None else replace(hand, tricks=numbers)
    return replace(board, current=hand)


def with_cards(rules: Rules, hand: Entry, by: int) -> Entry:
    most = max(hand.cards, deck_size(rules, len(hand.playing)) // max(1, len(hand.playing)))
    return replace(hand, cards=max(1, stepped(hand.cards, by, most)))


def sitting_out(rules: Rules, hand: Entry, seat: int, out: bool) -> Entry:
    if out == (seat in hand.out):
        return hand
    if out and rules.partners:
        raise OhHellError(tr("A partnership game needs all four players."))
    if out and len(hand.playing) <= 2:
        raise OhHellError(tr("A hand needs at least two players."))
    tricks = hand.tricks and put(hand.tricks, seat, None if out else 0)
    return replace(hand, out=hand.out ^ {seat}, bids=put(hand.bids, seat, None), tricks=tricks)


def gone_on(board: Board) -> Board:
    """From the bids to the tricks, or from the tricks to the next hand, whatever the checks say."""
    hand = board.current
    if hand.tricks is None:
        return replace(board, current=replace(hand, tricks=no_tricks(len(board.names), hand.out)))
    board = replace(board, hands=(*board.hands, _signed_off(board, hand)), extra_hand=False)
    return replace(board, current=board.next_entry(hand.dealer + 1, board.left))


def ended(board: Board) -> Board:
    """The game stops here, and the hand being entered is not scored."""
    board = replace(board, extra_hand=False)
    return board if board.finished else replace(board, ended_early=True)


def corrected(board: Board, changes: Mapping[int, Entry]) -> Board:
    """Replaces hands by their number from 0, the one being entered included. Later totals follow."""
    hands = tuple(
        _signed_off(board, changes[number]) if number in changes else hand
        for number, hand in enumerate(board.hands)
    )
    return replace(board, hands=hands, current=changes.get(len(hands), board.current))


def unwound(board: Board) -> Board | None:
    """The board without the entry that would have been made last, or None if it has no entries."""
    hand = board.current
    if board.ended_early and board.finished:
        return replace(board, ended_early=False)
    if hand.total_taken:
        return with_number(board, next(seat for seat in reversed(board.bidders) if hand.numbers[seat]), 0)
    if hand.tricks is not None and board.rules.has_bids:
        return replace(board, current=replace(hand, tricks=None))
    if bidders := [seat for seat in board.bidders if hand.bids[seat] is not None]:
        return with_number(board, bidders[-1], None)
    if board.extra_hand:
        return replace(board, extra_hand=False)
    if board.hands and len(board.hands[-1].playing) > 1:
        board = replace(board, hands=board.hands[:-1], current=replace(board.hands[-1], override=False))
        return replace(board, extra_hand=board.finished)
    return None


def with_rules(board: Board, rules: Rules, skipped: int) -> Board:
    """Scores every hand again. Hands that were already dealt keep their size and trump."""
    now = board.current
    if rules.has_bids != board.rules.has_bids and (board.hands or now.begun):
        raise OhHellError(tr("Whist has no bids, so a game that has begun cannot change to it or from it."))
    if rules.partners and (board.left or now.out or len(board.names) != 4):
        raise OhHellError(tr("A partnership game needs exactly four players, all at the table."))
    schedule(rules, board.planned_for)
    before, board = board, replace(board, rules=rules, skipped=skipped)
    board = replace(board, hands=tuple(_signed_off(board, hand) for hand in board.hands))
    planned, old_plan = (version.next_entry(now.dealer, now.out) for version in (board, before))
    if now.begun or planned == old_plan:
        return board
    return replace(board, current=replace(planned, adjust=now.adjust))


def _too_many(board: Board) -> OhHellError:
    n = board.current.cards
    if board.rules.sequence == "free":
        return OhHellError(
            trn(
                "This hand has {n} card: press + if more were dealt.",
                "This hand has {n} cards: press + if more were dealt.",
                n,
            )
        )
    return OhHellError(trn("This hand has only {n} card.", "This hand has only {n} cards.", n))


def _signed_off(board: Board, hand: Entry) -> Entry:
    return replace(hand, override=hand_problem(board.rules, board.names, hand) is not None)
