import subprocess
import sys

import numpy as np
import pytest

from ohhell import CLASSIC
from ohhell_ai.learned.policy.net import forward
from ohhell_ai.learned.policy.policy import WEIGHTS, Policy
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.hand_rules import HandRules, payoff_table
from tools.environment import variables
from tools.train.course import train
from tools.train.families import FAMILIES
from tools.train.fresh import fresh_policy
from tools.train.learner import BATCH, FORECAST_WEIGHTS, Learner, gradients
from tools.train.selfplay import Experience, play_out


def lessons_from(policy, net, cards, deals, rng):
    batch = Batch.dealt(HandRules(4, cards, payoff_table(CLASSIC.points, cards)), deals, rng)
    return Experience.joined([part for name, part in play_out(policy, batch, rng) if name == net]), batch


def test_self_play_learns_to_bid_one_card():
    rng = np.random.default_rng(0)
    policy = fresh_policy(rng)
    learner, made = Learner(policy.nets["bid"]), []
    for _ in range(30):
        lessons, batch = lessons_from(policy, "bid", 1, 200, rng)
        learner.study(lessons, 0.01, 0.01, rng)
        made.append(batch.made().mean())
    assert made[0] < 0.55 < 0.6 < made[-1]


def test_the_gradients_are_the_slopes_of_the_loss():
    rng, entropy, nudge = np.random.default_rng(0), 0.1, 1e-6
    policy = fresh_policy(rng)
    lessons, _ = lessons_from(policy, "play", 4, 5, rng)
    inputs, weights = lessons.inputs, {name: np.float64(each) for name, each in policy.nets["play"].items()}

    def loss(weights):
        log_chances, forecasts = forward(weights, inputs)
        gain = np.exp(log_chances[inputs.starts + lessons.picks] - lessons.log_chances) * lessons.advantages
        variety = -np.add.reduceat(np.exp(log_chances) * log_chances, inputs.starts)
        error = np.square(forecasts - lessons.targets) @ FORECAST_WEIGHTS / 2
        return (error - gain - entropy * variety) @ lessons.weights / BATCH

    found = gradients(weights, lessons, entropy)
    for name, matrix in weights.items():
        way = rng.normal(size=matrix.shape)
        slope = (loss(weights | {name: matrix + nudge * way}) - loss(weights)) / nudge
        assert (found[name] * way).sum() == pytest.approx(slope, rel=0.01), name


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_deals_hands_that_can_be_learned_from(family):
    rng = np.random.default_rng(1)
    rules = FAMILIES[family].round(rng)[-1]
    lessons = play_out(fresh_policy(rng, house=FAMILIES[family].house), Batch.dealt(rules, 10, rng), rng)
    assert all(np.isfinite(part.targets).all() for _, part in lessons)
    assert sum(len(part) for _, part in lessons) > 0


def test_weights_survive_saving_and_the_shipped_ones_are_small(tmp_path):
    policy = fresh_policy(np.random.default_rng(0))
    policy.save(tmp_path / "policy.npz")
    assert (Policy.load(tmp_path / "policy.npz").nets["play"]["upper"] == policy.nets["play"]["upper"]).all()
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 5_000_000


def test_two_runs_with_one_seed_give_the_same_weights(tmp_path):
    family = FAMILIES["classic"]._replace(deals=10, hands=200)
    runs = []
    for name, seed in (("first", 1), ("again", 1), ("other", 2)):
        rng = np.random.default_rng(seed)
        train(fresh_policy(rng), family, tmp_path / f"{name}.npz", rng)
        nets = Policy.load(tmp_path / f"{name}.npz").nets
        runs.append(np.concatenate([matrix.ravel() for net in nets.values() for matrix in net.values()]))
    assert (runs[0] == runs[1]).all() and (runs[0] != runs[2]).any()


def test_one_command_makes_every_family_and_leaves_the_shipped_weights_alone(tmp_path):
    before = {path: path.read_bytes() for path in WEIGHTS.iterdir()}
    command = [sys.executable, "-m", "tools.train", "--hands", "5"]
    subprocess.run(command, cwd=tmp_path, env=variables(), check=True)
    made = {path.name for path in (tmp_path / "build/weights").iterdir()}
    assert made == {"basics.npz", *(path.name for path in before)}
    assert {path: path.read_bytes() for path in WEIGHTS.iterdir()} == before
