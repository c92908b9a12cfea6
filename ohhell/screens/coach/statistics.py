"""The player's figures as charts, for any rules and any level of opponents."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ohhell.app.history.statistics import TREND_GAMES, Bids, Figures, Statistics, statistics
from ohhell.app.play.session import PERSON
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import BODY, DISPLAY, SMALL, STRONG
from ohhell.kit.widgets.bars import bar, column_chart
from ohhell.kit.widgets.buttons import button
from ohhell.kit.widgets.charts import Series, line_chart
from ohhell.kit.widgets.fields import FIELD_HEIGHT, chooser, segments
from ohhell.kit.widgets.panels import label, panel
from ohhell.kit.widgets.scroller import Scroller
from ohhell.screens.coach.habits import HabitsScreen
from ohhell.screens.coach.parts import GAP, PADDING, message, titled_panel
from ohhell.screens.coach.stored_games import StoredGamesScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.words import chance_text, count, numeral

_TREND_SHOWN = 50
_TILE_HEIGHT = 100
_GROUP_HEIGHTS = (26, 38)
_HOW_TO_COUNT = "A game counts once it is played to the end."
_WHAT_IS_APART = (
    "Games with help, with deals that you had seen, or whose opponents changed are counted apart."
)


class _Filter(NamedTuple):
    """Which games are counted. None is all of them."""

    rules: str | None
    level: str | None
    apart: bool


class StatisticsScreen(StoredGamesScreen):
    title = "Statistics"

    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self._scrollers = {"levels": Scroller(), "rule-sets": Scroller()}

    @cached_property
    def _all(self) -> Statistics:
        return statistics(self.history.games)

    @cached_property
    def _chosen(self) -> _Filter:
        """Scores under different rules do not compare, so it opens on the rules last played."""
        unaided, apart = self._all.unaided.games, self._all.apart.games
        return _Filter((unaided or apart)[-1].rules, None, apart=not unaided)

    def draw_games(self, c: CardCanvas, area: Rect) -> None:
        if not (self._all.unaided.games or self._all.apart.games):
            words = f"{_HOW_TO_COUNT} Finish one, and your wins, bids and trend appear here."
            self.draw_nothing(c, area, "chart", "No finished games yet", words)
            return
        filters, area = area.cut_top(FIELD_HEIGHT, GAP)
        filters, more = filters.cut_left(filters.w - 260, GAP)
        self._draw_filters(c, filters)
        button(
            c,
            "progress",
            more,
            "Accuracy and habits",
            lambda: self.shell.push(HabitsScreen(self.shell)),
            key="p",
        )
        pool = self._all.apart if self._chosen.apart else self._all.unaided
        figures = pool.only(rules=self._chosen.rules, level=self._chosen.level)
        if not figures.games:
            message(c, area, "chart", "No such games yet", f"Choose others above. {_WHAT_IS_APART}")
            return
        tiles, area = area.cut_top(_TILE_HEIGHT, GAP)
        charts, groups = area.rows(2, GAP)
        _draw_tiles(c, tiles, figures)
        _draw_charts(c, charts, figures)
        levels, rules = groups.columns(2, GAP)
        self._draw_groups(c, levels, "levels", "By opponents", pool.only(rules=self._chosen.rules).by_level)
        by_rules = pool.only(level=self._chosen.level).by_rules
        self._draw_groups(
            c, rules, "rule-sets", "By rules", {self.history.titles[key]: by_rules[key] for key in by_rules}
        )

    def _draw_filters(self, c: CardCanvas, row: Rect) -> None:
        unaided, apart, chosen = self._all.unaided, self._all.apart, self._chosen
        titles = {None: "All rules"} | {
            key: self.history.titles[key] for key in unaided.by_rules | apart.by_rules
        }
        levels = {None: "All opponents"} | {
            name: f"{name} opponents" for name in unaided.by_level | apart.by_level
        }
        kinds = {False: "Unaided", True: "With help or repeats"}
        left, right = row.columns(2, GAP)
        rules, level = left.columns(2, GAP)

        def choose(**change: Any) -> None:
            self._chosen = chosen._replace(**change)

        chooser(
            c, "rules", rules, list(titles), chosen.rules, lambda key: choose(rules=key), titles.__getitem__
        )
        chooser(
            c, "level", level, list(levels), chosen.level, lambda key: choose(level=key), levels.__getitem__
        )
        segments(
            c, "kind", right, list(kinds), chosen.apart, lambda key: choose(apart=key), kinds.__getitem__
        )

    def _draw_groups(
        self, c: CardCanvas, rect: Rect, name: str, title: str, groups: Mapping[str, Figures]
    ) -> None:
        area = titled_panel(c, rect, title)
        games, wins, score = area.x + area.w * 0.38, area.x + area.w * 0.44, area.right
        label(c, "Games", games, area.y - 18, align="right")
        label(c, "Wins", wins, area.y - 18)
        label(c, "Mean score", score, area.y - 18, align="right")
        names, height = list(groups), clamp(area.h / len(groups), *_GROUP_HEIGHTS)
        for index, row in self._scrollers[name].rows(c, name, area, len(names), height):
            figures = groups[names[index]]
            share = figures.wins / len(figures.games)
            c.text(names[index], row.x, row.cy, STRONG, fit=area.w * 0.28)
            c.text(f"{len(figures.games):,}", games, row.cy, BODY, align="right")
            track = Rect(wins, row.cy - 5, area.w * 0.3, 10)
            bar(c, track, share, c.theme.made)
            c.text(chance_text(share), track.right + 10, row.cy, BODY)
            c.text(_mean(figures), score, row.cy, BODY, align="right")


def _mean(figures: Figures) -> str:
    return numeral(figures.mean_score or 0, ".1f")


def _draw_tiles(c: CardCanvas, row: Rect, figures: Figures) -> None:
    games, bids = len(figures.games), figures.bids
    best = max(game.score for game in figures.games)
    tiles = [
        ("Games", f"{games:,}", count(sum(game.hands for game in figures.games), "hand")),
        ("Wins", f"{figures.wins:,}", f"{chance_text(figures.wins / games)} of games"),
        ("Mean score", _mean(figures), f"best {numeral(best)}"),
    ]
    if bids.hands:
        tiles.append(("Bids made", chance_text(bids.made / bids.hands), f"{bids.made:,} of {bids.hands:,}"))
    for rect, (title, value, note) in zip(row.columns(len(tiles), GAP), tiles, strict=True):
        panel(c, rect)
        x = rect.x + PADDING
        label(c, title, x, rect.y + 26)
        used = c.text(value, x, rect.y + 64, DISPLAY, fit=rect.w / 2) + 12
        c.text(note, x + used, rect.y + 74, SMALL, c.theme.muted, fit=rect.w - used - PADDING - 8)


def _draw_charts(c: CardCanvas, area: Rect, figures: Figures) -> None:
    if figures.bids.hands:
        sizes, area = area.cut_left(area.w * 0.41, GAP)
        misses, area = area.cut_left(236, GAP)
        shares = {str(size): bids.made / bids.hands for size, bids in figures.bids_by_size.items()}
        column_chart(c, titled_panel(c, sizes, "Bids made, by hand size"), shares, c.theme.made)
        _draw_misses(c, titled_panel(c, misses, "When you miss"), figures.bids)
    _draw_trend(c, area, figures)


def _draw_trend(c: CardCanvas, rect: Rect, figures: Figures) -> None:
    shown = figures.games[-_TREND_SHOWN:]
    if len(shown) == 1:
        plot = titled_panel(c, rect, "Trend")
        c.text("It appears with your second game.", plot.cx, rect.cy, BODY, c.theme.muted, align="center")
        return
    plot = titled_panel(c, rect, "Trend", f"Score by game, and the mean of the last {TREND_GAMES}")
    lines = [
        Series("Score", [game.score for game in shown], c.theme.players[PERSON]),
        Series("Mean", figures.trend(_TREND_SHOWN), c.theme.text),
    ]
    line_chart(c, plot, lines, first=len(figures.games) - len(shown) + 1)


def _draw_misses(c: CardCanvas, area: Rect, bids: Bids) -> None:
    kinds = (
        ("over", "Took too many", bids.too_many, c.theme.too_many),
        ("under", "Took too few", bids.too_few, c.theme.too_few),
    )
    for row, (icon, words, hands, color) in zip(area.rows(2), kinds, strict=True):
        share = hands / max(1, bids.too_many + bids.too_few)
        c.icon(icon, row.x + 8, row.cy - 24, 16, color)
        c.text(words, row.x + 24, row.cy - 24, STRONG)
        bar(c, Rect(row.x, row.cy - 4, row.w, 12), share, color)
        c.text(count(hands, "hand"), row.x, row.cy + 24, SMALL, c.theme.muted)
        c.text(chance_text(share), row.right, row.cy + 24, STRONG, align="right")
