import errno
import json
import re

import pytest

from ohhell import CLASSIC
from ohhell.app.coach.storyteller import Storyteller
from ohhell.records.game import read_game
from tests.support.fixtures import STORED
from tests.support.rogues import program
from tools.harness.driver import InlineWorker

# Deal 7 gives the person the jack of clubs, the four of hearts and the jack of spades, and the lead.
SHORT = ("--text", "--seed", 7, "--rules", '{"sequence": [3, 1]}')
PLAY = ("play", *SHORT, "--bots", "random")
ENTER_ALONE = "\n" * 400


def the_game(home):
    (path,) = home.glob("games/*.json")
    return read_game(path)


def store(home, name, text):
    (path := home / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "table",
    [
        ("--rules", '{"base": "whist", "sequence": [7], "target": null}'),
        ("--rules", '{"sequence": [3], "bidding": "at-once"}', "--players", 7),
    ],
)
def test_enter_alone_plays_a_whole_game(ohhell, home, table):
    outcome = ohhell("play", "--text", "--seed", 2, "--bots", "random", *table, typed=ENTER_ALONE)
    assert (outcome.status, outcome.err) == (0, "")
    assert the_game(home).finished and "The game is over" in outcome.out
    story = Storyteller(InlineWorker(work=1), (record := the_game(home)).names, {}).story_of(record, 0)
    assert "".join(story.line) in " ".join(outcome.out.split())


def test_play_takes_the_name_from_the_settings_but_not_the_rules_or_the_table(ohhell, home):
    store(home, "settings.json", (STORED / "settings.json").read_text(encoding="utf-8"))
    assert "The game is saved" in ohhell("play", "--text").out
    record = the_game(home)
    assert (record.names[0], record.state.rules) == ("Zoë", CLASSIC)
    assert [player.bot for player in record.players] == [None, "cautious", "steady", "bold"]


def test_what_cannot_be_played_says_why_and_asks_again(ohhell, home):
    out = ohhell(*PLAY, typed="many\n9\n2\nAS\n7\nxx\njs\nq\n").out
    for refusal in ("'many' is not a bid", "from 0 to 3", "do not hold that", "from 1 to 3", "not a card"):
        assert refusal in out
    hand = the_game(home).state.hand
    assert (hand.bids[0], hand.plays[0].card) == (2, "JS")


def test_undo_and_redo(ohhell, home):
    out = ohhell(*PLAY, typed="u\nr\n2\nu\nr\nu\n1\n").out
    assert "nothing to undo" in out and "nothing to redo" in out and "Redone" in out
    assert (the_game(home).state.hand.bids[0], the_game(home).assisted) == (1, True)


def test_a_hint_gives_a_bid_with_its_chances_and_marks_the_game(ohhell, home):
    outcome = ohhell(*PLAY, typed="h\nh\n")
    assert (
        re.search(r"Bid [0-3]\. [^%]+\n  Plan: [^%]+each bid: 0: \d+%, 1: ", outcome.out)
        and outcome.err == ""
    )
    assert the_game(home).assisted


def test_the_others_cards_and_reasons_are_kept_until_the_hand_is_over(ohhell, rogues):
    out = ohhell("play", *SHORT, "--bots", "first", typed="w\nl\n?\ns\nrules\n\n\nl\n\n\nw\n").out
    before, rest = out.split("Your card", 1)
    assert "A♥" not in before and "J♠" in before
    assert "once a hand is over" in before and "The hook" in before and "Last trick: You" in rest
    assert out.index("Seed ") > out.index("Hand 2 of 2")


def test_a_demo_shows_cards_and_reasons_and_writes_only_where_told(ohhell, rogues, home, tmp_path):
    outcome = ohhell("demo", *SHORT, "--bots", "first", "--games", 2, "--records", tmp_path / "records")
    assert outcome.status == 0 and re.search(r"plays \S+ +Seed \d+\.", outcome.out)
    assert sorted(read_game(path).seed for path in (tmp_path / "records").iterdir()) == [7, 8]
    assert not home.exists()


def test_a_replay_prints_every_move(ohhell):
    out = ohhell("replay", STORED / "game.json", "--text").out
    assert "Zoë  plays 9♥" in out and "Trick to Zoë" in out


def test_a_damaged_save_is_reported_and_left_and_play_goes_on(ohhell, home):
    damaged = store(home, "games/damaged.json", '{"format": 1, "ki')
    outcome = ohhell(*PLAY, "--resume", typed=ENTER_ALONE)
    assert "damaged.json" in outcome.err and "The game is over" in outcome.out
    assert damaged.read_text() == '{"format": 1, "ki'


def test_opening_a_record_starts_no_program_unless_it_is_named_again(ohhell, home, tmp_path):
    ran = tmp_path / "ran"
    bot = program(f"open({str(ran)!r}, 'w')")
    game = (STORED / "game.json").read_text(encoding="utf-8").replace('"steady"', json.dumps(bot))
    store(home, "games/game.json", game)
    assert "steady stands in" in ohhell("play", "--text", "--resume").err
    assert not ran.exists()
    store(home, "games/game.json", game)
    assert ohhell("play", "--text", "--resume", "--bots", f"{bot},random").status == 0
    assert ran.exists()


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [("os.fsync", errno.ENOSPC, "No space left"), ("os.mkdir", errno.EROFS, "Read-only file system")],
)
def test_a_full_disk_or_a_read_only_folder_is_reported_once_and_play_goes_on(
    ohhell, monkeypatch, call, code, words
):
    def refuse(*_, **__):
        raise OSError(code, words)

    # Permissions do not bind root, so the system's refusal is put in by hand.
    with monkeypatch.context() as patch:
        patch.setattr(call, refuse)
        outcome = ohhell(*PLAY, typed=ENTER_ALONE)
    assert (outcome.status, outcome.err.count("\n")) == (0, 1)
    assert words in outcome.err and "The game is over" in outcome.out


def test_after_a_hint_enter_plays_the_hint(ohhell, home):
    rules = '{"sequence": [5], "trump": ["S"]}'
    out = ohhell("play", "--text", "--seed", 4, "--rules", rules, "--bots", "random", typed="h\n\n").out
    usual, hinted = map(int, re.findall(r"Your bid \[(\d)\]", out))
    assert usual != hinted and f"Bid {hinted}" in out
    assert the_game(home).state.hand.bids[0] == hinted
