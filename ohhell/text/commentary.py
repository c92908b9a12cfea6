"""What the commentary says. The sentences suit a person called "You" as well as they suit a name."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.core.cards import Card
from ohhell.core.rules import Rules
from ohhell.text.moves import card_chip
from ohhell.text.results import YOU, side_name
from ohhell.words import chance_text, count, listing


@dataclass(frozen=True)
class Remark:
    """Something that matters. Its kind's sentence shows what the other fields mean."""

    kind: str
    seat: int
    """Whose bid, or whose score, it is about."""
    others: tuple[int, ...] = ()
    """Who did it to them, or whom they passed."""
    card: Card | None = None
    other_card: Card | None = None
    before: float = 0
    after: float = 0
    bid: int = 0
    number: int = 0
    turn: int = 0
    """Picks among the kind's headlines, so that they take turns."""

    @property
    def is_a_blow(self) -> bool:
        """Whether it tells of a card that cut its seat's chance."""
        return self.after < self.before


_FALLS, _RISES = (
    "{whose} chance fell from {before} to {after}.",
    "{whose} chance rose from {before} to {after}.",
)
_WORDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    # After the bids.
    "short": (
        ("One to watch.", "Work to do.", "An uphill hand.", "Short of tricks?"),
        ("{whose} hand may fall short. Watch {card}: it has to win.",),
    ),
    "over": (
        ("Too strong for comfort.", "Danger ahead.", "A trick too many?", "Something to lose."),
        ("{whose} hand may take too many. Watch {card}: it has to lose.",),
    ),
    "bound-short": (
        ("Bad cards.", "No way through.", "The deal is cruel."),
        ("{whose} {card} has to win, and will not.",),
    ),
    "bound-over": (
        ("No escape.", "Stuck with it.", "Nowhere to hide."),
        ("{whose} {card} has to lose, and will not.",),
    ),
    "calm": (("All quiet.", "Well bid.", "Plain sailing."), ("As the cards lie, every bid should be made.",)),
    # The mover's own chance.
    "found": (
        ("Just the card.", "Well chosen.", "That will do.", "Right first time."),
        ("{who} chose {card}, for a chance of {after}. {other_card} would have left {before}.",),
    ),
    "missed": (
        ("The wrong way.", "Unlucky.", "If only.", "A costly choice.", "Hidden cards hurt."),
        ("{who} chose {card}, for a chance of {after}. {other_card} would have given {before}.",),
    ),
    "saved": (
        ("The only way.", "That makes it.", "Home and dry.", "Nicely done."),
        ("{who} chose {card}. {other_card} would have sunk the bid.",),
    ),
    "sunk": (
        ("So near.", "There goes the bid.", "Fatal.", "Not to be."),
        ("{who} chose {card}. As the cards lie, {other_card} would have made the bid.",),
    ),
    # Another seat's.
    "spoiled": (
        ("A spoiler.", "That was meant.", "No mercy."),
        ("{others} played {card} to do harm.", _FALLS),
    ),
    "ruffed": (("Ruffed.", "Out comes a trump."), ("{others} trumped {other_card}.", _FALLS)),
    "beaten": (("Overtaken.", "Not high enough."), ("{others} beat {other_card} with {card}.", _FALLS)),
    "left": (("Left holding it.", "No help there."), ("{others} let {other_card} stand.", _FALLS)),
    "bad-lead": (("An awkward lead.", "Wrong suit.", "That lead hurts."), ("{others} led {card}.", _FALLS)),
    "hurt": (("A quiet blow.", "That matters."), ("{others} parted with {card}.", _FALLS)),
    "rescued": (
        ("Off the hook.", "A rescue.", "Saved."),
        ("{others} took the trick from {other_card}.", _RISES),
    ),
    "gifted": (("A gift.", "Let through."), ("{others} let {other_card} stand.", _RISES)),
    "good-lead": (
        ("A friendly lead.", "Just what was wanted.", "Lucky suit."),
        ("{others} led {card}.", _RISES),
    ),
    "helped": (("A stroke of luck.", "Some help."), ("{others} parted with {card}.", _RISES)),
    "spared": (
        ("A narrow escape.", "Breathe again.", "Danger passed."),
        ("{others} chose {card}. {whose} chance would have fallen to {before} with {other_card}.",),
    ),
    "unaided": (
        ("No way out.", "The door shuts.", "Still in trouble."),
        ("{others} chose {card}. {whose} chance would have risen to {before} with {other_card}.",),
    ),
    # After a hand.
    "wreck": (("A wreck.",), ("Nobody made their bid.",)),
    "new-leader": (("A new leader.", "All change."), ("{side} went past {passed}, to lead by {points}.",)),
    "clinched": (("It is decided.",), ("Nobody can catch {side} now, at {points} ahead.",)),
    "won": (("Game over.",), ("{side} won by {points}.",)),
    "tied": (("Game over.",), ("{sides} tied for the win, on {points}.",)),
    # For the recap.
    "made": (("Made.",), ("{who} bid {bid} and made it.",)),
    "set": (("Missed.",), ("{who} bid {bid} and took {number}.",)),
    "scored": (("Odd tricks.",), ("{side} scored {points}.",)),
}
"""Each kind's headlines, and its sentences."""


def commentary(remark: Remark, rules: Rules, names: Sequence[str]) -> tuple[str, str]:
    """A headline, and what follows it."""
    inside = [name.lower() if name == YOU else name for name in names]
    words = {
        "who": names[remark.seat],
        "whose": _whose(names[remark.seat]),
        "others": listing(names[seat] for seat in remark.others),
        "side": side_name(rules, names, remark.seat, "and"),
        "sides": listing(side_name(rules, names, seat, "and") for seat in remark.others),
        "passed": listing(side_name(rules, inside, seat, "and") for seat in remark.others),
        "card": remark.card and card_chip(remark.card),
        "other_card": remark.other_card and card_chip(remark.other_card),
        "before": chance_text(remark.before),
        "after": chance_text(remark.after),
        "bid": remark.bid,
        "number": remark.number,
        "points": count(remark.number, "point"),
    }
    headlines, lines = _WORDS[remark.kind]
    return headlines[remark.turn % len(headlines)], " ".join(line.format_map(words) for line in lines)


def crux_question(mover: str, owner: str) -> tuple[str, str]:
    """What hangs on a card that is about to be played. `owner` is whose chance it is."""
    question = "Which card did you play?" if mover == YOU else f"Which card will {mover} play?"
    return question, f"{_whose(owner)} chance hangs on it. Click a card to guess."


def _whose(name: str) -> str:
    return "Your" if name == YOU else f"{name}’s"
