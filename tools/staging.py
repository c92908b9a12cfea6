"""Games played by bots up to a chosen moment, for tests, benchmarks and pictures."""

from collections.abc import Callable
from pathlib import Path

from ohhell.app.cast import cast, default_bots
from ohhell.app.home import new_record_path, write_atomically
from ohhell.bots.protocol import Budget
from ohhell.bots.registry import load_bot
from ohhell.core.engine import action_for, apply, new_game
from ohhell.core.rules import CLASSIC, Rules
from ohhell.core.shuffle import next_deal
from ohhell.core.state import State
from ohhell.core.view import view
from ohhell.records.game import GameRecord, Player, game_to_json


def staged(
    until: Callable[[State], object], rules: Rules = CLASSIC, players: int = 4, seed: int = 7
) -> GameRecord:
    """`steady` plays every seat, the person's too, until the condition holds or the game is over."""
    state, bot = new_game(rules, players), load_bot("steady")
    while not (state.over or (state.hands and until(state))):
        if state.turn is None:
            state, _ = apply(state, next_deal(state, seed))
        else:
            state, _ = apply(
                state, action_for(state.turn, bot.choose(view(state, state.turn), Budget()).move)
            )
    return GameRecord(state, (Player("You"), *cast(default_bots(players - 1))), seed)


def store(record: GameRecord, home: Path) -> Path:
    path = new_record_path(home / "games")
    write_atomically(path, game_to_json(record))
    return path
