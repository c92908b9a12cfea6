"""The process that plays a match's games, with the bots loaded into it so that a move costs little."""

import faulthandler
import os
import time
from threading import Thread
from typing import IO

import msgspec

from ohhell.arena.match import Fixture, GameReport
from ohhell.bots.interface import Bot, Budget
from ohhell.bots.referee import consult, failure, seed_for
from ohhell.bots.registry import load_bot
from ohhell.bots.wire.external import PREFIX, ProgramBot
from ohhell.bots.wire.process import too_slow
from ohhell.bots.wire.serving import Message, claim_streams, send, serve
from ohhell.core.cards import Move
from ohhell.core.engine import action_for, apply, legal_moves, new_game
from ohhell.core.shuffle import next_deal
from ohhell.core.view import View, view
from ohhell.records.game import GameRecord, Player, game_to_json
from ohhell.records.reading import MAX_NAME
from ohhell.records.rules import rules_from_data

_LOAD_SECONDS = 30
_WATCH_SECONDS = 0.25
_GRACE_SECONDS = 2


class Job:
    def __init__(self, replies: IO[bytes]) -> None:
        self._bots: dict[str, Bot] = {}
        self._clock: tuple[str, float, float] | None = None
        """Who is thinking, since when, and how long it may."""
        self._replies = replies
        self._limit = float(_LOAD_SECONDS)
        Thread(target=self._watch, daemon=True).start()

    def answer(self, request: Message) -> Message:
        try:
            return dict(msgspec.to_builtins(self._play(msgspec.convert(request, Fixture))))
        finally:
            self._clock = None

    def close(self) -> None:
        for bot in self._bots.values():
            if isinstance(bot, ProgramBot):
                bot.close()

    def _play(self, fixture: Fixture) -> GameReport:
        state = new_game(rules_from_data(fixture.rules), len(fixture.bots))
        thinking, decisions = [0.0] * state.players, [0] * state.players
        while not state.over:
            state, _ = apply(state, next_deal(state, fixture.seed))
            while (seat := state.turn) is not None:
                move, *others = legal_moves(state)
                if others:
                    move, seconds = self._decide(fixture.bots[seat], view(state, seat), fixture.seconds)
                    thinking[seat] += seconds
                    decisions[seat] += 1
                state, _ = apply(state, action_for(seat, move))
        players = tuple(Player(_seat_name(bot, seat), bot) for seat, bot in enumerate(fixture.bots))
        record = game_to_json(GameRecord(state, players, fixture.seed)) if fixture.keep_record else None
        times = tuple(thinking), tuple(decisions)
        return GameReport(fixture.number, state.results, state.totals, *times, record)

    def _decide(self, name: str, seen: View, limit: float) -> tuple[Move, float]:
        """The move and its time. A bot's first move counts as none, since that is mostly start-up."""
        first, budget = name not in self._bots, Budget(seed=seed_for(seen))
        started = time.perf_counter()
        if not name.startswith(PREFIX):  # A program has a clock of its own.
            self._clock = name, started, limit + first * _LOAD_SECONDS
        if first:
            self._wind_up()
            self._bots[name] = load_bot(name, limit)
        move = consult(name, self._bots[name], seen, budget).move
        self._clock, self._limit = None, limit
        if first:
            self._wind_up()
        return move, 0.0 if first else time.perf_counter() - started

    def _watch(self) -> None:
        while not (clock := self._clock) or time.perf_counter() - clock[1] < clock[2]:
            self._wind_up()
            time.sleep(_WATCH_SECONDS)
        send({"error": str(failure(clock[0], too_slow(clock[2])))}, self._replies)
        os._exit(1)

    def _wind_up(self) -> None:
        """A bot that is stuck in C code stops every Python thread, the watch too. This timer is not one.

        Unless it is wound up again in time, it writes `STUCK` in place of a reply and ends the process.
        """
        limit = clock[2] if (clock := self._clock) else self._limit
        faulthandler.dump_traceback_later(limit + _GRACE_SECONDS, file=self._replies, exit=True)


def _seat_name(bot: str, seat: int) -> str:
    return f"{'program' if bot.startswith(PREFIX) else bot[: MAX_NAME - 2]} {seat}"


def main() -> None:
    requests, replies = claim_streams()
    job = Job(replies)
    serve(job.answer, requests, replies)
    job.close()


if __name__ == "__main__":
    main()
