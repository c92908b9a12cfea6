"""`ohhell rules`: lists the presets, or explains one set of rules."""

import argparse
import shutil
import textwrap

from ohhell.cli.options import USUAL_PLAYERS, Commands, add_json, add_players
from ohhell.cli.terminal import print_json, warn
from ohhell.core.errors import OhHellError
from ohhell.core.rules import PRESETS, Rules
from ohhell.core.schedule import SCOREBOARD_SEATS, schedule
from ohhell.records.rules import rules_to_data

_BASES = ("classic", "ohsc", "whist")
_WIDEST = 100


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("rules", help="list the presets, or explain one set of rules")
    parser.add_argument("name", nargs="?", metavar="NAME_OR_FILE", help="a preset, a saved name or a file")
    parser.add_argument("--rules", metavar="NAME_OR_FILE", help="the same, spelled as in other commands")
    add_players(parser, SCOREBOARD_SEATS[0], SCOREBOARD_SEATS[-1])
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.app.rulebook import find_rules

    name, players = args.rules if args.name is None else args.name, args.players or USUAL_PLAYERS
    if name is None:
        _list(players, as_json=args.json)
    elif args.json:
        print_json(_to_data(find_rules(name), players))
    else:
        _explain(find_rules(name), players)


def _list(players: int, *, as_json: bool) -> None:
    from ohhell.app.explain import rules_summary
    from ohhell.app.rulebook import saved_rules
    from ohhell.records.reading import within
    from ohhell.records.rules import read_rules

    files, summaries = saved_rules(), {}
    for name in [*PRESETS, *files]:
        try:
            rules = PRESETS.get(name) or read_rules(files[name])
            with within(name):
                summaries[name] = rules_summary(rules, USUAL_PLAYERS if rules.partners else players)
        except OhHellError as error:
            warn(str(error))
    if as_json:
        print_json([{"name": name, "summary": summary} for name, summary in summaries.items()])
        return
    for name, summary in summaries.items():
        print(f"{name:{max(map(len, summaries))}}  {summary}")


def _explain(rules: Rules, players: int) -> None:
    from ohhell.app.explain import explain_rules, rules_summary, scoring_examples
    from ohhell.app.rulebook import rules_title

    width = max(20, min(_WIDEST, shutil.get_terminal_size().columns - 1))
    print(f"{rules_title(rules)}: {rules_summary(rules, players)}")
    for topic in explain_rules(rules, players):
        print(f"\n{topic.title}\n{textwrap.indent(textwrap.fill(topic.text, width - 2), '  ')}")
    print()
    for words, points in scoring_examples(rules):
        print(f"  {words}: {points}")


def _to_data(rules: Rules, players: int) -> dict[str, object]:
    """Every key is spelled out, so `base` only names the preset that is nearest."""
    keys = rules_to_data(rules)
    base = min(_BASES, key=lambda name: sum(keys[k] != v for k, v in rules_to_data(PRESETS[name]).items()))
    return {"base": base, **keys, "schedule": schedule(rules, players)}
