import json

import pytest

from ohhell import CLASSIC, OhHellError, Rules, Streak
from ohhell.app.play.choices import offers
from ohhell.core.presets import PRESETS
from ohhell.records.game import game_from_data, game_to_json
from ohhell.records.rulebook import find_rules, save_rules
from ohhell.records.rules import parse_rules, rules_to_line, rules_to_toml
from tests.support.games import after, dealt, record_of, regional_grid


def test_any_rules_come_back_from_a_file_and_from_a_shared_line():
    for rules in [*PRESETS.values(), *(rules for rules, _ in regional_grid())]:
        assert parse_rules(rules_to_toml(rules)) == parse_rules(rules_to_line(rules)) == rules
    assert rules_to_line(Rules(max_cards=5, hook=False)) == '{"base": "quick", "hook": false}'


def test_the_new_keys_read_as_people_type_them():
    typed = 'Trump = ["Turned", "no trump"]\nMust Trump = yes\ndouble = spades\nRanks = Per Player\n'
    typed += "[Streak]\nLength = 3"
    wanted = Rules(
        trump=("turned", "N"), must_trump=True, double=("S",), ranks="per-player", streak=Streak(3)
    )
    assert parse_rules(typed) == wanted


def test_a_named_trump_is_recorded():
    data = json.loads(game_to_json(record_of(after(dealt("2H | KH", trump="high-bidder"), "1 1 D"))))
    assert data["hands"][0]["trump"] == game_from_data(data).state.hand.trump == "D"


def test_an_unknown_rule_in_a_record_says_that_a_newer_version_may_be_needed():
    data = json.loads(game_to_json(record_of(dealt("2H | KH", "7S"))))
    data["rules"]["blind_bids"] = True
    with pytest.raises(OhHellError, match=r"blind_bids.*newer version"):
        game_from_data(data)


def test_rules_that_were_saved_as_wizard_are_still_what_that_name_opens(home):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "Wizard.toml").write_text('scoring = "wizard"')
    assert find_rules("wizard") == Rules(scoring="wizard")
    assert all(find_rules(offer.name) == offer.rules for offer in offers())
    save_rules("wizard", Rules(hook=False), overwrite=True)
    assert find_rules("wizard") == Rules(hook=False)
    with pytest.raises(OhHellError, match="built-in name"):
        save_rules("plump", CLASSIC)
