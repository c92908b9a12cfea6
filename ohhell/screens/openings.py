"""What each command shows first. The menu always lies underneath."""

from pathlib import Path

from ohhell.app.play.games import Demo
from ohhell.app.play.session import Session
from ohhell.app.scorekeeper.setup import Setup
from ohhell.records.game import GameRecord
from ohhell.screens.menu.home import MenuScreen
from ohhell.screens.scoreboard.setup import start
from ohhell.screens.shared.shell import GameShell


def menu(shell: GameShell) -> None:
    shell.push(MenuScreen(shell))


def table(shell: GameShell, session: Session) -> None:
    menu(shell)
    shell.push(shell.routes.play(session))


def demo(shell: GameShell, demo: Demo) -> None:
    menu(shell)
    shell.push(shell.routes.demo(demo))


def replay(shell: GameShell, record: GameRecord) -> None:
    menu(shell)
    shell.push(shell.routes.replay(record))


def scoreboard(shell: GameShell, what: Path | Setup | None, *, ready: bool = False) -> None:
    """A saved scoreboard, or a set-up, which starts at once if it is `ready`. None is the last set-up."""

    menu(shell)
    shell.push(shell.routes.scoreboard(what))
    if ready and isinstance(what, Setup):
        start(shell, what)
