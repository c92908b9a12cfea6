"""Faces and table talk."""

from dataclasses import replace
from random import Random

import pytest

from ohhell import CLASSIC, Rules
from ohhell.app.play.games import cast, resume_game
from ohhell.app.play.talk import _before_play, _in_play, _Seen
from ohhell.bots.roster import CHARACTERS, FRIENDS, LADDER, players_of
from ohhell.core.cards import cards
from ohhell.core.tricks import Play
from ohhell.core.view import table_view
from ohhell.kit.typography import SMALL, wrapped
from ohhell.records.game import GameRecord, Player
from ohhell.screens import openings
from ohhell.screens.table.animation.scene import scene_of
from ohhell.screens.table.drawing.plates import mood_of
from ohhell.screens.table.drawing.talk import said_by
from ohhell.text.voices import VOICES, Occasion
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
    return [mood_of(scene, seat) for seat in range(scene.players)], said_by(scene, record)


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
def test_talk_is_two_lines_a_hand_at_most_never_repeats_and_is_never_taken_back(players):
    said, hands = (), []
    for record in records(CLASSIC, players, 2):
        now = reactions(record)[1]
        assert now[: len(said)] == said
        hands += [record.hands_dealt] * (len(now) - len(said))
        said = now
    assert max(map(hands.count, hands)) <= 2 and len(set(said)) == len(said) > 9
    assert all(line.seat != 0 and "{" not in line.text and "You," not in line.text for line in said)


def test_a_character_remembers_who_set_it_until_it_gets_even():
    def occasions(bids, played):
        plays = tuple(map(Play, (0, 1), cards(played)))
        return list(_in_play(_Seen(1, "S", tuple(enumerate(bids)), plays, (0, 0), ()), 2, grudges))

    grudges = {}
    assert occasions((1, 1), "AH KH") == [(1, Occasion.WAS_SET, 0)]
    next_hand = _Seen(1, "S", (), (), (11, 0), ())
    assert list(_before_play(next_hand, [0, 1], grudges)) == [
        (0, Occasion.LEADS, 0),
        (1, Occasion.REMEMBERS, 0),
    ]
    assert occasions((1, 1), "2H KH")[0] == (1, Occasion.GOT_EVEN, 1)
    assert (1, Occasion.CHASES, 0) in _before_play(next_hand, [0, 1], grudges)


def test_every_character_has_lines_of_their_own_that_fit_a_bubble():
    lines = [line for name in CHARACTERS for lines in VOICES[name] for line in lines]
    assert len(set(lines)) == len(lines)
    assert all(len(wrapped(line.format(name="Camille"), SMALL.sized(13), 177)) <= 2 for line in lines)


def test_everyone_has_one_level_at_any_table():
    assert len({*CHARACTERS, *FRIENDS}) == len(CHARACTERS) + len(FRIENDS)
    for bot in (*LADDER, "exec:mine"):
        assert [player.name for player in cast([bot] * 7)] == players_of(bot)
        assert [player.name for player in cast([bot] * 6, players_of(bot)[:1])] == players_of(bot)[1:]


@pytest.mark.parametrize("talk", [True, False])
def test_talk_shows_at_the_table_unless_it_is_turned_off(driver, home, talk):
    game = list(records(CLASSIC, 4, 1))
    at = next(
        at
        for at, it in enumerate(game)
        if it.state.hand.plays and it.state.turn and len(reactions(it)[1]) > len(reactions(game[at - 1])[1])
    )
    driver.shell.change_settings(talk=talk, speed="normal")
    before = game[at - 1]
    openings.table(driver.shell, resume_game(driver.shell.worker, store(home, before), before))
    driver.wait(0)
    driver.screen.timeline.scene = scene_of(table_view(game[at].state, 0))
    driver.wait(0)
    assert driver.shows(reactions(game[at])[1][-1].text) == talk
