from unittest.mock import Mock

import arcade
import pytest
from PIL import ImageChops

from ohhell.core.cards import DECK
from ohhell.gui.painter import Painter
from ohhell.screens.shared.canvas import CardCanvas
from ohhell_art import deck

pytestmark = pytest.mark.window


def page(window, number):
    """Five cards, and a screenful of text that no other page has."""
    c = CardCanvas(1280, 800, window.shell.theme)
    for index, card in enumerate(DECK[:5]):
        c.card(card, 100 + 150 * index, 120, 140)
    for line in range(15):
        c.text(f"Page {number}, line {line}: " + "no trumps " * 12, 10, 260 + 30 * line)
    return c


def test_the_atlas_stays_the_size_of_what_is_shown_and_draws_no_card_twice(open_window, monkeypatch):
    window = open_window()
    monkeypatch.setattr(deck, "card_image", Mock(side_effect=deck.card_image))
    painter = Painter(window, 1)
    painter.draw(page(window, 0), 1)
    first, textures = arcade.get_image().convert("RGB"), []
    for number in (*range(1, 16), 0):
        painter.draw(page(window, number), 1)
        textures.append(painter.atlas.texture)
    assert len({id(texture) for texture in textures}) > 1
    assert max(texture.width * texture.height for texture in textures) < 3 * 1280 * 800
    assert deck.card_image.call_count == 5
    change = ImageChops.difference(arcade.get_image().convert("RGB"), first)
    assert max(change.tobytes()) <= 2, "only rounding may differ"
