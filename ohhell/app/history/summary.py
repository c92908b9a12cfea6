"""The little that the history and the statistics need to know of a game, derived from its record."""

import json
from hashlib import blake2b
from typing import Literal, TypeAlias

import msgspec

from ohhell.app.play.session import PERSON
from ohhell.bots.roster import ROSTER
from ohhell.core.cards import in_deck_order
from ohhell.core.presets import preset_name
from ohhell.core.rules import Rules
from ohhell.core.sides import opponents, places
from ohhell.records.game import GameRecord
from ohhell.records.headings import Heading
from ohhell.records.rules import differences, rules_to_data
from ohhell.records.spelling import respelled_word
from ohhell.words import one_line

Ending: TypeAlias = Literal["finished", "ended early", "unfinished"]
_KEYS_ALWAYS_GIVEN = 12


class Summary(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One game, from the person's seat. A game has thousands of moves, so these are what is cached."""

    file: str
    occasion: str | None
    stamp: tuple[int, int]
    """The file's time and size when it was read."""
    started: float
    """To show. It is the file's time if the record gives none."""
    rules: str
    """See `rules_key`."""
    opponents: tuple[str | None, ...]
    """The bots of the other sides; None for a person."""
    players: int
    watched: bool
    """A bot had the person's seat."""
    ending: Ending
    hands: int
    score: int
    place: int
    deal_number: str
    deals: bytes
    """The same for two games that were dealt the same cards; empty before the first deal."""
    moves: bytes
    """See `moves_key`."""
    assisted: bool
    repeated: bool
    opponents_changed: bool
    made: bytes
    """The size of each hand in which the bid was made: as bytes, thousands of games count in a moment."""
    too_many: bytes
    too_few: bytes
    title: str | None = None

    @property
    def counted_apart(self) -> bool:
        return self.assisted or self.repeated or self.opponents_changed


def summarize(record: GameRecord, heading: Heading) -> Summary:
    state = record.state
    with_bids = ((result, result.bids) for result in state.results if result.bids)
    misses = [(it.cards, (it.tricks[PERSON] or 0) - (bids[PERSON] or 0)) for it, bids in with_bids]
    rivals = [record.players[seat] for seat in opponents(state.rules, state.players, PERSON)]
    return Summary(
        file=heading.path.name,
        title=record.title,
        occasion=record.occasion,
        stamp=heading.stamp,
        started=heading.started or heading.stamp[0] / 1e9,
        rules=rules_key(state.rules),
        opponents=tuple(player.bot and respelled_word(one_line(player.bot), ROSTER) for player in rivals),
        players=state.players,
        watched=record.players[PERSON].bot is not None,
        ending="finished" if state.over else "ended early" if record.ended_early else "unfinished",
        hands=len(state.results),
        score=state.totals[PERSON],
        place=places(state.rules, state.totals)[PERSON],
        deal_number="" if record.seed is None else str(record.seed),
        deals=_deals(record),
        moves=moves_key(record),
        assisted=record.assisted,
        repeated=record.repeated,
        opponents_changed=record.opponents_changed,
        made=bytes(cards for cards, miss in misses if miss == 0),
        too_many=bytes(cards for cards, miss in misses if miss > 0),
        too_few=bytes(cards for cards, miss in misses if miss < 0),
    )


def rules_key(rules: Rules) -> str:
    """A preset's name, or else JSON. It must never change: progress.json names puzzles by `moves_key`."""
    data, changed = rules_to_data(rules), differences(rules, "classic")
    keys = [key for place, key in enumerate(data) if place < _KEYS_ALWAYS_GIVEN or key in changed]
    return preset_name(rules) or json.dumps({key: data[key] for key in keys})


def moves_key(record: GameRecord) -> bytes:
    """The same for two records of the very same game, whatever their files are called."""
    hands = [(it.deal.hands, it.trump, it.bids, [*map(tuple, it.plays)]) for it in record.state.hands]
    return blake2b(msgspec.msgpack.encode([rules_key(record.rules), hands]), digest_size=12).digest()


def _deals(record: GameRecord) -> bytes:
    if not record.state.hands:
        return b""
    first = record.state.hands[0]
    # A deal of one card each comes round again by chance, so there the deal number must agree too.
    number = record.seed if first.cards == 1 else None
    dealt = ([in_deck_order(held) for held in first.deal.hands], number)
    return blake2b(repr(dealt).encode(), digest_size=8).digest()
