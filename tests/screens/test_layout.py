from itertools import combinations, pairwise

import pytest

from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY, HEADING, fitted, wrapped
from ohhell.screens.table.animation.layout import RISE, Layout
from ohhell_art.deck import ASPECT

LAYOUTS = [
    Layout(width, height, players)
    for width, height in ((1280, 800), (1422, 800), (1280, 1700), (2900, 800))
    for players in range(3, 8)
]


def outline(spot):
    return Rect.around(spot.x, spot.y, spot.width, spot.width * ASPECT)


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_plates_the_trick_and_the_biggest_hand_keep_apart_and_on_screen(layout):
    held = 52 // layout.players
    hand = [outline(layout.in_own_hand(index, held)) for index in range(held)]
    trick = [outline(layout.in_trick(place)).inset(0, 2) for place in range(layout.players)]
    for a, b in combinations([*layout.plates, *trick], 2):
        assert not overlap(a, b)
    for card in hand:
        assert card.right <= layout.width and card.bottom <= layout.height
        assert not any(overlap(card.moved(0, -RISE), o) for o in (*layout.plates, *trick[1:]))
        if layout.crowded:
            assert not overlap(card, layout.corner)


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_nothing_covers_the_index_of_a_card_on_a_forehead(layout):
    for place in range(layout.players):
        card = outline(layout.on_forehead(place))
        index = card._replace(w=card.w / 3, h=card.w / 2)
        assert not any(overlap(index, other) for other in (outline(layout.stock), *layout.plates))


@pytest.mark.parametrize("held", range(2, 18))
def test_at_least_29_percent_of_each_card_shows(held):
    spots = [Layout(1280, 800, 3).in_own_hand(index, held) for index in range(held)]
    assert all(b.x - a.x >= 0.29 * a.width - 1e-9 for a, b in pairwise(spots))


@pytest.mark.parametrize("name", ["W" * 60, "Александра Константиновна", "Zoë"])
def test_a_name_is_fitted_to_its_room(name):
    text, style = fitted(name, HEADING, 120)
    assert style.width(text) <= 120
    assert name.startswith(text.rstrip("…"))


def test_a_word_longer_than_a_line_is_broken_and_kept_whole():
    path = "/a/very/long/path" * 9
    lines = wrapped(f"Saved to {path}", BODY, 200)
    assert all(BODY.width(line) <= 200 for line in lines)
    assert "".join(lines).endswith(path)
