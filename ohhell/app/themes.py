"""Finding the themes on offer, and filling in the colours that a file leaves out."""

from dataclasses import replace
from itertools import count

from ohhell.records.theme import OHSC_KEYS, RGB
from ohhell.records.theme_files import Palette, custom_palettes, write_example
from ohhell.words import usual_spelling
from ohhell_art.colors import BLACK, WHITE, Color, contrast, from_hex
from ohhell_art.palettes import PALETTES

BUILT_IN = {
    name: Palette(name, {key: from_hex(code) for key, code in codes.items()})
    for name, codes in PALETTES.items()
}


def find_palette(name: str) -> Palette:
    """The theme that the settings name, or the default. A built-in one costs no look at the disk."""
    found = _named(list(BUILT_IN.values()), name) or _named(_palettes()[0], name)
    return found or BUILT_IN["Felt"]


def all_palettes() -> tuple[list[Palette], list[str]]:
    """Every theme on offer, each under a name of its own, and a line about each fault in their files."""
    write_example()
    return _palettes()


def with_defaults(palette: Palette) -> dict[str, RGB]:
    """Its colours, with each of OHSCv2's keys that it lacks taken from the built-in theme most like it."""
    defaults = nearest_built_in(palette)
    return {key: defaults[key] for key in OHSC_KEYS} | palette.colors


def _palettes() -> tuple[list[Palette], list[str]]:
    custom, problems = custom_palettes()
    offered = {usual_spelling(name): palette for name, palette in BUILT_IN.items()}
    for palette in custom:
        names = (palette.name if n == 1 else f"{palette.name} ({n})" for n in count(1))
        name = next(name for name in names if usual_spelling(name) not in offered)
        offered[usual_spelling(name)] = replace(palette, name=name)
    return list(offered.values()), problems


def _named(palettes: list[Palette], name: str) -> Palette | None:
    return next(
        (palette for palette in palettes if usual_spelling(palette.name) == usual_spelling(name)), None
    )


def nearest_built_in(palette: Palette) -> dict[str, RGB]:
    """The colours of Light or Dark, whichever suits the background, or else the text, that is given."""
    if "background" in palette.colors:
        light = _is_light(palette.colors["background"])
    else:
        light = not _is_light(palette.colors.get("text", WHITE))
    return BUILT_IN["Light" if light else "Dark"].colors


def _is_light(color: Color) -> bool:
    return contrast(color, BLACK) > contrast(color, WHITE)
