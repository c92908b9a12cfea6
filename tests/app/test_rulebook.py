import pytest

from ohhell import CLASSIC, WHIST, OhHellError, Rules
from ohhell.records.rulebook import find_rules, save_rules
from ohhell.text.rules import explain_rules, rules_summary, rules_title
from ohhell.text.scoring import scoring_examples
from tests.support.games import HOUSE_TABLE, option_grid


def told(rules, players=4):
    return {topic.title: topic.text for topic in explain_rules(rules, players)}


def test_saved_rules_are_found_by_name_and_not_overwritten_by_accident():
    ours = Rules(max_cards=3, scoring=HOUSE_TABLE)
    save_rules("Sunday Lunch", ours)
    with pytest.raises(OhHellError, match="already rules called 'Sunday Lunch'"):
        save_rules("sunday-lunch", CLASSIC)
    assert find_rules("sunday_lunch") == ours
    assert rules_title(ours) == "House rules"


@pytest.mark.parametrize("name", ["../up", "Whist", "CON", "con.x", ".hidden", " "])
def test_a_name_that_cannot_be_a_file_everywhere_is_refused(home, name):
    with pytest.raises(OhHellError):
        save_rules(name, CLASSIC)
    assert not home.exists()


def test_summaries():
    assert (
        rules_summary(CLASSIC, 7) == "13 hands of 7 … 1 … 7 cards; turned trumps; hook; exact bid 10 + tricks"
    )
    assert rules_summary(WHIST, 4) == "Hands of 13 cards; partners; first to 7; rotating trumps; no bids"


def test_the_explanation_follows_the_rules_in_force():
    assert "The hook" in told(CLASSIC)["Bidding"] and "Bidding" not in told(WHIST)
    assert "hook" not in told(Rules(bidding="at-once"))["Bidding"]
    assert "whole deck" in told(Rules(max_cards="deck"))["Trumps"]
    assert "whole deck" not in told(Rules(max_cards="deck"), players=3)["Trumps"]
    assert "7, 5, 3, 1, 2, 4, 6 cards" in told(Rules(sequence="split", max_cards=7))["The deal"]
    assert "too many scores −5 plus 1 for each trick taken" in told(Rules(scoring=HOUSE_TABLE))["Scoring"]


def test_every_mix_is_explained_in_short_paragraphs():
    for rules, players in (*option_grid(), (Rules(sequence=(1, 5) * 250, trump=("S", "H") * 250), 4)):
        assert all(text.endswith(".") and len(text) < 330 for text in told(rules, players).values())


def test_scoring_examples():
    assert [points for _, points in scoring_examples(Rules(scoring="ohsc"))] == [13, 10, 2, -10]
    assert ("A side takes 8 tricks", 2) in scoring_examples(WHIST)
