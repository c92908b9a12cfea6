"""Things in a file that the player should hear of, but that do not stop it from being read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ohhell.core.errors import OhHellError

_MOST_TOLD = 10
_place: ContextVar[str] = ContextVar("place", default="")
_listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


@contextmanager
def within(place: object) -> Iterator[None]:
    """Puts `place` before the message of an error raised inside, and before any notice."""
    outer = _place.set(f"{_place.get()}{place}: ")
    try:
        yield
    except OhHellError as error:
        raise type(error)(f"{place}: {error}") from None
    finally:
        _place.reset(outer)


def notice(message: str) -> None:
    if listener := _listener.get():
        listener(_place.get() + message)


@contextmanager
def telling(tell: Callable[[str], object]) -> Iterator[None]:
    """Passes on each notice once, and only so many: a folder of odd files must not bury all else."""
    told: set[str] = set()

    def listen(message: str) -> None:
        if message not in told and len(told) < _MOST_TOLD:
            told.add(message)
            tell(message)

    outer = _listener.set(listen)
    try:
        yield
    finally:
        _listener.reset(outer)
