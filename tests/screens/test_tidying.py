"""Games and saved rules can be renamed and deleted, and a deletion can be undone."""

import pytest

from ohhell import Rules
from ohhell.records.game import read_game
from ohhell.records.reading import MAX_SEED
from ohhell.records.rulebook import find_rules, save_rules, saved_rules
from ohhell.screens import openings


@pytest.fixture
def menu(driver):
    openings.menu(driver.shell)
    return driver


def rename(driver, name):
    driver.type(name)
    driver.keys("enter")


def test_history_names_the_deal_of_the_day_and_renames_and_deletes_it(menu, home):
    for _ in range(2):
        menu.click("daily")
        menu.wait(0.5)
        menu.shell.go_home()
    [path] = home.glob("games/*.json")
    menu.click("profile")
    assert menu.shows("The deal of") and not menu.shows("Played before")
    for name in ("Tuesday", "Wedding"):  # The second leaves the file the same size.
        menu.keys("f2")
        rename(menu, name)
        assert menu.shows(name)
    menu.keys("ctrl+d")
    assert menu.shows("No games yet") and (home / "deleted" / "games" / path.name).exists()
    menu.keys("ctrl+z", "enter")
    menu.screen.session.save()
    assert read_game(path).title == "Wedding"


def test_saved_rules_are_renamed_and_deleted_by_mouse_and_brought_back(menu):
    for name, cards in (("Gran", 3), ("Uncle", 4)):
        save_rules(name, Rules(max_cards=cards))
    menu.shell.change_settings(rules="Gran")
    menu.click("new-game")
    menu.click("choose-a-game")
    menu.click(next(name for name in menu.controls if name.startswith("rename:")))
    rename(menu, "uncle")
    assert menu.shows("already rules called 'Uncle'")
    menu.keys("ctrl+a")
    rename(menu, "Nana")
    assert (find_rules("nana").max_cards, menu.shell.settings.rules) == (3, "Nana")
    menu.shell.toasts.update(60)
    menu.click(next(name for name in menu.controls if name.startswith("delete:")))
    assert list(saved_rules()) == ["Uncle"]
    menu.click("link:ctrl+z")
    assert list(saved_rules()) == ["Nana", "Uncle"]


def test_the_largest_deal_number_can_be_typed_and_no_larger(menu, home):
    menu.click("new-game")
    for seed in (MAX_SEED + 1, MAX_SEED):
        menu.click("deal")
        menu.keys("ctrl+a")
        rename(menu, str(seed))
    menu.wait(0.5)
    assert [read_game(path).seed for path in home.glob("games/*.json")] == [MAX_SEED]
