"""The review of a hand or a game: points given away, the costliest moments, and the scores."""

from functools import partial

from ohhell.app.coach.reports import keep_report
from ohhell.app.coach.review import COSTLIEST, Review, Verdict, decisions
from ohhell.app.play.games import branch_game
from ohhell.app.play.replay import finished_hands
from ohhell.app.play.session import PERSON
from ohhell.core.errors import OhHellError
from ohhell.kit.geometry import Rect
from ohhell.kit.theme import faded
from ohhell.kit.typography import BODY, SMALL, STRONG
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, button
from ohhell.kit.widgets.panels import RADIUS, page, progress_bar
from ohhell.records.game import GameRecord
from ohhell.screens.coach.moment import MOMENT_HEIGHT, draw_moment
from ohhell.screens.coach.par import ParDialog
from ohhell.screens.coach.parts import GAP, figure, message, titled_panel
from ohhell.screens.coach.verdicts import VerdictsScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import score_chart
from ohhell.screens.shared.screen import GameScreen
from ohhell.screens.shared.shell import GameShell
from ohhell.words import count

_MOMENTS_SHARE = 0.6
_FAIRNESS = "Each decision is judged on what could be seen at the time, so bad luck is never a mistake."


class ReviewScreen(GameScreen):
    """Of one `hand`, counted from 0, or of the whole game. A hand still in play is left out."""

    def __init__(self, shell: GameShell, record: GameRecord, hand: int | None = None) -> None:
        super().__init__(shell)
        self._record = finished_hands(record)
        self._hand = hand
        self._failure: str | None = None
        self._worker = shell.new_worker()
        chosen = [each for each in decisions(self._record, PERSON) if hand in (None, each.hand)]
        self.review = Review(self._worker, chosen, names=record.names)
        self.focus = "done"

    def update(self, seconds: float) -> bool:
        if self.review.done or self._failure:
            return False
        try:
            judged = self.review.advance()
        except OhHellError as error:
            self._failure, judged = str(error), True
        if self.review.done or self._failure:
            self._worker.close()
        if self.review.done and self._hand is None and self._record.finished:
            keep_report(self._record, self.review)
        return judged

    def close(self) -> None:
        self._worker.close()

    def draw(self, c: CardCanvas) -> None:
        title = "Review" if self._hand is None else f"Review of hand {self._hand + 1}"
        area = page(c, title, self.back)
        area, buttons = area.cut_top(area.h - BUTTON_HEIGHT - GAP, GAP)
        top, moments = area.cut_top(area.h - max(MOMENT_HEIGHT, area.h * _MOMENTS_SHARE) - GAP, GAP)
        losses, chart = top.cut_left(top.columns(COSTLIEST, GAP)[0].w, GAP)
        self._draw_losses(c, titled_panel(c, losses, "Points given away"))
        score_chart(c, titled_panel(c, chart, "Scores, hand by hand"), self._record.sheet)
        self._draw_moments(c, moments)
        self._draw_buttons(c, buttons)

    def _draw_losses(self, c: CardCanvas, area: Rect) -> None:
        review, judged = self.review, len(self.review.verdicts)
        losses = [("in bidding", review.lost_in_bidding)] if self._record.rules.has_bids else []
        losses.append(("in play", review.lost_in_play))
        figures = Rect(area.x, area.cy - 72, area.w, 80)
        for place, (note, loss) in zip(figures.columns(2), losses, strict=False):
            figure(c, place, f"{loss:.1f}", note)
        y = figures.bottom + 24
        if review.done:
            mistakes = count(len(review.mistakes), "mistake") if review.mistakes else "No mistakes"
            c.text(f"{mistakes} in {count(judged, 'decision')}", area.x, y, STRONG)
            c.text("Judged only on what you could see.", area.x, y + 24, SMALL, c.theme.muted)
        else:
            c.text(f"Judged {judged} of {count(len(review.decisions), 'decision')}", area.x, y, STRONG)
            progress_bar(c, Rect(area.x, y + 20, area.w, 8), judged / len(review.decisions))

    def _draw_moments(self, c: CardCanvas, area: Rect) -> None:
        review = self.review
        if self._failure:
            message(c, area, "info", "The review stopped", self._failure, c.theme.error)
        elif not review.decisions:
            words = "Every move was forced." if self._record.hands_dealt else "Finish a hand first."
            message(c, area, "info", "Nothing to judge", words)
        elif not review.mistakes and review.done:
            message(c, area, "check", "No mistakes", _FAIRNESS, c.theme.made)
        elif not review.mistakes:
            message(c, area, "clock", "Looking for costly moments", _FAIRNESS)
        else:
            places, costliest = area.columns(COSTLIEST, GAP), review.costliest
            for number, (place, verdict) in enumerate(zip(places, costliest, strict=False), 1):
                draw_moment(c, place, verdict, self._record.names, str(number), partial(self._open, verdict))
            if spare := places[len(costliest) :]:
                rest = spare[0]._replace(w=area.right - spare[0].x)
                c.box(rest, faded(c.theme.panel, 0.45), RADIUS)
                words = "No other mistakes" if review.done else "Still looking…"
                c.text(words, rest.cx, rest.cy, BODY, c.theme.muted, align="center")

    def _draw_buttons(self, c: CardCanvas, row: Rect) -> None:
        listing = self._list_verdicts if self.review.decisions else None
        offers = [("every-decision", "Every decision", listing, "v", 230)]
        if self._record.finished and self._hand is None and self._record.hands_dealt:
            offers.append(("par", "What would expert score?", self._show_par, "e", 320))
            offers.append(("play-these-deals-again", "Play these deals again", self._play_again, "d", 290))
        for name, text, action, key, width in offers:
            place, row = row.cut_left(width, 12)
            button(c, name, place, text, action, key=key)
        button(c, "done", row.cut_left(row.w - 200)[1], "Done", self.back, primary=True)

    def _open(self, verdict: Verdict) -> None:
        player = self._record.players[PERSON]
        note = verdict.sentence(player.name if player.bot else "You")
        self.shell.push(self.shell.routes.replay(self._record, step=verdict.decision.step, note=note))

    def _list_verdicts(self) -> None:
        self.shell.push(VerdictsScreen(self.shell, self.review, self.update, self._open))

    def _show_par(self) -> None:
        self.shell.push(ParDialog(self.shell, self._record))

    def _play_again(self) -> None:
        self.shell.go_home(then=self.shell.routes.play(branch_game(self.shell.worker, self._record)))
