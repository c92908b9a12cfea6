"""What there is to say about a bid."""

from ohhell import NO_TRUMP, beats, rank, suit
from ohhell_ai.heuristic.table import Table
from ohhell_ai.reasons.fact import Fact

SEVEN, QUEEN, ACE = rank("7S"), rank("QS"), rank("AS")


def holding(table: Table, bid: int) -> Fact:
    """The side of the hand that bears most on this bid."""
    view = table.view
    trumps = table.suits.get(view.trump, [])
    side = [card for card in view.hand if card not in trumps]
    aces = sum(rank(card) == ACE for card in side)
    pictures = sum(rank(card) >= QUEEN for card in side)
    low = sum(rank(card) < SEVEN for card in side)
    if view.cards == 1:
        return _one_card(table)
    if table.sure and len(table.sure) >= bid:
        return Fact("sure_tricks", cards=tuple(sorted(table.sure, key=rank, reverse=True)))
    if view.trump == NO_TRUMP:
        return Fact("high_cards", count=pictures) if bid else Fact("low_cards", count=low)
    if not trumps:
        if not pictures:
            return Fact("nothing_above", top=max(side, key=rank))
        return Fact("no_trumps", high=pictures) if bid or not low else Fact("no_trumps_and_low", low=low)
    if not bid and low:
        return Fact("trumps_and_low", trumps=len(trumps), low=low)
    if aces:
        return Fact("trumps_and_aces", trumps=len(trumps), aces=aces)
    if bid > len(trumps) and pictures:
        return Fact("trumps_and_high", trumps=len(trumps), high=pictures)
    if len(trumps) == 1:
        return Fact("lone_trump", top=trumps[0])
    return Fact("trumps_headed", trumps=len(trumps), top=trumps[-1])


def _one_card(table: Table) -> Fact:
    view, card = table.view, table.view.hand[0]
    if table.sure:
        return Fact("sure_tricks", cards=(card,))
    if suit(card) != view.trump and table.others[-1] != view.dealer:
        return Fact("must_be_led", suit=suit(card))
    better = sum(beats(other, card, view.trump) for other in view.unseen)
    return Fact("one_card_odds", better=better, unseen=len(view.unseen))


def background(table: Table, bid: int) -> Fact | None:
    """The hook where it bars a neighbouring bid; else the bids so far, or having the lead."""
    view = table.view
    for barred in (bid - 1, bid + 1):
        if 0 <= barred <= view.cards and barred not in view.legal:
            return Fact("hook", barred=barred)
    if earlier := [made for seat in table.others if (made := view.bids[seat]) is not None]:
        return (
            Fact("bids_so_far", total=sum(earlier), cards=view.cards) if any(earlier) else Fact("no_takers")
        )
    return Fact("first_lead") if table.others[-1] == view.dealer else None
