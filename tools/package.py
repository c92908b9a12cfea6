"""Builds the download for this system, into `dist/`: `python tools/package.py`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, SUPPORTED, installed_python, must, new_venv, pip_install, program, say

VENV = ROOT / "build" / "package" / "venv"
"""An environment of its own, so that nothing but the game's own packages can get into the app."""


def main() -> None:
    python = installed_python()
    if python is None:
        sys.exit(f"Building the app needs 64-bit Python {SUPPORTED[-1]} to {SUPPORTED[0]}.")
    say(f"Setting up {VENV}.")
    new_venv(python, VENV)
    inside = program(VENV, "python")
    pip_install(inside, "--no-deps", "--requirement", ROOT / "requirements" / "package.txt")
    pip_install(inside, "--no-deps", ROOT)
    must(
        inside,
        "-P",
        ROOT / "tools" / "packaging" / "build.py",
        otherwise="The app could not be built: see above.",
    )


if __name__ == "__main__":
    main()
