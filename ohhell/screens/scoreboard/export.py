"""The score sheet as files to keep or send: CSV for a spreadsheet, and a picture."""

from functools import partial
from io import BytesIO
from pathlib import Path

from ohhell.app.scorekeeper.archive import day_of, export_path
from ohhell.core.scoreboard import Board
from ohhell.kit.geometry import DESIGN_WIDTH, MARGIN, Rect
from ohhell.kit.raster import snapshot
from ohhell.kit.theme import Theme
from ohhell.kit.typography import BODY, DISPLAY, SMALL
from ohhell.kit.widgets.buttons import Button
from ohhell.language import tr
from ohhell.records.home import write_atomically
from ohhell.records.sheets import sheet_to_csv
from ohhell.screens.scoreboard.history import LEGEND, HandGrid, sheet_height
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.charts import score_chart
from ohhell.screens.shared.dialogs import Question
from ohhell.screens.shared.shell import GameShell
from ohhell.text.results import outcome
from ohhell.words import count

_SHARP_UP_TO = 4000
"""A picture taller than this many layout units is drawn at their size, to spare memory."""


def export_csv(shell: GameShell, board: Board) -> None:
    _export(shell, board, ".csv", sheet_to_csv(board.sheet))


def export_png(shell: GameShell, board: Board) -> None:
    _export(shell, board, ".png", sheet_picture(board, shell.theme))


def sheet_picture(board: Board, theme: Theme) -> bytes:
    width = DESIGN_WIDTH - 2 * MARGIN
    grid = Rect(MARGIN, 128, width, sheet_height(len(board.hands)) + 8)
    chart = Rect(MARGIN, grid.bottom + 56, width, 340)
    c = CardCanvas(DESIGN_WIDTH, chart.bottom + MARGIN, theme)
    c.text(outcome(board.sheet), MARGIN, 56, DISPLAY, fit=width)
    details = filter(None, (day_of(board), count(len(board.hands), "hand")))
    c.text(" · ".join(details), MARGIN, 98, BODY, theme.muted)
    HandGrid().draw_sheet(c, grid, board)
    score_chart(c, chart, board.sheet, board.colours)
    c.text(tr(LEGEND), grid.right, grid.bottom + 26, SMALL, theme.muted, align="right")
    scale = 1.5 if c.height < _SHARP_UP_TO else 1
    file, size = BytesIO(), (round(c.width * scale), round(c.height * scale))
    snapshot(c.shapes, size, scale, theme.background).save(file, "PNG")
    return file.getvalue()


def _export(shell: GameShell, board: Board, suffix: str, content: str | bytes) -> None:
    path = export_path(board, suffix)
    write_atomically(path, content)
    answers = [
        Button("open-the-folder", tr("Open the folder"), partial(_show_folder, shell, path.parent), "o"),
        Button("close", tr("Close"), None, "enter", True),
    ]
    words = tr("{file}\nis in {folder}", file=path.name, folder=path.parent)
    shell.push(Question(shell, tr("Exported"), words, answers))


def _show_folder(shell: GameShell, folder: Path) -> None:
    try:
        shell.open_folder(folder)
    except OSError:
        shell.tell(tr("No file manager could be started. The folder is {folder}", folder=folder))
