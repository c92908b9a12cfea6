"""Follows a game with every card open, and speaks only when something matters."""

from collections.abc import Iterator
from itertools import chain, islice

from ohhell.core.bidding import is_set
from ohhell.core.cards import WIZARD, Card, rank, suit
from ohhell.core.engine import legal_moves
from ohhell.core.odds import contenders, win_chances
from ohhell.core.phase import is_card
from ohhell.core.sides import sides
from ohhell.core.state import Hand, State
from ohhell.core.tricks import Play, beats, finished_tricks, suit_led, winning_play
from ohhell.records.game import GameRecord
from ohhell.text.commentary import HOPELESS, Remark, RemarkKind

SETTLING_HANDS = 2
"""Who leads after fewer hands than this is no news."""
EARLY_ROUNDS = 2
"""Nobody expects a ruff in the first rounds of a suit, from a player who has not yet shown out of it."""
RUFF_FROM = 5
"""Nor is it early with fewer tricks left than this, or than two more for a second round."""
BIG_BID = 4
BIG_SWING = 0.1
"""A change in the leader's chance of winning that is worth a word."""
TROUBLE_FROM = 3
"""With fewer tricks left than this, one dangerous trump is too common to mention."""
_LOWEST_PICTURE, _LOWEST_SURE_THING = rank("JS"), rank("KS")


class Commentator:
    def __init__(self) -> None:
        self._states: list[State] = []
        """Those of this hand, one for each move."""
        self._said: list[Remark] = []
        """In this hand."""

    def follow(self, record: GameRecord) -> list[Remark]:
        """`hear`, for those who are given the record and not the cards."""
        return self.hear(record.state)

    def hear(self, state: State) -> list[Remark]:
        """Takes the game after each deal and each move, in order. At most one remark is on the cards."""
        if self._states and len(state.hands) != len(self._states[0].hands):
            self._states, self._said = [], []
        self._states.append(state)
        found = list(islice(chain(self._hook(), self._trick(), self._outlook()), 1))
        if state.hand.result:
            found += islice(chain(self._race(), self._result()), 1)
        self._said += found
        return found

    def _hook(self) -> Iterator[Remark]:
        state = self._states[-1]
        if (
            state.bidding
            and state.hand.trump
            and (seat := state.turn) is not None
            and 0 not in legal_moves(state)
        ):
            hand = state.hand
            if (
                hand.cards > 1
                and not trumps(hand, seat)
                and max(map(rank, hand.held[seat])) < _LOWEST_PICTURE
            ):
                yield Remark(RemarkKind.HOOKED, seat)

    def _trick(self) -> Iterator[Remark]:
        """On a trick that has just ended."""
        state = self._states[-1]
        if state.hand.plays and len(state.hand.plays) % state.players == 0:
            turns = self._states[-state.players - 1 : -1]
            if state.rules.has_bids:
                yield from self._spoilers(turns, state.hand)
            yield from _early_ruff(turns[0], state.hand)
            if state.rules.has_bids and not state.hand.result:
                yield from self._leader_set(turns[0], state.hand)

    def _spoilers(self, turns: list[State], after: Hand) -> Iterator[Remark]:
        """`turns` is the game as each seat was about to play to the trick."""
        before, trick = turns[0].hand, after.plays[-len(turns) :]
        won = winning_play(trick, after.trump)
        for place, (turn, (seat, _)) in enumerate(zip(turns, trick, strict=True)):
            if not place:
                continue
            best = winning_play(trick[:place], after.trump)
            if self._written_off(best.seat):
                continue
            legal = [move for move in legal_moves(turn) if is_card(move)]
            winners = [card for card in legal if beats(card, best.card, after.trump)]
            ducked = best == won and winners and _need(before, won.seat) == 0
            if not _is_set(before, seat):
                # Only the last to play can be sure of what a duck will do.
                if ducked and place == len(trick) - 1 and 0 < _need(before, seat) < _left(before):
                    yield Remark(RemarkKind.DECLINED, seat, (won.seat,), card=winners[0])
                continue
            if ducked:
                yield Remark(RemarkKind.DUCKED, seat, (won.seat,), card=winners[0])
            unbeaten = not any(beats(later, best.card, after.trump) for _, later in trick[place + 1 :])
            if (
                seat == won.seat
                and unbeaten
                and winners != legal
                and _need(before, best.seat) == _left(before)
            ):
                yield Remark(RemarkKind.STOLEN, seat, (best.seat,))

    def _leader_set(self, before: State, after: Hand) -> Iterator[Remark]:
        leaders = _leaders(before)
        if len(before.results) < SETTLING_HANDS or len(leaders) > 1 or self._written_off(seat := leaders[0]):
            return
        if _is_set(after, seat) and not _is_set(before.hand, seat):
            card = next(card for by, card in reversed(after.plays) if by == seat)
            topic = RemarkKind.LEADER_OVER if _need(after, seat) < 0 else RemarkKind.LEADER_SHORT
            yield Remark(topic, seat, bid=after.bids[seat] or 0, card=card)

    def _outlook(self) -> Iterator[Remark]:
        """Before a lead: the bids that are lost, or nearly, though their owners may not know it."""
        state = self._states[-1]
        hand, seats = state.hand, range(state.players)
        if None in hand.bids or not hand.trump or len(hand.plays) % state.players or _left(hand) < 2:
            return
        sure = [sure_tricks(hand, seat) for seat in seats]
        hopeful = [seat for seat in seats if not _is_set(hand, seat) and not self._written_off(seat)]
        for seat in hopeful:
            bid, taken = hand.bids[seat] or 0, hand.tricks[seat]
            most = taken + _left(hand) - sum(sure) + sure[seat]
            if sure[seat] and taken == bid and not covers(hand, seat, best := trumps(hand, seat)[0]):
                yield Remark(RemarkKind.STUCK, seat, bid=bid, card=best)
            elif taken + sure[seat] > bid:
                yield Remark(RemarkKind.OVERLOADED, seat, bid=bid, number=taken + sure[seat])
            elif most < bid:
                yield Remark(RemarkKind.SHUT_OUT, seat, bid=bid, number=most)
        if _left(hand) >= TROUBLE_FROM and not any(said.topic is RemarkKind.TROUBLE for said in self._said):
            for seat in hopeful:
                for best in trumps(hand, seat)[:1]:
                    if _need(hand, seat) == 0 and len(above := covers(hand, seat, best)) == 1:
                        yield Remark(
                            RemarkKind.TROUBLE, seat, (above[0].seat,), card=best, their_card=above[0].card
                        )

    def _race(self) -> Iterator[Remark]:
        before, state = self._states[0], self._states[-1]
        leaders, played = _leaders(state), len(state.results)
        first, top = leaders[0], max(state.totals)
        if len(leaders) > 1:
            if state.over:
                yield Remark(RemarkKind.TIED, first, leaders, number=top)
            return
        lead = _lead(state)
        if state.over:
            yield Remark(RemarkKind.WON, first, number=lead)
        elif _is_decided(state) and not _is_decided(before):
            yield Remark(RemarkKind.CLINCHED, first, number=lead)
        elif played > SETTLING_HANDS and first not in _leaders(before):
            yield Remark(RemarkKind.NEW_LEADER, first, _leaders(before), number=lead)
        elif played > SETTLING_HANDS and leaders == _leaders(before):
            swing = _chance(state, first) - _chance(before, first)
            if abs(swing) >= BIG_SWING and swing * (lead - _lead(before)) > 0:
                topic = RemarkKind.LEAD_GREW if swing > 0 else RemarkKind.LEAD_SHRANK
                yield Remark(topic, first, number=lead, was=_lead(before))

    def _result(self) -> Iterator[Remark]:
        state = self._states[-1]
        result = state.results[-1]
        made = {seat: state.hand.bids[seat] or 0 for seat in range(state.players) if result.made(seat)}
        if result.bids and not made:
            yield Remark(RemarkKind.ALL_MISSED, _leaders(state)[0])
        for seat, bid in made.items():
            if bid >= BIG_BID and 2 * bid >= result.cards:
                yield Remark(RemarkKind.BIG_BID, seat, bid=bid, number=result.cards)

    def _written_off(self, seat: int) -> bool:
        return any(said.seat == seat and said.topic in HOPELESS for said in self._said)


def _early_ruff(before: State, after: Hand) -> Iterator[Remark]:
    *earlier, trick = finished_tricks(after.plays, before.players)
    led, won = suit_led(trick), winning_play(trick, after.trump)
    rounds = [past for past in earlier if suit_led(past) == led]
    shown_out = any(seat == won.seat and suit(card) != led for past in rounds for seat, card in past)
    if (
        led in (None, after.trump)
        or suit(won.card) != after.trump
        or shown_out
        or len(rounds) >= EARLY_ROUNDS
    ):
        return
    victim, card = winning_play([play for play in trick if suit(play.card) == led], after.trump)
    if before.rules.has_bids:
        needed = 0 < _need(before.hand, victim) <= _left(before.hand)
    else:
        needed = victim not in before.rules.side(won.seat)
    if needed and rank(card) >= _LOWEST_SURE_THING and _left(before.hand) >= RUFF_FROM + 2 * len(rounds):
        yield Remark(RemarkKind.RUFF, won.seat, (victim,), card=won.card, their_card=card)


def _left(hand: Hand) -> int:
    return hand.cards - sum(hand.tricks)


def _need(hand: Hand, seat: int) -> int:
    return (hand.bids[seat] or 0) - hand.tricks[seat]


def _is_set(hand: Hand, seat: int) -> bool:
    return is_set(hand.cards, hand.bids[seat], hand.tricks, seat)


def _leaders(state: State) -> tuple[int, ...]:
    """The first seat of each side that has the top score."""
    firsts = (side[0] for side in sides(state.rules, state.players))
    return tuple(seat for seat in firsts if state.totals[seat] == max(state.totals))


def _lead(state: State) -> int:
    """Of a side that is alone at the top."""
    top = max(state.totals)
    return top - max(total for total in state.totals if total < top)


def _chance(state: State, seat: int) -> float:
    return win_chances(state.rules, state.totals, len(state.results))[seat] * len(state.rules.side(seat))


def _is_decided(state: State) -> bool:
    return len(contenders(state.rules, state.totals, len(state.results))) == 1


def covers(hand: Hand, seat: int, card: Card) -> list[Play]:
    """The cards in other hands that could take a trick from this trump."""
    return [
        Play(other, theirs)
        for other in range(len(hand.held))
        if other != seat
        for theirs in trumps(hand, other)
        if not beats(card, theirs, hand.trump)
    ]


def trumps(hand: Hand, seat: int) -> list[Card]:
    """The best first. Wizards count as the highest of them."""
    return sorted(
        (card for card in hand.held[seat] if suit(card) in (hand.trump, WIZARD)), key=rank, reverse=True
    )


def sure_tricks(hand: Hand, seat: int) -> int:
    """How many more a seat must take, however anyone plays: each card that covers can beat only one."""
    held = enumerate(trumps(hand, seat), 1)
    return max([0, *(best - len(covers(hand, seat, card)) for best, card in held)])
