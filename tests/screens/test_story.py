from ohhell import Rules
from ohhell.app.coach.reports import reported
from ohhell.app.play.games import start_game
from ohhell.screens import openings
from ohhell.screens.table.dialogs.story import BetweenHands, StoryDialog
from tests.screens.test_table import faces, sit, until
from tests.support.games import after, dealt, record_of
from tools.harness.driver import InlineWorker
from tools.harness.staging import staged

# The person bids 0 with the ace of trumps, and has one card left to play.
UNDERBID = record_of(after(dealt("AS 2H | KH 9H | 5C 6H", "7S"), "0 0 0 AS 9H 5C"), seed=5)


def to_the_story(driver):
    until(driver, lambda: isinstance(driver.screen, BetweenHands), "enter")
    if not isinstance(driver.screen, StoryDialog):
        driver.keys("l")


def test_the_story_shows_every_card_and_the_mistake_and_leads_to_its_page(driver, home):
    sit(driver, home, UNDERBID)
    to_the_story(driver)
    assert faces(driver) >= {"AS", "2H", "KH", "9H", "5C", "6H"} and "played:AS" in driver.controls
    assert driver.shows("You bid 0 and took 1 A mistake") and driver.shows("A bid of 0 was too low")
    driver.click("played:AS")
    assert driver.screen.decision.move == "AS"
    driver.keys("escape", "i")
    assert type(driver.screen).__name__ == "BookScreen" and driver.shows("Count your tricks")


def test_playing_a_hand_again_changes_no_result_and_no_file(driver, home):
    session = sit(driver, home, UNDERBID)
    to_the_story(driver)
    story, record, saved = driver.screen, session.record, session.file.path.read_bytes()
    driver.keys("a")
    until(driver, lambda: "bid:1" in driver.controls)
    assert driver.shows("Practice") and "link:u" not in driver.controls
    driver.keys("h")
    driver.click("bid:1")
    to_the_story(driver)
    assert driver.shows("You made your bid of 1")
    driver.keys("enter")
    assert driver.screen is story and driver.shows("A bid of 0 was too low")
    assert session.record == record and list(home.glob("games/*.json")) == [session.file.path]
    assert session.file.path.read_bytes() == saved


def test_the_next_hand_does_not_wait_for_the_coach(driver):
    silent = InlineWorker()
    silent.poll, driver.shell.new_worker = lambda: None, lambda: silent
    session = start_game(driver.shell.worker, Rules(sequence=(2, 2)), "Ann", ["random"] * 2, 3)
    openings.table(driver.shell, session)
    to_the_story(driver)
    assert driver.shows("thinking it over")
    driver.keys("enter")
    assert session.record.hands_dealt == 2


def test_a_one_card_hand_goes_on_by_itself_unless_a_key_holds_it(driver, home):
    driver.shell.speed = "normal"
    for keys, dealt_then in (((), 2), (("w",), 1)):
        session = sit(driver, home, staged(lambda state: state.turn is None, Rules(sequence=(1, 1))))
        driver.keys(*keys)
        driver.wait(4)
        assert session.record.hands_dealt == dealt_then


def test_a_game_that_was_followed_to_its_end_needs_no_further_review(driver):
    openings.table(
        driver.shell, start_game(driver.shell.worker, Rules(sequence=(2,)), "Ann", ["random"] * 2, 3)
    )
    to_the_story(driver)
    driver.shell.go_home()
    assert len(reported()) == 1


def test_the_heading_of_the_bids_fits_its_frame_in_german(driver, home):
    sit(driver, home, UNDERBID)
    to_the_story(driver)
    driver.shell.change_settings(language="de")
    assert driver.screen._teller.story.turn.trick is None and "ANSAGE" in driver.texts
