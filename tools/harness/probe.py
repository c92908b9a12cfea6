"""Runs `ohhell` unchanged, and notes what it shows: python -m tools.harness.probe REPORT ARGUMENTS..."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from ohhell.cli.main import main
from ohhell.gui.window import Window
from ohhell.kit.shapes import Text
from ohhell.screens.shared.shell import GameShell


def report_frames(report: Path) -> None:
    flip, draft = Window.flip, report.with_suffix(".draft")
    frames = inputs = 0

    def counted(handler: Callable[..., None]) -> Callable[..., None]:
        def handle(*arguments: object) -> None:
            nonlocal inputs
            inputs += 1
            handler(*arguments)

        return handle

    def flip_and_report(window: Window) -> None:
        nonlocal frames
        flip(window)
        frames += 1
        c, top = window.shell.frame(), window.shell.screens[-1]
        zoom = window.width / c.width
        seen = {
            "frame": frames,
            "inputs": inputs,
            "screen": type(top).__name__,
            "focus": top.focus,
            "size": window.get_size(),
            "controls": {
                control.id: [control.rect.cx * zoom, control.rect.cy * zoom] for control in c.controls
            },
            "texts": [shape.text for shape in c.shapes if isinstance(shape, Text)],
        }
        draft.write_text(json.dumps(seen), encoding="utf-8")
        draft.replace(report)

    for name in ("key", "type", "release", "right_click"):
        setattr(GameShell, name, counted(getattr(GameShell, name)))
    Window.flip = flip_and_report  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    report_frames(Path(sys.argv.pop(1)))
    sys.exit(main())
