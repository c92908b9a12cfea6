"""Searches games for moves with a plainly better one: `python -m tools.bench.blunders [LEVEL...]`.

Each cell is how often a level made a kind of move, of the turns on which it could have. A few are right, as
when a trick is given up to spoil a rival, so `--show` prints each with what the coach thinks that it cost.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from ohhell import CLASSIC, WHIST, Budget, Card, View, are_equals, is_sure, rank, suit
from ohhell.bots.registry import load_bot
from ohhell.core.presets import PRESETS
from ohhell_ai.ideas.contrast import is_lost
from ohhell_ai.sense import settles_the_game
from tools.bench.positions import moments

LEVELS = ("cautious", "steady", "bold", "strong", "expert")
GAMES = (CLASSIC, replace(PRESETS["wizard"], sequence=(3, 6, 9)), WHIST)


def _legal(view: View) -> list[Card]:
    return [card for card in view.hand if card in view.legal]


def _is_last(view: View) -> bool:
    return len(view.trick) == view.players - 1


def _like(view: View, card: Card) -> list[int]:
    """How far above it lie the other cards of its suit that would do the same in this trick."""
    others = (it for it in _legal(view) if suit(it) == suit(card) and not are_equals(view, it, card))
    return [rank(it) - rank(card) for it in others if view.goes_ahead(it) == view.goes_ahead(card)]


def busts_its_bid(view: View, card: Card) -> bool:
    return _is_last(view) and view.need(view.seat) == 0 and view.goes_ahead(card) and not is_lost(view)


def lets_a_needed_trick_go(view: View, card: Card) -> bool:
    return view.need(view.seat) == len(view.hand) and not view.goes_ahead(card)


def ducks_low(view: View, card: Card) -> bool:
    done = view.need(view.seat) == sum(is_sure(view, held) for held in view.hand) and not is_lost(view)
    side = suit(card) != view.trump
    return done and side and not view.goes_ahead(card) and max(_like(view, card), default=0) > 0


def loses_high_at_whist(view: View, card: Card) -> bool:
    return view.rules.partners and not view.goes_ahead(card) and min(_like(view, card), default=0) < 0


def wins_dearly_at_whist(view: View, card: Card) -> bool:
    wins = view.rules.partners and _is_last(view) and view.goes_ahead(card)
    return wins and min(_like(view, card), default=0) < 0


def ruffs_partners_trick(view: View, card: Card) -> bool:
    partners = _is_last(view) and view.winning is not None and view.winning.seat == view.partner
    return partners and suit(card) == view.trump != view.led


def lets_a_whist_trick_go(view: View, card: Card) -> bool:
    theirs = view.rules.partners and view.winning is not None and view.winning.seat != view.partner
    return theirs and _is_last(view) and not view.goes_ahead(card)


def underruffs(view: View, card: Card) -> bool:
    return view.rules.partners and suit(card) == view.trump != view.led and not view.goes_ahead(card)


KINDS: tuple[Callable[[View, Card], bool], ...] = (
    busts_its_bid,
    lets_a_needed_trick_go,
    ducks_low,
    loses_high_at_whist,
    wins_dearly_at_whist,
    ruffs_partners_trick,
    lets_a_whist_trick_go,
    underruffs,
)


def cost(view: View, card: Card, others: list[Card]) -> float:
    """In points, beside the best of some other cards. Below 0, the card was right."""
    values = load_bot("expert").choose(view, Budget(work=3, values=True, seed=1)).values or {}
    return max(values[other].margin for other in others) - values[card].margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--size", type=int, default=1500, help="turns of each of three games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true")
    args = parser.parse_args()
    met, made = Counter[tuple[str, object]](), Counter[tuple[str, object]]()
    for rules in GAMES:
        for view in (
            it.view for it in islice(moments([load_bot("steady")] * 4, args.seed, rules), args.size)
        ):
            for kind in KINDS if view.trick and not settles_the_game(view) else ():
                better = [card for card in _legal(view) if not kind(view, card)]
                for level in args.levels if 0 < len(better) < len(view.legal) else ():
                    card = str(load_bot(level).choose(view, Budget()).move)
                    met[level, kind] += 1
                    made[level, kind] += card not in better
                    if args.show and card not in better:
                        trick = " ".join(play.card for play in view.trick)
                        print(
                            f"{level} {kind.__name__}: {card} on {trick} from {' '.join(view.hand)}", end=""
                        )
                        print(f", trumps {view.trump}, cost {cost(view, card, better):+.2f}")
    print(f"| move | {' | '.join(args.levels)} |\n" + "| --- " * (1 + len(args.levels)) + "|")
    for kind in KINDS:
        cells = (f"{made[level, kind]} of {met[level, kind]}" for level in args.levels)
        print(f"| {kind.__name__.replace('_', ' ')} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
