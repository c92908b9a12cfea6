"""A table where a game is really going on: it deals, and lets the bots move at a human pace."""

from ohhell.app.play.session import Session
from ohhell.core.phase import Phase
from ohhell.records.game import GameRecord
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.animation.scene import Scene, empty_scene, scene_of
from ohhell.screens.table.screen import TableScreen

# Seconds, at normal speed.
_LAST_CARD_PAUSE, _LEAST_PAUSE, _MOST_PAUSE = 0.18, 0.3, 0.6


class LiveTable(TableScreen):
    def __init__(self, shell: GameShell, session: Session) -> None:
        super().__init__(shell, current_scene(shell, session))
        self.session = session
        self.waited = 0.0
        """Seconds since the table came to rest."""
        shell.worker.start()

    @property
    def record(self) -> GameRecord:
        return self.session.record

    @property
    def bot_pause(self) -> float:
        """It goes by the cards held, not by how many are legal, which would give a void away."""
        view = self.session.table().view
        held = view.cards - len(view.past_tricks)
        return (
            _LAST_CARD_PAUSE
            if held == 1 and view.phase is Phase.PLAY
            else min(_MOST_PAUSE, _LEAST_PAUSE + held / 40)
        )

    def resume(self) -> None:
        if self.timeline.last.order != self.shell.settings.card_order:
            self.catch_up()

    def catch_up(self) -> None:
        """Goes straight to the table as it now is."""
        self.timeline.jump(current_scene(self.shell, self.session))

    def close(self) -> None:
        self.session.close()

    def hurry(self) -> None:
        """Skips the animation, or the pause before a bot's move."""
        self.timeline.skip()
        self.waited = float("inf")

    def run(self, seconds: float) -> bool:
        """Animates and passes on news. Says whether the table was moving."""
        for notice in self.session.take_notices():
            self.shell.tell(notice)
        moving = self.animate(seconds)
        self.waited = 0 if moving else self.waited + seconds
        return moving

    def deal(self) -> None:
        self.timeline.add(self.session.deal())

    def move_bot(self) -> bool:
        """Makes the bot's move once it has one, and has paused for it. Says whether it moved."""
        paused = self.waited >= self.bot_pause * self.shell.pace
        events = self.session.bot_move() if paused else None
        self.timeline.add(events or ())
        return events is not None


def current_scene(shell: GameShell, session: Session) -> Scene:
    record, order = session.record, shell.settings.card_order
    if record.hands_dealt:
        return scene_of(session.table(), order)
    return empty_scene(record.rules, len(record.players), order)
