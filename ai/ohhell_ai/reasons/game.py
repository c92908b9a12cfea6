"""Where the better move gives up points in this hand, for a better chance of winning the game."""

from ohhell import Move, View
from ohhell_ai.reasons.certain import uncertain
from ohhell_ai.reasons.facts import Estimate, Fact

NOTICEABLE = 0.01
"""A smaller gain in the chance of winning is not worth a sentence."""
LONG_SHOT = 0.04
"""Smaller chances of winning are not worth comparing aloud."""
GAMBLE = 0.15
"""A move is a gamble if it lowers the chance of making the bid by this much."""


def is_for_the_game(good: Estimate, bad: Estimate) -> bool:
    if good.win is None or bad.win is None or good.margin is None or bad.margin is None:
        return False
    return good.worth > bad.worth and good.margin < bad.margin and good.win - bad.win >= NOTICEABLE


def difference(view: View, worse: Move, good: Estimate, bad: Estimate) -> tuple[Fact, Fact]:
    """What the totals call for, and the two chances."""
    rival = max(good.harm, key=view.totals.__getitem__)
    lead = view.totals[view.seat] - view.totals[rival]
    harm = (good.harm[rival] - bad.harm[rival]) * len(good.harm)
    if lead < 0 and bad.made - good.made >= GAMBLE:
        kind = "game_gamble"
    elif view.partner is None and harm > max(0.0, good.own_points - bad.own_points):
        kind = "game_spoil"
    elif lead > 0:
        kind = "game_safe" if good.made >= bad.made else "game_ahead"
    else:
        kind = "game_behind" if lead else "game_level"
    said = "game_odds" if (good.win or 0) >= LONG_SHOT else "game_long_shot"
    odds = Fact(said, worse=worse, a=uncertain(good.win or 0), b=uncertain(bad.win or 0))
    return Fact(kind, seat=rival, lead=abs(lead)), odds
