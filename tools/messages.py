"""The catalogues of translations in ohhell/locales: python -m tools.messages COMMAND.

update [CODE...]   brings every catalogue up to date with the source, and starts one for each new CODE
check [CODE...]    lists what is missing, stale or has the wrong places
todo CODE [--all]  prints the glossary and each message still to translate, under its key
merge CODE FILE    reads translations from lines of `KEY text`, with ` || ` between a plural's forms
"""

import argparse
import ast
import hashlib
import re
import sys
import tomllib
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, pofile

from ohhell.language import FOLDER, languages

PACKAGE = FOLDER.parent
FORMS = " || "
FILLER = "ø"
"""What makes the made-up language longer."""
ACCENTS = dict(zip("aeiouyAEIOUY", "àéîõüýÀÉÎÕÜÝ", strict=True))
_NOTE = "# Translators: "
_LESSON_KEYS = ("title", "summary", "say", "wrong", "end")

Found = tuple[str | tuple[str, str], list[str]]
"""A message, or a plural's two forms, and notes for its translator."""


@cache
def template() -> Catalog:
    """Every message of the source and the lessons, in the order of their files."""
    catalog = Catalog()
    for path in (*sorted(PACKAGE.rglob("*.py")), *sorted(PACKAGE.rglob("lessons/*.toml"))):
        text = path.read_text(encoding="utf-8")
        for found, notes in _in_source(text) if path.suffix == ".py" else _in_lesson(tomllib.loads(text)):
            context, _, one = (found if isinstance(found, str) else found[0]).rpartition("|")
            if one:
                place = (path.relative_to(PACKAGE).as_posix(), 0)
                english = one if isinstance(found, str) else found
                catalog.add(english, locations=[place], auto_comments=notes, context=context or None)
    return catalog


def _in_source(source: str) -> Iterator[Found]:
    if "ohhell.language" not in source:
        return
    lines = source.split("\n")
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and node.args)

    def noted(node: ast.expr) -> list[str]:
        above = lines[node.lineno - 2].strip()
        return [above.removeprefix(_NOTE)] if above.startswith(_NOTE) else []

    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name, first = getattr(call.func, "id", ""), call.args[0]
        if name in ("tr", "mark") and isinstance(first, ast.Constant):
            yield str(first.value), noted(call)
        elif name == "trn":
            yield (ast.literal_eval(first), ast.literal_eval(call.args[1])), noted(call)
        elif name == "Messages" and isinstance(first, ast.Dict):
            for key, value in zip(first.keys, first.values, strict=True):
                assert key
                notes = [f"[{ast.unparse(key).strip(chr(39))}]", *noted(key)]
                texts = [node for node in ast.walk(value) if isinstance(node, ast.Constant)]
                for text in sorted(texts, key=lambda node: (node.lineno, node.col_offset)):
                    yield str(text.value), notes


def _in_lesson(data: object, key: str = "") -> Iterator[Found]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _in_lesson(value, name)
    elif isinstance(data, list):
        for value in data:
            yield from _in_lesson(value, key)
    elif key in _LESSON_KEYS:
        yield str(data), [f"[{key}]"]


def read(code: str) -> Catalog:
    path = FOLDER / f"{code}.po"
    return pofile.read_po(BytesIO(path.read_bytes())) if path.exists() else new_catalog(code)


def new_catalog(code: str) -> Catalog:
    return Catalog(code, header_comment="# Glossary:", project="Oh Hell", version="1", fuzzy=False)


def write(catalog: Catalog, folder: Path = FOLDER) -> None:
    with (folder / f"{catalog.locale}.po").open("wb") as file:
        pofile.write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)


def update(catalog: Catalog) -> Catalog:
    # Babel takes over a new message itself, and the template is shared.
    catalog.update(deepcopy(template()), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        message.flags -= {"python-format"}  # Babel takes `100% is` for one.
    return catalog


def key_of(message: Message) -> str:
    """It stays the same for as long as the English does."""
    return hashlib.sha1(repr((message.context, _forms(message.id)[0])).encode()).hexdigest()[:6]


def problems(catalog: Catalog) -> Iterator[str]:
    wanted, held = (
        {key_of(message): message for message in it if message.id} for it in (template(), catalog)
    )
    yield from (f"{key} is stale: {held[key].id}" for key in held.keys() - wanted.keys())
    for key, message in wanted.items():
        if fault := _fault(held[key]) if key in held else "is missing":
            yield f"{key} {fault}: {message.id}"


def _fault(message: Message) -> str:
    english, forms = _forms(message.id)[-1], _forms(message.string)
    if not all(forms) or message.fuzzy:
        return "is missing"
    try:
        wanted, given = _places(english), [_places(form) for form in forms]
    except ValueError:
        return "has a brace with no partner"
    spare = {"n"} if message.pluralizable else set()  # A form for one number alone may spell it out.
    if any(places | spare != wanted | spare for places in given):
        return "has the wrong places"
    return "has the wrong stars" if any(form.count("*") != english.count("*") for form in forms) else ""


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _places(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def todo(catalog: Catalog, *, everything: bool) -> Iterator[str]:
    yield catalog.header_comment
    file = ""
    for message in catalog:
        if message.id and (everything or _fault(message)):
            if file != (file := message.locations[0][0]):
                yield f"## {file}"
            notes = " ".join([*([f"({message.context})"] if message.context else []), *message.auto_comments])
            done = f"  => {FORMS.join(_forms(message.string))}" if all(_forms(message.string)) else ""
            line = f"{key_of(message)} {FORMS.join(_forms(message.id))}{done}"
            yield (f"{line}  # {notes}" if notes else line).replace("\n", "\\n")


def merge(catalog: Catalog, lines: list[str]) -> Iterator[str]:
    """Yields what is wrong with each line that it leaves out."""
    messages = {key_of(message): message for message in catalog if message.id}
    for line in (line.strip() for line in lines if line.strip() and not line.startswith("#")):
        key, _, text = line.partition(" ")
        forms = [form.strip() for form in text.replace("\\n", "\n").split(FORMS.strip())]
        if (message := messages.get(key)) is None:
            yield f"{key} is no message's key: {line}"
        elif len(forms) != (wanted := catalog.num_plurals if message.pluralizable else 1):
            yield f"{key} needs {wanted} form(s): {line}"
        else:
            string = tuple(forms) if message.pluralizable else forms[0]
            if fault := _fault(Message(message.id, string)):
                yield f"{key} {fault}: {line}"
            else:
                message.string, message.flags = string, message.flags - {"fuzzy"}


def made_up(code: str) -> Catalog:
    """A language 40% longer than English, with every vowel accented, to show what is unmarked or cut."""

    def stretched(word: re.Match[str]) -> str:
        return word[1] or word[0].translate(str.maketrans(ACCENTS)) + FILLER * round(0.4 * (len(word[0]) + 1))

    catalog = update(new_catalog(code))
    for message in (message for message in catalog if message.id):
        forms = [re.sub(r"(\{\w+\})|[A-Za-z]{2,}", stretched, form) for form in _forms(message.id)]
        message.string = tuple(forms) if message.pluralizable else forms[0]
    return catalog


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=("update", "check", "todo", "merge"))
    parser.add_argument("words", nargs="*", metavar="CODE")
    parser.add_argument("--all", action="store_true", help="with todo: the translated messages too")
    args = parser.parse_args()
    if len(args.words) != {"todo": 1, "merge": 2}.get(args.command, len(args.words)):
        parser.error("todo takes CODE, and merge takes CODE FILE")
    faults: list[str] = []
    if args.command == "todo":
        print(*todo(update(read(args.words[0])), everything=args.all), sep="\n")
    elif args.command == "merge":
        catalog = update(read(args.words[0]))
        faults += merge(catalog, Path(args.words[1]).read_text(encoding="utf-8-sig").splitlines())
        write(catalog)
    for code in args.words or languages()[1:]:
        if args.command == "update":
            write(update(read(code)))
        elif args.command == "check":
            faults += (f"{code}: {problem}" for problem in problems(read(code)))
    sys.stdout.writelines(f"{fault}\n" for fault in faults)
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
