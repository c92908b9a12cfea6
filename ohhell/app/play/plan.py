"""The plan that a hint shows on the cards: each card's role, and what has changed since the last hint."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from ohhell.bots.interface import Choice
from ohhell.core.cards import JESTER, Card, rank, suit
from ohhell.core.ideas import About
from ohhell.core.phase import Phase
from ohhell.core.settled import is_sure
from ohhell.core.tricks import winning_play
from ohhell.core.view import View

Role: TypeAlias = Literal["trick", "danger", "exit", "sure", "likely", "maybe", "ruff"]
"""The first three are for a hand that is steered to its bid, and the others for one that is only counted."""

RELIED_ON, LIKELY, POSSIBLE, DANGEROUS = 0.65, 0.55, 0.18, 0.1
"""Chances of taking a trick. Only the loss of a card that was relied on is news."""
LOYALTY = 0.25
"""A card that is counted on keeps that role until another's chance is better by this much."""
SHORT = 2.0
"""Where falling short is this many times likelier than going over, a spare winner is a hope, not a danger."""
MOST_MARKED = 2
"""Of the dangers, and of the exits, besides those that the line names."""
_NAMED_AS: dict[str | None, Role] = {
    "empty-a-suit": "danger", "keep-exit": "exit", "win-then-exit": "exit", "wizard-now": "exit",
}  # fmt: skip
"""The ideas whose lines name a card that is to lose. All others name cards that are to win."""
_SHEDDING = ("throw-danger", "duck-high", "shed-spare", "spare-wizard", "shed", "loses-high", "beaten-high")
"""The ideas and the cases whose lines call the card that is played a danger."""
_LOSING = ("be-beaten", "lose-first", "jester-exit", "keep-exit", "feed", "enough", "enough-lead")
"""The ideas and the cases in which a card that may win this trick is meant to lose it."""


class CardRole(NamedTuple):
    role: Role
    chance: float
    """Of taking a trick."""


Plan: TypeAlias = Mapping[Card, CardRole]


class PlanChange(NamedTuple):
    cause: Literal["ruffed", "beaten", "won"]
    card: Card
    """The card that lost its trick or, for `won`, took one that was not planned."""
    seat: int
    """Who caused it."""


def plan_of(view: View, choice: Choice, earlier: Plan) -> Plan:
    """`earlier` is the last plan that was shown in this hand, if there was one."""
    if choice.plan is None or choice.values is None or view.trump is None:
        return {}
    chances, about = in_order_of_rank(choice.plan), choice.about or About()
    if view.phase is not Phase.PLAY or view.rules.partners:
        hope: Role = "ruff" if choice.idea == "short-suit" else "maybe"
        roles: dict[Card, Role] = dict.fromkeys(about.cards if view.bidding else (), "likely")
        roles |= dict.fromkeys(about.hopes, hope)
        roles |= {card: "sure" for card in chances if is_sure(view, card)}
        return {
            card: CardRole(roles.get(card, "likely" if chance >= LIKELY else "maybe"), chance)
            for card, chance in chances.items()
            if chance >= POSSIBLE or card in roles
        }
    played, value = str(choice.move), choice.values[choice.move]
    to_come = sum(count * chance for count, chance in enumerate(value.tricks)) - view.tricks[view.seat]
    chances[played] = min(max(to_come - sum(chances.values()), 0), 1) * view.goes_ahead(played)
    need = view.need(view.seat) or 0
    if not value.made:
        return {}
    counted = {card for card, it in earlier.items() if it.role in ("trick", "sure", "likely", "ruff")}
    named = () if choice.idea in _NAMED_AS else about.cards
    named += (played,) * (chances[played] >= LIKELY and choice.idea != "doubtful-first")
    ranked = sorted(chances, key=lambda it: -chances[it] - LOYALTY * (it in counted) - (it in named))
    plan = {card: CardRole("trick", chances[card]) for card in ranked[:need] if chances[card] >= POSSIBLE}
    hopes = named + (played,) * (need > 0 and (choice.idea or about.case) not in _LOSING)
    plan = {it: CardRole("maybe", chances[it]) for it in hopes if chances.get(it, 0) >= POSSIBLE} | plan
    if need == len(view.hand):
        return plan
    if choice.against is not None and (kept := choice.values[choice.against].plan):
        chances[played] = max(chances[played], kept.get(played, 0))
    if choice.idea in _SHEDDING or about.case in _SHEDDING:
        plan[played] = CardRole("danger", chances[played])
    if role := _NAMED_AS.get(choice.idea):
        plan |= {card: CardRole(role, chances[card]) for card in about.cards}
    spoken_for = (
        *plan,
        *named,
        *filter(view.goes_ahead, [played]),
        about.case == "equals" and choice.against,
    )
    rest = [card for card in view.hand if card not in spoken_for]
    bid = view.bids[view.seat] or 0
    if sum(value.tricks[:bid]) > SHORT * sum(value.tricks[bid + 1 :]):
        return plan | {card: CardRole("maybe", chances[card]) for card in rest if chances[card] >= POSSIBLE}
    dangers = sorted((card for card in rest if chances[card] >= DANGEROUS), key=lambda card: -chances[card])
    exits = [card for card in rest if chances[card] < DANGEROUS and _is_exit(view, card) and card != played]
    plan |= {card: CardRole("danger", chances[card]) for card in dangers[:MOST_MARKED]}
    return plan | {card: CardRole("exit", chances[card]) for card in sorted(exits, key=rank)[:MOST_MARKED]}


def in_order_of_rank(chances: Mapping[Card, float]) -> dict[Card, float]:
    """Within a suit, a player counts on the higher card, whichever of them the play-outs happened to use."""
    by_rank = sorted(chances, key=lambda card: (suit(card), rank(card)))
    by_chance = sorted(chances, key=lambda card: (suit(card), chances[card]))
    return {card: chances[other] for card, other in zip(by_rank, by_chance, strict=True)}


def _is_exit(view: View, card: Card) -> bool:
    """Whether it is the lowest of its suit in the hand, and most of those that are out would beat it."""
    mine, out = ([it for it in held if suit(it) == suit(card)] for held in (view.hand, view.outstanding))
    higher = sum(rank(each) > rank(card) for each in out)
    return suit(card) == JESTER or (card == min(mine, key=rank) and 2 * higher > len(out))


def plan_change(before: View, old: Plan, view: View) -> PlanChange | None:
    """What has upset the tricks that were counted on, between two hints, while the bid still needs some."""
    if view.phase is not Phase.PLAY or not 0 < (view.need(view.seat) or 0) <= len(view.hand):
        return None
    counted = [card for card, it in old.items() if it.role in ("trick", "sure", "likely", "ruff")]
    hopes = [*counted, *(card for card, it in old.items() if it.role == "maybe")]
    for trick in view.past_tricks[len(before.past_tricks) :]:
        own, best = next(card for seat, card in trick if seat == view.seat), winning_play(trick, view.trump)
        if best.seat == view.seat and own not in hopes and old:
            return PlanChange("won", own, view.seat)
        if best.seat != view.seat and own in counted and old[own].chance >= RELIED_ON:
            ruffed = suit(best.card) == view.trump != suit(own) == suit(trick[0].card)
            return PlanChange("ruffed" if ruffed else "beaten", own, best.seat)
    return None
