"""The table with a person at it."""

from collections.abc import Callable

from ohhell.app.games import branch_game, rematch
from ohhell.app.session import PERSON, Session
from ohhell.app.tips import tip_for
from ohhell.core.cards import Card, Move
from ohhell.ui.canvas import Canvas
from ohhell.ui.shell import Shell
from ohhell.ui.table.decision import Decision
from ohhell.ui.table.ending import Ending
from ohhell.ui.table.live import LiveTable, current_scene
from ohhell.ui.table.notes import Note
from ohhell.ui.table.own_hand import OwnHand
from ohhell.ui.table.pause import Pause
from ohhell.ui.table.picker import draw_picker
from ohhell.ui.table.reminders import draw_reminders
from ohhell.ui.table.summary import HandSummary
from ohhell.ui.widgets.buttons import Link, Option

_AUTO_PLAY_PAUSE = 0.35
_PICKER_FADE = 0.14


class PlayScreen(LiveTable):
    watching = False

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._own_hand = OwnHand(self.cards)
        self._decision: Decision | None = None
        self._hint_pending = False
        self._could_undo = session.can_undo

    def update(self, seconds: float) -> bool:
        moving, session = self.run(seconds), self.session
        if self.timeline.step is None:
            if session.bots_turn:
                moving |= self.move_bot()
            elif session.persons_turn:
                moving |= self._attend()
            elif session.state.hands:
                self._show_summary()
            else:
                self.deal()
                moving = True
        fading = self._decision is not None and self.waited - seconds < _PICKER_FADE and self.shell.animated
        nudges = self._own_hand.nudges(self._decision, self.shell.pointer)
        return self.cards.nudge(nudges, seconds if self.shell.animated else None) or moving or fading

    def draw(self, c: Canvas) -> None:
        decision, session = self._decision, self.session
        playing = decision is not None and not decision.view.bidding
        commands = [
            Link("Menu", self.back, "escape", "menu"),
            *self.table_links(),
            Link("Hint", self._ask_hint if decision else None, "h", "hint", lit=self._hint_pending),
            Link("Undo", self._undo if self._could_undo else None, "u", "undo"),
            *([Link("Redo", self._redo, "r", "redo")] if session.can_redo else []),
        ]
        self.draw_table(
            c, commands, str(decision.focus) if decision and playing else None, self._own_hand.dragged
        )
        self._own_hand.draw(c, self.layout, self._held(), decision)
        if decision and not playing:
            with c.fading(min(1, self.waited / _PICKER_FADE) if self.shell.animated else 1):
                draw_picker(c, self.layout, decision)
        if decision:
            draw_reminders(c, self.layout, decision, self._stop_tips)

    def key(self, key: str) -> bool:
        """With no decision open, Enter does nothing: it must never play a card by accident."""
        if key == "space":
            self.hurry()
        elif key == "ctrl+z" and self._could_undo:
            self._undo()
        elif key == "ctrl+y" and self.session.can_redo:
            self._redo()
        else:
            return bool(self._decision and self._decision.key(key)) or super().key(key)
        return True

    def point(self, x: float, y: float) -> bool:
        if (decision := self._decision) is None:
            return False
        before = decision.focus
        self._own_hand.point(decision, x, y)
        for control in self.shell.frame().controls:
            if control.id.startswith("bid:") and control.rect.contains(x, y):
                decision.point_at(int(control.id.removeprefix("bid:")))
        return decision.focus != before

    def press(self, x: float, y: float) -> None:
        self.hurry()

    def release(self, x: float, y: float) -> None:
        self._own_hand.release(self._decision)

    def back(self) -> None:
        if self.record.finished:
            self.shell.go_home()
        else:
            self.shell.push(Pause(self.shell, self.session, self.show_rules))

    def resume(self) -> None:
        self._own_hand.let_go()

    def _held(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.timeline.last.hands[PERSON]))

    def _attend(self) -> bool:
        """Opens the person's decision, and looks after it. Says whether anything changed."""
        if self._decision is None:
            view = self.session.table().view
            if self.shell.settings.auto_play and len(view.legal) == 1 and not view.bidding:
                if self.waited >= _AUTO_PLAY_PAUSE * self.shell.pace:
                    self._move(view.legal[0])
                return self.timeline.step is not None
            self._decision = Decision(view, self._held(), self._move, lambda: self.shell.sound("refuse"))
            self.waited = 0
            self._give_tip(self._decision)
            return True
        if self._hint_pending and (hint := self.session.hint()):
            self._hint_pending = False
            self._decision.show(hint)
            return True
        return False

    def _give_tip(self, decision: Decision) -> None:
        settings = self.shell.settings
        if settings.tips and (tip := tip_for(decision.view, settings.tips_seen)):
            decision.note = Note("tip", f"{tip.lead}.", tip.text)
            self.shell.change_settings(tips_seen=[*settings.tips_seen, tip.key])

    def _stop_tips(self) -> None:
        self.shell.change_settings(tips=False)
        if self._decision:
            self._decision.note = None

    def _ask_hint(self) -> None:
        if self._decision and not self._hint_pending:
            self.session.ask_hint()
            self._hint_pending = True
            self._decision.note, self._decision.noted = Note("hint", "", "Thinking it over…"), None

    def _move(self, move: Move) -> None:
        self.timeline.add(self.session.move(move))
        self._close_decision()

    def _undo(self) -> None:
        self._travel(self.session.undo)

    def _redo(self) -> None:
        self._travel(self.session.redo)

    def _travel(self, go: Callable[[], None]) -> None:
        go()
        self.timeline.jump(current_scene(self.session))
        self._close_decision()

    def _close_decision(self) -> None:
        self._decision, self._hint_pending = None, False
        self._could_undo = self.session.can_undo  # It replays a hand, so it is not asked every frame.
        self._own_hand.let_go()

    def _show_summary(self) -> None:
        shell, finished = self.shell, self.record.finished

        def then(action: Callable[[], None]) -> Callable[[], None]:
            def leave_and_act() -> None:
                shell.pop()
                action()

            return leave_and_act

        last = len(self.session.state.hands) - 1
        self._could_undo = self.session.can_undo
        options = [
            *([Option("Undo", then(self._undo), "u")] if self._could_undo else []),
            Option("Scores", self.table_links()[0].action, "s"),
            Option("Review hand", lambda: self._review(last), "r"),
            Option(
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
            Option("Menu", shell.go_home, "escape"),
            Option("Scores", self.table_links()[0].action, "s"),
            Option(
                "Same deals", lambda: shell.go_home(PlayScreen(shell, branch_game(shell.worker, record))), "d"
            ),
            Option("Review", self._review, "r"),
            Option(
                "Play again",
                lambda: shell.go_home(PlayScreen(shell, rematch(shell.worker, self.session))),
                "enter",
                True,
            ),
        ]
        shell.push(Ending(shell, self.session, options))

    def _review(self, hand: int | None = None) -> None:
        from ohhell.ui.coach.review import ReviewScreen  # It leads back here, to play on from a position.

        self.shell.push(ReviewScreen(self.shell, self.record, hand))
