"""The ways to begin a game: new, resumed, branched from a record, or as a demo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from pathlib import Path

from ohhell.app.play.daily import DAILY_OPPONENTS, DAILY_RULES, day_of, deal_number_of, occasion_of
from ohhell.app.play.replay import before_hand
from ohhell.app.play.session import PERSON, Session
from ohhell.app.play.tour import STOPS, Stop
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.registry import bot_names
from ohhell.bots.roster import STAND_IN, players_of
from ohhell.core.engine import apply_all, new_game
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.language import tr
from ohhell.records.game import GameRecord, Player
from ohhell.records.home import new_record_path, now
from ohhell.records.reading import MAX_SEED, clean_name
from ohhell.records.saves import SaveFile, games_folder, newest_unfinished
from ohhell.records.spelling import respelled_word
from ohhell.text.results import YOU
from ohhell.words import date_text, excerpt

COACHED = "coached"
_COACHED_RULES = Rules(sequence=(3, 4, 5))


def cast(bots: Sequence[str], taken: Sequence[str] = ()) -> tuple[Player, ...]:
    """For each bot, the first of its players who is not at the table yet."""
    names = list(taken)
    for bot in bots:
        names.append(next(name for name in players_of(bot) if name not in names))
    return tuple(map(Player, names[len(taken) :], bots))


def daily_record(day: date, name: str) -> GameRecord:
    opponents = cast(DAILY_OPPONENTS, taken=[name])
    record = _new_record(DAILY_RULES, name, opponents, deal_number_of(day))
    return replace(record, occasion=occasion_of(day))


def daily_game(worker: BotWorker, day: date, name: str) -> Session:
    return _resume_or_begin(worker, daily_record(day, name))


def tour_game(worker: BotWorker, stop: Stop, name: str) -> Session:
    record = _new_record(stop.rules, name, cast(stop.bots, taken=[name]))
    return _resume_or_begin(worker, replace(record, occasion=stop.occasion))


def coached_game(worker: BotWorker, name: str) -> Session:
    """A short game against beginners, in which the coach advises on every move."""
    record = _new_record(_COACHED_RULES, name, cast(["novice"] * 3, taken=[name]))
    return _begin(worker, replace(record, occasion=COACHED))


def occasion_title(occasion: str | None) -> str:
    """What a game is called until the player renames it. Empty for an ordinary one."""
    if day := day_of(occasion):
        return tr("The deal of {date}", date=date_text(day))
    tour = {stop.occasion: tr("The tour: {place}", place=tr(stop.place)) for stop in STOPS}
    return tr("A game with the coach") if occasion == COACHED else tour.get(occasion or "", "")


def person_name(typed: str) -> str:
    return clean_name(typed) if any(letter.isprintable() for letter in "".join(typed.split())) else YOU


def start_game(
    worker: BotWorker, rules: Rules, name: str, opponents: Sequence[str], seed: int | None = None
) -> Session:
    """A game for a person. Its file appears with the first deal."""
    return _begin(worker, _new_record(rules, name, cast(opponents, taken=[name]), seed))


def resume_game(
    worker: BotWorker, path: Path, record: GameRecord, opponents: Sequence[str] | None = None
) -> Session:
    """Opening a record never starts a program: only `opponents`, which the person typed, can."""
    if opponents is not None:
        if len(opponents) != (seats := len(record.players) - 1):
            raise OhHellError(f"--bots: this game has {seats} opponents, not {len(opponents)}")
        others = [replace(player, bot=bot) for player, bot in zip(record.players[1:], opponents, strict=True)]
        if (players := (record.players[PERSON], *others)) != record.players:
            record = replace(record, players=players, opponents_changed=True)
    file = SaveFile(path)
    if file.forked:
        record = replace(record, repeated=True)
    session = Session(record, worker, file) if opponents else with_stand_ins(record, worker, file)
    if file.forked:
        news = tr("That game is open in another window, so this is a copy. Whichever gets further counts.")
        session.notify(news)
    return session


def rematch(worker: BotWorker, session: Session) -> Session:
    """The same table and rules, with new deals."""
    opponents = [bot or STAND_IN for bot in session.bots[1:]]
    return start_game(worker, session.record.rules, session.record.players[PERSON].name, opponents)


def branch_game(worker: BotWorker, record: GameRecord, steps: int = 0) -> Session:
    """A new record from the first `steps` actions of an old one, with the person in seat 0."""
    old = record.state
    state = apply_all(new_game(old.rules, old.players), old.actions()[:steps])
    person = record.players[PERSON] if record.players[PERSON].bot is None else Player(YOU)
    branch = GameRecord(state, (person, *record.players[1:]), record.seed, now(), repeated=True)
    session = with_stand_ins(branch, worker, SaveFile(new_record_path(games_folder())))
    session.remember_deals(old)
    return session


def practice_hand(worker: BotWorker, session: Session) -> Session:
    """The last hand again, against the same opponents. It has no file, so it changes no result."""
    record = before_hand(session.record, session.record.hands_dealt - 1)
    practice = Session(record, worker, bots=session.bots)
    practice.remember_deals(session.record.state)
    return practice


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
            record = GameRecord(new_game(self.rules, len(self.bots)), cast(self.bots), seed, now())
            file = SaveFile(new_record_path(self.records), lock=False) if self.records else None
            yield Session(record, worker, file)


def with_stand_ins(
    record: GameRecord, worker: BotWorker, file: SaveFile | None, *, for_person: str | None = None
) -> Session:
    """A session that starts no program, whatever the record names."""
    known = bot_names()
    named = [player.bot and respelled_word(player.bot, known) for player in record.players[1:]]
    bots = (for_person, *(bot if bot in known else STAND_IN for bot in named))
    session = Session(record, worker, file, bots)
    for player, bot in zip(record.players[1:], named, strict=True):
        if bot not in known:
            who = excerpt(player.bot) if player.bot else tr("a person")
            news = tr("{name} was played by {who}; {bot} stands in.", name=player.name, who=who, bot=STAND_IN)
            session.notify(news)
            session.record = replace(session.record, opponents_changed=True)
    return session


def _new_record(rules: Rules, name: str, opponents: Sequence[Player], seed: int | None = None) -> GameRecord:
    players = (Player(person_name(name)), *opponents)
    return GameRecord(new_game(rules, len(players)), players, seed, now())


def _begin(worker: BotWorker, record: GameRecord) -> Session:
    return Session(record, worker, SaveFile(new_record_path(games_folder())))


def _resume_or_begin(worker: BotWorker, record: GameRecord) -> Session:
    """A game for the same occasion that was left unfinished goes on."""
    found, _ = newest_unfinished(record.occasion)
    return resume_game(worker, *found) if found else _begin(worker, record)
