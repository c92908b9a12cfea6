"""A tournament: the same deals again and again with the seats rotated, played on several cores."""

import math
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from queue import SimpleQueue

import msgspec

from ohhell.bots.referee import BotFailure, failure
from ohhell.bots.roster import LADDER
from ohhell.bots.wire.external import PREFIX
from ohhell.bots.wire.process import (
    LONGEST_WAIT,
    REPLY_SECONDS,
    LineProcess,
    NoAnswer,
    start_module,
    too_slow,
)
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.core.schedule import check_table
from ohhell.core.sheet import HandResult
from ohhell.records.reading import MAX_RECORD_BYTES
from ohhell.records.rules import rules_to_data

STUCK = b"Timeout"
"""How the first line from Python's `faulthandler` begins."""


@dataclass(frozen=True)
class Fixture:
    """One game, for a job to play."""

    number: int
    rules: object
    bots: tuple[str, ...]
    seed: int
    seconds: float
    keep_record: bool


@dataclass(frozen=True)
class GameReport:
    """How a fixture went. Lists go by seat; forced moves are not asked for, so they are not timed."""

    number: int
    hands: tuple[HandResult, ...]
    totals: tuple[int, ...]
    thinking: tuple[float, ...]
    decisions: tuple[int, ...]
    record: str | None


@dataclass(frozen=True)
class Match:
    """Two bots are the first against a table of the second; more than two have a seat each."""

    rules: Rules
    bots: tuple[str, ...]
    players: int
    at_least: int
    """The games asked for."""
    seed: int
    seconds: float = REPLY_SECONDS
    keep_records: bool = False

    def __post_init__(self) -> None:
        check_table(self.rules, self.players)
        if len(self.bots) not in (2, self.players):
            raise OhHellError(
                f"name two bots, or one for each of the {self.players} seats, not {len(self.bots)}"
            )

    @property
    def seatings(self) -> tuple[tuple[int, ...], ...]:
        """For each game of a round, which of `bots` is in each seat. A round's games share their deals."""
        seats = range(self.players)
        first = tuple(seats if len(self.bots) > 2 else (int(s not in self.rules.side(0)) for s in seats))
        return tuple(dict.fromkeys(first[-turn:] + first[:-turn] for turn in seats))

    @property
    def games(self) -> int:
        """Whole rounds only, or some bot would hold better cards."""
        return math.ceil(self.at_least / len(self.seatings)) * len(self.seatings)

    def fixtures(self) -> Iterator[Fixture]:
        rules, seatings = rules_to_data(self.rules), self.seatings
        for number in range(self.games):
            round_, turn = divmod(number, len(seatings))
            bots = tuple(self.bots[entry] for entry in seatings[turn])
            yield Fixture(number, rules, bots, self._deal_number(round_), self.seconds, self.keep_records)

    def _deal_number(self, round_: int) -> int:
        # Counting up instead would make the matches of seeds 1 and 2 nearly the same match.
        return int.from_bytes(sha256(f"{self.seed}/{round_}".encode()).digest()[:6]) if round_ else self.seed


def play_match(match: Match, jobs: int) -> Generator[GameReport, None, None]:
    """Each game's report as it ends. Closing the generator ends every process; so does a bot's failure."""
    jobs = min(jobs, match.games)
    idle: SimpleQueue[LineProcess] = SimpleQueue()
    fixtures = match.fixtures()
    try:
        with ThreadPoolExecutor(jobs) as threads, ExitStack() as processes:
            for _ in range(jobs):
                job = start_module("ohhell.arena.job", limit=2 * MAX_RECORD_BYTES)
                processes.callback(job.close)
                idle.put(job)
            running: set[Future[GameReport]] = set()
            while running := running | {
                threads.submit(_play, fixture, idle) for fixture in islice(fixtures, jobs - len(running))
            }:
                done, running = wait(running, LONGEST_WAIT, FIRST_COMPLETED)
                yield from (game.result() for game in done)
            list(threads.map(LineProcess.dismiss, [idle.get() for _ in range(jobs)]))
    except NoAnswer as problem:
        raise BotFailure(f"The process that plays {' against '.join(match.bots)} {problem}.") from None


def _play(fixture: Fixture, idle: SimpleQueue[LineProcess]) -> GameReport:
    job = idle.get()
    try:
        # The job keeps the clock, because it knows whose move it is.
        line = job.exchange(msgspec.json.encode(fixture).decode(), math.inf)
    finally:
        idle.put(job)
    if line.startswith(STUCK):
        theirs = [bot for bot in fixture.bots if bot not in LADDER and not bot.startswith(PREFIX)]
        who = "' or '".join(dict.fromkeys(theirs or fixture.bots))
        raise failure(who, f"{too_slow(fixture.seconds)}, and is stuck in code that cannot be interrupted")
    reply = msgspec.json.decode(line)
    if "error" in reply:
        raise BotFailure(reply["error"])
    return msgspec.convert(reply, GameReport)
