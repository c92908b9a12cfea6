import numpy as np
import pytest

from ohhell import Rules
from ohhell.core.presets import PRESETS
from ohhell_ai.heuristic import weights
from ohhell_ai.heuristic.moves import outlooks
from ohhell_ai.heuristic.table import Table
from tools.train.heuristics.__main__ import STAGES, fit, misfit_for, source, weights_in_place
from tools.train.heuristics.choices import Choices
from tools.train.heuristics.teacher import lessons_at

every_stage = pytest.mark.parametrize("stage", STAGES)


@pytest.fixture(scope="module")
def lessons():
    return list(lessons_at(Rules(scoring="ohsc"), 4, 5, 24, np.random.default_rng(1)))


@pytest.mark.parametrize(("preset", "stage"), [("ohsc", "cards"), ("wizard", "wizard")])
def test_the_arrays_value_moves_as_the_bots_do(preset, stage):
    lessons = list(lessons_at(PRESETS[preset], 4, 5, 12, np.random.default_rng(1)))
    marked = [outlooks(Table(lesson.view))[move] for lesson in lessons for move in lesson.marks]
    (worth, made), _ = Choices(lessons).estimates(weights_in_place(stage))
    assert worth == pytest.approx([outlook.worth for outlook in marked], abs=1e-3)
    assert made == pytest.approx([outlook.made for outlook in marked], abs=1e-3)


@every_stage
def test_the_gradient_matches_a_small_step(lessons, stage):
    misfit, start = misfit_for(stage, lessons), weights_in_place(stage)
    step = np.random.default_rng(1).normal(0, 1e-3, len(start))
    rise = misfit(start + step)[0] - misfit(start - step)[0]
    assert rise == pytest.approx(2 * misfit(start)[1] @ step, rel=0.02)


@every_stage
def test_fitting_lowers_the_misfit(lessons, stage):
    misfit, start = misfit_for(stage, lessons), 0 * weights_in_place(stage)
    assert misfit(fit(misfit, start, steps=3))[0] < misfit(start)[0]


@every_stage
def test_unchanged_weights_are_written_back_as_they_were(stage):
    text = weights.FILE.read_text(encoding="utf-8")
    assert source(STAGES[stage], weights_in_place(stage), text) == text
