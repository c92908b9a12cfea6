"""What the commentary says."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.core.cards import Card
from ohhell.core.rules import Rules
from ohhell.language import Messages, tr
from ohhell.text.moves import card_chip
from ohhell.text.results import is_you, side_name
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


_SENTENCES = Messages(
    {
        "short": ("{who}’s hand may fall short.", "Your hand may fall short."),
        "over": ("{who}’s hand may take too many.", "Your hand may take too many."),
        "must-win": ("Watch {card}: it has to win.",),
        "must-lose": ("Watch {card}: it has to lose.",),
        "bound-short": ("{who}’s {card} has to win, and will not.", "Your {card} has to win, and will not."),
        "bound-over": ("{who}’s {card} has to lose, and will not.", "Your {card} has to lose, and will not."),
        "calm": ("As the cards lie, every bid should be made.",),
        "gambled": (
            "{who} chose {card}, for a chance of {after}.",
            "You chose {card}, for a chance of {after}.",
        ),
        "chose": ("{who} chose {card}.", "You chose {card}."),
        "found": ("{other_card} would have left {before}.",),
        "missed": ("{other_card} would have given {before}.",),
        "saved": ("{other_card} would have sunk the bid.",),
        "sunk": ("As the cards lie, {other_card} would have made the bid.",),
        "falls": (
            "{who}’s chance fell from {before} to {after}.",
            "Your chance fell from {before} to {after}.",
        ),
        "rises": (
            "{who}’s chance rose from {before} to {after}.",
            "Your chance rose from {before} to {after}.",
        ),
        "spoiled": ("{who} played {card} to do harm.", "You played {card} to do harm."),
        "ruffed": ("{who} trumped {other_card}.", "You trumped {other_card}."),
        "beaten": ("{who} beat {other_card} with {card}.", "You beat {other_card} with {card}."),
        "left": ("{who} let {other_card} stand.", "You let {other_card} stand."),
        "led": ("{who} led {card}.", "You led {card}."),
        "parted": ("{who} parted with {card}.", "You parted with {card}."),
        "rescued": ("{who} took the trick from {other_card}.", "You took the trick from {other_card}."),
        "spared": (
            "{who}’s chance would have fallen to {before} with {other_card}.",
            "Your chance would have fallen to {before} with {other_card}.",
        ),
        "unaided": (
            "{who}’s chance would have risen to {before} with {other_card}.",
            "Your chance would have risen to {before} with {other_card}.",
        ),
        "wreck": ("Nobody made their bid.",),
        # Translators: {side} is one name or, at Whist, two. Word it to suit both.
        "new-leader": ("{side} took the lead, by {points}.", "You took the lead, by {points}."),
        "clinched": (
            "Nobody can catch {side} now, at {points} ahead.",
            "Nobody can catch you now, at {points} ahead.",
        ),
        "won": ("{side} won by {points}.", "You won by {points}."),
        "tied": ("{sides} tied for the win, on {points}.",),
        "made": ("{who} bid {bid} and made it.", "You bid {bid} and made it."),
        "set": ("{who} bid {bid} and took {took}.", "You bid {bid} and took {took}."),
        "scored": ("{side} scored {points}.", "You scored {points}."),
    }
)
"""Each as it is said of a name and then, if that differs, of the person who has given none."""
_TOLD = {
    "short": ("short", "must-win"),
    "over": ("over", "must-lose"),
    **{kind: ("gambled", kind) for kind in ("found", "missed")},
    **{kind: ("chose", kind) for kind in ("saved", "sunk", "spared", "unaided")},
    **{kind: (kind, "falls") for kind in ("spoiled", "ruffed", "beaten", "left")},
    "bad-lead": ("led", "falls"),
    "hurt": ("parted", "falls"),
    "rescued": ("rescued", "rises"),
    "gifted": ("left", "rises"),
    "good-lead": ("led", "rises"),
    "helped": ("parted", "rises"),
}
"""The kinds that take two sentences. The first is about whoever played the card."""
_HEADLINES = Messages(
    {
        "short": ("One to watch.", "Work to do.", "An uphill hand.", "Short of tricks?"),
        "over": ("Too strong for comfort.", "Danger ahead.", "A trick too many?", "Something to lose."),
        "bound-short": ("Bad cards.", "No way through.", "The deal is cruel."),
        "bound-over": ("No escape.", "Stuck with it.", "Nowhere to hide."),
        "calm": ("All quiet.", "Well bid.", "Plain sailing."),
        "found": ("Just the card.", "Well chosen.", "That will do.", "Right first time."),
        "missed": ("The wrong way.", "Unlucky.", "If only.", "A costly choice.", "Hidden cards hurt."),
        "saved": ("The only way.", "That makes it.", "Home and dry.", "Nicely done."),
        "sunk": ("So near.", "There goes the bid.", "Fatal.", "Not to be."),
        "spoiled": ("A spoiler.", "That was meant.", "No mercy."),
        "ruffed": ("Ruffed.", "Out comes a trump."),
        "beaten": ("Overtaken.", "Not high enough."),
        "left": ("Left holding it.", "No help there."),
        "bad-lead": ("An awkward lead.", "Wrong suit.", "That lead hurts."),
        "hurt": ("A quiet blow.", "That matters."),
        "rescued": ("Off the hook.", "A rescue.", "Saved."),
        "gifted": ("A gift.", "Let through."),
        "good-lead": ("A friendly lead.", "Just what was wanted.", "Lucky suit."),
        "helped": ("A stroke of luck.", "Some help."),
        "spared": ("A narrow escape.", "Breathe again.", "Danger passed."),
        "unaided": ("No way out.", "The door shuts.", "Still in trouble."),
        "wreck": ("A wreck.",),
        "new-leader": ("A new leader.", "All change."),
        "clinched": ("It is decided.",),
        "won": ("Game over.",),
        "tied": ("Game over.",),
        "made": ("Made.",),
        "set": ("Missed.",),
        "scored": ("Odd tricks.",),
    }
)


def commentary(remark: Remark, rules: Rules, names: Sequence[str]) -> tuple[str, str]:
    """A headline, and what follows it."""
    side = side_name(rules, names, remark.seat)
    places = {
        "side": side,
        "sides": listing(side_name(rules, names, seat) for seat in remark.others),
        "card": remark.card and card_chip(remark.card),
        "other_card": remark.other_card and card_chip(remark.other_card),
        "before": chance_text(remark.before),
        "after": chance_text(remark.after),
        "bid": remark.bid,
        "took": remark.number,
        "points": count(remark.number, "point"),
    }
    mover = remark.others[0] if remark.others and remark.kind in _TOLD else remark.seat
    told = []
    for key, seat in zip(_TOLD.get(remark.kind, (remark.kind,)), (mover, remark.seat), strict=False):
        yours = is_you(names[seat]) and (remark.card or not rules.partners)
        told.append(_SENTENCES[key][-1 if yours else 0].format(who=names[seat], **places))
    headlines = _HEADLINES[remark.kind]
    return headlines[remark.turn % len(headlines)], " ".join(told)


def crux_question(mover: str, owner: str) -> tuple[str, str]:
    """What hangs on a card that is about to be played. `owner` is whose chance it is."""
    yours = is_you(mover)
    question = tr("Which card did you play?") if yours else tr("Which card will {name} play?", name=mover)
    if is_you(owner):
        return question, tr("Your chance hangs on it. Click a card to guess.")
    return question, tr("{name}’s chance hangs on it. Click a card to guess.", name=owner)
