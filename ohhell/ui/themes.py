"""Finding themes."""

from ohhell.ui.theme import FELT, Theme


def find_theme(name: str) -> Theme:
    """The theme that the settings name, or the default."""
    return FELT
