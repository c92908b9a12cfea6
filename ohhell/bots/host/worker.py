"""Bots think in another process while the game goes on."""

from concurrent import futures
from contextlib import AbstractContextManager
from dataclasses import dataclass

from ohhell.bots.host.host import BotHost
from ohhell.bots.interface import Budget, Choice
from ohhell.bots.wire.process import LONGEST_WAIT, REPLY_SECONDS
from ohhell.core.view import View


@dataclass(frozen=True)
class Answer:
    choice: Choice
    notice: str | None = None
    """What the player should be told, such as that a stand-in has taken over."""


class BotWorker(AbstractContextManager["BotWorker"]):
    """Answers one question at a time, always with a legal move. Only `wait` waits.

    A bot that crashes, cheats or takes longer than `seconds` is replaced by the stand-in from then on.
    """

    def __init__(self, seconds: float = REPLY_SECONDS) -> None:
        self._seconds = seconds
        self._thread = futures.ThreadPoolExecutor(1, "bot worker")
        self._host: BotHost | None = None
        self._asked: futures.Future[Choice] | None = None

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Gets the process ready ahead of the first question."""
        if self._host is None:
            self._host = BotHost(self._seconds)
            self._thread.submit(self._host.warm_up)

    def ask(self, bot: str, view: View, budget: Budget) -> None:
        """The answer to any earlier question is dropped."""
        self.cancel()
        self.start()
        assert self._host and view.legal, "it is not this seat's turn"
        self._asked = self._thread.submit(self._host.choose, bot, view, budget)

    def prospect(self, view: View) -> "futures.Future[float]":
        """Between tricks, a seat's chance of making its bid. It queues behind any question."""
        self.start()
        assert self._host
        return self._thread.submit(self._host.prospect, view)

    def poll(self) -> Answer | None:
        """The answer, once; None while the bot is thinking."""
        if not (self._host and self._asked and self._asked.done()):
            return None
        asked, self._asked = self._asked, None
        notices, self._host.notices = self._host.notices, []
        return Answer(asked.result(), " ".join(notices) or None)

    def wait(self) -> Answer:
        while (answer := self.poll()) is None:
            assert self._asked, "no question is waiting for an answer"
            futures.wait([self._asked], LONGEST_WAIT)
        return answer

    def cancel(self) -> None:
        if self._asked:
            self._asked.cancel()
        self._asked = None

    def close(self) -> None:
        """Ends every process. A later question starts afresh."""
        self.cancel()
        host, self._host = self._host, None
        if host:
            host.close()
            self._thread.submit(host.close)  # For a process that the thread was just starting.
