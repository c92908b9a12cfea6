"""Opening the window, or saying plainly why it cannot open. Importing this does not import arcade."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from ohhell.app.settings import Speed
from ohhell.bots.host.worker import BotWorker
from ohhell.core.errors import OhHellError
from ohhell.records.log import log_crash
from ohhell.screens.routes import new_shell
from ohhell.screens.shared.shell import GameShell

if TYPE_CHECKING:
    from ohhell.gui.window import Window

# What is missing, by a word in the error that its absence causes.
_CAUSES = {
    "NoSuchDisplay": "there is no display",
    "XRender": "the libXrender library is missing",
    "fontconfig": "the fontconfig library is missing",
    '"X11"': "the libX11 library is missing",
    '"GL': "the OpenGL library (libGL) is missing",
    "Context": "OpenGL 3.3 is not available",
    "NoOpenGL": "OpenGL 3.3 is not available",
    "Config": "OpenGL 3.3 is not available",
}


def run(
    opening: Callable[[GameShell], None], *, speed: Speed | None = None, worker: BotWorker | None = None
) -> None:
    """Shows the screens that `opening` pushes, until the last one is left."""
    with worker or BotWorker() as bots:
        shell = new_shell(bots, speed)
        try:
            window = open_window(shell)
            opening(shell)
            window.run()
            window.close()
        finally:
            shell.quit()


def open_window(shell: GameShell) -> "Window":
    try:
        from ohhell.gui.window import Window

        return Window(shell, lambda error: _recover(shell, error))
    except Exception as error:  # Each missing library fails with an error of a different kind.
        raise OhHellError(
            f"cannot open a window: {missing(error)}. `ohhell play --text` and `ohhell demo --text` need none"
        ) from None


def missing(error: Exception) -> str:
    described = " ".join(f"{type(error).__name__}: {error}".split())
    return next((cause for word, cause in _CAUSES.items() if word in described), described)


def _recover(shell: GameShell, error: Exception) -> None:
    """Every move is already saved, so the menu is a safe place to go; if the menu itself fails, give up."""
    if len(shell.screens) <= 1:
        raise error
    message = log_crash(error)
    print(f"ohhell: {message}", file=sys.stderr)
    shell.go_home()
    shell.tell(message)
