"""The rules of a scoreboard, with a live preview of its hands and its scoring."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil

from ohhell.app.scorekeeper.setup import Setup
from ohhell.core.errors import OhHellError
from ohhell.core.presets import PRESETS, preset_name
from ohhell.core.rules import SEQUENCES, NamedSequence, Rules
from ohhell.core.schedule import schedule
from ohhell.core.scoring import SCORE_TABLES, NamedScoring, ScoreTable
from ohhell.kit.canvas import Control
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.theme import ink_on
from ohhell.kit.typography import BODY, HEADING, SMALL, STRONG
from ohhell.kit.widgets.buttons import button, fill_for
from ohhell.kit.widgets.fields import chooser, labelled, stepper
from ohhell.kit.widgets.panels import section
from ohhell.records.rulebook import read_saved_rules
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.text.games import GAMES
from ohhell.text.option_names import CUSTOM, spell
from ohhell.text.rule_warnings import rules_warning
from ohhell.text.rules import PRESET_TITLES, rules_summary, rules_title
from ohhell.text.scoring import scoring_examples
from ohhell.words import count, signed

_FIELD_WIDTH = 270
_ROW = 52
_CHIP_WIDTH, _CHIP_HEIGHT = 40, 36
_PREVIEW_ROWS = 3


class RulesPanel:
    def __init__(self, shell: GameShell) -> None:
        self._shell = shell
        self._offered: dict[Rules, str] = {}
        self._look_for_rules()

    def draw(self, c: CardCanvas, area: Rect, setup: Setup, change: Callable[..., object]) -> None:
        """`change` takes fields of the set-up by name."""
        rules, players = setup.rules, len(setup.names)

        def use(new: Rules) -> None:
            same_hands = (new.sequence, new.max_cards) == (rules.sequence, rules.max_cards)
            change(rules=new, skipped=setup.skipped if same_hands else 0)

        row, rest = section(c, area, "Rules").cut_top(_ROW)
        about = GAMES.get(preset_name(rules) or "")
        title = self._offered.get(rules) or rules_title(rules)
        rect = labelled(c, row, "Game", _FIELD_WIDTH, about.where if about else "")
        chooser(c, "rules", rect, list(self._offered), rules, use, lambda _: title)
        row, rest = rest.cut_top(_ROW)
        sequences: list[NamedSequence | tuple[int, ...]] = list(SEQUENCES)
        rect = labelled(c, row, "Hand sizes", _FIELD_WIDTH)
        chooser(
            c, "sequence", rect, sequences, rules.sequence, lambda s: use(replace(rules, sequence=s)), _spell
        )
        rest = self._hands(c, rest, setup, change)
        row, rest = rest.cut_top(_ROW, 6)
        scorings: list[NamedScoring | ScoreTable] = list(SCORE_TABLES)
        score = (lambda s: change(rules=replace(rules, scoring=s))) if rules.has_bids else None
        chooser(
            c, "scoring", labelled(c, row, "Scoring", _FIELD_WIDTH), scorings, rules.scoring, score, _spell
        )
        examples, rest = rest.cut_top(68, 14)
        _examples(c, examples, rules)
        words, more = Rect(rest.x, rest.y, rest.w, 68).cut_left(rest.w - 216, 16)
        with suppress(OhHellError):  # The preview says what is wrong.
            doubt = rules_warning(rules, players)
            summary = doubt or f"{rules_summary(rules, players)}."
            c.paragraph(summary, words._replace(h=rest.h), SMALL, c.theme.error if doubt else c.theme.muted)
        edit = partial(self._edit, setup, use)
        button(c, "edit-rules", more.inset(0, 13), "All the rules…", edit, icon="settings")

    def _hands(self, c: CardCanvas, area: Rect, setup: Setup, change: Callable[..., object]) -> Rect:
        """The preview, and the hand to start from. Returns the area under them."""
        row, rest = area.cut_top(_ROW, 6)
        preview, rest = rest.cut_top(_PREVIEW_ROWS * (_CHIP_HEIGHT + 4) + 20, 12)
        c.box(preview, c.theme.raised, 12)
        sizes: Sequence[int] = ()
        try:
            sizes = schedule((setup.without_limit() or setup).rules, len(setup.names))
            words, ink = "Each hand’s size is entered as it is dealt, until you end the game.", c.theme.muted
        except OhHellError as error:
            words, ink = f"These rules do not suit this table. {error}", c.theme.error
        first = int(clamp(setup.skipped, 0, max(0, len(sizes) - 1)))
        if sizes:
            _chips(c, preview.inset(10), sizes, first, lambda place: change(skipped=place))
        else:
            c.paragraph(words, preview.inset(24, 36), BODY, ink, align="center")
        step = (lambda by: change(skipped=(first + by) % len(sizes))) if len(sizes) > 1 else None
        words = f"Hand {first + 1}: {count(sizes[first], 'card')}" if sizes else "The first hand"
        note = f"{count(len(sizes) - first, 'hand')} to play" if sizes and not setup.rules.target else ""
        stepper(c, "start-from", labelled(c, row, "Start from", _FIELD_WIDTH, note), words, step)
        return rest

    def _edit(self, setup: Setup, use: Callable[[Rules], object]) -> None:
        def done(rules: Rules) -> None:
            self._look_for_rules()
            if rules != setup.rules:
                use(rules)

        self._shell.push(self._shell.routes.scoreboard_rules(setup.rules, len(setup.names), done))

    def _look_for_rules(self) -> None:
        self._offered = {rules: PRESET_TITLES[name] for name, rules in PRESETS.items()}
        for name, rules in read_saved_rules().items():
            if isinstance(rules, Rules):
                self._offered.setdefault(rules, name)
            else:
                self._shell.tell(str(rules))


def _spell(value: object) -> str:
    return spell(value if isinstance(value, str) else CUSTOM)


def _chips(
    c: CardCanvas, area: Rect, sizes: Sequence[int], first: int, pick: Callable[[int], object]
) -> None:
    """A chip a hand. A sequence too long for the area shows the part where it starts."""
    across = int(area.w / (_CHIP_WIDTH + 4))
    room = across * _PREVIEW_ROWS
    start = int(clamp(first // across - 1, 0, max(0, ceil(len(sizes) / across) - _PREVIEW_ROWS))) * across
    shown = range(start, min(len(sizes), start + room))
    rows = ceil(len(shown) / across)
    across = ceil(len(shown) / rows) if len(sizes) <= room else across
    left, top = area.cx - (across - 1) * (_CHIP_WIDTH + 4) / 2, area.cy - (rows - 1) * (_CHIP_HEIGHT + 4) / 2
    for place in shown:
        down, along = divmod(place - start, across)
        x, y = left + along * (_CHIP_WIDTH + 4), top + down * (_CHIP_HEIGHT + 4)
        name, rect = f"start:{place}", Rect.around(x, y, _CHIP_WIDTH, _CHIP_HEIGHT)
        c.add(Control(name, rect, partial(pick, place), focusable=False, owner="start-from"))
        if place == first:
            fill, ink = c.theme.accent, ink_on(c.theme.accent)
        elif place < first:
            fill, ink = fill_for(c, name, c.theme.raised), c.theme.disabled
        else:
            fill, ink = fill_for(c, name, c.theme.panel), c.theme.text
        c.box(rect, fill, 8)
        more = place == shown[-1] < len(sizes) - 1
        c.text("…" if more else str(sizes[place]), x, y, STRONG, ink, align="center")


def _examples(c: CardCanvas, area: Rect, rules: Rules) -> None:
    examples = scoring_examples(rules)
    for cell, (words, points) in zip(area.columns(len(examples), 8), examples, strict=True):
        c.box(cell, c.theme.raised, 12)
        c.text(words, cell.cx, cell.y + 20, SMALL, c.theme.muted, align="center", fit=cell.w - 8)
        c.text(signed(points), cell.cx, cell.y + 46, HEADING, align="center")
