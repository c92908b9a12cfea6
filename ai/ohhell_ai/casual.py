"""The level between the novice and the heuristics: it plans like `steady`, and plays like `novice`."""

from ohhell import Budget, Choice, View
from ohhell_ai.novice import Novice
from ohhell_ai.styles import Steady


class Casual:
    """Bids with care, then plays one trick at a time."""

    def choose(self, view: View, budget: Budget) -> Choice:
        leads_to_partner = view.rules.partners and not view.trick
        planning = view.bidding or view.trump is None or leads_to_partner
        return (Steady() if planning else Novice()).choose(view, budget)
