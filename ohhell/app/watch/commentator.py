"""Directs a hand from what each card is worth: where to slow down, and what to say."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ohhell.bots.host.spectator import Forecast
from ohhell.bots.interface import Choice
from ohhell.core.cards import Card, suit
from ohhell.core.odds import contenders
from ohhell.core.sides import sides
from ohhell.core.state import State
from ohhell.core.view import View
from ohhell.text.commentary import Remark

SWING = 0.4
"""A card that moves somebody's chance of making the bid this far is spoken of."""
AT_STAKE, IN_DOUBT, TOSS_UP = 0.5, 0.15, 0.85
"""A choice is a crux if its cards lie the first of these apart, and it could go the second either way.
Two discards that lie the third apart make one too."""
MOST_CRUXES = 3
"""In a hand."""
LOST, SAFE = 0.02, 0.9
SETTLING_HANDS = 2
"""Who leads after fewer hands than this is no news."""


class WatchedCard(NamedTuple):
    """A card that was chosen, with what a spectator knew of it."""

    step: int
    view: View
    card: Card
    forecast: Forecast
    before: Sequence[float]
    """Each seat's chance of making its bid, before this card."""
    choice: Choice | None
    """The mover's own account of it."""

    def chances(self, seat: int) -> dict[Card, float]:
        return {str(card): made[seat] for card, made in self.forecast.made.items()}

    def swing(self, seat: int) -> float:
        return self.chances(seat)[self.card] - self.before[seat]


def direct(cards: Sequence[WatchedCard]) -> tuple[dict[int, int], dict[int, Remark]]:
    """The cruxes and the remarks of a hand so far, by step. Later cards change nothing before them."""
    cruxes: dict[int, int] = {}
    remarks = {cards[0].step: _scene(cards[0])} if cards else {}
    slowed, spoken, told = set[int](), set[int](), Counter[str]()
    for it in cards:
        trick = len(it.view.past_tricks)
        seat = max(_bidders(it.view), key=lambda seat: abs(it.swing(seat)))
        if trick not in slowed and len(cruxes) < MOST_CRUXES and (at_stake := _at_stake(it)) is not None:
            cruxes[it.step] = at_stake
            slowed.add(trick)
            seat = seat if abs(it.swing(seat)) >= SWING else at_stake
        elif trick in spoken or abs(it.swing(seat)) < SWING or len(it.forecast.made) == 1:
            continue
        remark = _on_the_card(it, seat)
        remarks[it.step + 1] = replace(remark, turn=it.view.hand_number + told[remark.kind])
        spoken.add(trick)
        told[remark.kind] += 1
    return cruxes, remarks


def _bidders(view: View) -> Sequence[int]:
    """The seats whose chances are followed, the mover first. At Whist the other side's are the reverse."""
    return (view.seat,) if view.rules.partners else (view.seat, *view.others)


def _scene(lead: WatchedCard) -> Remark:
    seat = min(range(lead.view.players), key=lead.before.__getitem__)
    chance, key, turn = lead.before[seat], lead.forecast.key_cards[seat], lead.view.hand_number
    if chance >= SAFE or key is None:
        return Remark("calm", seat, turn=turn)
    kind = "short" if key.must_win else "over"
    return Remark(f"bound-{kind}" if chance <= LOST else kind, seat, card=key.card, turn=turn)


def _at_stake(it: WatchedCard) -> int | None:
    """The seat whose bid hangs on the choice, if it is a crux."""
    view = it.view
    discards = not any(view.goes_ahead(card) or suit(card) == view.led for card in it.chances(0))
    for seat in _bidders(view):
        low, high = min(chances := it.chances(seat).values()), max(chances)
        in_doubt = low + IN_DOUBT <= it.before[seat] <= high - IN_DOUBT
        open_question = in_doubt or abs(it.swing(seat)) >= AT_STAKE
        if high - low >= AT_STAKE and (open_question or (discards and high - low >= TOSS_UP)):
            return seat
    return None


def _on_the_card(it: WatchedCard, seat: int) -> Remark:
    view, card, chances = it.view, it.card, it.chances(seat)
    after, before = chances[card], it.before[seat]
    worst, best = min(chances, key=chances.__getitem__), max(chances, key=chances.__getitem__)
    good = after - chances[worst] > chances[best] - after
    if seat == view.seat or abs(after - before) < SWING:
        kinds = ("found", "missed") if seat == view.seat else ("spared", "unaided")
        if seat == view.seat and view.rules.has_bids and chances[worst] <= LOST and chances[best] >= 1 - LOST:
            kinds = ("saved", "sunk") if after in (chances[worst], chances[best]) else kinds
        other = worst if good else best
        return Remark(kinds[not good], seat, (view.seat,), card, other, chances[other], after)
    held, about = view.winning, it.choice and it.choice.about
    if after < before and about and about.seat == seat and it.choice and it.choice.idea != "first-wizard":
        kind = "spoiled"
    elif held is None:
        kind = "good-lead" if after > before else "bad-lead"
    elif held.seat != seat:
        kind = "helped" if after > before else "hurt"
    elif not view.goes_ahead(card):
        kind = "gifted" if after > before else "left"
    else:
        ruffs = suit(card) == view.trump != suit(held.card)
        kind = "rescued" if after > before else "ruffed" if ruffs else "beaten"
    return Remark(kind, seat, (view.seat,), card, held and held.card, before, after)


def after_the_hand(before: State, state: State) -> Iterator[Remark]:
    """What a hand has done to the game, the greatest news first. `before` is from before it was scored."""
    leaders, result, top = _leaders(state), state.results[-1], max(state.totals)
    first, played = leaders[0], len(state.results)
    if len(leaders) == 1:
        lead = top - max(total for total in state.totals if total < top)
        if state.over:
            yield Remark("won", first, number=lead)
        elif _is_decided(state) and not _is_decided(before):
            yield Remark("clinched", first, number=lead)
        elif played > SETTLING_HANDS and first not in _leaders(before):
            yield Remark("new-leader", first, _leaders(before), number=lead, turn=played)
    elif state.over:
        yield Remark("tied", first, leaders, number=top)
    if result.bids and not any(map(result.made, range(state.players))):
        yield Remark("wreck", first)


def _leaders(state: State) -> tuple[int, ...]:
    """The first seat of each side that has the top score."""
    firsts = (side[0] for side in sides(state.rules, state.players))
    return tuple(seat for seat in firsts if state.totals[seat] == max(state.totals))


def _is_decided(state: State) -> bool:
    return len(contenders(state.rules, state.totals, len(state.results))) == 1
