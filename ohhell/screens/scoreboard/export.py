"""The score sheet as files to keep or send: CSV for a spreadsheet, and a picture."""

from functools import partial
from io import BytesIO
from pathlib import Path

from ohhell.app.scorekeeper.archive import day_of, export_path
from ohhell.app.scorekeeper.keeper import Scorekeeper
from ohhell.core.scoreboard import Board
from ohhell.kit.geometry import DESIGN_WIDTH, MARGIN, Rect
from ohhell.kit.raster import snapshot
from ohhell.kit.theme import Theme
from ohhell.kit.typography import BODY, DISPLAY, SMALL
from ohhell.kit.widgets.buttons import Button
from ohhell.kit.widgets.scroller import Scroller
from ohhell.records.home import write_atomically
from ohhell.records.sheets import sheet_to_csv
from ohhell.screens.scoreboard.history import LEGEND, sheet_height, whole_sheet
from ohhell.screens.scoreboard.standings import Standings
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.dialogs import Question
from ohhell.screens.shared.shell import GameShell
from ohhell.text.results import outcome
from ohhell.words import count

_SHARP_UP_TO = 4000
"""A picture taller than this many layout units is drawn at their size, to spare memory."""


def export_csv(shell: GameShell, keeper: Scorekeeper) -> None:
    _export(shell, keeper.board, ".csv", sheet_to_csv(keeper.board.sheet))


def export_png(shell: GameShell, keeper: Scorekeeper) -> None:
    _export(shell, keeper.board, ".png", sheet_picture(keeper.board, shell.theme))


def sheet_picture(board: Board, theme: Theme) -> bytes:
    width = DESIGN_WIDTH - 2 * MARGIN
    standings = Rect(MARGIN, 128, width, max(300, 68 + 56 * len(board.names)))
    grid = Rect(MARGIN, standings.bottom + 20, width, sheet_height(len(board.hands)))
    c = CardCanvas(DESIGN_WIDTH, grid.bottom + 56, theme)
    c.text(outcome(board.sheet), MARGIN, 56, DISPLAY, fit=width)
    details = filter(None, (day_of(board), count(len(board.hands), "hand")))
    c.text(" · ".join(details), MARGIN, 98, BODY, theme.muted)
    Standings().draw(c, standings, board)
    whole_sheet(c, grid, board, Scroller())
    c.text(LEGEND, grid.right, grid.bottom + 26, SMALL, theme.muted, align="right")
    scale = 1.5 if c.height < _SHARP_UP_TO else 1
    file = BytesIO()
    snapshot(c.shapes, (round(c.width * scale), round(c.height * scale)), scale, theme.background).save(
        file, "PNG"
    )
    return file.getvalue()


def _export(shell: GameShell, board: Board, suffix: str, content: str | bytes) -> None:
    path = export_path(board, suffix)
    write_atomically(path, content)
    answers = [
        Button("open-the-folder", "Open the folder", partial(_show_folder, shell, path.parent), "o"),
        Button("close", "Close", None, "enter", True),
    ]
    shell.push(Question(shell, "Exported", f"{path.name}\nis in {path.parent}", answers))


def _show_folder(shell: GameShell, folder: Path) -> None:
    try:
        shell.open_folder(folder)
    except OSError:
        shell.tell(f"No file manager could be started. The folder is {folder}")
