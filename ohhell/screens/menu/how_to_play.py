"""The rules in force, each with a picture, and the keys."""

from ohhell.core.cards import NO_TRUMP, SUITS, cards
from ohhell.core.rules import Rules
from ohhell.core.schedule import schedule
from ohhell.core.tricks import Play, winning_play
from ohhell.core.trumps import fixed_trump, trump_rule
from ohhell.kit.geometry import Rect
from ohhell.kit.glossary import NEXT_TERM
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, HEADING, LINE_HEIGHT, SMALL, TITLE, Style, fitted, wrapped
from ohhell.kit.widgets.buttons import keycap, keycap_width
from ohhell.kit.widgets.panels import page, panel, tag
from ohhell.language import Messages, tr
from ohhell.screens.shared.canvas import CardCanvas, Spot, card_ring
from ohhell.screens.shared.charts import schedule_bars
from ohhell.screens.shared.shell import GameScreen, GameShell
from ohhell.text.rules import explain_rules, rules_title
from ohhell.text.scoring import scoring_examples
from ohhell.words import signed
from ohhell_art.colors import INK, PAPER

_KEYS = Messages(
    {
        "left right": "Choose",
        "enter": "Bid or play",
        "space": "Skip an animation",
        "h": "Hint",
        "u": "Undo",
        "s": "Scores",
        "l": "Tricks",
        "m": "sound|Mute",
        NEXT_TERM: "Explain a word",
    }
)
_STYLES = (BODY.sized(15), BODY.sized(14), BODY.sized(13))


class HowToPlay(GameScreen):
    def __init__(self, shell: GameShell, rules: Rules, players: int) -> None:
        super().__init__(shell)
        self._rules, self._players = rules, players
        self._topics = explain_rules(rules, players)

    def key(self, key: str) -> bool:
        if key in ("enter", "f1"):
            self.back()
        return key in ("enter", "f1")

    def draw(self, c: CardCanvas) -> None:
        area = page(c, tr("How to play: {game}", game=rules_title(self._rules)), self.back)
        grid, keys = Rect.around(area.cx, area.cy, area.w, 688).cut_top(640, 16)
        pictures = {
            "aim": self._aim,
            "deal": self._deal,
            "trumps": self._trumps,
            "bidding": self._bidding,
            "trick": self._trick,
            "scoring": self._scoring,
        }
        upper, lower = grid.rows(2, 16)
        cells = upper.columns(3, 16) + lower.columns(len(self._topics) - 3, 16)
        for topic, cell in zip(self._topics, cells, strict=True):
            panel(c, cell, lifted=True)
            picture, words = cell.inset(20, 16).cut_top(112, 10)
            if style := _fitting(topic.text, words):
                pictures[topic.key](c, picture)
            else:  # The words matter more than the picture.
                words = cell.inset(20, 16)
                style = _fitting(topic.text, words) or _STYLES[-1]
            c.text(topic.title, words.x, words.y + 14, TITLE.sized(22))
            c.paragraph(topic.text, words.cut_top(32)[1], style, c.theme.muted)
        caps = sum(keycap_width(key) + 4 for names in _KEYS for key in names.split())
        room = keys.w - caps - 22 * len(_KEYS)
        style = fitted("".join(_KEYS.values()), SMALL, room)[1]
        x = keys.x + (room - sum(map(style.width, _KEYS.values()))) / 2
        for names, meaning in _KEYS.items():
            for key in names.split():
                x += keycap(c, key, x, keys.cy, c.theme.text) + 4
            x += c.text(meaning, x + 4, keys.cy, style) + 22

    def _aim(self, c: CardCanvas, rect: Rect) -> None:
        if self._rules.partners:
            for name, dx in (("you", -44), ("otto", 44)):
                c.portrait(name, rect.cx + dx, rect.cy, 76)
            return
        for row, words in enumerate((tr("Too few"), tr("Just right"), tr("Too many"))):
            x, y, taken = rect.cx - 140, rect.y + 20 + 36 * row, row + 1
            color = (c.theme.text, c.theme.made, c.theme.too_many)[row]
            c.text(tr("Bid 2, took {n}", n=taken), x, y, BODY, fit=110)
            for pip in range(2):
                ink = c.theme.made if taken == 2 else c.theme.text
                c.dot(x + 124 + 23 * pip, y, 18, ink, stroke=2 * (pip >= taken))
                if taken == 2:
                    c.icon("check", x + 124 + 23 * pip, y, 14, c.theme.panel)
            if taken == 3:
                c.icon("lozenge", x + 170, y, 22, color)
                c.icon("cross", x + 170, y, 13, c.theme.panel)
            c.text(words, x + 200, y, HEADING.sized(16), color)

    def _deal(self, c: CardCanvas, rect: Rect) -> None:
        sizes = schedule(self._rules, self._players)
        if len(sizes) == 1:
            c.fan([None] * sizes[0], rect.cx, rect.cy - 4, 64, min(14, 260 / sizes[0]), 2.5)
        else:
            schedule_bars(c, rect, sizes)

    def _trumps(self, c: CardCanvas, rect: Rect) -> None:
        if self._rules.trump in ("dealer", "high-bidder"):
            for index, trump in enumerate("SHCD"):
                c.suit_badge(trump, rect.cx + (index - 1.5) * 64, rect.cy, 52)
            return
        if isinstance(self._rules.trump, str):
            c.card(None, rect.cx - 76, rect.cy, 72)
            c.card("9H", rect.cx - 40, rect.cy + 2, 72, 7)
            c.icon("right", rect.cx + 30, rect.cy, 22, c.theme.muted)
            c.suit_badge("H", rect.cx + 82, rect.cy, 52)
            return
        shown = self._rules.trump[:5]
        for index, trump in enumerate(shown):
            x = rect.cx + (index - (len(shown) - 1) / 2) * 64
            if trump == "turned":
                c.card(None, x, rect.cy, 44)
            else:
                c.suit_badge(trump, x, rect.cy, 52)

    def _bidding(self, c: CardCanvas, rect: Rect) -> None:
        for bid in range(5):
            tile = Rect.around(rect.cx + (bid - 2) * 58, rect.cy, 50, 58)
            struck = bid == 3 and self._rules.hooked
            fill = c.theme.accent if bid == 2 else PAPER
            c.box(tile, c.theme.muted if struck else fill, 10, stroke=struck)
            c.box(tile, c.theme.line, 10, stroke=1)
            ink = c.theme.muted if struck else ink_on(fill) if bid == 2 else INK
            c.text(str(bid), tile.cx, tile.cy, HEADING.sized(28), ink, align="center")
            if struck:
                c.line((tile.x + 9, tile.y + 11), (tile.right - 9, tile.bottom - 11), c.theme.error, 3)

    def _trick(self, c: CardCanvas, rect: Rect) -> None:
        trump = fixed_trump(trump_rule(self._rules, 0)) or "H"
        led, other, spare = [suit for suit in SUITS if suit != trump][:3]
        last = "W1" if self._rules.wizards else f"9{spare}" if trump == NO_TRUMP else f"9{trump}"
        third = "F1" if self._rules.jesters else f"A{other}"
        trick = [Play(*play) for play in enumerate(cards(f"9{led} K{led} {third} {last}"))]
        for index, card in trick:
            spot = Spot(rect.cx + (index - 1.5) * 84, rect.cy - 4, 68)
            c.card(card, *spot)
            if index == winning_play(trick, trump).seat:
                card_ring(c, spot, c.theme.text)
                words = tr("tag on a card|Wins")
                tag(c, words, spot.x, spot.y + 48, c.theme.text, icon="crown", align="center")
            elif index == 0:
                tag(c, tr("tag on a card|Led"), spot.x, spot.y + 48, align="center")

    def _scoring(self, c: CardCanvas, rect: Rect) -> None:
        examples = scoring_examples(self._rules)
        for (words, points), row in zip(examples, rect.rows(len(examples)), strict=True):
            c.text(words, row.cx - 120, row.cy, BODY)
            c.text(signed(points), row.cx + 120, row.cy, HEADING, align="right")


def _fitting(text: str, area: Rect) -> Style | None:
    """The biggest type in which the words fit under their title."""
    heights = {style: len(wrapped(text, style, area.w)) * style.size * LINE_HEIGHT for style in _STYLES}
    return next((style for style in _STYLES if heights[style] <= area.h - 32), None)
