"""The lines of docs/programmers/architecture.md that import-linter cannot hold."""

import ast
from collections import Counter
from pathlib import Path

import ohhell
import ohhell_ai
import ohhell_art

PACKAGE = Path(ohhell.__file__).parent


def test_no_screen_or_terminal_reads_the_state_of_a_game():
    readers = [
        f"{path.relative_to(PACKAGE)}:{node.lineno}"
        for folder in ("screens", "terminal", "gui", "cli")
        for path in (PACKAGE / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("state", "_state")
    ]
    assert readers == []


def test_no_public_class_name_has_two_meanings():
    names = Counter(
        node.name
        for package in (ohhell, ohhell_ai, ohhell_art)
        for path in Path(package.__file__).parent.rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, times in names.items() if times > 1] == []
