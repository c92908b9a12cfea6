import json

import pytest

from ohhell import CLASSIC, WHIST, OhHellError, Rules
from ohhell.records.game import game_from_data, game_to_json, read_game
from ohhell.records.reading import MAX_RECORD_BYTES
from ohhell.records.rules import rules_to_data
from tests.support.fixtures import STORED
from tests.support.fuzz import damaged_bytes, damaged_data, is_one_line
from tests.support.games import played_out, record_of

GAME = (STORED / "game.json").read_text(encoding="utf-8")


def test_the_stored_game_reads():
    record = read_game(STORED / "game.json")
    assert (record.names, record.seed) == (("You", "Zoë", "East"), 7)
    assert (record.sheet.totals, record.finished) == ((11, 11, 0), False)


def test_the_stored_whist_game_reads_and_is_written_back_the_same():
    record = read_game(STORED / "whist.json")
    assert (record.state.rules, record.finished) == (WHIST, True)
    stored = json.loads((STORED / "whist.json").read_bytes())
    assert json.loads(game_to_json(record)) == stored | {"rules": rules_to_data(WHIST)}
    assert all("bids" not in hand for hand in json.loads(game_to_json(record))["hands"])


def test_the_writer_spells_out_the_classic_rules_and_stores_no_totals():
    data = json.loads(game_to_json(record_of(played_out(Rules(sequence=(1,)), 3, seed=1))))
    assert set(data["rules"]) == set(vars(CLASSIC))
    assert "totals" not in data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_the_encoding_and_line_ends_make_no_difference(tmp_path, encoding):
    (path := tmp_path / "game.json").write_bytes(GAME.replace("\n", "\r\n").encode(encoding))
    assert read_game(path) == read_game(STORED / "game.json")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "format 2 is newer"),
        ('"kind": "game"', '"kind": "recipe"', "kind: 'recipe' is not allowed"),
        ('"seed": 7', '"seed": 7, "seed": 8', "given twice"),
        ('"dealer": 2', '"dealer": 3', "hand 1: The dealer must be a seat from 0 to 2"),
        ('"dealer": 2', '"dealer": []', r"hands\[0\].dealer"),
        ('"7D"', '"AS"', "hand 1: The ace of spades .* is dealt twice"),
        ('"7D"', "null", "hand 1: A card must be turned"),
        ("[1, 1, 1]", "[1, 1, 0]", "hand 1: seat 2 bids 0: .* total 2"),
        ("[1, 1, 1]", "[null, 1, 1]", "hand 1: seat 1 bids 1: It is seat 0’s turn"),
        ('"AS", "KS", "3C"', '"AS", "9H", "3C"', "hand 1: play 2 .*You must follow spades"),
        ('"9H", "4H"]}', '"9H", "4H", "5H"]}', "play 7 .*already over"),
        ('"You"', json.dumps("n" * 61), "limit of 60 characters"),
        ('"seed": 7', '"note": ' + "[" * 100_000 + "]" * 100_000, "nested deeper"),
        ('"seed": 7', '"note": "' + "x" * MAX_RECORD_BYTES + '"', "larger than the limit"),
        ('"hands": [', '"hands": [' + '{"dealer": 0, "deal": []},' * 500, "limit of 500"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_is_refused_with_the_file_and_the_place(tmp_path, old, new, message):
    (path := tmp_path / "bad.json").write_text(GAME.replace(old, new), encoding="utf-8")
    with pytest.raises(OhHellError, match=f"bad.json: .*{message}"):
        read_game(path)


def test_damaged_values_are_read_or_refused_in_one_line():
    good = json.loads(game_to_json(record_of(played_out(Rules(sequence=(2, 1)), 3, seed=1), seed=1)))
    refusals = []
    for data in damaged_data(good, 1500):
        try:
            record = game_from_data(data)
        except OhHellError as error:
            refusals.append(str(error))
        else:
            assert game_from_data(json.loads(game_to_json(record))).sheet == record.sheet
    assert len(refusals) > 1000
    assert all(map(is_one_line, refusals))


def test_damaged_bytes_are_read_or_refused_in_one_line(tmp_path):
    path, refusals = tmp_path / "game.json", []
    for data in (*damaged_bytes(GAME.encode(), 400), *damaged_bytes(GAME.encode("utf-16"), 100)):
        path.write_bytes(data)
        try:
            read_game(path)
        except OhHellError as error:
            refusals.append(str(error))
    assert len(refusals) > 300
    assert all(map(is_one_line, refusals))
