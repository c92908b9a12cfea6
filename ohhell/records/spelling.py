"""Keys, words and names, however a person has spelled them: `"Ended Early"` is `ended_early`."""

import re
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import Any, TypeVar

from msgspec import inspect

from ohhell.core.errors import OhHellError, not_allowed
from ohhell.records.notices import notice
from ohhell.records.reading import convert
from ohhell.words import did_you_mean, excerpt

T = TypeVar("T")
_described: Callable[[Any], inspect.Type] = cache(inspect.type_info)
_MOST_UNKNOWN = 3


def read_as(data: object, shape: type[T], others: Collection[str] = ()) -> T:
    """Like `convert`, with a notice about each key that the shape lacks, unless it is among `others`."""
    return convert(_respelled_throughout(data, _described(shape), others), shape)


def respelled(data: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
    """The data with these keys in their usual spelling, and the others as they are."""
    found: dict[str, Any] = {}
    for written, value in data.items():
        if (key := respelled_word(written, keys)) in found:
            raise OhHellError(f"the key {excerpt(key)} is given twice")
        found[key] = value
    return found


def respelled_word(written: str, known: Collection[str]) -> str:
    """The known word that differs only by capitals, spaces, hyphens or underscores, if there is one."""
    if written in known:
        return written
    return next((word for word in known if _letters(word) == _letters(written)), written)


def unknown_keys(data: dict[str, Any], keys: Collection[str]) -> list[str]:
    """A warning for each of the first few."""
    return [
        f"the key {excerpt(key)} is not known{did_you_mean(key.lower(), keys)}, so it is ignored"
        for key in [key for key in data if key not in keys][:_MOST_UNKNOWN]
    ]


@lru_cache(maxsize=256)
def _letters(word: str) -> str:
    return re.sub(r"[\s_-]", "", word.casefold())


def _respelled_throughout(data: object, shape: inspect.Type, others: Collection[str] = ()) -> object:
    match data, shape:
        case dict() as table, inspect.StructType(fields=fields) | inspect.DataclassType(fields=fields):
            shapes = {field.encode_name: field.type for field in fields}
            table = respelled(table, keys := [*shapes, *others])
            for warning in unknown_keys(table, keys):
                notice(warning)
            return {key: _respelled_throughout(table[key], shapes[key]) for key in shapes if key in table}
        case dict() as table, inspect.DictType(value_type=inner):
            return {key: _respelled_throughout(value, inner) for key, value in table.items()}
        case list() as items, inspect.ListType(item_type=inner) if dict in map(type, items):
            return [_respelled_throughout(item, inner) for item in items]
        case str() as written, inspect.LiteralType(values=values):
            words = [str(value) for value in values]
            if (word := respelled_word(written, words)) not in words:
                raise not_allowed("the value", written, words, words)
            return word
    return data
