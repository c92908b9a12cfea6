import pytest

from ohhell import OhHellError
from ohhell.bots.registry import bot_names, check_bot, describe, load_bot
from ohhell.bots.roster import LADDER


def test_the_ladder_comes_first_then_other_packages_bots(rogues):
    assert bot_names()[:9] == [
        "random",
        "novice",
        "casual",
        "cautious",
        "steady",
        "bold",
        "strong",
        "expert",
        "chatter",
    ]


@pytest.mark.parametrize("name", LADDER)
def test_every_level_loads_and_says_what_it_is(name):
    assert callable(load_bot(name).choose)
    assert describe(name).endswith(".")


def test_a_description_is_the_first_line_of_the_docstring(rogues):
    assert describe("first") == "Plays the first legal move."


def test_a_broken_package_spoils_only_its_own_bot(rogues):
    assert "could not be loaded" in describe("missing")
    with pytest.raises(OhHellError, match="'missing' could not be loaded"):
        load_bot("missing")


def test_letter_case_does_not_matter_and_a_command_is_kept_as_it_is():
    assert check_bot(" Steady") == "steady"
    assert check_bot("exec:./My Bot") == "exec:./My Bot"


@pytest.mark.parametrize(
    ("name", "message"), [("stedy", "did you mean 'steady'"), ("exec: ", "needs a command")]
)
def test_an_unknown_bot_is_refused(name, message):
    with pytest.raises(OhHellError, match=message):
        check_bot(name)
