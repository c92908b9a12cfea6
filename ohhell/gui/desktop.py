"""The window as the desktop sees it: its size and place, its icon, full screen, and the loop that runs it."""

from contextlib import suppress
from importlib import import_module
from typing import Any

import arcade
import pyglet
from arcade.clock import GLOBAL_CLOCK

from ohhell import system
from ohhell.app.settings import Settings
from ohhell.core.errors import OhHellError
from ohhell.gui.placement import LEAST_SIZE, Placement, first_placement, restored, screen_of
from ohhell_art.deck import window_icon

_LONGEST_STEP = 0.25
"""After a stall or a night's sleep, time carries on from where it was. arcade would replay every tick."""
_MAC_TIMER = 1 / 120
"""Twice the frame rate, so that a frame that is not quite due at one tick is not late at the next."""


class DesktopWindow(arcade.Window):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        pyglet.options.dpi_scaling = system.window_units()
        display = pyglet.display.get_display()
        remembered = restored(settings.window, display.get_screens())
        place = remembered or first_placement(display.get_default_screen())
        # Multisampling would double the frame time; the images smooth their own edges.
        size = place.width, place.height
        super().__init__(*size, "Oh Hell", resizable=True, antialiasing=False, vsync=True, visible=False)
        GLOBAL_CLOCK.set_max_deltatime(_LONGEST_STEP)
        self._dress()
        self.set_visible()  # Only now, since Windows keeps the icon that a title bar is first shown with.
        if remembered or system.is_windows():  # The others find a good place for a new window themselves.
            self.set_location(place.x, place.y)
            if self.get_size() != place[2:]:  # Windows rescales a window that lands on another screen.
                self.set_size(place.width, place.height)
        self._windowed = place if remembered else self._placement()

    def run(self, view: arcade.View | None = None) -> None:
        if system.is_mac():
            close_on_quit(pyglet.app.platform_event_loop)
        pyglet.app.run(loop_interval(pyglet.app.event_loop))

    def remember_placement(self) -> None:
        if not self.fullscreen and (place := self._placement()) != self._windowed:
            self._windowed = place
            if restored(place, self.display.get_screens()):  # Not while it is minimised, say.
                self._store(window=list(place))

    def follow_fullscreen_setting(self) -> None:
        """The setting is off while full screen is tried, so that a crash there does not greet every start."""
        if system.is_x11():
            self._catch_up()
        if self._settings.fullscreen:
            self.remember_placement()
            self._store(fullscreen=False)
            self.set_fullscreen(True, screen_of(self._windowed, self.display.get_screens()))
            self._store(fullscreen=True)
        else:
            self.set_fullscreen(False)
        self._dress()

    def _catch_up(self) -> None:
        """While pyglet replaces an X11 window it takes old news of a size for new, and loses key releases."""
        self.get_location()  # Waits for the server.
        self.dispatch_events()
        self.pressed_keys.clear()

    def _dress(self) -> None:
        """Going to or from full screen makes a new window, which has neither."""
        self.set_minimum_size(*LEAST_SIZE)
        self.set_icon(*(_icon(size) for size in (16, 32, 128)))

    def _placement(self) -> Placement:
        return Placement(*self.get_location(), *self.get_size())

    def _store(self, **values: Any) -> None:
        with suppress(OhHellError):  # The player asked for no saving, so its failure is no news.
            self._settings.change(**values)


def loop_interval(loop: object) -> float | None:
    """On an M1 Mac pyglet runs from a timer, which fires without a pause unless it is given an interval."""
    return _MAC_TIMER if type(loop).__name__ == "CocoaAlternateEventLoop" else None


def close_on_quit(loop: Any) -> None:
    """Makes a Mac's Quit, and so Cmd+Q, close the window. pyglet's would end the process on the spot."""
    cocoa = import_module("pyglet.libs.darwin.cocoapy")  # Only a Mac can import it.
    menu = loop.NSApp.mainMenu().itemAtIndex_(0).submenu()
    menu.itemAtIndex_(menu.numberOfItems() - 1).setAction_(cocoa.get_selector("windowShouldClose:"))


def _icon(size: int) -> pyglet.image.ImageData:
    return pyglet.image.ImageData(size, size, "RGBA", window_icon(size).tobytes(), pitch=-4 * size)
