"""One six-player game, scored with real clicks and then with real keys.

hand  bids          tricks        points, with OHSC's scoring
1     1 0 2 0 0 1   1 1 1 0 0 0   11 -10  1  10 10  0   entered as 1 0 2 0 0 0, and corrected in hand 3
2     1 1 0 0 0 0   0 1 0 1 0 0    0  11 10 -10 10 10   against the hook
3     0 0 0 0 1 1   0 0 0 0 0 1   10  10 10  10  0 11
"""

import json

import pytest

pytestmark = pytest.mark.window
COMMAND = (
    "score",
    "--names",
    "Ann,Bo,Cy,Di,Zoë,Юля",
    "--rules",
    '{"sequence": [3, 2, 1], "scoring": "ohsc"}',
)


def assert_totals(window, ohhell, home):
    window.until(lambda seen: seen.shows("share the win with 21 points"))
    [path] = (home / "scoreboards").glob("*.json")
    sheet = json.loads(ohhell("sheet", path, "--json").out)
    assert (sheet["finished"], sheet["totals"]) == (True, [21, 11, 21, 10, 20, 21])
    hands = json.loads(path.read_bytes())["hands"]
    assert [(hand["dealer"], hand.get("trump"), hand.get("override")) for hand in hands] == [
        (5, "H", None),
        (0, None, True),
        (1, None, None),
    ]


def test_a_game_is_scored_with_clicks_alone(open_window, ohhell, home):
    def enter(*numbers, bids=False):
        for seat, number in enumerate(numbers):
            for _ in range(number or bids):
                window.click(f"player:{seat}", right=not number)

    with open_window(*COMMAND, "--speed", "instant") as window:
        window.click("trump:H")
        enter(1, 0, 2, 0, 0, 1, bids=True)
        window.click("go-on")
        enter(1, 0, 2, 1)
        window.click("link:ctrl+z")
        window.click("go-on")
        enter(1, 1, 0, 0, 0, 0, bids=True)
        window.click("accept-anyway")
        enter(0, 1, 0, 1)
        for control in ("go-on", "hand:0", "tricks:1:right", "tricks:2:left", "save"):
            window.click(control)
        enter(0, 0, 0, 0, 1, 1, bids=True)
        for control in ("go-on", "player:5", "go-on"):
            window.click(control)
        assert_totals(window, ohhell, home)


def test_a_game_is_scored_with_keys_alone_and_survives_a_kill(open_window, ohhell, home):
    with open_window(*COMMAND, "--speed", "instant") as window:
        window.keys("Tab", "h", *"1w33rt6", "Return", *"1334", "ctrl+z", "ctrl+z", "ctrl+y", "Return")
        window.keys(*"12erty", "Return", "shift+Return", "2")
        window.until(lambda seen: seen.shows("TRICKS TAKEN 1 of 2"))
    with open_window("score", "--resume", "--speed", "instant") as window:
        window.keys("4", "Return", "F2", "Left", *["Tab"] * 6, "Down", "1", "Down", "1", "Return")
        window.keys(*"qwer56", "Return", "6", "Return")
        assert_totals(window, ohhell, home)


def test_enter_held_with_a_right_click_overrides_a_check(open_window):
    with open_window(*COMMAND) as window:
        window.xdotool("keydown", "Return")
        try:
            window.until(lambda seen: seen.shows("have not bid"))
            window.click("go-on", right=True)
        finally:
            window.xdotool("keyup", "Return")
        assert window.until(lambda seen: seen.shows("TRICKS TAKEN")).shows("No bid +0")
