"""Makes `.venv` hold the project and its pinned packages. It needs only the standard library.

Whatever Python the user has runs this, so it keeps to syntax that old ones read.
"""

from __future__ import annotations

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SUPPORTED = ("3.13", "3.12", "3.11")


def prepare(lock: str) -> Path:
    """The environment's Python, with `requirements/<lock>.txt` installed. Quick when nothing has changed."""
    python, pins = program(VENV, "python"), ROOT / "requirements" / f"{lock}.txt"
    stamp = VENV / f"ohhell-{lock}.stamp"
    inputs = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    fingerprint = hashlib.sha256(inputs).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == fingerprint:
        return python
    say(f"Setting up {VENV}. This happens once, and takes a minute or two.")
    if not _succeeds(python, "-m", "pip", "--version"):
        _create()
    _pip(python, "--requirement", pins)
    _pip(python, "--no-deps", "--editable", ROOT)
    stamp.write_text(fingerprint, encoding="ascii")
    return python


def program(venv: Path, name: str) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def must(*command: str | Path, otherwise: str) -> None:
    """Standard input and output are kept for the command that the user asked for."""
    if subprocess.call([str(word) for word in command], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(otherwise)


def _create() -> None:
    if f"{sys.version_info.major}.{sys.version_info.minor}" in SUPPORTED:
        return _new_venv(sys.executable, VENV)
    for version in SUPPORTED:
        if (found := shutil.which(f"python{version}")) and _succeeds(found, "-c", "import ensurepip"):
            return _new_venv(found, VENV)
    say(f"Oh Hell needs Python {SUPPORTED[-1]} to {SUPPORTED[0]}, so uv is fetching one.")
    with tempfile.TemporaryDirectory() as scratch:
        _new_venv(sys.executable, Path(scratch))
        _pip(program(Path(scratch), "python"), "uv")
        uv = program(Path(scratch), "uv")
        advice = f"Install Python {SUPPORTED[0]} from python.org, and run this again with it."
        return must(uv, "venv", "--clear", "--seed", "--python", SUPPORTED[0], VENV, otherwise=advice)


def _new_venv(python: str, folder: Path) -> None:
    advice = "Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv"
    must(python, "-m", "venv", "--clear", folder, otherwise=advice)


def _pip(python: Path, *words: str | Path) -> None:
    advice = "The packages could not be installed: see above, check the network, and run this again."
    must(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *words, otherwise=advice)


def _succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run([str(word) for word in command], capture_output=True).returncode == 0
    except OSError:
        return False
