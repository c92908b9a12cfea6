"""What happened in a search's play-outs: who took each trick, with which card, and whose bid was made."""

from functools import cached_property

import numpy as np

from ohhell import Card, Move, Value, rank
from ohhell_ai.learned.masks import LANE, Flags, Floats
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search import Trial
from ohhell_ai.reasons.certain import are_equals
from ohhell_ai.reasons.facts import Estimate
from ohhell_ai.reasons.plans import is_lost

CARD_NUMBERS = 4 * LANE


class Endings:
    """Seats and cards are the simulator's within, and the view's in what is handed out."""

    def __init__(self, position: Position, trial: Trial) -> None:
        self.position, self.trial = position, trial
        self.rows: dict[Move, int] = {}
        """For each legal move that was tried, or is the equal of one: where its results lie."""
        tried = {int(move): row for row, move in enumerate(trial.moves)}
        for move in position.view.legal:
            if (stand_in := int(position.now.stand_in(position.number(move))[0])) in tried:
                self.rows[move] = tried[stand_in]
        self._errors = trial.errors(int(trial.margins.argmax()))

    def value(self, move: Move, why: str) -> Value:
        row = self.rows[move]
        made, tricks = self._odds[row]
        return Value(float(self.trial.margins[row]), float(self._errors[row]), made, why, tricks)

    def estimates(self) -> dict[Move, Estimate]:
        position, end = self.position, self.trial.end
        view, rules = position.view, position.rules
        points, made = self._mean(end.points()), self._mean(end.made())  # [seat, move]
        rivals = {
            other: position.real_seat(other)
            for other in range(rules.players)
            if position.real_seat(other) not in view.rules.side(view.seat)
        }
        takers, wins, ruffed = self._tricks
        estimates = {}
        for move, row in self.rows.items():
            chance, spread = self._odds[row]
            bid, fates = self._bid(row), self._by_card(move, wins[row])
            estimates[move] = Estimate(
                worth=float(self.trial.margins[row]),
                noise=float(self._errors[row]),
                own_points=float(np.dot(spread, rules.payoff[0 if rules.partners else bid, : len(spread)])),
                made=chance,
                short=sum(spread[:bid]),
                over=sum(spread[bid + 1 :]),
                tricks=float(np.dot(spread, range(len(spread)))),
                can=fates,
                must=fates,
                takers={position.real_seat(other): share for other, share in enumerate(takers[row].tolist())},
                harm={real: -float(points[other, row]) / len(rivals) for other, real in rivals.items()},
                rivals_made={real: float(made[other, row]) for other, real in rivals.items()},
                ruffed={card: float(ruffed[row, position.number(card)]) for card in fates},
            )
        return estimates

    def typical_lines(self, moves: tuple[Move, ...]) -> dict[Move, tuple[tuple[int, Move], ...]]:
        """How the hand goes on after each move, on the one deal that shows their difference most fairly.

        Among the deals in which the better move does better, it is one with the likeliest tricks.
        """
        trial, position = self.trial, self.position
        moves = tuple(move for move in moves if move in self.rows)
        rows = [self.rows[move] for move in moves]
        if not rows:
            return {}
        margins = trial.end.margins()[position.seat].reshape(len(trial.moves), -1)[rows]  # [move, deal]
        tricks = trial.end.won[position.seat].reshape(len(trial.moves), -1)[rows]
        usual = np.take_along_axis(np.array([self._odds[row][1] for row in rows]), tricks, 1).prod(0)
        means = trial.margins[rows]
        agrees = margins[means.argmax()] > margins[means.argmin()]
        differs = (tricks != tricks[0]).any(0) | (trial.made[rows].max() - trial.made[rows].min() < 0.05)
        distance = np.abs(margins - means[:, None]).sum(0)
        deal = int(np.lexsort((distance, -usual, ~differs, ~agrees))[0])
        return {
            move: self._line(move, row * len(trial.shares) + deal)
            for move, row in zip(moves, rows, strict=True)
        }

    def _line(self, move: Move, column: int) -> tuple[tuple[int, Move], ...]:
        position, trial = self.position, self.trial
        bids = len(trial.seats) - self._cards_to_come
        tried = position.spell(trial.moves[self.rows[move]])
        line: list[tuple[int, Move]] = []
        for step, (seat, number) in enumerate(
            zip(trial.seats[:, column], trial.steps[:, column], strict=True)
        ):
            made: Move = int(number) if step < bids else position.card(number)
            if step >= bids and made in (move, tried):  # The search played this card's equal in its place.
                made = tried if made == move else move
            line.append((position.real_seat(int(seat)), made))
        return tuple(line)

    @property
    def _cards_to_come(self) -> int:
        view = self.position.view
        return view.cards * view.players - len(view.plays)

    def _mean(self, values: Floats | Flags) -> Floats:
        """[..., move] from [..., move and deal]."""
        mean: Floats = values.reshape(*values.shape[:-1], len(self.trial.moves), -1) @ self.trial.shares
        return mean

    def _bid(self, row: int) -> int:
        return int(self.trial.end.bids[self.position.seat, row * len(self.trial.shares)])

    @cached_property
    def _odds(self) -> list[tuple[float, tuple[float, ...]]]:
        """[move]: the chance of making the bid, and of ending with 0, 1, 2... tricks."""
        position, trial = self.position, self.trial
        won = trial.end.won[position.seat] == np.arange(position.rules.cards + 1)[:, None]
        lost = not position.view.bidding and is_lost(position.view)
        odds = []
        for row, spread in enumerate(self._mean(won).T):
            counts = np.arange(len(spread))
            makes = counts > position.rules.cards / 2 if position.rules.partners else counts == self._bid(row)
            seen, missed = spread[makes].sum(), spread[~makes].sum()
            made = 0.0 if lost or not seen else 1.0 if not missed else float(trial.made[row])
            if not position.trained_for_scoring:
                made = float(seen / (seen + missed))
            # The net's forecasts steady `made`, and the spread is scaled to agree with it.
            spread = spread * np.where(makes, made / (seen or 1), (1 - made) / (missed or 1))
            odds.append((made, tuple(spread.tolist())))
        return odds

    @cached_property
    def _tricks(self) -> tuple[Floats, Floats, Floats]:
        """Who takes this trick, as [move, seat]; and which own cards win or are ruffed, as [move, card]."""
        position, trial = self.position, self.trial
        view, players, size = position.view, position.rules.players, trial.steps.shape[1]
        so_far = np.array([position.number(play.card) for play in view.trick], np.int64)
        by = (position.seat + np.arange(-len(so_far), 0)) % players
        cards, seats = (  # [trick, place, move and deal]
            np.vstack([np.tile(known[:, None], size), rest[-self._cards_to_come :]]).reshape(
                -1, players, size
            )
            for known, rest in ((so_far, trial.steps), (by, trial.seats))
        )
        cards = cards.astype(np.int8)
        following = np.where(cards >> 4 == cards[:, :1] >> 4, cards & 15, -1)
        power = np.where((cards < LANE) & position.rules.trumps, cards + LANE, following)
        wins, own = power == power.max(1, keepdims=True), seats == position.seat
        ruffed = (following == following.max(1, keepdims=True)) & ~wins
        takers = self._mean((seats[0] * wins[0]).sum(0) == np.arange(players)[:, None]).T
        moves = len(trial.moves)
        cells = (np.arange(moves).repeat(len(trial.shares)) * CARD_NUMBERS + (cards * own).sum(1)).ravel()

        def tally(events: Flags) -> Floats:
            weights = (events & own).any(1) * np.tile(trial.shares, moves)
            return np.bincount(cells, weights.ravel(), moves * CARD_NUMBERS).reshape(moves, -1).astype(float)

        return takers, tally(wins), tally(ruffed)

    def _by_card(self, move: Move, chances: Floats) -> dict[Card, float]:
        """The chances of the cards that a move keeps. Of equal cards, the higher gets the better chance."""
        position = self.position
        fates: dict[Card, float] = {}
        tried = position.spell(self.trial.moves[self.rows[move]])
        for run in self._runs:
            odds = sorted(float(chances[position.number(card)]) for card in run if card != tried)
            fates |= dict(zip((card for card in run if card != move), odds, strict=True))
        return fates

    @cached_property
    def _runs(self) -> list[list[Card]]:
        """The hand, split into runs of equal cards, each from its lowest."""
        view = self.position.view
        runs: list[list[Card]] = []
        for card in sorted(view.hand, key=lambda card: (card[1], rank(card))):
            if runs and are_equals(view, runs[-1][-1], card):
                runs[-1].append(card)
            else:
                runs.append([card])
        return runs
