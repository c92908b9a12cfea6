"""The real window. Where a test is about another system, pyglet's code for that system sends the events."""

import subprocess
import sys
import time
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock

import arcade
import pyglet
import pytest
from pyglet import gl
from pyglet.window import key

from ohhell import CLASSIC
from ohhell.app.play.games import start_game
from ohhell.app.settings import load_settings
from ohhell.gui.desktop import close_on_quit, loop_interval

pytestmark = pytest.mark.window


def painted_area():
    viewport = (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    return tuple(viewport)[2:]


def let_settle(window):
    window.flip()
    window.dispatch_events()
    time.sleep(0.55)
    window.on_update(0)


def press_f11(window):
    window.on_key_press(key.F11, 0)
    window.on_update(0)
    window.dispatch_events()


@pytest.mark.parametrize("percent", [125, 150, 175])
def test_a_scaled_screen_is_painted_to_its_last_pixel(open_window, monkeypatch, percent):
    """pyglet's arithmetic for the scale is the same under X11 as on Windows."""
    monkeypatch.setattr("pyglet.display.xlib.XlibScreen.get_dpi", lambda _: 96 * percent // 100)
    window = open_window()
    assert window.get_framebuffer_size() == (1555, 972)
    window.set_size(1601, 1001)
    window.dispatch_events()
    window.paint()
    assert painted_area() == window.get_framebuffer_size() == (1601, 1001)


def test_moving_to_a_retina_display_fills_the_window(open_window, monkeypatch):
    window = open_window()
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: 2)
    monkeypatch.setattr(window, "get_framebuffer_size", lambda: (2560, 1600))
    window.dispatch_event("_on_internal_scale", 2, 144)
    window.dispatch_events()
    window.clear()  # arcade goes back to the area that it last knew.
    assert painted_area() == (2560, 1600) and window.viewport == (0, 0, 1280, 800)


def test_a_resize_before_the_first_frame_is_followed_by_a_second_frame(open_window):
    """A window manager shrinks a new window, and Mesa draws the first frame for the old size."""
    window = open_window()
    window.set_size(1280, 775)
    window.dispatch_events()
    window.draw(0)
    window.paint = Mock()
    time.sleep(0.25)
    window.on_update(0)
    window.draw(0)
    window.paint.assert_called_once()


def test_a_nights_sleep_is_not_replayed(open_window):
    window = open_window()
    window.on_fixed_update, window.shell.update = Mock(), Mock()
    window._dispatch_updates(8 * 3600)
    window.dispatch_events()
    assert window.on_fixed_update.call_count <= 16
    window.shell.update.assert_called_once_with(0.25)


def test_size_place_and_icon_outlast_full_screen_and_a_restart(open_window):
    window = open_window()
    window.set_location(70, 50)
    window.set_size(1100, 700)
    let_settle(window)
    window.set_icon = Mock()
    press_f11(window)
    assert window.get_size() == (1920, 1080) and load_settings()[0].fullscreen
    press_f11(window)
    assert (window.get_location(), window.get_size()) == ((70, 50), (1100, 700))
    assert window.set_icon.call_count == 2
    again = open_window()
    assert (again.get_location(), again.get_size()) == ((70, 50), (1100, 700))


def test_f11_works_again_though_its_release_went_to_the_old_window(open_window):
    window = open_window()
    window.pressed_keys.add(key.F11)  # pyglet takes a press of any of these for a repeat, and drops it.
    press_f11(window)
    assert not window.pressed_keys and not window.shell.held


def test_full_screen_fills_the_screen_that_the_window_is_on(open_window, monkeypatch):
    window = open_window()
    laptop, television = (SimpleNamespace(x=x, y=0, width=1920, height=1080) for x in (-1920, 0))
    monkeypatch.setattr(window.display, "get_screens", lambda: [laptop, television])
    window.set_fullscreen = Mock()
    press_f11(window)
    window.set_fullscreen.assert_called_once_with(True, television)


def test_full_screen_that_fails_is_not_tried_at_the_next_start(open_window):
    window = open_window()
    window.set_fullscreen = Mock(side_effect=OSError("no such mode"))
    with pytest.raises(OSError, match="no such mode"):
        press_f11(window)
    assert not load_settings()[0].fullscreen


def test_a_macs_wheel_scrolls_the_way_of_every_other(open_window, on, from_pyglet):
    window = open_window()
    window.shell.scroll = Mock()
    window.on_mouse_scroll(0, 0, 0, 1)  # The wheel turned up, on Windows and X11.
    on("darwin")
    turned_up = SimpleNamespace(deltaX=lambda: 0, deltaY=lambda: 1)
    window.on_mouse_scroll(0, 0, *from_pyglet("window/cocoa/pyglet_view.py", "getMouseDelta")(turned_up))
    assert [call.args for call in window.shell.scroll.call_args_list] == [(-1,), (-1,)]


@pytest.mark.parametrize(("name", "right"), [("darwin", True), ("win32", False)])
def test_ctrl_click_is_a_right_click_on_a_mac(open_window, on, name, right):
    window = open_window()
    window.shell.press, window.shell.right_click = Mock(), Mock()
    on(name)
    window.on_mouse_press(5, 5, arcade.MOUSE_BUTTON_LEFT, key.MOD_CTRL)
    assert (window.shell.right_click.called, window.shell.press.called) == (right, not right)


@pytest.mark.parametrize(("typed", "meant"), [("р", "h"), ("Й", "q"), ("η", "h")])
def test_a_mac_with_another_alphabet_has_letter_keys(open_window, on, typed, meant):
    window = open_window()
    window.shell.key = Mock()
    on("darwin")
    window.on_text(typed)
    window.on_key_press(None, 0)
    window.on_key_press(None, 0)  # A key that types nothing.
    window.shell.key.assert_called_once_with(meant)


@pytest.mark.parametrize(
    ("layout", "row"), [("fr", "azertyuiop"), ("de", "qwertzuiop"), ("ru", "qwertyuiop")]
)
def test_the_row_under_the_digits_is_read_from_the_keyboard(open_window, layout, row):
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        assert open_window().shell.letter_row == row
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_an_m1_macs_timer_pauses_between_ticks(from_pyglet, monkeypatch):
    monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", True)  # The loop turns it off.
    app = SimpleNamespace(windows=[], platform_event_loop=Mock())
    loop = from_pyglet("app/cocoa.py", "CocoaAlternateEventLoop", EventLoop=pyglet.app.EventLoop, app=app)()
    loop.clock = Mock()
    loop.run(loop_interval(loop))
    app.platform_event_loop.nsapp_start.assert_called_once_with(1 / 120)
    assert loop_interval(pyglet.app.EventLoop()) is None


def test_a_macs_quit_closes_the_window(from_pyglet, monkeypatch):
    cocoa = SimpleNamespace(get_selector=str)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoa)
    items, application = [], Mock()
    menu = application.mainMenu().itemAtIndex_(0).submenu()
    menu.addItem_, menu.itemAtIndex_, menu.numberOfItems = items.append, items.__getitem__, items.__len__
    from_pyglet(
        "app/cocoa.py",
        "create_menu",
        add_menu_item=lambda menu, title, action, key: menu.addItem_(Mock(key=key)),
        NSMenu=Mock(**{"alloc.return_value.init.side_effect": [menu, Mock()]}),
        **{name: MagicMock() for name in ("AutoReleasePool", "NSMenuItem", "NSApplication")},
    )()
    close_on_quit(SimpleNamespace(NSApp=application))
    (action,) = next(item for item in items if item.key == "q").setAction_.call_args.args
    delegate = Mock()
    from_pyglet("window/cocoa/pyglet_delegate.py", action.replace(":", "_"))(delegate, None)
    delegate._window.dispatch_event.assert_called_once_with("on_close")


def test_closing_the_window_on_a_game_that_is_not_saved_asks_once(open_window, full_disk, monkeypatch):
    monkeypatch.setattr(pyglet.app, "exit", ended := Mock())
    window = open_window()
    session = start_game(window.shell.worker, CLASSIC, "You", ["random"] * 3)
    window.shell.push(window.shell.routes.play(session))
    with full_disk():
        session.save()
        window.on_close()
        assert not ended.called and len(window.shell.screens) == 3
        window.on_close()
    assert ended.called and not window.shell.screens
