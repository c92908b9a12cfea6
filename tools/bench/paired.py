"""What `expert` gains from the totals and from the history: `python -m tools.bench.paired totals|history`.

Each deal is played twice with the same dice, once with the knowledge and once without, so that the luck
of the cards cancels.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

from ohhell import CLASSIC, Bot, Budget, Card, Choice, Rules, View, suit, win_chances
from ohhell.bots.referee import seed_for
from ohhell.bots.registry import load_bot
from ohhell.core.engine import action_for, apply, new_game
from ohhell.core.schedule import schedule
from ohhell.core.shuffle import next_deal
from ohhell.core.sides import margin
from ohhell.core.state import State
from ohhell.core.view import view
from ohhell_ai.expert import Expert
from ohhell_ai.learned.inference.players import style_of
from ohhell_ai.learned.position import Position
from ohhell_ai.strong import Strong
from ohhell_ai.styles import Steady

Z95 = 1.96
CLOSE_TOTALS = range(100, 113)


class Overbidder(Strong):
    def choose(self, view: View, budget: Budget) -> Choice:
        move = super().choose(view, budget).move
        return Choice(move + 1 if isinstance(move, int) and move + 1 in view.legal else move)


class ZeroBidder(Strong):
    def choose(self, view: View, budget: Budget) -> Choice:
        return Choice(view.legal[0]) if view.bidding else super().choose(view, budget)


class Counter(Steady):
    """Bids the number of its cards that it likes. `expert` has no manner for that."""

    def __init__(self, likes: Callable[[Card, View], bool]) -> None:
        super().__init__()
        self._likes = likes

    def choose(self, view: View, budget: Budget) -> Choice:
        if not view.bidding:
            return super().choose(view, budget)
        count = sum(self._likes(card, view) for card in view.hand)
        return Choice(min(view.legal, key=lambda bid: abs(int(bid) - count)))


HABITS: dict[str, Callable[[], Bot]] = {
    "overbidder": Overbidder,
    "zero": ZeroBidder,
    "optimist": lambda: Counter(lambda card, view: suit(card) == view.trump or card[0] in "KA"),
    "aces": lambda: Counter(lambda card, _: card[0] == "A"),
}


def play_hand(state: State, bots: Sequence[Bot], forget: Callable[[View], View], work: float) -> State:
    """Seat 0 is `expert`, and its views pass through `forget`."""
    while state.turn is not None:
        seen = view(state, state.turn)
        budget = Budget(seed=seed_for(seen), work=work if seen.seat == 0 else 1)
        told = forget(seen) if seen.seat == 0 else seen
        chosen = bots[seen.seat].choose(told, budget).move if len(seen.legal) > 1 else seen.legal[0]
        state, _ = apply(state, action_for(seen.seat, chosen))
    return state


def totals_gain(bots: Sequence[Bot], games: int, seed: int, work: float, rules: Rules) -> Iterator[float]:
    """In games won in 100, from close totals with two hands left."""
    rules, dice = replace(rules, sequence=tuple(schedule(rules, len(bots))[-2:])), Random(seed)
    for game in range(games):
        start = replace(new_game(rules, len(bots)), totals=tuple(dice.choice(CLOSE_TOTALS) for _ in bots))
        wins = []
        for forget in (lambda seen: seen, lambda seen: replace(seen, totals=())):
            state = start
            while not state.over:
                state = play_hand(apply(state, next_deal(state, 1000 * seed + game))[0], bots, forget, work)
            wins.append(win_chances(rules, state.totals, len(state.hands))[0])
        yield 100 * (wins[0] - wins[1])


def history_gain(bots: Sequence[Bot], games: int, seed: int, work: float, rules: Rules) -> Iterator[float]:
    """In points of margin, for each hand. The totals are kept from `expert`."""
    for game in range(games):
        state = new_game(rules, len(bots))
        while not state.over:
            dealt, _ = apply(state, next_deal(state, 1000 * seed + game))
            if style_of(Position(view(dealt, 0))) is None:  # The history changes nothing, so anyone may play.
                state = play_hand(dealt, [Strong(), *bots[1:]], lambda seen: seen, work)
                yield 0.0
                continue
            state = play_hand(dealt, bots, lambda seen: replace(seen, totals=()), work)
            blind = play_hand(dealt, bots, lambda seen: replace(seen, totals=(), history=()), work)
            told, untold = (margin(rules, each.results[-1].points, 0) for each in (state, blind))
            yield told - untold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("knowledge", choices=["totals", "history"])
    parser.add_argument("opponents", help=f"one or three, with commas: bots, {', '.join(HABITS)}")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--max-cards", type=int, default=10)
    parser.add_argument("--work", type=float, default=1)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    table = [HABITS[name]() if name in HABITS else load_bot(name) for name in args.opponents.split(",")]
    measure, unit = (totals_gain, "games in 100") if args.knowledge == "totals" else (history_gain, "a hand")
    rules = replace(CLASSIC, max_cards=args.max_cards)
    gains = list(measure([Expert(), *(table * 3)[:3]], args.games, args.seed, args.work, rules))
    interval, changed = Z95 * stdev(gains) / len(gains) ** 0.5, sum(map(bool, gains))
    print(f"{fmean(gains):+.2f} ± {interval:.2f} {unit}, over {len(gains):,}; {changed:,} ended otherwise")


if __name__ == "__main__":
    main()
