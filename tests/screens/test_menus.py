from dataclasses import replace
from datetime import date

import pytest

from ohhell import CLASSIC, WHIST, Rules, ScoreTable, Streak, Terms
from ohhell.app.settings import load_settings
from ohhell.core.presets import PRESETS
from ohhell.records.rulebook import find_rules
from ohhell.screens import openings
from ohhell.screens.menu.how_to_play import HowToPlay
from ohhell.screens.menu.rules_form import RulesForm
from ohhell.text.rules import explain_rules
from tools.harness.monkey import Monkey
from tools.harness.staging import staged, store

OWN_SCORING = ScoreTable(Terms(10, 2), Terms(per_miss=-1), Terms(-5, 1), zero=Terms())
RULES = [
    *PRESETS.values(),
    Rules(sequence=(2, 5), trump=("S", "N"), target=50, bidding="at-once", scoring=OWN_SCORING),
]


@pytest.fixture
def menu(driver):
    openings.menu(driver.shell)
    return driver


def test_continue_comes_first_and_resumes_where_the_game_stopped(menu, home):
    record = staged(lambda state: len(state.hand.plays) > 5 and state.turn == 0)
    store(home, record)
    menu.keys("enter")
    assert menu.screen.session.record.state == record.state


def test_a_damaged_save_is_reported_and_left_as_it_is(menu, home):
    path = store(home, staged(lambda state: True))
    path.write_text(damaged := path.read_text()[:200])
    menu.wait(0.1)
    assert menu.shows("cannot be read") and "continue" not in menu.controls
    assert path.read_text() == damaged


def test_a_new_game_takes_a_name_opponents_and_a_deal_number_and_remembers_the_table(menu):
    menu.click("new-game")
    menu.click("name")
    menu.type("Zoë")
    menu.click("players:5")
    menu.click("seat:1:left")
    menu.click("deal")
    menu.type("4x2")
    menu.keys("enter")
    record = menu.screen.session.record
    assert (record.names[0], record.seed) == ("Zoë", 42)
    assert [player.bot for player in record.players] == [None, "casual", "steady", "bold", "cautious"]
    assert load_settings()[0].opponents == ["casual", "steady", "bold", "cautious"]


def test_whist_seats_four_whatever_was_chosen(menu):
    menu.click("new-game")
    menu.click("players:7")
    menu.click("choose-a-game")
    menu.click("game:3")
    menu.keys("enter")
    assert (menu.screen.session.record.state.rules, menu.screen.session.record.state.players) == (WHIST, 4)


def test_the_deal_of_the_day_is_the_date(menu):
    days = {date.today()}
    menu.click("daily")
    assert str(menu.screen.session.record.seed) in {f"{day:%Y%m%d}" for day in days | {date.today()}}


def test_the_editor_previews_a_change_and_saves_it_under_a_name(menu):
    menu.click("new-game")
    menu.click("change-the-rules")
    menu.click("max_cards:left")
    menu.click("group:5")
    menu.click("scoring:right")
    assert menu.shows("17 hands of 9") and menu.shows("Bid 3, take 4 −10")
    menu.click("name")
    menu.type("Gran’s way")
    menu.keys("enter", "enter")
    wanted = replace(CLASSIC, max_cards=9, scoring="ohsc")
    assert find_rules("gran’s way") == wanted
    assert menu.screen.session.record.state.rules == wanted


def test_the_editor_says_what_is_wrong_and_will_not_go_on(menu):
    menu.click("new-game")
    menu.click("change-the-rules")
    menu.click("sequence:left")
    menu.click("sizes")
    menu.type("3, 14")
    assert menu.shows("14 cards each do not go round") and "use" not in menu.controls


def test_a_broken_rules_file_is_listed_with_its_fault(menu, home):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "Ours.toml").write_text('scoring = "wizzard"')
    menu.click("new-game")
    menu.click("choose-a-game")
    menu.click(broken := f"game:{len(PRESETS)}")
    assert menu.shows("did you mean 'wizard'") and broken in menu.controls


def test_rules_copied_from_the_editor_can_be_pasted_in_the_gallery(menu):
    copied = []
    menu.shell.copy, menu.shell.clipboard = copied.append, lambda: copied[0]
    menu.click("new-game")
    for control in ("change-the-rules", "group:1", "wizards:2", "group:6", "double:S", "streak", "link:f2"):
        menu.click(control)
    menu.keys("escape")
    menu.click("choose-a-game")
    menu.keys("v", "enter")
    assert menu.screen.session.record.rules == Rules(wizards=2, double=("S",), streak=Streak())


def test_the_editor_shows_only_what_applies(menu):
    for control in ("new-game", "change-the-rules", "group:3"):
        menu.click(control)
    assert {"hook", "hook_from"} <= set(menu.controls)
    menu.click("bidding:at-once")
    assert not {"hook", "hook_from"} & set(menu.controls)


def test_at_whist_the_bots_are_described_by_how_they_play(menu):
    for control in ("new-game", "choose-a-game", "game:3"):
        menu.click(control)
    assert menu.shows("Draws trumps early") and not any(text.startswith("Bids") for text in menu.texts)


@pytest.mark.parametrize("rules", RULES)
def test_rules_come_out_of_the_editor_as_they_went_in(rules):
    assert RulesForm(rules).outcome(4, scoreboard=False) == rules


@pytest.mark.parametrize("rules", RULES)
def test_how_to_play_has_room_for_every_word(driver, rules):
    driver.shell.push(HowToPlay(driver.shell, rules, 4))
    shown = "".join("".join(driver.texts).split())
    assert [it.title for it in explain_rules(rules, 4) if "".join(it.text.split()) not in shown] == []
    assert [text for text in driver.texts if text.endswith("…")] == []
    assert driver.shows("Bidding") == rules.has_bids


def test_settings_apply_at_once_and_are_kept(menu):
    menu.click("settings")
    menu.click("speed:fast")
    menu.keys("down", "enter")
    menu.click("volume")
    menu.keys("left")
    menu.click("four_colour")
    kept = load_settings()[0]
    assert (kept.speed, kept.reduced_motion, kept.volume, kept.four_colour) == ("fast", True, 40, True)
    assert menu.shell.frame().four_colour and not menu.shell.animated


@pytest.mark.parametrize("page", ["new-game", "watch", "settings", "profile", "how-to-play"])
def test_tab_reaches_every_control_and_escape_goes_back(menu, page):
    menu.click(page)
    stops = {name for name, control in menu.controls.items() if control.focusable}
    reached = set()
    for _ in stops:
        menu.keys("tab")
        reached.add(menu.screen.focus)
    assert reached == stops
    menu.keys("escape")
    assert len(menu.shell.screens) == 1


def test_a_text_field_edits_at_the_caret_and_takes_a_paste(menu):
    menu.shell.clipboard = lambda: "n\nn"
    menu.click("new-game")
    menu.click("name")
    menu.type("Axe")
    menu.keys("left", "backspace", "ctrl+v")
    assert "Anne" in menu.texts


def test_a_short_monkey_run_finds_no_fault(home):
    monkey = Monkey(home, seed=1)
    monkey.run(2000)
    assert len(monkey.visits) >= 12
