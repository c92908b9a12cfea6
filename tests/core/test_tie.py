"""The rule `tie`, from the engine out to the record, the protocol and the text table."""

import json
from dataclasses import replace

import pytest

from ohhell import WHIST, Budget, Rules, hands_left, win_chances
from ohhell.bots.wire.messages import request_from_data, request_to_data
from ohhell.core.engine import apply
from ohhell.core.odds import contenders
from ohhell.core.schedule import is_over
from ohhell.core.shuffle import next_deal
from ohhell.core.view import view
from ohhell.records.game import read_game
from ohhell.records.rules import parse_rules, rules_from_data, rules_to_data
from ohhell.text.rules import explain_rules, hand_title
from tests.support.games import after, dealt, played_out, steps

PLAYED_OFF = Rules(sequence=(1, 2), tie="extra-hand")


@pytest.mark.parametrize(("tie", "over"), [("shared", True), ("extra-hand", False)])
def test_a_tie_for_first_place_ends_the_game_only_where_the_win_is_shared(tie, over):
    state = after(dealt("AS 2H | KS 9H | 3C 4H", "5D", tie=tie), "1 1 1 AS KS 3C 2H 9H 4H")
    assert (state.totals, state.over) == ((11, 11, 0), over)


def test_neither_partners_nor_a_tie_for_second_place_is_played_off():
    whist = replace(WHIST, tie="extra-hand")
    assert is_over(whist, 4, 3, (7, 2, 7, 2)) and not is_over(whist, 4, 3, (7, 7, 7, 7))
    assert is_over(PLAYED_OFF, 3, 2, (12, 10, 10))


@pytest.mark.parametrize("rules", [PLAYED_OFF, replace(PLAYED_OFF, target=10)])
def test_extra_hands_have_the_last_hands_size_and_go_on_until_one_player_leads(rules):
    longer = 0
    for seed in range(40):
        shared, game = played_out(replace(rules, tie="shared"), 5, seed), played_out(rules, 5, seed)
        extra = game.results[len(shared.results) :]
        assert game.totals.count(max(game.totals)) == 1
        assert {hand.cards for hand in extra} <= {shared.hand.cards}
        longer += bool(extra)
    assert longer > 3


def test_a_player_behind_two_who_may_tie_still_has_a_chance():
    ann, bo, cy = win_chances(PLAYED_OFF, (22, 22, 14), 2)
    assert ann == bo > cy > 0 and hands_left(PLAYED_OFF, (22, 22, 14), 2) == 1
    assert len(contenders(PLAYED_OFF, (30, 25, 0), 1)) == 3
    assert win_chances(PLAYED_OFF, (30, 5, 5), 1) == (1, 0, 0)


def test_the_chances_add_up_at_every_step_of_a_game_to_a_target():
    rules = replace(PLAYED_OFF, target=10)
    for state, _ in steps(rules, 5, seed=1):
        assert sum(win_chances(rules, state.totals, len(state.results))) == pytest.approx(1)
    assert hands_left(rules, (11, 11, 0), 1) == 1


def test_the_rule_is_read_written_and_explained():
    rules = parse_rules('sequence = [1, 2]\ntie = "Extra hand"')
    assert rules == PLAYED_OFF == rules_from_data(rules_to_data(rules))
    assert "everyone plays another hand" in explain_rules(rules, 4)[0].text
    assert [hand_title(number, 2) for number in (1, 2)] == ["Hand 2 of 2", "Extra hand 1"]


def test_the_text_table_plays_a_tie_off_and_the_record_reads_back(ohhell, home):
    rules = '{"sequence": [1], "tie": "extra-hand"}'
    table = ("--text", "--seed", 2, "--players", 7, "--bots", "random", "--rules", rules)
    outcome = ohhell("play", *table, typed="\n" * 400)
    record = read_game(next(home.glob("games/*.json")))
    assert "Extra hand 1: 1 card" in outcome.out
    assert record.finished and len(record.sheet.winners) == 1


def test_the_rules_of_wizard_cover_a_trick_of_jesters_and_a_jester_before_a_wizard(ohhell):
    said = " ".join(ohhell("rules", "wizard").out.split())
    assert "If every card in a trick is a jester, the first one wins." in said
    assert "If a jester is led and a wizard comes next, there is no suit to follow." in said


def test_a_bot_is_told_of_the_rule_in_an_extra_hand():
    state = after(dealt("AS 2H | KS 9H | 3C 4H", "5D", tie="extra-hand"), "1 1 1 AS KS 3C 2H 9H 4H")
    state, _ = apply(state, next_deal(state, seed=1))
    seen = view(state, state.turn)
    request = json.loads(json.dumps(request_to_data(seen, Budget())))
    heard, _ = request_from_data(request)
    assert (request["rules"]["tie"], heard.rules, heard.hand_number) == ("extra-hand", seen.rules, 1)
