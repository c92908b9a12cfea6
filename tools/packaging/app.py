"""Where both the app's programs start: `Oh Hell` for a double click, and `ohhell` for a terminal."""

import ctypes
import os
import runpy
import sys
from importlib import import_module
from pathlib import Path

from ohhell.__main__ import start, start_without_console
from ohhell.system import RUN_MODULE

# The packager points the loader at our own libraries. Programs that we start, such as a bot or the file
# manager, must get the system's, and a second copy of the app must set itself up afresh.
os.environ.pop("LD_LIBRARY_PATH", None)
if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
    os.environ["LD_LIBRARY_PATH"] = original
if sys.platform == "win32":
    os.add_dll_directory(vars(sys)["_MEIPASS"])  # Unlike the packager's setting, this is not inherited.
    ctypes.windll.kernel32.SetDllDirectoryW(None)
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

if sys.argv[1:2] == [RUN_MODULE]:
    runpy.run_module(sys.argv[2], run_name="__main__")
elif sys.argv[1:] == ["--load-libraries"]:  # For the build's own check, where no window may be able to open.
    import tkinter

    tkinter.Tcl()
    if sys.platform != "linux" or os.environ.get("DISPLAY"):
        import_module("ohhell.gui.window")
else:
    sys.exit(start() if Path(sys.executable).stem == "ohhell" else start_without_console())
