"""pyglet's keys under the names that screens use."""

from pyglet.window import key

_NAMED = {
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
    key.ESCAPE: "escape",
    key.SPACE: "space",
    key.TAB: "tab",
    key.MINUS: "-",
    key.NUM_SUBTRACT: "-",
    key.PLUS: "+",
    key.EQUAL: "+",
    key.NUM_ADD: "+",
    **{getattr(key, f"F{n}"): f"f{n}" for n in range(1, 13)},
    **{getattr(key, f"{row}_{n}"): str(n) for row in ("", "NUM") for n in range(10)},
    **{getattr(key, letter.upper()): letter for letter in "abcdefghijklmnopqrstuvwxyz"},
    0xFE20: "tab",  # X11 sends this for Shift+Tab.
}
# These arrive as text motions, which repeat while the key is held. Enter must not: it would play cards.
MOTIONS = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_UP: "up",
    key.MOTION_DOWN: "down",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_BEGINNING_OF_FILE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_END_OF_FILE: "end",
    key.MOTION_PREVIOUS_PAGE: "pageup",
    key.MOTION_NEXT_PAGE: "pagedown",
}


def key_name(symbol: int, modifiers: int = 0) -> str | None:
    """Cmd counts as Ctrl. Shift is ignored on a digit, which some keyboards need it to type."""
    name = _NAMED.get(symbol)
    if name is None or modifiers & key.MOD_ALT:  # Windows sends AltGr, which types letters, as Ctrl+Alt.
        return None
    control = "ctrl+" if modifiers & (key.MOD_CTRL | key.MOD_COMMAND) else ""
    shift = "shift+" if modifiers & key.MOD_SHIFT and name[0].isalpha() else ""
    return control + shift + name
