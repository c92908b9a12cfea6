"""What the records of a game and of a scoreboard have in common: a format, a kind, and a list of hands."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ohhell.core.errors import OhHellError
from ohhell.core.rules import MAX_HANDS
from ohhell.records.reading import FORMAT, MAX_RECORD_BYTES, check_format, parse_json, read_text
from ohhell.records.spelling import respelled, respelled_word
from ohhell.words import excerpt

KINDS = ("game", "scoreboard")
ENVELOPE_KEYS = ("format", "kind")


def read_record(path: Path) -> dict[str, Any]:
    """The file as parsed, not yet checked. Errors do not name the file: call this `within(path)`."""
    data = respelled(parse_json(read_text(path, MAX_RECORD_BYTES)), [*ENVELOPE_KEYS, "hands"])
    if isinstance(data.get("kind"), str):
        data["kind"] = respelled_word(data["kind"], KINDS)
    return data


def check_record(data: dict[str, Any], kind: str) -> None:
    check_format(data)
    if data.get("kind") != kind:
        raise OhHellError(f"kind: expected '{kind}', got {excerpt(data.get('kind'))}")
    if isinstance(hands := data.get("hands"), list) and len(hands) > MAX_HANDS:
        raise OhHellError(f"hands: {len(hands)} is more than the limit of {MAX_HANDS}")


def record_to_json(kind: str, head: dict[str, Any], hands: Iterable[str]) -> str:
    """Each hand is given as one line of JSON, so that a person can read the file."""
    head = {"format": FORMAT, "kind": kind, **head}
    lines = [f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}," for key, value in head.items()]
    rows = "  " + ",\n  ".join(hands)
    return "\n".join(["{", *lines, ' "hands": [', rows.rstrip(), " ]", "}\n"])
