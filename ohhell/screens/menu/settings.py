"""The settings. Each change takes effect, and is saved, at once."""

import os
from functools import partial

from ohhell.app.settings import SPEED_NAMES, SPEEDS
from ohhell.app.themes import all_palettes
from ohhell.core.cards import CardOrder, arranged, cards
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL
from ohhell.kit.widgets.buttons import Link, key_name
from ohhell.kit.widgets.fields import chooser, labelled, segments, slider, toggle
from ohhell.kit.widgets.panels import page, section
from ohhell.language import AUTO, Messages, languages, tr
from ohhell.records.themes import themes_folder
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.screens.shared.themes import make_theme
from ohhell.words import language_name
from ohhell_art.deck import BACKS

_ROW = 58
_SAMPLE = cards("AS KH 7H QC JD 4D")
_ORDERS: Messages[CardOrder, str] = Messages(
    {
        "trumps-left": "Trumps on the left",
        "trumps-right": "Trumps on the right",
        "fixed": "Always ♠ ♥ ♣ ♦",
    }
)


_BACKS = Messages(
    {"wine": "colour|Wine", "navy": "colour|Navy", "plum": "colour|Plum", "slate": "colour|Slate"}
)


class SettingsScreen(GameScreen):
    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self._read_themes()

    def draw(self, c: CardCanvas) -> None:
        again = Link(tr("Read the themes again"), self._read_themes, "f5", "redo")
        area, shell, settings = page(c, tr("Settings"), self.back, again), self.shell, self.shell.settings
        left, right = Rect.around(area.cx, area.cy, 1120, 672).columns(2, 24)
        play, sound = left.cut_top(436, 24)

        rows = section(c, play, tr("Playing")).rows(5)
        field = labelled(c, rows[0], tr("Speed"), 340)
        segments(c, "speed", field, SPEEDS, shell.speed, partial(self._set, "speed"), SPEED_NAMES.__getitem__)
        note = tr("Cards appear in place instead of flying")
        self._switch(c, rows[1], "reduced_motion", tr("Reduced motion"), note)
        note = tr("When only one card is legal")
        self._switch(c, rows[2], "auto_play", tr("Play forced cards for me"), note)
        note = tr("Each is given once; turn them on to see them again")
        field = labelled(c, rows[3], tr("Tips"), 100, note)
        toggle(c, "tips", field, settings.tips, lambda on: shell.change_settings(tips=on, tips_seen=[]))
        self._switch(c, rows[4], "talk", tr("Table talk"), tr("The other players say something now and then"))

        rows = section(c, sound, tr("setting|Sound")).rows(2)
        field = labelled(c, rows[0], tr("Volume {n}%", n=settings.volume), 300)
        slider(c, "volume", field, settings.volume, 100, self._set_volume, 10)
        self._switch(c, rows[1], "muted", tr("sound|Mute"), tr("M does this at the table"))

        row, rest = section(c, right, tr("settings heading|Look")).cut_top(_ROW)
        field, change = labelled(c, row, tr("Language"), 220), partial(self._set, "language")
        chooser(c, "language", field, [AUTO, *languages()], settings.language, change, _language_title)
        themes, rest = rest.cut_top(2 * _ROW)
        self._draw_themes(c, *themes.rows(2))
        form, sample = rest.cut_top(4 * _ROW)
        rows = form.rows(4)
        note = tr("{key} does this anywhere", key=key_name("f11"))
        self._switch(c, rows[0], "fullscreen", tr("Full screen"), note)
        self._switch(c, rows[1], "four_colour", tr("Four-colour deck"), tr("Green clubs and blue diamonds"))
        field = labelled(c, rows[2], tr("Order of your cards"), 220, tr("Hearts are trumps below"))
        change = partial(self._set, "card_order")
        chooser(c, "card_order", field, list(_ORDERS), settings.card_order, change, _ORDERS.__getitem__)
        field, change = labelled(c, rows[3], tr("Card back"), 220), partial(self._set, "card_back")
        chooser(c, "card_back", field, list(BACKS), c.back, change, _BACKS.__getitem__)
        shown = (None, *arranged(_SAMPLE, "H", settings.card_order))
        c.fan(shown, sample.cx, sample.cy + 2, 88, 60, 3)

    def _draw_themes(self, c: CardCanvas, row: Rect, under: Rect) -> None:
        field = labelled(c, row, tr("Theme"), 220, tr("Colours the whole program"))
        chooser(c, "theme", field, list(self._themes), self.shell.theme.name, self._use_theme)
        if not self._problems:
            words = tr("For your own, put a .ohsctheme file in {folder}", folder=themes_folder())
            c.paragraph(words, under, SMALL, c.theme.muted)
            return
        first, *more = (problem.replace(f"{themes_folder()}{os.sep}", "") for problem in self._problems)
        c.paragraph(first, under._replace(h=40), SMALL, c.theme.error)
        words = tr("`ohhell themes` lists {n} more.", n=len(more)) if more else ""
        c.text(words, under.x, under.bottom - 10, SMALL, c.theme.error)

    def _read_themes(self) -> None:
        palettes, self._problems = all_palettes()
        self._themes = {palette.name: make_theme(palette) for palette in palettes}
        self.shell.theme = self._themes.get(self.shell.theme.name, self.shell.theme)

    def _use_theme(self, name: str) -> None:
        self.shell.theme = self._themes[name]
        self._set("theme", name)

    def _switch(self, c: CardCanvas, row: Rect, key: str, text: str, note: str) -> None:
        field = labelled(c, row, text, 100, note)
        toggle(c, key, field, getattr(self.shell.settings, key), partial(self._set, key))

    def _set(self, key: str, value: object) -> None:
        self.shell.change_settings(**{key: value})

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self.shell.sound("made")


def _language_title(code: str) -> str:
    return tr("As the system") if code == AUTO else language_name(code)
