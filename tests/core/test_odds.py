import json
from dataclasses import replace
from random import Random

import pytest

from ohhell import CLASSIC, WHIST, Rules, ScoreTable, Streak, Terms, win_chances
from ohhell.core.odds import chances_by_hand
from ohhell.core.presets import PRESETS
from ohhell.records.game import read_game
from ohhell.terminal.sheet import show_sheet
from tests.support.fixtures import STORED

LAST_HAND_OF_ONE_CARD = Rules(sequence=(3, 1))


def test_everyone_starts_even():
    assert win_chances(CLASSIC, (0, 0, 0, 0), 0) == pytest.approx([0.25] * 4)


def test_a_lead_is_worth_more_late_in_the_game():
    early, late = (win_chances(CLASSIC, (60, 50, 50, 50), played)[0] for played in (8, 18))
    assert 0.25 < early < late < 1


def test_a_finished_game_goes_to_the_winners_in_equal_shares():
    assert win_chances(CLASSIC, (150, 150, 149, 20), 19) == (0.5, 0.5, 0, 0)


def test_a_seat_that_cannot_catch_up_has_no_chance():
    leader, within_reach, out_of_reach = win_chances(LAST_HAND_OF_ONE_CARD, (13, 2, 1), 1)
    assert leader > within_reach > out_of_reach == 0


def test_partners_split_their_sides_chance():
    assert win_chances(WHIST, (7, 3, 7, 3), 5) == (0.5, 0, 0.5, 0)
    us, them, partner, _ = win_chances(WHIST, (6, 1, 6, 1), 4)
    assert 0.5 > us == partner > them > 0


ALL_LEVEL = Rules(scoring=ScoreTable(Terms(), Terms(), Terms()))


@pytest.mark.parametrize("rules", [*PRESETS.values(), ALL_LEVEL, replace(ALL_LEVEL, target=10**6)])
def test_the_chances_add_up_to_one_and_follow_the_totals(rules):
    dice = Random(1)
    for _ in range(40):
        pair = [dice.randrange(-50, 50) * dice.choice((1, 10**7)) for _ in range(2)]
        totals = pair * 2 if rules.partners else [*pair, 0, 7]
        chances = win_chances(rules, totals, dice.randrange(6))
        assert sum(chances) == pytest.approx(1)
        in_order = [chance for _, chance in sorted(zip(totals, chances, strict=True))]
        assert in_order == pytest.approx(sorted(in_order))


@pytest.mark.parametrize("record", ["game", "whist", "scoreboard"])
def test_sheet_gives_the_odds_after_each_hand(record, capsys):
    show_sheet(STORED / f"{record}.json", as_json=True, as_csv=False, odds=True)
    sheet = json.loads(capsys.readouterr().out)
    assert [sum(hand["odds"]) for hand in sheet["hands"]] == pytest.approx([1] * len(sheet["hands"]))
    last = sheet["hands"][-1]["odds"]
    assert sheet["ranks"][last.index(max(last))] == 1


def test_the_odds_after_a_hand_know_no_later_one():
    sheet = read_game(STORED / "game.json").sheet
    assert chances_by_hand(replace(sheet, hands=sheet.hands[:1])) == chances_by_hand(sheet)[:2]


@pytest.mark.parametrize(
    "more",
    [
        {"double": ("S",)},
        {"streak": Streak(2)},
        {"scoring": ScoreTable(Terms(per_card=9), Terms(), Terms())},
    ],
)
def test_doubles_streaks_and_points_by_the_card_keep_a_seat_within_reach(more):
    rules = Rules(sequence=(2, 2))
    assert win_chances(rules, (15, 0, 0), 1)[1] == 0 < win_chances(replace(rules, **more), (15, 0, 0), 1)[1]
