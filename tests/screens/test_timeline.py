from dataclasses import replace
from random import Random

import pytest

from ohhell import CLASSIC, WHIST, Rules
from ohhell.core.engine import action_for, apply, legal_moves, new_game
from ohhell.core.shuffle import next_deal
from ohhell.core.view import seen_by, table_view
from ohhell.screens.table.animation.layout import Layout
from ohhell.screens.table.animation.poses import between, poses
from ohhell.screens.table.animation.scene import empty_scene, scene_of
from ohhell.screens.table.animation.timeline import Timeline

TABLES = [
    (replace(CLASSIC, sequence=(10, 1, 2)), 4),
    (replace(WHIST, target=1), 4),
    (Rules(sequence=(7, 2), bidding="at-once"), 7),
    (Rules(sequence=(17,), trump=("N",)), 3),
    (Rules(sequence=(3, 3), break_trumps=True, scoring="wizard", negative_totals=False), 5),
]


def moves(rules, players, spectator=False):
    """Random play: after each action, the state and the events that the screen gets."""
    state, dice = new_game(rules, players), Random(players)
    while not state.over:
        due = state.turn is None
        action = next_deal(state, 3) if due else action_for(state.turn, dice.choice(legal_moves(state)))
        state, events = apply(state, action)
        yield state, events if spectator else seen_by(events, 0)


@pytest.mark.parametrize("spectator", [False, True])
@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_timeline_that_ends_or_is_skipped_equals_a_scene_built_from_the_view(rules, players, spectator):
    played, skipped = Timeline(empty_scene(rules, players)), Timeline(empty_scene(rules, players))
    for state, events in moves(rules, players, spectator):
        played.add(events)
        skipped.add(events)
        while played.step:
            played.advance(0.11)
        skipped.advance(0.1)
        skipped.skip()
        assert played.scene == skipped.scene == scene_of(table_view(state, 0, spectator=spectator))
        assert played.scene.turn == state.turn


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_no_frame_shows_a_card_that_the_player_has_not_seen(rules, players):
    timeline, layout, known = Timeline(empty_scene(rules, players)), Layout(1280, 800, players), set()
    for state, events in moves(rules, players):
        hand = state.hand
        now = {None, hand.deal.turned, *hand.deal.hands[0], *(play.card for play in hand.plays)}
        timeline.add(events)
        while step := timeline.step:
            shown = between(timeline.scene, step.scene, layout, timeline.progress, step.stagger)
            assert {pose.face for pose in shown} <= now | known
            timeline.advance(0.2)
        known = now


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_no_card_teleports_within_a_hand(rules, players):
    timeline, layout = Timeline(empty_scene(rules, players)), Layout(1280, 800, players)
    for _, events in moves(rules, players):
        timeline.add(events)
        while step := timeline.step:
            if step.scene.number == timeline.scene.number:
                assert poses(step.scene, layout).keys() == poses(timeline.scene, layout).keys()
            timeline.advance(step.seconds + 1e-9)


def test_a_finished_trick_rests_long_enough_to_read():
    timeline = Timeline(empty_scene(CLASSIC, 4))
    for state, events in moves(CLASSIC, 4):
        timeline.skip()
        timeline.add(events)
        if len(state.hand.plays) == 4:
            break
    timeline.advance(0.3)
    assert len(timeline.scene.trick) == 4
    timeline.advance(0.6)
    assert timeline.step.scene == timeline.scene
