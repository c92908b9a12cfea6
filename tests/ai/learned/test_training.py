import subprocess
import sys

import numpy as np
import pytest

from ohhell import CLASSIC
from ohhell_ai.learned.policy.policy import WEIGHTS, Policy
from ohhell_ai.learned.simulator.batch import Batch
from ohhell_ai.learned.simulator.hand_rules import HandRules, payoff_table
from tools.environment import variables
from tools.train.families import FAMILIES, Family
from tools.train.fresh import fresh_policy
from tools.train.selfplay import Experience, play_out


def lessons_from(policy, net, cards, deals, rng):
    batch = Batch.dealt(HandRules(4, cards, payoff_table(CLASSIC.points, cards)), deals, rng)
    return Experience.joined([part for name, part in play_out(policy, batch, rng) if name == net]), batch


def test_self_play_learns_to_bid_one_card():
    learning = pytest.importorskip("tools.train.learner", reason="needs the `train` extra")
    rng = np.random.default_rng(0)
    policy = fresh_policy(rng)
    learner, made = learning.Learner(policy.nets["bid"]), []
    for _ in range(30):
        lessons, batch = lessons_from(policy, "bid", 1, 200, rng)
        learner.study(lessons, 0.01, 0.01, rng)
        made.append(batch.made().mean())
    assert made[0] < 0.55 < 0.6 < made[-1]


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
    course = pytest.importorskip("tools.train.course", reason="needs the `train` extra")
    family = Family(lambda _: [HandRules(4, 3, payoff_table(CLASSIC.points, 3))], 100, 300, None, house=False)
    runs = []
    for name, seed in (("first", 1), ("again", 1), ("other", 2)):
        rng = np.random.default_rng(seed)
        course.train(fresh_policy(rng), family, 1e-3, tmp_path / f"{name}.npz", rng)
        nets = Policy.load(tmp_path / f"{name}.npz").nets
        runs.append(np.concatenate([matrix.ravel() for net in nets.values() for matrix in net.values()]))
    assert (runs[0] == runs[1]).all() and (runs[0] != runs[2]).any()


def test_training_leaves_the_shipped_weights_alone_unless_told(tmp_path):
    before = {path: path.read_bytes() for path in WEIGHTS.iterdir()}
    command = [sys.executable, "-m", "tools.train", "--only", "classic", "--hands", "10"]
    subprocess.run(command, cwd=tmp_path, env=variables(), check=True)
    assert (tmp_path / "build/weights/classic.npz").is_file()
    assert {path: path.read_bytes() for path in WEIGHTS.iterdir()} == before
