"""What the commentary says. The sentences suit a person called "You" as well as they suit a name."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ohhell.core.cards import Card, card_name
from ohhell.core.rules import Rules
from ohhell.text.results import YOU, side_name
from ohhell.words import count, listing, numeral


class RemarkKind(Enum):
    HOOKED = auto()
    TROUBLE = auto()
    STUCK = auto()
    OVERLOADED = auto()
    SHUT_OUT = auto()
    RUFF = auto()
    DUCKED = auto()
    DECLINED = auto()
    STOLEN = auto()
    LEADER_OVER = auto()
    LEADER_SHORT = auto()
    BIG_BID = auto()
    ALL_MISSED = auto()
    NEW_LEADER = auto()
    LEAD_GREW = auto()
    LEAD_SHRANK = auto()
    CLINCHED = auto()
    WON = auto()
    TIED = auto()
    MADE = auto()
    MISSED = auto()
    SCORED = auto()


HOPELESS = {RemarkKind.STUCK, RemarkKind.OVERLOADED, RemarkKind.SHUT_OUT}
"""The bid cannot be made, though its owner may not know it."""


@dataclass(frozen=True)
class Remark:
    """Something that matters, about `seat`. Its topic's sentence shows what the other fields mean."""

    topic: RemarkKind
    seat: int
    others: tuple[int, ...] = ()
    bid: int = 0
    number: int = 0
    was: int = 0
    card: Card | None = None
    their_card: Card | None = None

    @property
    def victim(self) -> int | None:
        """The seat whose bid it sinks or damages, if any."""
        if self.topic in (RemarkKind.RUFF, RemarkKind.DUCKED, RemarkKind.DECLINED, RemarkKind.STOLEN):
            return self.others[0]
        return (
            self.seat if self.topic in {*HOPELESS, RemarkKind.LEADER_OVER, RemarkKind.LEADER_SHORT} else None
        )


_SENTENCES = {
    RemarkKind.HOOKED: ("The hook bites.", "With no trump and no picture card, {who} may not bid 0."),
    RemarkKind.TROUBLE: (
        "Trouble for {who}.",
        "Another trick would break the bid. Only {others} can beat the {card}, with the {their_card}.",
    ),
    RemarkKind.STUCK: (
        "{Who} cannot make it.",
        "Another trick will break the bid, and nobody holds a card that beats the {card}.",
    ),
    RemarkKind.OVERLOADED: (
        "{Who} cannot make it.",
        "The bid is {bid}, but winners that nobody can stop will make it {number} or more.",
    ),
    RemarkKind.SHUT_OUT: (
        "{Who} cannot make it.",
        "The bid is {bid}, but sure winners in the other hands leave room for only {number}.",
    ),
    RemarkKind.RUFF: ("An early ruff.", "{Who} trumped the {their_card}, which {others} needed to win."),
    RemarkKind.DUCKED: (
        "A spoiler.",
        "With the bid already gone, {who} kept the {card} back and left {others} a trick too many.",
    ),
    RemarkKind.DECLINED: (
        "A spoiler.",
        "{Who} could have used that trick, but kept the {card} back and left {others} one too many.",
    ),
    RemarkKind.STOLEN: (
        "A spoiler.",
        "With the bid already gone, {who} chose to take a trick that {others} had to have.",
    ),
    RemarkKind.LEADER_OVER: ("The leader is set.", "{Who} bid {bid}, and the {card} took a trick too many."),
    RemarkKind.LEADER_SHORT: ("The leader is set.", "{Who} bid {bid}, and can no longer get there."),
    RemarkKind.BIG_BID: ("A big bid comes home.", "{Who} took exactly {bid} of the {number} tricks."),
    RemarkKind.ALL_MISSED: ("A wreck.", "Nobody made their bid."),
    RemarkKind.NEW_LEADER: ("A new leader.", "{Who} went past {others}, to lead by {points}."),
    RemarkKind.LEAD_GREW: ("Pulling away.", "{Who} stretched the lead from {was} to {points}."),
    RemarkKind.LEAD_SHRANK: ("It is closing up.", "{Who} saw the lead fall from {was} to {points}."),
    RemarkKind.CLINCHED: ("It is decided.", "Nobody can catch {who} now, at {points} ahead."),
    RemarkKind.WON: ("Game over.", "{Who} won by {points}."),
    RemarkKind.TIED: ("Game over.", "{Others} tied for the win, on {points}."),
    # For the recap.
    RemarkKind.MADE: ("Made.", "{Who} bid {bid} and made it."),
    RemarkKind.MISSED: ("Missed.", "{Who} bid {bid} and took {number}."),
    RemarkKind.SCORED: ("Odd tricks.", "{Who} scored {points}."),
}
_ABOUT_SIDES = {
    RemarkKind.NEW_LEADER,
    RemarkKind.LEAD_GREW,
    RemarkKind.LEAD_SHRANK,
    RemarkKind.CLINCHED,
    RemarkKind.WON,
    RemarkKind.TIED,
    RemarkKind.SCORED,
}


def commentary(remark: Remark, rules: Rules, names: Sequence[str]) -> tuple[str, str]:
    """A headline, and the sentence that follows it."""
    inside = [name.lower() if name == YOU else name for name in names]

    def called(*seats: int) -> str:
        whole_side = remark.topic in _ABOUT_SIDES
        return listing(
            side_name(rules, inside, seat, "and") if whole_side else inside[seat] for seat in seats
        )

    def opening(words: str) -> str:
        return YOU + words[len(YOU) :] if words.replace(",", " ").split(" ")[0] == YOU.lower() else words

    who, others = called(remark.seat), called(*remark.others)
    words = {
        "who": who,
        "Who": opening(who),
        "others": others,
        "Others": opening(others),
        "bid": remark.bid,
        "number": numeral(remark.number),
        "was": numeral(remark.was),
        "points": count(remark.number, "point"),
        "card": remark.card and card_name(remark.card),
        "their_card": remark.their_card and card_name(remark.their_card),
    }
    headline, sentence = _SENTENCES[remark.topic]
    return headline.format_map(words), sentence.format_map(words)
