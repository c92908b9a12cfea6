"""One decision at a time: every move's chances, what could be inferred, and another try."""

from collections.abc import Callable
from functools import partial

from ohhell.app.coach.background import BackgroundReview
from ohhell.app.coach.review import Attempt, Decision, Verdict
from ohhell.app.coach.study import Study
from ohhell.app.play.session import PERSON
from ohhell.core.cards import Move
from ohhell.core.errors import OhHellError
from ohhell.core.phase import Phase
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import SMALL, STRONG
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, Link, button_row, focus_ring
from ohhell.kit.widgets.fields import arrow_keys
from ohhell.kit.widgets.panels import RADIUS, label, panel
from ohhell.language import Messages, tr
from ohhell.screens.coach import side_panel
from ohhell.screens.coach.move_picker import Mark, MovePicker
from ohhell.screens.coach.study_page import study_page
from ohhell.screens.coach.two_moves import TwoMovesScreen
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.coaching import figure
from ohhell.words import chance_text, signed

_QUESTIONS = Messages(
    {
        Phase.TRUMP: "Which suit is best?",
        Phase.BID: "What is the best bid?",
        Phase.PLAY: "What is the best card?",
    }
)
_CHOSEN = Messages(
    {Phase.TRUMP: "over a move|named", Phase.BID: "over a move|bid", Phase.PLAY: "over a move|played"}
)
_NUMBER_ROOM = 26


class AnalysisScreen(GameScreen):
    """It opens on `first`, or on the decision that is judged first. It closes a review that it `owns`."""

    def __init__(
        self,
        shell: GameShell,
        reviewing: BackgroundReview,
        first: Decision | None = None,
        *,
        owns: bool = True,
    ) -> None:
        super().__init__(shell)
        self._reviewing, self._owns = reviewing, owns
        self._worker = shell.new_worker()
        self._trying = False
        self._selected: Move | None = None
        self._study: Study | None = None
        self._attempt: Attempt | None = None
        self._go(reviewing.decisions.index(first or reviewing.review.decisions[0]))
        self.focus = "decisions"

    @property
    def decision(self) -> Decision:
        return self._reviewing.decisions[self._index]

    @property
    def _verdict(self) -> Verdict | None:
        return self._reviewing.verdict(self.decision)

    def update(self, seconds: float) -> bool:
        news = self._reviewing.advance()
        if self._study is None and (verdict := self._verdict):
            self._study = Study(self._worker, verdict)
        try:
            return bool(self._study and self._study.advance()) or news
        except OhHellError as error:
            self.shell.tell(str(error))
            return True

    def close(self) -> None:
        self._worker.close()
        if self._owns:
            self._reviewing.close()

    def back(self) -> None:
        if self._trying:
            self._stop_trying()
        else:
            super().back()

    def draw(self, c: CardCanvas) -> None:
        decision, verdict, names = self.decision, self._verdict, self._reviewing.names
        view, record = decision.view, self._reviewing.record
        title = tr("Analysis") if record is None else tr("Hand {n}", n=decision.hand + 1)
        if record and view.seat != PERSON:
            title = tr("Hand {n}, as {name}", n=decision.hand + 1, name=names[view.seat][:14])
        places = study_page(c, self, title, view, names, self._links())
        marks = _marks(c, verdict) if verdict and not self._trying else {}
        choose = partial(self._try, verdict) if verdict and self._trying else self._select
        MovePicker(c, view, self._selected, marks).draw(places.hand, places.middle, self._select, choose)
        if len(self._reviewing.decisions) > 1:
            _draw_cost_chart(c, places.foot, self._reviewing, self._index, self._go)
        words, buttons = places.side.cut_top(places.side.h - BUTTON_HEIGHT - 12, 12)
        if verdict is None:
            failure = self._reviewing.failure
            headline = tr("The analysis stopped") if failure else tr("Thinking it over…")
            side_panel.draw_words(c, words, headline, failure or "")
        elif self._trying:
            self._draw_trial(c, words, buttons, verdict)
        else:
            self._draw_verdict(c, words, buttons, verdict)

    def _links(self) -> list[Link]:
        shell, record, decision = self.shell, self._reviewing.record, self.decision
        if record is None:
            return []
        play_on = partial(shell.play_on_from, record, decision.step)
        return [
            Link(tr("Next mistake"), self._next_mistake if self._other_mistakes() else None, "n"),
            Link(tr("All cards"), lambda: shell.push(shell.routes.replay(record, decision.step)), "c"),
            Link(tr("Play on from here"), play_on if decision.view.seat == PERSON else None, "b"),
        ]

    def _draw_verdict(self, c: CardCanvas, area: Rect, buttons: Rect, verdict: Verdict) -> None:
        view, study, best = self.decision.view, self._study, verdict.hint.move
        move = self.decision.move if self._selected is None else self._selected
        runner_up = min((other for other in verdict.values if other != best), key=verdict.cost)
        area, key = area.cut_top(area.h - 22)
        words = (
            tr("Over each move: the chance of making the bid, and its cost in points.")
            if view.rules.has_bids
            else tr("Over each move: your side’s tricks, and its cost in points.")
        )
        c.text(words, key.cx, key.cy + 4, SMALL.sized(13), c.theme.muted, align="center", fit=key.w)
        area = side_panel.draw_judgement(c, area, verdict, move)
        area = side_panel.draw_spreads(c, area, verdict, (best, runner_up if move == best else move))
        if idea := verdict.hint.choice.idea if move == best else verdict.values[move].idea:
            area = side_panel.draw_idea(c, area, idea, partial(self.open_book, idea))
        side_panel.draw_holdings(c, area, view, study.holdings if study else (), self._reviewing.names)
        lines, names = study.lines if study else (), self._reviewing.names
        both = (lambda: self.shell.push(TwoMovesScreen(self.shell, lines, names))) if lines else None
        options = [
            Button("try-again", tr("Try again"), self._start_trying, "t", primary=verdict.mistake),
            Button("watch-both", tr("Watch both"), both, "w"),
        ]
        button_row(c, buttons, options)

    def _draw_trial(self, c: CardCanvas, area: Rect, buttons: Rect, verdict: Verdict) -> None:
        view, attempt = self.decision.view, self._attempt
        if attempt is None:
            words = tr("Click a move, or choose one with the arrow keys and Enter. This changes no game.")
            area = side_panel.draw_words(c, area, _QUESTIONS[view.phase], words)
        else:
            # The reason for a wrong move would name the right one, so it waits until that is found.
            words = attempt.why if attempt.found else tr("Try another move, or ask for the answer.")
            area = side_panel.draw_attempt(c, area, attempt.found, attempt.sentence, words)
        holdings = self._study.holdings if self._study else ()
        side_panel.draw_holdings(c, area.cut_top(8)[1], view, holdings, self._reviewing.names)
        onward = self._next_mistake if self._other_mistakes() else None
        options = [
            Button("show-answer", tr("Show answer"), self._stop_trying, "a"),
            Button("next-mistake", tr("Next mistake"), onward, primary=bool(attempt and attempt.found)),
        ]
        button_row(c, buttons, options)

    def _go(self, index: int) -> None:
        self._index = index
        self._selected = self.decision.view.legal[0] if self._trying else None
        self._study = self._attempt = None
        self._worker.cancel()

    def _other_mistakes(self) -> list[int]:
        """From the next one round to the one before this."""
        wrong = {verdict.decision.step for verdict in self._reviewing.review.mistakes}
        decisions = self._reviewing.decisions
        found = [at for at, each in enumerate(decisions) if each.step in wrong and at != self._index]
        return sorted(found, key=lambda at: at < self._index)

    def _next_mistake(self) -> None:
        self._go(self._other_mistakes()[0])
        self.focus = "moves" if self._trying else self.focus

    def _select(self, move: Move) -> None:
        self._selected = move

    def _start_trying(self) -> None:
        self._trying, self._selected, self._attempt, self.focus = True, self.decision.move, None, "moves"

    def _stop_trying(self) -> None:
        self._trying, self._selected, self.focus = False, None, "decisions"

    def _try(self, verdict: Verdict, move: Move) -> None:
        self._selected, self._attempt = move, verdict.attempt(move)
        self.shell.sound("made" if self._attempt.found else "refuse")
        if self._attempt.found:
            self.focus = "next-mistake" if self._other_mistakes() else "show-answer"


def _marks(c: CardCanvas, verdict: Verdict) -> dict[Move, Mark]:
    decision, marks = verdict.decision, {}
    for move, value in verdict.values.items():
        best, cost = move == verdict.hint.move, verdict.cost(move)
        color = c.theme.highlight if best else c.theme.too_many if verdict.loss_of(move) else c.theme.text
        chosen = _CHOSEN[decision.view.phase] if move == decision.move else ""
        role = tr("over a move|best") if best else chosen
        chance = figure(decision.view, value.made, value.tricks)
        marks[move] = Mark(chance, signed(-cost, 1) if cost >= 0.05 else "0", role, color)
    return marks


def _draw_cost_chart(
    c: CardCanvas, rect: Rect, reviewing: BackgroundReview, now: int, go: Callable[[int], object]
) -> None:
    """A game's decisions in a row, each with a bar for what it cost."""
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
