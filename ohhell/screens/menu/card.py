"""One panel of the home screen."""

from functools import partial

from ohhell.app.coach.profile import Profile
from ohhell.app.play.results import Results
from ohhell.kit.geometry import Rect
from ohhell.kit.widgets.panels import titled_panel
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell

card_panel = partial(titled_panel, padding=24)


class HomeCard:
    """It is made afresh each time that the home screen comes back into sight."""

    def __init__(self, shell: GameShell, results: Results) -> None:
        self.shell, self.results = shell, results

    def draw(self, c: CardCanvas, rect: Rect) -> None:
        raise NotImplementedError

    def learn(self, profile: Profile) -> None:
        """Called once the stored games have been read, and again as each one is reviewed."""

    def work(self) -> bool:
        """Called on each frame once the screen has been up for a moment. Says whether to draw again."""
        return False

    def close(self) -> None:
        """Lets go of any worker."""
