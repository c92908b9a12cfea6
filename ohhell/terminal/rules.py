"""Listing and explaining rules in the terminal."""

import shutil
import textwrap

from ohhell.core.errors import OhHellError
from ohhell.core.presets import BASE_PRESETS, PRESETS
from ohhell.core.rules import Rules
from ohhell.core.schedule import nearest_table, schedule
from ohhell.records.notices import within
from ohhell.records.rulebook import find_rules, read_saved_rules, saved_as
from ohhell.records.rules import differences, rules_to_data
from ohhell.terminal.output import print_json, warn
from ohhell.text.rule_warnings import rules_warning
from ohhell.text.rules import explain_rules, rules_summary, rules_title
from ohhell.text.scoring import scoring_examples

_WIDEST = 100


def show_rules(name: str | None, players: int, *, as_json: bool) -> None:
    """With no name, it lists them all."""
    if name is None:
        _list(players, as_json=as_json)
        return
    rules = find_rules(name)
    if warning := rules_warning(rules, players):
        warn(warning)
    if as_json:
        print_json(_to_data(rules, players))
    else:
        _explain(rules, players)


def _list(players: int, *, as_json: bool) -> None:
    saved, summaries = read_saved_rules(), {}
    presets = {name: rules for name, rules in PRESETS.items() if not saved_as(name)}
    for name, rules in (presets | saved).items():
        try:
            if isinstance(rules, OhHellError):
                raise rules
            with within(name):
                summaries[name] = rules_summary(rules, nearest_table(rules, players))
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
    base = min(BASE_PRESETS, key=lambda name: len(differences(rules, name)))
    return {"base": base, **rules_to_data(rules), "schedule": schedule(rules, players)}
