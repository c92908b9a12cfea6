"""Setting up a game to play, or one to watch."""

import json
from functools import cache, partial

from ohhell.app.play.cast import cast
from ohhell.app.play.games import Demo, person_name, start_game
from ohhell.app.settings import Settings
from ohhell.bots.registry import bot_names, describe
from ohhell.bots.roster import COACH, bot_title, default_bots
from ohhell.core.errors import OhHellError
from ohhell.core.rules import CLASSIC, PRESETS, Rules
from ohhell.core.schedule import TABLE_SEATS, check_table
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import HEADING, SMALL, wrapped
from ohhell.kit.widgets.buttons import Button, button, button_row
from ohhell.kit.widgets.fields import chooser, labelled, segments, stepper, toggle
from ohhell.kit.widgets.panels import page, section
from ohhell.kit.widgets.scroller import Scroller
from ohhell.kit.widgets.text_field import TextField
from ohhell.records.rulebook import find_rules, read_saved_rules
from ohhell.records.rules import rules_to_data
from ohhell.screens.menu.how_to_play import HowToPlay
from ohhell.screens.menu.rules_editor import RulesEditor
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.screen import GameScreen
from ohhell.screens.shared.seats import name_field
from ohhell.screens.shared.shell import GameShell
from ohhell.text.rules import PRESET_TITLES, rules_summary

_PARTNERS_SEATS = 4
_DEAL_DIGITS = 18
_describe = cache(describe)


def remembered_rules(settings: Settings) -> tuple[str, Rules, int]:
    """The last game's rules, by name and by value, and its players; classic if they no longer work."""
    players = int(clamp(len(settings.opponents) + 1, TABLE_SEATS[0], TABLE_SEATS[-1]))
    try:
        rules = find_rules(settings.rules)
        check_table(rules, players)
    except OhHellError:
        return "classic", CLASSIC, players
    return settings.rules, rules, players


class NewGame(GameScreen):
    def __init__(self, shell: GameShell, *, watching: bool = False) -> None:
        super().__init__(shell)
        self._watching, self._open_cards = watching, True
        name, rules, self._wanted_players = remembered_rules(shell.settings)
        self._list = Scroller()
        self._list_rules(rules, name)
        known, usual = bot_names(), default_bots(TABLE_SEATS[-1])
        last = shell.settings.opponents + list(usual[len(shell.settings.opponents) :])
        self._bots = [
            COACH,
            *(bot if bot in known else spare for bot, spare in zip(last, usual, strict=False)),
        ]
        self._name = name_field(shell.settings.name, "You")
        self._deal = TextField("", "Any", most=_DEAL_DIGITS, accepts=lambda letter: letter in "0123456789")

    def draw(self, c: CardCanvas) -> None:
        area = page(c, "Watch bots" if self._watching else "New game", self.back)
        rules, table = Rect.around(area.cx, area.cy, min(area.w, 1216), 688).cut_left(560, 24)
        self._draw_rules(c, section(c, rules, "Rules"))
        self._draw_table(c, section(c, table, "Table"))

    @property
    def _rules(self) -> Rules | None:
        """None when the chosen file cannot be read."""
        rules = self._entries[self._list.selected][1]
        return rules if isinstance(rules, Rules) else None

    @property
    def _players(self) -> int:
        return _PARTNERS_SEATS if self._rules and self._rules.partners else self._wanted_players

    def _list_rules(self, chosen: Rules, name: str = "") -> None:
        """Each entry is a name, and its rules or why they cannot be read."""
        self._entries: list[tuple[str, Rules | str]] = list(PRESETS.items())
        for title, rules in read_saved_rules().items():
            self._entries.append(
                (title, rules if isinstance(rules, Rules) else str(rules).partition(": ")[2])
            )
        if chosen not in [rules for _, rules in self._entries]:
            self._entries.append((json.dumps(rules_to_data(chosen)), chosen))
        matches = [at for at, (_, rules) in enumerate(self._entries) if rules == chosen]
        self._list.selected = next((at for at in matches if self._entries[at][0] == name), matches[-1])
        self._list.first = self._list.selected
        self.focus = "start"

    def _verdict(self, rules: Rules | str) -> tuple[bool, str]:
        """Whether these rules can be played at this table, with their summary or the reason why not."""
        if isinstance(rules, str):
            return False, rules
        players = _PARTNERS_SEATS if rules.partners else self._wanted_players
        try:
            check_table(rules, players)
        except OhHellError as error:
            return False, str(error)
        return True, rules_summary(rules, players)

    def _draw_rules(self, c: CardCanvas, area: Rect) -> None:
        listed = area.cut_top(area.h - 72)[0]
        for index, row in self._list.choices(c, "rules", listed, len(self._entries), 90, self._choose_rules):
            name, rules = self._entries[index]
            playable, words = self._verdict(rules)
            c.dot(row.x + 26, row.cy, 20, c.theme.text, stroke=2)
            if index == self._list.selected:
                c.dot(row.x + 26, row.cy, 10, c.theme.text)
            title = "House rules (not saved)" if name.startswith("{") else PRESET_TITLES.get(name, name)
            top = row.cy - 10 * min(2, len(wrapped(words, SMALL, row.w - 68)))
            c.text(title, row.x + 52, top - 1, HEADING.sized(18), fit=row.w - 68)
            c.paragraph(
                words,
                Rect(row.x + 52, top + 13, row.w - 68, 40),
                SMALL,
                c.theme.muted if playable else c.theme.error,
            )
        shell, rules = self.shell, self._rules or CLASSIC
        edit = partial(RulesEditor, shell, rules, self._players, self._list_rules)
        explain = partial(HowToPlay, shell, rules, self._players)
        options = [
            Button("change-the-rules", "Change the rules", lambda: shell.push(edit()), icon="edit"),
            Button(
                "how-to-play",
                "How to play",
                (lambda: shell.push(explain())) if self._playable else None,
                "f1",
            ),
        ]
        button_row(c, area.inset(0, 8), options)

    def _choose_rules(self, index: int) -> None:
        playable, words = self._verdict(self._entries[index][1])
        if playable:
            self.focus = "start"
        else:
            self.shell.tell(words)

    @property
    def _playable(self) -> bool:
        return self._verdict(self._entries[self._list.selected][1])[0]

    def _draw_table(self, c: CardCanvas, area: Rect) -> None:
        row, rest = area.cut_top(52, 4)
        field = labelled(c, row, "Players", 240)
        if self._rules and self._rules.partners:
            stepper(c, "players", field, "4, in pairs", None)
        else:
            segments(
                c, "players", field, TABLE_SEATS, self._players, partial(setattr, self, "_wanted_players")
            )
        seated = self._bots[0 if self._watching else 1 : self._players]
        characters = iter(cast(seated, taken=[] if self._watching else [self._name.text]))
        height = min(66, (rest.h - 124 - 52 * self._watching) / self._players)
        for seat in range(self._players):
            row, rest = rest.cut_top(height)
            c.box(row._replace(h=1), c.theme.line)
            person = seat == 0 and not self._watching
            name = "you" if person else next(characters).name
            c.portrait(name, row.x + 21, row.cy, 42)
            if person:
                self._name.draw(c, "name", labelled(c, row.cut_left(56)[1], "Your name", 240))
                continue
            partner = seat == 2 and not self._watching and self._rules and self._rules.partners
            bot = self._bots[seat]
            field = labelled(
                c, row.cut_left(56)[1], f"{name}, your partner" if partner else name, 150, _describe(bot)
            )
            chooser(
                c, f"seat:{seat}", field, bot_names(), bot, partial(self._bots.__setitem__, seat), bot_title
            )
        if self._watching:
            field = labelled(c, Rect(area.x, area.bottom - 172, area.w, 52), "Show their cards", 100)
            toggle(c, "open", field, self._open_cards, partial(setattr, self, "_open_cards"))
        row = Rect(area.x, area.bottom - 122, area.w, 52)
        self._deal.draw(
            c, "deal", labelled(c, row, "Deal number", 240, "The same number deals the same cards")
        )
        start = Rect(area.x, area.bottom - 56, area.w, 48)
        action = self._start if self._playable else None
        button(c, "start", start, "Watch" if self._watching else "Deal", action, key="enter", primary=True)

    def _start(self) -> None:
        shell, rules = self.shell, self._rules
        assert rules
        seed = int(self._deal.text) if self._deal.text else None
        bots = self._bots[: self._players]
        if self._watching:
            shell.go_home(shell.routes.demo(Demo(rules, tuple(bots), seed), open_cards=self._open_cards))
            return
        name = person_name(self._name.text)
        shell.change_settings(name=name, rules=self._entries[self._list.selected][0], opponents=bots[1:])
        shell.go_home(shell.routes.play(start_game(shell.worker, rules, name, bots[1:], seed)))
