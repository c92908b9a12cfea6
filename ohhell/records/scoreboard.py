"""The record of a scoreboard, as versioned JSON. The manual has the format."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from ohhell.core.cards import parse_trump
from ohhell.core.errors import OhHellError
from ohhell.core.rules import MAX_HANDS, MAX_RANKS, MAX_SUITS, Rules
from ohhell.core.schedule import SCOREBOARD_SEATS, schedule
from ohhell.core.scoreboard import MAX_ADJUST, Board, Entry, blank_entry, hand_problem, no_tricks
from ohhell.records.home import now
from ohhell.records.json_files import RECORD_KEYS, check_record, read_record, record_to_json
from ohhell.records.notices import within
from ohhell.records.reading import clean_name, clean_title
from ohhell.records.rules import rules_to_data, stored_rules
from ohhell.records.spelling import read_as
from ohhell.words import excerpt

T = TypeVar("T")
_Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_SUITS * MAX_RANKS)]


class _StoredPlayer(msgspec.Struct):
    name: str
    left: bool = False
    colour: Annotated[int, msgspec.Meta(ge=1, le=SCOREBOARD_SEATS[-1])] | None = None


class _StoredHand(msgspec.Struct):
    dealer: int
    cards: Annotated[int, msgspec.Meta(ge=1, le=MAX_SUITS * MAX_RANKS)]
    trump: str | None = None
    bids: list[_Count | None] | None = None
    tricks: list[_Count | None] | None = None
    adjust: list[Annotated[int, msgspec.Meta(ge=-MAX_ADJUST, le=MAX_ADJUST)] | None] | None = None
    override: bool = False
    # Only the hand in progress has these.
    taken: list[_Count | None] | None = None
    out: list[int] = []


class _StoredBoard(msgspec.Struct):
    rules: Any
    players: list[_StoredPlayer]
    hands: list[Any]
    planned_for: int | None = None
    skipped: Annotated[int, msgspec.Meta(ge=0, lt=MAX_HANDS)] = 0
    started: str | None = None
    ended_early: bool = False
    extra_hand: bool = False
    title: str | None = None


def read_scoreboard(path: Path) -> Board:
    with within(path):
        return scoreboard_from_data(read_record(path))


def scoreboard_from_data(data: dict[str, Any]) -> Board:
    """Checks each finished hand, unless it says that its checks were waived."""
    check_record(data, "scoreboard")
    stored = read_as(data, _StoredBoard, RECORD_KEYS)
    rules = stored_rules(stored.rules)
    if len(stored.players) not in SCOREBOARD_SEATS or (rules.partners and len(stored.players) != 4):
        schedule(rules, len(stored.players))  # Raises, and says why.
    with within("players"):
        names = tuple(clean_name(player.name) for player in stored.players)
        left = _absentees([seat for seat, player in enumerate(stored.players) if player.left], len(names))
    hands, current = [], None
    for number, written in enumerate(stored.hands, 1):
        with within(f"hand {number}"):
            hand = read_as(written, _StoredHand)
            if hand.tricks is not None:
                hands.append(_finished(rules, names, hand))
            elif number == len(stored.hands):
                current = _in_progress(rules, len(names), hand)
            else:
                raise OhHellError("it has no tricks, and only the last hand may be unfinished")
    board = Board(
        rules=rules,
        names=names,
        planned_for=_planned_for(rules, stored, hands),
        skipped=stored.skipped,
        hands=tuple(hands),
        current=blank_entry(len(names)),
        left=left,
        started=stored.started,
        ended_early=stored.ended_early,
        extra_hand=stored.extra_hand,
        colours=_colours(stored.players),
        title=clean_title(stored.title),
    )
    dealer = hands[-1].dealer + 1 if hands else len(names) - 1
    return replace(board, current=current or board.next_entry(dealer, left))


def scoreboard_to_json(board: Board) -> str:
    notes = {
        "title": board.title,
        "started": board.started,
        "saved": not board.finished and now("microseconds"),
        "skipped": board.skipped,
        "planned_for": board.planned_for != len(board.names) and board.planned_for,
        "ended_early": board.ended_early,
        "extra_hand": board.extra_hand,
    }
    players = [
        _given(name=name, left=seat in board.left, colour=board.colours and board.colour(seat) + 1)
        for seat, name in enumerate(board.names)
    ]
    head = {"rules": rules_to_data(board.rules), **_given(**notes), "players": players}
    hands = [_hand_to_data(board.rules, hand, tricks=hand.tricks) for hand in board.hands]
    if board.ended_early or not board.finished:
        last = board.current
        hands.append(_hand_to_data(board.rules, last, taken=last.tricks, out=sorted(last.out)))
    return record_to_json("scoreboard", head, hands)


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _hand_to_data(rules: Rules, hand: Entry, **progress: object) -> dict[str, object]:
    return {
        "dealer": hand.dealer,
        "cards": hand.cards,
        **_given(trump=hand.trump, bids=rules.has_bids and hand.bids, **progress),
        **_given(adjust=any(hand.adjust) and hand.adjust, override=hand.override),
    }


def _colours(players: Sequence[_StoredPlayer]) -> tuple[int, ...]:
    colours = tuple(player.colour - 1 if player.colour else seat for seat, player in enumerate(players))
    return colours if any(player.colour for player in players) else ()


def _planned_for(rules: Rules, stored: _StoredBoard, hands: Sequence[Entry]) -> int:
    players = len(stored.players) if stored.planned_for is None else stored.planned_for
    try:
        schedule(rules, players)
    except OhHellError:
        if not hands or len(hands[0].playing) not in SCOREBOARD_SEATS or stored.planned_for is not None:
            raise
        # The cards need not go round everyone who was ever at the table.
        schedule(rules, players := len(hands[0].playing))
    return players


def _entry(rules: Rules, seats: int, hand: _StoredHand) -> Entry:
    if hand.dealer not in range(seats):
        raise OhHellError(f"dealer: {excerpt(hand.dealer)} is not a seat; use 0 to {seats - 1}")
    bids = _by_seat("bids", hand.bids, seats)
    if not rules.has_bids and any(bid is not None for bid in bids):
        raise OhHellError("bids: these rules have no bidding")
    return Entry(
        dealer=hand.dealer,
        cards=hand.cards,
        trump=parse_trump(hand.trump) if hand.trump else None,
        bids=bids,
        adjust=tuple(points or 0 for points in _by_seat("adjust", hand.adjust, seats)),
    )


def _finished(rules: Rules, names: Sequence[str], hand: _StoredHand) -> Entry:
    entry, tricks = _entry(rules, len(names), hand), _by_seat("tricks", hand.tricks, len(names))
    out = frozenset(seat for seat, taken in enumerate(tricks) if taken is None)
    for seat in out:
        if entry.bids[seat] is not None:
            raise OhHellError(f"{names[seat]} has a bid but no tricks; one who sat out has null for both")
    entry = replace(entry, tricks=tricks, out=out, override=hand.override)
    if not hand.override and (problem := hand_problem(rules, names, entry)):
        raise OhHellError(f'{problem} If that is how it was played, add "override": true.')
    return entry


def _in_progress(rules: Rules, seats: int, hand: _StoredHand) -> Entry:
    entry, out = _entry(rules, seats, hand), _absentees(hand.out, seats)
    bids = tuple(None if seat in out else bid for seat, bid in enumerate(entry.bids))
    tricks = None if rules.has_bids else no_tricks(seats, out)
    if hand.taken is not None:
        taken = _by_seat("taken", hand.taken, seats)
        tricks = tuple(None if seat in out else taken[seat] or 0 for seat in range(seats))
    return replace(entry, bids=bids, tricks=tricks, out=out)


def _by_seat(key: str, values: Sequence[T] | None, seats: int) -> tuple[T | None, ...]:
    if values is not None and len(values) != seats:
        raise OhHellError(f"{key}: expected one for each of the {seats} players, got {len(values)}")
    return (None,) * seats if values is None else tuple(values)


def _absentees(out: Sequence[int], seats: int) -> frozenset[int]:
    if not set(out) <= set(range(seats)):
        raise OhHellError(f"out: {excerpt(out)} are not all seats; use 0 to {seats - 1}")
    if seats - len(set(out)) < 2:
        raise OhHellError("fewer than 2 players are left at the table")
    return frozenset(out)
