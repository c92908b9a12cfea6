"""Every kind of remark is checked against the record, by other means than those that found it."""

from functools import cache
from itertools import pairwise

import pytest

from ohhell import CLASSIC, WHIST, About, Choice, Rules, suit
from ohhell.app.watch.broadcast import Broadcast
from ohhell.app.watch.commentator import MOST_CRUXES, WatchedCard, direct
from ohhell.app.watch.recap import deciders
from ohhell.bots.host.spectator import Forecast
from ohhell.core.odds import chances_by_hand
from ohhell.core.tricks import beats
from ohhell.text.commentary import Remark, commentary
from tests.ai.spelled import position
from tests.support.games import after, dealt, record_of
from tools.bench.commentary import big_swings
from tools.harness.driver import InlineSpectator
from tools.harness.staging import whole_game

NAMES = ("You", "Otto", "Mabel", "Juno")


def watched(record, work=0.1):
    broadcast = Broadcast(record, InlineSpectator(work))
    for step in range(1, broadcast.last + 1):
        broadcast.look_at(step)
    return broadcast


@cache
def games():
    tables = [(Rules(sequence=(5, 4, 3, 3, 2, 1)), seed) for seed in range(4)]
    tables.append((Rules(sequence=(4, 3), wizards=4, jesters=4, bidding="at-once", trump="high-bidder"), 1))
    return [
        watched(whole_game(rules, ["novice", "random", "steady", "novice"], seed)) for rules, seed in tables
    ]


def is_true(it, game, step):
    table, before = game.table(step, None), game.table(step - 1, None)
    view, held = table.view, before.view.winning
    top = [seat for seat, total in enumerate(view.totals) if total == max(view.totals)]
    if it.kind in ("short", "over", "bound-short", "bound-over", "calm"):
        worst = min(game.chances(step))
        own = it.card in table.hands[it.seat] if it.card else worst >= 0.9
        return not view.plays and own and game.chances(step)[it.seat] == worst
    if it.kind in ("won", "new-leader", "clinched", "tied", "wreck"):
        made = any(map(game.sheet(step).hands[-1].made, range(4)))
        return (
            not made if it.kind == "wreck" else top == (list(it.others) if it.kind == "tied" else [it.seat])
        )
    if view.plays[-1] != (it.others[0], it.card):
        return False
    fell, theirs = it.after < it.before, held == (it.seat, it.other_card)
    ahead = held is None or beats(it.card, held.card, view.trump)
    could = it.other_card in game.legal(step - 1) and it.other_card != it.card
    return {
        "found": could and not fell and it.others == (it.seat,),
        "missed": could and fell and it.others == (it.seat,),
        "saved": could and it.after >= 0.98 and it.before <= 0.02,
        "sunk": could and it.before >= 0.98 and it.after <= 0.02,
        "spared": could and not fell,
        "unaided": could and fell,
        "spoiled": fell and (why := game.reason(step - 1)) and why.choice.about.seat == it.seat,
        "ruffed": fell and theirs and ahead and suit(it.card) == view.trump,
        "beaten": fell and theirs and ahead,
        "left": fell and theirs and not ahead,
        "rescued": not fell and theirs and ahead,
        "gifted": not fell and theirs and not ahead,
        "bad-lead": fell and held is None,
        "good-lead": not fell and held is None,
        "hurt": fell,
        "helped": not fell,
    }[it.kind]


def test_every_remark_is_true_and_every_hand_has_some():
    kinds = set()
    for game in games():
        assert {it.hand for it in game.story} == set(range(game.record.hands_dealt))
        for step, _, remark in game.story:
            assert is_true(remark, game, step), remark
            assert "None" not in "".join(commentary(remark, CLASSIC, NAMES))
            kinds.add(remark.kind)
    assert len(kinds) >= 14


def test_the_great_swings_are_spoken_of_and_a_hand_has_few_cruxes():
    swings = [spoken for game in games() for spoken in big_swings(game)]
    assert len(swings) > 10 and all(swings)
    for game in games():
        for start, end in pairwise(game.deals):
            assert sum(start <= step < end for step in game.cruxes) <= MOST_CRUXES


def test_a_hand_that_hangs_on_one_discard_has_that_as_its_crux():
    deal = dealt("AS 3H | KH KD | 2S 2H | 3S 4H", "7C", hook=False)
    game = watched(record_of(after(deal, "1 1 0 0 AS KH 2S 3S 3H KD 2H 4H")), work=1)
    assert game.cruxes == {6: 1}
    assert commentary(game.remarks[7], CLASSIC, NAMES)[1] == (
        "Otto chose K♥. As the cards lie, K♦ would have made the bid."
    )


@pytest.mark.parametrize(
    ("idea", "about", "kind"), [("feed", About(seat=0), "spoiled"), ("duck", About(), "left")]
)
def test_a_card_is_called_a_spoiler_only_if_its_player_meant_it_so(idea, about, kind):
    view = position("QD 2D", "S", (0, 0, 0, 1), "9D 4D 5D")
    forecast = Forecast({"QD": [0.9, 1, 1, 0.5], "2D": [0, 1, 1, 0.5]}, (), [None] * 4, None)
    card = WatchedCard(8, view, "2D", forecast, [0.6, 1, 1, 0.5], Choice("2D", idea=idea, about=about))
    assert direct([card])[1][9].kind == kind


def test_the_chance_to_win_moves_within_a_hand():
    game = watched(record_of(after(dealt("AS | KH | 2S | 3S", "7S", hook=False), "1 1 1 1 AS KH 2S 3S")))
    assert game.wins(1, open_cards=True) == game.wins(5, open_cards=False) == pytest.approx([0.25] * 4)
    assert game.wins(5, open_cards=True) == pytest.approx([1, 0, 0, 0])


def test_a_person_called_you_is_spoken_of_in_good_english():
    passed = Remark("new-leader", 1, (0,), number=1)
    assert commentary(passed, CLASSIC, NAMES)[1] == "Otto took the lead, by 1 point."
    assert commentary(Remark("won", 0, number=2), WHIST, NAMES)[1] == "You & Mabel won by 2 points."


@pytest.mark.parametrize("rules", [Rules(max_cards=5), WHIST])
def test_the_recap_names_the_three_hands_in_which_the_winners_chance_rose_most(rules):
    record = whole_game(rules, ["novice"] * 4, 2)
    sheet, broadcast = record.sheet, Broadcast(record, InlineSpectator(0.05))
    ours = [chances[sheet.winners[0]] for chances in chances_by_hand(sheet)]
    rises = [after - before for before, after in pairwise(ours)]
    found = deciders(broadcast)
    assert sorted(rises[it.hand] for it in found) == sorted(rises)[-3:]
    for number, _, _, step, remarks in found:
        assert broadcast.table(step, None).view.hand_number == number
        hand = sheet.hands[number]
        for it in remarks:
            if it.kind == "scored":
                assert it.number == hand.points[it.seat]
            else:
                assert (it.bid, it.number) == (hand.bids[it.seat], hand.tricks[it.seat])
                assert (it.kind == "made") == (it.bid == it.number)


def test_a_text_demo_sets_each_scene_and_names_the_winner(ohhell):
    rules = '{"sequence": [3, 2]}'
    out = ohhell("demo", "--text", "--games", "1", "--rules", rules, "--bots", "novice", "--seed", "1").out
    assert all("»" in hand for hand in out.split("Dealer:")[1:]) and "» Game over." in out
