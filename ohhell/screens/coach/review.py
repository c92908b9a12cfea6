"""The review of a hand or a game: its accuracy, the moments that mattered most, and the scores."""

from collections.abc import Callable
from functools import partial

from ohhell.app.coach.background import review_game
from ohhell.app.coach.review import COSTLIEST, Decision, Verdict
from ohhell.app.play.replay import finished_hands
from ohhell.core.cards import arranged
from ohhell.kit.canvas import Callback, Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, STRONG, TAG, TITLE
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, button, button_row, keycap, keycap_width
from ohhell.kit.widgets.charts import bar
from ohhell.kit.widgets.panels import label, page, tag, tile_button, titled_panel
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.screens.coach.analysis import AnalysisScreen
from ohhell.screens.coach.par import ParDialog
from ohhell.screens.coach.parts import GAP, PADDING, figure, message
from ohhell.screens.shared.canvas import CardCanvas, Spot, card_ring
from ohhell.screens.shared.charts import score_chart
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.moves import trumps_in_words
from ohhell.text.results import own_standing
from ohhell.text.rules import hand_title
from ohhell.words import NOTHING, chance_text, numeral, signed
from ohhell_art.deck import ASPECT

_MOMENTS_SHARE = 0.6
_VERDICT_CARD_HEIGHT = 408
"""The least that it needs."""
_CARD, _RISE = 68, 12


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
        top, moments = area.cut_top(area.h - max(_VERDICT_CARD_HEIGHT, area.h * _MOMENTS_SHARE) - GAP, GAP)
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
                _draw_verdict_card(c, place, verdict, str(number), analyse, self.open_book)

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


def _draw_verdict_card(
    c: CardCanvas, rect: Rect, verdict: Verdict, key: str, show: Callback, open_page: Callable[[str], object]
) -> None:
    """What was done, what was better, and why. It is a button, with a smaller one for its idea's page."""
    name, seen = f"moment:{key}", verdict.decision.view
    tile_button(c, Control(name, rect, show, (key,)), c.theme.raised, lifted=False)
    area = rect.inset(PADDING, 18)
    words, ink = tr("Well played"), c.theme.made
    if verdict.mistake:
        words, ink = tr("n is such as −1.5|{n} points", n=signed(-verdict.loss, 1)), c.theme.too_many
    used = tag(c, words, area.right, area.y + 12, ink=ink, style=STRONG.sized(15), align="right")
    when = f"{hand_title(seen.hand_number, None)} · {verdict.decision.stage}"
    label(c, when, area.x, area.y + 12, fit=area.w - used - 8)
    c.text(verdict.headline, area.x, area.y + 48, TITLE.sized(22), fit=area.w)
    facts = f"{trumps_in_words(seen.trump)} · {own_standing(seen)}"
    c.text(facts, area.x, area.y + 75, SMALL, c.theme.muted, fit=area.w)
    hand = Rect(area.x, area.y + 96 + _RISE, area.w, _CARD * ASPECT)
    _draw_hand(c, hand, verdict)
    under = Rect(area.x, hand.bottom + 14, area.w, area.bottom - hand.bottom - 38)
    c.paragraph(verdict.why, under, SMALL.sized(15))
    y, right = area.bottom - 6, area.right - keycap_width(key)
    keycap(c, key, right, y)
    c.text(tr("Analyse"), right - 8, y, SMALL, align="right")
    if verdict.idea:
        place = Rect(area.x, y - 15, 150, 30)
        button(c, f"book:{key}", place, tr("In the book"), partial(open_page, verdict.idea), style=TAG)


def _draw_hand(c: CardCanvas, area: Rect, verdict: Verdict) -> None:
    """The card that was played stands out, and so does a better one."""
    seen = verdict.decision.view
    hand = arranged(seen.hand, seen.trump, c.card_order) or (None,)
    rings = {verdict.decision.move: c.theme.too_many, verdict.best: c.theme.made}
    step = min(_CARD + 10, (area.w - _CARD) / max(1, len(hand) - 1))
    for place, card in enumerate(hand):
        spot = Spot(area.x + _CARD / 2 + step * place, area.cy - _RISE * (card in rings), _CARD)
        c.card(card, *spot)
        if card in rings:
            card_ring(c, spot, rings[card])
