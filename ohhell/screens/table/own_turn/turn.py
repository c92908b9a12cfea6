"""The player's turn: which legal move has the focus, and what they have been told about it."""

from collections.abc import Callable, Mapping
from functools import partial

from ohhell.app.play.hints import Hint
from ohhell.core.bidding import bid_refusal, nearest_bid
from ohhell.core.cards import Card, Move, longest_suit
from ohhell.core.phase import Phase, is_bid
from ohhell.core.settled import rest_is_settled
from ohhell.core.tricks import card_refusal
from ohhell.core.view import View
from ohhell.kit.canvas import Callback
from ohhell.kit.widgets.buttons import Link
from ohhell.language import tr
from ohhell.screens.table.own_turn.notes import Note
from ohhell.text.coaching import figure
from ohhell.text.reasons import move_advice


class Turn:
    """One legal move always has the focus, so Enter alone can play a whole game."""

    def __init__(
        self, view: View, hand: tuple[Card, ...], take: Callable[[Move], object], refused: Callback
    ) -> None:
        """`hand` is in the order shown."""
        self.view = view
        self.playing = view.phase is Phase.PLAY
        calls: tuple[Move, ...] = tuple(range(view.cards + 1) if view.bidding else "SHCD")
        self.options: tuple[Move, ...] = hand if self.playing else calls
        self.legal = tuple(move for move in self.options if move in view.legal)
        self.focus = nearest_bid(self.legal, view.cards // view.players) if view.bidding else self.legal[0]
        if view.phase is Phase.TRUMP:
            self.focus = longest_suit(hand)
        self.settled = rest_is_settled(view)
        self.note: Note | None = None
        self.noted: Move | None = None
        """The move that the note is about."""
        self.hint: Hint | None = None
        self.figures: Mapping[Move, str] = {}
        self._take, self._refused = take, refused
        self._open_book: Callback | None = None
        self._digit = ""

    def attempt(self, move: Move) -> None:
        if move in self.legal:
            self._take(move)
        else:
            self._refuse(move)

    def point_at(self, move: Move) -> None:
        if move in self.legal:
            self.focus = move

    def show(self, hint: Hint, open_book: Callable[[str], object]) -> None:
        self._open_book = partial(open_book, idea) if (idea := hint.choice.idea) else None
        self.focus = self.noted = hint.move
        title, line = hint.words()
        self.hint, self.figures = hint, {}
        self.note = Note("hint", title or move_advice(hint.move), f"{line} {hint.news}".strip())

    def toggle_figures(self) -> None:
        """They come on a second press of the hint's key."""
        values = self.hint.values if self.hint and not self.figures else {}
        self.figures = {move: figure(self.view, value.made, value.tricks) for move, value in values.items()}

    def note_keys(self) -> list[Link]:
        """What may be done with the note that is showing."""
        if not (self.hint and self.note and self.note.kind == "hint"):
            return []
        figures = self.toggle_figures if len(self.hint.values) > 1 else None
        keys = (
            Link(tr("the numbers|Figures"), figures, "h", lit=bool(self.figures)),
            Link(tr("In the book"), self._open_book, "b"),
        )
        return [key for key in keys if key.action]

    def key(self, key: str) -> bool:
        digit, self._digit = self._digit, ""
        steps = {"left": -1, "up": -1, "shift+tab": -1, "right": 1, "down": 1, "tab": 1}
        if key == "enter":
            self.attempt(self.focus)
        elif key in steps:
            self._move_focus(self.legal[(self.legal.index(self.focus) + steps[key]) % len(self.legal)])
        elif key in ("home", "end"):
            self._move_focus(self.legal[0 if key == "home" else -1])
        elif key.isdigit():
            self._type(digit, key)
        else:
            return False
        return True

    def _type(self, earlier: str, digit: str) -> None:
        """A bid by its number, or a card or a suit by its place from the left. `1` then `0` is ten."""
        numbered = dict(enumerate(self.options, 0 if self.view.bidding else 1))
        joined = earlier not in ("", "0") and int(earlier + digit) in numbered
        self._digit = "" if joined else digit
        move = numbered.get(int(earlier + digit if joined else digit))
        if move is not None and move in self.legal:
            self._move_focus(move)
        elif move is not None:
            self._refuse(move)

    def _move_focus(self, move: Move) -> None:
        self.focus = move
        if self.note and self.note.kind == "refusal":
            self.note = self.noted = None

    def _refuse(self, move: Move) -> None:
        view = self.view
        if is_bid(move):
            why = bid_refusal(view.rules, view.cards, move)
        else:
            why = card_refusal(move, view.hand, view.trick)
        self.note, self.noted = Note("refusal", "", why), move
        self._refused()
