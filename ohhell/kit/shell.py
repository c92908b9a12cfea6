"""The program behind the window: a stack of screens, and the input that goes to them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic

from ohhell.kit.canvas import Control
from ohhell.kit.fitting import made_to_fit
from ohhell.kit.focus import next_focus
from ohhell.kit.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, clamp, ease_out
from ohhell.kit.glossary import Glossary
from ohhell.kit.screen import C, Screen
from ohhell.kit.theme import Theme, faded
from ohhell.kit.toasts import Toasts
from ohhell.language import ENGLISH, language

_ENTRANCE_SECONDS = 0.16
_NOWHERE = (-1.0, -1.0)


class Shell(Generic[C]):
    """Positions are in layout units. A subclass supplies the canvas, and whatever its screens share."""

    told_errors: tuple[type[Exception], ...] = ()
    """Raised by any action, one of these becomes a message on screen."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.screens: list[Screen[C]] = []
        self.size: tuple[float, float] = (DESIGN_WIDTH, DESIGN_HEIGHT)
        self.pointer = _NOWHERE
        self.held: set[str] = set()
        """The keys that are down."""
        self.clipboard: Callable[[], str] = str
        self.copy: Callable[[str], object] = str
        """Puts text on the clipboard."""
        self.toasts = Toasts()
        self.glossary = Glossary(())
        self._canvas: C | None = None
        self._hover: str | None = None
        self._pressed: str | None = None
        self._entrance = 1.0
        self._begun = False

    # What screens ask of it.

    @property
    def animated(self) -> bool:
        """Whether things may move just for pleasure."""
        return True

    def new_canvas(self) -> C:
        raise NotImplementedError

    def shortcut(self, key: str) -> bool:
        """Gets every key before any screen does, and says whether it used it."""
        return False

    def push(self, screen: Screen[C]) -> None:
        if self.screens:
            self.screens[-1].cover()
        self.screens.append(screen)
        self._turn_page(entering=True)

    def pop(self) -> None:
        """Leaves the top screen. With none left, the program ends."""
        self.screens.pop().close()
        self._turn_page(entering=False)
        if self.screens:
            self.screens[-1].resume()

    def replace(self, screen: Screen[C]) -> None:
        self.screens.pop().close()
        self.push(screen)

    def go_home(self, then: Screen[C] | None = None) -> None:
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

    def redraw(self) -> None:
        self._canvas = None

    # What the window asks of it.

    def frame(self) -> C:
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
        on_another_term = self.glossary.point(x, y)
        if self.screens[-1].point(x, y) or on_another_term or self._hover != (hover and hover.id):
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
        if self.glossary.key(key) or self.shortcut(key):
            return
        if focused and focused.on_text and (key == "ctrl+v" or _is_typing(key)):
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

    def _draw(self) -> C:
        c = self.new_canvas()
        if not self.screens:
            return c
        *below, top = self.screens
        shown = ease_out(self._entrance)
        if top.overlay:
            # One dialog at a time: those under the top one wait out of sight.
            with suppress(StopIteration):
                _draw_to_fit(next(screen for screen in reversed(below) if not screen.overlay), c)
            c.box(c.rect, faded(self.theme.scrim, 1 if below and below[-1].overlay else shown))
            c.controls.clear()
        c.focus, c.hover, c.pressed = top.focus, self._hover, self._pressed
        first = len(c.shapes)
        with c.fading(shown):
            _draw_to_fit(top, c)
            self.glossary.draw(c, c.shapes[first:], self.pointer)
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
        self.glossary.let_go()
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
        except self.told_errors as error:
            self.tell(str(error))
            return False


def _draw_to_fit(screen: Screen[C], c: C) -> None:
    first = len(c.shapes)
    screen.draw(c)
    if language() != ENGLISH:
        c.shapes[first:] = made_to_fit(c.shapes[first:], c.rect)


def _is_typing(key: str) -> bool:
    letter = key.removeprefix("shift+")
    return len(letter) == 1 or letter == "space"
