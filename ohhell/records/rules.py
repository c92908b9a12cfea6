"""Rules to and from a preset's name, a TOML file or a JSON object, however they are spelled."""

import json
import re
from contextlib import suppress
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any, get_args, get_type_hints

import tomli_w

from ohhell.core.cards import parse_trump
from ohhell.core.errors import OhHellError, not_allowed
from ohhell.core.presets import PRESETS
from ohhell.core.rules import Rules
from ohhell.core.scoring import MAX_TERM, ScoreTable, Streak, Terms
from ohhell.records.notices import within
from ohhell.records.reading import parse_json, parse_toml, read_text
from ohhell.records.spelling import respelled, respelled_word


def _literals(hint: object) -> list[str]:
    return [hint] if isinstance(hint, str) else [word for part in get_args(hint) for word in _literals(part)]


_KEYS = [field.name for field in fields(Rules)]
_SWITCHES = [field.name for field in fields(Rules) if isinstance(field.default, bool)]
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WORDS = {*_TRUTHS, *(word for hint in get_type_hints(Rules).values() for word in _literals(hint))}
# TOML itself wants no spaces in a key, and quotes around every word but `true` and `false`.
_INNER_SPACES = re.compile(r"(?i)(?<=[a-z])[_-]? [ _-]*(?=[a-z])")
_BARE_WORD = re.compile(r"(?i)=[ \t]*([a-z][\w-]*)")
_TYPED = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "\u00a0": " ", "−": "-", "–": "-"})


def read_rules(path: Path) -> Rules:
    with within(path):
        return parse_rules(read_text(path))


def parse_rules(text: str) -> Rules:
    """Rules from TOML or from a JSON object."""
    text = text.translate(_TYPED)
    if re.search(r"(?m)^[ \t]*\{", text):
        return rules_from_data(parse_json(text))
    if data := parse_toml(_BARE_WORD.sub(r'= "\1"', _INNER_SPACES.sub("_", text))):
        return rules_from_data(data)
    raise OhHellError("it is empty, but for comments")


def rules_from_data(data: object) -> Rules:
    """Rules from a preset's name, or from keys over a `base`."""
    if isinstance(data, str):
        return _preset("rules", data)
    # `ohhell rules --json` adds the schedule, and its output should read back.
    given = _keyed("rules", data, ["base", *_KEYS, "schedule"])
    given.pop("schedule", None)
    base = _preset("base", given.pop("base", "classic"))
    return replace(base, **{key: _value(key, value) for key, value in given.items()})


def stored_rules(data: object) -> Rules:
    """The rules of a record, which a later version of the program may have written."""
    try:
        return rules_from_data(data)
    except OhHellError as error:
        raise OhHellError(f"{error}. A newer version of Oh Hell may be needed") from None


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """Every key, and no preset's name, so that a change to a preset cannot change a stored game."""
    data = asdict(rules)
    if isinstance(rules.scoring, ScoreTable):
        data["scoring"] = {
            outcome: {term: points for term, points in terms.items() if points}
            for outcome, terms in data["scoring"].items()
            if terms is not None
        }
    return {key: list(value) if isinstance(value, tuple) else value for key, value in data.items()}


def differences(rules: Rules, base: str) -> dict[str, Any]:
    """The keys in which the rules differ from a preset."""
    theirs = rules_to_data(PRESETS[base])
    return {key: value for key, value in rules_to_data(rules).items() if value != theirs[key]}


def rules_to_line(rules: Rules) -> str:
    """The shortest JSON for these rules, to send to a friend. `parse_rules` reads it back."""
    base = min(PRESETS, key=lambda name: len(differences(rules, name)))
    return json.dumps({"base": base, **differences(rules, base)})


def rules_to_toml(rules: Rules) -> str:
    return tomli_w.dumps({key: value for key, value in rules_to_data(rules).items() if value is not None})


def _preset(key: str, written: object) -> Rules:
    if (name := respelled_word(str(written), PRESETS)) in PRESETS:
        return PRESETS[name]
    raise not_allowed(key, written, list(PRESETS), list(PRESETS))


def _keyed(what: str, data: object, keys: list[str]) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise not_allowed(what, data, [f"a table with the keys {', '.join(keys)}"], [])
    found = respelled(data, [*keys, *_KEYS])
    for key in found:
        if key not in keys:
            stray = f" (it belongs above the [{what.partition('.')[0]}] line)" if key in _KEYS else ""
            raise not_allowed(f"a key of {what}{stray}", key.lower(), keys, keys)
    return found


def _value(key: str, value: object) -> Any:
    """The value as `Rules` spells it. One that makes no sense is passed on, for `Rules` to refuse."""
    if key == "scoring" and isinstance(value, dict):
        return _score_table(value)
    if key == "streak" and isinstance(value, dict):
        given = _keyed(key, value, [field.name for field in fields(Streak)])
        with within(key):
            return Streak(**{name: _scalar(number) for name, number in given.items()})
    if key == "double" and _scalar(value) == "none":
        return ()
    if key in ("trump", "double"):
        return _trumps(value)
    if isinstance(value, list):
        return tuple(map(_scalar, value))
    value = _scalar(value)
    if key in _SWITCHES and isinstance(value, str):
        return _TRUTHS.get(value, value)
    return None if key in ("target", "streak", "seats") and value == "none" else value


def _scalar(value: object) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str):
        return int(value) if re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", value) else respelled_word(value, _WORDS)
    return value


def _trumps(value: object) -> object:
    """One trump stands for a list of one. Any other word is a way of finding trumps."""
    with suppress(OhHellError):
        if isinstance(value, list | tuple) and all(isinstance(word, str) for word in value):
            return tuple("turned" if _scalar(word) == "turned" else parse_trump(word) for word in value)
        if isinstance(value, str):
            return (parse_trump(value),)
    return _scalar(value)


def _score_table(data: object) -> ScoreTable:
    given = _keyed("scoring", data, [field.name for field in fields(ScoreTable)])
    rows = {outcome: _terms(f"scoring.{outcome}", row) for outcome, row in given.items() if row is not None}
    for outcome in ("exact", "too_few", "too_many"):
        if outcome not in rows:
            raise OhHellError(f"scoring: '{outcome}' is missing; a table gives exact, too_few and too_many")
    return ScoreTable(**rows)


def _terms(what: str, data: object) -> Terms:
    given = _keyed(what, data, [field.name for field in fields(Terms)])
    terms = {term: _scalar(written) for term, written in given.items()}
    for term, points in terms.items():
        if type(points) is not int or abs(points) > MAX_TERM:
            raise not_allowed(f"{what}.{term}", points, [f"a whole number within ±{MAX_TERM}"], [])
    return Terms(**terms)
