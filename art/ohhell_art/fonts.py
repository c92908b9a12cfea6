"""Measuring and drawing text. The Liberation faces are in ttf/; other scripts use the system's fonts."""

from functools import cache, lru_cache
from html import escape
from importlib.resources import files
from itertools import zip_longest
from math import ceil
from typing import Literal, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from ohhell_art.vector import render

Face: TypeAlias = Literal["sans", "bold", "serif"]

ASCENT, DESCENT, SIDE = 1.0, 0.3, 0.1
"""The room that a line's picture leaves round its baseline and at its sides, in ems."""
CAP_HEIGHT = 0.69
_FILES = {"sans": "Sans_Regular", "bold": "Sans_Bold", "serif": "Serif_Bold"}
_MEASURING_SIZE = 256
_SMOOTH_SIZE = 56  # Smaller text is drawn big and shrunk, which keeps its spacing even.
_LAST_LATIN = "\u017f"
_WEIGHT = [round(255 * (level / 255) ** 0.85) for level in range(256)]  # Thin strokes fade without it.


@cache
def font_file(face: Face) -> str:
    return str(files("ohhell_art").joinpath("ttf", f"Liberation_{_FILES[face]}.ttf"))


@lru_cache(maxsize=4096)
def em_width(text: str, face: Face) -> float:
    if _covered(text):
        return _font(face, _MEASURING_SIZE).getlength(text) / _MEASURING_SIZE
    box = _with_system_fonts(text, face, 32, (32 * 2 * (len(text) + 1), 48), 0, 32).getbbox()
    return box[2] / 32 if box else 0


def text_box(text: str, face: Face, size: float, tracking: float) -> tuple[int, int, int, int]:
    """The width and height of a line's picture, and where in it the baseline starts."""
    side, ascent = ceil(SIDE * size), ceil(ASCENT * size)
    width = ceil(em_width(text, face) * size + tracking * len(text)) + 2 * side + 1
    return width, ascent + ceil(DESCENT * size), side, ascent


def text_mask(text: str, face: Face, size: float, tracking: float) -> Image.Image:
    width, height, x, y = text_box(text, face, size, tracking)
    if not _covered(text):
        return _with_system_fonts(text, face, size, (width, height), x, y)
    zoom = ceil(_SMOOTH_SIZE / size)
    mask = Image.new("L", (width * zoom, height * zoom))
    at = float(x)
    # Each letter goes where it was measured to be: the font's own rounded advances would add up along a line.
    for letter, following in zip_longest(text, text[1:], fillvalue=""):
        glyph, left, top = _glyph(letter, face, size * zoom)
        mask.paste(255, (round(at * zoom) + left, y * zoom + top), glyph)
        at += (em_width(letter + following, face) - em_width(following, face)) * size + tracking
    return mask.reduce(zoom).point(_WEIGHT)


@lru_cache(maxsize=1024)
def _glyph(letter: str, face: Face, size: float) -> tuple[Image.Image, int, int]:
    """A letter's mask, and its offset from the start of its baseline."""
    font = _font(face, size)
    left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls"))
    glyph = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(glyph).text((-left, -top), letter, 255, font, anchor="ls")
    return glyph, left, top


@lru_cache(maxsize=48)
def _font(face: Face, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(face), size, layout_engine=ImageFont.Layout.BASIC)


def _covered(text: str) -> bool:
    return all(letter <= _LAST_LATIN or _has_glyph(letter) for letter in text)


@lru_cache(maxsize=1024)
def _has_glyph(letter: str) -> bool:
    font = _font("sans", 24)
    right_to_left = "\u0590" <= letter <= "\u08ff"
    return not right_to_left and bytes(font.getmask(letter)) != bytes(font.getmask("\uffff"))


def _with_system_fonts(
    text: str, face: Face, size: float, box: tuple[int, int], x: int, y: int
) -> Image.Image:
    family = "Liberation Serif" if face == "serif" else "Liberation Sans"
    weight = 400 if face == "sans" else 700
    words = escape("".join(filter(str.isprintable, text)))
    font = f'font-family="{family}" font-weight="{weight}" font-size="{size}"'
    body = f'<text x="{x}" y="{y}" {font}>{words}</text>'
    return render(body, f"0 0 {box[0]} {box[1]}", box, font_file(face), system_fonts=True).getchannel("A")
