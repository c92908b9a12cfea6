"""Every verdict of a review, in the order of play."""

from collections.abc import Callable

from ohhell.app.coach.review import Review, Verdict
from ohhell.core.cards import Move, suit
from ohhell.core.phase import is_bid
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, SMALL, STRONG
from ohhell.kit.widgets.buttons import Link
from ohhell.kit.widgets.panels import label, page, panel
from ohhell.kit.widgets.scroller import Scroller
from ohhell.screens.coach.parts import GAP, PADDING
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.screen import GameScreen
from ohhell.screens.shared.shell import GameShell
from ohhell.text.moves import index_of
from ohhell.words import count
from ohhell_art.colors import INK, PAPER, from_hex
from ohhell_art.deck import suit_ink

_ROW_HEIGHT = 48
_CHIP_WIDTH = 52
_COLUMNS = {"Decision": GAP, "Move": 190, "Verdict": 270, "Why": 520}


class VerdictsScreen(GameScreen):
    """`judge` carries the review on while this screen covers it; `show` opens a position."""

    def __init__(
        self,
        shell: GameShell,
        review: Review,
        judge: Callable[[float], bool],
        show: Callable[[Verdict], None],
    ) -> None:
        super().__init__(shell)
        self._review, self._judge, self._show = review, judge, show
        self._mistakes_only = False
        self._list = Scroller()

    def update(self, seconds: float) -> bool:
        return self._judge(seconds)

    def draw(self, c: CardCanvas) -> None:
        review, only = self._review, self._mistakes_only
        switch = Link("Show all" if only else "Mistakes only", self._switch, "m", "eye")
        rect = page(c, "Mistakes" if only else "Every decision", self.back, switch)
        panel(c, rect)
        heading, area = rect.inset(PADDING, 14).cut_top(28, 4)
        for title, x in _COLUMNS.items():
            label(c, title, heading.x + x, heading.cy)
        judged = f"Judged {len(review.verdicts)} of {count(len(review.decisions), 'decision')}"
        note = "Choose one to open its position" if review.done else judged
        c.text(note, heading.right, heading.cy, SMALL, c.theme.muted, align="right")
        verdicts = review.mistakes if only else review.verdicts
        if not verdicts:
            words = "No mistakes" if review.done else "None so far"
            c.text(words, area.cx, area.cy, BODY, c.theme.muted, align="center")
        height = area.h / (area.h // _ROW_HEIGHT)
        rows = self._list.choices(
            c, "verdicts", area, len(verdicts), height, lambda n: self._show(verdicts[n])
        )
        for index, row in rows:
            _draw_row(c, row, verdicts[index])

    def _switch(self) -> None:
        self._mistakes_only = not self._mistakes_only
        self._list = Scroller()


def _draw_row(c: CardCanvas, row: Rect, verdict: Verdict) -> None:
    decision = verdict.decision
    where, move, judgement, why = (row.x + x for x in _COLUMNS.values())
    used = c.text(f"Hand {decision.hand + 1}", where, row.cy, STRONG)
    c.text(decision.stage, where + used + 10, row.cy, BODY, c.theme.muted)
    _draw_chip(c, decision.move, move, row.cy)
    if verdict.mistake:
        c.icon("cross", judgement + 8, row.cy, 16, c.theme.too_many)
        _draw_chip(c, verdict.best, judgement + 26, row.cy)
        words = f"better by {verdict.loss:.1f}"
        c.text(words, judgement + 36 + _CHIP_WIDTH, row.cy, STRONG, c.theme.too_many, fit=150)
    else:
        agreed = verdict.hint.move == decision.move
        c.icon("check", judgement + 8, row.cy, 16, c.theme.made)
        c.text("Expert’s choice" if agreed else "Close enough", judgement + 26, row.cy)
    ink = c.theme.text if verdict.mistake else c.theme.muted
    c.text(verdict.why, why, row.cy, SMALL, ink, fit=row.right - why - GAP)


def _draw_chip(c: CardCanvas, move: Move, x: float, y: float) -> None:
    """A bid, or a card's index, on the cards' own paper."""
    chip = Rect(x, y - 14, _CHIP_WIDTH, 28)
    c.box(chip, PAPER, 6)
    c.box(chip, c.theme.line, 6, stroke=1)
    if is_bid(move):
        c.text(str(move), chip.cx, y, STRONG, INK, align="center")
        return
    index, ink = index_of(move), from_hex(suit_ink(suit(move), c.four_colour))
    used = c.text(index, chip.cx - 9, y, STRONG, ink, align="center")
    c.icon(suit(move), chip.cx + used / 2 + 1, y, 16, ink)
