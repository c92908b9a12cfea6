"""One-colour icons on a grid of 24."""

from math import cos, sin, tau

from PIL import Image

from ohhell_art.deck import SUIT_PATHS
from ohhell_art.vector import render

_RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18"
_STROKED = {
    "menu": "M4 6H20M4 12H20M4 18H20",
    "scores": "M5 20V13M12 20V4M19 20V9",
    "cards": "M9 3H20V18H9ZM5 7V21H15",
    "hint": "M9 17C9 13 6 13 6 9A6 6 0 0 1 18 9C18 13 15 13 15 17ZM10 21H14",
    "undo": "M9 4L4 9L9 14M4 9H15A5 5 0 0 1 15 19H11",
    "redo": "M15 4L20 9L15 14M20 9H9A5 5 0 0 0 9 19H13",
    "left": "M15 5L8 12L15 19",
    "right": "M9 5L16 12L9 19",
    "up": "M5 15L12 8L19 15",
    "down": "M5 9L12 16L19 9",
    "plus": "M12 5V19M5 12H19",
    "minus": "M5 12H19",
    "forbidden": f"{_RING}M6 6L18 18",
    "info": f"{_RING}M12 11V16M12 7.6V7.7",
    "help": f"{_RING}M9.4 9.6C9.6 6.4 14.8 6.6 14.6 9.8C14.5 11.6 12 11.6 12 13.6M12 16.8V16.9",
    "clock": f"{_RING}M12 7V12L15.5 14",
    "edit": "M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5",
    "settings": "M4 7H20M4 17H20M9 4V10M15 14V20",
    "export": "M12 15V4M8 8L12 4L16 8M5 14V20H19V14",
    "exit": "M10 4H5V20H10M10 12H20M16 8L20 12L16 16",
}
_LANDMARKS = {
    "leeds": "M7 9H16Q20 14 16 20H7Q3 14 7 9M8 9Q11.5 4 15 9M17.5 11Q24 11 18 17M5 16L1.5 10L5.5 12",
    "ahmedabad": "M14 1L21 8L12 16L7 6ZM14 1L12 16M7 6L21 8M12 16Q12 21 8 19T3 23",
    "paris": "M12 1Q11.5 15 5 23H8.5Q12 16 15.5 23H19Q12.5 15 12 1M9.5 11H14.5M7 17H17",
    "amsterdam": "M10 13L8 23H16L14 13M4 2L20 18H16L12 10L8 2ZM20 2L4 18V14L12 10L20 6Z",
    "bucharest": "M4 22V7H20V22H15.5V15A3.5 3.5 0 0 0 8.5 15V22ZM3 7H21M6 7V3H18V7",
    "stockholm": "M3 18H21L18 22H6ZM12 18V1Q20 8 19 15H12M10 5L4 15H10Z",
    "toronto": "M12 0.5V7M9 7H15L14 10H10ZM11.3 10L10 23H14L12.7 10M2 23V17H6V23H18V15H22V23Z",
}
_HEAVY = {"check": "M5 12.5L10 17.5L19 7", "cross": "M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5"}
_FILLED = {
    "crown": "M2 7L8 12L12 4L16 12L22 7L20 20H4Z",
    "play": "M7 4L20 12L7 20Z",
    "pause": "M6 4H10V20H6ZM14 4H18V20H14Z",
    "step": "M5 5L15 12L5 19ZM16 5H19V19H16Z",
    "over": "M12 5L21 19H3Z",
    "under": "M12 19L21 5H3Z",
    "award": "M12 1.5L15.1 8.6L22.8 9.3L17 14.4L18.7 22L12 18L5.3 22L7 14.4L1.2 9.3L8.9 8.6Z",
    "lozenge": "M12 0L24 12L12 24L0 12Z",
    "star": "M12 1L15 9L23 12L15 15L12 23L9 15L1 12L9 9Z",
    **{
        f"pie{eighths}": f"M12 12V0A12 12 0 {int(eighths > 4)} 1 {12 + 12 * sin(turn)} {12 - 12 * cos(turn)}Z"
        for eighths, turn in enumerate(0.999 * tau * part / 8 for part in range(9))
    },
}


def icon_mask(name: str, size: int) -> Image.Image:
    """`name` is one of the icons above, or a suit's letter (`N` for no trump)."""
    if name in SUIT_PATHS:
        return render(f'<path d="{SUIT_PATHS[name]}"/>', "-54 -54 108 108", (size, size)).getchannel("A")
    if name in _FILLED:
        body = f'<path d="{_FILLED[name]}"/>'
    elif name in _LANDMARKS:
        body = f'<path d="{_LANDMARKS[name]}" fill="none" stroke="#000" stroke-width="0.7"/>'
    else:
        path = _HEAVY.get(name) or _STROKED["forbidden" if name == "N" else name]
        body = f'<path d="{path}" fill="none" stroke="#000" stroke-width="{3.2 if name in _HEAVY else 2.1}"/>'
    return render(body, "0 0 24 24", (size, size)).getchannel("A")
