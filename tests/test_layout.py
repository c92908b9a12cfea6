"""The lines of docs/programmers/architecture.md that import-linter cannot hold."""

import ast
from pathlib import Path

import ohhell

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
