"""The ways to begin a game: new, resumed, branched from a record, or as a demo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import count
from pathlib import Path

from ohhell.app.play.cast import cast
from ohhell.app.play.session import PERSON, Session
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.registry import bot_names
from ohhell.bots.roster import STAND_IN
from ohhell.core.engine import apply_all, new_game
from ohhell.core.errors import OhHellError
from ohhell.core.rules import CLASSIC, Rules
from ohhell.records.game import GameRecord, Player
from ohhell.records.home import new_record_path
from ohhell.records.reading import MAX_SEED, clean_name
from ohhell.records.saves import SaveFile, games_folder, newest_unfinished
from ohhell.words import excerpt

_GAMES_A_DAY = 100
"""Today's deal is looked for among this many of the newest games."""


def deal_of_the_day(day: date) -> int:
    """The same for everyone, with no network: 20260314 on 14 March 2026."""
    return day.year * 10_000 + day.month * 100 + day.day


def daily_game(worker: BotWorker, day: date, name: str, opponents: Sequence[str]) -> Session:
    """The deal of the day: the game that was left unfinished, if there is one."""
    seed = deal_of_the_day(day)
    found, _ = newest_unfinished(_GAMES_A_DAY, lambda record: (record.seed, record.rules) == (seed, CLASSIC))
    return resume_game(worker, *found) if found else start_game(worker, CLASSIC, name, opponents, seed)


def was_deal_of_the_day(deal_number: str, started: date) -> bool:
    """A day either way counts too, since the computer may have moved to another time zone."""
    return deal_number in (str(deal_of_the_day(started + timedelta(days))) for days in (-1, 0, 1))


def person_name(typed: str) -> str:
    return clean_name(typed) if any(letter.isprintable() for letter in "".join(typed.split())) else "You"


def start_game(
    worker: BotWorker, rules: Rules, name: str, opponents: Sequence[str], seed: int | None = None
) -> Session:
    """A game for a person. Its file appears with the first deal."""
    players = (Player(person_name(name)), *cast(opponents, taken=[name]))
    record = GameRecord(new_game(rules, len(players)), players, seed, _now())
    return Session(record, worker, SaveFile(new_record_path(games_folder())))


def resume_game(
    worker: BotWorker, path: Path, record: GameRecord, opponents: Sequence[str] | None = None
) -> Session:
    """Opening a record never starts a program: only `opponents`, which the person typed, can."""
    if opponents is not None:
        if len(opponents) != (seats := len(record.players) - 1):
            raise OhHellError(f"--bots: this game has {seats} opponents, not {len(opponents)}")
        others = [replace(player, bot=bot) for player, bot in zip(record.players[1:], opponents, strict=True)]
        record = replace(record, players=(record.players[PERSON], *others))
    file = SaveFile(path)
    if file.forked:
        record = replace(record, repeated=True)
    session = Session(record, worker, file) if opponents else with_stand_ins(record, worker, file)
    if file.forked:
        session.notify("That game is open in another window, so this one goes on as a copy.")
    return session


def rematch(worker: BotWorker, session: Session) -> Session:
    """The same table and rules, with new deals."""
    opponents = [bot or STAND_IN for bot in session.bots[1:]]
    return start_game(worker, session.record.rules, session.record.names[PERSON], opponents)


def branch_game(worker: BotWorker, record: GameRecord, steps: int = 0) -> Session:
    """A new record from the first `steps` actions of an old one, with the person in seat 0."""
    old = record.state
    state = apply_all(new_game(old.rules, old.players), old.actions()[:steps])
    person = record.players[PERSON] if record.players[PERSON].bot is None else Player("You")
    branch = GameRecord(state, (person, *record.players[1:]), record.seed, _now(), repeated=True)
    session = with_stand_ins(branch, worker, SaveFile(new_record_path(games_folder())))
    session.remember_deals(old)
    return session


@dataclass(frozen=True)
class Demo:
    """Bots playing each other. Nothing is written unless `records` names a folder."""

    rules: Rules
    bots: tuple[str, ...]
    seed: int | None = None
    """The first game's deal number; later games count up from it."""
    games: int | None = None
    records: Path | None = None
    ends_the_program: bool = False
    """Whether the window was opened for these games alone."""

    def sessions(self, worker: BotWorker) -> Iterator[Session]:
        for number in count() if self.games is None else range(self.games):
            seed = None if self.seed is None else (self.seed + number) % (MAX_SEED + 1)
            record = GameRecord(new_game(self.rules, len(self.bots)), cast(self.bots), seed, _now())
            file = SaveFile(new_record_path(self.records), lock=False) if self.records else None
            yield Session(record, worker, file)


def with_stand_ins(
    record: GameRecord, worker: BotWorker, file: SaveFile | None, *, for_person: str | None = None
) -> Session:
    """A session that starts no program, whatever the record names."""
    known = bot_names()
    bots = (for_person, *(player.bot if player.bot in known else STAND_IN for player in record.players[1:]))
    session = Session(record, worker, file, bots)
    for player, bot in zip(record.players[1:], bots[1:], strict=True):
        if bot != player.bot:
            who = excerpt(player.bot) if player.bot else "a person"
            session.notify(f"{player.name} was played by {who}; {STAND_IN} stands in.")
    return session


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
