"""Listing puzzles in the terminal."""

from ohhell.app.learn.puzzles import GRADES, own_puzzles, shipped
from ohhell.records.progress import read_progress
from ohhell.terminal.output import new_table, print_json, print_table
from ohhell.terminal.stats import read_history
from ohhell.text.coaching import MISTAKES


def show_puzzles(*, mine: bool, as_json: bool) -> None:
    solved = {name for name, right in read_progress().puzzles.items() if right}
    puzzles = list(own_puzzles(read_history(), solved)) if mine else shipped()
    if as_json:
        print_json([puzzle.to_data() for puzzle in puzzles])
    elif not puzzles:
        print(
            "None of your mistakes is waiting as a puzzle. `ohhell stats --rate` reviews your games for more."
        )
    else:
        table = new_table("Kind of mistake", *GRADES.values(), "Solved")
        for kind, words in MISTAKES.items():
            if found := [puzzle for puzzle in puzzles if puzzle.kind == kind]:
                grades = (sum(puzzle.grade == grade for puzzle in found) for grade in GRADES)
                table.add_row(words.title, *map(str, grades), str(sum(each.id in solved for each in found)))
        print_table(table)
        print("\nSolve them in the window, from the home screen. `--json` prints each position.")
