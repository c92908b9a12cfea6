"""Listing and explaining rules in the terminal."""

import shutil
import textwrap

from ohhell.core.errors import OhHellError
from ohhell.core.rules import PRESETS, Rules
from ohhell.core.schedule import USUAL_PLAYERS, schedule
from ohhell.records.reading import within
from ohhell.records.rulebook import find_rules, read_saved_rules
from ohhell.records.rules import rules_to_data
from ohhell.terminal.output import print_json, warn
from ohhell.text.rules import explain_rules, rules_summary, rules_title, scoring_examples

_BASES = ("classic", "ohsc", "whist")


_WIDEST = 100


def show_rules(name: str | None, players: int, *, as_json: bool) -> None:
    """With no name, it lists them all."""
    if name is None:
        _list(players, as_json=as_json)
    elif as_json:
        print_json(_to_data(find_rules(name), players))
    else:
        _explain(find_rules(name), players)


def _list(players: int, *, as_json: bool) -> None:
    saved, summaries = read_saved_rules(), {}
    for name in [*PRESETS, *saved]:
        try:
            if isinstance(rules := PRESETS.get(name) or saved[name], OhHellError):
                raise rules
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
