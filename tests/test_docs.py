"""The manual's examples run, its tables are complete, and its links and file names are real.

A fenced block whose first line ends in a file's name is that file.
"""

import json
import re
import shlex
import sys
import tomllib
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

import pytest

import ohhell as public
from ohhell import CLASSIC, DECK, Rules
from ohhell.app.settings import Settings
from ohhell.bots import registry
from ohhell.bots.wire.messages import choice_from_data, request_from_data
from ohhell.cli.main import build_parser
from ohhell.core.presets import PRESETS
from ohhell.records.rules import parse_rules
from tests.support.games import played_out
from tests.support.rogues import command

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
ALL_PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md")])
PAGES = ("bots.md", "commands.md", "formats.md", "rule-files.md")


def text_of(page):
    return next(DOCS.rglob(page)).read_text(encoding="utf-8")


def blocks(page, language=r"\w+"):
    """The file's name, if any, and the content of each fenced block."""
    return re.findall(rf"(?ms)^```{language} ?(\S*)\n(.*?)^```$", text_of(page))


@pytest.fixture
def files(tmp_path, monkeypatch):
    """A working folder that holds the manual's files."""
    named = {name: content for page in PAGES for name, content in blocks(page) if name}
    for name, content in named.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return named


@pytest.mark.parametrize("page", ["commands.md", "formats.md", "rule-files.md"])
def test_each_command_prints_what_is_shown(ohhell, files, page):
    examples = [example for _, block in blocks(page, "console") for example in block.split("$ ohhell ")[1:]]
    assert examples
    for example in examples:
        typed, *shown = example.splitlines()
        outcome = ohhell(*shlex.split(typed))
        assert (outcome.out + outcome.err).lstrip("\ufeff").splitlines() == shown


def test_the_longer_commands_are_at_least_understood():
    lines = [line for _, block in blocks("bots.md", "sh") for line in block.splitlines()]
    assert lines and all(
        build_parser()[0].parse_args(shlex.split(line, comments=True)[1:]).run for line in lines
    )


def test_both_example_bots_are_short_and_play_a_match(ohhell, files, tmp_path, monkeypatch, request):
    ((name, target),) = tomllib.loads(files["pyproject.toml"])["project"]["entry-points"][
        "ohhell.bots"
    ].items()
    (info := tmp_path / "honest-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: honest\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[ohhell.bots]\n{name} = {target}\n")
    monkeypatch.syspath_prepend(tmp_path)
    registry._offered.cache_clear()
    request.addfinalizer(registry._offered.cache_clear)

    for rules in ("quick", "whist"):
        bots = (name, command(sys.executable, "simple.py"))
        outcome = ohhell("match", *bots, "--rules", rules, "--games", 1, "--jobs", 1, "--json")
        assert tuple(bot["name"] for bot in json.loads(outcome.out)["bots"]) == bots
    assert max(files[bot].count("\n") for bot in ("honest.py", "simple.py")) <= 20


def test_the_example_reply_answers_the_example_request(files):
    view, _ = request_from_data(json.loads(files["request.json"]))
    assert choice_from_data(json.loads(files["reply.json"])).move in view.legal


def test_the_example_rules_and_the_table_of_presets_read():
    assert [parse_rules(block).max_cards for _, block in blocks("rule-files.md", "toml")] == [7, 5]
    section = text_of("rule-files.md").split("## Presets")[1].split("##")[0]
    rows = re.findall(r"(?m)^\| `([\w-]+)` \|(.*)\|$", section)
    assert {
        name: parse_rules("\n".join(re.findall("`(.*?)`", keys)) or "{}") for name, keys in rows
    } == PRESETS


def test_deal_numbers_work_as_described():
    def hashed(text):
        return int(sha256(text.encode()).hexdigest(), 16)

    first, second = (hand.deal for hand in played_out(Rules(sequence=(1, 2)), 3, seed=42).hands)
    deck = sorted(DECK, key=lambda card: hashed(f"42/1/{card}"))
    assert first.dealer == hashed("42/dealer") % 3
    assert (set(second.hands[1]), second.turned) == (set(deck[2:4]), deck[6])


def test_every_public_name_command_flag_rule_and_setting_is_listed():
    _, commands = build_parser()
    flags = {flag for parser in commands.values() for flag in parser._option_string_actions} - {"-h"}
    wanted = {
        "bots.md": [f"`{name}`" for name in (*public.__all__, *registry.LADDER)],
        "commands.md": [*(f"`ohhell {name}" for name in commands), *flags],
        "rule-files.md": [f"| `{key}` |" for key in vars(CLASSIC)],
        "formats.md": [f"| `{key}` | `{json.dumps(value)}` |" for key, value in asdict(Settings()).items()],
    }
    assert [(page, words) for page in wanted for words in wanted[page] if words not in text_of(page)] == []


def prose(page):
    return re.sub(r"(?ms)^```.*?^```$", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each one's file and anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / (file or page.name)).resolve(), anchor) for file, anchor in found]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)$", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        (file.name, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_every_page_is_listed_for_its_reader():
    for room, index in (("players", "README.md"), ("programmers", "CONTRIBUTING.md")):
        assert {page.resolve() for page in (DOCS / room).glob("*.md")} <= dict(links(ROOT / index)).keys()


def test_a_player_meets_no_code():
    code = r"\w+\.py\b|\btools[./]\w+|\bohhell(?:_\w+|/\w+)|--[a-z]+"
    assert [word for page in DOCS.glob("players/*.md") for word in re.findall(code, prose(page))] == []


def test_every_source_file_that_the_docs_name_is_there():
    tree = [
        path.as_posix()
        for top in ("ohhell", "ai", "art", "tools", "tests")
        for path in (ROOT / top).rglob("*.py")
    ]
    named = {name for page in ALL_PAGES for name in re.findall(r"`([\w/]+\.py)`", prose(page))}
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in tree)] == []
