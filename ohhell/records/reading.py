"""What every reader shares: limits, and turning a file into text, parsed data and typed values."""

import io
import json
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ohhell.core.errors import OhHellError
from ohhell.words import excerpt, one_line

MAX_RECORD_BYTES = 5_000_000
MAX_SMALL_FILE_BYTES = 100_000
"""For rules, themes and settings."""
MAX_DEPTH = 20
MAX_NAME = 60
MAX_SEED = 2**64 - 1
"""The largest deal number."""
_MOST_DOTS = 1000
_TOO_DEEP = f"it is nested deeper than the limit of {MAX_DEPTH} levels"
T = TypeVar("T")


def decode(data: bytes) -> str:
    """Unicode text, with plain line ends."""
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeError:
        raise OhHellError("it is not Unicode text: open it in an editor, and save it as UTF-8") from None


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
    return _parsed("JSON", partial(json.loads, object_pairs_hook=_without_twins), text)


def parse_toml(text: str) -> dict[str, Any]:
    # tomllib takes quadratic time over a dotted key, so one that is too deep is caught beforehand.
    if any(line.partition("#")[0].count(".") > _MOST_DOTS for line in text.split("\n")):
        raise OhHellError(_TOO_DEEP)
    return _parsed("TOML", tomllib.loads, text + "\n")  # So that an error in the last line has a number.


def convert(data: object, shape: type[T]) -> T:
    """Parsed data as a typed value; the error gives the path of the bad field."""
    try:
        return msgspec.convert(data, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        message = " ".join(str(error).replace("`", "").replace(" - at $.", " at ").split())[:200]
        raise OhHellError(message[0].lower() + message[1:]) from None


def clean_name(name: str) -> str:
    """A player's name on one line, with nothing that a terminal or a file would choke on."""
    name = unicodedata.normalize("NFC", name)  # A Mac may write ë as two characters. It is the same name.
    name = " ".join("".join(c for c in name if c.isprintable() or c.isspace() or c in "\u200c\u200d").split())
    if not name:
        raise OhHellError("a name is empty")
    if len(name) > MAX_NAME:
        raise OhHellError(f"the name {excerpt(name)} is longer than the limit of {MAX_NAME} characters")
    return name


def clean_title(title: str | None) -> str | None:
    """The same for a record's title, except that no title is worth refusing a record for."""
    with suppress(OhHellError):
        return clean_name((title or "")[:MAX_NAME])
    return None


def _parsed(language: str, parse: Callable[[str], object], text: str) -> dict[str, Any]:
    if not text.strip():
        raise OhHellError("it is empty")
    try:
        data = parse(text)
    except RecursionError:
        raise OhHellError(_TOO_DEEP) from None
    except ValueError as error:
        rest = text[error.pos :] if isinstance(error, json.JSONDecodeError) else ""
        place = f", at {excerpt(rest)}" if rest else ""
        raise OhHellError(f"not valid {language}: {one_line(str(error))}{place}") from None
    if _deeper_than(MAX_DEPTH, data):
        raise OhHellError(_TOO_DEEP)
    if not isinstance(data, dict):
        raise OhHellError(f"expected a {language} object, got {excerpt(data)}")
    return data


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        [(twin, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise OhHellError(f"the key {excerpt(twin)} is given twice")
    return data


def _deeper_than(levels: int, data: object) -> bool:
    if not isinstance(data, dict | list):
        return False
    items = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_deeper_than(levels - 1, item) for item in items if type(item) is not str)
