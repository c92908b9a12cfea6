"""Where both the app's programs start: `Oh Hell` for a double click, and `ohhell` for a terminal."""

import os
import runpy
import sys
from pathlib import Path

from ohhell.__main__ import start, start_without_console
from ohhell.system import RUN_MODULE

# The packager points the loader at our own libraries. Programs that we start, such as a bot or the file
# manager, must get the system's, and a second copy of the app must set itself up afresh.
os.environ.pop("LD_LIBRARY_PATH", None)
if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
    os.environ["LD_LIBRARY_PATH"] = original
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

if sys.argv[1:2] == [RUN_MODULE]:
    runpy.run_module(sys.argv[2], run_name="__main__")
else:
    sys.exit(start() if Path(sys.executable).stem == "ohhell" else start_without_console())
