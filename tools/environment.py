"""Makes `.venv` hold the project and its pinned packages. It needs only the standard library.

Whatever Python the user has runs this, so it keeps to syntax that old ones read.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SOURCES = (ROOT, ROOT / "ai", ROOT / "art")
SUPPORTED = ("3.14", "3.13", "3.12", "3.11")
FETCHED = "3.13"
NO_PACKAGES = ("win32", "win-arm64")
"""Kinds of Python that pymunk or msgspec is not built for. Windows on ARM also runs the usual 64-bit kind."""
_DESCRIBE = "import sys, sysconfig; print('%d.%d' % sys.version_info[:2], sysconfig.get_platform())"


def prepare(lock: str) -> Path:
    """The environment's Python, with `requirements/<lock>.txt` installed. Quick when nothing has changed."""
    python, pins = program(VENV, "python"), ROOT / "requirements" / f"{lock}.txt"
    stamp = VENV / f"ohhell-{lock}.stamp"
    inputs = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    fingerprint = hashlib.sha256(inputs).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == fingerprint:
        return python
    say(f"Setting up {VENV}. This happens once, and takes a minute or two.")
    if not (suits([str(python)]) and _output(python, "-m", "pip", "--version")):
        _create()
    # The lock is complete. Left to itself, pip would insist on a pymunk that Python 3.14 cannot have,
    # which is why the package does not allow 3.14.
    pip_install(python, "--no-deps", "--requirement", pins)
    pip_install(python, "--no-deps", "--ignore-requires-python", "--editable", ROOT)
    link_sources(VENV)
    stamp.write_text(fingerprint, encoding="ascii")
    return python


def link_sources(venv: Path) -> None:
    """Rewrites the install's links to the source as relative paths, which have no accents in them.

    Up to 3.12.3, Python on Windows misreads a link such as `C:\\Users\\José`, and some stop it from starting.
    """
    for links in [*venv.glob("Lib/site-packages/*ohhell.pth"), *venv.glob("lib/*/site-packages/*ohhell.pth")]:
        paths = [os.path.relpath(folder, links.parent) for folder in SOURCES]
        links.write_text("\n".join(paths) + "\n", encoding="ascii")


def variables() -> dict[str, str]:
    """For running the project. They name the source too: iCloud hides the links, and Python skips those."""
    paths = [*map(str, SOURCES), os.environ.get("PYTHONPATH", "")]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}


def program(venv: Path, name: str) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def must(*command: str | Path, otherwise: str) -> None:
    """Standard input and output are kept for the command that the user asked for."""
    if subprocess.call([str(word) for word in command], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(otherwise)


def suits(python: list[str]) -> bool:
    version, _, kind = _output(*python, "-c", _DESCRIBE).partition(" ")
    return version in SUPPORTED and kind not in NO_PACKAGES


def installed_python() -> list[str] | None:
    """The command for a Python that the game runs on: this one if it will do."""
    if suits([sys.executable]):
        return [sys.executable]
    if sys.platform == "win32":
        others = [["py", f"-{version}{kind}"] for version in SUPPORTED for kind in ("", "-64")]
    else:
        others = [[f"python{version}"] for version in (*SUPPORTED, "3")]
    suitable = filter(suits, others)
    return next((python for python in suitable if _output(*python, "-m", "ensurepip", "--version")), None)


def _create() -> None:
    python = installed_python()
    if python:
        return new_venv(python, VENV)
    needed = f"64-bit Python {SUPPORTED[-1]} to {SUPPORTED[0]}"
    request, kind = FETCHED, ""
    if sys.platform == "win32":
        request, kind = f"cpython-{FETCHED}-windows-x86_64-none", ' (the "64-bit" installer, even on ARM)'
    say(f"Oh Hell needs {needed}, so uv is fetching one.")
    with tempfile.TemporaryDirectory() as scratch:
        new_venv([sys.executable], Path(scratch))
        pip_install(program(Path(scratch), "python"), "uv")
        uv = program(Path(scratch), "uv")
        advice = f"Install {needed} from python.org{kind}, and run this again with it."
        return must(uv, "venv", "--clear", "--seed", "--python", request, VENV, otherwise=advice)


def new_venv(python: list[str], folder: Path) -> None:
    advice = "Python could not make an environment."
    if sys.platform == "linux":
        advice += " On Debian or Ubuntu: sudo apt install python3-venv"
    must(*python, "-m", "venv", "--clear", folder, otherwise=advice)


def pip_install(python: Path, *words: str | Path) -> None:
    advice = "The packages could not be installed: see above, check the network, and run this again."
    must(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *words, otherwise=advice)


def install_packages(packages: tuple[str, ...], purpose: str) -> bool:
    """Debian's. Says whether they are there; if they cannot be installed, it names them."""
    statuses = _output("dpkg-query", "--show", "--showformat", "${db:Status-Status}\n", *packages)
    if set(statuses.split()) == {"installed"}:
        return True
    advice = f"{purpose} needs these, under Debian's names: {' '.join(packages)}"
    sudo = [] if sys.platform == "win32" or os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, [*sudo, "apt-get"])) or (sudo and not _may_use_sudo(packages)):
        say(advice)
        return False
    say(f"Installing {', '.join(packages)}.")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable source fails the update, though the install may well work.
    subprocess.call([*apt, "update"])
    must(*apt, "install", "--no-install-recommends", *packages, otherwise=advice)
    return True


def _may_use_sudo(packages: tuple[str, ...]) -> bool:
    """In CI it may. Elsewhere the user is asked, and with nobody there to ask it may not."""
    if os.environ.get("CI", "").lower() not in ("", "0", "false"):
        return True
    if not sys.stdin.isatty():
        return False
    say(f"Install {', '.join(packages)} with sudo apt-get? [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _output(*command: str | Path) -> str:
    """Empty if the command fails, or there is no such program."""
    try:
        done = subprocess.run([str(word) for word in command], stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return ""
    return "" if done.returncode else done.stdout.decode(errors="replace").strip()
