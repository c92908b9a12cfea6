"""After each hand: every card, the turning point, and what everyone scored. A dull hand is told briefly."""

from collections.abc import Sequence
from functools import cached_property, partial

from ohhell.app.coach.story import Story
from ohhell.app.coach.storyteller import Storyteller
from ohhell.app.play.replay import step_of
from ohhell.app.play.session import PERSON, Session
from ohhell.core.cards import NO_TRUMP
from ohhell.core.phase import is_bid
from ohhell.core.swings import Swing
from ohhell.core.tricks import Play
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, SMALL, TITLE
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT, Button, Link, button, button_row, links
from ohhell.kit.widgets.charts import bar
from ohhell.kit.widgets.panels import panel, tag
from ohhell.language import tr
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.seats import seat_portrait
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.screens.table.dialogs.story_grid import StoryGrid
from ohhell.text.ideas import IDEA_WORDS
from ohhell.text.moves import suit_word
from ohhell.text.results import hand_headline

_WIDEST, _BRIEF_WIDTH, _TALLEST = 1232, 1000, 900
_HEAD, _FOOT = 142, BUTTON_HEIGHT + 18
_ROW, _BRIEF_ROW, _ONE_CARD_ROW = 112, 46, 62
_ONE_CARD_SECONDS = 3.5
"""At normal speed, a one-card hand's story goes on by itself after this long."""


class BetweenHands(GameScreen):
    """A dialog between hands. The last option goes on."""

    overlay = True

    def __init__(
        self,
        shell: GameShell,
        session: Session,
        options: Sequence[Button],
        more: Sequence[Link],
        teller: Storyteller,
    ) -> None:
        super().__init__(shell)
        self.session, self.options, self.more, self._teller = session, options, more, teller
        self.sheet = session.record.sheet
        self.focus = options[-1].name
        self._set_up()

    def _set_up(self) -> None:
        """For what one kind of dialog keeps besides."""

    def key(self, key: str) -> bool:
        """A Space that was meant to skip an animation must not skip this too."""
        return key == "space"

    def back(self) -> None:
        """Esc means what it means at the table below, or goes back to the ending."""
        below = self.shell.screens[-2]
        (self.shell.pop if isinstance(below, BetweenHands) else below.back)()


class StoryDialog(BetweenHands):
    """It opens at once, and its words come when the storyteller has them."""

    def _set_up(self) -> None:
        shell, session, self._record = self.shell, self.session, self.session.record
        self._hand = session.table().view
        story, one_card = self._teller.story, self._hand.cards == 1
        dull = story and story.hand.rules.has_bids and story.made and not (story.turn or story.lesson)
        self._brief = one_card or bool(dull)
        self._showing_reasons = False
        goes_on = one_card and shell.pace > 0 and session.file and not self._record.finished
        self._waited: float | None = 0.0 if goes_on else None
        """None unless it is to go on by itself."""

    @cached_property
    def _reasons(self) -> dict[int, str]:
        return {why.view.seat: why.words().line for why in self.session.reasons() if is_bid(why.move)}

    def update(self, seconds: float) -> bool:
        news, story = self._teller.follow(self._record), self._teller.story
        if self._waited is None:
            return news
        self._waited = None if story and story.lesson else self._waited + seconds / _ONE_CARD_SECONDS
        if self._waited and self._waited >= max(1, self.shell.pace) and (go_on := self.options[-1].action):
            go_on()
        return True

    def key(self, key: str) -> bool:
        self._waited = None
        return super().key(key)

    def press(self, x: float, y: float) -> None:
        self._waited = None

    def cover(self) -> None:
        self._waited = None

    def resume(self) -> None:
        self._teller.follow(self._record)  # It may have been following a practice hand.

    def draw(self, c: CardCanvas) -> None:
        story, brief, cards = self._teller.story, self._brief, self._hand.cards
        row = _ROW if not brief else _ONE_CARD_ROW if cards == 1 else _BRIEF_ROW
        height = _HEAD + _FOOT + 76 + 80 * (not brief) + row * len(self.sheet.names)
        width = _BRIEF_WIDTH if brief else min(_WIDEST, 1000 + 30 * cards)
        rect = Rect.around(c.width / 2, c.height / 2, width, min(height, c.height - 32, _TALLEST))
        panel(c, rect, c.theme.popup, 20, lifted=True)
        head, body = rect.inset(32, 22).cut_top(_HEAD - 12, 12)
        body, foot = body.cut_top(body.h - _FOOT, _FOOT - BUTTON_HEIGHT)
        self._draw_head(c, head, story)
        grid = StoryGrid(c, body, self._record, self._hand, chart=not brief)
        reasons = self._showing_reasons or (brief and cards > 1)
        if story and story.turn and not (brief or reasons):
            grid.draw_turning_point(story.turn.trick)
        grid.draw_seats()
        if reasons:
            grid.draw_reasons(self._reasons)
        else:
            grid.draw_cards(story, self._analyse)
        if story and not brief:
            grid.draw_chances(story)
        words, choices = foot.cut_left(foot.w - 440, 20)
        self._draw_footnote(c, words, story)
        button_row(c, choices, self.options)
        if self._waited is not None:
            share = min(1, self._waited / max(1, self.shell.pace))
            bar(c, Rect(foot.right - 180, foot.bottom + 10, 160, 4), share, c.theme.accent)

    def _draw_head(self, c: CardCanvas, area: Rect, story: Story | None) -> None:
        hand, number = self._hand, self._record.hands_dealt
        if self._brief and hand.cards > 1:
            toggle = Link(tr("Every card"), partial(setattr, self, "_brief", False), "c")
        else:
            flip = partial(setattr, self, "_showing_reasons", not self._showing_reasons)
            toggle = Link(tr("Why they bid"), flip if self._reasons else None, "w", lit=self._showing_reasons)
        used = links(c, [toggle, *self.more], area.right, area.y + 10, align="right")
        facts = tr("Hand {n} had no trumps", n=number)
        if hand.trump not in (None, NO_TRUMP):
            facts = tr("Hand {number}, with {suit} as trumps", number=number, suit=suit_word(str(hand.trump)))
        c.suit_badge(hand.trump or NO_TRUMP, area.x + 11, area.y + 10, 22)
        c.text(facts, area.x + 30, area.y + 10, SMALL.sized(15), c.theme.muted, fit=area.w - used - 50)
        used = c.text(hand_headline(self.sheet, PERSON), area.x, area.y + 52, TITLE.sized(30))
        if story is None:
            words = self._teller.failure or tr("The coach is thinking it over…")
            c.text(words, area.x, area.y + 90, BODY.sized(17), c.theme.muted, fit=area.w)
            return
        if story.turn:
            fill = {"mistake": c.theme.too_many, "spoiled": c.theme.too_few, "luck": c.theme.made}
            tag(c, story.cause_name, area.x + used + 22, area.y + 53, fill[story.turn.cause])
        x, size = area.x, min(18, int(0.95 * area.w / BODY.sized(1).width("".join(story.line))))
        for index, piece in enumerate(story.line):
            style = BODY._replace(size=size, face="bold" if index % 2 else "sans")
            x += c.text(piece, x, area.y + 90, style, c.theme.highlight if index % 2 else None)
        c.text(story.aside, area.x, area.y + 117, BODY, c.theme.muted, fit=area.w)

    def _draw_footnote(self, c: CardCanvas, area: Rect, story: Story | None) -> None:
        """The way to a mistake's page or, failing that, what the one who turned the hand had in mind."""
        what = story and story.turn and story.turn.what
        if story and story.lesson and (idea := story.lesson.idea):
            words = tr("In the book: {idea}", idea=IDEA_WORDS[idea].name)
            place = area._replace(w=min(area.w, 420))
            button(c, "book", place, words, partial(self.open_book, idea), key="i")
        elif isinstance(what, Swing) and what.seat in self._reasons:
            seat_portrait(c, self._record.players[what.seat], what.seat, area.x + 24, area.cy, 36)
            bid = self._hand.bids[what.seat]
            words = tr("Bidding {bid}: “{reason}”", bid=bid, reason=self._reasons[what.seat])
            c.text(words, area.x + 58, area.cy, SMALL.sized(15), c.theme.muted, fit=area.w - 58)

    def _analyse(self, play: Play) -> None:
        self.shell.push(self.shell.routes.analysis(self._record, step_of(self._record, play)))
