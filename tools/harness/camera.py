"""Photographs the real window, driven from inside so that time can stand still."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from ohhell.bots.wire.process import ONE_THREAD
from tools.harness.driver import Driver
from tools.harness.remote import virtual_display

if TYPE_CHECKING:
    from ohhell.gui.window import Window


@contextmanager
def scratch_home() -> Iterator[Path]:
    """An empty data folder for the rest of this process."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(ONE_THREAD, OHHELL_HOME=folder, XDG_DATA_HOME=folder)
        yield Path(folder)


class Camera:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def resize(self, width: int, height: int) -> None:
        self._window.set_size(width, height)
        self._window.flip()  # Mesa resizes its buffer only on a swap, which also waits for the server.
        self._window.dispatch_events()
        self._window.settle()

    def draw(self) -> None:
        self._window.draw(0)

    def picture(self) -> Image.Image:
        import arcade

        self._window.paint()
        return arcade.get_image().convert("RGB")


@contextmanager
def camera_on(driver: Driver) -> Iterator[Camera]:
    """Opens the window under an Xvfb of its own. Errors are raised, not turned into messages."""

    def fail(error: Exception) -> None:
        raise error

    with virtual_display(2560, 1440) as os.environ["DISPLAY"]:
        from ohhell.gui.window import Window  # arcade needs the display as it is imported.

        window = Window(driver.shell, fail)
        try:
            yield Camera(window)
        finally:
            window.close()


def contact_sheet(pictures: Sequence[Image.Image], across: int) -> Image.Image:
    (width, height), gap = pictures[0].size, 6
    down = -(-len(pictures) // across)
    sheet = Image.new("RGB", ((width + gap) * across - gap, (height + gap) * down - gap), "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % across * (width + gap), index // across * (height + gap)))
    return sheet
