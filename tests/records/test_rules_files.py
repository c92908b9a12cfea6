import pytest

from ohhell import CLASSIC, WHIST, OhHellError, Rules, ScoreTable, Terms
from ohhell.records.reading import decode
from ohhell.records.rules import parse_rules, read_rules, rules_from_data, rules_to_data, rules_to_toml
from ohhell.text.rules import explain_rules
from tests.support.fixtures import STORED
from tests.support.fuzz import damaged_bytes, damaged_data, is_one_line
from tests.support.games import option_grid

HOUSE = Rules(
    sequence="split",
    max_cards=7,
    trump=("H", "S", "N"),
    hook=False,
    scoring=ScoreTable(Terms(base=10, per_trick=2), Terms(per_miss=-1), Terms(base=-5, per_trick=1)),
)


def test_the_stored_rules_read():
    assert read_rules(STORED / "rules.toml") == HOUSE


def test_every_mix_of_options_is_written_and_read_back():
    for rules, _ in option_grid():
        assert parse_rules(rules_to_toml(rules)) == rules_from_data(rules_to_data(rules)) == rules


def test_keys_left_out_come_from_the_base():
    assert parse_rules("{}") == CLASSIC
    assert parse_rules('base = "whist"') == WHIST
    assert parse_rules('base = "ohsc"\nhook = false') == Rules(scoring="ohsc", max_cards="deck", hook=False)


@pytest.mark.parametrize(
    "text",
    [
        'sequence = "up-down"\nmax_cards = 5\nbreak_trumps = true',
        'SEQUENCE = "Up_Down"\nMax-Cards = 5\nBreak_Trumps = TRUE',
        'sequence = Up Down\nmax cards = "5"\nbreak trumps = yes',
        'sequence = “up-down”\n"max cards" = 5.0\nbreak_trumps = True # strictly',
        '{"Sequence": "UP DOWN", "max-cards": 5, "break trumps": true}',
    ],
)
def test_letter_case_spaces_and_hyphens_make_no_difference(text):
    assert parse_rules(text) == Rules(sequence="up-down", max_cards=5, break_trumps=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            'scoring = "wizzard"',
            r"scoring: 'wizzard' is not allowed \(did you mean 'wizard'\?\); use classic, ",
        ),
        ("max_card = 5", "'max_card' is not allowed .*did you mean 'max_cards'"),
        ("max_cards = 0", "max_cards: 0 is not allowed; use deck or a number"),
        ("max_cards = true", "max_cards: 'true' is not allowed"),
        ("max_cards = 5\nmax-cards = 6", "twice|line 2"),
        ("sequence = []", r"sequence: \[\] is not allowed"),
        (f"sequence = {[1] * 501}", "1 to 500 hand sizes"),
        ('trump = ["X"]', "trump: .* a list of C, D, H, S, N and turned"),
        ("partners = true", "go only together"),
        ("suits = 13", "from 1 to 12"),
        ("[scoring]\nexact = { base = 1 }", "'too_few' is missing"),
        ("[scoring]\nhook = false", r"belongs above the \[scoring\] line"),
        ("hook = ", "not valid TOML.*"),
        ("sequence = " + "[" * 5000 + "]" * 5000, "nested"),
        ("a." * 49_000 + "a = 1", "nested"),
        ("hook = a" + " " * 99_000 + "!", "not valid TOML"),
        ("[a" + " " * 99_000 + "!", "not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_rules_name_the_key_the_value_and_what_is_allowed(text, message):
    with pytest.raises(OhHellError, match=message):
        parse_rules(text)


def test_damaged_rules_are_explained_or_refused_in_one_line():
    files = damaged_bytes((STORED / "rules.toml").read_bytes(), 700)
    attempts = [(rules_from_data, data) for data in damaged_data(rules_to_data(HOUSE), 1500)]
    attempts += [(lambda data: parse_rules(decode(data)), data) for data in files]
    refusals = []
    for read, data in attempts:
        try:
            assert explain_rules(read(data), 4)
        except OhHellError as error:
            refusals.append(str(error))
    assert len(refusals) > 1000
    assert all(map(is_one_line, refusals))
