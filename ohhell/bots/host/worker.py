"""Bots think in another process while the game goes on."""

from dataclasses import dataclass
from threading import Condition, Thread
from typing import Self

from ohhell.bots.host.host import BotHost
from ohhell.bots.interface import Budget, Choice
from ohhell.bots.wire.process import LONGEST_WAIT, REPLY_SECONDS
from ohhell.core.view import View


@dataclass(frozen=True)
class Answer:
    choice: Choice
    notice: str | None = None
    """What the player should be told, such as that a stand-in has taken over."""


@dataclass(eq=False)
class _Question:
    bot: str
    view: View
    budget: Budget
    outcome: Choice | Exception | None = None


class BotWorker:
    """Answers one question at a time, always with a legal move. Only `wait` waits.

    A bot that crashes, cheats or takes longer than `seconds` is replaced by the stand-in from then on.
    """

    def __init__(self, seconds: float = REPLY_SECONDS) -> None:
        self._seconds = seconds
        self._changed = Condition()
        self._host: BotHost | None = None
        self._question: _Question | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Gets the process ready ahead of the first question."""
        if self._host is None:
            self._host = BotHost(self._seconds)
            Thread(target=self._serve, args=(self._host,), name="bot worker", daemon=True).start()

    def ask(self, bot: str, view: View, budget: Budget) -> None:
        """The answer to any earlier question is dropped."""
        assert view.legal, "it is not this seat's turn"
        self.start()
        self._pose(_Question(bot, view, budget))

    def poll(self) -> Answer | None:
        """The answer, once; None while the bot is thinking."""
        question, host = self._question, self._host
        if question is None or question.outcome is None or host is None:
            return None
        self._pose(None)
        if isinstance(question.outcome, Exception):
            raise question.outcome
        notices, host.notices = host.notices, []
        return Answer(question.outcome, " ".join(notices) or None)

    def wait(self) -> Answer:
        with self._changed:
            while (answer := self.poll()) is None:
                if self._question is None:
                    raise RuntimeError("no question is waiting for an answer")
                self._changed.wait(LONGEST_WAIT)
        return answer

    def cancel(self) -> None:
        self._pose(None)

    def close(self) -> None:
        """Ends every process. A later question starts afresh."""
        host, self._host = self._host, None
        self._pose(None)
        if host:
            host.close()

    def _pose(self, question: _Question | None) -> None:
        with self._changed:
            self._question = question
            self._changed.notify_all()

    def _serve(self, host: BotHost) -> None:
        host.warm_up()
        while question := self._next_question(host):
            try:
                question.outcome = host.choose(question.bot, question.view, question.budget)
            except Exception as error:  # A fault of ours: `poll` raises it where it will be seen.
                question.outcome = error
            with self._changed:
                self._changed.notify_all()
        host.close()

    def _next_question(self, host: BotHost) -> _Question | None:
        """None once the worker is closed."""
        with self._changed:
            while self._host is host:
                if self._question and self._question.outcome is None:
                    return self._question
                self._changed.wait()
        return None
