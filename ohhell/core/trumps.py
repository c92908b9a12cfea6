"""How each hand gets its trumps."""

from ohhell.core.cards import JESTER, NO_TRUMP, SUIT_NAMES, WIZARD, Card, Suit, suit
from ohhell.core.deck import deck_size
from ohhell.core.rules import Rules


def trump_rule(rules: Rules, number: int) -> str:
    """What the rules say for hand `number`: a suit, `N`, or a way to find one, such as `turned`."""
    return rules.trump[number % len(rules.trump)] if isinstance(rules.trump, tuple) else rules.trump


def trump_rules(rules: Rules) -> set[str]:
    """Everything that `trump_rule` says in a game."""
    return set(rules.trump) if isinstance(rules.trump, tuple) else {rules.trump}


def trump_source(rules: Rules, players: int, number: int, cards: int) -> str:
    """The hand's rule, or what takes the place of `turned` when no card is left to turn."""
    rule = trump_rule(rules, number)
    if rule != "turned" or players * cards < deck_size(rules, players):
        return rule
    return "last-card" if rules.full_deal == "last-card" else NO_TRUMP


def fixed_trump(source: str) -> Suit | None:
    """The trump of a hand that does not depend on the cards or the players."""
    return source if source in SUIT_NAMES else None


def trump_of(source: str, turned: Card | None) -> Suit | None:
    """The trump as the cards are dealt; None where a player is to name it."""
    if turned is None:
        return fixed_trump(source)
    return {WIZARD: None, JESTER: NO_TRUMP}.get(suit(turned), suit(turned))
