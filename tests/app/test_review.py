import json
import random
from dataclasses import replace

import pytest

from ohhell import CLASSIC, WHIST, Choice, Rules, Value
from ohhell.app.coach.par import Par
from ohhell.app.coach.review import Review, decisions, smallest_mistake
from ohhell.app.play.hints import COACHING
from ohhell.app.play.replay import finished_hands
from ohhell.bots.host.worker import Answer
from ohhell.core.engine import apply_all, new_game
from ohhell.core.errors import IllegalMove, OhHellError
from ohhell.records.game import GameRecord, Player
from tests.support.fixtures import STORED
from tests.support.games import HOUSE_TABLE, after, dealt, played_out, record_of, redealt
from tools.harness.driver import InlineWorker
from tools.harness.staging import store

NAMES = ("You", "Mabel", "Otto", "Juno", "Felix", "Ines", "Theo")
ACE_OF_TRUMPS = dealt("AS 2H 3D | KH 9H 4C | 5C 6H 8D | QD JC 7C", "7S")
# Seat 0 plays last to the first trick, and only its king can ever take the one trick that it bid.
ONE_CHANCE = after(dealt("KH 3H | 9H 5C | 8H 6C | 4H 7C", "7S", dealer=0), "1 1 0 1 9H 8H 4H")


def reviewed(pending, worker=None):
    review = Review(worker or InlineWorker(work=1), list(pending), names=NAMES)
    while not review.done:
        review.advance()
    return review


class Judge:
    """Gives these looks in turn. In each, a bid of 1 is ahead by a lead, give or take an error."""

    def __init__(self, *looks):
        self.looks, self.budgets = list(looks), []

    def ask(self, bot, view, budget):
        self.budgets.append(budget)

    def poll(self):
        lead, error = self.looks.pop(0)
        values = {bid: Value(0, error, 0.5) for bid in range(4)} | {1: Value(lead, 0, 0.5)}
        return Answer(Choice(1, "I hold the ace.", values))


def test_a_bid_of_nothing_with_the_ace_of_trumps_is_a_mistake():
    review = reviewed(decisions(recorded(after(ACE_OF_TRUMPS, "0")), 0))
    (verdict,) = review.costliest
    assert verdict.best == 1 and verdict.loss > 5 and verdict.why
    assert (review.lost_in_bidding, review.lost_in_play) == (verdict.loss, 0)
    assert verdict.headline == "Bid 1, not 0"


def test_throwing_away_a_needed_trick_is_a_mistake_and_taking_it_is_not():
    (*_, ducked), (*_, taken) = (decisions(recorded(after(ONE_CHANCE, card)), 0) for card in ("3H", "KH"))
    wrong, right = reviewed([ducked, taken]).verdicts
    assert wrong.best == "KH" and wrong.loss > 2
    assert wrong.headline == "Play K♥, not 3♥"
    assert (right.mistake, right.best, right.loss) == (False, "KH", 0)


def test_bad_luck_is_no_mistake():
    state = after(dealt("KS | AS | 3C | 4D", "7S"), "1 1 0 0 KS AS 3C 4D")
    assert not state.results[0].made(0)
    assert [verdict.loss for verdict in reviewed(decisions(recorded(state), 0)).verdicts] == [0]


def test_forced_moves_are_left_out_and_steps_lead_back_to_the_position():
    state = played_out(Rules(sequence=(4, 1)), 3, seed=2)
    found = list(decisions(recorded(state), 1))
    assert 2 <= len(found) < 7 and all(len(decision.view.legal) > 1 for decision in found)
    for decision in found:
        before = apply_all(new_game(state.rules, 3), state.actions()[: decision.step])
        assert (before.turn, before.hand.held[1]) == (1, decision.view.hand)


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Rules(sequence=(5,)), 4),
        (Rules(sequence=(5,), bidding="at-once", scoring="wizard"), 7),
        (Rules(sequence=(4,), trump=("S",), break_trumps=True, scoring=HOUSE_TABLE), 3),
        (replace(WHIST, sequence=(9,), target=None), 4),
    ],
)
def test_redealing_the_unseen_cards_changes_no_verdict(rules, players):
    rng, state, compared = random.Random(1), played_out(rules, players, seed=3), 0
    for decision in list(decisions(recorded(state), 0))[:4]:
        before = apply_all(new_game(rules, players), state.actions()[: decision.step])
        try:
            twin = apply_all(new_game(rules, players), redealt(before, 0, rng))
        except IllegalMove:
            continue  # These cards do not fit what the others have shown.
        *_, same = decisions(recorded(after(twin, str(decision.move))), 0)
        assert twin.hand.held != before.hand.held
        first, second = reviewed([decision, same], InlineWorker()).verdicts
        assert first == second
        compared += 1
    assert compared >= 2


@pytest.mark.parametrize(
    ("look", "loss"),
    [((0.1, 0.01), 0), ((2.0, 1.0), 0), ((0.4, 0.0), 0), ((2.0, 0.1), 2.0)],
    ids=["close", "within the noise", "too small to mention", "clear"],
)
def test_a_mistake_is_a_clear_loss_in_the_search_that_a_hint_would_have_made(look, loss):
    judge = Judge(look)
    (verdict,) = reviewed(decisions(recorded(after(ACE_OF_TRUMPS, "0")), 0), judge).verdicts
    assert (verdict.loss, verdict.best) == (loss, 1 if loss else 0)
    assert [replace(budget, names=()) for budget in judge.budgets] == [COACHING]


def test_the_errors_of_two_moves_are_not_simply_added():
    judge, values = Judge(), {0: Value(0, 0.5, 0.3), 1: Value(2, 0.5, 0.5)}
    judge.poll = lambda: Answer(Choice(1, "I hold the ace.", values))
    assert reviewed(decisions(recorded(after(ACE_OF_TRUMPS, "0")), 0), judge).mistakes


def test_the_smallest_mistake_grows_with_the_stakes():
    assert smallest_mistake(CLASSIC) == 0.75 < smallest_mistake(Rules(scoring="wizard"))
    assert 0 < smallest_mistake(WHIST) < 0.5


def test_a_judge_that_fails_stops_the_review_with_the_cause():
    judge = Judge()
    judge.poll = lambda: Answer(Choice(1), "The bot 'expert' crashed.")
    with pytest.raises(OhHellError, match=r"gave no values\. The bot 'expert' crashed"):
        reviewed(decisions(recorded(after(ACE_OF_TRUMPS, "0")), 0), judge)


def test_a_hand_in_play_stays_secret():
    state = played_out(Rules(sequence=(2, 2)), 3, seed=1)
    record = record_of(apply_all(new_game(state.rules, 3), state.actions()[:-2]))
    assert finished_hands(record).state.hands == state.hands[:1]


def test_expert_plays_the_recorded_deals_saves_nothing_and_starts_no_program(home):
    record = record_of(played_out(Rules(sequence=(3, 2)), 3, seed=1), seed=99)
    record = replace(record, players=(*record.players[:2], Player("Stranger", "exec:no-such-program")))
    par, progress = Par(InlineWorker(), record), []
    while not par.done:
        par.advance()
        progress.append(par.progress)
    assert [hand.deal for hand in par.session.record.state.hands] == [
        hand.deal for hand in record.state.hands
    ]
    assert par.session.bots == ("expert", "random", "steady")
    assert progress == sorted(progress) and progress[-1] == 1
    assert not home.exists()


def test_expert_stops_where_a_game_was_ended_early():
    state = played_out(Rules(sequence=(2, 2)), 3, seed=1)
    par = Par(InlineWorker(), replace(record_of(replace(state, hands=state.hands[:1])), ended_early=True))
    while not par.done:
        par.advance()
    assert len(par.session.record.state.hands) == 1


def test_the_command_judges_any_seat_even_in_an_unfinished_hand(home, ohhell):
    path = store(home, record_of(after(dealt("2H 3D | AS 4C | 5C 6H", "7S"), "0 0")), "game")
    (entry,) = json.loads(ohhell("review", path, "--seat", 1, "--json").out)["decisions"]
    assert (entry["hand"], entry["move"], entry["best"]) == (0, 0, 1) and entry["loss"] > 5
    assert "Bot 1 · Mistakes: 1 in 1 decision" in ohhell("review", path, "--seat", 1).out


def test_the_command_refuses_a_seat_that_is_not_there(ohhell):
    outcome = ohhell("review", STORED / "game.json", "--seat", 3)
    assert (outcome.status, outcome.out) == (2, "")
    assert "--seat: 3 is not at this table" in outcome.err


def recorded(state):
    return GameRecord(state, (Player("You"),) * state.players)
