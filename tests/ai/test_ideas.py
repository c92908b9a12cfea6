import re
from dataclasses import replace

import pytest

from ohhell import WHIST, About, Budget, Choice, Explanation, Rules
from ohhell.app.play.hints import COACHING
from ohhell.bots.wire.messages import choice_from_data, choice_to_data
from ohhell.core.ideas import IDEAS
from ohhell.core.presets import PRESETS
from ohhell.text.ideas import IDEA_WORDS
from ohhell.text.reason_lines import LINES
from ohhell_ai.expert import Expert
from ohhell_ai.novice import Novice
from ohhell_ai.strong import Strong
from ohhell_ai.styles import Bold, Steady
from tests.ai.spelled import GRID, TRICKS_COST, position
from tests.support.games import regional_grid, short_presets
from tools.bench.idea_tests import fits
from tools.harness.staging import decisions

HINT = replace(COACHING, names=("Ada", "Mabel", "Otto", "Juno"))
WIZARD = PRESETS["wizard"]
WHIST_WITH_WIZARDS = replace(WHIST, sequence=(9,), target=None, wizards=4, jesters=4)


@pytest.fixture(scope="module")
def views():
    """Turns from games under every preset, and under random house rules."""
    tables = [
        *GRID,
        *regional_grid(25, 3),
        *((rules, 4) for rules in (WHIST_WITH_WIZARDS, *short_presets().values())),
    ]
    games = (decisions(rules, [Novice()] * players, seed) for seed, (rules, players) in enumerate(tables))
    return [view for game in games for view, *_ in game if len(view.legal) > 1]


def check(view, why, text):
    assert fits(view, why), (view, why)
    assert f"{why.idea or ''}/{why.about.case}" in LINES
    assert re.fullmatch(r"[A-Z0-9][^{}]+\.", text) and not re.search(r"None|  | [.,]", text), text


@pytest.mark.parametrize(("bot", "step"), [(Novice, 2), (Steady, 3), (Bold, 7), (Strong, 7)])
def test_no_level_tells_an_idea_where_its_test_fails(bot, step, views):
    for view in views[::step]:
        choice = bot().choose(view, Budget(work=0.2))
        check(view, choice.explanation(), choice.reason)


def test_the_coach_tells_no_idea_whose_test_fails_against_any_move(views):
    for view in views[::17]:
        choice = Expert().choose(view, replace(COACHING, work=0.1))
        assert set(choice.plan) == set(view.hand) - {choice.move}
        assert choice.values[choice.move].idea is None and choice.values[choice.move].why == choice.reason
        for move, value in choice.values.items():
            check(view, choice.explanation(move), value.why)
            assert sum(value.tricks) == pytest.approx(1)


def test_every_idea_has_a_name_advice_and_a_line():
    assert list(IDEA_WORDS) == list(IDEAS)
    assert {key.partition("/")[0] for key in LINES} == {"", *IDEAS}


@pytest.mark.parametrize("bot", [Steady, Strong, Expert])
@pytest.mark.parametrize(
    ("view", "reason"),
    [
        (
            position("JH AH 2D", "S", (1, 1, 0, 0), "QH 5H 2H"),
            "Duck. A trick would break the bid, so stay under Q♥ with J♥.",
        ),
        (
            position("3H JH", "N", (1, 0, 0, 0), "QH 5H 2H"),
            "Duck high. J♥ loses here, but could win later. Keep 3♥.",
        ),
        (
            position("3S TS 2D", "S", (1, 1, 0, 2), "QH 5H 2H"),
            "Ruff now. 3♠ wins this trick for certain.",
        ),
    ],
    ids=["duck", "duck high", "ruff"],
)
def test_every_level_tells_a_plain_position_the_same_way(bot, view, reason):
    assert bot().choose(view, HINT).reason == reason


def test_a_bid_that_the_last_card_to_a_trick_must_break_is_said_to_be_gone():
    sunk = Expert().choose(position("KH 9H 2D", "S", (1, 1, 0, 0), "8H 5H 2H"), HINT)
    assert "The bid is gone" in sunk.reason


def test_a_ruff_that_is_passed_up_is_answered():
    choice = Expert().choose(position("AC KC JD 7S 2S", "C", (1, 1, 0, 2), "KH 5H 9H"), HINT)
    assert (choice.idea, choice.against, set(choice.about.cards)) == ("wait", "AC", {"AC", "KC"})


def test_ruffing_higher_than_needed_misses_win_cheaply():
    choice = Expert().choose(position("3S KS 2D", "S", (1, 1, 0, 2), "QH 5H 2H"), HINT)
    assert choice.values["KS"].why == "Win cheaply. 3♠ is enough, so keep K♠ for later."


def test_a_bid_names_the_cards_that_are_its_tricks():
    choice = Expert().choose(position("AS KS 4C 3C 2D", "S", (1, 1)), HINT)
    assert choice.reason.startswith("Bid 2. Count your tricks. A♠ and K♠ are sure tricks.")
    assert choice.plan["AS"] == choice.plan["KS"] == pytest.approx(1) and choice.plan["2D"] < 0.2


def test_feeding_names_the_rival_or_else_its_place():
    view = position("QD 2D", "S", (2, 0, 0, 3), "AC 2C 3C 4C AH 2H 3H 4H 9D 4D 5D")
    reason = Expert().choose(view, HINT).reason
    assert reason == "Let them take it. The bid is gone. Play 2♦: Ada does not want this trick."
    assert "the left-hand player does not" in Expert().choose(view, COACHING).reason


def test_under_a_wizard_it_says_that_the_first_wizard_wins():
    choice = Expert().choose(position("QH 3C 2D", "S", (1, 0, 1, 1), "W1", rules=WIZARD), HINT)
    assert choice.reason == "The first wizard wins. Nothing beats it, so now is the time to get rid of Q♥."


@pytest.mark.parametrize("bot", [Steady, Expert])
def test_at_whist_it_speaks_of_the_partner(bot):
    view = position("5H 9H 2D 8D 3C 4C 7C 9C TC 4D 6D JD KD", "H", plays="AS 6S", rules=WHIST)
    assert (
        bot().choose(view, HINT).reason.startswith("Trust your partner. Partner’s A♠ should hold the trick,")
    )


@pytest.mark.parametrize("bot", [Steady, Expert])
def test_with_nothing_left_to_score_it_does_not_play_for_points(bot):
    view = position("KH 3D", "S", (3, 0, 0, 1), "2D AD 4D 5D 9C 2C 3C", rules=Rules(scoring="exact-only"))
    assert bot().choose(view, HINT).idea not in ("bid-lost", "give-up", "tricks-count")


@pytest.mark.parametrize("bot", [Steady, Expert])
def test_where_an_exact_bid_does_not_pay_no_bid_is_called_a_count(bot):
    view = position("AS QS KD JH", "S", rules=Rules(scoring=TRICKS_COST))
    assert bot().choose(view, HINT).reason.endswith("making the bid is not what pays.")


def test_it_is_not_said_that_nothing_can_win_while_a_wizard_could():
    view = position("W1 3H 2H 5C", "S", plays="QH", rules=WHIST_WITH_WIZARDS)
    for bot in (Novice, Steady, Expert):
        assert not re.search("is gone|Nothing can win", bot().choose(view, HINT).reason)


def test_a_card_that_must_be_trumped_with_is_not_said_to_be_thrown():
    view = position("9S QS AD 2D", "S", (1, 1, 0, 0), "KH", rules=Rules(must_trump=True))
    assert "diamonds" not in Expert().choose(view, HINT).reason


def test_a_card_with_a_lower_figure_than_another_is_set_against_that_one(views):
    hints = (
        Expert().choose(view, replace(COACHING, work=0.1)) for view in views[5::23] if view.rules.has_bids
    )
    odd = [
        it for it in hints if max(value.made for value in it.values.values()) > it.values[it.move].made + 0.05
    ]
    cards = [it for it in odd if isinstance(it.move, str) and len(it.move) == 2]
    assert cards and all(it.values[it.against].made > it.values[it.move].made for it in cards)


def test_the_novice_speaks_of_no_trumps_where_there_are_none():
    assert "trump" not in Novice().choose(position("AS KH QD 7C 2C", "N"), Budget()).reason


def test_a_character_owns_up_to_its_temperament():
    games = (decisions(Rules(sequence=(8, 7, 6)), [Bold()] * 4, seed) for seed in range(2))
    assert {"daring", "taste"} <= {choice.about.case for game in games for _, choice, _ in game}


def test_the_protocol_carries_an_explanation_and_the_plan():
    choice = Expert().choose(position("3H JH", "N", (1, 0, 0, 0), "QH 5H 2H"), HINT)
    data = choice_to_data(choice)
    assert (data["idea"], data["against"], set(data["plan"])) == ("duck-high", "3H", {"3H"})
    assert (data["values"]["JH"]["idea"], data["values"]["3H"]["idea"]) == (None, "duck-high")
    assert choice_from_data(data).explanation() == Explanation("JH", "duck-high", "3H", About())


@pytest.mark.parametrize(
    "junk", [{"about": {"cards": ["ZZ"]}}, {"against": "nine"}, {"idea": 3}, {"about": 1}]
)
def test_an_explanation_that_makes_no_sense_is_left_out(junk):
    assert choice_from_data({"move": "JH", "reason": "Why not?"} | junk) == Choice("JH", "Why not?")
