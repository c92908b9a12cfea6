"""Opening the window, or saying plainly why it cannot open. Importing this does not import arcade."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from ohhell.app.settings import Speed
from ohhell.bots.host.worker import BotWorker
from ohhell.core.errors import OhHellError
from ohhell.records.log import log_crash
from ohhell.records.notices import telling
from ohhell.screens.routes import new_shell
from ohhell.screens.shared.shell import GameShell
from ohhell.system import open_folder

if TYPE_CHECKING:
    from ohhell.gui.window import Window

_NO_OPENGL = "OpenGL 3.3 is not available"
_CAUSES = {
    "NoSuchDisplayException": "there is no display",
    "ContextException": _NO_OPENGL,
    "ConfigException": _NO_OPENGL,
    "NoSuchConfigException": _NO_OPENGL,
    "NoOpenGLException": _NO_OPENGL,
    "MissingFunctionException": _NO_OPENGL,
}
"""By the name of the error's class, since the classes cannot be imported without OpenGL."""
_LIBRARIES = {"XRender": "libXrender", "fontconfig": "fontconfig", '"X11"': "libX11", '"GL': "libGL (OpenGL)"}
"""By a word in the error that a library's absence causes."""


def run(
    opening: Callable[[GameShell], None], *, speed: Speed | None = None, worker: BotWorker | None = None
) -> None:
    """Shows the screens that `opening` pushes, until the last one is left."""
    with worker or BotWorker() as bots:
        shell = new_shell(bots, speed)
        shell.open_folder = open_folder
        try:
            window = open_window(shell)
            with telling(shell.tell):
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
        logged = log_crash(error)
        cause = missing(error) or logged
        raise OhHellError(
            f"cannot open a window: {cause}. `ohhell play --text` and `ohhell demo --text` need none"
        ) from None


def missing(error: Exception) -> str | None:
    """What the system lacks, if this error is known to mean that."""
    if isinstance(error, ImportError | AttributeError):
        libraries = (name for word, name in _LIBRARIES.items() if word in str(error))
        return next((f"the {name} library is missing" for name in libraries), None)
    return _CAUSES.get(type(error).__name__)


def _recover(shell: GameShell, error: Exception) -> None:
    """Every move is already saved, so the menu is a safe place to go; if the menu itself fails, give up."""
    if len(shell.screens) <= 1:
        raise error
    message = log_crash(error)
    print(f"ohhell: {message}", file=sys.stderr)
    shell.go_home()
    shell.tell(message)
