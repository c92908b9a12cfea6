"""The heuristic players understand the regional rules."""

from dataclasses import replace

import pytest

from ohhell import Play, Rules, ScoreTable, Streak, Terms, cards
from ohhell.core.presets import PRESETS
from ohhell_ai.heuristic.foreheads import chance_of_the_trick
from ohhell_ai.heuristic.moves import outlooks
from ohhell_ai.heuristic.rivals import Rivals
from ohhell_ai.heuristic.table import Table
from ohhell_ai.novice import Novice
from ohhell_ai.styles import Bold, Cautious, Steady
from tests.ai.spelled import move, position
from tools.harness.staging import decisions

WIZARD = PRESETS["wizard"]
every_style = pytest.mark.parametrize("bot", [Cautious, Steady, Bold])


def wins(view, card):
    return Rivals(Table(view)).takers(card).get(view.seat, 0)


def can(view, card):
    return outlooks(Table(view))[1].prospects[card].can


@every_style
def test_bids_every_wizard_and_no_jester(bot):
    assert move(bot, position("W1 W2 F1 2C", "S", rules=WIZARD)) == 2


def test_the_ace_of_trumps_is_not_sure_while_a_wizard_is_out():
    assert wins(position("AS 2C", "S", (1, 1, 1, 0), rules=WIZARD), "AS") < 0.95
    assert wins(position("W1 2C", "S", (1, 1, 1, 0), rules=WIZARD), "W1") == 1


@every_style
def test_drops_an_unwanted_wizard_under_another(bot):
    assert move(bot, position("W2 3H 2C", "S", (2, 0, 0, 1), "W1", rules=WIZARD)) == "W2"


@every_style
def test_ducks_with_a_jester_only_when_nothing_else_will_lose(bot):
    assert move(bot, position("F1 KH", "S", (1, 1, 0, 0), "9H 4H 5H", rules=WIZARD)) == "F1"
    assert move(bot, position("F1 KH", "S", (1, 1, 0, 0), "AH 4H 5H", rules=WIZARD)) == "KH"


def test_a_nine_is_worth_less_in_a_stripped_deck():
    full, stripped = (position("9H 9D 9C", "N", rules=Rules(ranks=ranks)) for ranks in (13, 6))
    assert can(stripped, "9H") < can(full, "9H") / 2


def test_expects_a_player_who_wants_no_tricks_to_ruff_where_that_is_the_rule():
    free, bound = (
        position("AH 2C 3C", "S", (1, 0, 0, 0), rules=Rules(must_trump=must)) for must in (False, True)
    )
    assert wins(bound, "AH") < wins(free, "AH") - 0.05


def test_counts_the_dealers_last_card():
    seen = position("KS 2C", "S", rules=Rules(trump="last-card"))
    table = Table(replace(seen, turned="AS", showing=(Play(3, "AS"),)))
    assert not table.sure
    assert Rivals(table).holdings[3]["S"].expected(low=table.below("KS")) == pytest.approx(1)


@pytest.mark.parametrize("bot", [Novice, Cautious, Steady, Bold])
def test_names_its_long_strong_suit(bot):
    seen = position("AH KH 9H 6H 3C 8D 2S", "S", rules=Rules(trump="dealer"))
    assert move(bot, replace(seen, seat=3, trump=None, legal=tuple("CDHS"))) == "H"


def test_counts_on_the_lead_only_with_a_bid_that_wins_it():
    seen = position("AH AD 2C 3C", "N", (1, 1, 0), rules=Rules(lead="high-bidder", hook=False))
    assert [outlooks(Table(seen))[bid].futures[0].hand.lead for bid in (1, 2)] == [0, 1]


def on_foreheads(others, bids=()):
    """Spades are trumps. `others` are the cards of the other seats, from the first."""
    seen = position("2C", "S", bids, rules=Rules(hook=False))
    seats = [seat for seat in range(4) if seat != seen.seat]
    return replace(
        seen, rules=Rules(forehead=True, hook=False), hand=(), showing=tuple(map(Play, seats, cards(others)))
    )


@pytest.mark.parametrize("bot", [Novice, Cautious, Steady, Bold])
def test_reads_a_forehead_hand_from_the_cards_that_it_sees(bot):
    assert move(bot, on_foreheads("2H 3D 4C")) == 1
    assert move(bot, on_foreheads("2H AS 4C")) == 0


def test_a_leader_who_bids_nothing_against_small_cards_has_seen_a_good_one_on_my_forehead():
    scared, bold = (chance_of_the_trick(on_foreheads("5H 3D 4C", (bid,)), 0) for bid in (0, 1))
    assert scared > 2 * bold


def test_a_zero_that_pays_by_the_card_is_bid_more_readily():
    hand, miss = "9S 4S KH 3H QD 2D 4C", Terms()
    rich = Rules(scoring=ScoreTable(Terms(base=10), miss, miss, zero=Terms(per_card=20)))
    assert move(Steady, position(hand, "S", rules=rich)) == 0 < move(Steady, position(hand, "S"))


def test_a_bid_is_worth_more_when_it_is_doubled_or_completes_a_streak():
    def points(runs=(), **rules):
        return outlooks(Table(replace(position("AS KS", "S", rules=Rules(**rules)), runs=runs)))[2].points

    assert (points(), points(double=("S",)), points((4, 0, 0, 0), streak=Streak())) == (12, 24, 17)


@every_style
def test_bids_about_half_the_tricks_when_two_share_the_whole_deck(bot):
    first_bids = [next(decisions(Rules(sequence=(26,)), [bot()] * 2, seed))[1].move for seed in range(6)]
    assert 10 <= sum(first_bids) / 6 <= 16
