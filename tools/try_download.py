"""Tries the Linux download as a player would: `.venv/bin/python -m tools.try_download`.

It is unpacked elsewhere, and run with no Python on the path. Screenshots are kept in `build/screenshots`.
"""

import os
import sys
import tarfile
import tempfile
from pathlib import Path

from tools.environment import ROOT, install_packages, say
from tools.harness.remote import virtual_display
from tools.packaging.trial import Trial


def main() -> None:
    if not install_packages(("xvfb", "xdotool", "openbox"), "Trying the download"):
        sys.exit(1)
    download = max((ROOT / "dist").glob("ohhell-*-linux-*.tar.xz"), key=os.path.getmtime)
    say(f"{download.name}: {download.stat().st_size / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory(prefix="José’s games ") as scratch, virtual_display() as display:
        with tarfile.open(download) as archive:
            archive.extractall(scratch, filter="data")
        (app,), home = Path(scratch).iterdir(), Path(scratch) / "data"
        env = {
            "PATH": str(home),
            "HOME": scratch,
            "DISPLAY": display,
            "OHHELL_HOME": str(home),
            "LANG": "C.UTF-8",
        }
        Trial([str(app / "Oh Hell")], [str(app / "ohhell")], env, home, ROOT / "build" / "screenshots").run(
            say
        )
    say("All of that held.")


if __name__ == "__main__":
    main()
