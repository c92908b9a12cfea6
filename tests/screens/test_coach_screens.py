from dataclasses import replace

import pytest

from ohhell import WHIST, Choice, OhHellError, Rules
from ohhell.app.history import archive
from ohhell.app.history.archive import History
from ohhell.bots.host.worker import Answer
from ohhell.core.engine import apply_all, new_game
from ohhell.kit.shapes import Text
from ohhell.records.game import read_game
from ohhell.screens import openings
from ohhell.screens.coach.profile import ProfileScreen
from ohhell.screens.coach.review import ReviewScreen
from tests.support.games import after, dealt, played_out, record_of
from tools.harness.driver import FRAME, InlineWorker
from tools.harness.staging import store

SHORT = Rules(sequence=(3, 2))
BLUNDER = record_of(after(dealt("AS 2H | KH 9H | 5C 6H", "7S"), "0 0 0 AS 9H 5C 2H KH 6H"), seed=5)


def game(seed, rules=SHORT, players=3, **notes):
    record = record_of(played_out(rules, players, seed), seed)
    return replace(record, started=f"2026-03-{seed:02}T20:00:00", **notes)


def unfinished(record):
    state = record.state
    return replace(record, state=apply_all(new_game(state.rules, state.players), state.actions()[:-4]))


def top(driver):
    return type(driver.screen).__name__


@pytest.fixture
def show(driver):
    """Opens a screen over the menu, and lets it finish its reading or its thinking."""
    openings.menu(driver.shell)

    def show(screen, *arguments, wait=True):
        driver.shell.push(screen(driver.shell, *arguments))
        while wait and (
            driver.shows("Judged") != driver.shows("Judged only") or driver.shows("Reading your")
        ):
            driver.wait(10 * FRAME)

    return show


def test_review_shows_progress_and_then_the_costliest_moment(driver, show):
    show(ReviewScreen, BLUNDER, wait=False)
    assert driver.shows("Judged 0 of 2")
    driver.wait(1)
    assert (
        driver.shows("in 2 decisions") and driver.shows("HAND 1 · BID") and driver.shows("Count your tricks")
    )


def test_a_moment_opens_its_position_and_play_goes_on_as_a_new_record(driver, show, home):
    show(ReviewScreen, BLUNDER)
    driver.click("moment:1")
    assert (
        top(driver) == "AnalysisScreen" and driver.shows("Bid 1, not 0") and driver.shows("Count your tricks")
    )
    driver.keys("b")
    driver.wait(1)
    driver.keys("enter")
    (path,) = (home / "games").glob("*.json")
    branch = read_game(path)
    assert branch.repeated and branch.state.hand.deal == BLUNDER.state.hand.deal


def test_the_analysis_keeps_the_review_going_and_steps_through_every_decision(driver, show):
    show(ReviewScreen, BLUNDER, wait=False)
    driver.keys("v")
    driver.wait(1)
    assert driver.shows("Accuracy") and "watch-both" in driver.controls
    assert not driver.shows("WHAT YOU COULD KNOW")
    assert {"move:0", "move:1", "move:2"} <= set(driver.controls)
    driver.keys("right")
    assert {"move:AS", "move:2H"} <= set(driver.controls) and driver.shows("WHAT YOU COULD KNOW")
    driver.click("decisions:0")
    assert driver.screen.decision.move == 0


def test_trying_again_hides_the_answer_judges_the_try_and_leaves_no_game(driver, show, home):
    show(ReviewScreen, BLUNDER)
    driver.keys("1", "t")
    assert (
        driver.shows("What is the best bid?") and not driver.shows("best 100%") and "best" not in driver.texts
    )
    driver.keys("enter")
    assert driver.shows("Not quite") and not driver.shows("Bid 1")
    driver.keys("right", "enter")
    assert driver.shows("That is the best move.")
    driver.keys("escape")
    assert driver.shows("Bid 1, not 0") and not (home / "games").exists()


def test_both_moves_play_out_to_their_points(driver, show):
    show(ReviewScreen, BLUNDER)
    driver.keys("1")
    driver.wait(0.2)
    driver.keys("w")
    assert driver.shows("Bid 1") and driver.shows("Bid 0") and not driver.shows("POINTS")
    driver.wait(10)
    assert driver.shows("POINTS") and driver.shows("+11")


def test_any_seats_decision_opens_in_the_analysis_but_not_from_a_hand_in_play(driver, show):
    driver.shell.push(driver.shell.routes.analysis(BLUNDER, 2))
    driver.wait(0.3)
    assert driver.screen.decision.view.seat == 1 and driver.shows("Hand 1, as Bot 1")
    with pytest.raises(OhHellError, match="once it is over"):
        driver.shell.routes.analysis(unfinished(BLUNDER), 2)


@pytest.mark.parametrize(("games", "note"), [(2, "Too early to call"), (3, "A habit: missed in 3 of")])
def test_the_profile_leads_with_the_idea_to_practise_and_a_habit_takes_three_games(
    driver, show, home, games, note
):
    for number, low in enumerate(("2H", "3H", "4H")[:games]):
        state = after(dealt(f"AS {low} | KH 9H | 5C 6H", "7S"), f"0 0 0 AS 9H 5C {low} KH 6H")
        store(home, record_of(state, seed=5), str(number))
    show(ProfileScreen)
    driver.wait(2)
    assert driver.shows("PRACTISE NEXT") and driver.shows("Count your tricks") and driver.shows(note)
    driver.click("last-miss")
    driver.wait(0.3)
    assert driver.shows("Bid 1, not 0") and driver.shows("In the book: Count your tricks")


def test_one_hand_is_reviewed_alone(driver, show):
    show(ReviewScreen, game(1), 1)
    assert driver.shows("Review of hand 2")
    assert {verdict.decision.hand for verdict in driver.screen.review.verdicts} == {1}


def test_a_hand_in_play_is_neither_judged_nor_offered_to_the_expert(driver, show):
    show(ReviewScreen, unfinished(game(1)))
    assert {verdict.decision.hand for verdict in driver.screen.review.verdicts} == {0}
    assert "par" not in driver.controls


def test_a_game_with_no_finished_hand_says_so(driver, show):
    show(ReviewScreen, unfinished(BLUNDER))
    assert driver.shows("Finish a hand first.")
    driver.keys("enter")
    assert top(driver) == "MenuScreen"


def test_a_failed_judge_is_named_and_its_worker_closed(driver, show):
    worker, closed = InlineWorker(), []
    worker.poll, worker.close = lambda: Answer(Choice(1), "It crashed."), lambda: closed.append(True)
    driver.shell.new_worker = lambda: worker
    show(ReviewScreen, BLUNDER, wait=False)
    driver.wait(FRAME)
    assert driver.shows("The review stopped") and driver.shows("It crashed.") and closed


def test_the_experts_score_is_compared_and_not_saved(driver, show, home):
    show(ReviewScreen, BLUNDER)
    driver.keys("e")
    driver.wait(1)
    assert driver.shows("Expert scored 10 points more")
    driver.keys("p")
    assert top(driver) == "ReplayScreen" and not (home / "games").exists()


@pytest.mark.parametrize(
    ("rules", "players"),
    [(replace(WHIST, sequence=(8,), target=None), 4), (Rules(sequence=(2, 1), bidding="at-once"), 7)],
)
def test_every_screen_keeps_its_words_in_the_window(driver, show, home, rules, players):
    record = game(1, rules, players)
    record = replace(record, players=tuple(replace(player, name="W" * 60) for player in record.players))
    store(home, record, "game")
    for screen, *arguments in ((ProfileScreen,), (ReviewScreen, record)):
        show(screen, *arguments)
        c = driver.shell.frame()
        texts = [shape for shape in c.shapes if isinstance(shape, Text)]
        assert all(
            0 <= text.x <= c.width - text.style.width(text.text) and text.y < c.height for text in texts
        )


def test_with_no_games_it_says_what_to_do(driver, show):
    show(ProfileScreen)
    assert driver.shows("games yet")
    driver.keys("enter")
    assert top(driver) == "MenuScreen"


def test_unread_games_show_progress_and_are_read_only_once(driver, show, home, monkeypatch):
    for seed in (1, 2, 3):
        store(home, game(seed), str(seed))
    monkeypatch.setattr(archive, "_SECONDS_A_FRAME", 0)
    show(ProfileScreen, wait=False)
    assert driver.shows("Reading your games") and driver.shows("1 of 3")
    driver.keys("escape")
    assert History().unread == 2


def test_history_lists_the_newest_first_and_a_click_only_selects(driver, show, home):
    store(home, game(11), "a")
    store(home, game(12, assisted=True), "b")
    show(ProfileScreen)
    assert driver.texts.index("12 Mar 2026") < driver.texts.index("11 Mar 2026") and driver.shows("With help")
    driver.click("games:1")
    assert top(driver) == "ProfileScreen"
    driver.click("play-these-deals-again")
    driver.wait(1)
    (again,) = (read_game(path) for path in (home / "games").glob("2*.json"))
    assert (again.seed, again.repeated) == (11, True)


@pytest.mark.parametrize(
    ("key", "opened"), [("enter", "ReviewScreen"), ("p", "ReplayScreen"), ("d", "PlayScreen")]
)
def test_history_by_keys(driver, show, home, key, opened):
    store(home, game(1), "a")
    show(ProfileScreen)
    driver.keys(key)
    assert top(driver) == opened


def test_an_unfinished_game_goes_on_in_its_own_file(driver, show, home):
    path = store(home, unfinished(game(1)), "a")
    show(ProfileScreen)
    driver.keys("enter")
    assert top(driver) == "PlayScreen"
    driver.keys(*["enter"] * 8)
    assert read_game(path).finished


def test_damaged_files_are_named_and_left_alone(driver, show, home):
    path = store(home, game(1), "torn")
    path.write_text("{")
    show(ProfileScreen)
    assert driver.shows("1 damaged file")
    driver.keys("f")
    assert driver.shows("torn.json") and path.read_text() == "{"


def test_a_game_deleted_while_it_is_listed_gets_a_message(driver, show, home):
    paths = [store(home, game(seed), str(seed)) for seed in (1, 2)]
    show(ProfileScreen)
    paths[0].unlink()
    driver.keys("down", "enter")
    assert top(driver) == "ProfileScreen" and driver.shows("can no longer be opened")


def test_the_figures_open_on_the_last_rules_and_go_round_the_other_groups(driver, show, home):
    def games():
        return driver.texts[driver.texts.index("GAMES") + 1]

    store(home, game(1, replace(WHIST, target=1), 4), "whist")
    for seed in (2, 3, 4):
        store(home, game(seed, assisted=seed == 4), str(seed))
    show(ProfileScreen)
    assert games() == "2" and driver.shows("BIDS MADE, BY HAND SIZE") and driver.shows("TOO MANY")
    driver.click("group:right")
    assert games() == "1" and not driver.shows("BIDS MADE")
    driver.keys("left", "left")
    assert games() == "1" and driver.shows("With help or repeats")
    driver.keys("left")
    assert games() == "3"
