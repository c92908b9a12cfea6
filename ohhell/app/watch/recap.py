"""After a watched game: the three hands that did most to decide it, and how the series stands."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ohhell.app.watch.broadcast import Broadcast
from ohhell.core.odds import chances_by_hand
from ohhell.core.sheet import HandResult, Sheet
from ohhell.text.commentary import Remark

MOMENTS = 3


class Decider(NamedTuple):
    hand: int
    """Counted from 0."""
    before: float
    after: float
    """The winning side's chance of winning."""
    step: int
    """Where to begin watching it."""
    remarks: list[Remark]
    """What happened to the winner, and then what happened to the rival who lost most by it."""


def deciders(broadcast: Broadcast) -> list[Decider]:
    """The hands of a finished game in which the winner's chance rose most, in the order that they came."""
    sheet = broadcast.record.sheet
    winner, chart = sheet.winners[0], chances_by_hand(sheet)
    side = sheet.rules.side(winner)
    ours = [sum(chances[seat] for seat in side) for chances in chart]
    found = []
    for number in sorted(sorted(range(len(sheet.hands)), key=lambda n: ours[n] - ours[n + 1])[:MOMENTS]):
        hand, start = sheet.hands[number], broadcast.deals[number]
        rivals = [seat for seat in range(len(sheet.names)) if seat not in side]
        rival = min(rivals, key=lambda seat: chart[number + 1][seat] - chart[number][seat])
        if hand.bids is None:
            remarks = [Remark("scored", winner, number=hand.points[winner])]
        else:
            remarks = [_result(hand, winner), _result(hand, rival)]
        told = [it for it in broadcast.story if it.hand == number and it.remark.seat == rival]
        if not hand.made(rival) and (cause := next((it for it in told[::-1] if it.remark.is_a_blow), None)):
            remarks[1:], start = [cause.remark], broadcast.lead_up(cause.step)
        found.append(Decider(number, ours[number], ours[number + 1], start, remarks))
    return found


def _result(hand: HandResult, seat: int) -> Remark:
    assert hand.bids
    kind = "made" if hand.made(seat) else "set"
    return Remark(kind, seat, bid=hand.bids[seat] or 0, number=hand.tricks[seat] or 0)


@dataclass
class GameSeries:
    length: int | None = None
    """How many games there will be, unless it runs on."""
    sheets: list[Sheet] = field(default_factory=list)
    """The finished games."""

    @property
    def over(self) -> bool:
        return len(self.sheets) == self.length

    def wins(self, seat: int) -> int:
        """A shared win counts for each who shares it."""
        return sum(seat in sheet.winners for sheet in self.sheets)
