"""The player's preferences, kept in settings.json."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, get_args, get_type_hints

from msgspec import Meta

from ohhell.bots.roster import DEFAULT_TABLE, LADDER
from ohhell.core.cards import CardOrder
from ohhell.core.errors import OhHellError, not_allowed
from ohhell.language import AUTO, Messages, languages, use_language
from ohhell.records.home import cache_folder, home, locked, write_atomically
from ohhell.records.json_files import read_optional
from ohhell.records.reading import MAX_SMALL_FILE_BYTES, clean_name
from ohhell.records.spelling import read_as, respelled_word, unknown_keys
from ohhell.text.results import YOU

Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
SPEED_NAMES = Messages({"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "speed|Instant"})
PACE: dict[Speed, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
"""How long things take at each speed, as a multiple of normal."""


@dataclass
class Settings:
    name: str = YOU
    language: str = AUTO
    rules: str = "classic"
    opponents: list[str] = field(default_factory=lambda: list(DEFAULT_TABLE))
    speed: Speed = "normal"
    reduced_motion: bool = False
    four_colour: bool = False
    card_order: CardOrder = "trumps-left"
    card_back: Literal["wine", "navy", "plum", "slate"] = "wine"
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False
    theme: str = "felt"
    fullscreen: bool = False
    window: list[int] = field(default_factory=list)
    """Where the window last was: left, top, width and height."""
    auto_play: bool = False
    """Play a forced card without asking."""
    talk: bool = True
    """The characters' table talk."""
    tips: bool = True
    tips_seen: list[str] = field(default_factory=list)
    scoreboard: dict[str, Any] = field(default_factory=dict)
    """The scoreboard's last set-up."""
    type_numbers: bool = True
    """On the scoreboard a digit is the next player's number, and does not add one to that player's."""

    def change(self, **values: Any) -> None:
        """Takes effect even if saving then fails. Other keys in the file, another copy's too, are kept."""
        for key, value in values.items():
            setattr(self, key, value)
        with locked("settings"):
            write_atomically(_path(), json.dumps(_stored() | values, indent=1, ensure_ascii=False) + "\n")


def load_settings() -> tuple[Settings, list[str]]:
    """The settings, with defaults for whatever cannot be read, and a line about each such thing."""
    settings, shapes = Settings(), get_type_hints(Settings, include_extras=True)
    try:
        stored = _stored()
    except OhHellError as error:
        return settings, [str(error)]
    problems = unknown_keys(stored, [*shapes, "format"])
    for key in filter(stored.__contains__, shapes):
        try:
            value = read_as(stored[key], shapes[key])
            setattr(settings, key, clean_name(value) if key == "name" else value)
        except OhHellError as error:
            problems.append(f"{key}: {error}")
    settings.language = respelled_word(settings.language, known := [AUTO, *languages()])
    if settings.language not in known:
        problems.append(str(not_allowed("language", settings.language, known, known)))
        settings.language = AUTO
    settings.opponents = [respelled_word(bot, LADDER) for bot in settings.opponents]
    return settings, [f"{_path()}: {problem}" for problem in problems]


def speak(code: str | None = None) -> None:
    """Puts a language in use: the one in the settings, unless another is given."""
    use_language(code or load_settings()[0].language, cache_folder())


def _path() -> Path:
    return home() / "settings.json"


def _stored() -> dict[str, Any]:
    try:
        return read_optional(_path(), Settings.__annotations__, MAX_SMALL_FILE_BYTES)
    except OhHellError as error:
        raise OhHellError(f"{error}. Settings are not saved until it is mended or deleted.") from None
