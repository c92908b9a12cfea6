"""Seeded random play, and the grid of options to play it over."""

import itertools
import random
from dataclasses import replace

from ohhell import WHIST, OhHellError, Rules, ScoreTable, Streak, Terms, cards, suit
from ohhell.core.engine import action_for, apply, apply_all, legal_moves, new_game
from ohhell.core.presets import PRESETS
from ohhell.core.schedule import check_table, schedule
from ohhell.core.scoring import SCORE_TABLES
from ohhell.core.shuffle import next_deal
from ohhell.core.state import Bid, Deal
from ohhell.core.view import view
from ohhell.records.game import GameRecord, Player

HOUSE_TABLE = ScoreTable(
    Terms(base=10, per_trick=2), Terms(per_miss=-1), Terms(base=-5, per_trick=1), Terms(7)
)


def steps(rules, players, seed):
    """Each (state, events) of a game of random legal moves."""
    rng, state = random.Random(seed), new_game(rules, players)
    while not state.over:
        due = state.turn is None
        action = next_deal(state, seed) if due else action_for(state.turn, rng.choice(legal_moves(state)))
        state, events = apply(state, action)
        yield state, events


def played_out(rules, players, seed):
    *_, (state, _) = steps(rules, players, seed)
    return state


def record_of(state, seed=None):
    others = (Player(f"Bot {seat}", "random") for seat in range(1, state.players))
    return GameRecord(state, (Player("You"), *others), seed)


def dealt(hands, turned=None, dealer=None, **rules):
    """A one-hand game from `"AS 2H | KS 9H | 3C 4H"`. The last seat deals, unless told otherwise."""
    held = tuple(cards(hand) for hand in hands.split("|"))
    state = new_game(Rules(**{"sequence": (len(held[0]),), **rules}), len(held))
    return apply_all(state, [Deal(len(held) - 1 if dealer is None else dealer, held, turned)])


def after(state, moves):
    """The state after `"1 1 1 AS KS"`, each move made by the seat on turn."""
    for word in moves.split():
        state, _ = apply(state, action_for(state.turn, int(word) if word.isdecimal() else word))
    return state


def redealt(state, seat, rng):
    """The same game's actions, with other cards wherever the seat cannot see, and other sealed bids."""
    hand, known = state.hand, view(state, seat)
    unseen = rng.sample(known.unseen, len(known.unseen))
    hands = list(hand.deal.hands)
    for other in range(state.players):
        kept = known.hand if other == seat else [card for holder, card in known.showing if holder == other]
        hidden = len(hand.held[other]) - len(kept)
        fresh = [card for card in unseen if suit(card) not in known.voids[other]][:hidden]
        unseen = [card for card in unseen if card not in fresh]
        hands[other] = (*kept, *fresh, *(play.card for play in hand.plays if play.seat == other))
    earlier = [action for old in state.hands[:-1] for action in old.actions()]
    moves = [
        Bid(move.seat, rng.randint(0, hand.cards))
        if isinstance(move, Bid) and known.bids[move.seat] is None
        else move
        for move in list(hand.actions())[1:]
    ]
    return [*earlier, Deal(hand.deal.dealer, tuple(hands), hand.deal.turned), *moves]


def option_grid():
    """Every mix of the options that shape play; those that shape only sizes and points take turns."""
    trumps = ("turned", ("S",), ("H", "N"))
    sequences = itertools.cycle(("down-up", "up-down", "down", "up", "split", (4, 1), (5,)))
    scorings = itertools.cycle((*SCORE_TABLES, HOUSE_TABLE))
    biddings = (("in-turn", True), ("in-turn", False), ("at-once", True))
    mixes = itertools.product(range(3, 8), trumps, biddings, (False, True))
    for number, (players, trump, (bidding, hook), break_trumps) in enumerate(mixes):
        rules = Rules(
            sequence=next(sequences),
            max_cards=3,
            trump=trump,
            bidding=bidding,
            hook=hook,
            break_trumps=break_trumps,
            scoring=next(scorings),
            negative_totals=number % 4 > 0,
        )
        yield rules, players
    for players in range(3, 8):
        yield Rules(sequence=(52 // players,)), players
    yield Rules(sequence=(2, 1), target=25), 3
    yield WHIST, 4
    yield replace(WHIST, trump="turned", sequence=(12,), break_trumps=True, target=3), 4


REGIONAL_OPTIONS = {
    "trump": ("turned", "last-card", "dealer", "high-bidder", ("turned", "N", "S")),
    "full_deal": ("no-trump", "last-card"),
    "lead": ("left", "dealer", "high-bidder"),
    "bidding": ("in-turn", "at-once"),
    "must_trump": (False, True),
    "forehead": (False, True),
    "wizards": (0, 4),
    "jesters": (0, 1, 4),
    "break_trumps": (False, True),
    "ranks": (13, 6, "per-player"),
    "hook_from": (1, 3),
    "double": ((), ("S", "N")),
    "streak": (None, Streak(2, 5, 3)),
}


def regional_grid(mixes=120, seed=0):
    """Seeded mixes of the regional rules, in short games with a one-card hand and often a whole deck."""
    rng = random.Random(seed)
    while mixes:
        players, chosen = (
            rng.randint(2, 7),
            {key: rng.choice(values) for key, values in REGIONAL_OPTIONS.items()},
        )
        try:
            rules = Rules(**chosen, sequence="down", max_cards="deck")
            check_table(rules, players)
        except OhHellError:
            continue
        most = schedule(rules, players)[0]
        mixes -= 1
        yield replace(rules, sequence=(1, 3, most if most < 9 else 2)), players


def short_presets():
    """Each preset for four, cut down to three hands."""
    return {
        name: replace(rules, target=2) if rules.partners else replace(rules, sequence=(1, 4, 8))
        for name, rules in PRESETS.items()
    }
