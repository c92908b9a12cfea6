"""The book and the puzzles in the terminal."""

from ohhell.app.learn.puzzles import GRADES, own_puzzles, shipped
from ohhell.core.ideas import GROUPS, IDEAS
from ohhell.language import tr
from ohhell.records.progress import read_progress
from ohhell.terminal.output import new_table, print_json, print_table
from ohhell.terminal.stats import read_history
from ohhell.text.ideas import GROUP_NAMES, IDEA_WORDS


def show_ideas(*, as_json: bool) -> None:
    if as_json:
        ideas = [{"key": key, **IDEA_WORDS[key]._asdict(), "group": group} for key, group in IDEAS.items()]
        print_json(ideas)
        return
    for group, keys in GROUPS.items():
        print(GROUP_NAMES[group])
        for key in keys:
            print(f"  {IDEA_WORDS[key].name}\n    {IDEA_WORDS[key].advice}")
        print()


def show_puzzles(*, mine: bool, as_json: bool) -> None:
    solved = {name for name, right in read_progress().puzzles.items() if right}
    puzzles = list(own_puzzles(read_history(), solved)) if mine else shipped()
    if as_json:
        print_json([puzzle.to_data() for puzzle in puzzles])
    elif not puzzles:
        print(
            tr(
                "None of your mistakes is waiting as a puzzle. `ohhell stats --rate` reviews your games "
                "for more."
            )
        )
    else:
        table = new_table(tr("Idea"), *GRADES.values(), tr("Solved"))
        for idea in (*IDEAS, None):
            if found := [puzzle for puzzle in puzzles if puzzle.idea == idea]:
                grades = (sum(puzzle.grade == grade for puzzle in found) for grade in GRADES)
                name = IDEA_WORDS[idea].name if idea else tr("Other")
                table.add_row(name, *map(str, grades), str(sum(each.id in solved for each in found)))
        print_table(table)
        print("\n" + tr("Solve them in the window, from the home screen. `--json` prints each position."))
