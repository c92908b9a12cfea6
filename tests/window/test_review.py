from dataclasses import replace

import pytest

from ohhell import Rules
from ohhell.core.engine import apply_all, new_game
from ohhell.core.shuffle import next_deal
from tests.support.games import after, dealt, record_of
from tools.harness.staging import store

pytestmark = pytest.mark.window


@pytest.fixture
def stored_game(home):
    """Two hands. In the first the person bids 0 with the ace of trumps."""
    first = after(dealt("AS 2H | KH 9H | 5C 6H", "7S"), "0 0 0 AS 9H 5C 2H KH 6H")
    state = apply_all(new_game(Rules(sequence=(2, 1)), 3), first.actions())
    state = after(apply_all(state, [next_deal(state, 5)]), "0 0 0")
    while not state.over:
        state = after(state, state.hand.held[state.turn][0])
    store(home, record_of(state, seed=5), "fair")
    store(home, replace(record_of(state, seed=5), assisted=True, started="2999-01-01"), "hinted")
    (home / "games" / "torn.json").write_text("{")


def arrives(window, screen, words=""):
    return window.until(lambda seen: seen.screen == screen and seen.shows(words))


def test_profile_and_review_by_mouse(open_window, stored_game):
    with open_window("--speed", "instant") as window:
        warned = arrives(window, "MenuScreen", "cannot be read")
        window.click(next(name for name in warned.controls if name.startswith("toast:")))
        window.click("profile")
        arrives(window, "ProfileScreen", "BIDS MADE, BY HAND SIZE")
        window.click("group:right")
        assert arrives(window, "ProfileScreen", "Opponents: Random").focus == "group"
        window.click("link:f")
        arrives(window, "DamagedFilesDialog", "torn.json")
        window.click("close")
        window.click("games:1")
        window.click("review")
        arrives(window, "ReviewScreen", "Judged only on what you could see.")
        window.click("par")
        arrives(window, "ParDialog", "Expert scored")
        window.click("close")
        window.click("moment:1")
        arrives(window, "AnalysisScreen", "Bid 1, not 0")
        window.click("try-again")
        window.click("move:1")
        arrives(window, "AnalysisScreen", "That is the best move.")
        window.click("show-answer")
        window.click("link:escape")
        window.click("every-decision")
        window.click("decisions:0")
        window.click("link:b")
        assert window.until(lambda seen: "bid:1" in seen.controls).screen == "PlayScreen"


def test_profile_and_review_by_keys(open_window, stored_game):
    def choose(button):
        window.tab_to(button)
        window.keys("Return")

    with open_window("--speed", "instant") as window:
        choose("profile")
        arrives(window, "ProfileScreen", "Played before")
        window.keys("Down", "Return")
        arrives(window, "ReviewScreen", "Judged only on what you could see.")
        window.keys("1")
        arrives(window, "AnalysisScreen", "Bid 1, not 0")
        window.until(lambda seen: "watch-both" in seen.controls)
        window.keys("w", "End")
        arrives(window, "TwoMovesScreen", "on the others")
        window.keys("Escape", "Escape", "e")
        arrives(window, "ParDialog", "Expert scored")
        window.keys("Escape", "d")
        assert window.until(lambda seen: "bid:1" in seen.controls).screen == "PlayScreen"
