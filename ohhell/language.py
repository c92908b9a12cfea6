"""The language that the program speaks, and its messages in that language.

A message is a whole English sentence with `{named}` places. A short one that could mean two things starts
with its context and a bar, as in `button|Play`. tools/messages.py collects them into locales/*.po.
"""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

from ohhell.system import preferred_languages

K = TypeVar("K")
V = TypeVar("V")

ENGLISH, AUTO = "en", "auto"
FOLDER = Path(__file__).with_name("locales")

_chosen = ENGLISH
_for_now: ContextVar[str | None] = ContextVar("language", default=None)
_catalogues = {ENGLISH: NullTranslations()}


def languages() -> list[str]:
    """The code of each, English first."""
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))]


def language() -> str:
    return _for_now.get() or _chosen


def use_language(code: str, cache: Path | None = None) -> None:
    """From now on, in every thread. Parsing a catalogue is slow, so a compiled copy is kept in `cache`."""
    global _chosen
    known = languages()
    wanted = preferred_languages() if code == AUTO else [code]
    nearest = (name for each in wanted for name in (each, each.partition("_")[0]) if name in known)
    code = next(nearest, ENGLISH)
    _catalogue(code, cache)
    _chosen = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For a moment, and in this thread alone."""
    before = _for_now.set(code if code in _catalogues or code in languages() else ENGLISH)
    try:
        yield
    finally:
        _for_now.reset(before)


def tr(message: str, /, **places: object) -> str:
    """The message in the language in use, or else in English, with its places filled in."""
    context, _, text = message.rpartition("|")
    catalogue = _catalogue(language())
    text = text and (catalogue.pgettext(context, text) if context else catalogue.gettext(text))
    return text.format_map(places) if places else text


def trn(one: str, many: str, n: int, /, **places: object) -> str:
    """A message whose form depends on the number in its place `{n}`."""
    text = _catalogue(language()).ngettext(one, many, abs(n))
    return text.format_map({"n": str(n).replace("-", "−"), **places})


def mark(message: str) -> str:
    """For a message that is kept in English, and goes through `tr` when it is shown."""
    return message


class Messages(Mapping[K, V]):
    """A table whose values are translated as they are read. A value is a message, or a tuple of them."""

    def __init__(self, english: Mapping[K, V]) -> None:
        self._english = english

    def __getitem__(self, key: K) -> V:
        translated: V = _translated(self._english[key])
        return translated

    def __iter__(self) -> Iterator[K]:
        return iter(self._english)

    def __len__(self) -> int:
        return len(self._english)


def _translated(value: Any) -> Any:
    return tr(value) if isinstance(value, str) else getattr(value, "_make", tuple)(map(_translated, value))


def _catalogue(code: str, cache: Path | None = None) -> NullTranslations:
    if code not in _catalogues:
        _catalogues[code] = GNUTranslations(BytesIO(_compiled(code, cache)))
    return _catalogues[code]


def _compiled(code: str, cache: Path | None) -> bytes:
    source = (FOLDER / f"{code}.po").read_bytes()
    copy, stamp = cache and cache / f"language-{code}.bin", zlib.crc32(source).to_bytes(4)
    with suppress(OSError, zlib.error):  # Its checksum shows damage.
        if copy and (kept := copy.read_bytes()).startswith(stamp):
            return zlib.decompress(kept[4:])

    from babel.messages import mofile, pofile

    mofile.write_mo(compiled := BytesIO(), pofile.read_po(BytesIO(source)), use_fuzzy=False)
    with suppress(OSError):
        if copy:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(stamp + zlib.compress(compiled.getvalue()))
    return compiled.getvalue()
