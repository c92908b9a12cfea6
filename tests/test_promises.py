"""What people and their scripts rely on. Add to these lists freely; a removal breaks someone."""

from inspect import signature

import pytest

import ohhell
from ohhell import Rules, cards
from ohhell.cli.main import build_parser
from ohhell.core.engine import new_game
from ohhell.core.shuffle import next_deal
from tests.support.games import played_out

PUBLIC = """
    Bot Budget CLASSIC Card Choice DECK JESTER Move NO_TRUMP OhHellError PastHand Play RANKS Rules SUITS
    ScoreTable Streak Suit Terms Value View WHIST WIZARD beats card_name cards hands_left rank rank_name suit
    suit_name win_chances
"""
SHOWN = {
    "View": """rules players seat dealer cards trump turned hand bids plays legal totals hand_number showing
        runs history phase bidding deck on_foreheads points partner led trick past_tricks winning tricks
        voids unseen""",
    "PastHand": "dealer cards trump turned bids plays",
    "Budget": "work seed values beliefs lines names advice",
    "Choice": "move reason values beliefs lines",
    "Value": "margin error made why tricks win",
    "Rules": "points side",
}
"""The members that the manual of a release has shown."""
TABLE = "--bots --text --rules --players --seed --speed --timeout"
FLAGS = {
    "menu": "--speed",
    "play": f"--resume {TABLE}",
    "demo": f"--games --records {TABLE}",
    "replay": "--text --speed",
    "score": "--names --resume --rules --players --speed",
    "sheet": "--json --csv --odds",
    "review": "--seat --seed --json",
    "stats": "--rules --json --rate",
    "match": "--games --jobs --records --json --rules --players --seed --timeout",
    "puzzles": "--mine --json",
    "bot": "",
    "bots": "--json",
    "rules": "--rules --players --json",
    "themes": "--json",
}


def test_the_public_api():
    assert set(PUBLIC.split()) <= set(ohhell.__all__)
    assert all(hasattr(ohhell, name) for name in ohhell.__all__)


@pytest.mark.parametrize("name", SHOWN)
def test_the_public_classes_keep_the_members_that_the_manual_shows(name):
    public = getattr(ohhell, name)
    assert set(SHOWN[name].split()) <= {*dir(public), *signature(public).parameters}


def test_every_commands_flags():
    _, commands = build_parser()
    found = {name: set(parser._option_string_actions) - {"-h", "--help"} for name, parser in commands.items()}
    assert [(name, flag) for name in FLAGS for flag in FLAGS[name].split() if flag not in found[name]] == []


@pytest.mark.parametrize(
    ("number", "dealer", "hands", "turned"),
    [
        (1, 1, "6C KC 4S | 3H QH AH | 6D TD QS | 7C 9D 5S", "AC"),
        (7, 3, "JC 4H JS | 8C KD AH | 7C 8D TS | 4D 9D 8S", "4C"),
        (20260314, 0, "3C 8D 6H | KC 6D KS | AC 5S QS | 3D 7H JH", "5H"),
    ],
)
def test_a_deal_number_gives_these_cards_in_every_release(number, dealer, hands, turned):
    deal = next_deal(new_game(Rules(sequence=(3,)), 4), number)
    assert (deal.dealer, deal.hands, deal.turned) == (dealer, tuple(map(cards, hands.split("|"))), turned)


def test_a_later_hand_is_pinned_too():
    hands = played_out(Rules(sequence=(3, 1)), 4, seed=7).hand.deal.hands
    assert tuple(card for (card,) in hands) == cards("6H 6C 7C AS")
