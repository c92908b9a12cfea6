"""A reason in words. `phrases` has the sentences, and `Voice` fills them in."""

from collections.abc import Callable, Iterator
from string import Formatter
from typing import Any

from ohhell import SUITS, Budget, Card, Move, Play, Suit, View, rank_name, suit, suit_name
from ohhell_ai.reasons.facts import Fact, Reason
from ohhell_ai.reasons.phrases import PHRASES

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
FIRST_PERSON = {"I": "I", "me": "me", "my": "my", "mine": "mine"}
SECOND_PERSON = {"I": "you", "me": "you", "my": "your", "mine": "yours"}
SELDOM, CONTRAST = 0.45, 0.15
"""A chance may be called "only" if it is below the first, and this far below any that came before it."""
ALMOST = 0.995
"""From here up, a chance is rounded to 100%."""
CARD_DETAILS = ("better", "worse", "one", "other", "card", "first")


def say(view: View, budget: Budget, reason: Reason) -> str:
    """One or two sentences: as advice if the budget asks for that, and otherwise in the bot's own voice."""
    voice = Voice(view, budget, reason)
    verdict = voice.fill(reason.verdict) if reason.verdict else ""
    voice.suit_in_mind = None
    sentences = [voice.fill(fact, verdict=verdict) for fact in (reason.plan, reason.cause) if fact]
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)


class Voice(Formatter):
    """Knows the formats in a phrase, such as `{better:move}` and `{a:often}`."""

    def __init__(self, view: View, budget: Budget, reason: Reason) -> None:
        self.view, self.budget = view, budget
        self.person = SECOND_PERSON if budget.advice else FIRST_PERSON
        self.suit_in_mind = view.led
        """While the verdict is being said, a card of this suit needs only its rank."""
        self._ranks = [card[0] for card in set(_cards_in(reason))]
        self._named: set[Card] = set()
        self._last_chance: float | None = None
        self._formats: dict[str, Callable[[Any], str]] = {
            "": str,
            "move": self._move,
            "and": lambda cards: self._cards(cards, "and"),
            "or": lambda cards: self._cards(cards, "or"),
            "played": self._played,
            "suit": lambda letter: self._suits(letter).removesuffix("s"),
            "suits": self._suits,
            "length": lambda held: _several(held[0], suit_name(held[1]).removesuffix("s")),
            "who": self._who,
            "tricks": lambda number: _several(number, "trick"),
            "number": _number,
            "nth": lambda number: ORDINALS[number] if number < len(ORDINALS) else f"{number}th",
            "often": self._often,
            "only": lambda chance: self._often(chance, small=True),
            "%": lambda chance: f"{'nearly ' if ALMOST <= chance < 1 else ''}{chance:.0%}",
            "mean": lambda number: f"{number:.1f}".replace("-", "−"),
        }

    def fill(self, fact: Fact, **more: str) -> str:
        self._last_chance = None
        return self.format(PHRASES[fact.kind], **self.person, **fact.details, **more)

    def format_field(self, value: Any, format_spec: str) -> str:
        return self._formats[format_spec](value)

    def _move(self, move: Move) -> str:
        """`2`, `the king of hearts`, or `the king` where no other king could be meant."""
        if isinstance(move, int):
            return str(move)
        if len(move) == 1:
            return suit_name(move)
        if suit(move) not in SUITS:
            return f"{'a' if self._has_twin(move) else 'the'} {rank_name(move)}"
        known = (move in self._named and not self._has_twin(move)) or suit(move) == self.suit_in_mind
        if not self._named:
            self.suit_in_mind = suit(move)
        elif not known:
            self.suit_in_mind = None
        self._named.add(move)
        if known and self._ranks.count(move[0]) == 1:
            return f"the {rank_name(move)}"
        return f"the {rank_name(move)} of {self._suits(suit(move))}"

    def _has_twin(self, card: Card) -> bool:
        """Whether the seat may play another card of the same rank."""
        choices = [each for each in self.view.hand if self.view.bidding or each in self.view.legal]
        return any(other != card and other[0] == card[0] for other in choices)

    def _often(self, chance: float, *, small: bool = False) -> str:
        """`40% of the time`, and after that just `12%`. Only a certainty is `never` or `for certain`."""
        if chance in (0, 1):
            return "for certain" if chance else "never"
        percent, earlier = f"{chance:.0%}", self._last_chance
        if percent in ("0%", "100%"):
            return "almost never" if percent == "0%" else "almost every time"
        self._last_chance = chance
        only = small and chance < SELDOM and (earlier is None or earlier - chance >= CONTRAST)
        return f"{'only ' if only else ''}{percent}{' of the time' if earlier is None else ''}"

    def _cards(self, cards: tuple[Card, ...], conjunction: str) -> str:
        """`the ace and king of trumps`, or `the ace of trumps and the king of hearts`."""
        self._named.update(cards)
        by_suit = {suit(card): [each for each in cards if suit(each) == suit(card)] for card in cards}
        groups = [
            f"the {_listing([rank_name(card) for card in held], conjunction)} of {self._suits(letter)}"
            if letter in SUITS
            else _several(len(held), rank_name(held[0]))
            for letter, held in by_suit.items()
        ]
        return _listing(groups, conjunction)

    def _played(self, play: Play) -> str:
        """A card in the trick: `Juno’s nine`, `your ace of trumps`, or with no names `the nine`."""
        ruff = suit(play.card) == self.view.trump != self.view.led
        unclear = suit(play.card) in SUITS and play.card[0] in self._ranks
        card = rank_name(play.card) + (f" of {self._suits(suit(play.card))}" if ruff or unclear else "")
        name = self._name(play.seat)
        return f"your {card}" if name == "you" else f"{name}’s {card}" if name else f"the {card}"

    def _suits(self, letter: Suit) -> str:
        return "trumps" if letter == self.view.trump else suit_name(letter)

    def _name(self, seat: int) -> str | None:
        name = self.budget.names[seat].strip() if seat < len(self.budget.names) else ""
        if name.lower() == "you":  # In advice, "you" is already the seat that is advised.
            return None if self.budget.advice else "you"
        return name or (f"{self.person['my']} partner" if seat == self.view.partner else None)

    def _who(self, seat: int) -> str:
        view, my = self.view, self.person["my"]
        left, right = (seat - view.seat) % view.players, (view.seat - seat) % view.players
        if name := self._name(seat):
            return name
        if left == right:
            return "the player opposite"
        side, steps = ("left", left) if left < right else ("right", right)
        return f"the player on {my} {side}" if steps == 1 else f"the {ORDINALS[steps]} player on {my} {side}"


def _cards_in(reason: Reason) -> Iterator[Card]:
    for fact in filter(None, reason):
        yield from (card for key in CARD_DETAILS if isinstance(card := fact.details.get(key), str))
        yield from fact.details.get("cards", ())


def _number(number: int) -> str:
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def _several(number: int, noun: str) -> str:
    return f"one {noun}" if number == 1 else f"{_number(number)} {noun}s"


def _listing(words: list[str], conjunction: str) -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else words[0]
