"""The rules that a player can choose: presets, and their own in the `rules/` folder."""

import os
from contextlib import suppress
from pathlib import Path

from pathvalidate import is_valid_filename

from ohhell.core.errors import OhHellError, not_allowed
from ohhell.core.presets import PRESETS, RESERVED_NAMES
from ohhell.core.rules import Rules
from ohhell.records.home import home, write_atomically
from ohhell.records.reading import clean_name, within
from ohhell.records.rules import parse_rules, read_rules, rules_to_toml
from ohhell.words import excerpt, usual_spelling


def saved_rules() -> dict[str, Path]:
    """The player's own rules files, by name."""
    with suppress(OSError):
        return {p.stem: p for p in sorted((home() / "rules").iterdir()) if p.suffix.lower() == ".toml"}
    return {}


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
        return PRESETS[name]
    saved = {usual_spelling(title): path for title, path in saved_rules().items()}
    if os.path.isfile(name_or_file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return read_rules(Path(name_or_file))
    if name in saved:
        return read_rules(saved[name])
    if name in PRESETS:
        return PRESETS[name]
    if Path(name_or_file).suffix or Path(name_or_file).name != name_or_file:
        return read_rules(Path(name_or_file))
    raise not_allowed("rules", name, [*PRESETS, *saved, "a file"], [*PRESETS, *saved])


def save_rules(name: str, rules: Rules, *, overwrite: bool = False) -> str:
    """Returns the name as it was stored."""
    name = clean_name(name)
    if name[0] == "." or not is_valid_filename(f"{name}.toml", platform="universal"):
        raise OhHellError(
            f'{excerpt(name)} can’t be a file’s name everywhere: choose another, without / \\ : * ? " < > |'
        )
    twin = next(
        (path for title, path in saved_rules().items() if usual_spelling(title) == usual_spelling(name)), None
    )
    if usual_spelling(name) in (RESERVED_NAMES if twin else PRESETS):
        raise OhHellError(f"{excerpt(name)} is a built-in name: choose another.")
    if twin and not overwrite:
        raise OhHellError(f"There are already rules called {excerpt(twin.stem)}: choose another name.")
    path = twin or home() / "rules" / f"{name}.toml"
    write_atomically(path, rules_to_toml(rules))
    return path.stem
