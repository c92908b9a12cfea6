"""Every kind of remark is checked against the record, by other means than those that found it."""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from ohhell import CLASSIC, WHIST, Rules, rank, suit
from ohhell.app.watch.broadcast import Broadcast
from ohhell.app.watch.commentator import Commentator
from ohhell.app.watch.recap import deciders
from ohhell.core.engine import action_for, apply, legal_moves
from ohhell.core.odds import chances_by_hand
from ohhell.core.tricks import Play, winning_play
from ohhell.text.commentary import Remark, RemarkKind, commentary
from ohhell_ai.novice import Novice
from ohhell_ai.random_bot import RandomBot
from tools.harness.driver import InlineSpectator
from tools.harness.staging import steps, whole_game

GAMES = [
    (CLASSIC, 4, 6),
    (Rules(sequence=(6, 5, 4, 3)), 4, 40),
    (Rules(sequence=(7, 4, 4), wizards=4, jesters=4), 5, 20),
    (Rules(sequence=(2, 2)), 3, 40),
    (WHIST, 4, 1),
]
RECAP_ONLY = {RemarkKind.MADE, RemarkKind.MISSED, RemarkKind.SCORED}


@cache
def heard():
    """For each topic: each remark, with the game's states and the place among them at which it was made."""
    found = defaultdict(list)
    for rules, players, games in GAMES:
        for seed in range(games):
            states = [
                state
                for _, state in steps(
                    rules, [RandomBot() if seat % 2 else Novice() for seat in range(players)], seed
                )
            ]
            commentator = Commentator()
            for at, state in enumerate(states):
                for remark in commentator.hear(state):
                    found[remark.topic].append((remark, states, at))
    return found


def endings(state, tries=12):
    """The hand, played out at random several times."""
    dice = Random(1)
    for _ in range(tries):
        now = state
        while now.turn is not None:
            now, _ = apply(now, action_for(now.turn, dice.choice(legal_moves(now))))
        yield now.hand


def beaten_by(hand, seat, card):
    """The cards in other hands that win a trick from this one, played before it or after."""
    return {
        Play(other, theirs)
        for other, held in enumerate(hand.held)
        for theirs in held
        if other != seat and winning_play([Play(other, theirs), Play(seat, card)], hand.trump).seat == other
    }


def need(hand, seat):
    return hand.bids[seat] - hand.tricks[seat]


def is_gone(hand, seat):
    return need(hand, seat) < 0 or need(hand, seat) > hand.cards - sum(hand.tricks)


def on_top(state):
    return {seat for seat, total in enumerate(state.totals) if total == max(state.totals)}


def is_true(it: Remark, states, at):
    state = states[at]
    hand, players, seat = state.hand, state.players, it.seat
    before, trick = states[at - players].hand, hand.plays[-players:]
    other = it.others[0] if it.others else None
    lead = state.totals[seat] - max(
        total for s, total in enumerate(state.totals) if s not in state.rules.side(seat)
    )
    match it.topic:
        case RemarkKind.HOOKED:
            poor = all(suit(card) != hand.trump and rank(card) < rank("JS") for card in hand.held[seat])
            return poor and state.turn == seat and sum(filter(None, hand.bids)) == hand.cards
        case RemarkKind.TROUBLE:
            return need(hand, seat) == 0 and beaten_by(hand, seat, it.card) == {(other, it.their_card)}
        case RemarkKind.STUCK:
            return need(hand, seat) == 0 and it.card in hand.held[seat] and not beaten_by(hand, seat, it.card)
        case RemarkKind.OVERLOADED:
            return all(end.tricks[seat] >= it.number > it.bid == end.bids[seat] for end in endings(state))
        case RemarkKind.SHUT_OUT:
            return all(end.tricks[seat] <= it.number < it.bid == end.bids[seat] for end in endings(state))
        case RemarkKind.RUFF:
            without = [play for play in trick if suit(play.card) != hand.trump]
            wanted = need(before, other) > 0 if state.rules.has_bids else (seat - other) % 2
            ruffed = winning_play(trick, hand.trump) == (seat, it.card) and suit(it.card) == hand.trump
            return wanted and ruffed and winning_play(without, hand.trump) == (other, it.their_card)
        case RemarkKind.DUCKED | RemarkKind.DECLINED:
            turn = next(it for it in states[at - players : at] if it.turn == seat)
            instead = [Play(by, it.card if by == seat else card) for by, card in trick]
            could = it.card in legal_moves(turn) and winning_play(instead, hand.trump).seat != other
            motive = is_gone(before, seat) if it.topic is RemarkKind.DUCKED else need(before, seat) > 0
            return could and motive and (need(before, other), need(hand, other)) == (0, -1)
        case RemarkKind.STOLEN:
            taken = hand.tricks[seat] > before.tricks[seat]
            return taken and is_gone(before, seat) and not is_gone(before, other) and is_gone(hand, other)
        case RemarkKind.LEADER_OVER:
            won = winning_play(trick, hand.trump) == (seat, it.card)
            return won and on_top(state) == {seat} and hand.tricks[seat] - 1 == hand.bids[seat] == it.bid
        case RemarkKind.LEADER_SHORT:
            return (
                on_top(state) == {seat}
                and need(hand, seat) > len(hand.held[seat])
                and hand.bids[seat] == it.bid
            )
        case RemarkKind.BIG_BID:
            return hand.tricks[seat] == hand.bids[seat] == it.bid and hand.cards == it.number
        case RemarkKind.ALL_MISSED:
            return hand.result and all(need(hand, each) for each in range(players))
        case RemarkKind.NEW_LEADER:
            was = on_top(states[at - 1])
            return lead == it.number > 0 and seat not in was and was >= set(it.others)
        case RemarkKind.LEAD_GREW | RemarkKind.LEAD_SHRANK:
            scores = sorted(set(states[at - 1].totals))
            same = seat in on_top(states[at - 1]) and (it.was, it.number) == (scores[-1] - scores[-2], lead)
            return same and it.was != lead and (lead > it.was) == (it.topic is RemarkKind.LEAD_GREW)
        case RemarkKind.CLINCHED:
            return lead == it.number and on_top(states[-1]) == {seat} and not state.over
        case RemarkKind.WON:
            return state.over and lead == it.number > 0
        case RemarkKind.TIED:
            return state.over and set(it.others) == on_top(state) and it.number == max(state.totals)


@pytest.mark.parametrize("topic", [topic for topic in RemarkKind if topic not in RECAP_ONLY])
def test_each_kind_of_remark_comes_up_and_is_true(topic):
    assert heard()[topic]
    for remark, states, at in heard()[topic]:
        assert is_true(remark, states, at), remark


def test_the_commentary_is_silent_after_nine_moves_in_ten_even_among_poor_players():
    classic = [it for found in heard().values() for it in found if it[1][0].rules == CLASSIC]
    assert len(classic) < 0.1 * 6 * len(classic[0][1])


def test_a_person_called_you_is_spoken_of_in_good_english():
    names = ("You", "Otto", "Mabel", "Juno")
    passed = Remark(RemarkKind.NEW_LEADER, 1, (0,), number=1)
    assert commentary(passed, CLASSIC, names)[1] == "Otto went past you, to lead by 1 point."
    assert (
        commentary(Remark(RemarkKind.WON, 0, number=2), WHIST, names)[1] == "You and Mabel won by 2 points."
    )


@pytest.mark.parametrize("rules", [Rules(max_cards=5), WHIST])
def test_the_recap_names_the_three_hands_in_which_the_winners_chance_rose_most(rules):
    record = whole_game(rules, ["novice"] * 4, 2)
    sheet, broadcast = record.sheet, Broadcast(record, InlineSpectator())
    ours = [chances[sheet.winners[0]] for chances in chances_by_hand(sheet)]
    rises = [after - before for before, after in pairwise(ours)]
    found = deciders(broadcast)
    assert sorted(rises[it.hand] for it in found) == sorted(rises)[-3:]
    for number, _, _, step, remarks in found:
        assert broadcast.table(step, None).view.hand_number == number
        hand = sheet.hands[number]
        for it in remarks:
            if it.topic is RemarkKind.SCORED:
                assert it.number == hand.points[it.seat]
            elif it.topic in RECAP_ONLY:
                assert (it.bid, it.number) == (hand.bids[it.seat], hand.tricks[it.seat])
                assert (it.topic is RemarkKind.MADE) == (it.bid == it.number)


def test_a_text_demo_has_the_commentary(ohhell):
    out = ohhell("demo", "--text", "--games", "1", "--rules", "quick", "--bots", "novice", "--seed", "1").out
    assert "» Game over." in out
