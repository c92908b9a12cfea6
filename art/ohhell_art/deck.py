"""The faces and the backs, on a canvas of 250 by 350. Themes never change them."""

from functools import lru_cache
from math import cos, sin, tau
from string import Template

from PIL import Image, ImageDraw, ImageFilter

from ohhell_art.colors import INK_CODE, PAPER_CODE
from ohhell_art.fonts import font_file
from ohhell_art.vector import drawing, render

ASPECT = 7 / 5
CORNER = 18 / 250
"""The corner's radius, as a share of the width."""
PAPER, INK, RED = PAPER_CODE, INK_CODE, "#C2272D"
_NAVY, _OCHRE, _GILT, _WINE, _GREEN, _BLUE = "#27406E", "#E9B545", "#C9A557", "#7E2231", "#1B7340", "#1A5FB4"

SUIT_PATHS = {
    "C": "M-13-8A23 23 0 1 1 13-8A23 23 0 1 1 4 19C5 34 9 43 18 50H-18C-9 43-5 34-4 19A23 23 0 1 1-13-8Z",
    "D": "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
    "H": "M0 48C-12 28-48 8-48-20C-48-37-36-46-24-46C-12-46-3-38 0-27C3-38 12-46 24-46"
    "C36-46 48-37 48-20C48 8 12 28 0 48Z",
    "S": "M0-52C12-31 46-15 46 10C46 24 36 32 25 32C16 32 8 27 4 20C5 34 9 43 18 50H-18C-9 43-5 34-4 20"
    "C-8 27-16 32-25 32C-36 32-46 24-46 10C-46-15-12-31 0-52Z",
    # What wizards and jesters have in place of a suit: a star, and a cap with bells.
    "W": "M0-52L15-17L52-14L24 11L32 48L0 28L-32 48L-24 11L-52-14L-15-17Z",
    "F": "M-30 46V30C-30 8-38-2-44 4A9 9 0 1 1-48-8C-38-26-22-18-13 0C-13-14-10-26-5-35A9 9 0 1 1 5-35"
    "C10-26 13-14 13 0C22-18 38-26 48-8A9 9 0 1 1 44 4C38-2 30 8 30 30V46Z",
}
BACKS = {  # Each is a ground, and the colour of its rings.
    "wine": (_WINE, "#B8575A"),
    "navy": ("#22365F", "#5573A8"),
    "plum": ("#4B2A66", "#8562A3"),
    "slate": ("#2B3038", "#606A78"),
}
_FLAME = (
    "M0-43C3-31 16-26 15-14C14-6 8-3 0-3C-8-3-15-7-15-16C-15-21-12-25-9-28C-8-24-7-22-5-21C-6-29-5-37 0-43Z"
)
_EMBER = "M1-20C7-14 7-7 0-7C-7-7-5-14 1-20Z"
_FRAME = (
    "M74 14H226Q236 14 236 24V220Q236 230 226 230H196Q186 230 186 240V326Q186 336 176 336H24"
    "Q14 336 14 326V130Q14 120 24 120H54Q64 120 64 110V24Q64 14 74 14Z"
)
_PAPER = f'<rect x=".5" y=".5" width="249" height="349" rx="18" fill="{PAPER}" stroke="#CFC5AE"/>'
# For each rank: the heights of the pairs of pips, then of the pips down the middle.
_PIPS = {
    "2": ((), (60, 290)),
    "3": ((), (60, 175, 290)),
    "4": ((60, 290), ()),
    "5": ((60, 290), (175,)),
    "6": ((60, 175, 290), ()),
    "7": ((60, 175, 290), (117,)),
    "8": ((60, 175, 290), (117, 233)),
    "9": ((52, 134, 216, 298), (175,)),
    "T": ((52, 134, 216, 298), (93, 257)),
}
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_HAIR = {  # By suit: clubs, diamonds, hearts, spades.
    "J": ("#D98E36", "#6B3526", "#E8CF8A", "#3A2A2A"),
    "Q": ("#A8481F", "#E3B75C", "#6B3526", "#3A2A2A"),
    "K": ("#9A6238", "#D98E36", "#F4F1EC", "#E4E2E0"),
}
_SUITLESS_INKS = {"W": "#5B2D9A", "F": "#0B7377"}
# For each of the four wizards or jesters: the colour of the trim, and of the hair.
_WIZARD_LOOKS = (("#3E8FD0", "#F4F1EC"), (RED, "#E4E2E0"), ("#2E9A63", "#F4F1EC"), ("#E07B2A", "#D9DCE3"))
_JESTER_LOOKS = ((RED, "#D98E36"), ("#5B2D9A", "#6B3526"), ("#E07B2A", "#3A2A2A"), (_NAVY, "#E8CF8A"))
_SHADOW = 0.08  # The margin that holds a card's shadow, as a share of its width.


def suit_ink(suit: str, four_colour: bool) -> str:
    if suit in _SUITLESS_INKS:
        return _SUITLESS_INKS[suit]
    if four_colour and suit in "CD":
        return _GREEN if suit == "C" else _BLUE
    return RED if suit in "DH" else INK


def shadow_margin(width: int) -> int:
    return max(2, round(width * _SHADOW))


def card_image(card: str, width: int, four_colour: bool = False, letter: str = "") -> Image.Image:
    """A face, or one of `BACKS`, with its shadow in a margin all round. `letter` replaces the English one."""
    body = _back(*BACKS[card]) if card in BACKS else _face(card, four_colour, letter)
    picture = render(body, "0 0 250 350", (width, round(width * ASPECT)), font_file("bold"))
    image = _shadow(width).copy()
    image.alpha_composite(picture, (shadow_margin(width),) * 2)
    return image


@lru_cache(maxsize=6)
def _shadow(width: int) -> Image.Image:
    margin, height = shadow_margin(width), round(width * ASPECT)
    mask = Image.new("L", (width + 2 * margin, height + 2 * margin))
    outline = (margin, margin * 1.25, margin + width, margin * 1.15 + height)
    ImageDraw.Draw(mask).rounded_rectangle(outline, width * CORNER, 105)
    shadow = Image.new("RGBA", mask.size)
    shadow.putalpha(mask.filter(ImageFilter.GaussianBlur(margin / 3)))
    return shadow


def _pip(suit: str, ink: str, x: float, y: float, scale: float, turn: int = 0) -> str:
    place = f"translate({x} {y}) rotate({turn}) scale({scale})"
    return f'<path d="{SUIT_PATHS[suit]}" fill="{ink}" transform="{place}"/>'


def _both_ways(body: str) -> str:
    return f'{body}<g transform="rotate(180 125 175)">{body}</g>'


def _face(card: str, four_colour: bool, letter: str) -> str:
    rank, suit = card[0], card[0] if card[0] in _SUITLESS_INKS else card[1]
    ink = suit_ink(suit, four_colour)
    if suit in _SUITLESS_INKS:
        middle = _wizard_or_jester(card, ink)
    elif rank in _COURTS:
        middle = _court(rank, suit, ink)
    else:
        middle = _ace(suit, ink) if rank == "A" else _spots(card, ink)
    figure = letter or {"T": "10", "F": "Je"}.get(rank, rank)
    squeeze = {"10": 0.84, "W": 0.88}.get(figure, 0.8 if figure[1:] else 1)
    index = (
        f'<text transform="translate(34 58) scale({squeeze} 1)" font-family="Liberation Sans" font-size="58" '
        f'font-weight="700" fill="{ink}" text-anchor="middle" letter-spacing="-3">{figure}</text>'
    )
    return _PAPER + middle + _both_ways(index + _pip(suit, ink, 34, 95, 0.36))


def _spots(card: str, ink: str) -> str:
    pairs, singles = _PIPS[card[0]]
    places = [(x, y) for y in pairs for x in (93, 157)] + [(125, y) for y in singles]
    scale = 0.42 if len(places) > 8 else 0.48 if pairs else 0.6
    return "".join(_pip(card[1], ink, x, y, scale, 180 * (y > 175)) for x, y in places)


def _ace(suit: str, ink: str) -> str:
    beads = "".join(
        f'<circle cx="{125 + 68 * cos(tau * n / 36):.2f}" cy="{175 + 68 * sin(tau * n / 36):.2f}" r="1.5"/>'
        for n in range(36)
    )
    return (
        f'<circle cx="125" cy="175" r="76" fill="none" stroke="{_GILT}" stroke-width="1.5"/>'
        f'<g fill="{_GILT}">{beads}</g>'
        + _pip(suit, ink, 125, 178 if suit == "H" else 173, 0.98)
        + _pip("D", _OCHRE, 125, 174, 0.26) * (suit == "S")
        + _both_ways(_pip("D", _GILT, 125, 84, 0.16))
    )


def _court(rank: str, suit: str, ink: str) -> str:
    robe = _NAVY if ink == INK else ink
    figure = Template(drawing(_COURTS[rank])).substitute(
        robe=robe, trim=_NAVY if ink == RED else RED, hair=_HAIR[rank]["CDHS".index(suit)]
    )
    wash = "#F5E3CE" if ink == RED else "#DFE7E8"
    return _framed(figure, wash, 82 if rank == "Q" else 88, suit, ink)


def _wizard_or_jester(card: str, ink: str) -> str:
    name, looks, wash = (
        ("wizard", _WIZARD_LOOKS, "#E6DFF2") if card[0] == "W" else ("jester", _JESTER_LOOKS, "#DCEEE6")
    )
    trim, hair = looks[int(card[1]) - 1]
    return _framed(Template(drawing(name)).substitute(robe=ink, trim=trim, hair=hair), wash, 88, card[0], ink)


def _framed(figure: str, wash: str, half: int, suit: str, ink: str) -> str:
    """A figure both ways up, joined by a belt that reaches `half` to each side."""
    studs = "".join(f'<circle cx="{x}" cy="175" r="1.7" fill="{INK}"/>' for x in range(49, 102, 13))
    outlined = f'stroke="{INK}" stroke-width="1.5"'
    return (
        f'<path d="{_FRAME}" fill="{wash}" stroke="{_GILT}" stroke-width="1.5"/>'
        '<clipPath id="half"><rect width="250" height="175.3"/></clipPath>'
        + _both_ways(f'<g clip-path="url(#half)"><g transform="translate(125 0)">{figure}</g></g>')
        + f'<rect x="{125 - half}" y="170" width="{2 * half}" height="10" rx="1" fill="{_OCHRE}" {outlined}/>'
        + _both_ways(studs)
        + f'<circle cx="125" cy="175" r="15" fill="{PAPER}" {outlined}/>'
        + _pip(suit, ink, 125, 175, 0.17)
    )


def _back(ground: str, ring: str) -> str:
    rings = "".join(
        f'<circle cx="{x}" cy="{y}" r="25.46"/>' for x in range(17, 234, 36) for y in range(-5, 356, 36)
    )
    field = '<rect x="24" y="24" width="202" height="302" rx="4"/>'
    flame = f'<path d="{_FLAME}" fill="{_OCHRE}"/><path d="{_EMBER}" fill="{ground}"/>'
    return (
        f'{_PAPER}<rect x="12" y="12" width="226" height="326" rx="10" fill="{ground}"/>'
        f'<clipPath id="field">{field}</clipPath>'
        f'<g clip-path="url(#field)" fill="none" stroke="{ring}" stroke-width="1.5">{rings}</g>'
        f'<g fill="none" stroke="{_OCHRE}" stroke-width="2">{field}'
        f'<circle cx="125" cy="175" r="58" fill="{ground}"/>'
        '<circle cx="125" cy="175" r="50" stroke-width="1"/></g>'
        + _both_ways(f'<g transform="translate(125 175)">{flame}</g>' + _pip("D", PAPER, 93, 175, 0.15))
    )


def window_icon(size: int) -> Image.Image:
    """The flame from the back of the cards."""
    body = (
        f'<rect x="-30" y="-53" width="60" height="60" rx="13" fill="{_WINE}"/>'
        f'<path d="{_FLAME}" fill="{_OCHRE}"/><path d="{_EMBER}" fill="{_WINE}"/>'
    )
    return render(body, "-32 -55 64 64", (size, size))
