"""Colours as numbers, and how well one reads on another."""

from typing import TypeAlias

Color: TypeAlias = tuple[int, int, int] | tuple[int, int, int, int]
BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)
PAPER_CODE, INK_CODE = "#FBF6EA", "#1B2233"


def from_hex(code: str) -> tuple[int, int, int]:
    return int(code[1:3], 16), int(code[3:5], 16), int(code[5:7], 16)


PAPER, INK = from_hex(PAPER_CODE), from_hex(INK_CODE)


def contrast(a: Color, b: Color) -> float:
    """WCAG's ratio, from 1 to 21."""
    dark, light = sorted((_luminance(a), _luminance(b)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(color: Color) -> float:
    levels = (part / 255 for part in color[:3])
    r, g, b = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b
