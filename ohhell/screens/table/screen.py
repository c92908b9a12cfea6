"""What playing, watching and replaying have in common: a table that follows a timeline."""

from collections.abc import Sequence

from ohhell.core.sheet import Sheet
from ohhell.kit.widgets.buttons import Link
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.screens.table.animation.layout import Layout
from ohhell.screens.table.animation.scene import Scene
from ohhell.screens.table.animation.timeline import Timeline
from ohhell.screens.table.dialogs.past_tricks import PastTricks
from ohhell.screens.table.dialogs.score_sheet import ScoreSheet
from ohhell.screens.table.drawing.cards import Blend, CardLayer
from ohhell.screens.table.drawing.plates import Gauge, draw_plate, draw_result
from ohhell.screens.table.drawing.talk import TalkBubble


class TableScreen(GameScreen):
    sociable = True
    """Whether the characters may talk."""

    def __init__(self, shell: GameShell, scene: Scene) -> None:
        super().__init__(shell)
        self.timeline = Timeline(scene)
        self.cards = CardLayer()
        self.talk_bubble = TalkBubble()
        self.waited = 0.0
        """Seconds since the table came to rest."""

    @property
    def record(self) -> GameRecord:
        raise NotImplementedError

    @property
    def layout(self) -> Layout:
        return Layout(*self.shell.size, self.timeline.scene.players)

    @property
    def blend(self) -> Blend:
        before, step = self.timeline.scene, self.timeline.step
        if step and self.shell.animated:
            return Blend(before, step.scene, self.timeline.progress, step.stagger)
        after = step.scene if step else before
        return Blend(after, after)

    def animate(self, seconds: float) -> bool:
        """Lets the timeline run. Says whether it had anything to show."""
        running = self.timeline.step is not None
        self.waited = 0 if running else self.waited + seconds
        sounds = self.timeline.advance(seconds / self.shell.pace if self.shell.pace else float("inf"))
        for sound in sounds if self.shell.pace else sounds[-1:]:
            self.shell.sound(sound)
        talks = self.shell.settings.talk and self.shell.pace > 0 and self.sociable
        if (talks or self.talk_bubble.line) and self.talk_bubble.listen(
            self.timeline.scene, self.record, seconds
        ):
            self.shell.redraw()
        return running

    def press(self, x: float, y: float) -> None:
        """A click on the felt skips the animation, or the pause before the next move."""
        self.timeline.skip()
        self.waited = float("inf")

    def draw_seats(self, c: CardCanvas, you: int | None, gauges: Sequence[Gauge] = ()) -> None:
        layout, blend, step = self.layout, self.blend, self.timeline.step
        scene = blend.shown
        for seat, player in enumerate(self.record.players):
            plate = layout.plates[(seat - scene.viewer) % scene.players]
            draw_plate(
                c, plate, scene, seat, player, blend.total(seat), you, gauges[seat] if gauges else None
            )
            self.talk_bubble.draw(c, plate, seat)
            if step and step.result:
                draw_result(c, plate, seat, step.result, self.timeline.progress, moving=self.shell.animated)

    def table_links(self) -> list[Link]:
        last = self.timeline.last
        return [
            Link("Scores", self.show_scores, "s", "scores"),
            Link("Tricks", self._show_tricks if last.swept else None, "l", "cards"),
        ]

    def sheet(self) -> Sheet:
        return self.record.sheet

    def key(self, key: str) -> bool:
        if key == "f1":
            self.show_rules()
        elif key == "m":
            self.shell.change_settings(muted=not self.shell.settings.muted)
            self.shell.tell("Sound is off." if self.shell.settings.muted else "Sound is on.")
        return key in ("f1", "m")

    def show_rules(self) -> None:
        self.shell.push(self.shell.routes.how_to_play(self.record.rules, len(self.record.players)))

    def show_scores(self) -> None:
        sheet, scene = self.sheet(), self.timeline.last
        in_play = scene if scene.number == len(sheet.hands) and not sheet.finished else None
        self.shell.push(ScoreSheet(self.shell, sheet, self.record.seed, in_play))

    def _show_tricks(self) -> None:
        scene = self.timeline.last
        tricks = [trick for _, trick in scene.won_tricks()]
        self.shell.push(PastTricks(self.shell, tricks, scene.trump, self.record.names))
