"""The games that a player can choose from: the presets, and their own."""

from typing import NamedTuple

from ohhell.core.errors import OhHellError
from ohhell.core.presets import PRESETS, RESERVED_NAMES
from ohhell.core.rules import Rules
from ohhell.core.schedule import check_table, nearest_table
from ohhell.records.rulebook import read_saved_rules
from ohhell.records.rules import rules_to_line
from ohhell.text.games import GAMES, Game
from ohhell.words import usual_spelling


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
    own = read_saved_rules()
    taken = {usual_spelling(title) for title in own} - set(RESERVED_NAMES)
    presets = [
        Offer(rules_to_line(rules) if name in taken else name, GAMES[name], rules)
        for name, rules in PRESETS.items()
    ]
    return presets + [
        Offer(
            rules_to_line(rules)
            if usual_spelling(title) in RESERVED_NAMES and isinstance(rules, Rules)
            else title,
            Game(title, "Your own rules", ""),
            rules if isinstance(rules, Rules) else str(rules).partition(": ")[2],
            saved=True,
        )
        for title, rules in own.items()
    ]


def offer_of(rules: Rules, name: str = "") -> Offer:
    """The offer that has these rules, by that name if several do."""
    matches = [offer for offer in offers() if offer.rules == rules]
    unsaved = Offer(rules_to_line(rules), Game("House rules", "Not saved", ""), rules)
    return next((offer for offer in matches if offer.name == name), matches[-1] if matches else unsaved)
