from random import Random

import pytest

from ohhell import Rules
from ohhell.app.play.hints import Hint, ask_for_hint
from ohhell.core.engine import apply_all, legal_moves, new_game
from ohhell.core.state import Deal
from ohhell.core.view import view
from tests.support.games import after, dealt
from tools.harness.driver import InlineWorker
from tools.harness.staging import staged


def hint(state):
    worker = InlineWorker()
    ask_for_hint(worker, view(state, 0))
    return Hint(view(state, 0), worker.wait().choice, ())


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


def test_a_hint_advises_and_has_a_chance_for_every_card():
    state = after(dealt("KH 3H | 9H 5C | 8H 6C | 4H 7C", "7S", dealer=0), "1 1 0 1 9H 8H 4H")
    given = hint(state)
    assert given.words() == ("Take it while you can", "The king wins this trick for certain.")
    assert given.values["KH"].made > given.values["3H"].made
