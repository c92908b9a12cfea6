"""The player's own themes: those in our `themes/` folder, and those that OHSCv2 left in its own."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ohhell.core.errors import OhHellError
from ohhell.records.home import home, write_atomically
from ohhell.records.reading import MAX_NAME
from ohhell.records.theme import RGB, read_theme, read_theme_names
from ohhell.words import one_line
from ohhell_art.palettes import EXAMPLE

_INDEX = "external_themes.txt"
_EXAMPLE_FILE = "Example.ohsctheme"
_EXAMPLE_MARK = ".example-written"


@dataclass(frozen=True)
class Palette:
    name: str
    colors: dict[str, RGB]
    """By the keys of a theme file; any may be missing."""
    path: Path | None = None
    """None for a built-in one."""


def themes_folder() -> Path:
    return home() / "themes"


def custom_palettes() -> tuple[list[Palette], list[str]]:
    """Every theme that can be read, and a line about each fault."""
    palettes, problems = [], []
    for folder in dict.fromkeys(map(os.path.realpath, [themes_folder(), *_ohsc_folders()])):
        names, faults = _display_names(Path(folder))
        problems += faults
        for file, name in names.items():
            try:
                colors, faults = read_theme(path := Path(folder, file))
            except OhHellError as error:
                problems.append(str(error))
                continue
            problems += faults
            palettes.append(Palette(name, colors, path))
    return palettes, problems


def write_example() -> None:
    """Once only, so that a player can change or delete it."""
    folder = themes_folder()
    present = {file.lower() for file in _files(folder)}
    if _EXAMPLE_MARK not in present:
        with suppress(OhHellError):  # The built-in themes need no folder.
            if _EXAMPLE_FILE.lower() not in present:
                write_atomically(folder / _EXAMPLE_FILE, EXAMPLE)
            write_atomically(folder / _EXAMPLE_MARK, "")


def _ohsc_folders() -> list[Path]:
    bases = [os.environ.get("APPDATA"), os.environ.get("XDG_DATA_HOME")]
    with suppress(RuntimeError):  # There is no home folder.
        bases += [str(Path.home() / ".local/share"), str(Path.home() / "Library/Application Support")]
    return [Path(base, "OHSCv2", "themes") for base in bases if base]


def _files(folder: Path) -> list[str]:
    with suppress(OSError):
        return sorted((entry.name for entry in os.scandir(folder) if entry.is_file()), key=str.casefold)
    return []


def _display_names(folder: Path) -> tuple[dict[str, str], list[str]]:
    """Each theme file's name on screen: the listed ones in their order, then those merely dropped in."""
    files = _files(folder)
    names: dict[str, str] = {}
    problems: list[str] = []
    if index := next((file for file in files if file.lower() == _INDEX), None):
        try:
            names, problems = read_theme_names(folder / index, files)
        except OhHellError as error:
            problems = [str(error)]
    for file in files:
        # macOS leaves a `._` twin of each file that it copies, and Notepad adds `.txt`.
        if found := re.fullmatch(r"([^.].*)\.ohsctheme(\.txt)?", file, re.IGNORECASE):
            names.setdefault(file, one_line(found[1], MAX_NAME) or "Unnamed")
    return names, problems
