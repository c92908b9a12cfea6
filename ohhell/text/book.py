"""What the book and the puzzles say."""

from collections.abc import Sequence

from ohhell.core.odds import hands_left
from ohhell.core.phase import Phase
from ohhell.core.view import View
from ohhell.language import tr
from ohhell.words import listing


def puzzle_task(view: View) -> str:
    """What a puzzle asks, in a few words."""
    if view.phase is not Phase.PLAY:
        return tr("Find the bid") if view.bidding else tr("Name the trumps")
    needed, left = view.need(view.seat), len(view.hand)
    if needed is None:
        return tr("Find the best card")
    if not 0 <= needed <= left:
        return tr("Make the best of it")
    if needed in (0, left):
        return tr("Win every trick") if needed else tr("Lose every trick")
    more = view.tricks[view.seat]
    return tr("Take exactly {n} more", n=needed) if more else tr("Take exactly {n}", n=needed)


def puzzle_setting(view: View, names: Sequence[str]) -> str:
    """What must be known beyond the cards and the bids."""
    if view.totals and hands_left(view.rules, view.totals, view.hand_number) == 1:
        scores = listing(f"{name} {total}" for name, total in zip(names, view.totals, strict=True))
        return tr("This is the game’s last hand. The scores are: {scores}.", scores=scores)
    if view.bidding and (barred := set(range(view.cards + 1)) - set(view.legal)):
        return tr("You bid last, so the hook bars {n}.", n=min(barred))
    if view.partner is not None:
        return tr("This is Whist. You and {name} want every trick.", name=names[view.partner])
    if view.rules.scoring == "wizard":
        return tr(
            "This is Wizard. An exact bid scores 20, and 10 a trick. A miss costs 10 for each trick off."
        )
    return ""
