"""`ohhell themes`: lists the themes, and reports the faults in their files."""

import argparse

from ohhell.cli.options import Commands, add_json
from ohhell.cli.terminal import new_table, print_json, print_table, warn


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("themes", help="list the themes")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.app.theme_files import themes_folder
    from ohhell.ui.themes import all_palettes, with_defaults

    palettes, problems = all_palettes()
    for problem in problems:
        warn(f"ohhell: {problem}")
    if args.json:
        print_json([{"name": palette.name, "colors": with_defaults(palette)} for palette in palettes])
        return
    table = new_table("Theme", "From", numbers_from=2)
    for palette in palettes:
        table.add_row(palette.name, str(palette.path or "built in"))
    print_table(table)
    print(f"\nTo add one, put a .ohsctheme file in {themes_folder()}")
