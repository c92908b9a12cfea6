"""Every game that can be played, side by side."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ohhell.app.play.choices import Offer, offer_of, offers
from ohhell.core.cards import cards
from ohhell.core.presets import preset_name
from ohhell.core.rules import Rules
from ohhell.core.schedule import nearest_table
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, TAG, TITLE
from ohhell.kit.widgets.buttons import Link, icon_button
from ohhell.kit.widgets.panels import page, tile_button
from ohhell.kit.widgets.scroller import Scroller
from ohhell.language import tr
from ohhell.records.notices import within
from ohhell.records.rulebook import rename_rules, saved_rules
from ohhell.records.rules import parse_rules
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.file_actions import FileActions, Stored
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.games import length_in_words
from ohhell.text.rules import rules_summary

_ACROSS, _ROW, _GAP = 4, 172, 14
_EMBLEMS = {
    "classic": "AS KH",
    "quick": "5D 2C",
    "ohsc": "TS AH",
    "whist": "QH KH",
    "nomination": "JC JD",
    "kachuful": "8S 8D",
    "ascenseur": "2H AH",
    "rikiki": "3C 3H",
    "boerenbridge": "QD",
    "plump": "9C AD",
    "romanian": "7S AS",
    "wizard": "F1 W1",
    "traditional-whist": "QC KS",
}


class Gallery(GameScreen):
    def __init__(
        self, shell: GameShell, chosen: Offer, players: int, done: Callable[[Offer], object]
    ) -> None:
        super().__init__(shell)
        self._in_use, self._players, self._done = chosen, players, done
        self._file_actions = FileActions(shell, self._rename, self._look)
        self._look()
        self._rows = Scroller()
        self._rows.first = self._chosen // _ACROSS
        self.focus = f"game:{self._chosen}"

    def _look(self) -> None:
        """The game in use stays on offer, even if its file has been deleted."""
        self._offers, self._files = offers(), saved_rules()
        in_use = self._in_use
        chosen = offer_of(in_use.rules, in_use.name) if isinstance(in_use.rules, Rules) else in_use
        if chosen not in self._offers:
            self._offers.append(chosen)
        self._chosen = self._offers.index(chosen)

    def _stored(self, offer: Offer) -> Stored | None:
        path = self._files.get(offer.about.title) if offer.saved else None
        return Stored(path, offer.about.title, tr("A name")) if path else None

    def _rename(self, path: Path, name: str) -> None:
        last_played = self._files.get(self.shell.settings.rules) == path
        name = rename_rules(path, name)
        if last_played:
            self.shell.change_settings(rules=name)

    def key(self, key: str) -> bool:
        """The rows that are out of sight have no controls for an arrow to reach, so this moves the focus."""
        by = {"up": -_ACROSS, "down": _ACROSS}.get(key)
        if by and self.focus and self.focus.startswith("game:"):
            index = max(0, min(len(self._offers) - 1, int(self.focus.removeprefix("game:")) + by))
            self.focus = f"game:{index}"
            self._rows.reveal(index // _ACROSS)
        return bool(by)

    def draw(self, c: CardCanvas) -> None:
        ringed = (offer for index, offer in enumerate(self._offers) if self.focus == f"game:{index}")
        tidying = self._file_actions.links(next(map(self._stored, ringed), None))
        paste = Link(tr("Paste shared rules"), self._paste, "v", "export")
        area = page(c, tr("Choose a game"), self.back, *tidying, paste)
        for number, row in self._rows.rows(c, "games", area, -(-len(self._offers) // _ACROSS), _ROW):
            places = row.inset(0, _GAP / 2).columns(_ACROSS, _GAP)
            for index, place in zip(range(number * _ACROSS, len(self._offers)), places, strict=False):
                self._draw_tile(c, place, index)

    def _draw_tile(self, c: CardCanvas, rect: Rect, index: int) -> None:
        offer, name = self._offers[index], f"game:{index}"
        tile_button(c, Control(name, rect, partial(self._choose, offer)), c.theme.chip)
        area = rect.inset(18, 14)
        if stored := self._stored(offer):  # A click on the tile chooses it, so the mouse needs these.
            for way, icon, x, act in (
                ("rename", "edit", area.right - 50, self._file_actions.rename),
                ("delete", "cross", area.right - 10, self._file_actions.delete),
            ):
                icon_button(c, f"{way}:{index}", x, area.y + 16, icon, partial(act, stored), focusable=False)
        c.text(offer.about.title, area.x, area.y + 14, TITLE.sized(22), fit=area.w - 72)
        c.text(offer.about.where, area.x, area.y + 39, SMALL, c.theme.muted, fit=area.w - 72)
        if isinstance(offer.rules, str) or (problem := offer.problem(self._players)):
            words = offer.rules if isinstance(offer.rules, str) else str(problem)
            c.paragraph(words, area.cut_top(56)[1], SMALL, c.theme.error)
            return
        players = nearest_table(offer.rules, self._players)
        words = offer.about.difference or f"{rules_summary(offer.rules, players)}."
        c.paragraph(words, Rect(area.x, area.y + 58, area.w, 60), SMALL)
        c.text(length_in_words(offer.rules, players), area.x, area.bottom - 4, TAG, c.theme.muted)
        if index == self._chosen:
            c.icon("check", area.right - 8, area.bottom - 6, 18, c.theme.made)
        emblem = cards(_EMBLEMS.get(preset_name(offer.rules) or "", ""))
        for place, card in enumerate(() if offer.saved else (None, None, *emblem)[-2:]):
            c.card(card, area.right - 42 + 24 * place, area.y + 24 + 2 * place, 38, 14 * place - 7)

    def _choose(self, offer: Offer) -> None:
        if problem := offer.problem(self._players):
            self.shell.tell(problem)
        else:
            self.shell.pop()
            self._done(offer)

    def _paste(self) -> None:
        if not (text := self.shell.clipboard().strip()):
            self.shell.tell(tr("There is nothing to paste. Copy a friend’s line of rules first."))
            return
        with within(tr("What was copied is not a game’s rules")):
            self._choose(offer_of(parse_rules(text)))
