"""The rules of a scoreboard, with a live preview of its hands and its scoring."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ohhell.app.scorekeeper.setup import Setup
from ohhell.core.errors import OhHellError
from ohhell.core.presets import PRESETS, preset_name
from ohhell.core.rules import SEQUENCES, NamedSequence, Rules
from ohhell.core.schedule import schedule
from ohhell.core.scoring import SCORE_TABLES, NamedScoring, ScoreTable
from ohhell.kit.geometry import Rect, clamp
from ohhell.kit.typography import BODY, HEADING, SMALL
from ohhell.kit.widgets.buttons import button
from ohhell.kit.widgets.fields import chooser, labelled, stepper
from ohhell.kit.widgets.panels import section
from ohhell.language import tr, trn
from ohhell.records.rulebook import read_saved_rules
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import schedule_bars
from ohhell.screens.shared.shell import GameShell
from ohhell.text.games import GAMES
from ohhell.text.option_names import CUSTOM, spell
from ohhell.text.rule_warnings import rules_warning
from ohhell.text.rules import hand_title, rules_summary, rules_title
from ohhell.text.scoring import scoring_examples
from ohhell.words import count, signed

_FIELD_WIDTH = 270
_ROW = 52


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

        row, rest = section(c, area, tr("Rules")).cut_top(_ROW)
        about = GAMES.get(preset_name(rules) or "")
        title = self._offered.get(rules) or rules_title(rules)
        rect = labelled(c, row, tr("Game"), _FIELD_WIDTH, about.where if about else "")
        chooser(c, "rules", rect, list(self._offered), rules, use, lambda _: title)
        row, rest = rest.cut_top(_ROW)
        sequences: list[NamedSequence | tuple[int, ...]] = list(SEQUENCES)
        rect = labelled(c, row, tr("Hand sizes"), _FIELD_WIDTH)
        chooser(
            c, "sequence", rect, sequences, rules.sequence, lambda s: use(replace(rules, sequence=s)), _spell
        )
        rest = self._hands(c, rest, setup, change)
        row, rest = rest.cut_top(_ROW, 6)
        scorings: list[NamedScoring | ScoreTable] = list(SCORE_TABLES)
        score = (lambda s: change(rules=replace(rules, scoring=s))) if rules.has_bids else None
        rect = labelled(c, row, tr("Scoring"), _FIELD_WIDTH)
        chooser(c, "scoring", rect, scorings, rules.scoring, score, _spell)
        examples, rest = rest.cut_top(68, 14)
        _examples(c, examples, rules)
        words, more = Rect(rest.x, rest.y, rest.w, 68).cut_left(rest.w - 216, 16)
        with suppress(OhHellError):  # The preview says what is wrong.
            doubt = rules_warning(rules, players)
            summary = doubt or f"{rules_summary(rules, players)}."
            c.paragraph(summary, words._replace(h=rest.h), SMALL, c.theme.error if doubt else c.theme.muted)
        edit = partial(self._edit, setup, use)
        button(c, "edit-rules", more.inset(0, 13), tr("All the rules…"), edit, icon="settings")

    def _hands(self, c: CardCanvas, area: Rect, setup: Setup, change: Callable[..., object]) -> Rect:
        """The preview, and the hand to start from. Returns the area under them."""
        row, rest = area.cut_top(_ROW, 6)
        preview, rest = rest.cut_top(140, 12)
        c.box(preview, c.theme.raised, 12)
        sizes: Sequence[int] = ()
        try:
            sizes = schedule((setup.without_limit() or setup).rules, len(setup.names))
            words = tr("Each hand’s size is entered as it is dealt, until you end the game.")
            ink = c.theme.muted
        except OhHellError as error:
            words, ink = tr("These rules do not suit this table. {problem}", problem=error), c.theme.error
        first = int(clamp(setup.skipped, 0, max(0, len(sizes) - 1)))
        if sizes:
            schedule_bars(c, preview.inset(14), sizes, first, lambda place: change(skipped=place))
        else:
            c.paragraph(words, preview.inset(24, 36), BODY, ink, align="center")
        step = (lambda by: change(skipped=(first + by) % len(sizes))) if len(sizes) > 1 else None
        words = f"{hand_title(first, None)}: {count(sizes[first], 'card')}" if sizes else tr("The first hand")
        left = trn("{n} hand to play", "{n} hands to play", len(sizes) - first)
        note = left if sizes and not setup.rules.target else ""
        stepper(c, "start-from", labelled(c, row, tr("Start from"), _FIELD_WIDTH, note), words, step)
        return rest

    def _edit(self, setup: Setup, use: Callable[[Rules], object]) -> None:
        def done(rules: Rules) -> None:
            self._look_for_rules()
            if rules != setup.rules:
                use(rules)

        self._shell.push(self._shell.routes.scoreboard_rules(setup.rules, len(setup.names), done))

    def _look_for_rules(self) -> None:
        self._offered = {rules: GAMES[name].title for name, rules in PRESETS.items()}
        for name, rules in read_saved_rules().items():
            if isinstance(rules, Rules):
                self._offered.setdefault(rules, name)
            else:
                self._shell.tell(str(rules))


def _spell(value: object) -> str:
    return spell(value if isinstance(value, str) else CUSTOM)


def _examples(c: CardCanvas, area: Rect, rules: Rules) -> None:
    examples = scoring_examples(rules)
    for cell, (words, points) in zip(area.columns(len(examples), 8), examples, strict=True):
        c.box(cell, c.theme.raised, 12)
        c.text(words, cell.cx, cell.y + 20, SMALL, c.theme.muted, align="center", fit=cell.w - 8)
        c.text(signed(points), cell.cx, cell.y + 46, HEADING, align="center")
