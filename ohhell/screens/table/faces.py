"""How each player looks. It goes by the bids and the tricks alone, so a face is never a tell."""

from ohhell.core.phase import Phase
from ohhell.core.sides import side_tricks
from ohhell.screens.table.scene import Scene
from ohhell_art.faces import Mood

_NEAR_THE_END = 2
"""With this many tricks left, a player who has just the bid starts to hope that it stays so."""


def mood_of(scene: Scene, seat: int) -> Mood:
    if scene.dealing:
        return "calm"
    bid, taken, left = scene.bids[seat], scene.tricks[seat], scene.tricks_left
    if not left:
        won = 2 * side_tricks(scene.rules, scene.tricks, seat) > scene.cards if bid is None else bid == taken
        return "celebrating" if won else "wincing"
    if scene.turn == seat:
        return "thinking"
    if scene.is_set(seat):
        return "wincing"
    if bid is None or scene.phase is not Phase.PLAY:
        return "calm"
    return "hoping" if bid - taken == left or (bid == taken and left <= _NEAR_THE_END) else "calm"
