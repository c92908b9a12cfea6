"""Files as people type them: any letter case reads the same, and what is not understood is named."""

import json

import pytest

from ohhell import CLASSIC
from ohhell.app.settings import load_settings
from ohhell.core.errors import OhHellError
from ohhell.core.presets import PRESETS
from ohhell.records.game import game_from_data
from ohhell.records.reading import parse_json
from ohhell.records.rules import parse_rules, written_examples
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
    assert "'four_color' is not known (did you mean 'four_colour'?)" in key and "slow, normal, fast" in value


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{\n// Gran’s\n"hook": false}', "line 2, `// Gran’s`: JSON cannot have comments"),
        ('{"hook": false,\n}', "no comma after it"),
        ('{"sequence": [1, 2,]}', "no comma after it"),
        ("{\n'hook': false}", "line 2, `'hook': false}`: names and words go in straight"),
        ('{"hook": false\n', "stops too soon"),
    ],
)
def test_bad_json_gets_its_line_and_plain_words(text, said):
    with pytest.raises(OhHellError) as raised:
        parse_json(text)
    assert said in str(raised.value)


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
        ("sequence = 1-7-1", 'line 1, `sequence = 1-7-1`: write it once, as in `sequence = "up-down"` or'),
        ("hook = false\nMax cards = 7,", "line 2, `Max cards = 7,`: write it once, as in `max_cards = 7`"),
        ("trump = [H, S]", '`trump = ["H", "S"]`'),
        ("sequence = [1,\n2,\n", "line 1, `sequence = [1,`"),
        ("hook: false", "`hook = true`"),
        ("[scoring]\nexact = 10 + tricks", "`exact = { base = 10, per_trick = 1 }`"),
        ('// Gran’s\n{"hook": false}', "JSON cannot have comments"),
        ('# Gran’s\n{"hook": false}', "JSON cannot have comments"),
    ],
)
def test_a_rule_that_cannot_be_parsed_gets_its_line_and_how_to_write_it(text, said):
    with pytest.raises(OhHellError) as raised:
        parse_rules(text)
    assert said in str(raised.value)


def test_every_key_has_an_example_that_reads():
    examples = [written_examples(key) for key in ("base", *vars(CLASSIC))]
    assert all(examples) and all(parse_rules(example) for ways in examples for example in ways)


@pytest.fixture
def own_rules(home):
    (home / "rules").mkdir(parents=True)
    return lambda file, text: (home / "rules" / file).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("file", ["gran.toml.txt", "Gran.TXT", "gran.json", "gran.json.txt"])
@pytest.mark.parametrize("typed", ["gran", "gran.toml"])
def test_saved_rules_are_found_whatever_ending_the_editor_gave_them(ohhell, own_rules, file, typed):
    own_rules(file, '{"max_cards": 3}' if "json" in file else "max_cards = 3")
    assert json.loads(ohhell("rules", typed, "--json").out)["max_cards"] == 3


@pytest.mark.parametrize("words", [("rules",), ("rules", "quick")])
def test_saved_rules_that_a_preset_hides_get_a_warning(ohhell, own_rules, words):
    own_rules("quick.toml", "max_cards = 3")
    assert "quick.toml is hidden by the built-in 'quick'" in ohhell(*words).err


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


def test_an_empty_rules_file_is_not_taken_for_the_classic_game_in_silence(ohhell, own_rules):
    own_rules("gran.toml", "")
    assert "gran.toml: it gives no rules" in ohhell("rules", "gran").err


def test_a_name_is_the_same_however_its_accents_are_stored(settings):
    assert settings(name="Zoe\u0308")[0].name == "Zoë"
