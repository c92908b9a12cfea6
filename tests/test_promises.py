"""What people and their scripts rely on. Add to these lists freely; a removal breaks someone."""

from dataclasses import MISSING, fields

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
FIELDS = {
    "View": "rules players seat dealer cards trump turned hand bids plays legal totals=() hand_number=0",
    "Budget": "work=1.0 seed=0 values=False",
    "Choice": "move reason=None values=None",
    "Value": "margin error made",
    "Rules": """sequence='down-up' max_cards=10 trump='turned' hook=True bidding='in-turn' partners=False
        target=None break_trumps=False scoring='classic' negative_totals=True suits=4 ranks=13""",
    "Terms": "base=0 per_trick=0 per_trick_squared=0 per_miss=0",
    "ScoreTable": "exact too_few too_many zero=None",
}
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
    assert set(ohhell.__all__) >= set(PUBLIC.split())
    assert all(hasattr(ohhell, name) for name in ohhell.__all__)


@pytest.mark.parametrize("name", FIELDS)
def test_the_fields_of_the_public_classes_keep_their_order_and_defaults(name):
    def spelled(field):
        return field.name if field.default is MISSING else f"{field.name}={field.default!r}"

    found, released = fields(getattr(ohhell, name)), FIELDS[name].split()
    assert [spelled(field) for field in found[: len(released)]] == released
    assert all(field.default is not MISSING for field in found[len(released) :]), (
        "a new field needs a default"
    )


def test_what_a_view_and_the_rules_work_out():
    assert {"bidding", "partner", "trick", "past_tricks", "winning", "tricks", "voids", "unseen"} <= set(
        dir(ohhell.View)
    )
    assert {"has_bids", "hooked", "score_table", "points", "side"} <= set(dir(Rules))


def test_every_commands_flags():
    _, commands = build_parser()
    found = {name: set(parser._option_string_actions) - {"-h", "--help"} for name, parser in commands.items()}
    assert found == {name: set(flags.split()) for name, flags in FLAGS.items()}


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
