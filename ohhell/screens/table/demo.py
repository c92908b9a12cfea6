"""Watching bots play, with each one's reason."""

from ohhell.app.play.games import Demo
from ohhell.app.settings import SPEEDS
from ohhell.kit.widgets.buttons import Button, Link, links
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.game_over import GameOverDialog
from ohhell.screens.table.live import LiveTable
from ohhell.screens.table.summary import HandSummary, Interlude
from ohhell.text.moves import move_caption

# Seconds to read each thing, at normal speed.
_REASON, _SUMMARY, _ENDING = 1.0, 4.0, 7.0


class DemoScreen(LiveTable):
    def __init__(self, shell: GameShell, demo: Demo, *, open_cards: bool = True) -> None:
        self._demo = demo
        self._sessions = demo.sessions(shell.worker)
        super().__init__(shell, next(self._sessions))
        self.session.open_cards = open_cards
        self._paused = False
        self._steps_asked = 0

    def update(self, seconds: float) -> bool:
        moving = self.run(seconds)
        if self.timeline.step or (self._paused and not self._steps_asked):
            return moving
        if self.session.bots_turn:
            if self._steps_asked:
                self.hurry()
            if not self.move_bot(_REASON * bool(self.session.reasons())):
                return moving
        elif self.record.hands_dealt:
            self._interlude(HandSummary, "Next", _SUMMARY)
        else:
            self.deal()
        self._steps_asked = max(0, self._steps_asked - 1)
        return True

    def draw(self, c: CardCanvas) -> None:
        self.draw_table(
            c,
            [
                Link("Stop", self.back, "escape", "exit"),
                *self.table_links(),
                Link("Rules", self.show_rules, "f1", "help"),
            ],
        )
        controls = [
            Link(
                "Play" if self._paused else "Pause",
                self._toggle_pause,
                "p",
                "play" if self._paused else "pause",
                self._paused,
            ),
            Link("Step", self._step, "right", "step"),
            Link(f"Speed: {self.shell.speed}", self._next_speed, "v", "clock"),
            Link("Hide cards" if self.session.open_cards else "Show cards", self._toggle_cards, "c", "eye"),
        ]
        links(c, controls, self.layout.frame.cx, self.layout.frame.bottom - 26, align="center")
        if reasons := self.session.reasons():
            seat, move, text = reasons[-1].seat, reasons[-1].move, reasons[-1].text
            name = self.record.names[seat]
            self.draw_caption(
                c,
                seat,
                move_caption(name, move),
                text,
            )

    def key(self, key: str) -> bool:
        if key == "space":
            self.hurry()
        elif key in ("+", "-", "up", "down"):
            at = SPEEDS.index(self.shell.speed) + (1 if key in ("+", "up") else -1)
            self.shell.speed = SPEEDS[max(0, min(at, len(SPEEDS) - 1))]
        else:
            return super().key(key)
        return True

    def press(self, x: float, y: float) -> None:
        self.hurry()

    def back(self) -> None:
        """A demo with a set number of games was the whole program."""
        if self._demo.games is None:
            self.shell.go_home()
        else:
            self.shell.quit()

    def _toggle_pause(self) -> None:
        self._paused, self._steps_asked = not self._paused, 0

    def _step(self) -> None:
        self._paused, self._steps_asked = True, 1
        self.timeline.skip()

    def _next_speed(self) -> None:
        """For this run only: a demo writes nothing, not even a setting."""
        self.shell.speed = SPEEDS[(SPEEDS.index(self.shell.speed) + 1) % len(SPEEDS)]

    def _toggle_cards(self) -> None:
        self.session.open_cards = not self.session.open_cards
        self.catch_up()

    def _interlude(self, dialog: type[Interlude], words: str, seconds: float) -> None:
        def go_on() -> None:
            if dialog is GameOverDialog:
                self._next_game()
            elif self.record.finished:
                self._interlude(GameOverDialog, "Go on", _ENDING)
            else:
                self.deal()

        def leave_and_go_on() -> None:
            self.shell.pop()
            go_on()

        if self.shell.pace or self._paused:
            options = [
                Button("stop", "Stop", self.back, "escape"),
                Button("go-on", words, leave_and_go_on, "enter", primary=True),
            ]
            self.shell.push(
                dialog(self.shell, self.session, options, None if self._paused else seconds * self.shell.pace)
            )
        else:
            go_on()

    def _next_game(self) -> None:
        if (session := next(self._sessions, None)) is None:
            self.shell.quit()
            return
        self.session.close()
        session.open_cards, self.session = self.session.open_cards, session
        self.catch_up()
