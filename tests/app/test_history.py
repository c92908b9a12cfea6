import json
import os
import shutil
from dataclasses import replace

import pytest

from ohhell import WHIST, Rules
from ohhell.app.history.archive import History
from ohhell.app.history.statistics import Bids, statistics, table_level
from ohhell.records.game import GameRecord, Player
from ohhell.records.rulebook import save_rules
from tests.support.fixtures import STORED
from tests.support.games import after, dealt, played_out, record_of
from tools.harness.staging import store

SHORT = Rules(sequence=(3, 2))


def game(seed, rules=SHORT, players=3, **notes):
    record = record_of(played_out(rules, players, seed), seed)
    return replace(record, **{"started": f"2026-03-{seed:02}T20:00:00", **notes})


def spelled(hands, moves, bot="novice"):
    players = (Player("You"), Player("West", bot), Player("East", bot))
    return GameRecord(after(dealt(hands, "7D"), moves), players)


def read():
    history = History()
    while history.unread:
        history.read_next()
    return history


def test_an_empty_home_has_no_games_and_stays_empty(home):
    history = read()
    assert (history.games, history.problems, home.exists()) == ([], [], False)


def test_games_go_by_when_they_started_not_by_name(home):
    for name, seed in (("a", 3), ("b", 1), ("c", 2)):
        store(home, game(seed), name)
    assert [summary.deal_number for summary in read().games] == ["1", "2", "3"]


@pytest.mark.parametrize("started", [None, "last Tuesday", "0001-01-01T00:00:00+14:00"])
def test_without_a_believable_start_the_files_time_serves(home, started):
    os.utime(store(home, game(1, started=started), "a"), (86_400, 86_400))
    assert read().games[0].started == 86_400


def test_only_new_and_changed_records_are_read_again(home):
    for seed in (1, 2, 3):
        store(home, game(seed), str(seed))
    read()
    assert History().unread == 0
    store(home, game(2, assisted=True), "2")
    store(home, game(4), "4")
    (home / "games" / "1.json").unlink()
    assert History().unread == 2
    assert [(each.deal_number, each.assisted) for each in read().games] == [
        ("2", True),
        ("3", False),
        ("4", False),
    ]


def test_reading_that_is_cut_short_is_not_wasted(home):
    for seed in (1, 2, 3):
        store(home, game(seed), str(seed))
    history = History()
    history.read_next()
    history.save()
    assert History().unread == 2


def test_a_cache_damaged_anywhere_is_rebuilt(home):
    store(home, game(1), "a")
    games = read().games
    (cache,) = (home / "cache").iterdir()
    good = cache.read_bytes()
    for damaged in (
        b"",
        good[:-3],
        *(good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in (0, 9, 40, 99)),
    ):
        cache.write_bytes(damaged)
        assert read().games == games
        assert cache.read_bytes() == good


def test_a_cache_that_cannot_be_written_costs_only_time(home):
    store(home, game(1), "a")
    (home / "cache").write_text("a file where the folder should be")
    assert len(read().games) == len(read().games) == 1


def test_a_bots_name_that_is_no_text_does_not_stop_the_cache(home):
    path = store(home, game(1), "a")
    path.write_text(path.read_text().replace('"random"', r'"\ud800"'))
    assert (len(read().games), History().unread) == (1, 0)


def test_one_copys_stale_cache_hides_nothing_from_another(home):
    store(home, game(1), "a")
    slow = History()
    store(home, game(2), "b")
    read()
    slow.read_next()
    assert len(read().games) == 2


def test_damaged_files_are_reported_every_time_and_left_alone(home):
    store(home, game(1), "good")
    cut = store(home, game(2), "cut")
    cut.write_bytes(half := cut.read_bytes()[:200])
    (home / "games" / "newer.json").write_text('{"format": 99}')
    (home / "games" / "folder.json").mkdir()
    for history in (read(), read()):
        assert len(history.games) == 1
        assert [
            name in line
            for name, line in zip(("cut", "folder", "newer"), sorted(history.problems), strict=True)
        ] == [True] * 3
    assert cut.read_bytes() == half


def test_a_record_damaged_after_it_was_cached_stops_counting(home):
    path = store(home, game(1), "a")
    read()
    path.write_text("{")
    assert (read().games, len(read().problems)) == ([], 1)


def test_house_rules_take_their_saved_name_or_else_a_number(home):
    save_rules("Friday", SHORT)
    for seed, rules in enumerate((SHORT, Rules(sequence=(1,)), Rules(sequence=(2,))), 1):
        store(home, game(seed, rules), str(seed))
    assert list(read().titles.values()) == ["Friday", "House rules", "House rules 2"]


def test_figures_add_up_from_the_records(home):
    store(home, spelled("AS 2H | KS 9H | 3C 4H", "1 0 0 AS KS 3C 2H 9H 4H"), "made")
    store(home, spelled("AS AH | KS 9H | 3C 4H", "0 1 0 AS KS 3C AH 9H 4H"), "too many")
    store(home, spelled("2S | KS | 3C", "1 1 0 2S KS 3C", bot="expert"), "too few")
    figures = statistics(read().games).unaided
    assert (len(figures.games), figures.wins, figures.mean_score) == (3, 1, (11 + 2 + 0) / 3)
    assert figures.bids == Bids(made=1, too_many=1, too_few=1)
    assert figures.bids_by_size == {1: Bids(0, 0, 1), 2: Bids(1, 1, 0)}
    assert {level: len(group.games) for level, group in figures.by_level.items()} == {
        "Novice": 2,
        "Expert": 1,
    }
    assert [len(group.games) for group in figures.by_rules.values()] == [2, 1]
    assert "Strong" not in figures.by_level


def test_the_trend_is_the_mean_of_ten_games(home):
    for seed in range(1, 13):
        store(home, game(seed), str(seed))
    figures = statistics(read().games).unaided
    scores = [each.score for each in figures.games]
    assert figures.trend(2) == [sum(scores[1:11]) / 10, sum(scores[2:]) / 10]
    assert figures.trend(50)[0] == scores[0]


def test_help_and_repeated_deals_are_counted_apart(home):
    store(home, game(1), "fair")
    store(home, game(2, assisted=True), "hinted")
    store(home, game(3, repeated=True), "branched")
    store(home, game(1, started="2026-04-01T20:00:00"), "typed again")
    unaided, apart, left_out = statistics(read().games)
    assert [each.file for each in unaided.games] == ["fair.json"]
    assert (len(apart.games), left_out) == (3, 0)


def test_deals_glimpsed_in_an_abandoned_game_are_repeated_deals(home):
    whole = game(1, started="2026-04-01T20:00:00")
    first_hand = replace(whole.state, hands=whole.state.hands[:1])
    store(home, replace(game(1), state=first_hand), "abandoned")
    store(home, whole, "whole")
    unaided, apart, left_out = statistics(read().games)
    assert (len(unaided.games), len(apart.games), left_out) == (0, 1, 1)


def test_the_same_single_cards_under_another_number_are_chance(home):
    for seed in (1, 2):
        store(home, replace(spelled("2S | KS | 3C", "1 1 0 2S KS 3C"), seed=seed), str(seed))
    assert len(statistics(read().games).unaided.games) == 2


def test_games_not_played_out_by_the_person_are_left_out(home):
    watched = game(1)
    store(home, replace(watched, players=(Player("Otto", "steady"), *watched.players[1:])), "watched")
    store(home, replace(spelled("AS 2H | KS 9H | 3C 4H", "1"), ended_early=True), "ended")
    shutil.copy(STORED / "game.json", home / "games")
    assert statistics(read().games).left_out == 3


def test_whist_has_no_bids_and_the_partner_is_no_opponent(home):
    record = game(1, replace(WHIST, target=1), 4)
    partnered = (*record.players[:2], Player("Partner", "expert"), record.players[3])
    store(home, replace(record, players=partnered), "whist")
    figures = statistics(read().games).unaided
    assert (figures.bids.hands, list(figures.by_level)) == (0, ["Random"])
    assert figures.games[0].place in (1, 2)


@pytest.mark.parametrize(
    ("bots", "level"),
    [
        (("cautious", "steady", "bold"), "Intermediate"),
        (("expert", "expert"), "Expert"),
        (("expert", "novice"), "Mixed"),
        (("exec:./mine", None), "Other"),
    ],
)
def test_a_table_has_one_level(bots, level):
    assert table_level(bots) == level


def test_stats_as_json_warns_of_damage_on_standard_error(home, ohhell):
    store(home, spelled("AS 2H | KS 9H | 3C 4H", "1 0 0 AS KS 3C 2H 9H 4H"), "made")
    store(home, game(2, assisted=True), "hinted")
    (home / "games" / "empty.json").write_text("")
    outcome = ohhell("stats", "--json")
    data = json.loads(outcome.out)
    assert (outcome.status, data["games"], data["wins"], data["mean_score"], data["damaged"]) == (
        0,
        1,
        1,
        11,
        1,
    )
    assert data["by_level"]["Novice"]["bids_by_hand_size"] == {"2": {"made": 1, "too_many": 0, "too_few": 0}}
    assert data["apart"]["games"] == 1
    assert "empty.json: it is empty" in outcome.err
    assert json.loads(ohhell("stats", "--json", "--rules", "whist").out)["games"] == 0


def test_stats_as_a_table(home, ohhell):
    assert "No finished games yet" in ohhell("stats").out
    store(home, spelled("AS 2H | KS 9H | 3C 4H", "1 0 0 AS KS 3C 2H 9H 4H"), "made")
    lines = [" ".join(line.split()) for line in ohhell("stats").out.splitlines()]
    assert "Opponents: Novice 1 1 11.0 11.0 100% 0% 0%" in lines
