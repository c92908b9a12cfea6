"""The spectator's worker: the only one that is ever given every hand. It never plays.

It has a process of its own, so no bot waits for it, and nothing that it learns can reach one.
"""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol, cast

from ohhell.bots.interface import Bot, Budget, Choice
from ohhell.bots.referee import as_bot_failure
from ohhell.bots.roster import COACH
from ohhell.bots.wire.messages import choice_from_data, parse_line, request_from_data, request_to_data
from ohhell.bots.wire.process import LineProcess, start_module
from ohhell.bots.wire.serving import Message
from ohhell.core.cards import Card, Move
from ohhell.core.errors import OhHellError
from ohhell.core.view import View

_PATIENCE = 60
"""Seconds for an answer. Nothing waits for one."""


class Forecaster(Protocol):
    """What the coach can do besides choosing a move."""

    def foresee(self, view: View, hands: Sequence[Sequence[Card]], made: Move, work: float) -> Message:
        """The fields of a `Forecast`, where `made` is the move that comes next."""
        ...

    def prospect(self, view: View, work: float) -> float:
        """Between tricks, the seat's own chance of making its bid."""
        ...


@dataclass(frozen=True)
class OpenPosition:
    view: View
    """That of the seat on turn."""
    hands: tuple[tuple[Card, ...], ...]
    move: Move
    """The one that comes next."""
    budget: Budget
    bot: str | None = None
    """A bot to ask again what it would do here, for its reason. It is given the view alone."""


class KeyCard(NamedTuple):
    """The card on whose fate a bid most depends."""

    card: Card
    must_win: bool


@dataclass(frozen=True)
class Forecast:
    made: Mapping[Move, Sequence[float]]
    """After each legal card, or the bid that comes next: every seat's chance of making its bid."""
    wins: Sequence[float]
    """After the move that comes next: every seat's chance of winning the game."""
    key_cards: Sequence[KeyCard | None]
    """By seat, at the first lead. All three are empty while bids are made in secret."""
    choice: Choice | None
    """That of the bot that was asked again."""


class Spectator:
    def __init__(self, work: float = 1.0) -> None:
        self.work = work
        self._thread = ThreadPoolExecutor(1, "spectator")
        self._child: LineProcess | None = None

    def ask(self, question: OpenPosition) -> "Future[Forecast]":
        """Questions are answered in turn. This, or the result, may raise NoAnswer or OhHellError."""
        self._child = self._child or start_module("ohhell.bots.host.child")
        return self._thread.submit(self.answer, question)

    def answer(self, question: OpenPosition) -> Forecast:
        request = request_to_data(question.view, replace(question.budget, work=self.work))
        found = self._reply(request | {"bot": COACH, "open_hands": question.hands, "next": question.move})
        choice = choice_from_data(self._reply(request | {"bot": question.bot})) if question.bot else None
        key_cards = [key and KeyCard(*key) for key in found["key_cards"]]
        return Forecast(dict(found["made"]), found["wins"], key_cards, choice)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._child:
            self._child.close()

    def exchange(self, request: Message) -> Message:
        assert self._child
        return parse_line(self._child.exchange(json.dumps(request), _PATIENCE))

    def _reply(self, request: Message) -> Message:
        reply = self.exchange(request)
        if "error" in reply:
            raise OhHellError(reply["error"])
        return reply


def foresee(coach: Bot, request: Message) -> Message:
    """The process's side of a question."""
    view, budget = request_from_data(request)
    with as_bot_failure(COACH, "could not work out the figures"):
        return cast(Forecaster, coach).foresee(view, request["open_hands"], request["next"], budget.work)


def prospect(coach: Bot, view: View, work: float = 1) -> float:
    with as_bot_failure(COACH, "could not work out the figures"):
        return cast(Forecaster, coach).prospect(view, work)
