"""Faces and table talk."""

from dataclasses import replace
from random import Random

import pytest

from ohhell import CLASSIC, Rules
from ohhell.app.play.games import cast, resume_game
from ohhell.bots.roster import CHARACTERS, LADDER
from ohhell.core.view import table_view
from ohhell.kit.typography import SMALL, wrapped
from ohhell.records.game import GameRecord, Player
from ohhell.screens import openings
from ohhell.screens.table.animation.scene import scene_of
from ohhell.screens.table.drawing.plates import mood_of
from ohhell.screens.table.drawing.talk import line_in
from ohhell.text.voices import VOICES
from ohhell_ai.novice import Novice
from ohhell_art.faces import MOODS
from tests.ai.test_every_bot import redealt
from tools.harness.staging import steps, store


def records(rules, players, seed):
    """A person's game after each move."""
    seated = (Player("You"), *cast(LADDER[1:players]))
    for _, state in steps(rules, [Novice()] * players, seed):
        yield GameRecord(state, seated, seed, f"game {seed}")


def reactions(record):
    scene = scene_of(table_view(record.state, 0))
    return [mood_of(scene, seat) for seat in range(scene.players)], line_in(scene, record)


@pytest.mark.parametrize("rules", [CLASSIC, Rules(max_cards=5, bidding="at-once")])
def test_redealing_the_hidden_cards_changes_no_face_and_no_talk(rules):
    dice, moods, lines = Random(1), set(), set()
    for record in records(rules, 5, 1):
        seen = reactions(record)
        assert reactions(replace(record, state=redealt(record.state, 0, dice), seed=99)) == seen
        moods.update(seen[0])
        lines.add(seen[1])
    assert moods == set(MOODS) and len(lines) > 1


@pytest.mark.parametrize("players", [3, 7])
def test_talk_is_one_line_a_hand_at_most_and_never_repeats(players):
    said = {(record.hands_dealt, reactions(record)[1]) for record in records(CLASSIC, players, 2)}
    hands, lines = zip(*((hand, line) for hand, line in said if line), strict=True)
    assert len(set(hands)) == len(set(lines)) == len(lines)
    assert all(line.seat != 0 for line in lines)


def test_every_character_has_lines_of_their_own_that_fit_a_bubble():
    lines = [line for name in CHARACTERS for _, line in VOICES[name]]
    assert len(set(lines)) == len(lines)
    assert all(len(wrapped(line, SMALL._replace(face="bold"), 158)) <= 2 for line in lines)


@pytest.mark.parametrize("talk", [True, False])
def test_talk_shows_at_the_table_unless_it_is_turned_off(driver, home, talk):
    game = list(records(CLASSIC, 4, 1))
    at = next(
        at
        for at, it in enumerate(game)
        if it.state.hand.plays and reactions(it)[1] and not reactions(game[at - 1])[1]
    )
    driver.shell.change_settings(talk=talk, speed="normal")
    before = game[at - 1]
    openings.table(driver.shell, resume_game(driver.shell.worker, store(home, before), before))
    driver.wait(0)
    driver.screen.timeline.scene = scene_of(table_view(game[at].state, 0))
    driver.wait(0)
    assert driver.shows(reactions(game[at])[1].text) == talk
