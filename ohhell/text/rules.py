"""The rules in force, in plain words. All of it is generated from the data, so it cannot drift from play."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ohhell.core.bidding import last_bidder
from ohhell.core.cards import NO_TRUMP, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, suit_name
from ohhell.core.deck import deck_size, ranks_in_use
from ohhell.core.presets import PRESETS, preset_name
from ohhell.core.rules import CLASSIC, Rules
from ohhell.core.schedule import schedule
from ohhell.core.trumps import trump_rules
from ohhell.text.games import GAMES
from ohhell.text.scoring import scoring_brief, scoring_in_words
from ohhell.words import count, listing

PRESET_TITLES = {name: game.title for name, game in GAMES.items()}
_REGIONAL = [name for name in PRESETS if name not in ("classic", "quick", "ohsc", "whist")]
_MOST_LISTED = 12
_FINDING_TRUMPS = {
    "turned": "After the deal the next card is turned up, and its suit is trumps.",
    "last-card": "The dealer’s last card is shown, and its suit is trumps. It stays in the dealer’s hand.",
    "dealer": "After the deal, and before the bids, the dealer names a suit as trumps.",
    "high-bidder": "After the bids, the highest bidder (the earlier of equals) names a suit as trumps.",
}
_WHOLE_DECK = {
    "no-trump": "When the whole deck is dealt there are no trumps.",
    "last-card": "When the whole deck is dealt, the dealer’s last card is shown instead.",
}
_TIES = {
    "shared": "Equal totals share the win.",
    "extra-hand": "While first place is tied, everyone plays another hand of the last hand’s size.",
}
_FIRST_LEAD = {
    "left": "The dealer’s left leads first.",
    "dealer": "The dealer leads first.",
    "high-bidder": "The highest bidder leads first, or the earlier of two who bid alike.",
}


@dataclass(frozen=True)
class Topic:
    key: str
    title: str
    text: str


def explain_rules(rules: Rules, players: int) -> list[Topic]:
    """Raises if the rules do not suit this many players."""
    return [
        Topic("aim", "The aim", _aim(rules)),
        Topic("deal", "The deal", _deal(rules, players)),
        Topic("trumps", "Trumps", _trumps(rules, players)),
        *([Topic("bidding", "Bidding", _bidding(rules, players))] if rules.has_bids else []),
        Topic("trick", "Playing a trick", _play(rules, players)),
        Topic("scoring", "Scoring", scoring_in_words(rules)),
    ]


def differences_from_classic(rules: Rules, players: int) -> list[str]:
    """The sentences of the explanation that a player of the classic game has not heard."""

    def sentences(these: Rules) -> list[str]:
        topics = explain_rules(these, players)
        return [sentence for topic in topics for sentence in re.split(r"(?<=\.) ", topic.text)]

    known = sentences(replace(CLASSIC, sequence=rules.sequence, max_cards=rules.max_cards))
    return [sentence for sentence in sentences(rules) if sentence not in known]


def rules_title(rules: Rules) -> str:
    """A short name for any rules. A regional game keeps its name with other hand sizes, or more seats."""

    def is_version_of(game: Rules) -> bool:
        return replace(rules, sequence=game.sequence, seats=game.seats) == game

    name = preset_name(rules) or next((name for name in _REGIONAL if is_version_of(PRESETS[name])), "")
    return PRESET_TITLES.get(name, "House Whist" if rules.partners else "House rules")


def rules_summary(rules: Rules, players: int) -> str:
    """`19 hands of 10 … 1 … 10 cards; turned trumps; hook; exact bid 10 + tricks`."""
    sizes = schedule(rules, players)
    if not sizes:
        hands = "hands of any size"
    elif rules.target is None:
        hands = f"{count(len(sizes), 'hand')} of {_shape(sizes)}"
    else:
        hands = f"hands of {_shape(sizes)}"
    parts = [
        "partners" if rules.partners else "",
        hands,
        f"first to {rules.target}" if rules.target else "",
        _deck_summary(rules, players),
        _trump_summary(rules, players),
        "must trump" if rules.must_trump else "",
        "trumps must be broken" if rules.break_trumps else "",
        {"none": "no bids", "at-once": "bids at once"}.get(
            rules.bidding, "hook" if rules.hook else "no hook"
        ),
        {"dealer": "dealer leads", "high-bidder": "high bidder leads"}.get(rules.lead, ""),
        "forehead hand" if rules.forehead else "",
        scoring_brief(rules),
        f"{listing(map(suit_name, rules.double))} doubled" if rules.double else "",
        "streaks" if rules.streak else "",
        "ties are played off" if rules.tie == "extra-hand" else "",
    ]
    line = "; ".join(filter(None, parts))
    return line[0].upper() + line[1:]


def hand_title(number: int, length: int | None) -> str:
    """For hand `number`, from 0, of a game that is planned to have `length`."""
    if length is None:
        return f"Hand {number + 1}"
    return f"Hand {number + 1} of {length}" if number < length else f"Extra hand {number + 1 - length}"


def _aim(rules: Rules) -> str:
    if rules.partners:
        aim = "You and the player opposite are partners. Take as many tricks between you as you can."
    else:
        aim = "Say how many tricks you will take, then take exactly that many: no more and no fewer."
    if rules.target is None:
        end = "The highest total after the last hand wins."
    elif rules.partners:
        end = f"The game ends when a side has {count(rules.target, 'point')}, and the highest total wins."
    else:
        end = f"The game ends when someone has {count(rules.target, 'point')}, and the highest total wins."
    return f"{aim} {end} {_TIES[rules.tie]}"


def _deal(rules: Rules, players: int) -> str:
    sizes = schedule(rules, players)
    if not sizes:
        hands = "The table chooses the size of each hand."
    elif rules.target is None:
        hands = f"The game is {count(len(sizes), 'hand')} of {_shape(sizes)} each."
    elif len(set(sizes)) > 1:
        hands = f"Each player is dealt {_shape(sizes)}, and round again."
    else:
        hands = f"Each player is dealt {_shape(sizes)}."
    return f"{players} players use {_deck(rules, players)}. {hands} The deal passes to the left."


def _shape(sizes: Sequence[int]) -> str:
    """`10 … 1 … 10 cards`: a long run of steps of one is cut down to its ends, and repeats are counted."""
    if len(set(sizes)) == 1:
        return count(sizes[0], "card")
    pieces = [str(sizes[0])]
    for step, places in groupby(range(1, len(sizes)), key=lambda at: sizes[at] - sizes[at - 1]):
        run = [sizes[at] for at in places]
        if step == 0:
            pieces.append(f" (×{len(run) + 1})")
        else:
            pieces += [f" … {run[-1]}"] if abs(step) == 1 and len(run) > 2 else [f", {size}" for size in run]
    return "".join(pieces[:_MOST_LISTED]) + (" and more" if len(pieces) > _MOST_LISTED else "") + " cards"


def _deck(rules: Rules, players: int) -> str:
    ranks = ranks_in_use(rules, players)
    if rules.suits != len(SUITS) or ranks > len(RANKS):
        suited = f"{count(rules.suits, 'suit')} of {count(ranks, 'card')}"
    elif ranks < len(RANKS):
        suited = f"{rules.suits * ranks} cards, from the {RANK_NAMES[-ranks]} up to the ace"
    else:
        suited = "52 cards, aces high"
    return f"{suited}, with {_suitless(rules)}" if _suitless(rules) else suited


def _suitless(rules: Rules) -> str:
    numbers = {"wizard": rules.wizards, "jester": rules.jesters}
    return listing(count(number, name) for name, number in numbers.items() if number)


def _deck_summary(rules: Rules, players: int) -> str:
    stripped = ranks_in_use(rules, players) < len(RANKS)
    return _suitless(rules) or (f"{deck_size(rules, players)}-card deck" if stripped else "")


def _whole_deck_hands(rules: Rules, players: int) -> list[bool]:
    """For each hand, whether it leaves no card to turn."""
    return [players * cards >= deck_size(rules, players) for cards in schedule(rules, players)] or [False]


def _main_trump_rule(rules: Rules, players: int) -> str | None:
    """The way that trumps are found in most hands; None where a list gives several."""
    if len(ways := trump_rules(rules)) > 1:
        return None
    if ways == {"turned"} and all(_whole_deck_hands(rules, players)):
        return "last-card" if rules.full_deal == "last-card" else NO_TRUMP
    return ways.pop()


def _trump_summary(rules: Rules, players: int) -> str:
    if (way := _main_trump_rule(rules, players)) is None:
        return "rotating trumps"
    return {
        "turned": "turned trumps",
        "last-card": "dealer’s last card is trumps",
        "dealer": "dealer names trumps",
        "high-bidder": "high bidder names trumps",
        NO_TRUMP: "no trumps",
        **{letter: f"{suit_name(letter)} are trumps" for letter in SUITS},
    }[way]


def _trumps(rules: Rules, players: int) -> str:
    way = _main_trump_rule(rules, players)
    if way == NO_TRUMP:
        return "There are no trumps."
    if way is None:
        order = ", ".join(SUIT_NAMES.get(rule, "a turned card") for rule in rules.trump[:_MOST_LISTED])
        then = "and so on" if len(rules.trump) > _MOST_LISTED else "and round again"
        sentences = [f"Trumps change with each hand: {order}, {then}."]
    else:
        sentences = [_FINDING_TRUMPS.get(way) or f"{suit_name(way).capitalize()} are always trumps."]
    sentences.append("Any trump beats every card of the other suits.")
    if trump_rules(rules) & {"turned", "last-card"}:
        sentences += ["If a wizard is turned, the dealer names trumps."] * bool(rules.wizards)
        sentences += ["If a jester is turned, there are none."] * bool(rules.jesters)
    if way != "last-card" and "turned" in trump_rules(rules) and any(_whole_deck_hands(rules, players)):
        sentences.append(_WHOLE_DECK[rules.full_deal])
    return " ".join(sentences)


def _bidding(rules: Rules, players: int) -> str:
    if rules.bidding == "at-once":
        sentences = [
            "Everyone bids in secret how many tricks they will take, and the bids are shown together."
        ]
    else:
        start = "Starting with the dealer" if rules.lead == "dealer" else "Starting on the dealer’s left"
        sentences = [
            f"{start}, each player bids how many tricks they will take. Zero is a bid.",
            _hook(rules),
        ]
    if rules.forehead and 1 in (schedule(rules, players) or (1,)):
        sentences.append("In a one-card hand you hold it to your forehead: you see every card but your own.")
    return " ".join(sentences)


def _hook(rules: Rules) -> str:
    if not rules.hooked:
        return "The bids may add up to the tricks."
    name = "The hook" if rules.hook_from == 1 else f"The hook, with {rules.hook_from} cards or more"
    return f"{name}: {last_bidder(rules)} may not make the bids add up to the tricks, so someone must miss."


def _play(rules: Rules, players: int) -> str:
    trumps = _main_trump_rule(rules, players) != NO_TRUMP
    sentences = [_FIRST_LEAD[rules.lead]]
    if trumps and rules.must_trump:
        sentences.append(
            "Follow the suit led if you can; if you cannot, you must play a trump if you have one."
        )
    else:
        sentences.append("Follow the suit led if you can; if you cannot, play any card.")
    if trumps:
        sentences.append(
            "The highest trump wins, or else the highest card of the suit led, and the winner leads next."
        )
    else:
        sentences.append("The highest card of the suit led wins, and the winner leads next.")
    if trumps and rules.break_trumps:
        sentences.append("You may not lead a trump until one has been played, unless you hold only trumps.")
    if rules.wizards:
        sentences.append(
            "A wizard may be played at any time, and the first one wins. If it is led, any card may follow."
        )
    if rules.jesters:
        sentences.append(
            "A jester may be played at any time, and loses. If it is led, the next card sets the suit."
        )
    if rules.jesters >= players:
        sentences.append("If every card in a trick is a jester, the first one wins.")
    if rules.jesters and rules.wizards:
        sentences.append("If a jester is led and a wizard comes next, there is no suit to follow.")
    return " ".join(sentences)
