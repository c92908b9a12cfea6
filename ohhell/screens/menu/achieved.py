"""What the player has achieved, for the screens that show it."""

from ohhell.core.errors import OhHellError
from ohhell.records.achievements import MOST_STARS, Achievements, read_achievements
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell


def achieved(shell: GameShell) -> Achievements:
    """Nothing, with a message, if the file cannot be read."""
    try:
        return read_achievements()
    except OhHellError as error:
        shell.tell(str(error))
        return Achievements()


def draw_stars(c: CardCanvas, x: float, y: float, stars: int, size: float) -> None:
    for star in range(MOST_STARS):
        color = c.theme.accent if star < stars else c.theme.chip
        c.icon("award", x + (star - (MOST_STARS - 1) / 2) * size * 1.1, y, size, color)
