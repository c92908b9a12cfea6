"""Works the screens with no window and no bot processes, for quick tests."""

import json
from concurrent.futures import Future
from dataclasses import replace

from PIL import Image

from ohhell.app.settings import Speed
from ohhell.bots.host import child
from ohhell.bots.host.spectator import Forecast, OpenPosition, Spectator, prospect
from ohhell.bots.host.worker import Answer, BotWorker
from ohhell.bots.interface import Budget
from ohhell.bots.registry import load_bot
from ohhell.bots.roster import COACH
from ohhell.bots.wire.serving import Message
from ohhell.core.view import View
from ohhell.kit.canvas import Control
from ohhell.kit.raster import snapshot
from ohhell.kit.shapes import Text
from ohhell.screens.routes import new_shell
from ohhell.screens.shared.shell import AnyScreen

FRAME = 1 / 30


class InlineWorker(BotWorker):
    """Thinks in this process when it is polled, with `work` times the effort that was asked for."""

    def __init__(self, work: float = 0.05) -> None:
        super().__init__()
        self._work = work
        self._question: tuple[str, View, Budget] | None = None

    def start(self) -> None:
        pass

    def ask(self, bot: str, view: View, budget: Budget) -> None:
        self._question = bot, view, replace(budget, work=budget.work * self._work)

    def prospect(self, view: View) -> "Future[float]":
        answered: Future[float] = Future()
        answered.set_result(prospect(load_bot(COACH), view, self._work))
        return answered

    def poll(self) -> Answer | None:
        asked, self._question = self._question, None
        return asked and Answer(load_bot(asked[0]).choose(*asked[1:]))

    def cancel(self) -> None:
        self._question = None


class InlineSpectator(Spectator):
    """Answers at once, in this process."""

    def ask(self, question: OpenPosition) -> "Future[Forecast]":
        answered: Future[Forecast] = Future()
        answered.set_result(self.answer(question))
        return answered

    def exchange(self, request: Message) -> Message:
        return child.answer(json.loads(json.dumps(request)))


class Driver:
    """Push screens on `shell`, then press keys and click controls by their ids."""

    def __init__(self, speed: Speed = "instant", work: float = 0.05) -> None:
        self.shell = new_shell(InlineWorker(work), speed)
        self.shell.new_worker = lambda: InlineWorker(work)
        self.shell.new_spectator = lambda: InlineSpectator(work)

    @property
    def screen(self) -> AnyScreen:
        return self.shell.screens[-1]

    @property
    def controls(self) -> dict[str, Control]:
        return {control.id: control for control in self.shell.frame().controls}

    @property
    def texts(self) -> list[str]:
        return [shape.text for shape in self.shell.frame().shapes if isinstance(shape, Text)]

    def shows(self, words: str) -> bool:
        return words in " ".join(self.texts)

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.shell.key(key)
            self.shell.key_up(key)
            self.wait(FRAME)

    def type(self, text: str) -> None:
        self.shell.type(text)

    def click(self, name: str, *, right: bool = False) -> None:
        rect = self.controls[name].rect
        self.shell.point(rect.cx, rect.cy)
        if right:
            self.shell.right_click(rect.cx, rect.cy)
        else:
            self.shell.press(rect.cx, rect.cy)
            self.shell.release(rect.cx, rect.cy)
        self.wait(FRAME)

    def wait(self, seconds: float) -> None:
        """Lets the program's time pass, without taking any."""
        for _ in range(max(1, round(seconds / FRAME))):
            self.shell.update(FRAME)

    def picture(self, scale: float = 1) -> Image.Image:
        """Roughly what the window would show: the felt is flat here."""
        c = self.shell.frame()
        return snapshot(c.shapes, (round(c.width * scale), round(c.height * scale)), scale, c.backdrop.centre)
