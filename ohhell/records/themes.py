"""The player's theme files, in our folder and in OHSCv2's. A bad line is reported and skipped."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias, TypeVar

from ohhell.core.errors import OhHellError
from ohhell.records.home import home, write_atomically
from ohhell.records.notices import within
from ohhell.records.reading import MAX_NAME, clean_name, read_text
from ohhell.records.spelling import respelled_word
from ohhell.words import did_you_mean, excerpt, one_line
from ohhell_art.palettes import EXAMPLE

RGB: TypeAlias = tuple[int, int, int]
T = TypeVar("T")

PLAYER_KEYS = tuple(f"p{number}" for number in range(1, 13))
OHSC_KEYS = (
    "background", "popupbackground", "line", "text", "grayedtext", "errortext", "highlighttext",
    "buttonclick", "buttonhover", "underbid", "overbid", *PLAYER_KEYS[:10],
)  # fmt: skip
OWN_KEYS = ("felt", "feltedge", "panel", "accent", "made", *PLAYER_KEYS[10:])
_KEYS = OHSC_KEYS + OWN_KEYS
_MOST_BAD_LINES = 50
_SEPARATORS = re.compile(r"""[\s,;:=()"'\u200b\ufeff]+""")
_COMMENT = re.compile(r"(?:^|\s)(?:#(?![0-9a-fA-F]{6}\b)|//).*")
_LEVEL = re.compile(r"0{0,9}([0-9]{1,3})(?:\.0+)?")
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


def read_theme(path: Path) -> tuple[dict[str, RGB], list[str]]:
    """The colours that a file gives, and a message about each bad line. Raises if it is unreadable."""
    colors, problems = _read_lines(path, _color)
    return colors, problems if colors or problems else [f"{path}: it gives no colours"]


def read_theme_names(path: Path, files: list[str]) -> tuple[dict[str, str], list[str]]:
    """From external_themes.txt, the display names of some of `files`, and a message about each bad line."""
    by_spelling = {Path(file).stem.casefold(): file for file in files if file.lower().endswith(".ohsctheme")}
    by_spelling |= {file.casefold(): file for file in files}

    def entry(line: str) -> tuple[str, str]:
        file, colon, name = (part.strip(' \t,"') for part in line.partition(":"))
        if not colon:
            raise OhHellError(f"expected 'file name:Display Name', got {excerpt(line)}")
        if file.casefold() not in by_spelling:
            raise OhHellError(f"there is no file {excerpt(file)} in this folder")
        return by_spelling[file.casefold()], clean_name(name)

    return _read_lines(path, entry, comments=re.compile(r"^\s*(?:#|//).*"))


def _read_lines(
    path: Path, parse: Callable[[str], tuple[str, T]], comments: re.Pattern[str] = _COMMENT
) -> tuple[dict[str, T], list[str]]:
    with within(path):
        lines = read_text(path).split("\n")
    found: dict[str, T] = {}
    problems: list[str] = []
    for number, written in enumerate(lines, 1):
        line = comments.sub("", written).strip()
        if not _SEPARATORS.sub("", line):
            continue
        if len(problems) == _MOST_BAD_LINES:
            return found, [*problems, f"{path}: too many bad lines; stopped at line {number}"]
        try:
            key, value = parse(line)
            found[key] = value
        except OhHellError as error:
            problems.append(f"{path}: line {number}: {error}")
    return found, problems


def _color(line: str) -> tuple[str, RGB]:
    words = [word for word in _SEPARATORS.split(line.lower()) if word]
    key = respelled_word("".join(words[:-3]), _KEYS)
    if key not in _KEYS and (len(words) < 4 or words[0] in _KEYS):
        raise OhHellError(f"expected a key, then red, green and blue, got {excerpt(line)}")
    if key not in _KEYS:
        raise OhHellError(f"{excerpt(key)} is not a key{did_you_mean(key, _KEYS)}")
    red, green, blue = map(_level, words[-3:])
    return key, (red, green, blue)


def _level(word: str) -> int:
    if (found := _LEVEL.fullmatch(word)) and int(found[1]) <= 255:
        return int(found[1])
    raise OhHellError(f"{excerpt(word)} is not a whole number from 0 to 255")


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
