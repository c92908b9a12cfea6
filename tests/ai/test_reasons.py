import re
from dataclasses import replace
from pathlib import Path

import pytest

from ohhell import WHIST, Budget, Rules
from ohhell_ai.expert import Expert
from ohhell_ai.heuristic.habits import HABITS
from ohhell_ai.novice import Novice
from ohhell_ai.reasons import phrases
from ohhell_ai.strong import Strong
from ohhell_ai.styles import Bold, Cautious, Steady
from tests.ai.spelled import GRID, position
from tools.harness.staging import decisions

NAMES = ("Ada", "Mabel", "Otto", "Juno", "Felix", "Ines", "Theo")
HINT = Budget(values=True, advice=True, names=NAMES)
FIRST_PERSON, SECOND_PERSON = re.compile(r"\b(I|[Mm]y|me|mine)\b"), re.compile(r"\b[Yy]ou(rs?)?\b")


@pytest.fixture(scope="module")
def views():
    """Turns from games over the whole grid."""
    tables = (([Novice(), Steady()] * players)[:players] for _, players in GRID)
    games = (
        decisions(rules, bots, seed) for seed, ((rules, _), bots) in enumerate(zip(GRID, tables, strict=True))
    )
    return [view for game in games for view, *_ in game]


def reason(bot, view, **budget):
    return bot().choose(view, Budget(**budget)).reason


@pytest.mark.parametrize("bot", [Novice, Cautious, Steady, Bold, Strong])
def test_both_persons_are_built_from_the_same_facts(bot, views):
    for view in views[::5]:
        own, advice = (reason(bot, view, advice=advice, names=NAMES) for advice in (False, True))
        assert re.fullmatch(r"[A-Z0-9][^{}]+\.", own) and len(own) <= 300, own
        assert not SECOND_PERSON.search(own) and not FIRST_PERSON.search(advice), (own, advice)
        assert SECOND_PERSON.sub("", advice) == FIRST_PERSON.sub("", own)


def test_every_legal_move_has_its_own_why_and_a_spread_of_tricks(views):
    for view in [view for view in views if len(view.legal) > 1][::12]:
        choice = Expert().choose(view, replace(HINT, work=0.05))
        assert choice.reason == choice.values[choice.move].why
        for move, value in choice.values.items():
            assert len(value.why) <= 300 and not FIRST_PERSON.search(value.why)
            assert sum(value.tricks) == pytest.approx(1)
            if view.rules.has_bids:
                assert value.tricks[move if view.bidding else view.bids[view.seat]] == pytest.approx(
                    value.made
                )
            twins = [other for other in choice.values.values() if other.why == value.why]
            assert all(other.margin == value.margin for other in twins), value.why


def test_a_bid_names_its_runner_up_and_the_card_between_them():
    choice = Expert().choose(position("AS KS QC 7C 2D", "S", (1, 1)), HINT)
    assert choice.reason.startswith(
        "2, not 3: the ace and king of trumps cannot lose, but a third trick needs the"
    )
    assert (
        f"making 2 is {choice.values[2].made:.0%}, against {choice.values[3].made:.0%} for 3" in choice.reason
    )
    assert choice.values[1].why.startswith("Not 1: the ace and king of trumps cannot lose.")


def test_a_bid_that_the_search_has_given_up_is_not_called_safe():
    view = position("QC 2C 3H 2S", "C", (2, 0, 3, 0), "7D QS")
    choice = Expert().choose(replace(view, turned="9C"), replace(HINT, work=2))
    assert choice.values[choice.move].made < 0.1
    assert re.search("give up on your bid|bid is all but lost", choice.reason)


def test_a_bare_queen_that_is_led_to_lose_is_not_called_a_winner():
    rules = Rules(bidding="at-once", break_trumps=True)
    view = position("3C 5D 7D TD 7H 8H AH QS", "C", (1, 3, 0, 1, 1, 3), rules=rules, players=6)
    choice = Expert().choose(replace(view, turned="JC"), replace(HINT, work=2))
    assert choice.move != "QS" or "to lose it" in choice.reason
    assert "to win" not in choice.values["QS"].why


@pytest.mark.parametrize("bot", [Steady, Strong, Expert])
def test_a_bid_that_needs_this_trick_too_is_lost_once_no_card_can_take_it(bot):
    assert "my bid is" in reason(bot, position("AH 3C", "S", (0, 2, 0, 1), "JD")).lower()
    assert "long shot" not in reason(bot, position("AH 3C", "S", (0, 2, 0, 1), "JD"))


def test_a_doubtful_card_is_lost_before_a_sure_one_is_cashed():
    choice = Expert().choose(position("9D AS", "S", (1, 0, 1, 1)), HINT)
    assert choice.move == "9D"
    assert "so you lose the nine first" in choice.reason


@pytest.mark.parametrize("bot", [Steady, Strong, Expert])
def test_small_trumps_are_sure_once_everyone_else_has_shown_out(bot):
    view = position("2S 3S", "S", (3, 0, 0, 0), "AS 2H 2D 2C")
    assert "both are sure to win" in reason(bot, view)


def test_top_trumps_are_not_called_sure_under_a_higher_one_on_the_table():
    assert "sure" not in reason(Expert, position("KS QS 2H", "S", (1, 1, 0, 0), "AS"))


def test_spoiling_names_the_rival_or_else_its_place():
    view = position("QD 2D", "S", (2, 0, 0, 3), "AC 2C 3C 4C AH 2H 3H 4H 9D 4D 5D")
    assert "leaves Ada with this trick, which is one too many" in reason(
        Expert, view, values=True, names=NAMES
    )
    assert "leaves the player on my left with this trick" in reason(Expert, view, values=True)


def test_every_phrase_is_used_and_every_fact_has_a_phrase():
    sources = [path for path in Path(phrases.__file__).parents[1].rglob("*.py") if path.name != "phrases.py"]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    unused = {kind for kind in phrases.PHRASES if f'"{kind}"' not in code}
    assert unused == {f"{taste}_{habit.__name__}" for taste in ("likes", "shuns") for habit in HABITS}
    assert set(re.findall(r'[Ff]act\(\s*"(\w+)"', code)) <= set(phrases.PHRASES)


def test_a_character_owns_up_to_its_temperament():
    found = {
        reason(Bold, view)
        for seed in range(2)
        for view, *_ in decisions(Rules(sequence=(8, 7, 6)), [Bold()] * 4, seed)
    }
    assert any("I like to stretch a bid" in each for each in found)
    assert any("I like to draw the others’ trumps" in each for each in found)


def test_the_novice_speaks_from_its_habit_even_when_it_is_wrong():
    view = position("3H JH AH", "S", (1, 1, 0, 0), "QH 5H 2H")
    assert (
        reason(Novice, view)
        == "The three, not the ace: I do not want this trick, so I play low, as I always do."
    )


def test_at_whist_a_heuristic_gives_its_maxim():
    view = position("5H 9H 2D 8D", "H", plays="AS 6S", rules=WHIST)
    assert reason(Steady, view) == (
        "The two of diamonds, not the five of trumps: my partner’s ace should hold the trick, "
        "so I throw what I need least."
    )


@pytest.mark.parametrize("bot", [Steady, Strong, Expert])
def test_a_card_that_is_given_away_comes_with_where_the_needed_trick_will_come_from(bot):
    said = reason(bot, position("AS QH 3H 4C", "S", (1, 1, 1, 0), "AH"))
    assert said.startswith("The queen, not the three: I count on the ace of trumps for the one trick")


@pytest.mark.parametrize("bot", [Steady, Strong, Expert])
def test_a_card_of_another_suit_is_not_said_to_lose_to_the_one_that_was_led(bot):
    assert "Both lose to" not in reason(bot, position("KD 3D", "S", (1, 0, 0, 0), "4C"))


@pytest.mark.parametrize("bot", [Novice, Cautious, Strong, Expert])
def test_two_last_cards_that_cannot_be_led_to_are_given_no_chances(bot):
    view = position("TS 6S", "C", (0, 2, 0, 0), "5S 2C 4S 3S 4C 9H 7H")
    assert reason(bot, view).endswith("whoever does cannot lead to the one that I keep.")


def test_a_bid_above_the_forbidden_one_accounts_for_its_last_trick():
    choice = Expert().choose(position("AS QS JS 7S 2D", "S", (1, 1, 0)), HINT)
    assert choice.values[2].why.startswith("Not 2: the seven of trumps is good for a fourth trick")
