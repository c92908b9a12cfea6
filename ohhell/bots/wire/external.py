"""`exec:COMMAND`: any program that speaks the line protocol, as a bot."""

import json

from ohhell.bots.interface import Budget, Choice
from ohhell.bots.referee import failure
from ohhell.bots.wire.messages import choice_from_data, parse_line, request_to_data
from ohhell.bots.wire.process import LineProcess, NoAnswer
from ohhell.bots.wire.tether import Command
from ohhell.core.errors import OhHellError
from ohhell.core.view import View
from ohhell.system import command_from
from ohhell.words import excerpt, one_line

PREFIX = "exec:"


def command_of(name: str) -> Command:
    """What follows `exec:`, quoted as on the system's command line. No shell runs it."""
    text = name.removeprefix(PREFIX).strip()
    if not text:
        raise OhHellError(f"bot: '{PREFIX}' needs a command, such as '{PREFIX}python my_bot.py'")
    try:
        return command_from(text)
    except ValueError as error:
        raise OhHellError(f"bot: {excerpt(name, 200)} is not a command: {str(error).lower()}") from None


class ProgramBot:
    """The program starts at its first move, and serves every seat that names it."""

    def __init__(self, name: str, seconds: float) -> None:
        self._name = name
        self._seconds = seconds
        self._process: LineProcess | None = None

    def choose(self, view: View, budget: Budget) -> Choice:
        try:
            self._process = self._process or LineProcess(command_of(self._name))
            line = self._process.exchange(json.dumps(request_to_data(view, budget)), self._seconds)
        except NoAnswer as problem:
            raise failure(self._name, str(problem)) from None
        try:
            choice = choice_from_data(parse_line(line))
        except OhHellError as error:
            said = one_line(line.decode(errors="replace"), 80)
            raise failure(self._name, f"answered `{said}`, which is not a move: {error}") from None
        # If it says more, this line was for an earlier request.
        if choice.move not in view.legal and self._process.says_more():
            raise failure(self._name, "answered twice: it must write exactly one line for each request")
        return choice

    def close(self) -> None:
        """Ends the program's input, and then the program if it lingers."""
        if self._process:
            self._process.dismiss()
