"""What a search's play-outs say of each move: its value, and the figures that explain it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from statistics import fmean
from typing import Any

import numpy as np

from ohhell import Card, Move, Value, are_equals, is_sure, rank, suit
from ohhell_ai.ideas.contrast import is_lost
from ohhell_ai.ideas.estimate import Estimate
from ohhell_ai.learned.policy.net import MARGIN
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.trial import Trial, errors
from ohhell_ai.learned.search.tricks_played import TricksPlayed
from ohhell_ai.learned.search.winning import Stakes
from ohhell_ai.learned.simulator.masks import Floats, Ints

SAME_CHANCE = 0.05
"""Two moves whose chances of making the bid are closer than this need not end with different tricks."""
LUCK_OF_HANDS = 1.2
"""The deals are made from one sample of hands, whose own luck makes an error about this much larger."""
UNMET_GAP = 0.7
"""As a share of what a missed bid costs. An error allows for a deal with this gap that was not met."""
UNSEEN_DEALS = 5
"""A card's chance allows for this many more deals, in which it fares like the average card of its hand. Its
few play-outs have luck of their own, and the hand may not be played on their lines."""


class Look:
    """One trial of some of the moves."""

    def __init__(self, position: Position, rows: Ints, trial: Trial, stakes: Stakes) -> None:
        self.rows, self.trial, self.stakes = rows, trial, stakes
        self.tricks = TricksPlayed(position, trial)


class Endings:
    """The first look has every move. Seats and cards are the simulator's within, and the view's outside."""

    def __init__(self, position: Position, looks: Sequence[Look]) -> None:
        self.position, self.trial, self._looks = position, looks[0].trial, looks
        tried = {int(move): row for row, move in enumerate(self.trial.moves)}
        stand_ins = {move: position.stand_in(move) for move in position.view.legal}
        self.rows = {move: tried[number] for move, number in stand_ins.items() if number in tried}
        """For each legal move that was tried, or is the equal of one: where its results lie."""
        self.worths = self._pooled(lambda look: look.stakes.worths.mean(1), paired=True)
        self.worths_by_deal = self._by_deal(lambda look: look.stakes.worths)
        self._margins = self._pooled(lambda look: look.trial.margins, paired=True)
        self._card_wins = self._pooled(lambda look: look.tricks.wins)

    def _pooled(self, figure: Callable[[Look], Any], *, paired: bool = False) -> Floats:
        """[move, ...]: the mean over all the deals on which a move was tried.

        With `paired`, a move that a look left out shifts as the others do, and so keeps its gap to them.
        """
        first, *later = self._looks
        means, deals = np.array(figure(first), float), len(first.trial.repeats)
        for look in later:
            deals += len(look.trial.repeats)
            change = (figure(look) - means[look.rows]) * len(look.trial.repeats) / deals
            means += paired * change.mean(0)
            means[look.rows] += change - paired * change.mean(0)
        return means

    def _by_deal(self, figure: Callable[[Look], Floats]) -> Floats:
        """[move, deal], with NaN where the move was not tried."""
        parts = [np.full((len(self.trial.moves), len(look.trial.repeats)), np.nan) for look in self._looks]
        for part, look in zip(parts, self._looks, strict=True):
            part[look.rows] = figure(look)
        return np.hstack(parts)

    @cached_property
    def _errors(self) -> Floats:
        margins, best = self._by_deal(lambda look: look.trial.results[:, :, MARGIN]), self._margins.argmax()
        unmet = UNMET_GAP * self.position.rules.unit / np.isfinite(margins).sum(1)
        found: Floats = np.hypot(LUCK_OF_HANDS * errors(margins, best), unmet) * (
            np.arange(len(margins)) != best
        )
        return found

    @cached_property
    def _wins(self) -> list[Any]:
        if self._looks[0].stakes.wins is None:
            return [None] * len(self.trial.moves)
        return list(self._pooled(lambda look: look.stakes.wins, paired=True).clip(0, 1).tolist())

    def value(self, move: Move) -> Value:
        row = self.rows[move]
        made, tricks = self._odds[row]
        margin, error = float(self._margins[row]), float(self._errors[row])
        return Value(margin, error, made, None, tricks, self._wins[row], plan=self._plan(move))

    def _plan(self, move: Move) -> dict[Card, float]:
        """Each kept card's chance of a trick. It is 1 only if the card is sure, and is never 0."""
        view, fates = self.position.view, self._by_card(move)
        for run in self._runs:  # Either of two equals may be the one that wins, so they meet halfway.
            kept = [fates[card] for card in run if card in fates]
            fates |= {card: (fates[card] + fmean(kept)) / 2 for card in run if card in fates}
        unsure = {card: chance for card, chance in fates.items() if not is_sure(view, card)}
        usual = fmean([*unsure.values(), 1 / view.players])
        doubt = UNSEEN_DEALS / (UNSEEN_DEALS + int(np.isfinite(self.worths_by_deal[self.rows[move]]).sum()))
        return dict.fromkeys(fates, 1.0) | {card: it + doubt * (usual - it) for card, it in unsure.items()}

    def estimates(self) -> dict[Move, Estimate]:
        position, trial = self.position, self.trial
        view, seats, noises = position.view, position.seats, errors(self.worths_by_deal, self.worths.argmax())
        points = self._pooled(lambda look: look.trial.mean(look.trial.end.points()).T, paired=True).T
        takers = self._pooled(lambda look: look.tricks.takers)
        rivals = {other: real for other, real in enumerate(seats) if real not in view.rules.side(view.seat)}
        conventional, estimates = position.is_conventional(trial.moves), {}
        for move, row in self.rows.items():
            chance, spread = self._odds[row]
            bid, fates = self._bid(row), self._by_card(move)
            estimates[move] = Estimate(
                worth=float(self.worths[row]),
                noise=float(noises[row]),
                margin=float(self._margins[row]),
                conventional=bool(conventional[row]),
                win=self._wins[row],
                own_points=self._own_points(row) if self._has_one_bid else float(points[position.seat, row]),
                short=sum(spread[:bid]) if self._has_one_bid else 1 - chance,
                over=sum(spread[bid + 1 :]) if self._has_one_bid else 0,
                tricks=float(np.dot(spread, range(len(spread)))),
                can=fates,
                must=fates,
                takers=dict(zip(seats, takers[row].tolist(), strict=True)),
                harm={real: -float(points[other, row]) / len(rivals) for other, real in rivals.items()},
            )
        return estimates

    def typical_lines(self, moves: tuple[Move, ...]) -> dict[Move, tuple[tuple[int, Move], ...]]:
        """How the hand goes on after each move, on the one deal that shows their difference most fairly.

        Among the deals in which the better move does better, it is one with the likeliest tricks.
        """
        trial, seat = self.trial, self.position.seat
        moves = tuple(move for move in moves if move in self.rows)
        rows = [self.rows[move] for move in moves]
        if not rows:
            return {}
        margins = trial.end.margins()[seat].reshape(len(trial.moves), -1)[rows]  # [move, deal]
        tricks = trial.end.won[seat].reshape(len(trial.moves), -1)[rows]
        usual = np.take_along_axis(np.array([self._odds[row][1] for row in rows]), tricks, 1).prod(0)
        means = self._margins[rows]
        agrees = margins[means.argmax()] > margins[means.argmin()]
        differs = (tricks != tricks[0]).any(0) | (np.ptp(trial.made[rows]) < SAME_CHANCE)
        distance = np.abs(margins - means[:, None]).sum(0)
        deal = int(np.lexsort((distance, -usual, ~differs, ~agrees))[0])
        return {move: self._line(move, deal) for move in moves}

    def _line(self, move: Move, deal: int) -> tuple[tuple[int, Move], ...]:
        line = self._looks[0].tricks.line(self.rows[move] * len(self.trial.shares) + deal)
        tried = self._tried(move)
        return tuple((seat, {move: tried, tried: move}.get(made, made)) for seat, made in line)

    def _tried(self, move: Move) -> Move:
        """The move itself, or the equal card that the search played in its place."""
        return self.position.card(self.trial.moves[self.rows[move]]) if self.position.now.playing else move

    @property
    def _has_one_bid(self) -> bool:
        """False where trumps are named before the bids, so that the seat's bid differs from deal to deal."""
        return not self.position.now.naming

    def _bid(self, row: int) -> int:
        return int(self.trial.end.bids[self.position.seat, row * len(self.trial.shares)])

    def _own_points(self, row: int) -> float:
        rules, (made, spread) = self.position.rules, self._odds[row]
        streak = 0 if rules.streaks is None else np.dot(rules.streaks[self.position.seat], (1 - made, made))
        return float(
            np.dot(spread, rules.payoff[0 if rules.partners else self._bid(row), : len(spread)]) + streak
        )

    @cached_property
    def _odds(self) -> list[tuple[float, tuple[float, ...]]]:
        """[move]: the chance of making the bid, and of ending with 0, 1, 2... tricks."""
        position, rules = self.position, self.position.rules
        counts = np.arange(rules.cards + 1)
        spreads = self._pooled(
            lambda look: look.trial.mean(look.trial.end.won[position.seat] == counts[:, None]).T
        )
        chances = self._pooled(lambda look: look.trial.made).clip(0, 1).tolist()
        lost = position.now.playing and is_lost(position.view)
        odds = []
        for row, (spread, made) in enumerate(zip(spreads, chances, strict=True)):
            if self._has_one_bid:
                makes = counts > rules.cards / 2 if rules.partners else counts == self._bid(row)
                seen, missed = spread[makes].sum(), spread[~makes].sum()
                made = 0.0 if lost or not seen else 1.0 if not missed else made
                # The net's forecasts steady `made`, and the spread is scaled to agree with it.
                spread = spread * np.where(makes, made / (seen or 1), (1 - made) / (missed or 1))
            odds.append((made, tuple(spread.tolist())))
        return odds

    def _by_card(self, move: Move) -> dict[Card, float]:
        """The chances of the cards that a move keeps. Of equal cards, the higher gets the better chance."""
        fates: dict[Card, float] = {}
        tried, chances = self._tried(move), self._card_wins[self.rows[move]]
        for run in self._runs:
            odds = sorted(float(chances[self.position.number(card)]) for card in run if card != tried)
            fates |= dict(zip((card for card in run if card != move), odds, strict=True))
        return fates

    @cached_property
    def _runs(self) -> list[list[Card]]:
        """The hand, split into runs of equal cards, each from its lowest."""
        view = self.position.view
        runs: list[list[Card]] = []
        for card in sorted(view.hand, key=lambda card: (suit(card), rank(card))):
            if runs and are_equals(view, runs[-1][-1], card):
                runs[-1].append(card)
            else:
                runs.append([card])
        return runs
