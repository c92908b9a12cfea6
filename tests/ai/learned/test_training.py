from dataclasses import replace

import numpy as np
import pytest

from ohhell import CLASSIC
from ohhell_ai.learned.net import forward
from ohhell_ai.learned.policy import WEIGHTS, Policy
from ohhell_ai.learned.simulator import Batch, Terms, payoff_table
from tools.train.__main__ import fresh_policy
from tools.train.families import FAMILIES
from tools.train.learner import BATCH, FORECAST_WEIGHTS, Learner
from tools.train.selfplay import Lessons, play_out


def lessons_from(policy, net, cards, deals, rng):
    batch = Batch.dealt(Terms(4, cards, payoff_table(CLASSIC)), deals, rng)
    return Lessons.joined([part for name, part in play_out(policy, batch, rng) if name == net]), batch


def test_the_backward_pass_agrees_with_finite_differences():
    rng, entropy = np.random.default_rng(0), 0.1
    policy = fresh_policy(rng)
    lessons, _ = lessons_from(policy, "play", 5, 40, rng)
    lessons = replace(lessons, log_chances=lessons.log_chances.astype(np.float64))
    weights = {name: matrix.astype(np.float64) for name, matrix in policy.nets["play"].items()}

    def loss(changes):
        result, starts = forward(weights | changes, lessons.inputs), lessons.inputs.starts
        gain = lessons.advantages * np.exp(result.log_chances[starts + lessons.picks] - lessons.log_chances)
        doubt = -np.add.reduceat(np.exp(result.log_chances) * result.log_chances, starts)
        error = np.square(result.forecasts - lessons.targets) @ FORECAST_WEIGHTS / 2
        return (error - gain - entropy * doubt) @ lessons.weights / BATCH

    for name, gradient in Learner(weights).gradients(lessons, entropy).items():
        nudge = 1e-8 * rng.normal(size=gradient.shape)
        change = loss({name: weights[name] + nudge}) - loss({name: weights[name] - nudge})
        assert change == pytest.approx(2 * (gradient * nudge).sum(), rel=1e-3, abs=1e-15)


def test_self_play_learns_to_bid_one_card():
    rng = np.random.default_rng(0)
    policy = fresh_policy(rng)
    learner, made = Learner(policy.nets["bid"]), []
    for _ in range(30):
        lessons, batch = lessons_from(policy, "bid", 1, 200, rng)
        learner.study(lessons, 0.01, 0.01, rng)
        made.append(batch.made().mean())
    assert made[0] < 0.55 < 0.6 < made[-1]


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_deals_hands_that_can_be_learned_from(family):
    rng = np.random.default_rng(1)
    terms = FAMILIES[family][0](rng)[-1]
    lessons = play_out(fresh_policy(rng), Batch.dealt(terms, 10, rng), rng)
    assert all(np.isfinite(part.targets).all() for _, part in lessons)
    assert sum(len(part) for _, part in lessons) > 0


def test_weights_survive_saving_and_the_shipped_ones_are_small(tmp_path):
    policy = fresh_policy(np.random.default_rng(0))
    policy.save(tmp_path / "policy.npz")
    assert (Policy.load(tmp_path / "policy.npz").nets["play"]["upper"] == policy.nets["play"]["upper"]).all()
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 5_000_000
