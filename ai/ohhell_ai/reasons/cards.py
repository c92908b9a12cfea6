"""What separates two cards.

Their gap splits into this seat's bid, its tricks, and the opponents' scores. The largest part is the plan.
Within the plan, the cause is the card whose chance of taking a trick changes most.
"""

from collections.abc import Mapping
from functools import cached_property

from ohhell import JESTER, SUITS, WIZARD, Card, View, rank, suit
from ohhell_ai.reasons import deeds, plans
from ohhell_ai.reasons.certain import are_equals, chance_later, chance_now, is_sure, need, uncertain
from ohhell_ai.reasons.facts import Estimate, Fact

SLIGHT = 0.02
"""A smaller change in the chance of making a bid is not a plan."""
TELLING = 0.09
"""A smaller change in a card's chance is not a cause."""
STRIKING = 0.2
"""The same for a card other than the two that are compared."""
WIDE = 0.3
"""With this much between their chances, one card goes for the trick and the other lets it go."""
LIKELY = 0.85
MORE_TRICKS = 0.06
"""A smaller change in the mean number of tricks is not a plan."""
SPOILT = 0.08
"""While the seat's own bid is alive, a smaller change in the chance of a rival's is not a plan."""


def difference(
    view: View, better: Card, worse: Card, estimates: Mapping[Card, Estimate]
) -> tuple[Fact, Fact]:
    """The plan that `better` serves, and the cause. If no figure stands out, that is what the cards do."""
    pair = _Pair(view, better, worse, estimates[better], estimates[worse])
    plan, cause = _plan_and_cause(pair)
    if plan.kind in ("need", "need_no_extra"):
        plan = (
            plans.with_winners(view, worse, pair.better_now, pair.winners, more=plan.kind == "need") or plan
        )
    return plan, cause


def _plan_and_cause(pair: "_Pair") -> tuple[Fact, Fact]:
    view, good, bad = pair.view, pair.good, pair.bad
    gain = good.made - bad.made
    has_bid = need(view, view.seat) is not None
    given_up = has_bid and (plans.is_lost(view) or (good.made < plans.HOPELESS and gain < SLIGHT))
    if has_bid and (rival := pair.victim(given_up=given_up)) is not None:
        takes = pair.better_now - pair.worse_now >= WIDE
        plan = plans.for_spoiling(view, rival, given_up=given_up, risky=gain <= -SLIGHT, takes=takes)
        return plan, pair.spoils(rival)
    if has_bid and not given_up:
        more = bad.short - good.short > bad.over - good.over
        if gain > 0 and (cause := pair.cause(more=more, exact=True) or pair.timing(more=more)):
            return plans.for_bid(view, more=more), cause
    more = good.tricks > bad.tricks
    pays = abs(good.tricks - bad.tricks) >= MORE_TRICKS and plans.tricks_pay(view) == (1 if more else -1)
    if pays and (given_up or gain < SLIGHT):
        return plans.for_tricks(view, given_up=given_up, more=more), pair.cause(
            more=more, exact=False
        ) or pair.deed
    return plans.as_it_stands(view, given_up=given_up, more=pair.deed.kind not in deeds.SHEDDING), pair.deed


def is_plain(view: View, better: Card, worse: Card, estimates: Mapping[Card, Estimate]) -> bool:
    """Whether a player would prefer one card on sight, though the figures hardly tell the two apart."""
    pair = _Pair(view, better, worse, estimates[better], estimates[worse])
    return not plans.is_lost(view) and pair.deed.kind in deeds.PLAIN


def now_or_later(view: View, one: Card, other: Card, estimates: Mapping[Card, Estimate]) -> Fact | None:
    """For two cards of equal worth that look far apart, as only one goes for a trick that is needed."""
    pair = _Pair(view, one, other, estimates[one], estimates[other])
    gap, made = pair.better_now - pair.worse_now, pair.good.made
    as_safe = abs(made - pair.bad.made) < TELLING / 2 and made >= plans.HOPELESS
    if not (as_safe and need(view, view.seat) and abs(gap) >= WIDE):
        return None
    taker, ducker = (one, other) if gap > 0 else (other, one)
    return Fact("now_or_later", card=taker, worse=ducker, made=uncertain(made))


class _Pair:
    """In the facts, `a` is a figure after the better card, and `b` the same figure after the worse."""

    def __init__(self, view: View, better: Card, worse: Card, good: Estimate, bad: Estimate) -> None:
        self.view, self.better, self.worse, self.good, self.bad = view, better, worse, good, bad
        self.better_now = chance_now(view, better, good.takers.get(view.seat, 0))
        self.worse_now = chance_now(view, worse, bad.takers.get(view.seat, 0))

    @cached_property
    def deed(self) -> Fact:
        return deeds.deed(self.view, self.better, self.worse, self.better_now, self.worse_now)

    def fact(self, kind: str, **details: object) -> Fact:
        return Fact(kind, better=self.better, worse=self.worse, **details)

    def winners(self) -> list[Card]:
        """The cards kept after the better move that are more likely than not to win, best first."""
        chances = {card: chance_later(self.view, card, chance) for card, chance in self.good.can.items()}
        return sorted((card for card in chances if chances[card] > 0.5), key=lambda card: -chances[card])

    def victim(self, *, given_up: bool) -> int | None:
        """The opponent whose bid suffers most, if that is the largest part of the gap."""
        good, bad, view = self.good, self.bad, self.view
        harm = {seat: good.harm[seat] - bad.harm[seat] for seat in good.harm}
        alive = [seat for seat in harm if 0 <= (need(view, seat) or 0) <= len(view.hand) and harm[seat] > 0]
        seat = max(alive, key=harm.__getitem__, default=None)
        if seat is None or min(harm[seat], sum(harm.values())) <= good.own_points - bad.own_points:
            return None
        least = SLIGHT if given_up else SPOILT
        if good.rivals_made and bad.rivals_made[seat] - good.rivals_made[seat] < least:
            return None
        return seat if self._moves_trick(seat) or (given_up and good.rivals_made) else None

    def _moves_trick(self, seat: int) -> bool:
        """Whether the choice of card changes a rival's chance of taking this trick."""
        change = abs(self.good.takers.get(seat, 0) - self.bad.takers.get(seat, 0))
        return bool(self.better_now or self.worse_now) and change >= 2 * TELLING

    def spoils(self, seat: int) -> Fact:
        needed, winning = need(self.view, seat) or 0, self.view.winning
        a, b = (uncertain(estimate.takers.get(seat, 0)) for estimate in (self.good, self.bad))
        holds = winning is not None and winning.seat == seat
        last = len(self.view.trick) == self.view.players - 1
        if holds and last and not self.better_now and self.worse_now:
            return self.fact("leave_full" if needed == 0 else "leave_early", seat=seat, need=needed)
        if holds and needed and self.better_now and not self.worse_now and b > LIKELY:
            return self.fact("take_from", seat=seat, need=needed)
        if self._moves_trick(seat):
            if a > b:
                return self.fact(
                    "force_full" if needed == 0 else "force_extra", seat=seat, need=needed, a=a, b=b
                )
            if needed:
                return self.fact(
                    "deny" if self.better_now < LIKELY else "take_from", seat=seat, need=needed, a=a, b=b
                )
        if not self.good.rivals_made:
            return self.fact("rival_suffers", seat=seat)
        a, b = (uncertain(estimate.rivals_made[seat]) for estimate in (self.good, self.bad))
        return self.fact("rival_short" if needed else "rival_full", seat=seat, need=needed, a=a, b=b)

    def timing(self, *, more: bool) -> Fact | None:
        """Where no one card is the cause, but it matters whether this trick is taken."""
        a, b = (uncertain(each.short if more else each.over) for each in (self.good, self.bad))
        if b - a < TELLING:
            return None
        if more and is_sure(self.view, self.worse) and not is_sure(self.view, self.better):
            return self.fact("sure_waits", a=uncertain(self.good.made), b=uncertain(self.bad.made))
        if more and self.worse_now - self.better_now >= WIDE:
            return self.fact("too_early", a=a, b=b)
        if (
            not more
            and self.better_now >= max(0.5, self.worse_now + WIDE)
            and need(self.view, self.view.seat)
        ):
            return self.fact("win_and_unload", a=a, b=b)
        return None

    def cause(self, *, more: bool, exact: bool) -> Fact | None:
        """The card that wins more often after the better move, or less often if fewer tricks are wanted."""
        view, sign = self.view, 1 if more else -1
        if suit(self.worse) == JESTER and not more:
            return self.fact("jester_waits")
        if suit(self.worse) == WIZARD and more and self.worse_now:
            return self.fact("wizard_waits")
        good, bad = ((each.can if more else each.must) for each in (self.good, self.bad))
        after_better = {card: chance_later(view, card, chance) for card, chance in good.items()}
        after_worse = {card: chance_later(view, card, chance) for card, chance in bad.items()}
        now = sign * (self.better_now - self.worse_now)
        if exact and now <= -WIDE and need(view, view.seat):
            # The other cards then win or lose to make up the number, which is an effect and not a cause.
            after_better = {self.worse: after_better[self.worse]}
        kept, spent = after_better[self.worse], after_worse[self.better]
        own = now + sign * (kept - spent)
        thirds = {
            card: sign * (chance - after_worse[card])
            for card, chance in after_better.items()
            if not (are_equals(view, card, self.worse) or are_equals(view, card, self.better))
        }
        third = max(thirds, key=thirds.__getitem__, default=None)
        if third is not None and thirds[third] >= max(STRIKING / 2, 1.25 * own) and now < WIDE:
            kind = self._helps(third) if more else self._disarms(third)
            # With no way to say how the one card affects the other, only a large effect is worth naming.
            matters = max(after_better[third], after_worse[third]) >= WIDE
            if matters and (kind not in ("helps", "disarms") or thirds[third] >= STRIKING):
                a, b = after_better[third], after_worse[third]
                return self.fact(kind, card=third, suit=suit(self.better), a=a, b=b)
        if own < TELLING and not (now >= WIDE and not more):
            return self._partner() if more else None
        if not self._is_natural(more=more) or (not more and need(view, view.seat) and spent < WIDE):
            return None
        return self._gains(kept, spent) if more else self._avoids(kept, spent)

    def _is_natural(self, *, more: bool) -> bool:
        """False where, within one suit, the lower card would be called the likelier to win later.

        Play-outs can show that, since a hand is played otherwise without its high card, but it is no cause.
        """
        same = suit(self.better) == suit(self.worse) and abs(self.better_now - self.worse_now) < TELLING
        return not same or more == (rank(self.worse) > rank(self.better))

    def _gains(self, kept: float, spent: float) -> Fact | None:
        """`kept` is the later chance of the worse card, and `spent` that of the better, had it been kept."""
        view, now, other = self.view, self.better_now, self.worse_now
        if now - other >= TELLING and now - spent >= max(TELLING, kept - other):
            ruffing = view.led is not None and suit(self.better) == view.trump != view.led
            feared = self.bad.ruffed.get(self.better, 0) >= (now - spent) / 2
            kind = "ruff_now" if ruffing else "cash_before_ruff" if feared else "win_now"
            return self.fact(kind, card=self.better, now=now, later=spent)
        if partner := self._partner():
            return partner
        if not now and not other:
            return self.fact("both_lose_keep", card=self.worse, best=view.winning, a=kept, b=spent)
        if min(now, other) >= LIKELY:
            return self.fact("win_cheaply", card=self.worse, now=now, a=kept, b=spent)
        if is_sure(view, self.worse):
            return self.fact("sure_can_wait", card=self.worse, now=now, later=spent)
        if now > 0.5 and not other and kept > 0.5:
            return self.fact("take_and_keep", card=self.worse, now=now, later=kept)
        if now >= WIDE and not other:
            return self.fact("take_now", card=self.better, best=view.winning, now=now)
        if kept < WIDE and now < WIDE:
            return None
        if kept - other >= TELLING:
            kind = "cash_and_wait" if now > max(0.5, other) else "keep_for_later"
            return self.fact(kind, card=self.worse, a=now, now=other, later=kept)
        if now - other >= TELLING:
            return self.fact("likelier_now", card=self.better, a=now, b=other)
        return self.fact("keep_stronger", card=self.worse, a=kept, b=spent)

    def _avoids(self, kept: float, spent: float) -> Fact:
        view, now, other = self.view, self.better_now, self.worse_now
        if not now and not other:
            following = suit(self.better) == view.led
            kind = "both_lose_shed" if following else "throw_bare" if self._is_guarded() else "throw_danger"
            return self.fact(kind, card=self.better, best=view.winning, a=kept, b=spent)
        if is_sure(view, self.worse) and not is_sure(view, self.better) and spent - now >= TELLING:
            return self.fact("lose_before_sure", card=self.better, now=now, later=spent)
        if not view.trick and spent - now >= max(TELLING, other - kept) and now < 0.5:
            return self.fact("lead_to_lose", card=self.better, now=now, later=spent)
        if other - now >= max(TELLING, min(WIDE, spent - kept)):
            if need(view, view.seat) and kept > 0.5:
                kind = "lose_first" if now < 0.5 else "take_and_keep"
                return self.fact(kind, card=self.better if now < 0.5 else self.worse, now=now, later=kept)
            if now:
                return self.fact("likelier_loser", a=now, b=other)
            return self.fact("duck", best=view.winning, b=other)
        wanted = need(view, view.seat) and now >= 0.5
        if wanted and is_sure(view, self.better) and other < LIKELY:
            return self.fact("sure_then_duck")
        kind = "win_high" if min(now, other) >= LIKELY else "win_with_danger" if wanted else "spend_danger"
        return self.fact(kind, card=self.better, a=kept, b=spent)

    def _partner(self) -> Fact | None:
        view = self.view
        if view.partner is None:
            return None
        a, b = (uncertain(each.takers.get(view.partner, 0)) for each in (self.good, self.bad))
        if view.winning and view.winning.seat == view.partner and self.worse_now and not self.better_now:
            return self.fact("partner_holds", best=view.winning, a=a) if a > 0.5 else None
        return self.fact("partner_takes", a=a, b=b) if a - b >= 2 * TELLING else None

    def _helps(self, card: Card) -> str:
        trump, better, worse = self.view.trump, self.better, self.worse
        exposed = any(suit(other) == suit(card) and rank(other) > rank(card) for other in self.view.unseen)
        if exposed and suit(card) == suit(worse) != suit(better) and rank(worse) < rank(card):
            return "guards"
        if suit(card) == trump != suit(better) and self._voids_suit():
            return "lose_to_ruff" if not self.view.trick and self.better_now < 0.5 else "void_to_ruff"
        if suit(better) == trump != suit(card) and suit(worse) != trump and not self.view.trick:
            return "draws_trumps"
        return "helps"

    def _disarms(self, card: Card) -> str:
        if suit(card) == suit(self.worse) and rank(self.worse) < rank(card):
            return "keeps_exit"
        return "void_to_throw" if suit(card) != self.view.trump and self._voids_suit() else "disarms"

    def _is_guarded(self) -> bool:
        """Whether the worse card is the higher of the two, but has a lower card of its suit beside it."""
        lowest = min(rank(card) for card in self.view.hand if suit(card) == suit(self.worse))
        return suit(self.better) in SUITS and max(lowest, rank(self.better)) < rank(self.worse)

    def _voids_suit(self) -> bool:
        """Whether the better card is the last of its suit, and the worse is not."""
        suits = [suit(card) for card in self.view.hand]
        return suit(self.better) in SUITS and suits.count(suit(self.better)) == 1 < suits.count(
            suit(self.worse)
        )
