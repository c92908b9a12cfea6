"""A table where a game is really going on: it deals, and lets the bots move at a human pace."""

from ohhell.app.play.session import Session
from ohhell.records.game import GameRecord
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.base import TableScreen
from ohhell.screens.table.scene import Scene, empty_scene, scene_of

# Seconds, at normal speed.
_LAST_CARD_PAUSE, _LEAST_PAUSE, _MOST_PAUSE = 0.18, 0.3, 0.6


class LiveTable(TableScreen):
    def __init__(self, shell: GameShell, session: Session) -> None:
        super().__init__(shell, current_scene(session))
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
            _LAST_CARD_PAUSE if held == 1 and not view.bidding else min(_MOST_PAUSE, _LEAST_PAUSE + held / 40)
        )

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

    def move_bot(self, reading: float = 0) -> bool:
        """Makes the bot's move once it has one, and has paused for it. Says whether it moved."""
        paused = self.waited >= (self.bot_pause + reading) * self.shell.pace
        events = self.session.bot_move() if paused else None
        self.timeline.add(events or ())
        return events is not None


def current_scene(session: Session) -> Scene:
    record = session.record
    return scene_of(session.table()) if record.hands_dealt else empty_scene(record.rules, len(record.players))
