"""What our JSON files have in common: a format number and, for a record, a kind and a list of hands."""

import json
import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from ohhell.core.errors import OhHellError, not_allowed
from ohhell.core.rules import MAX_HANDS
from ohhell.records.notices import within
from ohhell.records.reading import MAX_RECORD_BYTES, convert, parse_json, read_text
from ohhell.records.spelling import respelled, respelled_word
from ohhell.words import excerpt

FORMAT = 1
RECORD_KEYS = ("format", "kind", "saved", "finished")
"""Those that say what a file is, and tell nothing more of its game."""


def read_optional(path: Path, keys: Collection[str], limit: int) -> dict[str, Any]:
    """For the settings and the progress, whose files need not exist."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that may not be read)
        return {"format": FORMAT}
    with within(path):
        data = {"format": FORMAT} | respelled(parse_json(read_text(path, limit)), ["format", *keys])
        _check_format(data)
    return data


def read_record(path: Path) -> dict[str, Any]:
    """The file as parsed, not yet checked. Errors do not name the file: call this `within(path)`."""
    return respelled(parse_json(read_text(path, MAX_RECORD_BYTES)), [*RECORD_KEYS, "title", "hands"])


def check_record(data: dict[str, Any], *kinds: str) -> str:
    """Returns which of the kinds it is."""
    _check_format(data)
    if (kind := respelled_word(str(data.get("kind")), kinds)) not in kinds:
        raise not_allowed("kind", data.get("kind"), kinds, kinds)
    if isinstance(hands := data.get("hands"), list) and len(hands) > MAX_HANDS:
        raise OhHellError(f"hands: {len(hands)} is more than the limit of {MAX_HANDS}")
    return kind


def record_to_json(kind: str, head: dict[str, Any], hands: Iterable[object]) -> str:
    """Each key and each hand has a line of its own, so that a person can read the file."""
    head = {"format": FORMAT, "kind": kind, **head}
    lines = [f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}," for key, value in head.items()]
    rows = "  " + ",\n  ".join(map(json.dumps, hands))
    return "\n".join(["{", *lines, ' "hands": [', rows.rstrip(), " ]", "}\n"])


def _check_format(data: dict[str, Any]) -> None:
    try:
        version = convert(data.get("format"), int)
    except OhHellError:
        version = 0
    if version < 1:
        got = excerpt(data.get("format"))
        raise OhHellError(f"format: expected {FORMAT}, got {got}, so it may not be an Oh Hell file")
    if version > FORMAT:
        raise OhHellError(f"format {excerpt(version)} is newer than this program reads; update Oh Hell")
