"""Changes to the players while a scoreboard is running."""

from dataclasses import replace
from itertools import count
from typing import Literal, TypeAlias

from ohhell.app.scorekeeper.entries import sitting_out
from ohhell.app.scorekeeper.setup import checked_names, usual_name
from ohhell.core.errors import OhHellError
from ohhell.core.schedule import SCOREBOARD_SEATS
from ohhell.core.scoreboard import MAX_ADJUST, Board, Entry
from ohhell.core.tuples import put, swap
from ohhell.language import tr
from ohhell.words import numeral

Presence: TypeAlias = Literal["playing", "out", "left"]


def presence(board: Board, seat: int) -> Presence:
    return "playing" if seat not in board.current.out else "left" if seat in board.left else "out"


def with_presence(board: Board, seat: int, wanted: Presence) -> Board:
    """Sitting out lasts one hand; having left lasts until it is changed."""
    hand = sitting_out(board.rules, board.current, seat, wanted != "playing")
    left = board.left | {seat} if wanted == "left" else board.left - {seat}
    if len(board.names) - len(left) < 2:
        raise OhHellError(tr("At least two players must stay."))
    if hand.dealer in hand.out:
        hand = replace(hand, dealer=hand.playing[0])
    return replace(board, current=hand, left=left)


def with_dealer(board: Board, seat: int) -> Board:
    return replace(board, current=replace(board.current, dealer=seat))


def renamed(board: Board, seat: int, name: str) -> Board:
    return replace(board, names=checked_names(put(board.names, seat, name)))


def with_total(board: Board, seat: int, total: int) -> Board:
    """Manual points, for a partner too. They go on the last hand scored, so that they count at once."""
    if total < 0 and not board.rules.negative_totals:
        raise OhHellError(tr("These rules keep a total from falling below 0."))
    hand = board.hands[-1] if board.hands else board.current
    adjust = hand.adjust
    for member in board.rules.side(seat):
        points = total
        if board.hands:  # From the sum before any stop at 0, which would swallow part of the change.
            reached = board.sheet.running[-2][member] + board.sheet.hands[-1].points[member]
            points += hand.adjust[member] - reached - board.current.adjust[member]
        if abs(points) > MAX_ADJUST:
            raise OhHellError(tr("A score can be changed by {n} at most.", n=numeral(MAX_ADJUST, ",")))
        adjust = put(adjust, member, points)
    hand = replace(hand, adjust=adjust)
    return replace(board, hands=(*board.hands[:-1], hand)) if board.hands else replace(board, current=hand)


def joined(board: Board, name: str, total: int) -> Board:
    """A latecomer sits last, and is dealt in unless the bids are already in."""
    seat, now = len(board.names), board.current
    if board.rules.partners or seat + 1 not in SCOREBOARD_SEATS:
        raise OhHellError(tr("There is no room for more than {n} players.", n=seat))

    def widened(hand: Entry) -> Entry:
        tricks = hand.tricks and (*hand.tricks, None)
        out = hand.out | {seat} if tricks else hand.out
        return replace(hand, bids=(*hand.bids, None), tricks=tricks, out=out, adjust=(*hand.adjust, 0))

    taken = {other.casefold() for other in board.names}
    unnamed = next(usual for usual in map(usual_name, count(seat)) if usual.casefold() not in taken)
    names = checked_names((*board.names, name or unnamed))
    unused = min(set(range(seat + 1)) - set(board.colours))
    board = replace(
        board,
        names=names,
        colours=board.colours and (*board.colours, unused),
        hands=tuple(map(widened, board.hands)),
        current=widened(now),
    )
    if now.tricks is None and not now.begun and board.rules.sequence != "free":
        # Nobody has bid, so the cards can still be dealt again, and they must go round.
        cards = min(now.cards, board.next_entry(now.dealer, now.out).cards)
        board = replace(board, current=replace(board.current, cards=cards))
    return with_total(board, seat, total)


def swapped(board: Board, seat: int, other: int) -> Board:
    """Two players change places, and each keeps their own scores and colour."""
    if board.rules.partners and board.hands and other not in board.rules.side(seat):
        raise OhHellError(tr("That would change who is whose partner."))
    order = swap(range(len(board.names)), seat, other)

    def moved(hand: Entry) -> Entry:
        return replace(
            hand,
            dealer=order[hand.dealer],
            bids=swap(hand.bids, seat, other),
            tricks=hand.tricks and swap(hand.tricks, seat, other),
            out=frozenset(order[place] for place in hand.out),
            adjust=swap(hand.adjust, seat, other),
        )

    return replace(
        board,
        names=swap(board.names, seat, other),
        colours=swap(board.colours or range(len(board.names)), seat, other),
        hands=tuple(map(moved, board.hands)),
        current=moved(board.current),
        left=frozenset(order[place] for place in board.left),
    )
