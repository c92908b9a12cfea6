from pathlib import Path

import numpy as np
import pytest

from ohhell import Rules
from ohhell_ai.heuristic import weights
from ohhell_ai.heuristic.worth import worth
from ohhell_ai.novice import Novice
from tools.harness.staging import decisions
from tools.train.fit_heuristics import Lessons, fit, outlooks, source, weights_in_place


@pytest.fixture(scope="module")
def moves():
    game = decisions(Rules(sequence=(6, 3, 1), scoring="ohsc"), [Novice()] * 4, seed=1)
    return [(view, choice.move) for view, choice, _ in game if len(view.legal) > 1]


def test_the_arrays_value_moves_as_the_bots_do(moves):
    expected = [worth(outlook) for view, _ in moves for _, outlook in outlooks(view)]
    assert Lessons(moves).worths(weights_in_place())[0] == pytest.approx(expected, abs=1e-4)


def test_the_gradient_matches_a_small_step(moves):
    lessons, start = Lessons(moves), weights_in_place()
    step = np.random.default_rng(1).normal(0, 1e-6, len(start))
    loss, gradient, _ = lessons.misfit(start)
    assert lessons.misfit(start + step)[0] - loss == pytest.approx(gradient @ step, rel=1e-2)


def test_fitting_brings_the_choices_closer_to_the_teacher(moves):
    lessons, start = Lessons(moves), weights_in_place()
    assert lessons.misfit(fit(lessons, start, steps=3))[0] < lessons.misfit(start)[0]


def test_unchanged_weights_are_written_back_as_they_were():
    text = Path(weights.__file__).read_text(encoding="utf-8")
    assert source(weights_in_place(), text) == text
