"""What every reader shares: size limits, encodings, JSON and TOML, and errors that name the place."""

import codecs
import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ohhell.core.errors import OhHellError
from ohhell.records.notices import within as within
from ohhell.words import excerpt, one_line

FORMAT = 1
MAX_RECORD_BYTES = 5_000_000
MAX_SMALL_FILE_BYTES = 100_000
"""For rules, themes and settings."""
MAX_DEPTH = 20
MAX_NAME = 60
MAX_SEED = 2**64 - 1
"""The largest deal number."""
_MOST_DOTS = 1000
_SHOWN = 60
"""How much of a faulty line is quoted."""
T = TypeVar("T")


class Unparsable(OhHellError):
    """The text is not JSON, or not TOML. `line` is where the parser gave up, counted from 1."""

    line = 1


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
    with _parsing("JSON", text):
        data = json.loads(text, object_pairs_hook=_without_twins)
    if not isinstance(data, dict):
        raise OhHellError(f"expected a JSON object, got {excerpt(_shallow(data))}")
    return dict(_shallow(data))


def parse_toml(text: str) -> dict[str, Any]:
    # tomllib takes quadratic time over a dotted key, so one that is too deep is caught beforehand.
    if any(line.partition("#")[0].count(".") > _MOST_DOTS for line in text.split("\n")):
        raise _too_deep()
    with _parsing("TOML", text):
        return _shallow(tomllib.loads(text + "\n"))  # So that an error in the last line has a number.


def convert(data: object, shape: type[T]) -> T:
    """Parsed data as a typed value; the error gives the path of the bad field."""
    try:
        return msgspec.convert(data, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        message = " ".join(str(error).replace("`", "").replace(" - at $.", " at ").split())[:200]
        raise OhHellError(message[0].lower() + message[1:]) from None


def check_format(data: dict[str, Any]) -> None:
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise OhHellError(
            f"format: expected {FORMAT}, got {excerpt(version)}, so it may not be an Oh Hell file"
        )
    if version > FORMAT:
        raise OhHellError(
            f"format {excerpt(version)} is newer than this program reads ({FORMAT}); update Oh Hell"
        )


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


@contextmanager
def _parsing(language: str, text: str) -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        lines, place = text.rstrip().split("\n"), re.search(r"line (\d+),? column (\d+)", str(error))
        if isinstance(error, json.JSONDecodeError | tomllib.TOMLDecodeError):
            number, column = map(int, place.groups()) if place else (len(lines) + 1, 1)
            raise _unparsable(language, lines, number, column) from None
        raise OhHellError(f"not valid {language}: it has a number that is far too long") from None


def _unparsable(language: str, lines: list[str], number: int, column: int) -> Unparsable:
    """Shows the line, since a parser's own words mean nothing to most people."""
    before = "\n".join([*lines[: number - 1], *(line[: column - 1] for line in lines[number - 1 : number])])
    rest = "\n".join(lines)[len(before) :].lstrip()
    if not rest and language == "JSON":
        cause = "it stops too soon, so a closing bracket or the end of the file is missing"
    elif language == "TOML":
        cause = "each line must be `key = value`, and give a different key"
    elif rest.startswith(("//", "/*", "#")):
        cause = "JSON cannot have comments, so take this one out"
    elif rest.startswith("`"):
        cause = "a line of backticks is not part of the JSON, so take it out"
    elif rest.lstrip(", \n").startswith(("]", "}")) and (rest[0] == "," or before.rstrip().endswith(",")):
        cause = "the last item before a closing bracket must have no comma after it"
    else:
        cause = 'names and words go in straight "double quotes", with a comma between items'
    number, start = min(number, len(lines)), max(0, column - _SHOWN // 2)
    shown = lines[number - 1]
    shown = one_line("…" + shown[start:] if len(shown) > _SHOWN and start else shown, _SHOWN)
    problem = Unparsable(f"not valid {language} at line {number}, `{shown}`: {cause}")
    problem.line = number
    return problem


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
