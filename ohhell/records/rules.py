"""Rules to and from a preset's name, a TOML file or a JSON object, however they are spelled."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

import tomli_w

from ohhell.core.cards import parse_trump
from ohhell.core.errors import OhHellError, not_allowed
from ohhell.core.presets import PRESETS
from ohhell.core.rules import CLASSIC, Rules
from ohhell.core.scoring import MAX_TERM, ScoreTable, Streak, Terms
from ohhell.records.notices import notice
from ohhell.records.reading import Unparsable, parse_json, parse_toml, read_text, within
from ohhell.words import excerpt, listing, one_line, usual_spelling

_KEYS = [field.name for field in fields(Rules)]
_FIRST_KEYS = _KEYS[: _KEYS.index("ranks") + 1]
"""The keys that every release, and every bot written for one, can read."""
_SWITCHES = [field.name for field in fields(Rules) if isinstance(field.default, bool)]
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# The possessive `*+` and `++` never backtrack, which keeps a long line quick.
# A line's value that is plain words, such as `sequence = Down Up` or `hook = False`.
_BARE_WORDS = re.compile(
    r"(?m)^([^=#\n]++=)[ \t]*+(?!true\b|false\b)([A-Za-z][\w-]*+(?: ++[\w-]++)*+)([ \t]*+(?:#.*)?)$"
)
# A key with spaces in it, at the start of a line or inside `{ }`.
_SPACED_KEY = re.compile(r"(?m)(?:^|(?<=[{,]))([ \t]*+)([A-Za-z]++(?:[ _-]++[A-Za-z]++){1,3})(?=[ \t]*+=)")
_SPACED_HEADING = re.compile(r"(?m)^[ \t]*+\[[ \t]*+([A-Za-z][\w \t.-]*+)\]")
_EXAMPLES = {
    "base": ['"classic"'],
    "sequence": ['"up-down"', "[1, 2, 3, 2, 1]"],
    "max_cards": ["7", '"deck"'],
    "trump": ['"turned"', '["H", "S"]'],
    "target": ["100"],
    "seats": ["[3, 6]"],
    "double": ['["S"]'],
    "streak": ["{ length = 5, bonus = 5, penalty = 5 }"],
}
"""For the keys whose classic value would not show how to write them."""
_TYPED = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "\u00a0": " ", "−": "-", "–": "-"})


def read_rules(path: Path) -> Rules:
    with within(path):
        return parse_rules(read_text(path))


def parse_rules(text: str) -> Rules:
    """Rules from TOML or from a JSON object."""
    text = text.translate(_TYPED)
    lines = [line.strip() for line in text.split("\n")]
    first = next((line for line in lines if line and not line.startswith(("#", "//", "```"))), "")
    if not first:
        notice("it gives no rules, so they are the classic ones")
    if first.startswith(("{", "/*")):
        return rules_from_data(parse_json(text))
    try:
        return rules_from_data(parse_toml(_strict(text)))
    except Unparsable as error:
        raise _how_to_write(lines[: error.line]) or error from None


def _strict(text: str) -> str:
    """TOML itself is stricter about spaces and letter case than a rules file is."""
    text = _SPACED_KEY.sub(lambda found: found[1] + usual_spelling(found[2], "_"), text)
    text = _SPACED_HEADING.sub(
        lambda found: f"[{'.'.join(usual_spelling(p, '_') for p in found[1].split('.'))}]", text
    )
    return _BARE_WORDS.sub(r'\1 "\2"\3', text)


def _how_to_write(lines: list[str]) -> OhHellError | None:
    """Shows how the last of these lines should look. After an unclosed `[`, the fault is further up."""
    for index in reversed(range(len(lines))):
        if not (key := usual_spelling(re.split("[=:]", lines[index])[0][:100], "_")) or key[0] == "#":
            continue
        if examples := written_examples(key):
            ways = listing((f"`{example}`" for example in examples), "or")
            shown = one_line(lines[index], 60)
            return OhHellError(f"not valid TOML at line {index + 1}, `{shown}`: write it once, as in {ways}")
        if "=" in lines[index] or lines[index][0] == "[":
            break
    return None


def written_examples(key: str) -> list[str]:
    """How a key is written in a rules file; empty if there is no such key."""
    if key in (field.name for field in fields(ScoreTable)):
        return [f"{key} = {{ base = 10, per_trick = 1 }}"]
    usual = [json.dumps(getattr(CLASSIC, key))] if key in _KEYS else []
    return [f"{key} = {value}" for value in _EXAMPLES.get(key, usual)]


def rules_from_data(data: object) -> Rules:
    """Rules from a preset's name, or from keys over a `base`."""
    if isinstance(data, str):
        return _preset("rules", data)
    # `ohhell rules --json` adds the schedule, and its output should read back.
    given = _keyed("rules", data, ["base", *_KEYS], ignored=["schedule"])
    base = _preset("base", given.pop("base", "classic"))
    return replace(base, **{key: _value(key, value) for key, value in given.items()})


def stored_rules(data: object) -> Rules:
    """The rules of a record, which a later version of the program may have written."""
    try:
        return rules_from_data(data)
    except OhHellError as error:
        raise OhHellError(f"{error}. A newer version of Oh Hell may be needed") from None


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """For records and requests. They name no preset, so a change to one cannot change a stored game.

    A later key is left out while it has its default, so that older programs still read a game without it.
    """
    return {
        key: value
        for key, value in every_key(rules).items()
        if key in _FIRST_KEYS or getattr(rules, key) != getattr(CLASSIC, key)
    }


def every_key(rules: Rules) -> dict[str, Any]:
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
    theirs = every_key(PRESETS[base])
    return {key: value for key, value in every_key(rules).items() if value != theirs[key]}


def rules_to_line(rules: Rules) -> str:
    """The shortest JSON for these rules, to send to a friend. `parse_rules` reads it back."""
    base = min(PRESETS, key=lambda name: len(differences(rules, name)))
    return json.dumps({"base": base, **differences(rules, base)})


def rules_to_toml(rules: Rules) -> str:
    return tomli_w.dumps({key: value for key, value in rules_to_data(rules).items() if value is not None})


def _preset(key: str, name: object) -> Rules:
    if isinstance(name, str) and usual_spelling(name) in PRESETS:
        return PRESETS[usual_spelling(name)]
    raise not_allowed(key, name, list(PRESETS), list(PRESETS))


def _keyed(what: str, data: object, keys: list[str], ignored: Iterable[str] = ()) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise not_allowed(what, data, [f"a table with the keys {', '.join(keys)}"], [])
    found: dict[str, Any] = {}
    for written, value in data.items():
        key = usual_spelling(written, "_")
        if key in ignored:
            continue
        if key not in keys:
            stray = f" (it belongs above the [{what.partition('.')[0]}] line)" if key in _KEYS else ""
            raise not_allowed(f"a key of {what}{stray}", written.lower(), keys, keys)
        if key in found:
            raise OhHellError(f"{what}: the key {excerpt(key)} is given twice")
        found[key] = value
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
        return int(value) if re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", value) else usual_spelling(value)
    return value


def _trumps(value: object) -> object:
    words = value if isinstance(value, list) else [value]
    try:
        return tuple(_trump(word, listed=words is value) for word in words)
    except OhHellError:
        return tuple(value) if isinstance(value, list) else _scalar(value)


def _trump(word: object, *, listed: bool) -> object:
    if not isinstance(word, str):
        return word
    return "turned" if listed and usual_spelling(word) == "turned" else parse_trump(word)


def _score_table(data: object) -> ScoreTable:
    given = _keyed("scoring", data, [field.name for field in fields(ScoreTable)])
    for optional in ("zero", "missed_zero"):
        if given.get(optional, ...) is None:
            del given[optional]
    for outcome in ("exact", "too_few", "too_many"):
        if outcome not in given:
            raise OhHellError(f"scoring: '{outcome}' is missing; a table gives exact, too_few and too_many")
    return ScoreTable(**{outcome: _terms(f"scoring.{outcome}", terms) for outcome, terms in given.items()})


def _terms(what: str, data: object) -> Terms:
    terms: dict[str, int] = {}
    for term, written in _keyed(what, data, [field.name for field in fields(Terms)]).items():
        points = _scalar(written)
        if type(points) is not int or abs(points) > MAX_TERM:
            raise not_allowed(f"{what}.{term}", written, [f"a whole number within ±{MAX_TERM}"], [])
        terms[term] = points
    return Terms(**terms)
