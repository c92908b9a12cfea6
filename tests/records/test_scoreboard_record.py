import json
from dataclasses import replace

import pytest

from ohhell.core.errors import OhHellError
from ohhell.records.scoreboard import read_scoreboard, scoreboard_from_data, scoreboard_to_json
from ohhell.words import listing
from tests.support.fixtures import STORED
from tests.support.fuzz import damaged_bytes, damaged_data, is_one_line

FILE = STORED / "scoreboard.json"
HAND = {"dealer": 2, "cards": 5, "trump": "H", "bids": [2, 0, 2], "tricks": [2, 1, 2]}


def board_of(*hands, rules="classic", players=3, **more):
    named = [{"name": name} for name in "ABCDEFGHIJKLM"[:players]]
    data = {"format": 1, "kind": "scoreboard", "rules": rules, "players": named, "hands": list(hands)}
    return scoreboard_from_data(data | more)


def test_the_stored_scoreboard_still_reads():
    board = read_scoreboard(FILE)
    assert [hand.points for hand in board.sheet.hands] == [(12, -10, 12, 7), (11, 11, 0, -10)]
    assert (board.totals, board.finished, board.length, board.left) == ((23, 1, 12, -3), False, 5, {2})
    assert (board.current.bids, board.current.tricks) == ((0, 2, None, 2), (0, 1, None, 0))


@pytest.mark.parametrize("ended_early", [False, True])
def test_what_is_written_reads_back_the_same(ended_early):
    board = replace(read_scoreboard(FILE), ended_early=ended_early)
    data = json.loads(scoreboard_to_json(board))
    assert scoreboard_from_data(data) == board
    assert data["rules"]["hook"] is True and "tricks" not in data["hands"][-1]


def test_the_example_in_the_manual_has_the_totals_that_it_claims():
    page = (STORED.parent.parent / "docs/programmers/scoreboard-files.md").read_text(encoding="utf-8")
    board = scoreboard_from_data(json.loads(page.split("```json")[1].split("```")[0]))
    assert f"Its totals are {listing(board.sheet.totals)}." in page


def test_the_dealer_and_the_cards_are_believed_and_the_next_deal_follows_on():
    board = board_of(HAND, HAND | {"dealer": 0})
    assert (board.totals, board.current.dealer) == ((24, 2, 24), 1)


def test_manual_points_count_in_their_hand():
    assert board_of(HAND | {"adjust": [0, 5, -20]}).sheet.hands[0].points == (12, 6, -8)


def test_one_who_sat_out_scores_nothing_and_the_cards_need_not_go_round_them():
    hand = {"dealer": 0, "cards": 17, "bids": [9, None, 9, 0], "tricks": [9, None, 8, 0]}
    board = board_of(hand, rules={"sequence": [17]}, players=4)
    assert (board.totals, board.finished) == ((19, 0, 8, 10), True)


def test_whist_is_scored_by_side_until_the_target():
    hand = {"dealer": 3, "cards": 13, "tricks": [5, 1, 5, 2]}
    assert board_of(hand, rules="whist", players=4).sheet.hands[0].bids is None
    sheet = board_of(hand, hand, rules="whist", players=4).sheet
    assert (sheet.totals, sheet.finished) == ((8, 0, 8, 0), True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"bids": [2, None, 2]}, "B has not bid"),
        ({"bids": [2, 1, 2]}, "C can’t bid 2"),
        ({"bids": [6, 0, 2]}, "A bid 6 with only 5 cards"),
        ({"tricks": [2, 2, 2]}, "add up to 6, not 5"),
    ],
)
def test_a_failed_check_is_refused_unless_it_was_waived(change, words):
    with pytest.raises(OhHellError, match=f"hand 2: .*{words}"):
        board_of(HAND, HAND | change)
    assert len(board_of(HAND, HAND | change | {"override": True}).hands) == 2


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"dealer": 3}, "dealer"),
        ({"cards": 0}, "cards"),
        ({"trump": "X"}, "trump"),
        ({"bids": [2, 0]}, "bids: expected one for each"),
        ({"bids": [2, -1, 2]}, "bids"),
        ({"tricks": [2, None, 3]}, "B has a bid but no tricks"),
        ({"adjust": [1]}, "adjust"),
        ({"tricks": None}, "only the last hand"),
    ],
)
def test_nonsense_is_refused_even_with_an_override(change, words):
    with pytest.raises(OhHellError, match=f"hand 1: .*{words}"):
        board_of(HAND | change | {"override": True}, HAND)


def test_limits():
    assert board_of(*[HAND] * 500, rules={"sequence": "free"}).finished
    with pytest.raises(OhHellError, match="limit of 500"):
        board_of(*[HAND] * 501)
    with pytest.raises(OhHellError, match="players: 13"):
        board_of(players=13)
    with pytest.raises(OhHellError, match="newer"):
        board_of(format=2)


def test_a_damaged_record_is_read_and_can_be_saved_or_else_is_refused_in_one_line(tmp_path):
    texts = (json.dumps(data).encode() for data in damaged_data(json.loads(FILE.read_bytes()), 700))
    path, read = tmp_path / "damaged.json", 0
    for text in (*texts, *damaged_bytes(FILE.read_bytes(), 200)):
        path.write_bytes(text)
        try:
            board = read_scoreboard(path)
        except OhHellError as error:
            assert is_one_line(str(error))
        else:
            assert scoreboard_from_data(json.loads(scoreboard_to_json(board))).sheet == board.sheet
            read += 1
    assert 50 < read < 1000
