"""Keys and words in a file, however a person has spelled them: `"Ended Early"` is `ended_early`."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import Any, TypeVar

from msgspec import inspect

from ohhell.core.errors import OhHellError
from ohhell.records.notices import notice
from ohhell.records.reading import convert
from ohhell.words import did_you_mean, excerpt

T = TypeVar("T")
_described: Callable[[Any], inspect.Type] = cache(inspect.type_info)
_MOST_UNKNOWN = 10


def read_as(data: object, shape: type[T], others: Collection[str] = ()) -> T:
    """Like `convert`, with a notice about each key that the shape lacks, unless it is among `others`."""
    unknown: dict[str, str] = {}
    tidy = _tidied(data, _described(shape), others, unknown)
    for message in unknown.values():
        notice(message)
    return convert(tidy, shape)


def respelled(data: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
    """The data with these keys in their usual spelling, and the others as they are."""
    found: dict[str, Any] = {}
    for written, value in data.items():
        if (key := respelled_word(written, keys)) in found:
            raise OhHellError(f"the key {excerpt(key)} is given twice")
        found[key] = value
    return found


def respelled_word(written: str, known: Collection[str]) -> str:
    """The known word that has the same letters and digits, if there is one."""
    if written in known:
        return written
    return next((word for word in known if _letters(word) == _letters(written)), written)


def unknown_key(written: str, keys: Collection[str]) -> str:
    return f"the key {excerpt(written)} is not known{did_you_mean(written.lower(), keys)}, so it is ignored"


@lru_cache(maxsize=256)
def _letters(word: str) -> str:
    return "".join(filter(str.isalnum, word.casefold()))


def _tidied(data: object, shape: inspect.Type, others: Collection[str], unknown: dict[str, str]) -> object:
    if isinstance(data, dict) and isinstance(shape, inspect.StructType | inspect.DataclassType):
        fields = {field.encode_name: field.type for field in shape.fields}
        tidy = {}
        for key, value in respelled(data, [*fields, *others]).items():
            if key in fields:
                tidy[key] = _tidied(value, fields[key], (), unknown)
            elif key not in others and key not in unknown and len(unknown) < _MOST_UNKNOWN:
                unknown[key] = unknown_key(key, fields)
        return tidy
    if isinstance(data, list) and isinstance(shape, inspect.ListType) and dict in map(type, data):
        return [_tidied(item, shape.item_type, (), unknown) for item in data]
    if isinstance(data, str) and isinstance(shape, inspect.LiteralType):
        return respelled_word(data, [str(value) for value in shape.values])
    return data
