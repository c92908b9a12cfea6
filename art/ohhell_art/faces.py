"""The characters' portraits. Each file in svg/ is a calm face; a mood redraws its eyes, mouth and hands."""

import re
from typing import Literal, TypeAlias, cast, get_args

from PIL import Image

from ohhell_art.vector import drawing, render

Mood: TypeAlias = Literal["calm", "thinking", "hoping", "wincing", "celebrating"]
MOODS: tuple[Mood, ...] = get_args(Mood)

_SKINS = {
    "you": "#F0C6A0",
    "mabel": "#F6D5B5",
    "otto": "#E9B98F",
    "juno": "#B57A52",
    "felix": "#F3CBA8",
    "ingrid": "#F6D5B5",
    "ravi": "#A86E45",
    "pip": "#F6D5B5",
    "bea": "#8F5B3A",
}
PORTRAITS = tuple(_SKINS)
_FRIENDS_PARTS = {
    "CUT": (
        "M-15 0C-20-27 20-27 15 0L11-10Q0-13-11-10Z",
        "M-18 17C-25-32 25-32 18 17H13L12-5Q4-7 0-13Q-4-7-12-5L-13 17Z",
        "M-14 0C-25-4-21-17-15-17C-14-27-4-26 0-23C4-26 14-27 15-17C21-17 25-4 14 0Q11-18-12-8Z",
        "M-15-2C-18-16-9-20-5-20C-9-31 9-31 5-20C9-20 18-16 15-2Q6-16-15-2Z",
    ),
    "SKIN": ("#F6D5B5", "#B57A52", "#E9B98F", "#8F5B3A", "#D9A273"),
    "HAIR": ("#2A1B1E", "#B5541F", "#5A3322", "#C9CCD4", "#1B2233", "#D9B85C", "#7E2231"),
    "SHIRT": ("#3B6FB6", "#C2272D", "#2D6B4B", "#6C47BC", "#E9B545", "#0A6E69"),
    "WALL": ("#F4B6A6", "#9CC3DC", "#F2D58A", "#C9B6E8", "#BFE08F"),
}
"""A friend of the characters has a number, which picks one of each."""
_MOUTH_DROP = {"otto": 3.5, "felix": 1.5}
"""A moustache or a beard puts the mouth lower."""
_INK, _WHITE, _GOLD = "#1B2233", "#FFFFFF", "#FFF3B8"
_THROAT, _TONGUE, _SWEAT = "#5E1724", "#E8706A", "#5DB7F2"


def _line(path: str, width: float = 1.6) -> str:
    return f'<path d="{path}" fill="none" stroke="{_INK}" stroke-width="{width}"/>'


def _shape(path: str, fill: str, outline: float = 0) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{_INK}" stroke-width="{outline}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _both_sides(left: str) -> str:
    return f'{left}<g transform="scale(-1 1)">{left}</g>'


_SKIN = "SKIN"
"""Stands for the character's own colour."""
_EYES: dict[Mood, str] = {
    "thinking": _both_sides(_disc(-6, 0, 3.1, _WHITE))
    + _disc(-4.8, -1.2, 1.8, _INK)
    + _disc(7.2, -1.2, 1.8, _INK)
    + _line("M-10-4.6L-3-4.2M3-5.6Q6.5-8.4 10-5.8", 1.4),
    "hoping": _both_sides(_disc(-6, 0, 2.9, _INK) + _line("M-10.5-4Q-6-4.6-3.4-7", 1.4))
    + _disc(-5, -1, 1.1, _WHITE)
    + _disc(7, -1, 1.1, _WHITE),
    "wincing": _both_sides(_line("M-9-2.6L-3.6 0L-9 2.4", 1.9)),
    "celebrating": _both_sides(_line("M-9 1.2Q-6-4-3 1.2", 1.9)),
}
_MOUTHS: dict[Mood, str] = {
    "thinking": _shape("M-1 9.4L6 8Q6.6 10.4 4 10.6L-.6 11Z", _THROAT),
    "hoping": f'<ellipse cy="10" rx="2.3" ry="2.7" fill="{_THROAT}"/>',
    "wincing": _shape("M-6.5 12.4Q-7 7.4-3 7.4H3Q7 7.4 6.5 12.4Q0 11-6.5 12.4Z", _WHITE, 1.1)
    + _line("M-2.2 7.6V11.6M2.2 7.6V11.6", 0.7),
    "celebrating": _shape("M-7 6H7Q6.5 15 0 15Q-6.5 15-7 6Z", _THROAT)
    + _shape("M-6 6.4H6L5.6 8.6H-5.6Z", _WHITE)
    + _shape("M-3.4 13.8Q0 10.4 3.4 13.8Q0 15.8-3.4 13.8Z", _TONGUE),
}
_HANDS: dict[Mood, str] = {
    "thinking": _shape(
        "M2 34L0 24Q-4 20-1 17.5L7 16L10.5 8.5Q13 6.5 14 9.5L12 19Q14 24 11 27L12 34Z", _SKIN, 0.7
    ),
    "hoping": _both_sides(_shape("M0 16Q-3 15.5-4.5 21Q-6 26-10 29L-5 35L0 30Z", _SKIN, 0.7)),
    "wincing": _shape("M18-13Q23.5-5 21.5-2.5Q18 .5 14.8-2.8Q13.5-6 18-13Z", _SWEAT)
    + _disc(17, -4, 1, _WHITE),
    "celebrating": _both_sides(
        _shape("M-21 28L-25 14Q-29 10-26 6.5Q-21 3.5-18 8Q-17 11-18.5 13L-14 25Z", _SKIN, 0.7)
        + _shape("M-23-17L-21.6-12.4L-17-11L-21.6-9.6L-23-5L-24.4-9.6L-29-11L-24.4-12.4Z", _GOLD)
    ),
}


def portrait_name(character: str, mood: Mood = "calm") -> str:
    """What `portrait_image` is asked for. `#7` is a friend, and any stranger looks like the person."""
    known = character.lower() in PORTRAITS or re.fullmatch("#[0-9]+", character)
    return f"{character.lower() if known else 'you'} {mood}"


def portrait_image(name: str, size: int) -> Image.Image:
    character, wanted = name.split()
    if character in PORTRAITS:
        body, parts = drawing(f"portrait-{character}"), {_SKIN: _SKINS[character]}
    else:
        body, number = drawing("portrait-friend"), int(character[1:])
        parts = {part: kinds[number % len(kinds)] for part, kinds in _FRIENDS_PARTS.items()}
    if (mood := cast(Mood, wanted)) != "calm":
        mouth = f'<g transform="translate(0 {_MOUTH_DROP.get(character, 0)})">{_MOUTHS[mood]}</g>'
        for part, drawn in (("eyes", _EYES[mood]), ("mouth", mouth), ("hands", _HANDS[mood])):
            body = re.sub(f'<g id="{part}">.*?</g>', drawn, body)
    body = re.sub("|".join(parts), lambda part: parts[part[0]], body)
    return render(body, "-32 -32 64 64", (size, size))
