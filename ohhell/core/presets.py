"""The games that have a name. Each is one common version of its game."""

from dataclasses import replace

from ohhell.core.rules import CLASSIC, WHIST, Rules
from ohhell.core.scoring import ScoreTable, Streak, Terms


def _bonus_or_misses(bonus: int, step: int) -> ScoreTable:
    """An exact bid scores the bonus and a step for each trick; a miss costs a step for each trick off."""
    return ScoreTable(Terms(base=bonus, per_trick=step), Terms(per_miss=-step), Terms(per_miss=-step))


PRESETS = {
    "classic": CLASSIC,
    "quick": Rules(max_cards=5),
    "ohsc": Rules(scoring="ohsc", max_cards="deck"),
    "whist": WHIST,
    "nomination": Rules(trump=("S", "H", "C", "D", "N")),
    "kachuful": Rules(sequence="up", max_cards=8, trump=("S", "D", "C", "H"), scoring="exact-only"),
    "ascenseur": Rules(sequence="up-down", max_cards="deck", scoring=_bonus_or_misses(2, 1)),
    "rikiki": Rules(sequence="up-down", max_cards="deck", bidding="at-once", scoring=_bonus_or_misses(10, 2)),
    "boerenbridge": Rules(sequence="up-down", hook_from=4, forehead=True, scoring=_bonus_or_misses(10, 3)),
    "plump": Rules(
        repeat_smallest="players",
        trump=("N",),
        lead="high-bidder",
        scoring=ScoreTable(Terms(base=10, per_trick=1), Terms(), Terms(), zero=Terms(base=5)),
    ),
    "romanian": Rules(
        sequence="up-down",
        max_cards="deck",
        repeat_smallest="players",
        repeat_largest="players",
        ranks="per-player",
        seats=(3, 6),
        must_trump=True,
        scoring="romanian",
        streak=Streak(),
    ),
    "wizard": Rules(
        sequence="up", max_cards="deck", wizards=4, jesters=4, seats=(3, 6), hook=False, scoring="wizard"
    ),
    "traditional-whist": replace(WHIST, trump="last-card", target=5),
}
BASE_PRESETS = ("classic", "ohsc", "whist")
"""The only ones that JSON for other programs gives by name."""


def preset_name(rules: Rules) -> str | None:
    """The preset that these rules equal, if any."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
