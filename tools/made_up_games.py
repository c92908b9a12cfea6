"""Records of made-up games, for tests, benchmarks and pictures of the coach."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path

from ohhell.app.cast import cast
from ohhell.bots.protocol import Budget
from ohhell.bots.referee import seed_for
from ohhell.bots.registry import load_bot
from ohhell.core.engine import action_for, apply, legal_moves, new_game
from ohhell.core.rules import Rules
from ohhell.core.shuffle import next_deal
from ohhell.core.view import view
from ohhell.records.game import GameRecord, Player, game_to_json

_FIRST_GAME = datetime(2026, 1, 1, 19, 30)
_BETWEEN_GAMES = timedelta(hours=29, minutes=7)


def made_up_game(rules: Rules, bots: Sequence[str], seed: int) -> GameRecord:
    """The first bot plays seat 0 as if it were the person. A higher seed is a later game."""
    state, seated = new_game(rules, len(bots)), [load_bot(bot) for bot in bots]
    while not state.over:
        state, _ = apply(state, next_deal(state, seed))
        while (seat := state.turn) is not None:
            move, *others = legal_moves(state)
            if others:
                seen = view(state, seat)
                move = seated[seat].choose(seen, Budget(seed=seed_for(seen))).move
            state, _ = apply(state, action_for(seat, move))
    started = (_FIRST_GAME + seed * _BETWEEN_GAMES).isoformat()
    return GameRecord(state, (Player("You"), *cast(bots[1:])), seed, started)


def store(home: Path, name: str, record: GameRecord) -> Path:
    path = home / "games" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(game_to_json(record), encoding="utf-8")
    return path
