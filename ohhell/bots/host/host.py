"""The bots that a worker has to hand: where each one runs, and who stands in for one that fails."""

import json

from ohhell.bots.host.spectator import prospect
from ohhell.bots.interface import Bot, Budget, Choice
from ohhell.bots.referee import BotFailure, consult, failure
from ohhell.bots.registry import load_bot
from ohhell.bots.roster import COACH, STAND_IN
from ohhell.bots.wire.external import PREFIX, ProgramBot
from ohhell.bots.wire.messages import choice_from_data, parse_line, request_to_data
from ohhell.bots.wire.process import LineProcess, NoAnswer, start_module
from ohhell.bots.wire.serving import Message
from ohhell.core.errors import OhHellError
from ohhell.core.view import View

_START_SECONDS = 60
_VALUES_PATIENCE = 3
"""Valuing every move is more work than choosing one."""


class BotHost:
    """Its methods wait for the bots, so a worker calls them from a thread."""

    def __init__(self, seconds: float) -> None:
        self.notices: list[str] = []
        self._seconds = seconds
        self._child: LineProcess | None = None
        self._in_child: set[str] = set()
        self._childless = False
        self._closed = False
        self._local: dict[str, Bot] = {}
        self._failed: set[str] = set()

    def warm_up(self) -> None:
        if self._child or self._childless or self._closed:
            return
        try:
            self._child = start_module("ohhell.bots.host.child")
            self._child.exchange("{}", _START_SECONDS)
        except NoAnswer as problem:
            self._child, self._childless = None, True
            self.notices.append(f"The bots’ process {problem}, so they think in this one.")

    def choose(self, name: str, view: View, budget: Budget) -> Choice:
        """Always a legal move."""
        for bot in (name, STAND_IN):
            if bot in self._failed or self._closed:
                continue
            try:
                return self._ask(bot, view, budget)
            except OhHellError as error:
                self._failed.add(bot)
                self._dismiss(bot)
                stand_in = f"{STAND_IN.title()} stands in"
                heir = "Its first legal move is played" if bot == STAND_IN else stand_in
                self.notices.append(f"{str(error).removesuffix('.')}. {heir}.")
        return Choice(view.legal[0])

    def prospect(self, view: View) -> float:
        """The coach's figure for a seat that has no move to choose. Raises if the coach fails."""
        self.warm_up()
        if self._child:
            request = request_to_data(view, Budget()) | {"between_tricks": True}
            return float(self._exchange(self._child, COACH, request, _START_SECONDS)["made"])
        return 0.0 if self._closed else prospect(load_bot(COACH), view)

    def close(self) -> None:
        """Any thread may call this; a wait in progress ends."""
        self._closed = True
        if child := self._child:
            child.close()
        for name in list(self._local):
            self._dismiss(name)

    def _dismiss(self, name: str) -> None:
        if isinstance(bot := self._local.pop(name, None), ProgramBot):
            bot.close()

    def _ask(self, name: str, view: View, budget: Budget) -> Choice:
        if not name.startswith(PREFIX):
            self.warm_up()
            if self._child:
                return self._ask_child(self._child, name, view, budget)
        bot = self._local.get(name) or self._local.setdefault(name, load_bot(name, self._seconds))
        return consult(name, bot, view, budget)

    def _ask_child(self, child: LineProcess, name: str, view: View, budget: Budget) -> Choice:
        if name not in self._in_child:  # Loading is not thinking, and on a busy machine it is slow.
            self._exchange(child, name, {}, _START_SECONDS)
            self._in_child.add(name)
        seconds = self._seconds * max(1, budget.work) * (_VALUES_PATIENCE if budget.values else 1)
        return choice_from_data(self._exchange(child, name, request_to_data(view, budget), seconds))

    def _exchange(self, child: LineProcess, name: str, request: Message, seconds: float) -> Message:
        try:
            reply = parse_line(child.exchange(json.dumps({"bot": name} | request), seconds))
        except NoAnswer as problem:
            self._child = None
            self._in_child.clear()
            raise failure(name, str(problem)) from None
        if "error" in reply:
            raise BotFailure(reply["error"])
        return reply
