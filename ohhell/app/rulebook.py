"""The rules that a player can choose: presets, and their own in the `rules/` folder."""

import os
from contextlib import suppress
from pathlib import Path

from ohhell.app.home import home, write_atomically
from ohhell.core.errors import OhHellError
from ohhell.core.rules import PRESETS, Rules, not_allowed, preset_name
from ohhell.core.words import excerpt
from ohhell.records.reading import clean_name, within
from ohhell.records.rules import parse_rules, plain, read_rules, rules_to_toml

PRESET_TITLES = {"classic": "Classic", "quick": "Quick game", "ohsc": "OHSC", "whist": "Whist"}
_NOT_IN_FILE_NAMES = '/\\:*?"<>|'
_WINDOWS_DEVICES = {"con", "prn", "aux", "nul", *(f"{d}{n}" for d in ("com", "lpt") for n in range(1, 10))}


def saved_rules() -> dict[str, Path]:
    """The player's own rules files, by name."""
    with suppress(OSError):
        return {p.stem: p for p in sorted((home() / "rules").iterdir()) if p.suffix.lower() == ".toml"}
    return {}


def find_rules(name_or_file: str) -> Rules:
    """A preset's name, a saved name, a file's path or a JSON object."""
    if name_or_file.lstrip().startswith("{"):
        with within("rules"):
            return parse_rules(name_or_file)
    name = plain(name_or_file)
    if name in PRESETS:
        return PRESETS[name]
    saved = {plain(title): path for title, path in saved_rules().items()}
    if os.path.isfile(name_or_file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return read_rules(Path(name_or_file))
    if name in saved:
        return read_rules(saved[name])
    if Path(name_or_file).suffix or Path(name_or_file).name != name_or_file:
        return read_rules(Path(name_or_file))
    raise not_allowed("rules", name, [*PRESETS, *saved, "a file"], [*PRESETS, *saved])


def save_rules(name: str, rules: Rules, *, overwrite: bool = False) -> str:
    """Returns the name as it was stored."""
    name = clean_name(name)
    if name[0] == "." or name.lower().partition(".")[0].strip() in _WINDOWS_DEVICES:
        raise OhHellError(f"{excerpt(name)} can’t be a file’s name on every system: choose another.")
    if any(c in _NOT_IN_FILE_NAMES for c in name):
        raise OhHellError(f"{excerpt(name)} can’t be a file’s name: leave out {' '.join(_NOT_IN_FILE_NAMES)}")
    if plain(name) in PRESETS:
        raise OhHellError(f"{excerpt(name)} is a built-in name: choose another.")
    twin = next((path for title, path in saved_rules().items() if plain(title) == plain(name)), None)
    if twin and not overwrite:
        raise OhHellError(f"There are already rules called {excerpt(twin.stem)}: choose another name.")
    path = twin or home() / "rules" / f"{name}.toml"
    write_atomically(path, rules_to_toml(rules))
    return path.stem


def rules_title(rules: Rules) -> str:
    """A short name for any rules."""
    return PRESET_TITLES.get(preset_name(rules) or "", "House Whist" if rules.partners else "House rules")
