"""The rules that a player can choose: presets, and their own in the `rules/` folder."""

import os
import re
from contextlib import suppress
from pathlib import Path

from pathvalidate import is_valid_filename

from ohhell.core.errors import OhHellError, not_allowed
from ohhell.core.presets import PRESETS
from ohhell.core.rules import Rules
from ohhell.language import tr
from ohhell.records.file_actions import move
from ohhell.records.home import home, write_atomically
from ohhell.records.notices import notice, within
from ohhell.records.reading import clean_name
from ohhell.records.rules import parse_rules, read_rules, rules_to_line, rules_to_toml
from ohhell.records.spelling import respelled_word
from ohhell.words import excerpt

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
    """A JSON object, a name or a file's path. The player's own rules come before a preset of their name."""
    if name_or_file.lstrip().startswith("{"):
        with within("rules"):
            return parse_rules(name_or_file)
    if own := saved_as(name_or_file):
        return read_rules(own)
    if (name := respelled_word(name_or_file, PRESETS)) in PRESETS:
        return PRESETS[name]
    for file in (name_or_file, f"{name_or_file}.txt"):
        if os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return read_rules(Path(file))
    if (named := _RULES_FILE.fullmatch(name_or_file)) and (own := saved_as(named[1])):
        return read_rules(own)
    if Path(name_or_file).suffix or Path(name_or_file).name != name_or_file:
        return read_rules(Path(name_or_file))
    names = [*PRESETS, *saved_rules()]
    raise not_allowed("rules", name_or_file.lower(), [*names, "a file"], names)


def saved_as(name: str) -> Path | None:
    saved = saved_rules()
    return saved.get(respelled_word(name, saved))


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
    saved = saved_rules()
    name = respelled_word(name, saved)
    if name not in saved and respelled_word(name, PRESETS) in PRESETS:
        raise OhHellError(tr("{text} is a built-in name: choose another.", text=excerpt(name)))
    return name, saved.get(name)


def _taken(name: str) -> OhHellError:
    return OhHellError(tr("There are already rules called {text}: choose another name.", text=excerpt(name)))
