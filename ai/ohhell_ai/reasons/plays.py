"""What a card does: the most telling of the things that are true of it."""

from ohhell import Card, Play, beats, rank, suit
from ohhell_ai.heuristic.table import Table
from ohhell_ai.reasons.fact import Fact, Lean

FEW = 2
"""So many cards can be named one by one."""
LONG = 4
"""A suit of this many cards is a long one."""


def deed(table: Table, card: Card) -> Fact:
    view, best = table.view, table.view.winning
    if table.left == 1:
        return Fact("last_card")
    if len(view.legal) == 1:
        return Fact("must_follow", suit=suit(card)) if best else Fact("trumps_unbroken")
    if best is None:
        return _partnership_lead(table, card) or _lead(table, card)
    if beats(card, best.card, view.trump):
        return _beating(table, card, best)
    if suit(card) == suit(view.trick[0].card):
        return _following_under(table, card, best)
    return _discard(table, card, best)


def _threats(table: Table, card: Card) -> Fact | None:
    """What can still beat a card that is winning, if that is little."""
    higher = tuple(
        other for other in table.view.unseen if suit(other) == suit(card) and rank(other) > rank(card)
    )
    ruffable = suit(card) != table.view.trump and table.trumps_out
    if not higher:
        return Fact("only_a_ruff" if ruffable else "unbeatable", Lean.WIN)
    if len(higher) <= FEW and table.below(card) > len(higher):
        return Fact("few_or_a_ruff" if ruffable else "few_above", Lean.WIN, cards=higher[::-1])
    return None


def _partnership_lead(table: Table, card: Card) -> Fact | None:
    view, held = table.view, table.suits[suit(card)]
    if view.partner is None or not table.above(card):
        return None
    if table.may_ruff(view.partner, suit(card)):
        return Fact("may_be_ruffed", Lean.NEITHER, seat=view.partner, suit=suit(card))
    if suit(card) == table.first_lead(view.partner):
        return Fact("returns_suit", suit=suit(card))
    if suit(card) != view.trump and len(held) >= LONG and len(held) == max(map(len, table.suits.values())):
        return Fact("long_suit", count=len(held), suit=suit(card))
    return None


def _lead(table: Table, card: Card) -> Fact:
    view, led = table.view, suit(card)
    held, wants_none = table.suits[led], table.need(view.seat) == 0
    if led == view.trump and not wants_none and any(table.may_hold(seat, led) for seat in table.others):
        if table.above(card):
            return Fact("draws_trumps", unseen=table.trumps_out)
        return Fact("draws_from_top", Lean.WIN)
    for seat in table.others:
        if led in view.voids[seat] and table.may_ruff(seat, led) and seat != view.partner:
            return Fact("may_be_ruffed", Lean.LOSE, seat=seat, suit=led)
    if threats := _threats(table, card):
        return threats
    if len(held) == 1 and led != view.trump and table.suits.get(view.trump) and not wants_none:
        return Fact("clears_for_ruff", suit=led)
    if not table.below(card):
        return Fact("all_above", Lean.LOSE, suit=led)
    lean = Lean.LOSE if table.above(card) >= table.below(card) else Lean.NEITHER
    if len(held) == 1:
        return Fact("leads_last_of_suit", lean, suit=led, above=table.above(card))
    return Fact("many_above", lean, suit=led, above=table.above(card))


def _beating(table: Table, card: Card, best: Play) -> Fact:
    view, led = table.view, suit(table.view.trick[0].card)
    winners = [other for other in table.legal if beats(other, best.card, view.trump)]
    if winners == table.legal and table.need(view.seat) == 0:
        if card == winners[0]:
            return Fact("cannot_duck_plays_low", best=best.card)
        if card == winners[-1]:
            return Fact("cannot_duck_plays_high", best=best.card)
    if suit(card) != led:
        return Fact(
            "overruffs" if suit(best.card) == view.trump else "ruffs", Lean.WIN, best=best.card, suit=led
        )
    if not table.behind:
        if len(winners) > 1 and card == winners[0]:
            return Fact("wins_cheaply", Lean.WIN, best=best.card)
        if len(winners) > 1 and card == winners[-1]:
            return Fact("wins_with_highest", Lean.WIN, best=best.card, suit=led)
        return Fact("wins", Lean.WIN, best=best.card)
    if view.partner is not None and len(winners) > 1:
        if len(view.trick) == 1 and card == table.legal[0]:
            return Fact("second_hand_low")
        if len(view.trick) == 2 and table.above(card) == table.above(winners[-1]) > 0:
            return Fact("third_hand_high", Lean.WIN, best=best.card)
    if threats := _threats(table, card):
        return threats
    if winners == table.legal and card == winners[0]:
        return Fact("lowest_still_beats", best=best.card, suit=led)
    return Fact("beats", Lean.WIN, best=best.card, behind=len(table.behind))


def _following_under(table: Table, card: Card, best: Play) -> Fact:
    view = table.view
    losers = [other for other in table.legal if not beats(other, best.card, view.trump)]
    if best.seat == view.partner:
        return Fact("partner_winning", best=best.card)
    if len(losers) > 1 and card == losers[-1]:
        return Fact("highest_loser", Lean.LOSE, best=best.card, suit=suit(card))
    if losers == table.legal:
        return Fact("outranked_plays_low" if card == losers[0] else "outranked", best=best.card)
    if view.partner is not None and len(view.trick) == 1 and card == losers[0]:
        return Fact("second_hand_low")
    return Fact("ducks", Lean.LOSE, best=best.card)


def _discard(table: Table, card: Card, best: Play) -> Fact:
    view, held = table.view, table.suits[suit(card)]
    if best.seat == view.partner:
        return Fact("partner_winning", best=best.card)
    if suit(card) == view.trump:
        return Fact("underruffs", Lean.LOSE, best=best.card)
    if table.need(view.seat) != 0 and any(beats(other, best.card, view.trump) for other in table.legal):
        return Fact("declines_ruff", Lean.LOSE, best=best.card)
    if len(held) == 1:
        return Fact("discards_last", suit=suit(card))
    if card == held[-1]:
        return Fact("discards_highest", Lean.LOSE, suit=suit(card))
    if card == held[0]:
        return Fact("discards_lowest", suit=suit(card))
    return Fact("discards", suit=suit(card), led=suit(view.trick[0].card))
