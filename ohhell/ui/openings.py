"""What each command shows first. The menu always lies underneath."""

from ohhell.ui.screens.menu import MenuScreen
from ohhell.ui.shell import Shell


def menu(shell: Shell) -> None:
    shell.push(MenuScreen(shell))
