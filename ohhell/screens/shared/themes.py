"""Making a whole `Theme` from however few colours a file gives."""

from ohhell.app.themes import find_palette, nearest_built_in, with_defaults
from ohhell.kit.theme import READABLE, Theme, legible, mix
from ohhell.records.themes import PLAYER_KEYS, Palette
from ohhell_art.colors import BLACK, WHITE, Color, contrast

_VISIBLE = 3.0
"""The least contrast of a ring or a fill against its background."""


def find_theme(name: str) -> Theme:
    return make_theme(find_palette(name))


def make_theme(palette: Palette) -> Theme:
    colors, defaults = with_defaults(palette), nearest_built_in(palette)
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
        players=tuple(colors.get(key, defaults[key]) for key in PLAYER_KEYS),
        felt=felt,
        felt_edge=colors.get("feltedge") or mix(felt, background, 0.7),
        panel=panel,
        accent=colors.get("accent", accent),
        made=colors.get("made") or legible(defaults["made"], felt),
    )


def _lifted(background: Color, text: Color, share: float) -> Color:
    """A surface that stands out from the background: towards the text, unless that makes it hard to read."""
    towards = mix(background, text, share)
    if contrast(text, towards) >= READABLE:
        return towards
    return mix(background, BLACK if contrast(text, BLACK) > contrast(background, BLACK) else WHITE, 2 * share)
