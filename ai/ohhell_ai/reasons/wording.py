"""Facts in English.

The coach turns a sentence into the second person word by word, so the speaker is only ever "I", "I am",
"me", "my" or "mine".
"""

from collections.abc import Callable
from string import Formatter
from typing import Any

from ohhell import Card, Suit, View, rank_name, suit, suit_name
from ohhell_ai.reasons.fact import Fact

LONGEST = 110
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")

# Each kind of fact, said in one or more ways that are set apart by "|". `_Speaker` knows the formats.
PHRASES = {
    # A hand, to explain a bid.
    "sure_tricks": "the {cards:and} of trumps cannot lose",
    "high_cards": "I hold {count:#card} above the jack",
    "low_cards": "I hold {count:#card} below the seven to duck with",
    "nothing_above": "I hold no trumps and nothing above the {top:rank}",
    "no_trumps": "I hold {high:#card} above the jack but no trumps",
    "no_trumps_and_low": "I have no trumps and {low:#low card} to duck with",
    "trumps_and_low": "I have {low:#low card} to duck with beside my {trumps:#trump}",
    "trumps_and_aces": "I hold {trumps:#trump} and {aces:#side ace}",
    "trumps_and_high": "I hold {trumps:#trump} and {high:#side card} above the jack",
    "lone_trump": "the {top:rank} is my only trump|I hold just one trump, the {top:rank}",
    "trumps_headed": "I hold {trumps:#trump}, headed by the {top:rank}|"
    "the {top:rank} tops my {trumps:#trump}",
    "must_be_led": "my card can win only if {suit:suits} are led",
    "one_card_odds": "my card loses to {better} of the {unseen} that I cannot see",
    # The table, to explain a bid.
    "hook": "the hook forbids {barred}|as dealer I may not bid {barred}",
    "bids_so_far": "the bids so far come to {total} of {cards}|the others have bid {total} of {cards} so far",
    "no_takers": "nobody has bid for a trick yet",
    "first_lead": "I have the first lead|the opening lead is mine",
    # No choice.
    "last_card": "it is my last card",
    "must_follow": "it is my only {suit:suit}, and I must follow suit|"
    "I have no other {suit:suit} to follow with",
    "trumps_unbroken": "it is my only side card, and trumps are not yet broken",
    # What can beat it.
    "unbeatable": "nothing can beat it now|no card that is still out can beat it",
    "only_a_ruff": "only a ruff can beat it|it wins unless somebody trumps it",
    "few_above": "only the {cards:or} can beat it",
    "few_or_a_ruff": "only a ruff or the {cards:or} can beat it",
    # Leads.
    "draws_from_top": "it draws trumps from the top|nobody else can hold a higher trump",
    "draws_trumps": "it draws trumps, with {unseen:#} still unseen|it goes after the {unseen:#unseen trump}",
    "may_be_ruffed": "{seat:who} is out of {suit:suits} and may ruff it",
    "returns_suit": "it returns {suit:suits}, the suit that my partner led first",
    "long_suit": "it works on my long suit of {count:#} {suit:suits}",
    "clears_for_ruff": "it is my last {suit:suit}, which frees me to ruff|"
    "it clears my {suit:suits} for a later ruff",
    "all_above": "every unseen {suit:suit} is higher|nobody else can hold a lower {suit:suit}",
    "leads_last_of_suit": "it lets go my last {suit:suit} with {above:#higher one} unseen",
    "many_above": "it leads {suit:suits} with {above:#higher one} unseen|"
    "{above:#} of the unseen {suit:suits} would beat it",
    # Beating the best card so far.
    "cannot_duck_plays_low": "I cannot get under the {best:card}, so I play as low as I can",
    "cannot_duck_plays_high": "I cannot get under the {best:card}, so I unload the highest card that I can",
    "ruffs": "it ruffs the {best:rank} of {suit:suits}|"
    "being out of {suit:suits}, I can trump the {best:card}",
    "overruffs": "it overruffs the {best:rank}|being out of {suit:suits}, I can overtrump the {best:rank}",
    "wins": "it takes the trick from the {best:card}|it beats the {best:card} with nobody left to play",
    "wins_cheaply": "it is my cheapest way to beat the {best:card}",
    "wins_with_highest": "it wins over the {best:card} while using up my top {suit:suit}",
    "third_hand_high": "third hand plays high, over the {best:card}",
    "lowest_still_beats": "even my lowest {suit:suit} beats the {best:card}",
    "beats": "it beats the {best:card} with {behind:#player} still to come",
    # Losing the trick.
    "partner_winning": "my partner is already winning with the {best:card}|"
    "the trick is with my partner's {best:card} so far",
    "highest_loser": "it is my highest {suit:suit} that loses to the {best:card}",
    "outranked": "I cannot beat the {best:card}",
    "outranked_plays_low": "I cannot beat the {best:card}, so I play low|"
    "I save my better cards, as I cannot beat the {best:card}",
    "second_hand_low": "second hand plays low, as my partner has the last word",
    "ducks": "it ducks under the {best:card}|it stays below the {best:card}",
    "underruffs": "it sheds a trump safely under the {best:rank}",
    "declines_ruff": "I keep my trumps and let the {best:card} go",
    "discards_last": "it throws away my last {suit:suit}|it leaves me with no {suit:suits}",
    "discards_highest": "it gets rid of my highest {suit:suit}|"
    "it unloads my top {suit:suit} at no risk of winning",
    "discards_lowest": "it gives up only my lowest {suit:suit}",
    "discards": "being out of {led:suits}, I let a {suit:suit} go",
    # Why it matters.
    "bid_zero": "I want no tricks at all|I bid zero",
    "bid_met": "I want no more tricks|I already have my bid",
    "need": "I still need {need:#trick}|I am {need:#trick} short of my bid",
    "need_all": "I need every trick that is left",
    "need_covered": "my top trumps are sure of the {need:#trick} I need",
    "can_wait": "the {need:#trick} I need can come later|I need only {need:#} of the last {left:#}",
    "over_bid": "I am already {by:#} over my bid",
    "out_of_reach": "my bid is out of reach",
    "tricks_still_count": "with my bid lost a trick still helps my score",
    "rival_is_full": "{seat:who} does not want this trick",
    "rival_needs": "{seat:who} still needs {need:#trick}",
    "side_scoring": "every trick now scores for my side",
    "side_short": "my side needs {need:#more trick} to score",
}


def sentence(view: View, first: Fact, second: Fact | None) -> str:
    """The facts as one sentence; the first alone where both would run long."""
    speaker = _Speaker(view)
    text = speaker.say(first)
    if second:
        link = ", though " if first.lean * second.lean < 0 else "; " if _is_compound(text) else ", and "
        if len(both := text + link + speaker.say(second)) < LONGEST:
            text = both
    return f"{text[0].upper()}{text[1:]}."


def _is_compound(clause: str) -> bool:
    return " and " in clause or "," in clause


class _Speaker(Formatter):
    """Fills in a phrase as one seat would say it. `{n:#trick}` counts in words: "two tricks"."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.formats: dict[str, Callable[[Any], str]] = {
            "": str,
            "rank": rank_name,
            "card": self._card,
            "suit": lambda letter: self._suits(letter).removesuffix("s"),
            "suits": self._suits,
            "and": lambda cards: _ranks(cards, "and"),
            "or": lambda cards: _ranks(cards, "or"),
            "who": self._who,
        }

    def say(self, fact: Fact) -> str:
        ways = PHRASES[fact.kind].split("|")
        # The wording turns with the trick and the seat, so that it varies and yet repeats.
        return self.format(ways[(len(self.view.hand) + self.view.seat) % len(ways)], **fact.details)

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("#"):
            return _count(value, format_spec.removeprefix("#"))
        return self.formats[format_spec](value)

    def _card(self, card: Card) -> str:
        """A card in the trick: its rank will do, unless it is a ruff."""
        ruff = suit(card) != suit(self.view.trick[0].card)
        return rank_name(card) + (" of trumps" if ruff else "")

    def _suits(self, letter: Suit) -> str:
        return "trumps" if letter == self.view.trump else suit_name(letter)

    def _who(self, seat: int) -> str:
        view = self.view
        steps = (seat - view.seat) % view.players
        if seat == view.partner:
            return "my partner"
        if steps == 1:
            return "the next player"
        if steps == view.players - 1:
            return "the player on my right"
        if seat == view.dealer:
            return "the dealer"
        return "the player opposite" if 2 * steps == view.players else "another player"


def _count(number: int, noun: str) -> str:
    word = NUMBERS[number] if number < len(NUMBERS) else str(number)
    if not noun:
        return word if number else "none"
    return f"{word} {noun}{'' if number == 1 else 's'}"


def _ranks(cards: tuple[Card, ...], conjunction: str) -> str:
    *others, last = map(rank_name, cards)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
