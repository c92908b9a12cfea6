"""Rename, Delete and Undo, for any list of stored things."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ohhell.kit.canvas import Callback
from ohhell.kit.widgets.buttons import Link, key_name
from ohhell.language import tr
from ohhell.records.file_actions import delete, move
from ohhell.screens.shared.dialogs import RenameDialog
from ohhell.screens.shared.shell import GameShell


class Stored(NamedTuple):
    path: Path
    title: str | None
    untitled: str
    """What it is called while it has no title."""


class FileActions:
    """A screen keeps one. Deletions can be undone for as long as it does."""

    def __init__(self, shell: GameShell, rename: Callable[[Path, str], object], changed: Callback) -> None:
        """`changed` lists the things again."""
        self._shell, self._rename, self._changed = shell, rename, changed
        self._deleted: list[tuple[Path, Path]] = []

    def links(self, chosen: Stored | None) -> list[Link]:
        return [
            Link(tr("Rename"), partial(self.rename, chosen) if chosen else None, "f2"),
            Link(tr("Delete"), partial(self.delete, chosen) if chosen else None, "ctrl+d"),
            Link(tr("Undo delete"), self._undo if self._deleted else None, "ctrl+z"),
        ]

    def rename(self, chosen: Stored) -> None:
        def give(title: str) -> None:
            self._rename(chosen.path, title)
            self._changed()

        self._shell.push(RenameDialog(self._shell, chosen.title or "", chosen.untitled, give))

    def delete(self, chosen: Stored) -> None:
        self._deleted.append((delete(chosen.path), chosen.path))
        self._changed()
        name, key = chosen.title or chosen.untitled, key_name("ctrl+z")
        self._shell.tell(tr("Deleted “{name}”. {key} brings it back.", name=name, key=key))

    def _undo(self) -> None:
        move(*self._deleted.pop())
        self._changed()
