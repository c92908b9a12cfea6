import json
import random
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import pytest

from ohhell import CLASSIC, WHIST, Rules
from ohhell.app.scorekeeper import seating
from ohhell.app.scorekeeper.archive import Career, all_time, saved_boards, unfinished
from ohhell.app.scorekeeper.entries import corrected, gone_on, tapped
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.app.scorekeeper.setup import Setup, rematch, remembered_setup
from ohhell.app.scorekeeper.tallies import tallies
from ohhell.core.errors import OhHellError
from ohhell.records.scoreboard import read_scoreboard, scoreboard_from_data, scoreboard_to_json
from ohhell.text.results import outcome
from tests.support.fuzz import damaged_data


def new(rules=CLASSIC, names="ABC", **more):
    return Setup(tuple(names), rules, **more).board()


def scored(board, bids, tricks):
    hand = replace(board.current, bids=bids or board.current.bids, tricks=tricks)
    return gone_on(replace(board, current=hand))


def test_a_bid_of_zero_is_not_no_bid_and_the_hook_shows_before_the_dealer_bids():
    board = tapped(new(), 0, -1)
    assert (board.current.bids, board.problem) == ((0, None, None), "B and C have not bid.")
    assert board.current.forbidden(CLASSIC) is None
    assert tapped(board, 1, 1).current.forbidden(CLASSIC) == 9


def test_entries_stay_between_zero_and_the_cards():
    board = new(Rules(sequence=(1,)))
    assert tapped(tapped(board, 0, 1), 0, 1).current.bids[0] == 1
    assert tapped(gone_on(board), 0, -1).current.tricks == (0, 0, 0)


def test_the_game_runs_from_the_chosen_hand_to_the_last_with_the_deal_and_trumps_going_round():
    board = new(Rules(sequence="split", max_cards=5, trump=("H", "S")), dealer=1, skipped=1)
    dealt = []
    while not board.finished:
        dealt.append((board.current.cards, board.current.dealer, board.current.trump))
        board = scored(board, (0, 0, 0), (board.current.cards, 0, 0))
    assert dealt == [(3, 1, "S"), (1, 2, "H"), (2, 0, "S"), (4, 1, "H")]
    assert len(json.loads(scoreboard_to_json(board))["hands"]) == 4


def test_a_correction_carries_into_later_totals_and_can_take_back_a_win():
    board = scored(scored(new(WHIST, "ABCD"), None, (5, 1, 5, 2)), None, (5, 1, 5, 2))
    assert outcome(board.sheet) == "A and C win with 8 points"
    board = corrected(board, {0: replace(board.hands[0], tricks=(2, 5, 1, 5))})
    assert (board.totals, board.finished, board.current.trump) == ((4, 4, 4, 4), False, "D")


def test_only_a_hand_that_fails_a_check_is_marked_as_waived():
    board = scored(new(), (5, 5, 0), (5, 5, 0))
    assert board.hands[0].override
    assert not corrected(board, {0: replace(board.hands[0], bids=(5, 5, 1))}).hands[0].override


def test_a_latecomer_starts_on_the_chosen_score_and_the_cards_still_go_round():
    board = scored(new(names="ABCDE"), (0,) * 5, (10, 0, 0, 0, 0))
    board = seating.joined(board, "F", 25)
    assert (board.sheet.totals[5], board.current.cards, board.length) == (25, 8, 19)


def test_sitting_out_lasts_a_hand_and_leaving_lasts_and_the_deal_skips_both():
    board = seating.with_presence(new(names="ABCD"), 3, "out")
    board = seating.with_presence(board, 1, "left")
    assert (board.current.dealer, board.current.playing) == (0, (2, 0))
    with pytest.raises(OhHellError, match="at least two"):
        seating.with_presence(board, 0, "out")
    board = scored(board, (9, None, 0, None), (10, None, 0, None))
    assert (board.totals, board.current.out, board.current.dealer) == ((10, 0, 10, 0), {1}, 2)


def test_players_who_change_seats_keep_their_scores_and_the_deal():
    board = seating.swapped(scored(new(), (7, 0, 1), (7, 0, 3)), 0, 1)
    assert (board.names, board.totals, board.current.dealer) == (("B", "A", "C"), (10, 17, 3), 1)


def test_a_manual_total_is_reached_even_from_a_total_stopped_at_zero():
    board = scored(new(Rules(scoring="ohsc", negative_totals=False)), (0, 0, 0), (10, 0, 0))
    assert seating.with_total(board, 0, 4).sheet.totals == (4, 10, 10)
    assert seating.with_total(new(WHIST, "ABCD"), 1, 3).totals == (0, 3, 0, 3)


def test_two_players_cannot_share_a_name():
    with pytest.raises(OhHellError, match="Two players are called"):
        seating.joined(new(), " a ", 0)


def test_statistics_sort_by_any_column():
    sheet = scored(scored(new(), (7, 0, 1), (7, 0, 3)), (0, 8, 0), (1, 8, 0)).sheet
    assert [tuple(row[1:]) for row in tallies(sheet)] == [
        ("B", 1, 28, 8, 8, 2, 0),
        ("A", 2, 18, 8, 7, 1, 1),
        ("C", 3, 13, 3, 1, 1, 1),
    ]
    assert [row.name for row in tallies(sheet, "bid", reverse=True)] == ["C", "A", "B"]


def test_all_time_wins_go_by_name_and_count_only_finished_games():
    one = Rules(sequence=(1,))
    boards = [scored(new(one, names), (1, 1), (1, 0)) for names in (["Zoë", "Al"], ["ZOË", "Bo"])]
    assert all_time([*boards, new(one, ["Al", "Bo"])])[:2] == [Career("Zoë", 2, 2), Career("Al", 1, 0)]


def test_a_rematch_passes_the_first_deal_and_leaves_out_those_who_left():
    assert rematch(seating.with_presence(new(dealer=0), 1, "left")) == Setup(("A", "C"), dealer=1)


def test_the_last_set_up_is_remembered_and_a_damaged_one_does_no_harm():
    setup = Setup(("A", "", "Ц"), Rules(sequence=(3, 1)), 1, 1)
    data = json.loads(json.dumps(setup.to_data()))
    assert (remembered_setup(data), remembered_setup({})) == (setup, Setup())
    assert all(2 <= len(remembered_setup(damaged).names) <= 12 for damaged in damaged_data(data, 300))


def test_every_change_undo_and_redo_is_on_disk():
    keeper = Scorekeeper.start(first := new())
    keeper.change(second := tapped(first, 0, 1))
    keeper.undo()
    assert read_scoreboard(keeper.file.path) == first
    keeper.redo()
    assert read_scoreboard(keeper.file.path) == second
    keeper.close()


def test_a_second_copy_goes_on_in_a_file_of_its_own():
    first = Scorekeeper.start(new())
    second = Scorekeeper.reopen(first.file.path)
    first.change(tapped(first.board, 0, 1))
    second.change(tapped(second.board, 1, 1))
    assert {saved.board for saved in saved_boards([])} == {first.board, second.board} and second.news
    first.close(), second.close()


def test_a_damaged_file_is_reported_skipped_and_left_as_it_is():
    keeper, problems = Scorekeeper.start(new()), []
    keeper.close()
    damaged = keeper.file.path.with_name("damaged.json")
    damaged.write_text("{")
    assert unfinished(list(saved_boards(problems))).path == keeper.file.path
    assert "damaged.json" in problems[0] and damaged.read_text() == "{"


def test_whatever_is_done_to_a_scoreboard_its_record_reads_back():
    rng = random.Random(5)
    for rules in (Rules(max_cards=4, negative_totals=False), Rules(sequence="free", ranks=3), WHIST):
        board = new(rules, "ABCD")
        for step in range(250):
            seat, other = rng.randrange(len(board.names)), rng.randrange(len(board.names))
            change, *arguments = rng.choice(
                [
                    *[(tapped, seat, rng.choice((1, -1)))] * 6,
                    (gone_on,),
                    (seating.swapped, seat, other),
                    (seating.with_presence, seat, rng.choice(("playing", "out", "left"))),
                    (seating.with_total, seat, rng.randrange(-3, 6)),
                    (seating.joined, f"Late {step}", 3),
                ]
            )
            with suppress(OhHellError):
                board = change(board, *arguments)
            if board.finished:
                break
            assert scoreboard_from_data(json.loads(scoreboard_to_json(board))) == board


ENDLESS_ENTRIES = """
from itertools import count
from ohhell.app.scorekeeper import keeper, seating, setup
running = keeper.Scorekeeper.start(setup.Setup().board())
for total in count(1):
    running.change(seating.with_total(running.board, 0, total))
    print(total, flush=True)
"""


@pytest.mark.parametrize("entries", [1, 7, 30])
def test_a_kill_at_any_moment_loses_at_most_the_last_entry(entries):
    with subprocess.Popen([sys.executable, "-c", ENDLESS_ENTRIES], stdout=subprocess.PIPE) as process:
        made = [process.stdout.readline() for _ in range(entries)]
        process.kill()
        made += process.stdout.read().split()
    problems = []
    [saved] = saved_boards(problems)
    assert saved.board.totals[0] in (len(made), len(made) + 1) and not problems
    keeper = Scorekeeper.reopen(saved.path)
    assert not keeper.file.forked
    keeper.close()
