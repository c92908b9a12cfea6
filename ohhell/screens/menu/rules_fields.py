"""The fields of the rules editor, a group at a time. A field is shown only while it has an effect."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any

from ohhell.core.cards import NO_TRUMP, SUIT_NAMES
from ohhell.core.rules import MAX_RANKS, MAX_REPEATS, MAX_SUITS, SEQUENCES
from ohhell.core.schedule import TABLE_RANKS
from ohhell.core.scoring import LONGEST_STREAK, SCORE_TABLES, Streak
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, SMALL, TAG
from ohhell.kit.widgets.buttons import focus_ring
from ohhell.kit.widgets.fields import chooser, labelled, segments, toggle
from ohhell.language import mark, tr
from ohhell.screens.menu.rules_form import OUTCOMES, TERMS, TRUMPS, RulesForm
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.text.option_names import CUSTOM, spell
from ohhell.text.scoring import table_brief

_ROW, _FIELD = 64, 220
_BIGGEST_HAND, _STREAK_POINTS = 30, (0, 1, 2, 3, 5, 10, 15, 20, 25, 50)


class Fields:
    def __init__(self, c: CardCanvas, area: Rect, form: RulesForm, *, scoreboard: bool) -> None:
        self._c, self._area, self._form, self._values = c, area, form, form.values
        self._scoreboard = scoreboard
        self._rows = (Rect(area.x, y, area.w, _ROW) for y in count(area.y, _ROW))
        self._bids = not form.values["partners"]
        self._trumps = form.values["trump"] != NO_TRUMP

    def draw_hands(self) -> None:
        c, form = self._c, self._form
        games = {False: "Oh Hell", True: tr("Whist")}
        self._pick("partners", tr("Game"), "", list(games), games.__getitem__)
        sequences = [name for name in SEQUENCES if self._scoreboard or name != "free"]
        self._choose("sequence", tr("Hand sizes"), "", [*sequences, CUSTOM])
        if self._values["sequence"] == CUSTOM:
            form.sizes.draw(c, "sizes", self._place(tr("Cards each")))
        else:
            self._choose("max_cards", tr("Biggest hand"), "", [*range(1, _BIGGEST_HAND + 1), "deck"])
        if self._values["sequence"] not in (CUSTOM, "free"):
            times = ["players", *range(1, MAX_REPEATS + 1)]
            self._choose("repeat_smallest", tr("Play the one-card hand"), "", times, _times)
            self._choose("repeat_largest", tr("Play the biggest hand"), "", times, _times)
        field = self._place(tr("Play to a score"), tr("The hands repeat until it is met"), 110)
        form.target.draw(c, "target", field)
        self._choose("tie", tr("A tie for first place"), "", ("shared", "extra-hand"))

    def draw_deck(self) -> None:
        ranks = range(1, MAX_RANKS + 1) if self._scoreboard else TABLE_RANKS
        if self._scoreboard:
            self._choose("suits", tr("Suits"), "", range(1, MAX_SUITS + 1))
        self._choose("ranks", tr("Cards in a suit"), tr("The lowest are left out"), ["per-player", *ranks])
        self._pick("wizards", tr("Wizards"), tr("The first in a trick takes it"), range(5))
        self._pick("jesters", tr("Jesters"), tr("They lose to any other card"), range(5))

    def draw_trumps(self) -> None:
        ways = [way for way in TRUMPS if self._bids or way != "high-bidder"]
        self._choose("trump", tr("Trumps are set by"), "", [*ways, CUSTOM])
        if self._values["trump"] == CUSTOM:
            field = self._place(tr("In this order"), tr("C, D, H, S, N or turned"))
            self._form.trumps.draw(self._c, "trumps", field)
        listed = self._values["trump"] == CUSTOM and "turned" in self._form.trumps.text.lower()
        if self._values["trump"] == "turned" or listed:
            self._choose("full_deal", tr("With no card left to turn"), "", ("no-trump", "last-card"))

    def draw_bidding(self) -> None:
        if not self._bids:
            self._say(tr("Whist has no bids."))
            return
        self._pick("bidding", tr("Bids are made"), "", ("in-turn", "at-once"))
        if self._values["bidding"] == "in-turn":
            note = tr("The last bidder can’t make the bids add up to the tricks")
            self._switch("hook", tr("The hook"), note)
            if self._values["hook"]:
                sizes = range(1, _BIGGEST_HAND + 1)
                self._choose("hook_from", tr("The hook applies"), "", sizes, _from_cards)
        note = tr("With one card each, you see every card but your own")
        self._switch("forehead", tr("The forehead hand"), note)

    def draw_play(self) -> None:
        leaders = ("left", "dealer", "high-bidder") if self._bids else ("left", "dealer")
        note = tr("A dealer who leads bids first too") * self._bids
        self._choose("lead", tr("The first lead"), note, leaders)
        if self._trumps:
            note = tr("A player who can’t follow suit must trump if they can")
            self._switch("must_trump", tr("Must trump"), note)
            note = tr("None is led until one has been played")
            self._switch("break_trumps", tr("Trumps must be broken"), note)

    def draw_scoring(self) -> None:
        if not self._bids:
            self._say(tr("A side scores a point for each trick that it takes past six."))
            return
        c, named = self._c, SCORE_TABLES.get(self._values["scoring"])
        self._choose("scoring", tr("Scoring"), "", [*SCORE_TABLES, CUSTOM])
        table = self._area.cut_top(_ROW)[1]
        words = table_brief(named) if named else tr("Each column adds up to the points for that outcome.")
        c.text(words, table.x, table.y + 8, SMALL, c.theme.muted, fit=table.w)
        heading, *rows = Rect(table.x, table.y + 30, table.w, 44 * (len(TERMS) + 1)).rows(len(TERMS) + 1)
        for outcome, cell in zip(OUTCOMES, _cells(heading), strict=True):
            c.text(spell(outcome), cell.cx, cell.cy + 6, TAG, c.theme.muted, align="center", fit=cell.w + 8)
        for term, row in zip(TERMS, rows, strict=True):
            c.text(spell(term), row.x, row.cy, SMALL, fit=176)
            for outcome, cell in zip(OUTCOMES, _cells(row), strict=True):
                if not (term.startswith("per_miss") and outcome in ("exact", "zero")):
                    self._form.cells[outcome, term].draw(c, f"{outcome}:{term}", cell.inset(0, 4))
        words = tr("Leave the last two columns empty to score a bid of zero like any other.")
        c.text(words, table.x, rows[-1].bottom + 22, SMALL, c.theme.muted)

    def draw_extras(self) -> None:
        c, form = self._c, self._form
        field = self._place(tr("Points count twice"), tr("In hands with these trumps"))
        for trump, place in zip(SUIT_NAMES, field.columns(len(SUIT_NAMES)), strict=True):
            name, on = f"double:{trump}", trump in self._values["double"]
            with c.fading(1 if on else 0.35):
                c.suit_badge(trump, place.cx, place.cy, 32)
            c.text("×2" * on, place.cx, place.bottom + 5, TAG, c.theme.made, align="center")
            focus_ring(c, name, Rect.around(place.cx, place.cy, 32, 32), 16)
            c.add(Control(name, place, partial(form.toggle_double, trump)))
        if not self._bids:
            return
        self._switch("negative_totals", tr("Totals below zero"), tr("Off stops a total at 0"))
        field = self._place(tr("Streaks"), tr("For bids made, or missed, in a row"), 90)
        streak = self._values["streak"]
        toggle(c, "streak", field, bool(streak), lambda on: form.set("streak", Streak() if on else None))
        for key, words, options in (
            ("length", tr("Hands in a streak"), range(2, LONGEST_STREAK + 1)),
            ("bonus", tr("Points for making them all"), _STREAK_POINTS),
            ("penalty", tr("Points off for missing them all"), _STREAK_POINTS),
        )[: 3 * bool(streak)]:
            change = partial(form.set_streak, key)
            chooser(c, f"streak:{key}", self._place(words, "", 140), options, getattr(streak, key), change)

    def _place(self, text: str, note: str = "", width: float = _FIELD) -> Rect:
        return labelled(self._c, next(self._rows), text, width, note)

    def _choose(
        self, key: str, text: str, note: str, options: Sequence[Any], words: Callable[[Any], str] = spell
    ) -> None:
        chooser(self._c, key, self._place(text, note), options, self._values[key], self._setter(key), words)

    def _pick(
        self, key: str, text: str, note: str, options: Sequence[Any], words: Callable[[Any], str] = spell
    ) -> None:
        segments(self._c, key, self._place(text, note), options, self._values[key], self._setter(key), words)

    def _switch(self, key: str, text: str, note: str) -> None:
        toggle(self._c, key, self._place(text, note, 90), self._values[key], self._setter(key))

    def _setter(self, key: str) -> Callable[[Any], None]:
        return partial(self._form.set, key)

    def _say(self, words: str) -> None:
        self._c.paragraph(words, self._area.inset(0, 16), BODY, self._c.theme.muted)


GROUPS = {
    mark("Hands"): Fields.draw_hands,
    mark("Deck"): Fields.draw_deck,
    mark("Trumps"): Fields.draw_trumps,
    mark("Bidding"): Fields.draw_bidding,
    mark("Playing"): Fields.draw_play,
    mark("Scoring"): Fields.draw_scoring,
    mark("Extras"): Fields.draw_extras,
}


def _times(times: int | str) -> str:
    words = {1: tr("Once"), 2: tr("Twice"), "players": tr("Once for each player")}
    return words.get(times, tr("{n} times", n=times))


def _from_cards(cards: int) -> str:
    return tr("In every hand") if cards == 1 else tr("From {n} cards up", n=cards)


def _cells(row: Rect) -> list[Rect]:
    return row.cut_left(180)[1].columns(len(OUTCOMES), 8)
