"""Listing the themes, and the faults in their files."""

from ohhell.app.themes import all_palettes, with_defaults
from ohhell.records.themes import themes_folder
from ohhell.terminal.output import new_table, print_json, print_table, warn


def list_themes(*, as_json: bool) -> None:
    palettes, problems = all_palettes()
    for problem in problems:
        warn(f"ohhell: {problem}")
    if as_json:
        print_json([{"name": palette.name, "colors": with_defaults(palette)} for palette in palettes])
        return
    table = new_table("Theme", "From", numbers_from=2)
    for palette in palettes:
        table.add_row(palette.name, str(palette.path or "built in"))
    print_table(table)
    print(f"\nTo add one, put a .ohsctheme file in {themes_folder()}")
