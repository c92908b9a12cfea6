from ohhell import CLASSIC, WHIST
from ohhell.core.sides import places, side_tricks, sides


def test_the_losers_at_whist_are_second_though_the_json_ranks_them_third():
    assert places(WHIST, (7, 3, 7, 3)) == (1, 2, 1, 2)
    assert places(CLASSIC, (7, 3, 7, 3)) == (1, 3, 1, 3)


def test_players_who_tie_share_a_place():
    assert places(CLASSIC, (30, 41, 41, 12)) == (3, 1, 1, 4)


def test_partners_count_their_tricks_together():
    assert sides(WHIST, 4) == ((0, 2), (1, 3))
    assert side_tricks(WHIST, (5, 1, 3, 4), 2) == 8
    assert side_tricks(CLASSIC, (5, 1, 3, 4), 2) == 3
