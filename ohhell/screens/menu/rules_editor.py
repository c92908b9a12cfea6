"""House rules: every key in its group, with the hand sizes and a scored example previewed as they change."""

from collections.abc import Callable
from functools import partial

from ohhell.core.rules import Rules
from ohhell.core.schedule import nearest_table, schedule
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING, SMALL, STRONG
from ohhell.kit.widgets.buttons import Link, button
from ohhell.kit.widgets.panels import label, page, panel, section
from ohhell.kit.widgets.scroller import Scroller
from ohhell.language import tr
from ohhell.records.rulebook import save_rules, saved_as
from ohhell.records.rules import rules_to_line
from ohhell.screens.menu.rules_fields import GROUPS, Fields
from ohhell.screens.menu.rules_form import RulesForm
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import schedule_bars
from ohhell.screens.shared.seats import name_field
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.rules import rules_summary
from ohhell.text.scoring import scoring_examples
from ohhell.words import signed


class RulesEditor(GameScreen):
    def __init__(
        self,
        shell: GameShell,
        rules: Rules,
        players: int,
        done: Callable[[Rules], object],
        *,
        scoreboard: bool = False,
    ) -> None:
        super().__init__(shell)
        self._form = RulesForm(rules)
        self._players, self._done, self._scoreboard = players, done, scoreboard
        self._name = name_field("", tr("A name, to save them"), changed=self._rename)
        self._replaces = False
        self._groups, self._group = Scroller(), next(iter(GROUPS))

    def draw(self, c: CardCanvas) -> None:
        rules = self._form.outcome(self._players, scoreboard=self._scoreboard)
        copy = None if isinstance(rules, str) else partial(self._copy, rules)
        area = page(c, tr("House rules"), self.back, Link(tr("Copy to share"), copy, "f2", "export"))
        groups, rest = Rect.around(area.cx, area.cy, 1216, 688).cut_left(180, 16)
        fields, preview = rest.cut_left(652, 16)
        self._draw_groups(c, groups)
        area = section(c, fields, tr(self._group))
        GROUPS[self._group](Fields(c, area, self._form, scoreboard=self._scoreboard))
        players = self._players if isinstance(rules, str) else nearest_table(rules, self._players)
        self._draw_preview(c, section(c, preview, tr("With {n} players", n=players)), rules, players)

    def _draw_groups(self, c: CardCanvas, rect: Rect) -> None:
        def show(index: int) -> None:
            self._group = list(GROUPS)[index]

        panel(c, rect, lifted=True)
        for index, row in self._groups.choices(c, "group", rect.inset(12), len(GROUPS), 54, show, show):
            c.text(tr(list(GROUPS)[index]), row.x + 18, row.cy, STRONG)

    def _copy(self, rules: Rules) -> None:
        self.shell.copy(rules_to_line(rules))
        self.shell.tell(tr("Copied. A friend can paste it in Choose a game, or give it to --rules."))

    def _draw_preview(self, c: CardCanvas, area: Rect, rules: Rules | str, players: int) -> None:
        if isinstance(rules, str):
            c.icon("forbidden", area.x + 11, area.y + 27, 22, c.theme.error)
            c.paragraph(rules, Rect(area.x + 32, area.y + 16, area.w - 32, 400), BODY, c.theme.error)
        else:
            schedule_bars(c, Rect(area.x, area.y + 12, area.w, 130), schedule(rules, players))
            summary = f"{rules_summary(rules, players)}."
            c.paragraph(summary, Rect(area.x, area.y + 158, area.w, 100), SMALL, c.theme.muted)
            label(c, tr("For example"), area.x, area.y + 274)
            examples, table = scoring_examples(rules), Rect(area.x, area.y + 292, area.w, 152)
            for (words, points), row in zip(examples, table.rows(len(examples)), strict=True):
                c.box(row._replace(h=1), c.theme.line)
                c.text(words, row.x, row.cy)
                c.text(signed(points), row.right, row.cy, HEADING, align="right")
        name, save = Rect(area.x, area.bottom - 112, area.w, 40).cut_left(area.w - 112, 10)
        self._name.draw(c, "name", name)
        use = None if isinstance(rules, str) else partial(self._use, rules)
        keep = partial(use, overwrite=self._replaces) if use and self._name.text.strip() else None
        button(c, "save", save, tr("Replace") if self._replaces else tr("Save"), keep)
        place = Rect(area.x, area.bottom - 56, area.w, 48)
        button(c, "use", place, tr("Use these rules"), use, key="enter", primary=True)

    def _rename(self, name: str) -> None:
        self._replaces = bool(saved_as(name))

    def _use(self, rules: Rules, *, overwrite: bool = False) -> None:
        """Rules that were given a name are saved under it, but only Replace overwrites."""
        if self._name.text.strip():
            name = save_rules(self._name.text, rules, overwrite=overwrite)
            self.shell.tell(tr("Saved as “{name}”.", name=name))
        self.shell.pop()
        self._done(rules)
