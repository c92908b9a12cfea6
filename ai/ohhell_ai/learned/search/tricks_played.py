"""The tricks of a search's play-outs: who took each, and with which card."""

import numpy as np

from ohhell import Move
from ohhell_ai.learned.position import Position
from ohhell_ai.learned.search.trial import Trial
from ohhell_ai.learned.simulator.masks import BIT, DECK, LANE, Flags, Floats, Ints


class TricksPlayed:
    def __init__(self, position: Position, trial: Trial) -> None:
        self.position, self.trial = position, trial
        view, players = position.view, position.rules.players
        self._to_come = view.cards * players - len(view.plays)
        so_far = [(position.seats.index(seat), position.number(card)) for seat, card in view.trick]
        steps = [np.tile(np.array(play)[:, None], len(trial.end)) for play in so_far]
        steps += [np.stack(step[:2]) for step in trial.log[-self._to_come :]]
        # [trick, place, move and deal]
        seats, cards = np.stack(steps, 1).astype(np.int8).reshape(2, -1, players, len(trial.end))
        winners = np.vstack([seats[1:, 0], trial.end.winner])
        wins, self._own = seats == winners[:, None], seats == position.seat
        self._own_cards = self._as_dealt((cards * self._own).sum(1), trial.end.named)

        self.takers: Floats = trial.mean(winners[0] == np.arange(players)[:, None]).T
        """[move, seat]: the chance that it takes the first of these tricks."""
        self.wins = self._tally(wins)
        """[move, card]: the chance that a card of this seat's takes a trick."""

    def line(self, column: int) -> list[tuple[int, Move]]:
        """One play-out's moves, with seats and cards as the view has them."""
        position, log = self.position, self.trial.log
        line: list[tuple[int, Move]] = []
        for at, (seats, moves, naming) in enumerate(log):
            made: Move = position.suit(moves[column]) if naming else int(moves[column])
            if at >= len(log) - self._to_come:
                made = position.card(int(self._as_dealt(moves[column], self.trial.end.named[column])))
            line.append((position.seats[seats[column]], made))
        return line

    def _as_dealt(self, cards: Ints, named: Ints) -> Ints:
        """Takes back the exchange of suits that naming the trumps makes."""
        if not self.position.now.unnamed:
            return cards
        lanes = cards // LANE
        moved = (BIT[cards] & DECK > 0) & ((lanes == 0) | (lanes == named))
        return np.where(moved, cards ^ named * LANE, cards)

    def _tally(self, events: Flags) -> Floats:
        moves, shares = len(self.trial.moves), self.trial.shares
        cells = np.arange(moves).repeat(len(shares)) * len(BIT) + self._own_cards
        weights = (events & self._own).any(1) * np.tile(shares, moves)
        return np.bincount(cells.ravel(), weights.ravel(), moves * len(BIT)).reshape(moves, -1).astype(float)
