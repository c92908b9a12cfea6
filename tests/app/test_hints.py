from random import Random

import pytest

from ohhell import Choice, Rules
from ohhell.app.coach.review import Decision, Review
from ohhell.app.play.hints import ExplainedMove, Hint, ask_for_hint
from ohhell.core.engine import apply_all, legal_moves, new_game
from ohhell.core.state import Deal
from ohhell.core.view import view
from tests.support.games import after, dealt
from tools.harness.driver import InlineWorker
from tools.harness.staging import staged

NAMES = ("Ann", "Mabel", "Otto", "Juno")


def hint(state, work=0.05):
    worker = InlineWorker(work)
    ask_for_hint(worker, view(state, 0), NAMES)
    return Hint(view(state, 0), worker.wait().choice, NAMES)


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
    assert given.words() == ("Take it while you can", "K♥ wins this trick for certain.")
    assert given.values["KH"].made > given.values["3H"].made


def roles(given):
    return {card: it.role for card, it in given.plan.items()}


def test_the_plan_has_the_tricks_the_dangers_and_the_exits():
    deal = dealt("AC KC JD 7S 2S | KH 2D 3D 4D 5D | 5H 3S 4S 5S 6S | 9H 6D 7D 8D 9D", "4C", dealer=0)
    given = hint(after(deal, "1 1 0 2 KH 5H 9H"), work=4)
    assert roles(given).items() >= {"AC": "trick", "KC": "trick", "JD": "danger", "2S": "exit"}.items()


def test_a_bid_is_counted_on_the_cards():
    deal = dealt("AS KS 2C 3D | KH 2D 4D 5D | 5H 3S 4S 5S | 9H 6D 7D 8D", "7S")
    assert roles(hint(deal, work=1)) == {"AS": "sure", "KS": "sure"}


def test_it_says_who_ruffed_a_trick_that_was_counted_on_while_tricks_are_needed():
    deal = dealt("AH KS 2C | AS 2D 4D | 5H 3S 4C | 9H 6D 7D", "7S")
    first = hint(deal, work=1)
    ruffed = dealt("AH KS 2C | 2S 2D 4D | 5H 3S 4C | 9H 6D 7D", "7S")
    later = hint(after(ruffed, "2 1 0 1 AH 2S 5H 9H 2D 4C 6D")).after(first)
    assert later.news == "The plan changed when Mabel ruffed A♥."
    made = hint(after(ruffed, "0 1 0 1 AH 2S 5H 9H 2D 4C 6D")).after(first)
    assert made.earlier and not made.news


def test_a_hint_from_a_move_that_was_undone_is_forgotten():
    deal = dealt("AH KS 2C | AS 2D 4D | 5H 3S 4C | 9H 6D 7D", "7S")
    bid, lead = hint(deal), hint(after(deal, "2 1 0 1"))
    assert hint(after(deal, "1 1 0 0")).after(lead.after(bid)).earlier == bid
    assert hint(deal).after(lead.after(bid)).earlier is None


def test_the_review_tells_a_position_as_the_hint_did():
    state = dealt("AH KS 2C | AS 2D 4D | 5H 3S 4C | 9H 6D 7D", "7S")
    review = Review(InlineWorker(), [Decision(1, view(state, 0), 1)], names=NAMES)
    review.advance(wait=True)
    assert review.verdicts[0].hint == hint(state)


def test_a_bot_that_gives_only_text_is_shown_in_its_own_words():
    seen = view(dealt("AH | AS | 5H", "2C"), 0)
    assert ExplainedMove(seen, Choice(1, "I feel lucky."), ()).words() == ("", "I feel lucky.")
    assert (
        str(ExplainedMove(seen, Choice(1, "An ace.", idea="count"), ()).words())
        == "Count your tricks. An ace."
    )
