"""SVG to pixels."""

from functools import cache
from importlib.resources import files
from io import BytesIO

import resvg_py
from PIL import Image


@cache
def drawing(name: str) -> str:
    """The inside of one of the files in svg/."""
    text = files("ohhell_art").joinpath("svg", f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


def render(
    body: str, box: str, size: tuple[int, int], font: str | None = None, *, system_fonts: bool = False
) -> Image.Image:
    """Draws the part of `body` inside the view box, stretched to `size`."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" viewBox="{box}" '
        f'preserveAspectRatio="none" stroke-linejoin="round" stroke-linecap="round">{body}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=not system_fonts, font_files=[font] if font else None)
    return Image.open(BytesIO(png)).convert("RGBA")
