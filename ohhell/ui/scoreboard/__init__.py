"""The screens of the scoreboard for a real table."""

from ohhell.ui.shell import Shell


def open_scoreboard(shell: Shell) -> None:
    """Shows the last set-up, with a way to continue an unfinished scoreboard."""
    from ohhell.ui.scoreboard.setup import SetupScreen  # The menu starts sooner without these screens.

    shell.push(SetupScreen(shell))
