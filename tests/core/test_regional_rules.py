import pytest

from ohhell import OhHellError, Play, Rules, ScoreTable, Streak, Terms, cards
from ohhell.core.deck import deck_of
from ohhell.core.engine import legal_moves
from ohhell.core.errors import IllegalMove
from ohhell.core.presets import PRESETS
from ohhell.core.schedule import check_table, schedule
from ohhell.core.sheet import score_hand
from ohhell.core.tricks import winning_play
from ohhell.core.view import table_view, view
from tests.support.games import after, dealt, played_out

SPECIAL = {"wizards": 4, "jesters": 4}
NOTHING = Terms()


def table(exact=NOTHING, missed=NOTHING, **zeros):
    return Rules(scoring=ScoreTable(exact, missed, missed, **zeros))


SKULL_KING = table(
    Terms(per_bid=20), Terms(per_miss=-10), zero=Terms(per_card=10), missed_zero=Terms(per_card=-10)
)
BISKAUER = table(Terms(base=10, per_bid=5), Terms(per_bid=-5), missed_zero=Terms(base=-10))


@pytest.mark.parametrize(
    ("rules", "bid", "tricks", "points"),
    [
        (table(zero=Terms(base=6, per_card=1)), 0, 0, 11),
        (SKULL_KING, 2, 2, 40),
        (SKULL_KING, 0, 0, 50),
        (SKULL_KING, 0, 1, -50),
        (table(missed=Terms(per_miss_triangle=-5)), 3, 1, -15),
        (table(missed=Terms(per_miss_squared=-1)), 3, 1, -4),
        (BISKAUER, 3, 1, -15),
        (BISKAUER, 0, 1, -10),
        (Rules(scoring=PRESETS["boerenbridge"].scoring, double=("S",)), 3, 3, 38),
        (Rules(scoring=PRESETS["boerenbridge"].scoring, double=("H",)), 3, 3, 19),
        (PRESETS["plump"], 0, 0, 5),
        (PRESETS["ascenseur"], 3, 1, -2),
        (PRESETS["rikiki"], 2, 2, 14),
    ],
)
def test_worked_scores_in_a_hand_of_five_with_spades_as_trumps(rules, bid, tricks, points):
    assert score_hand(rules, 5, "S", (bid, 0), (tricks, 5 - tricks), None).points[0] == points


def romanian_total(*hands):
    total, result = 0, None
    for size, bid, tricks in hands:
        result = score_hand(PRESETS["romanian"], size, "S", (bid, 0, 0), (tricks, size - tricks, 0), result)
        total += result.points[0]
    return total


def test_a_streak_pays_once_and_starts_again_and_one_card_hands_leave_it_alone():
    made, missed = [(size, 0, 0) for size in range(2, 7)], [(size, 0, 1) for size in range(2, 7)]
    assert (romanian_total(*made), romanian_total(*missed)) == (30, -10)
    assert romanian_total(*made, *made[:4]) == 30 + 20
    assert romanian_total(*made, (1, 0, 0), *made) == 30 + 5 + 30
    assert romanian_total(*made[:2], (1, 0, 1), *made[2:]) == 30 - 1
    assert romanian_total(*made[:4], (2, 0, 1), (2, 0, 0)) == 20 - 1 + 5


@pytest.mark.parametrize(
    ("name", "players", "sizes"),
    [
        ("romanian", 3, [1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1]),
        ("plump", 4, [*range(10, 1, -1), 1, 1, 1, 1, *range(2, 11)]),
        ("wizard", 3, list(range(1, 21))),
        ("kachuful", 4, list(range(1, 9))),
        ("ascenseur", 5, [*range(1, 11), *range(9, 0, -1)]),
    ],
)
def test_the_presets_hand_sizes(name, players, sizes):
    assert list(schedule(PRESETS[name], players)) == sizes


def test_a_stripped_deck_keeps_the_top_ranks():
    assert deck_of(PRESETS["romanian"], 3)[:7] == cards("9C TC JC QC KC AC 9D")
    assert len(deck_of(PRESETS["wizard"], 4)) == 60
    with pytest.raises(IllegalMove, match=r"two of clubs .* not in this game’s deck"):
        dealt("2C | AC", "KC", ranks=8)


@pytest.mark.parametrize(
    ("trick", "winner"),
    [("AS W2 W1", "W2"), ("F2 F1 F3", "F2"), ("F1 2H AD", "2H"), ("F1 2H 3S", "3S"), ("AH F1 KH", "AH")],
)
def test_who_takes_a_trick_with_wizards_and_jesters(trick, winner):
    assert winning_play([Play(*play) for play in enumerate(cards(trick))], "S").card == winner


@pytest.mark.parametrize(
    ("plays", "legal"),
    [("2H KH", "5H F2 W2"), ("2H W3", "5H F2 W2"), ("F1 KH", "5H F2 W2"), ("W1 KH", "5C 5H F2 W2"),
     ("F1 W3", "5C 5H F2 W2"), ("F1 F3", "5C 5H F2 W2")],
)  # fmt: skip
def test_the_suit_to_follow_is_that_of_the_first_ordinary_card_unless_a_wizard_came_first(plays, legal):
    state = dealt("2H F1 W1 9D | KH W3 F3 8D | 5H 5C W2 F2", "7S", **SPECIAL)
    assert legal_moves(after(state, f"0 0 0 {plays}")) == cards(legal)


def test_playing_a_wizard_shows_no_void():
    state = after(dealt("2H 9D | KH W3 | 5C 6C", "7S", **SPECIAL), "0 0 0 2H W3 5C")
    assert view(state, 0).voids == (set(), set(), {"H"})


def test_a_turned_jester_means_no_trump_and_a_turned_wizard_lets_the_dealer_name_it():
    assert dealt("2H | KH | 5C", "F1", **SPECIAL).hand.trump == "N"
    state = dealt("2H | KH | 5C", "W1", **SPECIAL)
    seen = view(state, 2)
    assert (state.turn, seen.phase, seen.trump, seen.legal) == (2, "trump", None, tuple("CDHS"))
    with pytest.raises(IllegalMove, match="Trumps must be named first"):
        after(state, "1")
    assert after(state, "C 0 0 0 2H KH 5C").hand.tricks == (0, 0, 1)


def test_the_earlier_of_two_high_bidders_names_trumps_and_leads():
    state = after(
        dealt("2H 3H | KH 4C | 5C 6C", trump="high-bidder", lead="high-bidder", hook=False), "0 1 1"
    )
    assert (state.turn, state.phase) == (1, "trump")
    assert (after(state, "C").turn, after(state, "C").hand.trump) == (1, "C")


def test_a_dealer_who_leads_bids_first_so_the_hook_falls_on_the_right():
    state = dealt("2H 3H | KH 4C | 5C 6C", "7S", dealer=1, lead="dealer")
    assert state.turn == 1
    assert (after(state, "1 0").turn, legal_moves(after(state, "1 0"))) == (0, (0, 2))
    with pytest.raises(IllegalMove, match="the last bidder can’t"):
        after(state, "1 0 1")
    assert after(state, "1 0 0").turn == 1


def test_small_hands_can_be_spared_the_hook():
    assert legal_moves(after(dealt("2H 3H | KH 4C", "7S", hook_from=3), "1")) == (0, 1, 2)
    assert legal_moves(after(dealt("2H 3H | KH 4C", "7S", hook_from=2), "1")) == (0, 2)


def test_a_player_who_must_trump_and_does_not_has_shown_that_they_have_none():
    state = after(dealt("2H 3H | 2S 4C | 5C 6C", "7S", must_trump=True), "0 0 0 2H")
    with pytest.raises(IllegalMove, match="no hearts, so you must play a trump"):
        after(state, "4C")
    assert view(after(state, "2S 5C"), 0).voids == (set(), {"H"}, {"H", "S"})


def test_the_dealers_last_card_is_shown_until_it_is_played():
    state = after(dealt("2H 3H | KS 4C", "KS", trump="last-card"), "0 0")
    assert (view(state, 0).trump, view(state, 0).showing, view(state, 1).showing) == ("S", ((1, "KS"),), ())
    assert view(after(state, "2H KS 4C"), 0).showing == ()
    for hand in played_out(PRESETS["traditional-whist"], 4, seed=1).hands:
        assert hand.deal.turned in hand.deal.hands[hand.deal.dealer]


def test_on_foreheads_a_seat_sees_every_card_but_its_own():
    state = dealt("2H | KH | 5C", "7S", forehead=True)
    seen = view(state, 0)
    assert (seen.hand, seen.showing) == ((), ((1, "KH"), (2, "5C"))) and "2H" in seen.unseen
    assert table_view(state, 0).hands == (None, ("KH",), ("5C",))
    assert view(after(state, "0 0 0"), 0).legal == ("2H",) and view(after(state, "0 0 0"), 1).hand == ()


@pytest.mark.parametrize(
    ("keys", "players", "reason"),
    [
        ({"forehead": True, "trump": "last-card"}, 4, "the dealer would see their own card"),
        ({**vars(PRESETS["whist"]), "lead": "high-bidder"}, 4, "needs bids"),
        ({**vars(PRESETS["whist"]), "trump": "high-bidder"}, 4, "needs bids"),
        ({**vars(PRESETS["whist"]), "streak": Streak()}, 4, "counts bids"),
        ({**vars(PRESETS["whist"]), "ranks": 8}, 4, "do not go round"),
        (vars(PRESETS["wizard"]), 7, "for 3 to 6 players"),
        (vars(PRESETS["romanian"]), 2, "for 3 to 6 players"),
        ({"ranks": "per-player"}, 7, "needs 3 to 6 players"),
        ({"ranks": 5}, 4, "6 to 13"),
        ({"wizards": 5}, 4, "from 0 to 4"),
        ({"seats": (6, 3)}, 4, "backwards"),
    ],
)
def test_a_mix_that_cannot_work_is_refused_with_its_reason(keys, players, reason):
    with pytest.raises(OhHellError, match=reason):
        check_table(Rules(**keys), players)
