import random

import pytest
from PIL import Image

from ohhell import CLASSIC, WHIST, Rules
from ohhell.app.scorekeeper.archive import saved_boards
from ohhell.app.scorekeeper.setup import Setup
from ohhell.kit.shapes import Text
from ohhell.screens import openings
from ohhell.screens.scoreboard.setup import start

LONG_NAMES = (
    "Александра Константиновна", "François-Xavier de la Tour", "Zoë", "Małgorzata Wiśniewska",
    "Björn Ångström", "Владимир", "José María Aznárez", "Wolfeschlegelsteinhausen", "Nguyễn Thị Ánh",
    "Þórdís Guðmundsdóttir",
)  # fmt: skip
TWO_HANDS = Rules(sequence=(2, 1))


@pytest.fixture
def begin(driver):
    openings.menu(driver.shell)
    driver.shell.change_settings(type_numbers=False)
    return lambda rules=TWO_HANDS, names=("Ann", "Bo", "Cy"): start(driver.shell, Setup(names, rules))


def saved():
    return next(saved_boards([])).board


def test_the_set_up_starts_classic_takes_names_by_keyboard_and_is_remembered(driver, begin):
    driver.shell.push(driver.shell.routes.scoreboard())
    assert driver.screen.setup.rules == CLASSIC
    driver.click("remove:3")
    driver.click("name:0")
    for name in ("Ann", "Юля", ""):
        driver.type(name)
        driver.keys("enter")
    driver.keys("enter")
    assert (saved().names, saved().current.dealer) == (("Ann", "Юля", "Player 3"), 2)
    driver.keys("1", "escape")
    driver.click("main-menu")
    driver.shell.push(driver.shell.routes.scoreboard())
    assert driver.screen.setup.names == ("Ann", "Юля", "")
    driver.keys("enter")
    assert driver.screen.board.current.bids == (1, None, None)


def test_the_preview_follows_the_table_and_picks_the_hand_to_start_from(driver, begin):
    driver.shell.push(driver.shell.routes.scoreboard())
    assert driver.shows("19 hands to play")
    driver.click("add-a-player"), driver.click("add-a-player")
    assert driver.shows("15 hands to play")
    for control in ("sequence:right", "start:2", "scoring:right", "dealer:1", "start"):
        driver.click(control)
    board = saved()
    assert (board.current.cards, board.length, board.current.dealer, board.rules.scoring) == (
        3,
        13,
        1,
        "ohsc",
    )


def test_another_deck_from_the_rules_editor_shows_in_the_preview_and_is_remembered(driver, begin):
    driver.shell.push(driver.shell.routes.scoreboard())
    for control in ("edit-rules", "group:1", "suits:left", "suits:left", "use"):
        driver.click(control)
    assert driver.shows("Hand 1: 6 cards")
    driver.click("start")
    assert saved().rules.suits == driver.shell.settings.scoreboard["rules"]["suits"] == 2


def test_rules_that_do_not_suit_the_table_are_explained_and_start_nothing(driver, begin):
    driver.shell.push(driver.shell.routes.scoreboard())
    for control in ("rules:left", "add-a-player", "start"):
        driver.click(control)
    assert driver.shows("needs 4 players, not 5") and not list(saved_boards([]))


def test_it_says_whose_bid_it_is_and_the_forbidden_bid_before_it_is_made(driver, begin):
    begin()
    assert driver.shows("Ann to bid")
    driver.keys("1", "w")
    assert driver.shows("Cy can’t bid 1") and saved().current.bids == (1, 0, None)


def test_each_check_says_what_is_wrong_and_holds_the_hand_back(driver, begin):
    begin()
    driver.keys("1", "w", "enter")
    assert driver.shows("Cy has not bid.")
    driver.keys("3", "enter")
    assert driver.shows("Cy can’t bid 1: the bids would total 2.") and saved().current.tricks is None
    driver.keys("e", "enter", "1", "enter")
    assert driver.shows("The tricks add up to 1, not 2.") and not saved().hands
    driver.click("accept-anyway")
    assert saved().hands[0].override


def test_enter_held_with_a_right_click_waives_only_the_check_that_stopped_it(driver, begin):
    def held_enter_and_right_click():
        driver.shell.held.add("enter")
        driver.shell.key("enter")
        driver.click("go-on", right=True)
        driver.shell.key_up("enter")

    begin()
    driver.click("go-on", right=True)
    driver.keys("q", "w", "e")
    held_enter_and_right_click()
    assert (saved().current.tricks, saved().hands) == ((0, 0, 0), ())
    held_enter_and_right_click()
    assert len(saved().hands) == 1


def test_the_last_hand_ends_the_game_and_undo_brings_it_back(driver, begin):
    begin()
    driver.keys("h", *"1we", "enter", *"12", "enter", *"qwe", "enter", "3", "enter", "1", "s")
    assert driver.shows("Ann wins with 21 points") and saved().totals == (21, 11, 11)
    driver.keys("ctrl+z")
    assert driver.shows("1 card") and not saved().finished
    driver.keys("ctrl+y", "enter", "enter")
    assert (saved().names, saved().hands, saved().current.dealer) == (("Ann", "Bo", "Cy"), (), 0)


def test_a_correction_is_checked_and_is_one_step_to_undo(driver, begin):
    begin()
    driver.keys(*"1we", "enter", *"12", "enter")
    driver.click("hand:0")
    driver.click("tricks:1:left")
    driver.keys("enter")
    assert driver.shows("Hand 1: The tricks add up to 1") and saved().totals == (11, 1, 10)
    driver.keys("up", "2", "enter")
    assert saved().totals == (2, 10, 10)
    driver.keys("ctrl+z")
    assert saved().totals == (11, 1, 10)


def test_players_are_renamed_rescored_moved_benched_and_added(driver, begin):
    begin()
    driver.keys(*"1we", "enter", *"12", "enter", "f4")
    driver.type("Anna")
    driver.click("score:1")
    driver.type("-5")
    for control in ("down:0", "presence:2:out", "add-a-player"):
        driver.click(control)
    driver.type("Di")
    driver.click("score:3")
    driver.type("8")
    driver.keys("escape")
    assert (saved().names, saved().sheet.totals) == (("Bo", "Anna", "Cy", "Di"), (-5, 11, 10, 8))
    assert driver.shows("Sits out")


def test_with_no_sequence_each_size_is_entered_and_the_game_is_ended_by_hand(driver, begin):
    begin(Rules(sequence="free", max_cards=3))
    driver.keys("-", "-", "+", *"1we", "enter", *"12", "enter", "escape")
    driver.click("end-the-game-now")
    assert (saved().hands[0].cards, saved().finished) == (2, True) and driver.shows("ENDED EARLY")
    driver.keys("f3")
    driver.click("sort:taken"), driver.click("sort:taken")
    assert [text for text in driver.texts if text in saved().names][:3] == ["Cy", "Ann", "Bo"]


def test_whist_goes_straight_to_the_tricks(driver, begin):
    begin(WHIST, tuple("ABCD"))
    driver.keys(*"1" * 5, *"3" * 4, *"2" * 4, "enter")
    assert (saved().totals, saved().hands[0].trump) == ((3, 0, 3, 0), "H")


def test_past_scoreboards_reopen_and_count_wins(driver, begin):
    begin(Rules(sequence=(1,)))
    driver.keys(*"12e", "enter", "1", "enter", "enter")
    driver.click("past-scoreboards")
    assert driver.shows("Ann 1 1")
    driver.keys("enter")
    assert driver.shows("Ann wins with 11 points") and not driver.screen.keeper.file.forked


def test_the_sheet_is_exported_as_csv_and_as_a_picture(driver, begin, home):
    begin(Rules(sequence=(1,), scoring="ohsc"), ("=1+1", "Zoë"))
    driver.keys(*"qw", "enter", "1", "enter", "f5", "enter", "f6")
    table, picture = sorted((home / "exports").iterdir())
    assert table.read_text(encoding="utf-8-sig").splitlines()[-1] == "Total,,,,,-10,,,10"
    with Image.open(picture) as image:
        assert image.width == 1920 and len(image.getcolors(1_000_000)) > 100


@pytest.mark.parametrize("size", [(1280, 800), (1422, 800), (1280, 960)])
@pytest.mark.parametrize("players", [2, 6, 7, 10])
def test_long_names_are_shown_whole_inside_their_tiles(driver, begin, size, players):
    driver.shell.resize(*size)
    begin(CLASSIC, LONG_NAMES[:players])
    texts = [shape for shape in driver.shell.frame().shapes if isinstance(shape, Text)]
    for seat, name in enumerate(LONG_NAMES[:players]):
        tile = driver.controls[f"player:{seat}"].rect
        plate = tile._replace(h=58) if players < 8 else tile._replace(x=tile.x + 36, w=200)
        lines = [text for text in texts if plate.contains(text.x, text.y)]
        assert "".join(line.text for line in lines).replace(" ", "") == name.replace(" ", "")
        assert all(line.x + line.style.width(line.text) < plate.right for line in lines)
        assert min(line.style.size for line in lines) >= 15


@pytest.mark.parametrize("seed", range(3))
def test_random_input_leaves_only_records_that_read(driver, begin, seed):
    rng, problems = random.Random(seed), []
    keys = [
        *"1234qwers+-",
        "enter",
        "shift+enter",
        "escape",
        "tab",
        "left",
        "down",
        "ctrl+z",
        "f2",
        "f3",
        "f4",
    ]
    for _ in range(300):
        if len(driver.shell.screens) == 1:
            begin(rng.choice((TWO_HANDS, WHIST, Rules(sequence="free"))), tuple("ABCD"))
        if rng.random() < 0.5:
            driver.keys(rng.choice(keys))
        else:
            clickable = [name for name in driver.controls if name != "link:f6"]
            driver.click(rng.choice(clickable), right=rng.random() < 0.1)
        driver.type(rng.choice(("", "", "7", "é", "-")))
    assert list(saved_boards(problems)) and not problems


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--names", "A"], "2 to 12 players, not 1"),
        (["--names", "A,,B"], "a name is empty"),
        (["--names", "A,a"], "Two players"),
        (["--names", "A,B", "--players", "3"], "--players is 3"),
        (["--names", "A,B", "--rules", "whist"], "needs 4 players"),
        (["--resume"], "no unfinished scoreboard"),
    ],
)
def test_the_command_refuses_bad_input_before_any_window_opens(ohhell, home, words, cause):
    outcome = ohhell("score", *words)
    assert outcome.status == 2 and cause in outcome.err and not home.exists()
