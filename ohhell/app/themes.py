"""Finding the themes on offer, and filling in the colours that a file leaves out."""

from dataclasses import replace
from itertools import count

from ohhell.records.spelling import respelled_word
from ohhell.records.themes import OHSC_KEYS, RGB, Palette, custom_palettes, write_example
from ohhell_art.colors import BLACK, WHITE, Color, contrast, from_hex
from ohhell_art.palettes import PALETTES

BUILT_IN = {
    name: Palette(name, {key: from_hex(code) for key, code in codes.items()})
    for name, codes in PALETTES.items()
}


def find_palette(name: str) -> Palette:
    """The theme that the settings name, or the default. A built-in one costs no look at the disk."""
    offered = BUILT_IN if respelled_word(name, BUILT_IN) in BUILT_IN else _palettes()[0]
    return offered.get(respelled_word(name, offered), BUILT_IN["Felt"])


def all_palettes() -> tuple[list[Palette], list[str]]:
    """Every theme on offer, each under a name of its own, and a line about each fault in their files."""
    write_example()
    offered, problems = _palettes()
    return list(offered.values()), problems


def with_defaults(palette: Palette) -> dict[str, RGB]:
    """Its colours, with each of OHSCv2's keys that it lacks taken from the built-in theme most like it."""
    defaults = nearest_built_in(palette)
    return {key: defaults[key] for key in OHSC_KEYS} | palette.colors


def _palettes() -> tuple[dict[str, Palette], list[str]]:
    custom, problems = custom_palettes()
    offered = dict(BUILT_IN)
    for palette in custom:
        names = (palette.name if n == 1 else f"{palette.name} ({n})" for n in count(1))
        name = next(name for name in names if respelled_word(name, offered) not in offered)
        offered[name] = replace(palette, name=name)
    return offered, problems


def nearest_built_in(palette: Palette) -> dict[str, RGB]:
    """The colours of Light or Dark, whichever suits the background, or else the text, that is given."""
    if "background" in palette.colors:
        light = _is_light(palette.colors["background"])
    else:
        light = not _is_light(palette.colors.get("text", WHITE))
    return BUILT_IN["Light" if light else "Dark"].colors


def _is_light(color: Color) -> bool:
    return contrast(color, BLACK) > contrast(color, WHITE)
