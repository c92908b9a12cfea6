import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from ohhell import WHIST, Rules
from ohhell.app.coach.profile import RecentReviews
from ohhell.app.coach.review import Review, decision_at, decisions
from ohhell.app.coach.study import Study
from ohhell.app.history.archive import History
from ohhell.core.engine import action_for, apply_all, new_game
from ohhell.core.errors import IllegalMove
from ohhell.core.state import Deal
from ohhell.core.view import view
from ohhell.text.ideas import IDEA_WORDS
from tests.support.games import after, dealt, played_out, record_of, redealt
from tools.harness.driver import InlineWorker
from tools.harness.staging import staged, store

NAMES = ("You", "Mabel", "Otto", "Juno")
ACE_OF_TRUMPS = dealt("AS 2H 3D | KH 9H 4C | 5C 6H 8D | QD JC 7C", "7S")
LAST_TO_PLAY = dealt("KH 3H | 9H 5C | 8H 6C | 4H 7C", "7S", dealer=0)
NO_HEARTS = dealt("AS AD 3D | AH 9H 5H | 8H 6C 2C | 4H 7C 3S", "8C", dealer=0)


def reviewed(pending, work=1.0):
    review = Review(InlineWorker(work), list(pending), names=NAMES)
    while not review.done:
        review.advance()
    return review


def last_verdict(state):
    return reviewed(list(decisions(record_of(state), 0))[-1:]).verdicts[0]


def studied(verdict, work=0.3):
    study = Study(InlineWorker(work), verdict)
    assert study.advance() and study.done
    return study


@pytest.mark.parametrize(
    ("deal", "moves", "kind"),
    [
        (ACE_OF_TRUMPS, "0", "underbid"),
        (ACE_OF_TRUMPS, "3", "overbid"),
        (ACE_OF_TRUMPS, "1", None),
        (LAST_TO_PLAY, "1 1 0 1 9H 8H 4H 3H", "ducked"),
        (LAST_TO_PLAY, "1 0 0 0 9H 8H 4H KH", "unwanted-trick"),
        (NO_HEARTS, "1 0 0 0 AH 8H 4H 3D", "kept-danger"),
    ],
)
def test_a_mistake_has_a_kind(deal, moves, kind):
    assert last_verdict(after(deal, moves)).kind == kind


def test_trying_again_says_whether_the_best_was_found():
    verdict = last_verdict(after(LAST_TO_PLAY, "1 1 0 1 9H 8H 4H 3H"))
    assert verdict.headline == "Play K♥, not 3♥"
    assert verdict.attempt("KH")[:2] == (True, "That is the best move.")
    assert verdict.attempt("3H")[:2] == (False, f"Not quite: that gives away {verdict.loss:.1f} points.")


def test_accuracy_runs_from_no_better_than_chance_to_no_mistakes():
    worst, best = (reviewed(decisions(record_of(after(ACE_OF_TRUMPS, bid)), 0)).accuracy for bid in "01")
    assert (worst, best) == (0, 100)
    assert reviewed([]).accuracy == 100


def test_any_seats_move_in_a_replay_is_a_decision_unless_it_was_forced():
    record = record_of(after(LAST_TO_PLAY, "1 1 0 1 9H 8H 4H 3H"))
    assert (decision_at(record, 2).view.seat, decision_at(record, 2).move) == (2, 1)
    assert [decision_at(record, step) for step in (0, 6, 99)] == [None] * 3


def test_the_reading_knows_voids_and_what_a_bid_gives_away():
    deal = dealt("KH 3H 2D 4D | AH 9H 5D 6D | AS KS 6C 2C | 4H 7C 8D 9D", "7S", dealer=0)
    otto = studied(last_verdict(after(deal, "1 3 0 1 AH 2C 4H 3H")), work=1).holdings[1]
    assert (otto.seat, otto.voids) == (2, {"H"})
    assert sum(otto.lengths.values()) == pytest.approx(3, abs=0.01) and otto.lengths["S"] > 1.3


@pytest.mark.parametrize(
    "rules", [Rules(sequence=(5,)), Rules(sequence=(3,), bidding="at-once"), replace(WHIST, target=None)]
)
def test_both_moves_play_out_legally_on_one_deal_that_fits_the_view(rules):
    state = played_out(replace(rules, trump=("H",)), 4, seed=2)
    for verdict in reviewed(list(decisions(record_of(state), 1))[:3], work=0.05).verdicts:
        seen, lines = verdict.decision.view, studied(verdict, work=0.1).lines
        assert [line.move for line in lines] == [verdict.rival, verdict.decision.move]
        assert lines[0].tables[0].hands == lines[1].tables[0].hands
        for line in lines:
            held = line.tables[0].hands
            hands = tuple((*held[seat], *(c for by, c in seen.plays if by == seat)) for seat in range(4))
            earlier = state.actions()[1 : verdict.decision.step]
            earlier = [] if seen.bidding and rules.bidding == "at-once" else earlier
            actions = [Deal(seen.dealer, hands, None), *earlier, *(action_for(*move) for move in line.moves)]
            assert apply_all(new_game(state.rules, 4), actions).hand.result == line.result
            assert held[1] == seen.hand and (1, line.move) in line.moves


def test_redealing_the_unseen_cards_changes_no_reason_belief_line_or_verdict():
    record = staged(
        lambda state: state.turn == 0 and state.hand.plays and len(view(state, 0).legal) > 1,
        Rules(sequence=(5,)),
        seed=3,
    )
    state = record.state
    move = str(view(state, 0).legal[0])
    for seed in range(20):
        try:
            twin = apply_all(new_game(state.rules, 4), redealt(state, 0, random.Random(seed)))
            break
        except IllegalMove:
            continue
    assert twin.hand.held != state.hand.held
    first, second = (last_verdict(after(each, move)) for each in (state, twin))
    assert first == second and first.decision.view.plays == state.hand.plays
    assert (studied(first).holdings, studied(first).lines) == (
        studied(second).holdings,
        studied(second).lines,
    )


def history():
    found = History()
    while found.unread:
        found.read_next()
    return found


def test_statistics_gain_habits_with_examples_once_the_games_are_reviewed(home, ohhell):
    for seed in range(2):
        store(home, record_of(played_out(Rules(sequence=(3, 2)), 3, seed=seed)), f"game-{seed}")
    assert json.loads(ohhell("stats", "--json").out)["habits"] == []
    data = json.loads(ohhell("stats", "--rate", "--json").out)
    reviews = [
        json.loads(ohhell("review", home / "games" / f"game-{n}.json", "--json").out) for n in range(2)
    ]
    mistakes = [each for review in reviews for each in review["decisions"] if each["mistake"]]
    assert sorted(data["accuracy"]) == sorted(review["accuracy"] for review in reviews)
    assert {habit["kind"] for habit in data["habits"]} == {each["kind"] for each in mistakes}
    assert sum(habit["loss"] for habit in data["habits"]) == pytest.approx(
        sum(s["loss"] for s in mistakes), abs=0.1
    )
    assert all(str(each["move"]) in each["options"] for each in mistakes) and mistakes
    missed = {each["key"]: each["met"] - each["found"] for each in data["ideas"] if each["loss"]}
    assert missed == Counter(each["idea"] for each in mistakes if each["idea"])
    assert {each["why"] for habit in data["habits"] for each in habit["examples"]} <= {
        m["why"] for m in mistakes
    }
    assert f"Practise next: {IDEA_WORDS[data['ideas'][0]['key']].name}" in ohhell("stats").out
    for path in (home / "cache").glob("reviews-*/*"):
        path.write_bytes(b"damaged")
    assert RecentReviews(history().games).ideas == {}


def test_naming_the_wrong_trumps_is_judged_and_played_out():
    state = dealt("AH KH QH 9H 2S | 2C 3C 4C 5C 6C | 2D 3D 4D 5D 6D", dealer=0, trump="dealer")
    verdict = last_verdict(after(state, "C"))
    assert (verdict.kind, verdict.headline) == ("wrong-trump", "Name hearts, not clubs")
    assert [line.result.trump for line in studied(verdict).lines] == ["H", "C"]
