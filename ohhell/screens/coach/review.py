"""The review of a hand or a game: its accuracy, the moments that mattered most, and the scores."""

from functools import partial

from ohhell.app.coach.background import review_game
from ohhell.app.coach.review import COSTLIEST, Decision
from ohhell.app.play.replay import finished_hands
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, STRONG
from ohhell.kit.widgets.bars import bar
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, button, button_row
from ohhell.kit.widgets.panels import page, titled_panel
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.coach.analysis import AnalysisScreen
from ohhell.screens.coach.par import ParDialog
from ohhell.screens.coach.parts import GAP, figure, message
from ohhell.screens.coach.verdict_card import VERDICT_CARD_HEIGHT, draw_verdict_card
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import score_chart
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.words import NOTHING, chance_text, numeral

_MOMENTS_SHARE = 0.6


class ReviewScreen(GameScreen):
    """Of one `hand`, counted from 0, or of the whole game. A hand still in play is left out."""

    def __init__(self, shell: GameShell, record: GameRecord, hand: int | None = None) -> None:
        super().__init__(shell)
        self._record, self._hand = finished_hands(record), hand
        self._reviewing = review_game(shell.new_worker(), record, hand, shell.searches)
        self.review = self._reviewing.review
        self.focus = "done"

    def update(self, seconds: float) -> bool:
        return self._reviewing.advance()

    def close(self) -> None:
        self._reviewing.close()

    def draw(self, c: CardCanvas) -> None:
        title = tr("Review") if self._hand is None else tr("Review of hand {n}", n=self._hand + 1)
        area = page(c, title, self.back)
        area, buttons = area.cut_top(area.h - BUTTON_HEIGHT - GAP, GAP)
        top, moments = area.cut_top(area.h - max(VERDICT_CARD_HEIGHT, area.h * _MOMENTS_SHARE) - GAP, GAP)
        losses, chart = top.cut_left(top.columns(COSTLIEST, GAP)[0].w, GAP)
        self._draw_accuracy(c, titled_panel(c, losses, tr("Your play")))
        score_chart(c, titled_panel(c, chart, tr("Scores, hand by hand")), self._record.sheet)
        self._draw_moments(c, moments)
        self._draw_buttons(c, buttons)

    def _draw_accuracy(self, c: CardCanvas, area: Rect) -> None:
        review, judged = self.review, len(self.review.verdicts)
        figures = [(chance_text(review.accuracy / 100) if judged else NOTHING, tr("accuracy"))]
        if self._record.rules.has_bids:
            figures.append((numeral(review.lost_in_bidding, ".1f"), tr("lost bidding")))
        figures.append((numeral(review.lost_in_play, ".1f"), tr("lost in play")))
        row = Rect(area.x, area.cy - 72, area.w, 80)
        for place, (value, note) in zip(row.columns(3, 8), figures, strict=False):
            figure(c, place, value, note)
        y = row.bottom + 24
        if review.done:
            c.text(review.tally, area.x, y, STRONG)
            c.text(tr("Judged only on what you could see."), area.x, y + 24, SMALL, c.theme.muted)
        else:
            c.text(tr("Judged {n} of {all}", n=judged, all=len(review.decisions)), area.x, y, STRONG)
            bar(c, Rect(area.x, y + 20, area.w, 8), judged / len(review.decisions), c.theme.accent)

    def _draw_moments(self, c: CardCanvas, area: Rect) -> None:
        """The costliest mistakes and, where there are too few, the right moves that mattered most."""
        review = self.review
        right = sorted((it for it in review.verdicts if not it.mistake), key=lambda it: -it.at_stake)
        shown = [*review.costliest, *(right if review.done else ())][:COSTLIEST]
        if self._reviewing.failure:
            message(c, area, "info", tr("The review stopped"), self._reviewing.failure, c.theme.error)
        elif not review.decisions:
            words = tr("Every move was forced.") if self._record.hands_dealt else tr("Finish a hand first.")
            message(c, area, "info", tr("Nothing to judge"), words)
        elif not shown:
            words = tr(
                "Each decision is judged on what could be seen at the time, so bad luck is never a mistake."
            )
            message(c, area, "clock", tr("Looking for costly moments"), words)
        for number, (place, verdict) in enumerate(zip(area.columns(COSTLIEST, GAP), shown, strict=False), 1):
            if not self._reviewing.failure:
                analyse = partial(self._analyse, verdict.decision)
                draw_verdict_card(c, place, verdict, str(number), analyse, self.open_book)

    def _draw_buttons(self, c: CardCanvas, row: Rect) -> None:
        listing = self._analyse if self.review.decisions else None
        offers = [Button("every-decision", tr("Every decision"), listing, "v")]
        if self._record.finished and self._hand is None and self._record.hands_dealt:
            par = partial(ParDialog, self.shell, self._record)
            again = partial(self.shell.play_on_from, self._record)
            offers += [Button("par", tr("What would expert score?"), lambda: self.shell.push(par()), "e")]
            offers += [Button("play-these-deals-again", tr("Play these deals again"), again, "d")]
        button_row(c, row._replace(w=320 * len(offers)), offers)
        button(c, "done", row.cut_left(row.w - 200)[1], tr("Done"), self.back, primary=True)

    def _analyse(self, decision: Decision | None = None) -> None:
        self.shell.push(AnalysisScreen(self.shell, self._reviewing, decision, owns=False))
