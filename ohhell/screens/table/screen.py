"""What playing, watching and replaying have in common: a table that follows a timeline."""

from collections.abc import Callable, Sequence
from math import sin, tau

from ohhell.core.sheet import Sheet
from ohhell.core.view import View
from ohhell.kit.widgets.buttons import Link
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.screens.table.animation.layout import Layout
from ohhell.screens.table.animation.scene import Scene
from ohhell.screens.table.animation.timeline import Timeline
from ohhell.screens.table.dialogs.hand_so_far import HandSoFar
from ohhell.screens.table.dialogs.score_sheet import ScoreSheet
from ohhell.screens.table.drawing.cards import Blend, CardLayer
from ohhell.screens.table.drawing.plates import Gauge, draw_burst, draw_plate, draw_result
from ohhell.screens.table.drawing.talk import TalkBubble
from ohhell.text.rules import rules_title

_SHAKE = 7


class TableScreen(GameScreen):
    sociable = True
    """Whether the characters may talk."""
    count_cards: Callable[[], View] | None = None
    """Where a person may ask for the count of cards, it gives their view."""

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
    def game_name(self) -> str:
        return rules_title(self.record.rules)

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
        bubble = self.talk_bubble
        if (talks or bubble.line) and bubble.listen(self.timeline.scene, self.record, seconds):
            self.shell.redraw()
        return running

    def press(self, x: float, y: float) -> None:
        """A click on the felt skips the animation, or the pause before the next move."""
        self.timeline.skip()
        self.waited = float("inf")

    def draw_ruff(self, c: CardCanvas) -> None:
        """Trumps fly out from where a ruff lands. Drawn before the cards, they cover none."""
        step = self.timeline.step
        if step and step.sound == "ruff" and step.scene.trump and self.shell.animated:
            spot = self.layout.in_trick((step.scene.trick[-1].seat - step.scene.viewer) % step.scene.players)
            radius = spot.width * 0.65
            draw_burst(c, step.scene.trump, spot.x, spot.y, radius, c.theme.text, self.timeline.progress)

    def draw_seats(self, c: CardCanvas, you: int | None, gauges: Sequence[Gauge] = ()) -> None:
        layout, blend, step, line = self.layout, self.blend, self.timeline.step, self.talk_bubble.line
        scene = blend.shown
        for seat, player in enumerate(self.record.players):
            plate = layout.plates[(seat - scene.viewer) % scene.players]
            if step and step.result:  # Before the plate, so that no spark covers the score.
                draw_result(c, plate, seat, step.result, self.timeline.progress, moving=self.shell.animated)
            if step and seat in step.broken and self.shell.animated:
                plate = plate.moved(round(_SHAKE * sin(2 * tau * self.timeline.progress)), 0)
            says = line.text if line and line.seat == seat else ""
            gauge = gauges[seat] if gauges else None
            draw_plate(c, plate, scene, seat, player, blend.total(seat), you, gauge, says)

    def table_links(self) -> list[Link]:
        last = self.timeline.last
        return [
            Link(tr("Scores"), self.show_scores, "s", "scores"),
            Link(tr("Hand so far"), self.show_hand if last.progress.plays else None, "l", "cards"),
        ]

    def sheet(self) -> Sheet:
        return self.record.sheet

    def key(self, key: str) -> bool:
        if key == "f1":
            self.show_rules()
        elif key == "m":
            self.shell.change_settings(muted=not self.shell.settings.muted)
            self.shell.tell(tr("Sound is off.") if self.shell.settings.muted else tr("Sound is on."))
        return key in ("f1", "m")

    def show_rules(self) -> None:
        self.shell.push(self.shell.routes.how_to_play(self.record.rules, len(self.record.players)))

    def show_scores(self) -> None:
        sheet, scene = self.sheet(), self.timeline.last
        in_play = scene if scene.number == len(sheet.hands) and not sheet.finished else None
        self.shell.push(ScoreSheet(self.shell, sheet, self.record.seed, in_play))

    def show_hand(self) -> None:
        scene = self.timeline.last
        tricks = [trick for _, trick in scene.won_tricks()]
        self.shell.push(HandSoFar(self.shell, tricks, scene.trump, self.record.names, self.count_cards))
