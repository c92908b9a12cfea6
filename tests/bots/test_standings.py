import statistics

import pytest

from ohhell import CLASSIC, WHIST
from ohhell.arena.match import GameReport, Match
from ohhell.arena.standings import Ledger, Mean
from ohhell.core.sheet import HandResult


def match(rules, bots, players=4, games=1, seed=1):
    return Match(rules, tuple(bots), players, games, seed)


def report(number, *points):
    hands = tuple(HandResult(1, "S", (1, 0, 1), (1, 0, 0), each) for each in points)
    return GameReport(number, hands, tuple(map(sum, zip(*points, strict=True))), (0.004,) * 3, (2,) * 3, None)


def test_the_first_bot_takes_each_seat_in_turn():
    assert match(CLASSIC, "ab", 3).seatings == ((0, 1, 1), (1, 0, 1), (1, 1, 0))
    assert match(CLASSIC, "abc", 3).seatings == ((0, 1, 2), (2, 0, 1), (1, 2, 0))


def test_partners_stay_together_at_whist():
    assert match(WHIST, "ab").seatings == ((0, 1, 0, 1), (1, 0, 1, 0))
    assert all(abs(seats.index(0) - seats.index(2)) == 2 for seats in match(WHIST, "abcd").seatings)


def test_a_round_shares_its_deals_and_other_rounds_and_seeds_have_their_own():
    one, two = (
        [fixture.seed for fixture in match(CLASSIC, "ab", games=5, seed=n).fixtures()] for n in (1, 2)
    )
    assert one == [1] * 4 + [one[4]] * 4
    assert len({*one, *two}) == 4


def test_the_interval_is_students_over_groups():
    mean, groups = Mean(), [(n % 5, n * n % 7) for n in range(31)]
    for group in groups:
        mean.add(group)
    error = statistics.stdev(map(statistics.mean, groups)) / 31**0.5
    assert mean.ci95 == pytest.approx(2.042 * error, rel=1e-3)


def test_the_luck_of_the_deal_cancels_out():
    tally = Ledger(match(CLASSIC, "ab", 3))
    for number in (2, 0, 1):
        assert tally.standings() == []
        tally.add(report(number, (11, 10, 0), (0, 3, 3)))
    hero, field = tally.standings()
    assert (hero.margin, hero.ci95, field.margin) == (0, 0, 0)
    assert (hero.wins, hero.bids_made, hero.mean_bid, hero.ms_per_move) == pytest.approx(
        (1 / 3, 2 / 3, 2 / 3, 2)
    )


def test_a_match_stopped_in_its_first_round_shows_the_games_that_it_has():
    tally = Ledger(match(CLASSIC, "ab", 3))
    tally.add(report(1, (10, 10, 0)))
    tally.finish()
    hero, _ = tally.standings()
    assert (tally.games, hero.margin, hero.ci95, hero.wins) == (1, 5, None, 0.5)
