import re
from dataclasses import replace
from random import Random

import pytest

from ohhell import WHIST, Rules
from ohhell.app.play.hints import ask_for_hint, hint_from, in_second_person
from ohhell.core.engine import apply_all, legal_moves, new_game
from ohhell.core.state import Deal
from ohhell.core.view import view
from ohhell_ai.reasons import explain
from tools.harness.driver import InlineWorker
from tools.harness.staging import staged


def hint(state):
    worker = InlineWorker()
    ask_for_hint(worker, view(state, 0))
    return hint_from(worker.wait().choice, view(state, 0))


@pytest.mark.parametrize("bidding", [True, False])
def test_redealing_the_unseen_cards_changes_no_hint(bidding):
    state = staged(
        lambda s: s.turn == 0 and s.bidding == bidding and len(legal_moves(s)) > 1, Rules(sequence=(6,))
    ).state
    seen = view(state, 0)
    pool = [
        card
        for card in Random(1).sample(seen.unseen, len(seen.unseen))
        if not any(card[1] in v for v in seen.voids)
    ]
    played = [[play.card for play in seen.plays if play.seat == seat] for seat in range(4)]
    hands = (
        state.hand.deal.hands[0],
        *((*own, *(pool.pop() for _ in range(6 - len(own)))) for own in played[1:]),
    )
    twin = apply_all(new_game(state.rules, 4), [Deal(seen.dealer, hands, seen.turned), *state.actions()[1:]])
    assert twin.hand.held != state.hand.held
    assert hint(twin) == hint(state)


def test_a_reason_becomes_advice():
    assert in_second_person("I am short, so my ace is mine.") == "You are short, so your ace is yours."


@pytest.mark.parametrize("rules", [Rules(sequence=(8, 3)), replace(WHIST, target=1)])
def test_no_advice_is_left_in_the_first_person(rules):
    advice = []

    def collect(state):
        if state.turn is not None:
            advice.extend(
                in_second_person(explain(view(state, state.turn), move)) for move in legal_moves(state)
            )

    staged(collect, rules)
    assert len(advice) > 100
    assert not [
        text for text in advice if re.search(r"\b(I|me|my|we|our|myself|you am|you was)\b", text, re.I)
    ]
