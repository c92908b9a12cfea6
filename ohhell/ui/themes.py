"""Finding themes, and making a whole `Theme` from however few colours a file gives."""

from dataclasses import replace
from itertools import count

from ohhell.app.theme_files import Palette, custom_palettes, write_example
from ohhell.records.rules import plain
from ohhell.records.theme import OHSC_KEYS, PLAYER_KEYS, RGB
from ohhell.ui.theme import BLACK, READABLE, WHITE, Color, Theme, contrast, from_hex, legible, mix
from ohhell_art.palettes import PALETTES

BUILT_IN = {
    name: Palette(name, {key: from_hex(code) for key, code in codes.items()})
    for name, codes in PALETTES.items()
}
_VISIBLE = 3.0
"""The least contrast of a ring or a fill against its background."""


def find_theme(name: str) -> Theme:
    """The theme that the settings name, or the default. A built-in one costs no look at the disk."""
    found = _named(list(BUILT_IN.values()), name) or _named(_palettes()[0], name)
    return make_theme(found or BUILT_IN["Felt"])


def all_palettes() -> tuple[list[Palette], list[str]]:
    """Every theme on offer, each under a name of its own, and a line about each fault in their files."""
    write_example()
    return _palettes()


def with_defaults(palette: Palette) -> dict[str, RGB]:
    """Its colours, with each of OHSCv2's keys that it lacks taken from the built-in theme most like it."""
    defaults = _nearest(palette)
    return {key: defaults[key] for key in OHSC_KEYS} | palette.colors


def make_theme(palette: Palette) -> Theme:
    colors, defaults = with_defaults(palette), _nearest(palette)
    background, text = colors["background"], colors["text"]
    panel = colors.get("panel") or _lifted(background, text, 0.05)
    felt = colors.get("felt") or _lifted(background, text, 0.11)
    accent = colors["highlighttext"]
    if min(contrast(accent, surface) for surface in (panel, felt)) < _VISIBLE:
        accent = defaults["accent"]
    return Theme(
        name=palette.name,
        background=background,
        popup=colors["popupbackground"],
        line=colors["line"],
        text=text,
        muted=colors["grayedtext"],
        error=colors["errortext"],
        highlight=colors["highlighttext"],
        button_hover=colors["buttonhover"],
        button_click=colors["buttonclick"],
        too_many=colors["underbid"],
        too_few=colors["overbid"],
        players=tuple(colors[key] for key in PLAYER_KEYS),
        felt=felt,
        felt_edge=colors.get("feltedge") or mix(felt, background, 0.7),
        panel=panel,
        accent=colors.get("accent", accent),
        made=colors.get("made") or legible(defaults["made"], felt),
    )


def _palettes() -> tuple[list[Palette], list[str]]:
    custom, problems = custom_palettes()
    offered = {plain(name): palette for name, palette in BUILT_IN.items()}
    for palette in custom:
        names = (palette.name if n == 1 else f"{palette.name} ({n})" for n in count(1))
        name = next(name for name in names if plain(name) not in offered)
        offered[plain(name)] = replace(palette, name=name)
    return list(offered.values()), problems


def _named(palettes: list[Palette], name: str) -> Palette | None:
    return next((palette for palette in palettes if plain(palette.name) == plain(name)), None)


def _nearest(palette: Palette) -> dict[str, RGB]:
    """The colours of Light or Dark, whichever suits the background, or else the text, that is given."""
    if "background" in palette.colors:
        light = _is_light(palette.colors["background"])
    else:
        light = not _is_light(palette.colors.get("text", WHITE))
    return BUILT_IN["Light" if light else "Dark"].colors


def _is_light(color: Color) -> bool:
    return contrast(color, BLACK) > contrast(color, WHITE)


def _lifted(background: Color, text: Color, share: float) -> Color:
    """A surface that stands out from the background: towards the text, unless that makes it hard to read."""
    towards = mix(background, text, share)
    if contrast(text, towards) >= READABLE:
        return towards
    return mix(background, BLACK if contrast(text, BLACK) > contrast(background, BLACK) else WHITE, 2 * share)
