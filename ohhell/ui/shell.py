"""The program behind the window: a stack of screens, the input that goes to them, and what they share."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ohhell.app.settings import PACE, Speed, load_settings
from ohhell.bots.worker import BotWorker
from ohhell.core.errors import OhHellError
from ohhell.ui.canvas import Canvas, Control
from ohhell.ui.focus import next_focus
from ohhell.ui.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, clamp, ease_out
from ohhell.ui.screen import Screen
from ohhell.ui.theme import faded
from ohhell.ui.themes import find_theme
from ohhell.ui.toasts import Toasts

_ENTRANCE_SECONDS = 0.16
_NOWHERE = (-1.0, -1.0)


class Shell:
    """Positions are in layout units. An `OhHellError` from any action becomes a message on screen."""

    def __init__(self, worker: BotWorker, speed: Speed | None = None) -> None:
        self.worker = worker
        self.new_worker: Callable[[], BotWorker] = BotWorker
        """Makes a further worker, for the coach. Whoever calls it closes the worker."""
        self.settings, problems = load_settings()
        self.speed: Speed = speed or self.settings.speed
        self.theme = find_theme(self.settings.theme)
        self.screens: list[Screen] = []
        self.size: tuple[float, float] = (DESIGN_WIDTH, DESIGN_HEIGHT)
        self.pointer = _NOWHERE
        self.held: set[str] = set()
        """The keys that are down."""
        self.sounds: list[str] = []
        """To be played; the window empties it."""
        self.clipboard: Callable[[], str] = str
        self.toasts = Toasts()
        self._canvas: Canvas | None = None
        self._hover: str | None = None
        self._pressed: str | None = None
        self._entrance = 1.0
        self._begun = False
        for problem in problems:
            self.tell(problem)

    # What screens ask of it.

    @property
    def pace(self) -> float:
        return PACE[self.speed]

    @property
    def animated(self) -> bool:
        """Whether things may move just for pleasure."""
        return self.pace > 0 and not self.settings.reduced_motion

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._turn_page(entering=True)

    def pop(self) -> None:
        """Leaves the top screen. With none left, the program ends."""
        self.screens.pop().close()
        self._turn_page(entering=False)
        if self.screens:
            self.screens[-1].resume()

    def replace(self, screen: Screen) -> None:
        self.screens.pop().close()
        self.push(screen)

    def go_home(self, then: Screen | None = None) -> None:
        """Leaves all but the bottom screen, which is the menu."""
        while len(self.screens) > 1:
            self.screens.pop().close()
        if then:
            self.push(then)
        else:
            self._turn_page(entering=True)
            self.screens[0].resume()

    def quit(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def tell(self, message: str) -> None:
        self.toasts.add(message)
        self.redraw()

    def sound(self, name: str) -> None:
        if not self.settings.muted and self.settings.volume and name not in self.sounds:
            self.sounds.append(name)

    def change_settings(self, **values: Any) -> None:
        self.speed = values.get("speed", self.speed)
        try:
            self.settings.change(**values)
        except OhHellError as error:
            self.tell(str(error))

    def redraw(self) -> None:
        self._canvas = None

    # What the window asks of it.

    def frame(self) -> Canvas:
        """The same canvas until something changes."""
        if self._canvas is None:
            self._canvas = self._draw()
            hover = self._control_at(*self.pointer)
            if self._settle_focus() or self._hover != (hover and hover.id):
                self._hover = hover.id if hover else None
                self._canvas = self._draw()
        return self._canvas

    def resize(self, width: float, height: float) -> None:
        self.size = (width, height)
        self.redraw()

    def update(self, seconds: float) -> None:
        self._begun = True
        entering, self._entrance = self._entrance < 1, clamp(self._entrance + seconds / _ENTRANCE_SECONDS)
        moving = bool(self.screens) and self._attempt(self.screens[-1].update, seconds)
        if self.toasts.update(seconds) or entering or moving:
            self.redraw()

    def key(self, key: str) -> None:
        if self.screens:
            self._attempt(self._key, key)
            self.redraw()

    def key_up(self, key: str) -> None:
        self.held.discard(key)
        if self.screens and self._attempt(self.screens[-1].key_up, key):
            self.redraw()

    def type(self, text: str) -> None:
        if (focused := self._control(self._focus)) and focused.on_text:
            self._attempt(focused.on_text, text)
            self.redraw()

    def point(self, x: float, y: float) -> None:
        self.pointer = (x, y)
        if not self.screens:
            return
        if (pressed := self._control(self._pressed)) and pressed.on_drag:
            self._attempt(pressed.on_drag, x, y)
            self.redraw()
        hover = self._control_at(x, y)
        if self.screens[-1].point(x, y) or self._hover != (hover and hover.id):
            self.redraw()

    def leave(self) -> None:
        """The pointer left the window."""
        if self._pressed is None:
            self.point(*_NOWHERE)

    def press(self, x: float, y: float) -> None:
        if not self.screens:
            return
        if control := self._aim(x, y):
            self._pressed = control.id
            if control.on_drag:
                self._attempt(control.on_drag, x, y)
        else:
            self._attempt(self.screens[-1].press, x, y)
        self.redraw()

    def right_click(self, x: float, y: float) -> None:
        if (control := self._aim(x, y)) and control.right_click:
            self._attempt(control.right_click)
        self.redraw()

    def release(self, x: float, y: float) -> None:
        if not self.screens:
            return
        control, pressed, self._pressed = self._control_at(x, y), self._pressed, None
        if control and control.id == pressed and control.activate:
            self._attempt(control.activate)
        else:
            self._attempt(self.screens[-1].release, x, y)
        self.redraw()

    def scroll(self, rows: int) -> None:
        areas = [control for control in self.frame().controls if control.on_scroll]
        under = [control for control in areas if control.rect.contains(*self.pointer)]
        if (chosen := under or areas) and (on_scroll := chosen[-1].on_scroll):
            self._attempt(on_scroll, rows)
            self.redraw()

    @property
    def _focus(self) -> str | None:
        self.frame()
        return self.screens[-1].focus if self.screens else None

    def _key(self, key: str) -> None:
        top, controls, focused = self.screens[-1], self.frame().controls, self._control(self._focus)
        if key == "f11":
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif key == "ctrl+q":
            self.quit()
        elif focused and focused.on_text and (key == "ctrl+v" or _is_typing(key)):
            if key == "ctrl+v":
                focused.on_text(self.clipboard())
        elif (focused and focused.on_key and focused.on_key(key)) or top.key(key):
            pass
        elif focused and focused.activate and key in ("enter", "space"):
            focused.activate()
        elif action := next((c.activate for c in reversed(controls) if key in c.keys and c.activate), None):
            action()
        elif key == "escape":
            top.back()
        elif key in ("pageup", "pagedown"):
            self.scroll(5 if key == "pagedown" else -5)
        elif focused and (moved := next_focus(controls, focused, key)):
            top.focus = moved.id

    def _draw(self) -> Canvas:
        c = Canvas(*self.size, self.theme, four_colour=self.settings.four_colour)
        if not self.screens:
            return c
        *below, top = self.screens
        shown = ease_out(self._entrance)
        if top.overlay:
            # One dialog at a time: those under the top one wait out of sight.
            with suppress(StopIteration):
                next(screen for screen in reversed(below) if not screen.overlay).draw(c)
            c.box(c.rect, faded(self.theme.scrim, 1 if below and below[-1].overlay else shown))
            c.controls.clear()
        c.focus, c.hover, c.pressed = top.focus, self._hover, self._pressed
        with c.fading(shown):
            top.draw(c)
        self.toasts.draw(c)
        return c

    def _settle_focus(self) -> bool:
        stops = [control.id for control in self.frame().controls if control.focusable]
        if stops and self.screens[-1].focus not in stops:
            self.screens[-1].focus = stops[0]
            return True
        return False

    def _turn_page(self, *, entering: bool) -> None:
        self._pressed = None
        self._entrance = 0 if entering and self.animated and self._begun else 1
        self.redraw()

    def _aim(self, x: float, y: float) -> Control | None:
        """The control under a click, which brings it the focus."""
        self.pointer = (x, y)
        control = self._control_at(x, y)
        if control and (control.focusable or control.owner):
            self.screens[-1].focus = control.owner or control.id
        return control

    def _control(self, name: str | None) -> Control | None:
        return next((control for control in self.frame().controls if control.id == name), None)

    def _control_at(self, x: float, y: float) -> Control | None:
        under = (control for control in reversed(self.frame().controls) if control.rect.contains(x, y))
        return next((c for c in under if c.activate or c.on_drag or c.right_click or c.focusable), None)

    def _attempt(self, action: Callable[..., object], *arguments: object) -> bool:
        try:
            return bool(action(*arguments))
        except OhHellError as error:
            self.tell(str(error))
            return False


def _is_typing(key: str) -> bool:
    letter = key.removeprefix("shift+")
    return len(letter) == 1 or letter == "space"
