"""A game's decisions in a row, each with a bar for what it cost."""

from collections.abc import Callable
from functools import partial

from ohhell.app.coach.background import BackgroundReview
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import SMALL, STRONG
from ohhell.kit.widgets.buttons import focus_ring
from ohhell.kit.widgets.fields import arrow_keys
from ohhell.kit.widgets.panels import RADIUS, label, panel
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.words import chance_text

_NUMBER_ROOM = 26


def draw_cost_chart(
    c: CardCanvas, rect: Rect, reviewing: BackgroundReview, now: int, go: Callable[[int], object]
) -> None:
    review, decisions = reviewing.review, reviewing.decisions
    panel(c, rect)
    focus_ring(c, "decisions", rect, RADIUS)
    last = len(decisions) - 1
    bars = rect.cut_top(40)[1]  # Without the heading, whose terms would be explained while it has the focus.
    c.add(Control("decisions", bars, on_key=arrow_keys(lambda by: go(int(clamp(now + by, 0, last))))))
    area = rect.inset(20, 12)
    label(c, tr("Every decision, and what it cost"), area.x, area.y + 8)
    words = tr("Judged {n} of {all}", n=len(review.verdicts), all=last + 1)
    if review.done:
        words = tr("Accuracy {chance}", chance=chance_text(review.accuracy / 100))
    c.text(words, area.right, area.y + 8, STRONG.sized(15), align="right")
    losses = {verdict.decision.step: verdict.loss for verdict in review.verdicts}
    tallest, base = max([decisions[0].view.rules.stake / 2, 1, *losses.values()]), area.bottom - 20
    step, numbered = min(72, area.w / len(decisions)), -_NUMBER_ROOM
    for index, decision in enumerate(decisions):
        x, loss = area.x + step * (index + 0.5), losses.get(decision.step)
        column = Rect(x - step / 2, area.y + 20, step, area.h - 20)
        c.add(Control(f"decisions:{index}", column, partial(go, index), focusable=False, owner="decisions"))
        if index == now or c.hover == f"decisions:{index}":
            c.box(Rect.around(x, base - 17, clamp(step, 9, 24), 48), c.theme.chip, 4)
        color = c.theme.too_many if loss else c.theme.line if loss is None else c.theme.muted
        width, height = clamp(step - 2, 1, 6), 4 + (8 + 28 * loss / tallest if loss else 0)
        c.box(Rect(x - width / 2, base - height, width, height), c.theme.accent if index == now else color, 2)
        opens_hand = index == 0 or decisions[index - 1].hand != decision.hand
        if opens_hand and x - area.x - numbered >= _NUMBER_ROOM:
            c.text(str(decision.hand + 1), x, base + 16, SMALL.sized(13), c.theme.muted, align="center")
            numbered = round(x - area.x)
