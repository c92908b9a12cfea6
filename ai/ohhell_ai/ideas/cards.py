"""The catalogue for card play: which tests are tried for each effect, the most particular first."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from ohhell import About
from ohhell_ai.ideas import follows as f
from ohhell_ai.ideas import leads, scores, whist
from ohhell_ai.ideas.contrast import Contrast, Effect

Test: TypeAlias = Callable[[Contrast], About | None]
"""Its name is the key of its idea."""

_WIZARDS = (f.spare_wizard, f.first_wizard, f.save_wizard, f.wizard_now)
_WINNING = (
    f.ruff_now, f.take_it, f.win_cheaply, f.make_sure, f.wait, f.keep_winner, leads.make_a_void, f.keep_guard,
    f.lose_cheaply,
)  # fmt: skip
_LEADS: dict[Effect, tuple[Test, ...]] = {
    Effect.SPOIL: (scores.feed,),
    Effect.POINTS: (scores.bid_lost, scores.give_up, leads.lead_to_win, scores.tricks_count),
    Effect.MORE: (
        *_WIZARDS, leads.cash_early, leads.draw_trumps, leads.make_a_void, leads.doubtful_first,
        leads.lead_to_win, leads.hold_back,
    ),
    Effect.FEWER: (
        *_WIZARDS, f.jester_exit, leads.get_off_lead, leads.doubtful_first, leads.lose_first,
        leads.win_then_exit, leads.cash_early, leads.lead_to_win, leads.make_a_void, f.keep_exit,
        f.empty_a_suit,
    ),
}  # fmt: skip
_FOLLOWS: dict[Effect, tuple[Test, ...]] = {
    Effect.SPOIL: (scores.feed, scores.deny),
    Effect.POINTS: (
        scores.bid_lost, f.lose_cheaply, scores.give_up, f.ruff_now, f.take_it, scores.tricks_count,
    ),
    Effect.MORE: (*_WIZARDS, *_WINNING),
    Effect.FEWER: (
        *_WIZARDS, f.jester_exit, f.duck, f.wait, f.ruff_now, f.take_it, f.be_beaten, f.win_high,
        f.shed_spare, f.duck_high, f.throw_danger, f.keep_winner, f.empty_a_suit, f.keep_exit,
    ),
}  # fmt: skip
_WHIST_LEADS: tuple[Test, ...] = (
    whist.give_ruff, leads.cash_early, whist.return_suit, leads.draw_trumps, whist.avoid_ruff,
    whist.lead_sequence, leads.make_a_void, whist.long_suit, leads.hold_back, leads.lead_to_win,
)  # fmt: skip
_WHIST_FOLLOWS: tuple[Test, ...] = (
    whist.trust_partner, *_WIZARDS, whist.cover_honour, whist.split_honours, whist.third_high,
    whist.second_low, *_WINNING,
)  # fmt: skip


def card_ideas(contrast: Contrast) -> Iterator[tuple[str, About]]:
    """Every idea that fits and whose effect shows, with the largest effect first."""
    view = contrast.view
    for effect in contrast.effects():
        if view.rules.partners:
            tests = _WHIST_FOLLOWS if view.trick else _WHIST_LEADS
        else:
            tests = (_FOLLOWS if view.trick else _LEADS)[effect]
        yield from ((test.__name__.replace("_", "-"), about) for test in tests if (about := test(contrast)))
    if Effect.SPOIL in contrast.effects() and (about := scores.spoil(contrast)):
        yield "spoil", about
    if about := whist.trust_partner(contrast):  # It claims only that the partner's card holds.
        yield "trust-partner", about
