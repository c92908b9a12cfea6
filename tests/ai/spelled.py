"""Positions spelled out card by card, and a grid of rules to play through."""

from dataclasses import replace

from ohhell import CLASSIC, WHIST, Budget, Play, Rules, ScoreTable, Terms, View, cards
from ohhell.bots.wire.position import check_position
from ohhell.core.bidding import legal_bids
from ohhell.core.tricks import legal_cards, winning_play

TRICKS_COST = ScoreTable(exact=Terms(), too_few=Terms(base=3), too_many=Terms(per_trick=-2))
GRID = [
    (Rules(sequence=(10, 4, 1)), 4),
    (Rules(sequence=(17, 2), scoring="ohsc"), 3),
    (Rules(sequence=(13, 3), scoring="wizard"), 4),
    (Rules(sequence=(10, 2), trump=("S",), break_trumps=True, scoring="exact-only"), 5),
    (Rules(sequence=(8, 1), trump=("N",), bidding="at-once", scoring="difference"), 6),
    (Rules(sequence=(7, 1), hook=False, scoring="cheap-zero"), 7),
    (Rules(sequence=(6, 3), trump=("H", "N"), scoring=TRICKS_COST), 3),
    (replace(WHIST, sequence=(13, 13), trump=("H", "N"), target=None), 4),
    (replace(WHIST, sequence=(13, 5), break_trumps=True, target=None), 4),
]


def position(hand, trump, bids=(), plays="", *, rules=CLASSIC, players=4):
    """The view of whoever is on turn. Seat 0 bids first and leads; `plays` is every card so far, in order."""
    held, played, seat = cards(hand), [], 0
    for card in cards(plays):
        played.append(Play(seat, card))
        finished = len(played) % players == 0
        seat = winning_play(played[-players:], trump).seat if finished else (seat + 1) % players
    bidding = rules.has_bids and len(bids) < players
    all_bids = (*bids, *[None] * (players - len(bids)))
    size = len(held) + len(played) // players
    legal = legal_bids(rules, size, all_bids) if bidding else legal_cards(rules, held, played, players, trump)
    view = View(
        rules=rules,
        players=players,
        seat=len(bids) if bidding else seat,
        dealer=players - 1,
        cards=size,
        trump=trump,
        turned=None,
        hand=held,
        bids=all_bids,
        plays=tuple(played),
        legal=legal,
    )
    return check_position(view)


def move(bot, view):
    return bot().choose(view, Budget()).move
