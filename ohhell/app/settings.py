"""The player's preferences, kept in settings.json."""

import json
import os
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, get_type_hints

from msgspec import Meta

from ohhell.bots.roster import DEFAULT_TABLE, LADDER
from ohhell.core.cards import CardOrder
from ohhell.core.errors import OhHellError, not_allowed
from ohhell.records.home import home, taking_turns, write_atomically
from ohhell.records.reading import (
    FORMAT,
    MAX_NAME,
    check_format,
    clean_name,
    parse_json,
    read_text,
    within,
)
from ohhell.records.spelling import read_as, respelled, respelled_word, unknown_key

Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = ("slow", "normal", "fast", "instant")
PACE: dict[Speed, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
"""How long things take at each speed, as a multiple of normal."""
_MOST_UNKNOWN = 3


@dataclass
class Settings:
    name: Annotated[str, Meta(max_length=MAX_NAME)] = "You"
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
    type_numbers: bool = False
    """On the scoreboard a digit is the next player's number, and does not add one to that player's."""

    def change(self, **values: Any) -> None:
        """Takes effect even if saving then fails. Other keys in the file, another copy's too, are kept."""
        for key, value in values.items():
            setattr(self, key, value)
        path = _path()
        with taking_turns("settings"):
            stored = _stored(path) | values
            write_atomically(path, json.dumps(stored, indent=1, ensure_ascii=False) + "\n")


def load_settings() -> tuple[Settings, list[str]]:
    """The settings, with defaults for whatever cannot be read, and a line about each such thing."""
    settings, problems = Settings(), []
    try:
        stored = _stored(_path())
    except OhHellError as error:
        return settings, [str(error)]
    shapes = get_type_hints(Settings, include_extras=True)
    unknown = [key for key in stored if key not in (*shapes, "format")]
    problems += [f"{_path()}: {unknown_key(key, shapes)}" for key in unknown[:_MOST_UNKNOWN]]
    for key in (known.name for known in fields(Settings) if known.name in stored):
        try:
            value = _setting(key, stored[key], shapes[key])
            setattr(settings, key, value)
        except OhHellError as error:
            problems.append(f"{_path()}: {key}: {error}")
    return settings, problems


def _setting(key: str, written: object, shape: Any) -> object:
    if key == "speed" and respelled_word(str(written), SPEEDS) not in SPEEDS:
        raise not_allowed("the value", written, SPEEDS, SPEEDS)
    value = read_as(written, shape)
    if key == "opponents":
        return [respelled_word(bot, LADDER) for bot in value]
    return clean_name(value) if key == "name" else value


def _path() -> Path:
    return home() / "settings.json"


def _stored(path: Path) -> dict[str, Any]:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that may not be read)
        return {"format": FORMAT}
    try:
        with within(path):
            stored = {"format": FORMAT} | respelled(
                parse_json(read_text(path)), ["format", *Settings.__annotations__]
            )
            check_format(stored)
    except OhHellError as error:
        raise OhHellError(f"{error}. Settings are not saved until it is mended or deleted.") from None
    return stored
