import wave
from io import BytesIO

import numpy as np
import pytest

from ohhell.bots.roster import CHARACTERS, FRIENDS
from ohhell.core.cards import ALL_CARDS
from ohhell_art import deck, faces, fonts, sounds


def test_every_card_has_a_face_of_its_own():
    assert len({deck.card_image(card, 40).tobytes() for card in (*ALL_CARDS, *deck.BACKS)}) == 60 + 4


@pytest.mark.parametrize(("card", "changes"), [("7C", True), ("QD", True), ("7H", False), ("QS", False)])
def test_four_colours_change_clubs_and_diamonds_only(card, changes):
    assert (deck.card_image(card, 60, four_colour=True) != deck.card_image(card, 60)) == changes


@pytest.mark.parametrize("width", [54, 400])
def test_the_index_is_drawn_in_solid_ink_at_any_size(width):
    margin = deck.shadow_margin(width)
    corner = np.asarray(deck.card_image("KH", width))[
        margin : margin + width // 4, margin : margin + width // 4
    ]
    assert (corner == (0xC2, 0x27, 0x2D, 255)).all(axis=-1).mean() > 0.05


def test_every_character_has_a_face_of_their_own_for_every_mood():
    names = [faces.portrait_name(who, mood) for who in (*CHARACTERS, "Zoë", "#1") for mood in faces.MOODS]
    assert len({faces.portrait_image(name, 32).tobytes() for name in names}) == len(names) == 10 * 5


def test_no_two_friends_look_alike():
    assert len({faces.portrait_image(f"#{n} calm", 24).tobytes() for n in range(len(FRIENDS))}) == len(
        FRIENDS
    )


@pytest.mark.parametrize("text", ["Zoë Ørsted", "Пётр", "Ωμέγα", "<b>&山"])
def test_text_fits_the_box_that_was_measured_for_it(text):
    mask = fonts.text_mask(text, "bold", 20, 0)
    left, top, right, bottom = mask.getbbox()
    assert 0 < left < right < mask.width and 0 < top < bottom < mask.height


@pytest.mark.parametrize("name", sounds.SOUNDS)
def test_no_two_takes_of_a_sound_are_alike(name):
    assert len({sounds.sound_wav(name, take) for take in range(sounds.TAKES)}) == sounds.TAKES


@pytest.mark.parametrize("take", range(sounds.TAKES))
@pytest.mark.parametrize("name", sounds.SOUNDS)
def test_sounds_are_audible_quiet_and_end_without_a_click(name, take):
    with wave.open(BytesIO(sounds.sound_wav(name, take))) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767
    assert file.getnchannels() == 2, "on Windows, pyglet mishandles a mono sound when its device is unplugged"
    assert 0.05 < np.abs(samples).max() < 0.5
    assert abs(samples[-1]) < 0.001
