"""Entering a hand by typing each player's number in turn."""

from ohhell.app.scorekeeper.entries import with_number
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.core.scoreboard import Board


class Typist:
    """Keeps the place: whose number comes next. One key is one number, so ten or more begins with `ten`."""

    def __init__(self, keeper: Scorekeeper) -> None:
        self._keeper = keeper
        self.find_place()

    @property
    def seat(self) -> int | None:
        """None once the last player's number is in."""
        if self._keeper.board is not self._seen:
            self._catch_up()
        return self._seat

    def find_place(self) -> None:
        """Goes to the first number that is still to be entered."""
        self._seen, self._seat, self.tens = self._keeper.board, _first_to_enter(self._keeper.board), 0
        self._typed_over: list[tuple[int, int | None]] = []
        """For each number typed since then, the seat and the number that it had before."""

    def move(self, by: int) -> None:
        order, seat = self._keeper.board.bidders, self.seat
        place = order.index(seat) + by if seat is not None else -1 if by < 0 else 0
        self._seat, self.tens = order[place % len(order)], 0

    def ten(self) -> None:
        if self.seat is not None:
            self.tens = (self.tens + 1) % (self._keeper.board.current.cards // 10 + 1)

    def digit(self, digit: int) -> None:
        if self.seat is not None:
            self.enter(10 * self.tens + digit)

    def made_it(self) -> None:
        """The player took what they bid."""
        hand, seat = self._keeper.board.current, self.seat
        if seat is not None and hand.tricks is not None and (bid := hand.bids[seat]) is not None:
            self.enter(bid)

    def enter(self, number: int) -> None:
        seat, self.tens = self.seat, 0
        if seat is not None:
            before = self._seen.current.numbers[seat]
            self._write(seat, number)
            self._typed_over.append((seat, before))
            self._seat = _next_to_enter(self._seen, seat)

    def take_back(self) -> None:
        """Takes back the last entry among these bids or tricks, and goes to the player whose it was."""
        hand = self._keeper.board.current
        if self.seat is not None and self.tens:
            self.tens = 0
        elif self._typed_over:
            self._write(*self._typed_over.pop())
        elif hand.begun if hand.tricks is None else hand.total_taken:
            self._keeper.undo()  # It was clicked, or read from the file.

    def _write(self, seat: int, number: int | None) -> None:
        self._keeper.change(with_number(self._keeper.board, seat, number))
        self._seen, self._seat = self._keeper.board, seat

    def _catch_up(self) -> None:
        """The board was changed some other way. After an undo, the place is the number that was undone."""
        before, board = self._seen, self._keeper.board
        old, new = before.current, board.current
        if _stage(before) != _stage(board):
            self.find_place()
        elif changed := [seat for seat in new.playing if old.numbers[seat] != new.numbers[seat]]:
            self._seat, self._typed_over = changed[0], []
        self._seen, self.tens = board, 0


def _stage(board: Board) -> object:
    """The same for as long as the same numbers are being entered."""
    return board.names, len(board.hands), board.bidders, board.current.tricks is None


def _first_to_enter(board: Board) -> int | None:
    hand = board.current
    if hand.tricks is None:
        return next(iter(board.yet_to_bid), None)
    entered = [seat for seat in board.bidders if hand.tricks[seat]]
    return _next_to_enter(board, entered[-1]) if entered else board.bidders[0]


def _next_to_enter(board: Board, seat: int) -> int | None:
    hand = board.current
    later = board.bidders[board.bidders.index(seat) + 1 :]
    if later or hand.tricks is not None:
        return next(iter(later), None)
    barred = hand.bids[seat] == hand.forbidden(board.rules)  # The last bidder must bid again.
    return seat if barred else next(iter(board.yet_to_bid), None)
