"""Checks a dataclass against its own annotations, and says in words what each one allows."""

from collections.abc import Iterator
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import msgspec

from ohhell.core.errors import not_allowed

_IN_WORDS = {bool: ["true", "false"], NoneType: ["none"]}


def check_fields(record: Any) -> None:
    """Raises at the first field of a frozen dataclass whose value does not fit. A list becomes a tuple."""
    for key, hint in _hints(record.__class__).items():
        value = getattr(record, key)
        try:
            object.__setattr__(record, key, msgspec.convert(value, hint))
        except (msgspec.ValidationError, UnicodeError):
            allowed = list(_allowed(hint))
            raise not_allowed(key, value, allowed, [word for word in allowed if " " not in word]) from None


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _allowed(hint: Any) -> Iterator[str]:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        yield from parts
    elif origin is Annotated:
        limits = parts[1]
        yield limits.description or f"a number from {limits.ge} to {limits.le}"
    elif parts:
        for part in parts:
            yield from _allowed(part)
    else:
        yield from _IN_WORDS.get(hint, ["a table"])
