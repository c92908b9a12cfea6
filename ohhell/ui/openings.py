"""What each command shows first. The menu always lies underneath."""

from ohhell.app.games import Demo
from ohhell.app.session import Session
from ohhell.records.game import GameRecord
from ohhell.ui.screens.menu import MenuScreen
from ohhell.ui.shell import Shell
from ohhell.ui.table.demo import DemoScreen
from ohhell.ui.table.play import PlayScreen
from ohhell.ui.table.replay import ReplayScreen


def menu(shell: Shell) -> None:
    shell.push(MenuScreen(shell))


def table(shell: Shell, session: Session) -> None:
    menu(shell)
    shell.push(PlayScreen(shell, session))


def demo(shell: Shell, demo: Demo) -> None:
    menu(shell)
    shell.push(DemoScreen(shell, demo))


def replay(shell: Shell, record: GameRecord) -> None:
    menu(shell)
    shell.push(ReplayScreen(shell, record))
