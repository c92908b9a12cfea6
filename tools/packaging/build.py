"""Freezes the installed game with PyInstaller, adds the licences, starts it, and packs it into `dist/`."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterator
from importlib.metadata import distributions, version
from pathlib import Path

import PyInstaller.__main__

from ohhell.system import is_mac, is_windows
from ohhell_art.deck import window_icon

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
WORK, DIST = ROOT / "build" / "package", ROOT / "dist"
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|OFL", re.IGNORECASE)
_ONLY_FOR_BUILDING = {"pip", "setuptools", "altgraph", "macholib", "pefile", "pywin32-ctypes", "packaging"}


def main() -> None:
    window_icon(512).save(WORK / "icon.png")
    frozen = WORK / "frozen"
    places = ["--distpath", str(frozen), "--workpath", str(WORK / "scratch")]
    PyInstaller.__main__.run(
        [str(HERE / "ohhell.spec"), "--noconfirm", "--clean", "--log-level", "WARN", *places]
    )
    system = "windows" if is_windows() else "macos" if is_mac() else "linux"
    folder = WORK / f"ohhell-{version('ohhell')}-{system}-{platform.machine().lower()}"
    shutil.rmtree(folder, ignore_errors=True)
    if is_mac():
        folder.mkdir()
        shutil.move(frozen / "Oh Hell.app", folder)
    else:
        shutil.move(frozen / "Oh Hell", folder)
    for name, text in dict(licences(folder)).items():
        (path := folder / "licences" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text)
    start(folder)
    DIST.mkdir(exist_ok=True)
    print(pack(folder))


def start(folder: Path) -> None:
    """Exits unless what was built loads its libraries, and plays a hand through the bots' process."""
    program = next(
        path for path in folder.rglob("ohhell*") if path.is_file() and path.name in ("ohhell", "ohhell.exe")
    )
    game = ["demo", "--text", "--games", "1", "--bots", "expert", "--rules", '{"sequence": [2]}']
    for words in (["--load-libraries"], game):
        env = {**os.environ, "OHHELL_HOME": str(WORK / "data")}
        done = subprocess.run([program, *words], env=env, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode or done.stderr:
            sys.exit(
                f"What was built does not work. `{words[0]}` said:\n{done.stderr.decode(errors='replace')}"
            )


def licences(app: Path) -> Iterator[tuple[str, bytes]]:
    """Those of the packages, of Python, and of the system's libraries that came along, each with its path."""
    for package in distributions():
        found = [
            file for file in package.files or () if _LICENCE_FILE.search(file.name) and file.suffix != ".pyc"
        ]
        if package.name.lower() not in _ONLY_FOR_BUILDING:
            for file in found:
                yield f"{package.name}/{'-'.join(file.parts[1:] or file.parts)}", file.read_binary()
            if not found:  # Its metadata at least names its licence and its makers.
                yield f"{package.name}/METADATA.txt", (package.read_text("METADATA") or "").encode()
    for place in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        for text in (*place.glob("LICENSE.txt"), *place.glob("LICENSE_PYTHON.txt")):  # The second is conda's.
            yield "python/LICENSE.txt", text.read_bytes()
    for terms in app.rglob("license.terms"):
        yield "tcl-tk/license.terms", terms.read_bytes()
    if shutil.which("dpkg-query"):
        for library in app.glob("_internal/lib*.so*"):
            owners = subprocess.run(["dpkg-query", "-S", f"*/{library.name}"], capture_output=True, text=True)
            owner = owners.stdout.partition(":")[0]
            if owner and (text := Path("/usr/share/doc") / owner / "copyright").exists():
                yield f"{owner}/copyright", text.read_bytes()


def pack(folder: Path) -> Path:
    if is_windows():
        return Path(shutil.make_archive(str(DIST / folder.name), "zip", folder.parent, folder.name))
    if is_mac():  # Only ditto keeps the app's links and its signature whole.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, DIST / f"{folder.name}.zip"], check=True)
        return DIST / f"{folder.name}.zip"
    shutil.copy(WORK / "icon.png", folder / "ohhell.png")
    for name in ("ohhell.desktop", "add-to-menu"):
        shutil.copy(HERE / name, folder)
    with tarfile.open(DIST / f"{folder.name}.tar.xz", "w:xz") as archive:
        archive.add(folder, folder.name, filter=_unowned)
    return DIST / f"{folder.name}.tar.xz"


def _unowned(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    return entry.replace(uid=0, gid=0, uname="", gname="", deep=False)


if __name__ == "__main__":
    main()
