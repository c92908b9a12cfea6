"""The games that a player can choose from: the presets, and their own."""

from typing import NamedTuple

from ohhell.core.errors import OhHellError
from ohhell.core.presets import PRESETS
from ohhell.core.rules import Rules
from ohhell.core.schedule import check_table, nearest_table
from ohhell.language import tr
from ohhell.records.rulebook import read_saved_rules, saved_as
from ohhell.records.rules import rules_to_line
from ohhell.text.games import GAMES, Game


class Offer(NamedTuple):
    name: str
    """What `find_rules` knows it by."""
    about: Game
    rules: Rules | str
    """Or why its file cannot be read."""
    saved: bool = False

    def problem(self, players: int) -> str | None:
        """Why it cannot be played by that many, or by the nearest number that it is meant for."""
        if isinstance(self.rules, str):
            return self.rules
        try:
            check_table(self.rules, nearest_table(self.rules, players))
        except OhHellError as error:
            return str(error)
        return None


def offers() -> list[Offer]:
    found = []
    for name, preset in PRESETS.items():
        found.append(Offer(rules_to_line(preset) if saved_as(name) else name, GAMES[name], preset))
    for title, rules in read_saved_rules().items():
        read = rules if isinstance(rules, Rules) else str(rules).partition(": ")[2]
        found.append(Offer(title, Game(title, tr("Your own rules"), ""), read, saved=True))
    return found


def offer_of(rules: Rules, name: str = "") -> Offer:
    """The offer that has these rules, by that name if several do."""
    matches = [offer for offer in offers() if offer.rules == rules]
    unsaved = Offer(rules_to_line(rules), Game(tr("House rules"), tr("Not saved"), ""), rules)
    return next((offer for offer in matches if offer.name == name), matches[-1] if matches else unsaved)
