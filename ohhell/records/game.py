"""The record of a game: real deals plus moves, as versioned JSON. The manual has the format."""

from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import msgspec

from ohhell.core.cards import parse_card, parse_trump
from ohhell.core.engine import apply, new_game
from ohhell.core.errors import OhHellError
from ohhell.core.ideas import Explanation
from ohhell.core.phase import Phase
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet
from ohhell.core.state import Bid, Deal, Hand, NameTrump, State
from ohhell.core.tricks import Play
from ohhell.language import tr
from ohhell.records.home import now
from ohhell.records.json_files import RECORD_KEYS, check_record, read_record, record_to_json
from ohhell.records.notices import notice, within
from ohhell.records.reading import MAX_SEED, clean_name, clean_title
from ohhell.records.rules import rules_to_data, stored_rules
from ohhell.records.spelling import read_as
from ohhell.text.results import YOU
from ohhell.words import excerpt, one_line

_LONGEST_REASON = 300


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    """None for a person."""

    @property
    def shown(self) -> str:
        """The name, or the language's word for a person who has given none."""
        return tr(YOU) if self.name == YOU else self.name


@dataclass(frozen=True, kw_only=True)
class _Notes:
    """What a record says besides its cards. The file has the same keys."""

    title: str | None = None
    """The name that the player has given it."""
    occasion: str | None = None
    """What it was played for, unless it is an ordinary game: `tour:STOP`, `day:DATE` or `coached`."""
    assisted: bool = False
    """A hint or an undo was used."""
    repeated: bool = False
    """The player had met these deals before."""
    opponents_changed: bool = False
    """Some of a seat's moves were made by another bot than the one that is named."""
    ended_early: bool = False


@dataclass(frozen=True)
class GameRecord(_Notes):
    state: State
    players: tuple[Player, ...]
    seed: int | None = None
    """The deal number; it only deals later hands."""
    started: str | None = None
    """ISO 8601."""
    reasons: tuple[tuple[int, str], ...] = field(default=(), compare=False)
    """The bots' reasons in the last hand dealt, each with its move's place in that hand, from 0."""
    ideas: tuple[tuple[int, Explanation], ...] = field(default=(), compare=False)
    """The same as data, from the bots that give it."""

    @property
    def finished(self) -> bool:
        return self.ended_early or self.state.over

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def hands_dealt(self) -> int:
        return len(self.state.hands)

    @property
    def names(self) -> tuple[str, ...]:
        """As they are shown."""
        return tuple(player.shown for player in self.players)

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.state.rules, self.names, self.state.results, self.finished)


class _StoredDeal(msgspec.Struct):
    dealer: int
    deal: list[list[str]]
    turned: str | None = None
    trump: str | None = None
    bids: list[int | None] | None = None
    plays: list[str] = []


@dataclass(frozen=True)
class _StoredGame(_Notes):
    rules: Any
    players: list[Player]
    hands: list[_StoredDeal]
    seed: int | None = None
    started: str | None = None
    reasons: tuple[tuple[int, str], ...] = ()
    ideas: tuple[tuple[int, Explanation], ...] = ()


def read_game(path: Path) -> GameRecord:
    with within(path):
        return game_from_data(read_record(path))


def game_from_data(data: dict[str, Any]) -> GameRecord:
    """Checks the game move by move."""
    check_record(data, "game")
    stored = read_as(data, _StoredGame, RECORD_KEYS)
    state = new_game(stored_rules(stored.rules), len(stored.players))
    with within("players"):
        players = tuple(Player(clean_name(player.name), player.bot) for player in stored.players)
    for number, hand in enumerate(stored.hands, 1):
        with within(f"hand {number}"):
            state = _replay(state, hand)
    reasons = tuple((moves, one_line(text, _LONGEST_REASON)) for moves, text in stored.reasons)
    notes = _notes(replace(stored, title=clean_title(stored.title), occasion=clean_title(stored.occasion)))
    seed = _deal_number(stored.seed)
    return GameRecord(state, players, seed, stored.started, reasons, stored.ideas, **notes)


def game_to_json(record: GameRecord) -> str:
    going_on = {
        "saved": now("microseconds"),
        "reasons": record.reasons,
        "ideas": msgspec.to_builtins(record.ideas),
    }
    ending = {"finished": True} if record.finished else going_on
    notes = {"started": record.started, **_notes(record), **ending}
    head = {
        "rules": rules_to_data(record.rules),
        **({} if record.seed is None else {"seed": record.seed}),
        "players": [{"name": p.name, **({"bot": p.bot} if p.bot else {})} for p in record.players],
        **{key: value for key, value in notes.items() if value},
    }
    hands = (_hand_to_data(hand, record.rules.has_bids) for hand in record.state.hands)
    return record_to_json("game", head, hands)


def _notes(game: _Notes) -> dict[str, Any]:
    return {note.name: getattr(game, note.name) for note in fields(_Notes)}


def _deal_number(written: int | None) -> int | None:
    if written is None or 0 <= written <= MAX_SEED:
        return written
    notice(f"seed: {excerpt(written)} is not a deal number from 0 to {MAX_SEED}, so it is ignored")
    return None


def _hand_to_data(hand: Hand, has_bids: bool) -> dict[str, Any]:
    return {
        "dealer": hand.deal.dealer,
        "deal": hand.deal.hands,
        "turned": hand.deal.turned,
        **({"trump": hand.trump} if hand.naming else {}),
        **({"bids": hand.bids} if has_bids else {}),
        "plays": [play.card for play in hand.plays],
    }


def _replay(state: State, hand: _StoredDeal) -> State:
    hands = tuple(tuple(map(parse_card, held)) for held in hand.deal)
    turned = None if hand.turned is None else parse_card(hand.turned)
    state, _ = apply(state, Deal(hand.dealer, hands, turned))
    bids = hand.bids or [None] * state.players
    if len(bids) != state.players:
        raise OhHellError(f"bids: expected one for each of the {state.players} players, got {len(bids)}")
    state = _named(state, hand.trump)
    for seat in state.hand.progress.bidders:
        if (bid := bids[seat]) is not None:
            with within(f"seat {seat} bids {excerpt(bid)}"):
                state, _ = apply(state, Bid(seat, bid))
    state = _named(state, hand.trump)
    for number, written in enumerate(hand.plays, 1):
        try:
            if state.turn is None:
                raise OhHellError("The hand is already over.")
            state, _ = apply(state, Play(state.turn, parse_card(written)))
        except OhHellError as error:
            raise OhHellError(f"play {number} ({excerpt(written)}): {error}") from None
    return state


def _named(state: State, trump: str | None) -> State:
    """Names the trumps, if this is the moment: before the bids or after them."""
    if trump is None or state.phase is not Phase.TRUMP:
        return state
    with within("trump"):
        return apply(state, NameTrump(state.hand.progress.namer, parse_trump(trump)))[0]
