"""Running with no console: an error is shown in a small window of its own, which needs no OpenGL."""

import io
from collections.abc import Callable
from contextlib import redirect_stderr

from ohhell.records.log import log_path, log_warnings
from ohhell.system import open_folder


def showing_errors(run: Callable[[], int]) -> int:
    """Whatever `run` says on its error stream goes to the log, and is shown if it fails."""
    with redirect_stderr(io.TextIOWrapper(io.BytesIO(), encoding="utf-8", errors="replace")) as stream:
        status = run()
    stream.seek(0)
    if said := stream.read().strip():
        log_warnings(said)
        if status:
            _show(said.splitlines()[-1].removeprefix("ohhell: "))
    return status


def _show(error: str) -> None:
    from tkinter import Tk, messagebox

    root = Tk(className="Oh Hell")
    root.withdraw()
    root.option_add("*Dialog.msg.wrapLength", "6i")
    detail = f"The log is {log_path()}\n\nOpen its folder?"
    if messagebox.askyesno("Oh Hell stopped", error, detail=detail, icon="error", default="no"):
        open_folder(log_path().parent)
    root.destroy()
