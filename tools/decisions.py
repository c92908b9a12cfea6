"""Games between bots, one decision at a time."""

from collections.abc import Iterator, Sequence

from ohhell import Bot, Budget, Choice, Rules, View
from ohhell.core.engine import action_for, apply, new_game
from ohhell.core.shuffle import next_deal
from ohhell.core.state import State
from ohhell.core.view import view


def decisions(rules: Rules, bots: Sequence[Bot], seed: int) -> Iterator[tuple[View, Choice, State]]:
    """Plays one game. For each move: what the seat saw, what it chose, and the state that this led to."""
    state = new_game(rules, len(bots))
    while not state.over:
        if state.turn is None:
            state, _ = apply(state, next_deal(state, seed))
            continue
        seen = view(state, state.turn)
        choice = bots[seen.seat].choose(seen, Budget(seed=seed))
        state, _ = apply(state, action_for(seen.seat, choice.move))
        yield seen, choice, state
