"""The tour on the home screen, and the welcome at each stop."""

from functools import partial

from ohhell.app.play.games import tour_game
from ohhell.app.play.results import Results
from ohhell.app.play.tour import STOPS, Stop
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import BODY, LINE_HEIGHT, SMALL, STRONG, wrapped
from ohhell.kit.widgets.buttons import Button, button, button_row, focus_ring
from ohhell.kit.widgets.panels import dialog, label
from ohhell.language import tr
from ohhell.records.progress import MOST_STARS
from ohhell.screens.menu.card import HomeCard, card_panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.screens.shared.stars import draw_stars
from ohhell.text.games import length_in_words
from ohhell.text.rules import differences_from_classic, rules_title
from ohhell.words import quoted

_FACE = 68


class TourCard(HomeCard):
    def __init__(self, shell: GameShell, results: Results) -> None:
        super().__init__(shell, results)
        self._reached = self._chosen = results.next_stop()
        self._stars = [results.stars(stop) for stop in STOPS]

    def draw(self, c: CardCanvas, rect: Rect) -> None:
        stars = tr("{n} of {all} stars", n=sum(self._stars), all=MOST_STARS * len(STOPS))
        area = card_panel(c, rect, tr("The tour"), stars)
        road, strip = area.cut_top(area.h - 66)
        stop = STOPS[self._chosen]
        c.add(Control("tour", road, self._sit_down, on_key=self._step))
        for index, place in enumerate(road.columns(len(STOPS))):
            self._draw_stop(c, place, index)
        strip = strip.inset(-8, 0)
        c.box(strip, c.theme.raised, 12)
        title = tr("{game} with {name}", game=rules_title(stop.rules), name=stop.host)
        c.text(title, strip.x + 20, strip.cy - 12, STRONG)
        welcome = quoted(tr(stop.welcome))
        c.text(welcome, strip.x + 20, strip.cy + 13, SMALL.sized(15), c.theme.muted, fit=strip.w - 190)
        button(c, "sit-down", Rect(strip.right - 150, strip.cy - 22, 138, 44), tr("Sit down"), self._sit_down)

    def _sit_down(self) -> None:
        self.shell.push(StopDialog(self.shell, STOPS[self._chosen]))

    def _step(self, key: str) -> bool:
        """Past either end, an arrow leaves the tour."""
        before, by = self._chosen, {"left": -1, "right": 1}.get(key, 0)
        self._chosen = max(0, min(self._reached, before + by))
        return self._chosen != before

    def _draw_stop(self, c: CardCanvas, place: Rect, index: int) -> None:
        stop, chosen, reached = STOPS[index], index == self._chosen, index <= self._reached
        face = Rect.around(place.cx, place.cy - 26, _FACE, _FACE)
        if index:
            road = Rect(face.x - (place.w - _FACE) + 4, face.cy - 2, place.w - _FACE - 8, 4)
            c.box(road, c.theme.made if reached else c.theme.chip, 2)
        c.portrait(stop.host, face.cx, face.cy, _FACE)
        if reached:
            choose = partial(setattr, self, "_chosen", index)
            c.add(Control(f"tour:{stop.key}", place, choose, focusable=False, owner="tour"))
        else:
            c.dot(face.cx, face.cy, _FACE + 1, faded(c.theme.panel, 0.62))
        if chosen:
            c.dot(face.cx, face.cy, _FACE + 4, c.theme.text, stroke=2)
            focus_ring(c, "tour", face.inset(-2), _FACE / 2 + 2)
        style, ink = (STRONG.sized(14), c.theme.text) if chosen else (SMALL, c.theme.muted)
        c.text(tr(stop.place), place.cx, face.bottom + 20, style, ink, align="center", fit=place.w)
        for star in range(MOST_STARS):
            color = c.theme.accent if star < self._stars[index] else c.theme.chip
            c.icon("award", place.cx + (star - (MOST_STARS - 1) / 2) * 16.5, face.bottom + 42, 15, color)


class StopDialog(GameScreen):
    """What is different about this game, before the first deal."""

    overlay = True

    def __init__(self, shell: GameShell, stop: Stop) -> None:
        super().__init__(shell)
        self._stop, self._stars = stop, Results().stars(stop)
        self.focus = "deal"

    def draw(self, c: CardCanvas) -> None:
        stop, players = self._stop, len(self._stop.bots) + 1
        news = " ".join(differences_from_classic(stop.rules, players))
        height = len(wrapped(news, BODY, 704)) * BODY.size * LINE_HEIGHT
        title = f"{tr(stop.place)}: {rules_title(stop.rules)}"
        area = dialog(c, title, 760, 440 + height, length_in_words(stop.rules, players))
        c.icon(stop.key, area.right - 32, area.y - 44, 64, c.theme.muted)
        c.portrait(stop.host, area.x + 32, area.y + 34, 64)
        c.text(quoted(tr(stop.welcome)), area.x + 80, area.y + 34, BODY.sized(17), fit=area.w - 80)
        label(c, tr("What is different here"), area.x, area.y + 98)
        c.paragraph(news, Rect(area.x, area.y + 114, area.w, height))
        draw_stars(c, Rect(area.x, area.y + 132 + height, area.w, 108), self._stars)
        deal = Button("deal", tr("button: deal the cards|Deal"), self._deal, "enter", primary=True)
        button_row(c, area, [Button("not-now", tr("Not now"), self.back, "escape"), deal])

    def _deal(self) -> None:
        shell = self.shell
        shell.go_home(shell.routes.play(tour_game(shell.worker, self._stop, shell.settings.name)))
