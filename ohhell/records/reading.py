"""What every reader shares: size limits, encodings, JSON and TOML, and errors that name the place."""

import codecs
import json
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ohhell.core.errors import OhHellError
from ohhell.words import excerpt, usual_spelling

FORMAT = 1
MAX_RECORD_BYTES = 5_000_000
MAX_SMALL_FILE_BYTES = 100_000
"""For rules, themes and settings."""
MAX_DEPTH = 20
MAX_NAME = 60
_MOST_DOTS = 1000
T = TypeVar("T")


@contextmanager
def within(place: object) -> Iterator[None]:
    """Puts `place` before the message of an error raised inside."""
    try:
        yield
    except OhHellError as error:
        raise type(error)(f"{place}: {error}") from None


def decode(data: bytes) -> str:
    """Text with plain line ends, from UTF-8 or UTF-16 (byte-order mark or not) or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:200]:
        encoding = "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8-sig":
            raise OhHellError("it is not a text file") from None
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def read_text(path: Path, limit: int = MAX_SMALL_FILE_BYTES) -> str:
    """A file's text. Errors do not name the file: call this `within(path)`."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise OhHellError(f"cannot be read: {error.strerror or error}") from None
    except ValueError:
        raise OhHellError("is not a valid file name") from None
    if len(data) > limit:
        raise OhHellError(f"it is larger than the limit of {limit:,} bytes")
    return decode(data)


def parse_json(text: str) -> dict[str, Any]:
    """A JSON object."""
    if not text.strip():
        raise OhHellError("it is empty")
    with _parsing("JSON"):
        data = json.loads(text, object_pairs_hook=_without_twins)
    if not isinstance(data, dict):
        raise OhHellError(f"expected a JSON object, got {excerpt(_shallow(data))}")
    return dict(_shallow(data))


def parse_toml(text: str) -> dict[str, Any]:
    # tomllib takes quadratic time over a dotted key, so one that is too deep is caught beforehand.
    if any(line.partition("#")[0].count(".") > _MOST_DOTS for line in text.split("\n")):
        raise _too_deep()
    with _parsing("TOML"):
        return _shallow(tomllib.loads(text + "\n"))  # So that an error in the last line has a number.


def convert(data: object, shape: type[T]) -> T:
    """Parsed data as a typed value; the error gives the path of the bad field."""
    try:
        return msgspec.convert(data, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        message = " ".join(str(error).replace("`", "").replace(" - at $.", " at ").split())[:200]
        raise OhHellError(message[0].lower() + message[1:]) from None


def respelled(data: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
    """The data with these keys in their usual spelling: `"Ended Early"` is `ended_early`."""
    pairs = ((usual_spelling(written, "_"), written, value) for written, value in data.items())
    return _without_twins([(key if key in keys else written, value) for key, written, value in pairs])


def check_format(data: dict[str, Any]) -> None:
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise OhHellError(f"format: expected {FORMAT}, got {excerpt(version)}; is this an Oh Hell file?")
    if version > FORMAT:
        raise OhHellError(
            f"format {excerpt(version)} is newer than this program reads ({FORMAT}); update Oh Hell"
        )


def clean_name(name: str) -> str:
    """A player's name on one line, with nothing that a terminal or a file would choke on."""
    name = " ".join("".join(c for c in name if c.isprintable() or c.isspace() or c in "\u200c\u200d").split())
    if not name:
        raise OhHellError("a name is empty")
    if len(name) > MAX_NAME:
        raise OhHellError(f"the name {excerpt(name)} is longer than the limit of {MAX_NAME} characters")
    return name


@contextmanager
def _parsing(language: str) -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise OhHellError(f"not valid {language}: {str(error)[:200]}") from None


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise OhHellError(f"the key {excerpt(key)} is given twice")
            seen.add(key)
    return data


def _shallow(data: T) -> T:
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        groups = [item.values() if isinstance(item, dict) else item for item in level if _nests(item)]
        level = [item for group in groups for item in group if _nests(item)]
        if not level:
            return data
    raise _too_deep()


def _nests(item: object) -> bool:
    return isinstance(item, dict | list)


def _too_deep() -> OhHellError:
    return OhHellError(f"it is nested deeper than the limit of {MAX_DEPTH} levels")
