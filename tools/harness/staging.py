"""Games played by bots in this process, for tests, benchmarks and pictures."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ohhell import CLASSIC, Bot, Budget, Choice, Rules, View
from ohhell.app.play.games import cast
from ohhell.bots.referee import seed_for
from ohhell.bots.registry import load_bot
from ohhell.bots.roster import default_bots
from ohhell.core.engine import action_for, apply, new_game
from ohhell.core.shuffle import next_deal
from ohhell.core.state import State
from ohhell.core.view import view
from ohhell.records.game import GameRecord, Player, game_to_json
from ohhell.records.home import new_record_path, write_atomically

Chosen = tuple[View, Choice]


def steps(rules: Rules, bots: Sequence[Bot], seed: int) -> Iterator[tuple[Chosen | None, State]]:
    """Plays one game. For each deal or move: the decision, if it was one, and the state that it led to."""
    state = new_game(rules, len(bots))
    while not state.over:
        if state.turn is None:
            state, _ = apply(state, next_deal(state, seed))
            yield None, state
        else:
            seen = view(state, state.turn)
            choice = bots[seen.seat].choose(seen, Budget(seed=seed_for(seen)))
            state, _ = apply(state, action_for(seen.seat, choice.move))
            yield (seen, choice), state


def decisions(rules: Rules, bots: Sequence[Bot], seed: int) -> Iterator[tuple[View, Choice, State]]:
    return ((*decision, state) for decision, state in steps(rules, bots, seed) if decision)


def staged(
    until: Callable[[State], object], rules: Rules = CLASSIC, players: int = 4, seed: int = 7
) -> GameRecord:
    """`steady` plays every seat, the person's too, until the condition holds or the game is over."""
    game = steps(rules, [load_bot("steady")] * players, seed)
    state = next(state for _, state in game if state.over or until(state))
    return GameRecord(state, (Player("You"), *cast(default_bots(players - 1))), seed)


def whole_game(rules: Rules, bots: Sequence[str], seed: int) -> GameRecord:
    """The first bot plays seat 0 as if it were the person."""
    *_, (_, state) = steps(rules, [load_bot(bot) for bot in bots], seed)
    return GameRecord(state, (Player("You"), *cast(bots[1:])), seed)


def store(home: Path, record: GameRecord, name: str | None = None) -> Path:
    path = home / "games" / f"{name}.json" if name else new_record_path(home / "games")
    write_atomically(path, game_to_json(record))
    return path
