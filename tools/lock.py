"""Pins the packages that pyproject.toml asks for, for every system: `python tools/lock.py [--upgrade]`."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GROUPS = ("dev", "package", "wine")
# The files name no index, so they install from whichever one the user's pip is set to.
COMPILE = "uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate"


def main() -> None:
    play = "requirements/play.txt"
    groups = (["-o", f"requirements/{name}.txt", "--group", name, "--constraint", play] for name in GROUPS)
    for words in (["-o", play], *groups):
        subprocess.run([sys.executable, "-m", *COMPILE.split(), *words, *sys.argv[1:]], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
