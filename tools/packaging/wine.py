"""A Windows Python under Wine, with a clone of the project. `tools/try_windows.py` runs this.

Each of Wine 8's own faults is named where it is worked round. One needs a patch to pyglet, so a download
that is built here is for testing, and is never published.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

import rattler
from packaging.requirements import Requirement

from tools.environment import ROOT, say
from tools.harness.remote import virtual_display
from tools.packaging.trial import Trial

FOLDER = ROOT / "build" / "windows"
DRIVE = FOLDER / "prefix" / "drive_c"
CLONE = DRIVE / "users" / "José Ñ" / "ohhell"
"""With a space and accents, as many players' folders have."""
PYTHON = "3.13"
MARKERS = {
    "sys_platform": "win32",
    "platform_system": "Windows",
    "os_name": "nt",
    "platform_machine": "AMD64",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
}
LIBRARIES = {
    "ucrtbase": "n,b",  # Wine's lacks a function that numpy calls, and conda's Python brings Microsoft's.
    "winedbg.exe": "d",  # After a crash its dialog would wait for ever.
    "xinput1_4": "d",  # It lacks an entry that pyglet asks for, which then takes an older version.
    "xaudio2_8,xaudio2_9": "d",  # They freeze pyglet, so sound goes through DirectSound.
    "mscoree,mshtml,winemenubuilder.exe": "d",  # They would download Mono and Gecko, and add to your menus.
}
ENVIRONMENT = {
    "PATH": os.defpath,
    "HOME": str(FOLDER),
    "LC_ALL": "C.UTF-8",
    "WINEPREFIX": str(DRIVE.parent),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": ";".join(f"{names}={order}" for names, order in LIBRARIES.items()),
}
WITH_PYTHON = {
    "WINEPATH": r"C:\Python;C:\Python\Library\bin",
    "TCL_LIBRARY": r"C:\Python\Library\lib\tcl8.6",  # The installer writes a Unix path into Tcl.
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
    "UV_OFFLINE": "1",
    "UV_FIND_LINKS": r"C:\wheels",
}
_BEGAN = time.monotonic()


def announce(step: str) -> None:
    say(f"== {time.monotonic() - _BEGAN:4.0f} s: {step}")


def wine(*command: str, display: str = "", cwd: Path = FOLDER) -> None:
    """Python cannot start under Wine unless its output is a pipe."""
    env = ENVIRONMENT | WITH_PYTHON | {"DISPLAY": display}
    # Wine's services would inherit that pipe and hold it open, so they are started first.
    quiet = subprocess.DEVNULL
    subprocess.run(
        ["wine", "cmd", "/c", "exit"], env=env, stdin=quiet, stdout=quiet, stderr=quiet, check=True
    )
    pipe = subprocess.PIPE
    with subprocess.Popen(
        ["wine", *command], env=env, cwd=cwd, stdin=quiet, stdout=pipe, stderr=subprocess.STDOUT
    ) as process:
        for line in process.stdout or ():
            say(line.decode("cp1252", "replace").rstrip())
    if process.returncode:
        sys.exit(f"Under Wine, `{' '.join(command)}` failed.")


def make_prefix() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    wine("winecfg", "-v", "win10")  # Wine claims to be Windows 7, which Python no longer supports.
    # Recent Rust code, such as resvg and ruff, imports a library that Wine lacks. This one only forwards.
    exports, empty = FOLDER / "prng.def", FOLDER / "empty.o"
    exports.write_text("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    subprocess.run(["x86_64-w64-mingw32-as", os.devnull, "-o", empty], check=True)
    library = DRIVE / "windows" / "system32" / "bcryptprimitives.dll"
    subprocess.run(
        ["x86_64-w64-mingw32-ld", "--shared", "--entry", "0", empty, exports, "-o", library], check=True
    )


async def install_python() -> None:
    home, specs = DRIVE / "Python", [f"python={PYTHON}", "pip"]
    packages = await rattler.solve(
        ["conda-forge"], specs, platforms=["win-64", "noarch"], virtual_packages=[]
    )
    await rattler.install(packages, home, platform=rattler.Platform("win-64"), show_progress=False)
    # A built download has no ucrtbase.dll of its own, so Microsoft's must be the system's too.
    (system := DRIVE / "windows" / "system32" / "ucrtbase.dll").unlink()
    shutil.copy(home / "ucrtbase.dll", system)
    (home / "DLLs" / "_wmi.pyd").unlink()  # Asking WMI aborts under Wine. Without it, Python asks elsewhere.
    # Wine lacks CopyFile2, which venv calls. The file is a link into a cache, so it is replaced, not changed.
    source = (module := home / "Lib" / "shutil.py").read_bytes()
    module.unlink()
    module.write_bytes(source.replace(b'hasattr(_winapi, "CopyFile2")', b"False"))


def clone() -> None:
    """With the line endings that Git gives on Windows."""
    if not CLONE.exists():
        subprocess.run(["git", "clone", "--quiet", "--config", "core.autocrlf=true", ROOT, CLONE], check=True)
    subprocess.run(["git", "fetch", "--quiet", ROOT, "HEAD"], cwd=CLONE, check=True)
    subprocess.run(["git", "reset", "--quiet", "--hard", "FETCH_HEAD"], cwd=CLONE, check=True)


def pins() -> Iterator[str]:
    """pip would judge the locks' markers for this system, whichever it is asked to download for."""
    for lock in ("dev", "package"):
        for pin in map(Requirement, (CLONE / "requirements" / f"{lock}.txt").read_text().splitlines()):
            if pin.marker is None or pin.marker.evaluate(MARKERS):
                yield f"{pin.name}{pin.specifier}"


def fetch_wheels() -> None:
    wheels = DRIVE / "wheels"
    download = [sys.executable, "-m", "pip", "download", "-qq", "--dest", str(wheels)]
    download += ["--only-binary", ":all:", "--platform", "win_amd64", "--python-version", PYTHON]
    subprocess.run([*download, "--no-deps", *set(pins())], check=True)
    subprocess.run([*download, "hatchling", "editables"], check=True)  # They build the project itself.
    # pyglet draws into a child window, which stays black under Wine with Mesa. It is made to use the parent.
    for wheel in wheels.glob("pyglet-*.whl"):
        with zipfile.ZipFile(wheel) as old:
            files = {name: old.read(name) for name in old.namelist()}
        with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as new:
            for name, content in files.items():
                new.writestr(name, content.replace(b"GetDC(self._view_hwnd)", b"GetDC(self._hwnd)"))


def play(display: str) -> None:
    """The download is unpacked elsewhere, and given no way to find Python."""
    games = DRIVE / "users" / "José Ñ" / "Games"
    shutil.rmtree(games, ignore_errors=True)
    shutil.unpack_archive(max(CLONE.glob("dist/*.zip"), key=os.path.getmtime), games)
    (app,) = games.iterdir()
    env = ENVIRONMENT | {"DISPLAY": display, "OHHELL_HOME": r"C:\users\José Ñ\Games\data"}
    window, console = (["wine", str(app / name)] for name in ("Oh Hell.exe", "ohhell.exe"))
    Trial(window, console, env, games / "data", FOLDER / "screenshots").run(announce)


def main() -> None:
    wanted = sys.argv[1:] or ["checks", "package", "play"]
    if strays := set(wanted) - {"checks", "package", "play"}:
        sys.exit(f"Not a step: {', '.join(sorted(strays))}. The steps are checks, package and play.")
    if not (ready := FOLDER / "ready").exists():
        announce("Wine, and a Windows Python")
        shutil.rmtree(FOLDER, ignore_errors=True)
        make_prefix()
        asyncio.run(install_python())
        ready.touch()
    announce("a clone, and its packages")
    clone()
    fetch_wheels()
    with virtual_display() as display:
        try:
            if "checks" in wanted:
                announce("the checks")
                wine("python", "tools/check.py", display=display, cwd=CLONE)
            if "package" in wanted:
                announce("the download")
                wine("python", "tools/package.py", display=display, cwd=CLONE)
            if "play" in wanted:
                play(display)
        finally:
            subprocess.run(["wineserver", "--kill"], env=ENVIRONMENT, check=False)  # only this prefix's
    announce(f"all of that held: {', '.join(wanted)}")


if __name__ == "__main__":
    main()
