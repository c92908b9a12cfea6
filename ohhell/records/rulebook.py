"""The rules that a player can choose: presets, and their own in the `rules/` folder."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pathvalidate import is_valid_filename

from ohhell.core.errors import OhHellError, not_allowed
from ohhell.core.presets import PRESETS, RESERVED_NAMES
from ohhell.core.rules import Rules
from ohhell.records.home import home, write_atomically
from ohhell.records.notices import notice
from ohhell.records.reading import clean_name, within
from ohhell.records.rules import parse_rules, read_rules, rules_to_line, rules_to_toml
from ohhell.records.shelf import move
from ohhell.words import excerpt, usual_spelling

_RULES_FILE = re.compile(r"([^.].*?)((?:\.toml|\.json)?\.txt|\.toml|\.json)", re.IGNORECASE)
"""The name, then the ending. Notepad adds `.txt`, and Windows hides it."""


def saved_rules() -> dict[str, Path]:
    """The player's own rules files, by name. Of two with one name, the `.toml` counts."""
    found: dict[str, Path] = {}
    with suppress(OSError):
        for path in sorted((home() / "rules").iterdir(), key=lambda p: (p.suffix.lower() != ".toml", p)):
            if named := _RULES_FILE.fullmatch(path.name):
                if named[1] in found:
                    notice(f"{path} is ignored, because {found[named[1]].name} has the same name.")
                found.setdefault(named[1], path)
    return dict(sorted(found.items()))


def notice_hidden(names: Iterable[str]) -> None:
    """Warns if the player's own rules have one of these names, and it is one that always means a preset."""
    for title, path in saved_rules().items():
        if (name := usual_spelling(title)) in RESERVED_NAMES and name in names:
            notice(f"{path} is hidden by the built-in '{name}'. Rename it, or give the file's whole path.")


def read_saved_rules() -> dict[str, Rules | OhHellError]:
    """The player's own rules by name, or why each cannot be read."""
    found: dict[str, Rules | OhHellError] = {}
    for name, path in saved_rules().items():
        try:
            found[name] = read_rules(path)
        except OhHellError as error:
            found[name] = error
    return found


def find_rules(name_or_file: str) -> Rules:
    """A preset's name, a saved name, a file's path or a JSON object."""
    if name_or_file.lstrip().startswith("{"):
        with within("rules"):
            return parse_rules(name_or_file)
    name = usual_spelling(name_or_file)
    if name in RESERVED_NAMES:
        notice_hidden([name])
        return PRESETS[name]
    saved = {usual_spelling(title): path for title, path in saved_rules().items()}
    if os.path.isfile(name_or_file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return read_rules(Path(name_or_file))
    if name in saved:
        return read_rules(saved[name])
    if name in PRESETS:
        return PRESETS[name]
    if os.path.isfile(f"{name_or_file}.txt"):  # noqa: PTH113 (as above)
        return read_rules(Path(f"{name_or_file}.txt"))
    if (named := _RULES_FILE.fullmatch(name_or_file)) and usual_spelling(named[1]) in saved:
        return read_rules(saved[usual_spelling(named[1])])
    if Path(name_or_file).suffix or Path(name_or_file).name != name_or_file:
        return read_rules(Path(name_or_file))
    raise not_allowed("rules", name, [*PRESETS, *saved, "a file"], [*PRESETS, *saved])


def save_rules(name: str, rules: Rules, *, overwrite: bool = False) -> str:
    """Returns the name as it was stored."""
    name, twin = _checked_name(name)
    if twin and not overwrite:
        raise _taken(name)
    path = twin or home() / "rules" / f"{name}.toml"
    write_atomically(path, rules_to_line(rules) if ".json" in path.name.lower() else rules_to_toml(rules))
    return name


def rename_rules(path: Path, name: str) -> str:
    """Returns the name as it was stored."""
    taken, twin = _checked_name(name)
    if twin not in (None, path):
        raise _taken(taken)
    name, named = clean_name(name), _RULES_FILE.fullmatch(path.name)
    move(path, path.with_name(name + (named[2] if named else ".toml")))
    return name


def _checked_name(name: str) -> tuple[str, Path | None]:
    """The name, and the file that already has it, if one does. Then it is spelled as that file spells it."""
    name = clean_name(name)
    if name[0] == "." or not is_valid_filename(f"{name}.toml", platform="universal"):
        raise OhHellError(
            f'{excerpt(name)} can’t be a file’s name everywhere: choose another, without / \\ : * ? " < > |'
        )
    twins = (entry for entry in saved_rules().items() if usual_spelling(entry[0]) == usual_spelling(name))
    twin = next(twins, None)
    if usual_spelling(name) in (RESERVED_NAMES if twin else PRESETS):
        raise OhHellError(f"{excerpt(name)} is a built-in name: choose another.")
    return twin or (name, None)


def _taken(name: str) -> OhHellError:
    return OhHellError(f"There are already rules called {excerpt(name)}: choose another name.")
