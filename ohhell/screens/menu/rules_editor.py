"""House rules: every key, with the hand sizes and a scored example previewed as they change."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from ohhell.core.rules import MAX_RANKS, MAX_SUITS, SEQUENCES, Rules
from ohhell.core.schedule import schedule
from ohhell.core.scoring import SCORE_TABLES
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING, SMALL
from ohhell.kit.widgets.buttons import button
from ohhell.kit.widgets.fields import chooser, labelled, segments, toggle
from ohhell.kit.widgets.panels import label, page, section
from ohhell.records.rulebook import save_rules, saved_rules
from ohhell.screens.menu.rules_form import OUTCOMES, TERMS, TRUMPS, RulesForm
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import schedule_bars
from ohhell.screens.shared.screen import GameScreen
from ohhell.screens.shared.seats import name_field
from ohhell.screens.shared.shell import GameShell
from ohhell.text.options import CUSTOM, spell
from ohhell.text.rules import rules_summary, scoring_examples
from ohhell.words import signed, usual_spelling

_ROW, _FIELD = 58, 210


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
        self._name = name_field("", "A name, to save them", changed=self._rename)
        self._replaces = False

    def draw(self, c: CardCanvas) -> None:
        area = page(c, "House rules", self.back)
        hands, rest = Rect.around(area.cx, area.cy, 1216, 688).cut_left(400, 16)
        scoring, preview = rest.cut_left(424, 16)
        self._draw_hands(c, section(c, hands, "The hands"))
        self._draw_scoring(c, section(c, scoring, "Bids and points"))
        players = 4 if self._form.values["partners"] else self._players
        self._draw_preview(c, section(c, preview, f"With {players} players"), players)

    def _draw_hands(self, c: CardCanvas, area: Rect) -> None:
        form, rows = self._form, _rows(area)
        field = labelled(c, next(rows), "Game", _FIELD)
        segments(
            c,
            "partners",
            field,
            (False, True),
            form.values["partners"],
            partial(form.set, "partners"),
            lambda whist: "Whist" if whist else "Oh Hell",
        )
        sequences = [name for name in SEQUENCES if self._scoreboard or name != "free"]
        self._choose(c, next(rows), "sequence", "Hand sizes", [*sequences, CUSTOM])
        if form.values["sequence"] == CUSTOM:
            form.sizes.draw(c, "sizes", labelled(c, next(rows), "Cards each", _FIELD))
        else:
            most = min(60, form.values["suits"] * form.values["ranks"] // self._players)
            self._choose(c, next(rows), "max_cards", "Biggest hand", [*range(1, most + 1), "deck"])
        self._choose(c, next(rows), "trump", "Trumps", [*TRUMPS, CUSTOM])
        if form.values["trump"] == CUSTOM:
            form.trumps.draw(c, "trumps", labelled(c, next(rows), "In this order", _FIELD, "C, D, H, S or N"))
        self._switch(
            c, next(rows), "break_trumps", "Trumps must be broken", "None is led until one has been played"
        )
        form.target.draw(
            c, "target", labelled(c, next(rows), "Play to a score", 110, "The hands repeat until it is met")
        )
        if self._scoreboard:
            self._choose(c, next(rows), "suits", "Suits", range(1, MAX_SUITS + 1))
            self._choose(c, next(rows), "ranks", "Cards in a suit", range(1, MAX_RANKS + 1))

    def _draw_scoring(self, c: CardCanvas, area: Rect) -> None:
        form, rows = self._form, _rows(area)
        if form.values["partners"]:
            words = "Whist has no bids. A side scores a point for each trick that it takes past six."
            c.paragraph(words, area.inset(0, 16), BODY, c.theme.muted)
            return
        field = labelled(c, next(rows), "Bidding", _FIELD)
        segments(
            c,
            "bidding",
            field,
            ("in-turn", "at-once"),
            form.values["bidding"],
            partial(form.set, "bidding"),
            spell,
        )
        field = labelled(c, next(rows), "The hook", 90, "The dealer can’t make the bids add up")
        in_turn = form.values["bidding"] == "in-turn"
        toggle(
            c, "hook", field, form.values["hook"] and in_turn, partial(form.set, "hook") if in_turn else None
        )
        self._switch(c, next(rows), "negative_totals", "Totals below zero", "Off stops a total at 0")
        self._choose(c, next(rows), "scoring", "Scoring", [*SCORE_TABLES, CUSTOM])
        heading, *table = Rect(area.x, next(rows).y, area.w, 240).rows(len(OUTCOMES) + 1)
        for term, cell in zip(TERMS, heading.cut_left(92)[1].columns(len(TERMS), 8), strict=True):
            label(c, spell(term), cell.cx, cell.cy + 8, align="center")
        for outcome, row in zip(OUTCOMES, table, strict=True):
            c.text(spell(outcome), row.x, row.cy)
            for term, cell in zip(TERMS, row.cut_left(92)[1].columns(len(TERMS), 8), strict=True):
                form.cells[outcome, term].draw(c, f"{outcome}:{term}", cell.inset(0, 5))
        words = (
            "A row’s points are its base, plus so many for each trick, for the tricks squared, and for each "
            "trick off the bid. Leave the last row empty to score a zero like any other bid."
        )
        c.paragraph(words, Rect(area.x, table[-1].bottom + 14, area.w, 100), SMALL, c.theme.muted)

    def _draw_preview(self, c: CardCanvas, area: Rect, players: int) -> None:
        rules = self._form.outcome(players, scoreboard=self._scoreboard)
        if isinstance(rules, str):
            c.icon("forbidden", area.x + 11, area.y + 27, 22, c.theme.error)
            c.paragraph(rules, Rect(area.x + 32, area.y + 16, area.w - 32, 400), BODY, c.theme.error)
        else:
            schedule_bars(c, Rect(area.x, area.y + 12, area.w, 130), schedule(rules, players))
            c.paragraph(
                f"{rules_summary(rules, players)}.",
                Rect(area.x, area.y + 158, area.w, 100),
                SMALL,
                c.theme.muted,
            )
            label(c, "For example", area.x, area.y + 274)
            examples = scoring_examples(rules)
            for (words, points), row in zip(
                examples, Rect(area.x, area.y + 292, area.w, 152).rows(len(examples)), strict=True
            ):
                c.box(row._replace(h=1), c.theme.line)
                c.text(words, row.x, row.cy)
                c.text(signed(points), row.right, row.cy, HEADING, align="right")
        name, save = Rect(area.x, area.bottom - 112, area.w, 40).cut_left(area.w - 112, 10)
        self._name.draw(c, "name", name)
        valid = None if isinstance(rules, str) else rules
        keep = (
            partial(self._use, valid, overwrite=self._replaces) if valid and self._name.text.strip() else None
        )
        button(c, "save", save, "Replace" if self._replaces else "Save", keep)
        use = partial(self._use, valid) if valid else None
        button(
            c,
            "use",
            Rect(area.x, area.bottom - 56, area.w, 48),
            "Use these rules",
            use,
            key="enter",
            primary=True,
        )

    def _choose(self, c: CardCanvas, row: Rect, key: str, text: str, options: Sequence[Any]) -> None:
        chooser(
            c,
            key,
            labelled(c, row, text, _FIELD),
            options,
            self._form.values[key],
            partial(self._form.set, key),
            spell,
        )

    def _switch(self, c: CardCanvas, row: Rect, key: str, text: str, note: str) -> None:
        toggle(c, key, labelled(c, row, text, 90, note), self._form.values[key], partial(self._form.set, key))

    def _rename(self, name: str) -> None:
        self._replaces = usual_spelling(name) in map(usual_spelling, saved_rules())

    def _use(self, rules: Rules, *, overwrite: bool = False) -> None:
        """Rules that were given a name are saved under it, but only Replace overwrites."""
        if self._name.text.strip():
            self.shell.tell(f"Saved as “{save_rules(self._name.text, rules, overwrite=overwrite)}”.")
        self.shell.pop()
        self._done(rules)


def _rows(area: Rect) -> Iterator[Rect]:
    while True:
        row, area = area.cut_top(_ROW)
        yield row
