"""Every screen, in a language that is 40% longer than English and has every vowel accented."""

import re
from functools import cache
from itertools import combinations

import pytest

from ohhell import language
from ohhell.bots.roster import CHARACTERS, FRIENDS
from ohhell.kit.geometry import Rect
from ohhell.kit.shapes import Box, Text
from ohhell.kit.widgets.buttons import BUTTON_HEIGHT
from ohhell_art.palettes import PALETTES
from tools import messages
from tools.harness.driver import Driver
from tools.pictures.tour import NAMES, tour

CODE = "eo"
PLAIN = str.maketrans({accented: letter for letter, accented in messages.ACCENTS.items()} | {"ø": ""})
# Names and keys are never translated. Babel writes the dates and the lists, in Esperanto.
SAME = " ".join((*CHARACTERS, *FRIENDS, *NAMES, *PALETTES, "Oh Hell Tab Esperanto kaj aŭ"))
NOT_OURS = re.compile(r"\S*\w[/\\]\w\S*|\S+\.csv|\d+ \w+ \d{4}")


@cache
def made_up_catalogue():
    return messages.made_up(CODE)


class MadeUpDriver(Driver):
    def shows(self, words):
        return words in " ".join(self.texts).translate(PLAIN)


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    messages.write(made_up_catalogue(), tmp_path)
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    driver = MadeUpDriver(work=0.01)
    driver.shell.change_settings(language=CODE)
    yield driver
    driver.shell.quit()


def in_sight(frame):
    """Each line with its outline, but for those that a later panel hides."""
    lines = []
    for shape in frame.shapes:
        if isinstance(shape, Text):
            tall = shape.style.size * 0.7
            lines.append((shape.text, Rect(shape.x + 1, shape.y - tall / 2, shape.width - 2, tall)))
        elif isinstance(shape, Box) and not (shape.stroke or shape.blur) and hides(shape, frame):
            lines = [(text, rect) for text, rect in lines if not overlap(rect, shape.rect)]
    return lines


def hides(box, frame):
    return box.rect.h > 60 or box.color[:3] == frame.theme.popup


def overlap(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def faults(frame, known_words):
    lines = in_sight(frame)
    for text, rect in lines:
        words = re.findall(r"[^\W\d]{2,}", NOT_OURS.sub("", text))
        if any(re.search("[aeiouy]", word, re.I) and word.lower() not in known_words for word in words):
            yield f"untranslated: {text}"
        if text.endswith("…") and not is_whole(text, known_words):
            yield f"cut: {text}"
        if rect.x < 0 or rect.right > frame.width:
            yield f"off the screen: {text}"
    for button in (it.rect for it in frame.controls if it.activate and it.rect.h in (BUTTON_HEIGHT, 56)):
        for text, rect in lines:
            if button.contains(rect.x, rect.cy) != button.contains(rect.right, rect.cy):
                yield f"partly on a button: {text}"
    for (one, first), (other, second) in combinations(lines, 2):
        if overlap(first, second) and "ø" in (one + other).lower():
            yield f"overlapping: {one} / {other}"


def is_whole(text, known_words):
    """Some messages end with an ellipsis of their own, and a long name or path may be cut."""
    return text in known_words or text.endswith(" …") or "ø" not in text.lower() or NOT_OURS.search(text)


def known_words():
    endings = (each.string for each in made_up_catalogue() if str(each.id).endswith("…"))
    return {*re.findall(r"\w+", SAME.lower()), "…", *endings}


def test_no_screen_has_anything_untranslated_cut_or_overlapping(made_up, home):
    """The smallest window is this layout, scaled down."""
    known, found, stops = known_words(), {}, 0
    known.add("themes")  # A folder's name, which a long path leaves alone on its last line.
    for stop in tour(made_up, home, past_games=1):
        stops += 1
        for fault in faults(made_up.shell.frame(), known):
            found.setdefault(fault, stop)
    assert stops > 80
    assert not found, "\n".join(f"{stop}: {fault}" for fault, stop in found.items())


def test_the_check_finds_each_kind_of_fault(made_up):
    c = made_up.shell.new_canvas()
    c.text("Never marked", 10, 20)
    c.text(language.tr("Watch the bots"), 10, 100, fit=70)
    c.text(language.tr("Settings"), 10, 200)
    c.text(language.tr("Profile"), 30, 200)
    assert {fault.partition(":")[0] for fault in faults(c, known_words())} == {
        "untranslated",
        "overlapping",
        "cut",
    }
