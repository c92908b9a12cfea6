"""Copies of a tuple with one value replaced, or two exchanged."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def put(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    return (*values[:place], value, *values[place + 1 :])


def swap(values: Sequence[T], place: int, other: int) -> tuple[T, ...]:
    return put(put(tuple(values), place, values[other]), other, values[place])
