"""The window: it passes input to the shell, and draws the shell's canvas when that has changed."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import arcade
import pyglet
from pyglet.window.key import MOD_CTRL

from ohhell import system
from ohhell.gui.desktop import DesktopWindow
from ohhell.gui.keys import MOTIONS, key_name, latin_symbol, letter_row
from ohhell.gui.painter import Painter
from ohhell.gui.placement import LEAST_SIZE
from ohhell.gui.speaker import Speaker
from ohhell.kit.canvas import Canvas
from ohhell.kit.geometry import scale_for
from ohhell.screens.shared.shell import GameShell

_BUSY_RATE, _IDLE_RATE = 1 / 60, 1 / 20
_IDLE_AFTER = 1.0
_RESIZE_SETTLES = 0.2
_MOVE_SETTLES = 0.5


class Window(DesktopWindow):
    def __init__(self, shell: GameShell, on_error: Callable[[Exception], None]) -> None:
        self.shell = shell
        self._on_error = on_error
        self._drawn: Canvas | None = None
        self._resized_at: float | None = None
        self._moved_at: float | None = None
        self._active_at = time.monotonic()
        self._wheel = 0.0
        self._typed = ""
        self._ready = False
        super().__init__(shell.settings)
        self._painter = Painter(self, scale_for(*self._pixels))
        self._speaker = Speaker()
        self._rate = _BUSY_RATE
        shell.clipboard, shell.copy = self.get_clipboard_text, self.set_clipboard_text
        self.on_activate()
        self._fit()
        self._ready = True

    def dispatch_event(self, *event: Any) -> Any:
        with self._guarded():
            return super().dispatch_event(*event)

    def draw(self, dt: float) -> None:
        """Skips frames in which nothing changed, so that a waiting game rests."""
        with self._guarded():
            if self.shell.screens and self.shell.frame() is not self._drawn:
                self.paint()
                self.flip()
                self._wake()
            elif self._drawn and self._resized_at is None and self._painter.prepare(self._drawn):
                self._wake()

    def paint(self) -> None:
        self.switch_to()
        resizing = self._drawn is not None and self._resized_at is not None
        self._drawn = self.shell.frame()
        self._painter.draw(self._drawn, scale_for(*self._pixels), resizing=resizing)

    def settle(self) -> None:
        """A resize is over, so the next frame is drawn sharp for the new size."""
        self._resized_at = self._drawn = None

    def on_update(self, delta_time: float) -> None:
        shell, now = self.shell, time.monotonic()
        shell.update(delta_time)
        if not shell.screens:
            self.on_close()
            return
        while shell.sounds:
            self._speaker.play(shell.sounds.pop(), shell.settings.volume / 100)
        if shell.settings.fullscreen != self.fullscreen:
            self.follow_fullscreen_setting()
            shell.held.clear()
            self.on_resize(*self.get_size())
        if self._moved_at is not None and now - self._moved_at > _MOVE_SETTLES:
            self._moved_at = None
            self.remember_placement()
        if self._resized_at is not None and now - self._resized_at > _RESIZE_SETTLES:
            self.settle()
        if now - self._active_at > _IDLE_AFTER:
            self._set_rate(_IDLE_RATE)

    def on_close(self) -> None:
        self.remember_placement()
        self.shell.ask_to_quit()
        if not self.shell.screens:
            self._speaker.close()
            pyglet.app.exit()

    def on_resize(self, width: int, height: int) -> None:
        """A frame follows once it settles, since Mesa draws the first one into a buffer of the old size."""
        if self._ready:
            self._resized_at = self._moved_at = time.monotonic()
            self._fit()

    def on_scale(self, scale: float, dpi: int) -> None:
        """A Mac sends only this when the window moves between a Retina display and an ordinary one."""
        self.on_resize(*self.get_size())

    def on_move(self, x: int, y: int) -> None:
        self._moved_at = time.monotonic()

    def on_activate(self) -> None:
        self.shell.letter_row = letter_row()
        self.shell.redraw()

    def on_expose(self) -> None:
        self.shell.redraw()

    def on_deactivate(self) -> None:
        self.shell.held.clear()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        typed, self._typed = self._typed, ""
        if name := key_name(symbol or latin_symbol(typed), modifiers):
            self.shell.held.add(name.rsplit("+", 1)[-1])
            self._input(self.shell.key, name)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if name := key_name(symbol):
            self._input(self.shell.key_up, name)

    def on_text(self, text: str) -> None:
        self._typed = text
        self._input(self.shell.type, text)

    def on_text_motion(self, motion: int) -> None:
        if motion in MOTIONS:
            self._input(self.shell.key, MOTIONS[motion])

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._input(self.shell.point, *self._place(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._input(self.shell.leave)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_RIGHT or system.is_right_click(ctrl=bool(modifiers & MOD_CTRL)):
            self._input(self.shell.right_click, *self._place(x, y))
        elif button == arcade.MOUSE_BUTTON_LEFT:
            self._input(self.shell.press, *self._place(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._input(self.shell.release, *self._place(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._wheel += system.rows_down(scroll_y)  # A touchpad sends fractions of a row.
        if rows := int(self._wheel):
            self._wheel -= rows
            self._input(self.shell.scroll, rows)

    @property
    def _pixels(self) -> tuple[int, int]:
        """On a Retina display these outnumber the units that the pointer moves in."""
        width, height = self.get_framebuffer_size()
        return max(width, LEAST_SIZE[0] // 4), max(height, LEAST_SIZE[1] // 4)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._on_error(error)

    def _fit(self) -> None:
        self.viewport = (0, 0, *self.get_size())  # arcade turns this into pixels only as it is set.
        width, height = self._pixels
        scale = scale_for(width, height)
        self.shell.resize(width / scale, height / scale)
        self._wake()

    def _place(self, x: float, y: float) -> tuple[float, float]:
        width, height = self.shell.size
        return x / max(1, self.width) * width, (1 - y / max(1, self.height)) * height

    def _input(self, handler: Callable[..., None], *arguments: object) -> None:
        if self._ready:
            self._wake()
            handler(*arguments)

    def _wake(self) -> None:
        self._active_at = time.monotonic()
        self._set_rate(_BUSY_RATE)

    def _set_rate(self, rate: float) -> None:
        if rate != self._rate:
            self._rate = rate
            self.set_update_rate(rate)
