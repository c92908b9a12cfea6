"""The record of a game: real deals plus moves, as versioned JSON. docs/formats.md has the format."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from ohhell.core.cards import parse_card, parse_trump
from ohhell.core.engine import apply, new_game
from ohhell.core.errors import OhHellError
from ohhell.core.phase import Phase
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet
from ohhell.core.state import Bid, Deal, Hand, NameTrump, State
from ohhell.core.tricks import Play
from ohhell.records.envelope import check_record, record_to_json
from ohhell.records.reading import MAX_RECORD_BYTES, clean_name, convert, parse_json, read_text, within
from ohhell.records.rules import rules_to_data, stored_rules
from ohhell.words import excerpt, one_line

# `finished` is written so that a search for an unfinished game can skip the rest; reading derives it.
_NOTES = ("started", "finished", "assisted", "repeated", "ended_early")
_LONGEST_REASON = 300


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    """None for a person."""


@dataclass(frozen=True)
class GameRecord:
    state: State
    players: tuple[Player, ...]
    seed: int | None = None
    """The deal number; it only deals later hands."""
    started: str | None = None
    """ISO 8601."""
    assisted: bool = False
    """A hint or an undo was used."""
    repeated: bool = False
    """The player had met these deals before."""
    ended_early: bool = False
    reasons: tuple[tuple[int, str], ...] = field(default=(), compare=False)
    """The bots' reasons in the last hand dealt, each with its move's place in that hand, from 0."""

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
        return tuple(player.name for player in self.players)

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.state.rules, self.names, self.state.results, self.finished)


class _Glance(msgspec.Struct):
    finished: bool = False


class _StoredHand(msgspec.Struct):
    dealer: int
    deal: list[list[str]]
    turned: str | None = None
    trump: str | None = None
    bids: list[int | None] | None = None
    plays: list[str] = []


class _StoredGame(msgspec.Struct):
    rules: Any
    players: list[Player]
    hands: list[_StoredHand]
    seed: int | None = None
    started: str | None = None
    assisted: bool = False
    repeated: bool = False
    ended_early: bool = False
    reasons: list[tuple[int, str]] = []


def read_game(path: Path) -> GameRecord:
    with within(path):
        return game_from_data(parse_json(read_text(path, MAX_RECORD_BYTES)))


def says_finished(path: Path) -> bool:
    """A quick look, which spares checking a whole game move by move."""
    with suppress(OhHellError, msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(read_text(path, MAX_RECORD_BYTES), type=_Glance).finished
    return False


def game_from_data(data: dict[str, Any]) -> GameRecord:
    """Checks the game move by move."""
    check_record(data, "game")
    stored = convert(data, _StoredGame)
    state = new_game(stored_rules(stored.rules), len(stored.players))
    with within("players"):
        players = tuple(Player(clean_name(player.name), player.bot) for player in stored.players)
    for number, hand in enumerate(stored.hands, 1):
        with within(f"hand {number}"):
            state = _replay(state, hand)
    reasons = tuple((moves, one_line(text, _LONGEST_REASON)) for moves, text in stored.reasons)
    return GameRecord(
        state,
        players,
        stored.seed,
        stored.started,
        stored.assisted,
        stored.repeated,
        stored.ended_early,
        reasons,
    )


def game_to_json(record: GameRecord) -> str:
    state = record.state
    optional = {key: getattr(record, key) for key in _NOTES}
    head = {
        "rules": rules_to_data(state.rules),
        **({} if record.seed is None else {"seed": record.seed}),
        **{key: value for key, value in optional.items() if value},
        "players": [{"name": p.name, **({"bot": p.bot} if p.bot else {})} for p in record.players],
        **({"reasons": record.reasons} if record.reasons and not record.finished else {}),
    }
    return record_to_json("game", head, (_hand_to_data(hand, state.rules.has_bids) for hand in state.hands))


def _hand_to_data(hand: Hand, has_bids: bool) -> dict[str, Any]:
    return {
        "dealer": hand.deal.dealer,
        "deal": hand.deal.hands,
        "turned": hand.deal.turned,
        **({"trump": hand.trump} if hand.naming else {}),
        **({"bids": hand.bids} if has_bids else {}),
        "plays": [play.card for play in hand.plays],
    }


def _replay(state: State, hand: _StoredHand) -> State:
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
