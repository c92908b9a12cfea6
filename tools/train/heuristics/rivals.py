"""How badly some weights guess what the rivals held, and what they did with it."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ohhell import Card, beats, rank, suit
from ohhell_ai.heuristic.reading import CLUES, Reading
from ohhell_ai.heuristic.rivals import Rivals, Threat
from ohhell_ai.heuristic.table import Table
from tools.train.heuristics.teacher import Array, Lesson

HANDS_ONE_IN = 2
"""A hand gives a row for each unseen card, so a share of the lessons is plenty."""


class Hands:
    """Rivals' hands as arrays: every card that each might have held, and whether it did."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        hands = []
        for number, lesson in enumerate(lessons[::HANDS_ONE_IN]):
            reading = Reading(Table(lesson.view))
            seat = reading.table.others[number % len(reading.table.others)]
            if lesson.hands[seat]:
                hands.append(np.array(list(self._rows(reading, seat, lesson.hands[seat])), np.float32))
        rows, sizes = np.vstack(hands), [len(hand) for hand in hands]
        self.held, self.signs = rows[:, 0], rows[:, 1:]  # [card], [card, weight]
        self.hand, self.starts = np.repeat(np.arange(len(hands)), sizes), np.cumsum([0, *sizes[:-1]])

    @staticmethod
    def _rows(reading: Reading, seat: int, hand: Sequence[Card]) -> Iterator[list[float]]:
        view, tells = reading.table.view, reading.tells(seat)
        for card in view.unseen:
            if (own := suit(card)) not in view.voids[seat]:
                trump, height = own == view.trump, reading.heights[rank(card)]
                columns = (trump, trump * height, (not trump) * height)
                clues = [
                    it.name for it in reading.clues[seat] if it.suit == own and it.low <= rank(card) < it.high
                ]
                by_tells = [tell * column for tell in tells for column in columns]
                yield [card in hand, *by_tells, *reading.shapes[seat][own], *map(clues.count, CLUES)]

    def misfit(self, weights: Array) -> tuple[float, Array, Array]:
        scores, cards = self.signs @ weights, np.add.reduceat(self.held, self.starts)
        log_share = scores - np.logaddexp.reduceat(scores, self.starts)[self.hand]
        expected = self.signs * (np.exp(log_share) * cards[self.hand])[:, None]
        totals = np.add.reduceat(expected, self.starts)
        return (
            float(-self.held @ log_share),
            totals.sum(0) - self.held @ self.signs,
            self.signs.T @ expected - totals.T / cards @ totals,
        )


class Threats:
    """The signs that a rival would beat the best card in a trick, and whether it did."""

    def __init__(self, lessons: Iterable[Lesson]) -> None:
        self.signs, self.beaten = (np.array(it, float) for it in zip(*_threats(lessons), strict=True))

    def misfit(self, weights: Array) -> tuple[float, Array, Array]:
        odds = self.signs @ weights
        chance = 1 / (1 + np.exp(-odds))
        return (
            float(np.logaddexp(0, odds).sum() - self.beaten @ odds),
            (chance - self.beaten) @ self.signs,
            self.signs.T * (chance * (1 - chance)) @ self.signs,
        )


def _threats(lessons: Iterable[Lesson]) -> Iterator[tuple[Threat, bool]]:
    for lesson in lessons:
        if played := [move for move in lesson.sequel if isinstance(move, str)]:
            rivals = Rivals(Table(lesson.view))
            best, led = rivals.trick_after(played[0])
            assert led
            for seat, card in zip(rivals.table.behind, played[1:], strict=True):
                beaten = beats(card, best.card, lesson.view.trump)
                if threat := rivals.threat(seat, best, led):
                    yield threat, beaten
                if beaten:
                    break
