"""The policy's reasons. It searches nothing, so it speaks from its forecast and from what it looks at."""

import numpy as np

from ohhell import WIZARD, Card, Move, View, rank, suit
from ohhell_ai.learned.policy.features import HOLDS
from ohhell_ai.learned.policy.net import MADE
from ohhell_ai.learned.policy.policy import Opinion
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.simulator.masks import BIT, DECK, LANE, TRUMPS, lowest
from ohhell_ai.reasons import plans
from ohhell_ai.reasons.bids import barred_beside, on_foreheads
from ohhell_ai.reasons.certain import chance_now, need, uncertain
from ohhell_ai.reasons.compare import no_choice
from ohhell_ai.reasons.deeds import SHEDDING, deed
from ohhell_ai.reasons.facts import Fact, Reason
from ohhell_ai.reasons.plans import HOPELESS, MOST_NAMED, is_lost

CLOSE = 0.7
"""The next bid is close if the logarithm of its chance is within this of the first choice's."""
COUNTED = 0.1
"""A card is counted on if the policy's mean bid falls by this much without it."""
NEEDED = 0.08
"""In play, a card is counted on if the chance of making the bid falls by this much without it."""


def first_choice(position: Position) -> tuple[Move, Reason]:
    """The move that the policy likes best, against the one that it likes next."""
    view, opinion = position.view, position.opinion
    first, *rest = (-opinion.log_chances).argsort(kind="stable")
    move = position.options[opinion.moves[first]]
    if (obvious := no_choice(view, move)) or not rest:
        return move, obvious or Reason(None, Fact("only_card"))
    second = position.options[opinion.moves[rest[0]]]
    close = view.bidding and opinion.log_chances[first] - opinion.log_chances[rest[0]] < CLOSE
    verdict = Fact("just" if close else "better", better=move, worse=second)
    made = uncertain(float(opinion.forecasts[0, MADE]))
    if position.returns_suit(move, second):
        return move, plans.for_convention(view, str(move), str(second))
    if view.on_foreheads:
        return move, Reason(verdict, on_foreheads(view, made))
    if isinstance(move, int) or isinstance(second, int):
        return move, Reason(verdict, _count(position, int(move), int(second)), _odds(view, move, made))
    holds = opinion.inputs.moves[[first, rest[0]], HOLDS].tolist()
    now = [chance_now(view, card, chance) for card, chance in zip((move, second), holds, strict=True)]
    plan, cause = _forecast(view, made), deed(view, move, second, *now)
    if plan.kind == "forecast_short":
        more = cause.kind not in SHEDDING
        plan = plans.with_winners(view, second, now[0], lambda: _winners(position, move), more=more) or plan
    return move, Reason(verdict, plan, cause)


def _without_each_card(position: Position) -> Opinion:
    """The policy's opinion of the hand as it is, and then with each card in turn swapped for a poor one."""
    numbers = np.array([position.number(card) for card in position.view.hand])
    # A card gives way to the lowest unseen card of its suit, or of a side suit if it is a trump.
    side = position.unseen & DECK & ~(TRUMPS * position.rules.trumps)
    pools = np.array(
        [side & TRUMPS << number // LANE * LANE or side or position.unseen for number in numbers]
    )
    batch = position.now.take(np.zeros(len(numbers) + 1, np.int64))
    batch.hands[position.seat, 1:] ^= BIT[numbers] | BIT[lowest(pools)]
    return position.policy.consider(batch, np.arange(len(batch)), batch.distinct())


def _winners(position: Position, played: Card) -> list[Card]:
    """The high cards and trumps without which the policy would doubt its bid, best first."""
    view, made = position.view, _without_each_card(position).forecasts[:, MADE]
    falls = dict(zip(view.hand, made[0] - made[1:], strict=True))
    strong = (card for card in view.hand if suit(card) in (view.trump, WIZARD) or card[0] in "QKA")
    counted = (card for card in strong if card != played and falls[card] >= NEEDED)
    return sorted(counted, key=lambda card: -falls[card])


def _count(position: Position, bid: int, second: int) -> Fact:
    """The cards that the bid rests on: those without which the policy would bid less."""
    if not bid:
        return Fact("relies_on_nothing")
    hand, opinion = position.view.hand, _without_each_card(position)
    odds = np.exp(opinion.log_chances / 3)  # Evened out, so that a card counts before it tips the bid.
    means = np.add.reduceat(odds * opinion.moves, opinion.inputs.starts) / np.add.reduceat(
        odds, opinion.inputs.starts
    )
    falls = means[0] - means[1:]
    counted = [hand[at] for at in (-falls).argsort(kind="stable") if falls[at] >= min(COUNTED, falls.max())]
    cards = tuple(sorted(counted[: min(bid + 1, MOST_NAMED)], key=rank, reverse=True))
    if len(cards) < min(bid, MOST_NAMED) or bid > MOST_NAMED:
        return Fact("relies_in_part", cards=cards, bid=bid)
    if len(cards) > bid:
        return Fact("relies_between", cards=cards, bid=bid)
    return Fact("relies_no_more" if second > bid else "relies_on", cards=cards, nth=bid + 1)


def _odds(view: View, bid: Move, made: float) -> Fact:
    if (barred := barred_beside(view, int(bid))) is not None:
        return Fact("forecast_hooked", barred=barred, better=bid, made=made)
    return Fact("forecast_bid", made=made)


def _forecast(view: View, made: float) -> Fact:
    needed = need(view, view.seat)
    if needed is None:
        return Fact("no_plan")
    if is_lost(view) or made < HOPELESS:
        return Fact("bid_lost" if is_lost(view) else "bid_unlikely")
    kind = "forecast_short" if needed else "forecast_met" if view.tricks[view.seat] else "forecast_zero"
    return Fact(kind, need=needed, made=made)
