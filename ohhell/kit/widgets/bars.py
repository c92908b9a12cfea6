"""Bar charts of shares, from 0 to 1. Every bar has its figure beside it."""

from collections.abc import Mapping

from ohhell.kit.canvas import Canvas
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import SMALL, TAG
from ohhell.words import chance_text
from ohhell_art.colors import Color

_WIDEST_COLUMN = 56
_RADIUS = 5


def bar(c: Canvas, track: Rect, share: float, color: Color) -> None:
    c.box(track, c.theme.chip, track.h / 2)
    if share:
        c.box(track._replace(w=max(track.h, track.w * share)), color, track.h / 2)


def column_chart(c: Canvas, rect: Rect, shares: Mapping[str, float], color: Color) -> None:
    """Each column fills its share of a full-height track."""
    for place, (name, share) in zip(rect.columns(len(shares)), shares.items(), strict=True):
        width = min(_WIDEST_COLUMN, place.w * 0.7)
        track = Rect(place.cx - width / 2, place.y + 24, width, place.h - 48)
        c.box(track, c.theme.raised, _RADIUS)
        if share:
            height = max(2 * _RADIUS, track.h * share)
            c.box(Rect(track.x, track.bottom - height, width, height), color, _RADIUS)
        percent = chance_text(share).removesuffix("" if TAG.width(">99%") < place.w else "%")
        c.text(percent, place.cx, place.y + 10, TAG, align="center")
        c.text(name, place.cx, track.bottom + 17, SMALL, c.theme.muted, align="center")
