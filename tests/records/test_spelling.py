"""Files as people type them: any letter case reads the same, and what is not understood is named."""

import json

import pytest

from ohhell import Rules
from ohhell.app.scorekeeper.archive import saved_boards
from ohhell.app.settings import load_settings
from ohhell.core.errors import OhHellError
from ohhell.core.presets import PRESETS
from ohhell.records.game import game_from_data
from ohhell.records.rulebook import find_rules
from ohhell.records.rules import parse_rules
from tests.support.fixtures import STORED
from tools.harness.driver import Driver

HAND = {"dealer": 1, "cards": 2, "bids": [1, 0], "tricks": [1, 1], "adjust": [5, 0]}
BOARD = {"format": 1, "kind": "scoreboard", "rules": "classic", "players": [{"name": "A"}, {"name": "B"}]}


def with_keys(data, spell):
    if isinstance(data, dict):
        return {spell(key): with_keys(value, spell) for key, value in data.items()}
    return [with_keys(item, spell) for item in data] if isinstance(data, list) else data


@pytest.fixture
def sheet(ohhell, tmp_path):
    def of(data):
        (path := tmp_path / "record.json").write_text(json.dumps(data), encoding="utf-8")
        return ohhell("sheet", path, "--json")

    return of


@pytest.fixture
def settings(home):
    def of(**data):
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text(json.dumps(data), encoding="utf-8")
        return load_settings()

    return of


@pytest.mark.parametrize("spell", [str.upper, str.title, lambda key: key.replace("_", " ")])
def test_the_keys_of_a_scoreboard_may_be_in_any_case(sheet, spell):
    outcome = sheet(with_keys(BOARD | {"kind": "Scoreboard", "hands": [HAND], "ended_early": True}, spell))
    read = json.loads(outcome.out)
    assert (read["totals"], read["finished"], outcome.err) == ([16, 1], True, "")


@pytest.mark.parametrize("spell", [str.upper, str.title])
def test_the_keys_of_a_game_may_be_in_any_case(sheet, spell):
    game = json.loads((STORED / "game.json").read_bytes())
    assert sheet(with_keys(game, spell)) == sheet(game) and json.loads(sheet(game).out)["hands"]


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_deal_number_that_could_not_be_typed_is_dropped_and_the_game_kept(sheet, seed):
    game = json.loads((STORED / "game.json").read_bytes())
    outcome = sheet(game | {"seed": seed})
    assert outcome.out == sheet(game).out and "is not a deal number" in outcome.err
    assert game_from_data(game | {"seed": seed}).seed is None


def test_an_unknown_key_is_named_with_its_place(sheet):
    outcome = sheet(BOARD | {"hands": [{"dealer": 1, "cards": 2, "bids": [1, 0], "trick": [1, 1]}]})
    assert outcome.status == 0
    assert "record.json: hand 1: the key 'trick' is not known (did you mean 'tricks'?)" in outcome.err


def test_one_key_in_two_spellings_is_refused(sheet):
    assert "'tricks' is given twice" in sheet(BOARD | {"hands": [HAND | {"Tricks": [2, 0]}]}).err


def test_what_the_program_wrote_gets_no_warning(ohhell):
    records = [path for path in STORED.glob("*.json") if "hands" in json.loads(path.read_bytes())]
    assert {ohhell("sheet", path).err for path in records} == {""}


def test_settings_may_be_in_any_case_and_are_still_changed(settings):
    read, problems = settings(Name="Ann", speed="Fast", FourColour=True, opponents=["Steady", "BOLD"])
    assert (read.name, read.speed, read.four_colour, read.opponents) == (
        "Ann",
        "fast",
        True,
        ["steady", "bold"],
    )
    read.change(name="Bo")
    assert (load_settings()[0].name, load_settings()[1], problems) == ("Bo", [], [])


def test_an_unknown_setting_or_value_is_named(settings):
    key, value = settings(four_color=True, speed="fsat")[1]
    assert (
        "'four_color' is not known (did you mean 'four_colour'?)" in key
        and "fast, instant, normal or slow" in value
    )


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("players = 5", None),
        ('name = "Grandma"', None),
        ("[scoring]\nexact = {per_hand = 1}\ntoo_few = {}\ntoo_many = {}", None),
        ("hok = false", "hook"),
        ("trumps = ['H']", "trump"),
    ],
)
def test_a_guess_is_made_only_when_it_is_close(text, guess):
    with pytest.raises(OhHellError) as raised:
        parse_rules(text)
    assert (
        f"did you mean '{guess}'" in str(raised.value) if guess else "did you mean" not in str(raised.value)
    )


def test_a_theme_that_is_not_there_is_named(settings):
    settings(theme="Drak")
    assert Driver().shell.toasts.messages == ["There is no theme called 'Drak', so Felt is used."]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("sequence = 1-7-1", "not valid TOML: .*line 1,"),
        ("hook = false\nMax cards = 7,", "not valid TOML: .*line 2,"),
        ("hook: false", "not valid TOML: Expected '='"),
        ('# Gran’s\n{"hook": false}', "not valid JSON: .*line 1 "),
        ("{\n'hook': false}", "not valid JSON: .*double quotes: line 2"),
    ],
)
def test_rules_that_cannot_be_parsed_get_the_cause_and_the_line(text, said):
    with pytest.raises(OhHellError, match=said):
        parse_rules(text)


@pytest.mark.parametrize("key", ["MaxCards", "maxcards", "MAX-CARDS", "Max  Cards"])
def test_a_key_of_the_rules_is_spelled_as_freely_as_any_other(key):
    assert parse_rules(f"{key} = 5\nsequence = UpDown") == Rules(max_cards=5, sequence="up-down")


def test_a_format_in_quotes_is_understood(sheet):
    assert sheet(BOARD | {"format": "1", "hands": [HAND]}) == sheet(BOARD | {"hands": [HAND]})


NAMED = json.dumps(
    BOARD | {"players": [{"name": "Łukasz"}, {"name": "Zoë"}], "hands": []}, ensure_ascii=False
)


@pytest.mark.parametrize("data", [NAMED.encode("cp1250"), NAMED.encode().replace(b"asz", b"as\xa3")])
def test_a_file_that_is_not_unicode_is_left_as_it_is_with_advice(ohhell, home, data):
    (home / "scoreboards").mkdir(parents=True)
    (path := home / "scoreboards" / "friday.json").write_bytes(data)
    assert list(saved_boards(problems := [])) == [] and path.read_bytes() == data
    assert "save it as UTF-8" in problems[0] and "save it as UTF-8" in ohhell("sheet", path).err


@pytest.fixture
def own_rules(home):
    (home / "rules").mkdir(parents=True)
    return lambda file, text: (home / "rules" / file).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("file", ["gran.toml.txt", "Gran.TXT", "gran.json", "gran.json.txt"])
@pytest.mark.parametrize("typed", ["gran", "gran.toml"])
def test_saved_rules_are_found_whatever_ending_the_editor_gave_them(ohhell, own_rules, file, typed):
    own_rules(file, '{"max_cards": 3}' if "json" in file else "max_cards = 3")
    assert json.loads(ohhell("rules", typed, "--json").out)["max_cards"] == 3


@pytest.mark.parametrize("name", ["quick", "wizard"])
def test_own_rules_come_before_a_preset_of_their_name_which_still_opens(ohhell, own_rules, name):
    own_rules(f"{name}.toml", "max_cards = 3")
    assert find_rules(name) == Rules(max_cards=3)
    assert find_rules(json.dumps({"base": name})) == PRESETS[name]
    assert [entry["name"] for entry in json.loads(ohhell("rules", "--json").out)].count(name) == 1


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ('{"base": "whist", "sequence": [5]}', "Nobody can ever score"),
        ('{"target": 9, "scoring": {"exact": {}, "too_few": {"base": -1}, "too_many": {}}}', "for 500 hands"),
        ('{"base": "whist", "trump": "turned"}', 'trump = "last-card"'),
    ],
)
def test_rules_that_can_hardly_be_meant_get_a_warning(ohhell, rules, said):
    assert said in ohhell("rules", rules).err
    assert said in ohhell("play", "--text", "--bots", "random", "--rules", rules).err


def test_no_preset_gets_a_warning(ohhell):
    assert {ohhell("rules", name).err for name in PRESETS} == {""}


@pytest.mark.parametrize("text", ["", "\n ", "# Gran’s rules"])
def test_an_empty_rules_file_is_refused_as_empty(ohhell, own_rules, text):
    own_rules("gran.toml", text)
    outcome = ohhell("rules", "gran")
    assert outcome.status and "gran.toml: it is empty" in outcome.err


def test_a_name_is_the_same_however_its_accents_are_stored(settings):
    assert settings(name="Zoe\u0308")[0].name == "Zoë"
