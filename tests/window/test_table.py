import json
import signal
import subprocess
import sys

import psutil
import pytest

from ohhell import Rules
from ohhell.core.engine import legal_moves
from ohhell.records.game import read_game
from tools.harness.staging import staged, store

pytestmark = pytest.mark.window
INSTANT = ("--speed", "instant")
MOVES = ("bid:", "card:", "trump:")


def saved(home):
    return read_game(max((home / "games").glob("*.json"), key=lambda path: path.stat().st_mtime_ns))


def waits(seen):
    return seen.screen != "PlayScreen" or any(name.startswith(MOVES) for name in seen.controls)


def sheet(home):
    (path,) = (home / "games").glob("*.json")
    return json.loads(subprocess.check_output([sys.executable, "-m", "ohhell", "sheet", path, "--json"]))


def press_enter(window, until):
    while not until(window.until(waits)):
        window.keys("Return")


def test_keys_alone_finish_a_game_of_19_hands(open_window, home):
    with open_window() as window:
        window.tab_to("settings")
        window.keys("Return", "Right", "Right", "Escape")
        window.tab_to("classic")
        window.keys("Return")
        window.until(lambda seen: seen.screen == "PlayScreen")
        press_enter(window, lambda seen: seen.screen == "GameOverDialog")
    assert sheet(home)["finished"] and len(sheet(home)["hands"]) == 19


def test_clicks_alone_finish_a_game_of_19_hands(open_window, home):
    with open_window() as window:
        for control in ("settings", "speed:instant", "link:escape", "new-game", "start"):
            window.click(control)
        window.until(lambda seen: seen.screen == "PlayScreen")
        while (seen := window.until(waits)).screen != "GameOverDialog":
            if seen.screen == "StoryDialog":
                window.click(seen.focus)
            else:
                move = legal_moves(saved(home).state)[-1]
                window.click(f"{'bid' if isinstance(move, int) else 'card'}:{move}")
    assert sheet(home)["finished"] and len(sheet(home)["hands"]) == 19


@pytest.mark.parametrize("table", [("--rules", "whist"), ("--players", "7", "--rules", "quick")])
def test_a_game_that_is_killed_in_mid_trick_resumes_there_and_plays_to_the_end(open_window, home, table):
    with open_window("play", "--seed", "5", *table, *INSTANT) as window:
        press_enter(window, lambda _: len(saved(home).state.hand.plays) > 8)
    killed = saved(home).state.actions()
    with open_window("play", "--resume", *INSTANT) as window:
        press_enter(window, lambda seen: seen.screen == "GameOverDialog")
    assert saved(home).state.actions()[: len(killed)] == killed
    assert sheet(home)["finished"]


@pytest.mark.parametrize(
    "table",
    [("--rules", '{"base": "whist", "target": 1}'), ("--players", "7", "--rules", '{"max_cards": 2}')],
)
def test_a_demo_exits_0_after_its_games(open_window, tmp_path, table):
    with open_window("demo", "--games", "1", "--records", str(tmp_path / "out"), *table, *INSTANT) as window:
        assert window.process.wait(120) == 0
    assert [read_game(path).finished for path in (tmp_path / "out").iterdir()] == [True]


@pytest.mark.parametrize("by_mouse", [False, True])
def test_hint_undo_redo_tips_and_forced_cards_are_reached(open_window, home, by_mouse):
    record = staged(lambda state: len(state.hands) == 2 and state.turn == 0, Rules(sequence=(2, 2)))
    store(home, record)
    with open_window("play", "--resume", *INSTANT) as window:

        def use(control, *keys):
            window.click(control) if by_mouse else window.keys(*keys)

        window.until(lambda seen: seen.shows("Your first bid"))
        use("tips:off", "t")
        use("link:h", "h")
        window.until(lambda seen: seen.shows("Figures"))
        use("link:h", "h")
        window.until(lambda seen: seen.shows("%"))
        use("link:u", "u")
        window.until(lambda seen: seen.shows("Hand 1 of 2"))
        use("link:r", "r")
        window.until(lambda seen: seen.shows("Hand 2 of 2"))
        use("link:escape", "Escape")
        use("settings", "Down", "Down", "Return")
        use("auto_play", "Down", "Down", "Return")
    settings = json.loads((home / "settings.json").read_text())
    assert settings["auto_play"] and not settings["tips"]
    assert saved(home).state == record.state and saved(home).assisted


@pytest.mark.parametrize("by_mouse", [False, True])
def test_replay_and_the_same_deals_are_reached(open_window, home, by_mouse):
    record = staged(lambda _: False, Rules(sequence=(1, 1)))
    with open_window("replay", str(store(home, record)), *INSTANT) as window:

        def use(control, *keys):
            window.click(control) if by_mouse else window.keys(*keys)

        for _ in range(len(record.state.actions()) // 2 + 1):
            use("link:right", "Right")
        use("link:c", "c")
        window.until(lambda seen: seen.shows("Hand 2 of 2") and seen.shows("As You"))
        use("link:t", "t")
        press_enter(window, lambda seen: seen.screen == "GameOverDialog")
        use("same-deals", "d")
        window.until(lambda seen: seen.shows("Hand 1 of 2") and waits(seen))
        assert saved(home).repeated and saved(home).state.hand.deal == record.state.hands[0].deal
        use("link:escape", "Escape")
        use("main-menu", "Up", "Return")
        window.tab_to("daily")
        use("daily", "Return")
        window.until(lambda seen: seen.shows("Hand 1 of 9") and waits(seen))
        assert saved(home).seed > 20_000_000


@pytest.mark.parametrize("ending", ["close", "SIGINT", "SIGKILL"])
def test_no_process_is_left_behind_while_a_bot_thinks(open_window, tmp_path, ending):
    stalls = tmp_path / "stalls.py"
    stalls.write_text("import time\ntime.sleep(600)\n")
    with open_window("demo", "--bots", ",".join([f"exec:{sys.executable} {stalls}"] * 3), *INSTANT) as window:
        program = psutil.Process(window.process.pid)
        window.until(
            lambda _: any(str(stalls) in " ".join(c.cmdline()) for c in program.children(recursive=True))
        )
        children = program.children(recursive=True)
        window.keys("ctrl+q") if ending == "close" else window.process.send_signal(signal.Signals[ending])
        window.process.wait(60)
    _, alive = psutil.wait_procs(children, timeout=20)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_demo_gets_its_figures_from_a_real_process_and_a_seat_can_be_taken(open_window, by_mouse):
    with open_window("demo", "--seed", "1", "--speed", "fast") as window:
        window.until(lambda seen: seen.shows("% to make"))
        watchers = psutil.Process(window.process.pid).children()
        for control, key in (
            ("next-crux", "n"),
            ("link:space", "space"),
            ("link:left", "Left"),
            ("link:t", "t"),
        ):
            window.click(control) if by_mouse else window.keys(key)
        assert not window.until(lambda seen: seen.screen == "PlayScreen").shows("to make")
        assert not all(process.is_running() for process in watchers)
