"""The base of every screen and dialog."""

from typing import Generic, TypeVar

from ohhell.kit.canvas import Canvas

C = TypeVar("C", bound=Canvas)


class Screen(Generic[C]):
    """Draws itself afresh from its own state whenever something has changed. Only the top one gets input."""

    overlay = False
    """Whether the screen below shows through."""

    def __init__(self) -> None:
        self.focus: str | None = None
        """A control's id. If no such control is drawn, the first one takes the focus."""

    def draw(self, c: C) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Lets time pass, and says whether it needs drawing again. It must never wait."""
        return False

    def key(self, key: str) -> bool:
        """Gets each key that the focused control leaves, and says whether it used it."""
        return False

    def key_up(self, key: str) -> bool:
        """A key was let go. Says whether that needs drawing again."""
        return False

    def press(self, x: float, y: float) -> None:
        """The left button went down on no control."""

    def point(self, x: float, y: float) -> bool:
        """The pointer moved. Says whether that needs drawing again, beyond a change of hovered control."""
        return False

    def release(self, x: float, y: float) -> None:
        """The left button came up."""

    def back(self) -> None:
        """Esc."""

    def cover(self) -> None:
        """Another screen has come on top of it."""

    def resume(self) -> None:
        """The screen above it has gone."""

    def close(self) -> None:
        """It is leaving for good: let go of files and workers."""
