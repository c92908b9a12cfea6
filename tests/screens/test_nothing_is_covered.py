"""Nothing covers a card, a name or a score, at the playing table or in a broadcast.

A card's index is clear of everything. Its face may carry its own marks, and no other words and no panel.
"""

from concurrent.futures import Future
from dataclasses import replace
from itertools import cycle

import pytest

from ohhell import Choice, Rules, Value
from ohhell.app.play.hints import Hint
from ohhell.app.play.talk import Quip
from ohhell.core.cards import ALL_CARDS
from ohhell.core.events import HandScored
from ohhell.core.scoring import Streak
from ohhell.kit.geometry import Rect, scale_for
from ohhell.kit.shapes import Box, Picture, Text
from ohhell.kit.typography import BODY
from ohhell.screens import openings
from ohhell.screens.shared.canvas import CardShape
from ohhell.screens.shared.themes import find_theme
from ohhell.screens.table.own_turn.notes import Note
from ohhell.text.coaching import ROLE_NAMES
from ohhell.text.voices import VOICES
from ohhell_art.palettes import PALETTES
from tests.screens.test_table import sit
from tools.harness.driver import InlineSpectator, InlineWorker
from tools.harness.staging import staged, whole_game

BIGGEST_HANDS = [(2, 25), (3, 17), (4, 10), (4, 13), (5, 10), (6, 8), (7, 7)]
SIZES = [(960, 600), (1024, 768), (1920, 1080)]
MARKS = {"Led", "Ruff", "Next", *ROLE_NAMES.values()}
LONG_NOTE = "Your two trumps can win later, so throw the jack before it wins you a trick too many. " * 2
LONGEST_LINE = max((it for voice in VOICES.values() for lines in voice for it in lines), key=len)
THEMES = [*map(find_theme, PALETTES)]
IN_TURN = cycle(THEMES)


def outline(shape):
    match shape:
        case CardShape():
            return Rect.around(shape.x, shape.y, shape.w, shape.h)
        case Text():
            size = shape.style.size
            return Rect(shape.x, shape.y - size * 0.4, shape.style.width(shape.text), size * 0.8)
        case Picture():
            return Rect.around(shape.x, shape.y, shape.size, shape.size)
        case Box() if not shape.stroke and not shape.blur:
            return shape.rect
    return Rect(0, 0, 0, 0)


def covered(shapes, words, plates):
    """Each thing that is covered, with what covers it. A face-down card may peep from behind a plate."""
    places = [outline(shape) for shape in shapes]
    for at, (under, place) in enumerate(zip(shapes, places, strict=True)):
        if not (
            isinstance(under, CardShape) or (isinstance(under, Text) and under.text in words and under.y > 56)
        ):
            continue
        for over, cover in zip(shapes[at + 1 :], places[at + 1 :], strict=True):
            if not place.overlaps(cover):
                continue
            if isinstance(under, Text):
                yield under, over
                continue
            index = Rect(under.x - under.w * 0.46, under.y - under.h * 0.47, under.w * 0.2, under.w * 0.44)
            foreign_words = isinstance(over, Text) and over.text not in MARKS and len(over.text) > 4
            panel = isinstance(over, Box) and cover.h > 40
            if under.card in ALL_CARDS:
                if index.overlaps(cover) or foreign_words or panel:
                    yield under, over
            elif (foreign_words or panel) and not any(it.contains(cover.cx, cover.cy) for it in plates):
                yield under, over


def look(driver, themes=None):
    """At each size, in each of `themes`, or else in whichever theme is next in turn."""
    shell, table = driver.shell, driver.screen
    words = {*table.record.names, *(str(table.blend.total(seat)) for seat in range(len(table.record.names)))}
    for size in SIZES:
        shell.size = tuple(side / scale_for(*size) for side in size)
        for theme in themes or [next(IN_TURN)]:
            shell.theme = theme
            shell.redraw()
            assert set(table.record.names) <= set(driver.texts)
            assert list(covered(shell.frame().shapes, words, table.layout.plates)) == [], (size, theme.name)


def let_everyone_talk(driver):
    for seat in range(1, len(driver.screen.record.players)):
        driver.screen.talk_bubble.line = Quip(seat, LONGEST_LINE.format(name="Camille"))
        look(driver)
        assert driver.shows(driver.screen.talk_bubble.line.text)


@pytest.fixture(autouse=True)
def no_coach(driver):
    """Its searches would take most of the time."""
    silent = InlineWorker()
    silent.poll, silent.prospect = lambda: None, lambda _: Future()
    driver.shell.new_worker, driver.shell.new_spectator = lambda: silent, lambda: InlineSpectator(0.001)


def rules_for(cards):
    return Rules(sequence=(2, cards, cards, cards, cards, cards), streak=Streak(5, 10))


@pytest.mark.parametrize(("players", "cards"), [it for it in BIGGEST_HANDS if it != (4, 10)])
def test_at_the_playing_table(driver, home, players, cards):
    def sit_when(holds):
        driver.shell.go_home() if driver.shell.screens else None
        sit(
            driver,
            home,
            staged(
                lambda s: len(s.hands) > 1 and len(s.hand.held[0]) > 1 and holds(s), rules_for(cards), players
            ),
        )
        driver.shell.tell("That game is open in another window, so this is a copy.")
        driver.shell.tell("Sound is off.")

    for moment in (
        lambda state: state.bidding,
        lambda state: not state.bidding,
        lambda state: len(state.hand.plays) > players and len(state.hand.plays) % players == players - 1,
    ):
        sit_when(lambda state, moment=moment: state.turn == 0 and moment(state))
        look(driver)  # With a tip.
        turn = driver.screen.turn
        values = {move: Value(0, 0, 0.5) for move in turn.legal}
        plan = dict.fromkeys(turn.view.hand[::2], ("danger", 0.5))
        turn.show(Hint(turn.view, Choice(turn.focus, "Because.", values), ()), print)
        turn.hint.__dict__["plan"] = plan
        turn.note = Note("hint", "Save your winners", LONG_NOTE)
        look(driver, THEMES if turn.view.trick else None)
        turn.toggle_figures()
        look(driver)
    let_everyone_talk(driver)


@pytest.mark.parametrize(("players", "cards"), BIGGEST_HANDS)
def test_in_a_broadcast(driver, players, cards):
    record = whole_game(Rules(sequence=(cards,)), ["novice"] * players, 7)
    openings.replay(driver.shell, record)
    driver.shell.tell("Sound is off.")
    for step in range(2 * players + 2):
        driver.keys("right")
        look(driver, THEMES if step == 2 * players - 2 else None)
        assert all(it.w >= 66 for it in driver.shell.frame().shapes if getattr(it, "card", "") in ALL_CARDS)
    let_everyone_talk(driver)


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("watching", [False, True])
def test_while_a_trick_is_won_and_the_points_rise(driver, home, players, watching):
    record = staged(lambda state: state.turn is None, Rules(sequence=(5, 1)), players)
    if watching:
        openings.replay(driver.shell, record)
        driver.keys("end")
    else:
        sit(driver, home, record)
        driver.shell.pop()
    timeline = driver.screen.timeline
    rest, driver.shell.speed = timeline.last, "normal"
    for trick in rest.won_tricks():
        timeline.scene = replace(rest, trick=trick[1], swept=())
        look(driver)
    timeline.scene = rest
    timeline.add([HandScored(record.sheet.hands[0], rest.totals)])
    timeline.advance(0.9)
    look(driver)


def test_the_check_finds_a_panel_on_a_card_and_a_tag_on_a_name():
    card = CardShape("AS", 100, 100, 100, 140, 0, (), 100, False, "A")
    name, panel = Text("Otto", 90, 150, BODY, ()), Box(Rect(80, 130, 200, 60), ())
    assert list(covered([card, panel], set(), [])) == [(card, panel)]
    assert list(covered([name, panel], {"Otto"}, [])) == [(name, panel)]
