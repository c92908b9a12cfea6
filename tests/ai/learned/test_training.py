import numpy as np
import pytest

from ohhell import CLASSIC
from ohhell_ai.learned.hand_rules import HandRules, payoff_table
from ohhell_ai.learned.net import MADE
from ohhell_ai.learned.policy import WEIGHTS, Policy, shipped
from ohhell_ai.learned.simulator import Batch
from tools.train.duel import margins
from tools.train.families import FAMILIES
from tools.train.fresh import fresh_policy, with_house_features
from tools.train.lessons import Lessons, Memory
from tools.train.selfplay import play_round


def classic(cards):
    return HandRules(4, cards, payoff_table(CLASSIC.points, cards))


def trained(path, cards, hands, seed):
    course = pytest.importorskip("tools.train.course", reason="needs the `train` extra")
    family = FAMILIES["classic"]._replace(round=lambda _: [classic(cards)], deals=500, hands=hands, rate=5e-3)
    rng = np.random.default_rng(seed)
    course.train(fresh_policy(rng), family, path, rng)
    return Policy.load(path)


def test_self_play_learns_to_beat_a_fresh_policy(tmp_path):
    rng = np.random.default_rng(0)
    policy, fresh = trained(tmp_path / "policy.npz", 2, 6000, seed=0), fresh_policy(rng)
    assert margins(policy, fresh, Batch.dealt(classic(2), 500, rng)).mean() > 0.15


def test_two_runs_with_one_seed_give_the_same_weights(tmp_path):
    nets = [trained(tmp_path / "policy.npz", 3, 1500, seed).nets for seed in (1, 1, 2)]
    first, again, other = (
        np.concatenate([m.ravel() for n in each.values() for m in n.values()]) for each in nets
    )
    assert (first == again).all() and (first != other).any()


def test_a_fork_shows_what_the_rival_move_would_have_come_to():
    # With one card nobody has a second choice to make, so each result is the hand's real one.
    _, lessons = play_round(shipped("classic"), [classic(1)], 300, np.random.default_rng(0))
    bids = lessons["bid"]
    forked = (bids.moves[:, 0] != bids.moves[:, 1]).any(1)
    assert forked.any() and not bids.gaps[~forked].any()
    made, gaps = bids.targets[forked, MADE] == 1, bids.gaps[forked]
    assert (gaps[made] > 0).all() and (gaps[~made] < 0).all()


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_deals_hands_that_can_be_learned_from(family):
    rng = np.random.default_rng(1)
    policy = fresh_policy(rng, house=FAMILIES[family].house)
    played, lessons = play_round(policy, FAMILIES[family].round(rng)[-2:], 5, rng)
    assert played == 10 and lessons["play"].gaps.any()
    assert all(np.isfinite(array).all() for each in lessons.values() for array in each)


def test_the_memory_recalls_the_latest_lessons_and_forgets_the_oldest():
    def numbered(*numbers):
        return Lessons._make([np.array(numbers)] * len(Lessons._fields))

    memory, rng = Memory(numbered(0), room=4), np.random.default_rng(0)
    memory.add(numbered(1, 2, 3))
    assert set(memory.recall(99, 9, rng).gaps) == {1, 2, 3}
    memory.add(numbered(4, 5, 6))
    assert [set(memory.recall(99, latest, rng).gaps) for latest in (2, 9)] == [{5, 6}, {3, 4, 5, 6}]


def test_making_room_for_the_rarer_rules_changes_no_opinion():
    policy, batch = shipped("classic"), Batch.dealt(classic(5), 20, np.random.default_rng(0))
    before, after = (
        each.consider(batch, np.arange(20), batch.distinct())
        for each in (policy, with_house_features(policy))
    )
    assert after.log_chances == pytest.approx(before.log_chances, abs=1e-3)


def test_weights_survive_saving_and_the_shipped_ones_are_small(tmp_path):
    policy = fresh_policy(np.random.default_rng(0))
    policy.save(tmp_path / "policy.npz")
    loaded = Policy.load(tmp_path / "policy.npz")
    assert loaded.nets["play"]["upper"] == pytest.approx(policy.nets["play"]["upper"], abs=2e-4)
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 5_000_000
