"""The line protocol's requests and replies, to and from JSON. The manual has the format."""

from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from ohhell.bots.interface import Budget, Choice, Value
from ohhell.bots.referee import MAX_REASON, seed_for
from ohhell.bots.wire.position import WrittenHand, check_position, history_from_data
from ohhell.core.cards import SUITS, Move, in_deck_order, parse_card, parse_trump
from ohhell.core.errors import OhHellError
from ohhell.core.ideas import Explanation
from ohhell.core.phase import Phase, is_bid
from ohhell.core.presets import BASE_PRESETS, preset_name
from ohhell.core.rules import MAX_HANDS, Rules
from ohhell.core.scoring import LONGEST_STREAK
from ohhell.core.tricks import Play
from ohhell.core.view import View
from ohhell.language import ENGLISH
from ohhell.records.notices import within
from ohhell.records.reading import MAX_NAME, convert, decode, parse_json
from ohhell.records.rules import rules_from_data, rules_to_data
from ohhell.words import excerpt, one_line

PROTOCOL = 1
MAX_WORK = 1000
MAX_TOTAL = 10**12


class _Request(msgspec.Struct):
    rules: Any
    players: int
    seat: int
    dealer: int
    cards: int
    trump: str | None
    hand: list[str]
    bids: list[int | None]
    plays: list[tuple[int, str]]
    legal: list[int | str]
    turned: str | None = None
    totals: list[Annotated[int, Meta(ge=-MAX_TOTAL, le=MAX_TOTAL)]] | None = None
    hand_number: Annotated[int, Meta(ge=0, le=MAX_HANDS)] | None = None
    phase: Phase | None = None
    showing: list[tuple[int, str]] = []
    runs: list[Annotated[int, Meta(ge=-LONGEST_STREAK, le=LONGEST_STREAK)]] = []
    seed: Annotated[int, Meta(ge=0)] | None = None
    work: Annotated[float, Meta(ge=0, le=MAX_WORK)] = 1.0
    values: bool = False
    beliefs: bool = False
    lines: list[int | str] = []
    names: list[Annotated[str, Meta(max_length=MAX_NAME)]] = []
    advice: bool = False
    language: Annotated[str, Meta(max_length=20)] = ENGLISH
    history: list[WrittenHand] = []


def parse_line(line: bytes) -> dict[str, Any]:
    return parse_json(decode(line))


def request_to_data(view: View, budget: Budget) -> dict[str, Any]:
    return {
        "protocol": PROTOCOL,
        "rules": _rules_to_send(view.rules),
        "players": view.players,
        "seat": view.seat,
        "dealer": view.dealer,
        "cards": view.cards,
        "trump": view.trump,
        "turned": view.turned,
        "hand": view.hand,
        "bids": view.bids,
        "plays": view.plays,
        "legal": view.legal,
        **({"totals": view.totals} if view.totals else {}),
        "hand_number": view.hand_number,
        **({"phase": view.phase.value} if view.phase is Phase.TRUMP else {}),
        **({"showing": view.showing} if view.showing else {}),
        **({"runs": view.runs} if view.runs else {}),
        **({"history": [hand._asdict() for hand in view.history]} if view.history else {}),
        "seed": budget.seed,
        **({"work": budget.work} if budget.work != 1 else {}),
        **{key: True for key in ("values", "beliefs", "advice") if getattr(budget, key)},
        **({"language": budget.language} if budget.language != ENGLISH else {}),
        **({"lines": budget.lines} if budget.lines else {}),
        **({"names": [one_line(name, MAX_NAME) for name in budget.names]} if budget.names else {}),
    }


def request_from_data(data: dict[str, Any], *, on_turn: bool = True) -> tuple[View, Budget]:
    """Raises unless the request is a position that a game can reach. One that is not `on_turn` is trusted."""
    if type(version := data.get("protocol")) is not int or version != PROTOCOL:
        raise OhHellError(f"protocol: expected {PROTOCOL}, got {excerpt(version)}")
    request = convert(data, _Request)
    with within("hand"):
        hand = in_deck_order(map(parse_card, request.hand))
    with within("plays"):
        plays = tuple(Play(seat, parse_card(card)) for seat, card in request.plays)
    with within("showing"):
        showing = tuple(Play(seat, parse_card(card)) for seat, card in request.showing)
    with within("legal"):
        legal = tuple(move if is_bid(move) else _suit_or_card(move) for move in request.legal)
    with within("turned"):
        turned = None if request.turned is None else parse_card(request.turned)
    view = View(
        rules=rules_from_data(request.rules),
        players=request.players,
        seat=request.seat,
        dealer=request.dealer,
        cards=request.cards,
        trump=None if request.trump is None else parse_trump(request.trump),
        turned=turned,
        hand=hand,
        bids=tuple(request.bids),
        plays=plays,
        legal=legal,
        totals=tuple(request.totals or ()),
        hand_number=request.hand_number or 0,
        showing=showing,
        runs=tuple(request.runs),
    )
    view = check_position(view) if on_turn else view
    if request.phase not in (None, view.phase):
        raise OhHellError(f"phase: the bids and the trump make it '{view.phase}', not '{request.phase}'")
    view = replace(view, history=history_from_data(request.history, view.rules, view.players))
    with within("lines"):
        lines = tuple(_move(str(move)) for move in request.lines)
        if strays := [move for move in lines if move not in view.legal]:
            raise OhHellError(f"{excerpt(strays[0])} is not among the legal moves")
    return view, Budget(
        work=request.work,
        seed=seed_for(view) if request.seed is None else request.seed,
        values=request.values,
        beliefs=request.beliefs,
        lines=lines,
        names=tuple(map(one_line, request.names)),
        advice=request.advice,
        language=request.language,
    )


def choice_to_data(choice: Choice) -> dict[str, Any]:
    extras = {
        "reason": choice.reason,
        "values": {str(move): value_to_data(value) for move, value in (choice.values or {}).items()},
        "beliefs": {card: list(map(float, chances)) for card, chances in (choice.beliefs or {}).items()},
        "lines": {str(move): line for move, line in (choice.lines or {}).items()},
    }
    explained = _idea_to_data(choice) | {"against": choice.against} if choice.idea or choice.about else {}
    return {"move": choice.move} | {key: extra for key, extra in extras.items() if extra} | explained


def value_to_data(value: Value) -> dict[str, Any]:
    return {
        "margin": float(value.margin),
        "error": float(value.error),
        "made": float(value.made),
        **({"why": one_line(value.why, MAX_REASON)} if value.why else {}),
        **({"tricks": list(map(float, value.tricks))} if len(value.tricks) else {}),
        **({} if value.win is None else {"win": float(value.win)}),
        **_idea_to_data(value),
    }


def _idea_to_data(explained: Choice | Value) -> dict[str, Any]:
    plan, about = explained.plan, explained.about
    return {
        "idea": explained.idea,
        **({"about": {key: it for key, it in asdict(about).items() if it or key == "seat"}} if about else {}),
        **({} if plan is None else {"plan": {card: round(float(it), 3) for card, it in plan.items()}}),
    }


def choice_from_data(data: dict[str, Any]) -> Choice:
    """Only the move has to make sense: anything else that has another shape is left out."""
    move, reason = data.get("move"), data.get("reason")
    if move is None:
        raise OhHellError(one_line(str(data["error"])) if "error" in data else 'it has no "move"')
    if type(move) not in (int, str):
        raise OhHellError(f"expected a bid or a card, got {excerpt(move)}")
    return Choice(
        _move(str(move)),
        reason if isinstance(reason, str) else None,
        _by_move(data.get("values"), dict[str, Value]),
        _by_move(data.get("beliefs"), dict[str, tuple[float, ...]]),
        _by_move(data.get("lines"), dict[str, tuple[tuple[int, int | str], ...]]),
        **_idea_from_data(data),
        plan=_by_move(data.get("plan"), dict[str, float]),
    )


def _idea_from_data(data: dict[str, Any]) -> dict[str, Any]:
    with suppress(OhHellError):
        why = convert({"idea": None, "against": None, "about": {}} | data | {"move": 0}, Explanation)
        return {"idea": why.idea, "against": why.against, "about": why.about if "about" in data else None}
    return {}


def _by_move(data: object, shape: type[dict[str, Any]]) -> dict[Any, Any] | None:
    if data is not None:
        with suppress(OhHellError):
            return {_move(key): entry for key, entry in convert(data, shape).items()}
    return None


def _move(text: str) -> Move:
    return int(text) if len(text) < 10 and text.removeprefix("-").isdecimal() else _suit_or_card(text)


def _suit_or_card(text: str) -> Move:
    return letter if (letter := text.strip().upper()) in tuple(SUITS) else parse_card(text)


@lru_cache(maxsize=16)
def _rules_to_send(rules: Rules) -> object:
    return name if (name := preset_name(rules)) in BASE_PRESETS else rules_to_data(rules)
