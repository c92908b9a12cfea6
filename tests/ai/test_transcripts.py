"""Stored games catch any change in a bot's moves. After one that is meant, run this file to store them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from ohhell import WHIST, Rules
from ohhell.bots.registry import load_bot
from ohhell.core.presets import PRESETS
from tools.harness.staging import decisions

STORED = Path(__file__).with_name("transcripts.json")
GAMES = {
    "classic": Rules(sequence=(8, 5, 2, 1)),
    "wizard": replace(PRESETS["wizard"], sequence=(7, 3)),
    "whist": replace(WHIST, target=None),
    "named trumps": Rules(sequence=(5, 1), trump="high-bidder", forehead=True, must_trump=True),
}
TABLES = ("novice casual cautious bold", "steady strong steady strong", "expert random bold steady")
CASES = [f"{game}: {table}" for game in GAMES for table in TABLES]


def transcript(case):
    game, table = case.split(": ")
    bots = [load_bot(name) for name in table.split()]
    return " ".join(str(choice.move) for _, choice, _ in decisions(GAMES[game], bots, 5))


@pytest.mark.parametrize("case", CASES)
def test_the_bots_move_as_they_did(case):
    assert transcript(case) == json.loads(STORED.read_text())[case]


if __name__ == "__main__":
    STORED.write_text(json.dumps({case: transcript(case) for case in CASES}, indent=1) + "\n")
