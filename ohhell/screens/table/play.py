"""The table with a person at it."""

from collections.abc import Callable

from ohhell.app.play.daily import day_of
from ohhell.app.play.games import COACHED, branch_game, rematch
from ohhell.app.play.session import PERSON, Session
from ohhell.app.play.tour import stop_of
from ohhell.core.cards import Card, Move
from ohhell.core.phase import Phase
from ohhell.core.view import View
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY
from ohhell.kit.widgets.buttons import Button, Link, button
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.dialogs.game_over import GameOverDialog
from ohhell.screens.table.dialogs.hand_summary import HandSummary
from ohhell.screens.table.dialogs.pause import Pause
from ohhell.screens.table.dialogs.played_cards import PlayedCards
from ohhell.screens.table.live import LiveTable
from ohhell.screens.table.own_turn.hand import OwnHand
from ohhell.screens.table.own_turn.key_reminders import draw_reminders
from ohhell.screens.table.own_turn.notes import Note
from ohhell.screens.table.own_turn.picker import draw_picker
from ohhell.screens.table.own_turn.turn import Turn
from ohhell.text.tips import tip_for

_AUTO_PLAY_PAUSE = 0.35
_PICKER_FADE = 0.14
_LONG_HAND, _ABOVE_A_LONG_HAND = 12, 160


class PlayScreen(LiveTable):
    def __init__(self, shell: GameShell, session: Session) -> None:
        super().__init__(shell, session)
        self._own_hand = OwnHand(self.cards)
        self._turn: Turn | None = None
        self._hint_wanted = self._hint_pending = False
        self._playing_out: int | None = None
        """The hand whose remaining cards are being played for the person."""
        self._could_undo = session.can_undo

    def update(self, seconds: float) -> bool:
        moving, session = self.run(seconds), self.session
        if self.timeline.step is None:
            if session.bots_turn:
                moving |= self.move_bot()
            elif session.persons_turn:
                moving |= self._attend()
            elif self.record.hands_dealt:
                self._show_summary()
            else:
                self.deal()
                moving = True
        fading = self._turn is not None and self.waited - seconds < _PICKER_FADE and self.shell.animated
        nudges = self._own_hand.nudges(self._turn, self.shell.pointer)
        return self.cards.nudge(nudges, seconds if self.shell.animated else None) or moving or fading

    def draw(self, c: CardCanvas) -> None:
        turn, session = self._turn, self.session
        playing = turn is not None and turn.playing
        commands = [
            Link("Menu", self.back, "escape", "menu"),
            *self.table_links(),
            Link("Played", self._show_played if self.timeline.last.progress.plays else None, "c", "eye"),
            Link(
                "Hint",
                self._ask_hint if any(self.timeline.last.hands) else None,
                "h",
                "hint",
                lit=self._hint_wanted,
            ),
            Link("Undo", self._undo if self._could_undo else None, "u", "undo"),
            Link("Redo", self._redo if session.can_redo else None, "r", "redo"),
        ]
        self.draw_table(c, commands, str(turn.focus) if turn and playing else None, self._own_hand.dragged)
        self._own_hand.draw(c, self.layout, self._held(), turn)
        frame, scene = self.layout.frame, self.timeline.scene
        if scene.on_foreheads and scene.hands[PERSON] and not scene.dealing:
            words = "Your card is on your forehead. Everyone can see it but you."
            c.text(words, frame.cx, frame.bottom - 90, BODY.sized(18), c.theme.muted, align="center")
        if turn and turn.settled and not (turn.note and self.layout.crowded):
            place = Rect(self.layout.corner.right - 200, self.layout.corner.y + 40, 200, 44)
            place = place.moved(0, -_ABOVE_A_LONG_HAND * (len(turn.view.hand) > _LONG_HAND))
            button(c, "play-the-rest", place, "Play the rest", self._play_the_rest, key="p", focusable=False)
        if turn and not playing:
            with c.fading(min(1, self.waited / _PICKER_FADE) if self.shell.animated else 1):
                draw_picker(c, self.layout, turn)
        if turn:
            draw_reminders(c, self.layout, turn, self._stop_tips)

    def key(self, key: str) -> bool:
        """With no decision open, Enter does nothing: it must never play a card by accident."""
        if key == "space":
            self.hurry()
        elif key == "ctrl+z" and self._could_undo:
            self._undo()
        elif key == "ctrl+y" and self.session.can_redo:
            self._redo()
        else:
            return bool(self._turn and self._turn.key(key)) or super().key(key)
        return True

    def point(self, x: float, y: float) -> bool:
        return bool(self._turn and self._own_hand.point(self._turn, x, y, self.shell.frame().controls))

    def press(self, x: float, y: float) -> None:
        self.hurry()

    def release(self, x: float, y: float) -> None:
        self._own_hand.release(self._turn)

    def back(self) -> None:
        if self.record.finished:
            self.shell.go_home()
        else:
            self.shell.push(Pause(self.shell, self.session, self.show_rules))

    def resume(self) -> None:
        if self.timeline.last.order != self.shell.settings.card_order:
            self._turn = None
        super().resume()
        self._own_hand.let_go()

    def _held(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.timeline.last.hands[PERSON]))

    def _attend(self) -> bool:
        """Opens the person's decision, and looks after it. Says whether anything changed."""
        if self._turn is None:
            view = self.session.table().view
            if self._plays_itself(view):
                if self.waited >= _AUTO_PLAY_PAUSE * self.shell.pace:
                    self._move(view.legal[0])
                return self.timeline.step is not None
            self._turn = Turn(view, self._held(), self._move, lambda: self.shell.sound("refuse"))
            self.waited = 0
            self.shell.sound("turn")
            self._give_tip(self._turn)
            if self._hint_wanted or (self.record.occasion == COACHED and len(view.legal) > 1):
                self._ask_hint()
            return True
        if self._hint_pending and (hint := self.session.hint()):
            self._hint_wanted = self._hint_pending = False
            self._turn.show(hint)
            return True
        return False

    def _plays_itself(self, view: View) -> bool:
        if view.phase is not Phase.PLAY:
            return False
        forced = len(view.legal) == 1 and (self.shell.settings.auto_play or view.on_foreheads)
        return forced or view.hand_number == self._playing_out

    def _play_the_rest(self) -> None:
        if self._turn:
            self._playing_out = self._turn.view.hand_number
            self._move(self._turn.focus)

    def _show_played(self) -> None:
        self.session.mark_assisted()
        self.shell.push(PlayedCards(self.shell, self.session.table().view, self.record.names))

    def _give_tip(self, turn: Turn) -> None:
        settings = self.shell.settings
        if (
            settings.tips
            and self.record.occasion != COACHED
            and (tip := tip_for(turn.view, settings.tips_seen))
        ):
            turn.note = Note("tip", f"{tip.lead}.", tip.text)
            self.shell.change_settings(tips_seen=[*settings.tips_seen, tip.key])

    def _stop_tips(self) -> None:
        self.shell.change_settings(tips=False)
        if self._turn:
            self._turn.note = None

    def _ask_hint(self) -> None:
        """While the bots are moving, the wish is kept for the person's next turn."""
        self._hint_wanted = True
        if self._turn and not self._hint_pending:
            self.session.ask_hint()
            self._hint_pending = True
            self._turn.note, self._turn.noted = Note("hint", "", "Thinking it over…"), None

    def _move(self, move: Move) -> None:
        self.timeline.add(self.session.move(move))
        self._close_turn()

    def _undo(self) -> None:
        self._travel(self.session.undo)

    def _redo(self) -> None:
        self._travel(self.session.redo)

    def _travel(self, go: Callable[[], None]) -> None:
        go()
        self._playing_out = None
        self.catch_up()
        self._close_turn()

    def _close_turn(self) -> None:
        self._turn, self._hint_wanted, self._hint_pending = None, False, False
        self._could_undo = self.session.can_undo  # It replays a hand, so it is not asked every frame.
        self._own_hand.let_go()

    def _show_summary(self) -> None:
        shell, finished = self.shell, self.record.finished

        def then(action: Callable[[], None]) -> Callable[[], None]:
            def leave_and_act() -> None:
                shell.pop()
                action()

            return leave_and_act

        last = self.record.hands_dealt - 1
        self._hint_wanted = False
        self._could_undo = self.session.can_undo
        options = [
            Button("undo", "Undo", then(self._undo) if self._could_undo else None, "u"),
            Button("scores", "Scores", self.show_scores, "s"),
            Button("review-hand", "Review hand", lambda: self._review(last), "r"),
            Button(
                "go-on",
                "Standings" if finished else "Next hand",
                then(self._show_ending if finished else self.deal),
                "enter",
                True,
            ),
        ]
        shell.push(HandSummary(shell, self.session, options))

    def _show_ending(self) -> None:
        shell, record = self.shell, self.record
        options = [
            Button("menu", "Menu", shell.go_home, "escape"),
            Button("scores", "Scores", self.show_scores, "s"),
            Button(
                "same-deals",
                "Same deals",
                lambda: shell.go_home(PlayScreen(shell, branch_game(shell.worker, record))),
                "d",
            ),
            Button("review", "Review", self._review, "r"),
            Button(
                "play-again",
                "Play again",
                lambda: shell.go_home(PlayScreen(shell, rematch(shell.worker, self.session))),
                "enter",
                True,
            ),
        ]
        if stop_of(record) or day_of(record):
            result = Button(
                "result", "Your result", lambda: shell.go_home(shell.routes.result(record)), "enter", True
            )
            options = [option for option in options if option.name not in ("same-deals", "play-again")] + [
                result
            ]
        shell.push(GameOverDialog(shell, self.session, options))

    def _review(self, hand: int | None = None) -> None:
        self.shell.push(self.shell.routes.review(self.record, hand))
