"""The built-in themes, under the keys of a theme file, and the example that a player can copy."""


def _players(codes: str) -> dict[str, str]:
    return {f"p{number}": code for number, code in enumerate(codes.split(), 1)}


_BRIGHT_PLAYERS = _players(
    "#FF8A75 #6DB3FF #A5DB6E #BFA0FF #52D6CC #FF9BD0 #FFB45E #D8DEE9 #E6E27A #D9B08C #5FD38D #F08CFF"
)

PALETTES: dict[str, dict[str, str]] = {
    "Felt": {
        "background": "#071D19",
        "popupbackground": "#0B2621",
        "line": "#2C4A42",
        "text": "#FBF6EA",
        "grayedtext": "#BDD5CA",
        "errortext": "#FFBCAF",
        "highlighttext": "#F5CB66",
        "buttonclick": "#1B3F36",
        "buttonhover": "#2F574C",
        "underbid": "#FFB9AA",
        "overbid": "#A6D1FF",
        **_BRIGHT_PLAYERS,
        "felt": "#17604B",
        "feltedge": "#0A3028",
        "panel": "#0B2621",
        "accent": "#F2C14E",
        "made": "#8FE0B0",
    },
    "Dark": {
        "background": "#10151F",
        "popupbackground": "#1B2230",
        "line": "#333D51",
        "text": "#FBF6EA",
        "grayedtext": "#B0BACD",
        "errortext": "#FF9E8C",
        "highlighttext": "#F5CB66",
        "buttonclick": "#283144",
        "buttonhover": "#3D4962",
        "underbid": "#FF9E8C",
        "overbid": "#9CCBFF",
        **_BRIGHT_PLAYERS,
        "felt": "#2A3852",
        "feltedge": "#121926",
        "panel": "#1B2230",
        "accent": "#F2C14E",
        "made": "#8FE0B0",
    },
    "Light": {
        "background": "#F1ECE0",
        "popupbackground": "#FFFDF8",
        "line": "#C6C2B4",
        "text": "#1B2233",
        "grayedtext": "#454F5E",
        "errortext": "#A11B22",
        "highlighttext": "#774400",
        "buttonclick": "#CFCABB",
        "buttonhover": "#E9DDBE",
        "underbid": "#9C2617",
        "overbid": "#174F97",
        **_players(
            "#B5382A #1D62B5 #41701A #6C47BC #0A6E69 #AD2F76 #985200 #4D596E #686400 #7C5236 #14703F #92309F"
        ),
        "felt": "#DCEADD",
        "feltedge": "#B9D2C0",
        "panel": "#FFFDF8",
        "accent": "#A35C00",
        "made": "#125C35",
    },
    "High contrast": {
        "background": "#000000",
        "popupbackground": "#000000",
        "line": "#A0A0A0",
        "text": "#FFFFFF",
        "grayedtext": "#E0E0E0",
        "errortext": "#FFA89C",
        "highlighttext": "#FFE600",
        "buttonclick": "#303030",
        "buttonhover": "#454545",
        "underbid": "#FFA89C",
        "overbid": "#8FD3FF",
        **_players(
            "#FF9078 #70C0FF #A0F060 #CFAEFF #40F0E0 #FF9CE0 #FFB840 #FFFFFF #F0F080 #E8C0A0 #50E890 #F090FF"
        ),
        "felt": "#101010",
        "feltedge": "#000000",
        "panel": "#000000",
        "accent": "#FFE600",
        "made": "#70FFA8",
    },
}

EXAMPLE = """\
# Copy this file, give the copy a name, and change its colours.
# A line is a key, then red, green and blue from 0 to 255. Any line may be left out.
background 30 16 32
popupbackground 46 26 48
line 88 58 90
text 252 243 236
grayedtext 214 192 210
errortext 255 170 156
highlighttext 255 205 130
buttonclick 66 38 68
buttonhover 96 58 98
# underbid is for taking too many tricks, and overbid for taking too few.
underbid 255 170 156
overbid 166 206 255
# Each seat has a colour, from p1 to p12.
p1 255 150 130
p2 130 186 255
# These are worked out from the colours above when they are left out.
felt 88 42 84
feltedge 42 20 44
panel 46 26 48
accent 255 190 105
made 150 226 180
"""
