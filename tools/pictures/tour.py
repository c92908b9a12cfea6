"""A walk through every screen. Each stop yields a name while that screen is showing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from ohhell.app.coach.background import review_game
from ohhell.app.play.games import Demo, resume_game
from ohhell.app.scorekeeper.setup import Setup
from ohhell.bots.roster import default_bots
from ohhell.core.cards import JESTER, WIZARD, suit
from ohhell.core.engine import legal_moves
from ohhell.core.presets import PRESETS
from ohhell.core.rules import CLASSIC, WHIST, Rules
from ohhell.core.settled import rest_is_settled
from ohhell.core.state import State
from ohhell.core.view import View, view
from ohhell.records.game import GameRecord
from ohhell.screens import openings
from ohhell.screens.coach.analysis import AnalysisScreen
from ohhell.screens.coach.book import BookScreen
from ohhell.screens.menu.rules_fields import GROUPS
from ohhell.screens.scoreboard.setup import start
from ohhell.screens.table.broadcast.demo import DemoScreen
from ohhell.screens.table.play import PlayScreen
from tools.harness.driver import Driver
from tools.harness.staging import staged, store, whole_game

NAMES = ("Ann", "Bo", "Cy", "Di", "Zoë", "Юля", "Bartholomew-James", "Александра", "François", "Þórunn")
_PAST_GAMES = 8


def sit(driver: Driver, home: Path, record: GameRecord) -> None:
    shell = driver.shell
    shell.go_home(PlayScreen(shell, resume_game(shell.worker, store(home, record), record)))
    driver.wait(0.5)


def hooked(state: State) -> bool:
    return (
        len(state.hands) > 3
        and state.turn == 0
        and state.bidding
        and len(legal_moves(state)) == state.hand.cards
    )


def last_to_follow(state: State) -> bool:
    """The person ends a trick, with a choice, and with a card that may not be played."""
    last = state.turn == 0 and len(state.hand.plays) % state.players == state.players - 1
    return last and any(state.hand.tricks) and 1 < len(legal_moves(state)) < len(state.hand.held[0])


def tour(driver: Driver, home: Path, past_games: int = _PAST_GAMES) -> Iterator[str]:
    for seed in range(past_games):
        store(home, whole_game(PRESETS["quick"], ("novice", *default_bots(3)), seed))
    store(home, staged(hooked))
    openings.menu(driver.shell)
    for part in (_menus, _learning, _coach, _table, _other_tables, _regional, _watching, _scoreboard):
        driver.shell.go_home()
        yield from part(driver, home)


def _until(driver: Driver, holds: Callable[[], object], *keys: str) -> None:
    while not holds():
        driver.keys(*keys)
        driver.wait(0.1)


def _menus(driver: Driver, _: Path) -> Iterator[str]:
    yield "menu"
    for path in (
        ("new-game",),
        ("new-game", "choose-a-game"),
        ("new-game", "change-the-rules"),
        ("how-to-play",),
        ("settings",),
    ):
        driver.shell.go_home()
        for control in path:
            driver.click(control)
        yield path[-1]
    driver.shell.go_home()
    driver.click("new-game")
    driver.click("change-the-rules")
    for index, group in list(enumerate(GROUPS))[1:]:
        driver.click(f"group:{index}")
        yield f"rules of {group}"
    driver.shell.go_home()
    driver.click("watch")
    driver.click("players:7")
    yield "watch bots"


def _learning(driver: Driver, _: Path) -> Iterator[str]:
    driver.click("learn")
    yield "lessons"
    for key in ("tricks", "hook", "whist"):
        driver.click(f"lesson:{key}")
        _until(driver, lambda: driver.shows("Choose a"))
        yield f"lesson on {key}"
        driver.keys(*["home"] * (key != "tricks"), "enter")
        _until(driver, lambda: "go-on" in driver.controls)
        yield f"wrong move in {key}"
        driver.keys("escape")
    driver.keys("escape")
    driver.click("sit-down")
    yield "a stop of the tour"
    driver.keys("enter")
    _until(driver, lambda: driver.shows("Choose a card"), "enter")
    yield "the table in Leeds"
    _until(driver, lambda: "play-again" in driver.controls, "enter")
    yield "stars"
    driver.keys("escape")
    driver.click("daily")
    _until(driver, lambda: driver.shows("Copy to share"), "enter")
    _until(driver, lambda: "copy" in driver.controls)
    yield "result of the day"
    driver.keys("escape")
    yield "home"
    driver.click("new-game")
    driver.keys("ctrl+e", "ctrl+e")
    yield "a word explained"


def _coach(driver: Driver, _: Path) -> Iterator[str]:
    _until(driver, lambda: driver.shows("Your rating") and not driver.shows("to go"))
    yield "home with a rating"
    driver.click("puzzle")
    yield "puzzle"
    driver.keys("enter")
    yield "puzzle answered"
    for idea in ("duck-high", "short-suit", "third-high"):
        driver.shell.go_home(book := BookScreen(driver.shell, idea))
        driver.wait(0.5)
        yield f"book at {idea}"
        assert book.solving
        driver.click(f"move:{book.solving.puzzle.best[0]}")
        yield f"book with {idea} found"
    driver.keys("p")
    yield "practice"
    driver.shell.go_home()
    driver.click("profile")
    _until(driver, lambda: "practise" in driver.controls and not driver.shows("to go"))
    driver.click("games:1")
    yield "profile"
    driver.click("review")
    _until(driver, lambda: driver.shows("Judged only on"))
    yield "review"
    stages: tuple[tuple[int, str, Callable[[View], bool]], ...] = (
        (4, "bid", lambda seen: seen.bidding),
        (4, "trick", lambda seen: not seen.bidding),
        (7, "trick 1", lambda seen: not (seen.bidding or seen.past_tricks)),
    )
    for players, stage, at in stages:
        reviewing = review_game(
            driver.shell.new_worker(), whole_game(Rules(sequence=(7, 6, 5, 4, 5)), ["novice"] * players, 5)
        )
        while not reviewing.review.done:
            reviewing.advance()
        at_stage = (verdict for verdict in reviewing.review.verdicts if at(verdict.decision.view))
        worst = max(at_stage, key=lambda verdict: verdict.loss)
        driver.shell.go_home(AnalysisScreen(driver.shell, reviewing, worst.decision))
        _until(driver, lambda: "watch-both" in driver.controls)
        yield f"analysis of {stage} for {players}"
        driver.keys("w", *["right"] * (players + 2))
        yield f"both of {stage} for {players}"
    driver.keys("escape", "t", "enter")
    yield "try again"


def _table(driver: Driver, home: Path) -> Iterator[str]:
    sit(driver, home, staged(hooked))
    yield "bidding"
    driver.keys("h")
    yield "bidding hint"
    sit(driver, home, staged(lambda state: len(state.hands) > 3 and last_to_follow(state)))
    driver.keys("h")
    yield "trick"
    for key, name in (("l", "hand so far"), ("c", "count of cards"), ("escape", "pause")):
        driver.keys(key)
        yield name
        driver.keys("escape")
    _until(driver, lambda: driver.shows("Next hand"), "enter")
    yield "story"
    driver.keys("a")
    yield "practice"
    for name, rules, players in (("story of 7", CLASSIC, 7), ("story of 13", Rules(sequence=(13, 1)), 3)):
        sit(
            driver,
            home,
            staged(lambda state: state.turn is None and not state.results[-1].made(0), rules, players),
        )
        yield name
    sit(driver, home, staged(lambda state: state.turn is None and state.hand.cards == 1))
    yield "story of one card"
    sit(driver, home, staged(lambda state: len(state.hands) == 19 and len(state.hand.plays) > 30))
    _until(driver, lambda: driver.shows("Play again"), "enter")
    yield "ending"
    driver.keys("s")
    yield "scores"


def _other_tables(driver: Driver, home: Path) -> Iterator[str]:
    for players in (3, 5, 6, 7):
        sit(driver, home, staged(last_to_follow, players=players, seed=players + 2))
        driver.keys("h")
        yield f"{players} players"
    sit(driver, home, staged(lambda state: state.turn == 0, PRESETS["ohsc"], 3))
    yield "17 cards"
    sit(driver, home, staged(lambda state: len(state.hands) > 1 and last_to_follow(state), WHIST))
    yield "whist"
    driver.keys("f1")
    yield "whist rules"
    sit(driver, home, staged(lambda state: len(state.hand.plays) > 46, replace(WHIST, target=1)))
    _until(driver, lambda: driver.shows("Play again"), "enter")
    yield "whist ending"
    driver.keys("l")
    yield "whist story"


def _regional(driver: Driver, home: Path) -> Iterator[str]:
    def to_play(state: State) -> bool:
        return state.turn == 0 and len(state.hand.plays) % state.players == state.players - 1

    def holds_both(state: State) -> bool:
        return to_play(state) and {WIZARD, JESTER} <= set(map(suit, state.hand.held[0]))

    stops: dict[str, tuple[Rules, int, Callable[[State], object]]] = {
        "wizard": (PRESETS["wizard"], 4, holds_both),
        "forehead": (PRESETS["boerenbridge"], 4, lambda state: state.turn == 0),
        "forehead of 7": (PRESETS["boerenbridge"], 7, lambda state: state.turn == 0),
        "naming trumps": (
            Rules(trump="dealer", double=("S",)),
            4,
            lambda s: s.turn == 0 and not s.hand.trump,
        ),
        "last card": (PRESETS["traditional-whist"], 4, to_play),
        "26 cards": (Rules(max_cards="deck"), 2, lambda state: state.turn == 0),
        "2 players": (Rules(break_trumps=True), 2, to_play),
        "play the rest": (CLASSIC, 4, lambda state: state.turn == 0 and rest_is_settled(view(state, 0))),
        "streaks": (PRESETS["romanian"], 4, lambda state: len(state.hands) > 9 and to_play(state)),
    }
    for name, (rules, players, reached) in stops.items():
        sit(driver, home, staged(reached, rules, players))
        yield name
    driver.keys("s")
    yield "streak scores"
    for name in ("wizard", "romanian"):
        driver.shell.go_home(driver.shell.routes.how_to_play(PRESETS[name], 4))
        yield f"{name} rules"


def _watching(driver: Driver, _: Path) -> Iterator[str]:
    for name, rules, players in (
        ("demo", CLASSIC, 4),
        ("demo of 7", CLASSIC, 7),
        ("demo of whist", WHIST, 4),
    ):
        demo = DemoScreen(driver.shell, Demo(rules, default_bots(players), seed=3))
        driver.shell.go_home(demo)
        while len(demo.timeline.last.progress.plays) <= players + 2:
            driver.wait(0)
        driver.keys("space")
        yield name
    openings.replay(driver.shell, staged(lambda _: False))
    driver.keys("down", *["right"] * 11)
    yield "replay"
    driver.keys("end", "n")
    yield "recap"


def _scoreboard(driver: Driver, _: Path) -> Iterator[str]:
    driver.click("scoreboard")
    yield "scoreboard set-up"
    driver.shell.change_settings(type_numbers=False)
    for players in (10, 6):
        start(driver.shell, Setup(NAMES[:players], Rules(max_cards=5), dealer=players - 1))
        for hand in range(5):
            bids = [
                ("1234567890" if (seat + hand) % 3 == 0 else "qwertyuiop")[seat] for seat in range(players)
            ]
            tricks = ["1234567890"[(3 * trick + hand * hand) % players] for trick in range(5 - hand)]
            driver.keys("shdcn"[hand], *bids, "shift+enter", *tricks, *["enter"] * (hand < 4))
        driver.wait(10)
        yield f"scoreboard of {players}"
    for key, name in (
        ("f1", "keys"),
        ("f2", "correction"),
        ("f3", "standings"),
        ("f4", "players"),
        ("escape", "menu"),
    ):
        driver.keys(key)
        yield f"scoreboard {name}"
        driver.keys("escape")
    driver.keys("tab", "left")
    yield "scoreboard typing"
    driver.keys("tab", "f5")
    yield "scoreboard export"
    driver.keys("escape", "escape")
    driver.click("change-the-rules")
    driver.click("scoring:right")
    yield "scoreboard rules"
    driver.keys("escape")
    yield "scoreboard question"
    driver.keys("d", "f4")
    driver.click("add-a-player")
    yield "scoreboard latecomer"
    driver.shell.go_home()
    driver.click("scoreboard")
    driver.click("past-scoreboards")
    yield "past scoreboards"
    driver.keys("f2")
    yield "renaming"
