"""The rules in force, in plain words. All of it is generated from the data, so it cannot drift from play."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from ohhell.core.cards import NO_TRUMP, RANKS, SUIT_NAMES, SUITS
from ohhell.core.deck import deck_size, ranks_in_use
from ohhell.core.presets import PRESETS, preset_name
from ohhell.core.rules import CLASSIC, Rules
from ohhell.core.schedule import schedule
from ohhell.core.trumps import trump_rules
from ohhell.language import Messages, tr, trn
from ohhell.text.games import GAMES
from ohhell.text.moves import index_of, suit_title, suit_word
from ohhell.text.scoring import scoring_brief, scoring_in_words
from ohhell.words import count, listing

_REGIONAL = [name for name in PRESETS if name not in ("classic", "quick", "ohsc", "whist")]
_MOST_LISTED = 12
_FINDING_TRUMPS = Messages(
    {
        "turned": "After the deal the next card is turned up, and its suit is trumps.",
        "last-card": "The dealer’s last card is shown, and its suit is trumps. It "
        "stays in the dealer’s hand.",
        "dealer": "After the deal, and before the bids, the dealer names a suit as trumps.",
        "high-bidder": "After the bids, the highest bidder (the earlier of equals) names a suit as trumps.",
    }
)
_WHOLE_DECK = Messages(
    {
        "no-trump": "When the whole deck is dealt there are no trumps.",
        "last-card": "When the whole deck is dealt, the dealer’s last card is shown instead.",
    }
)
_TIES = Messages(
    {
        "shared": "Equal totals share the win.",
        "extra-hand": "While first place is tied, everyone plays another hand of the last hand’s size.",
    }
)
_FIRST_LEAD = Messages(
    {
        "left": "The dealer’s left leads first.",
        "dealer": "The dealer leads first.",
        "high-bidder": "The highest bidder leads first, or the earlier of two who bid alike.",
    }
)


@dataclass(frozen=True)
class Topic:
    key: str
    title: str
    text: str


def explain_rules(rules: Rules, players: int) -> list[Topic]:
    """Raises if the rules do not suit this many players."""
    return [
        Topic("aim", tr("The aim"), _aim(rules)),
        Topic("deal", tr("The deal"), _deal(rules, players)),
        Topic("trumps", tr("Trumps"), _trumps(rules, players)),
        *([Topic("bidding", tr("Bidding"), _bidding(rules, players))] if rules.has_bids else []),
        Topic("trick", tr("Playing a trick"), _play(rules, players)),
        Topic("scoring", tr("Scoring"), scoring_in_words(rules)),
    ]


def differences_from_classic(rules: Rules, players: int) -> list[str]:
    """The sentences of the explanation that a player of the classic game has not heard."""

    def sentences(these: Rules) -> list[str]:
        topics = explain_rules(these, players)
        return [sentence for topic in topics for sentence in re.split(r"(?<=\.) ", topic.text)]

    known = sentences(replace(CLASSIC, sequence=rules.sequence, max_cards=rules.max_cards))
    return [sentence for sentence in sentences(rules) if sentence not in known]


def rules_title(rules: Rules) -> str:
    """A short name for any rules."""
    if name := _nearest_preset(rules):
        return GAMES[name].title
    return tr("House Whist") if rules.partners else tr("House rules")


@lru_cache(maxsize=64)
def _nearest_preset(rules: Rules) -> str:
    """A regional game keeps its name with other hand sizes, or more seats."""

    def is_version_of(game: Rules) -> bool:
        return replace(rules, sequence=game.sequence, seats=game.seats) == game

    return preset_name(rules) or next((name for name in _REGIONAL if is_version_of(PRESETS[name])), "")


def rules_summary(rules: Rules, players: int) -> str:
    """`19 hands of 10 … 1 … 10 cards; turned trumps; hook; exact bid 10 + tricks`."""
    sizes = schedule(rules, players)
    if not sizes:
        hands = tr("Hands of any size")
    elif rules.target is None:
        hands = trn("{n} hand of {cards}", "{n} hands of {cards}", len(sizes), cards=_shape(sizes))
    else:
        hands = tr("Hands of {cards}", cards=_shape(sizes))
    parts = [
        hands,
        tr("partners") if rules.partners else "",
        tr("first to {n}", n=rules.target) if rules.target else "",
        _deck_summary(rules, players),
        _trump_summary(rules, players),
        tr("must trump") if rules.must_trump else "",
        tr("trumps must be broken") if rules.break_trumps else "",
        {"none": tr("no bids"), "at-once": tr("bids at once")}.get(
            rules.bidding, tr("hook") if rules.hook else tr("no hook")
        ),
        {"dealer": tr("dealer leads"), "high-bidder": tr("high bidder leads")}.get(rules.lead, ""),
        tr("forehead hand") if rules.forehead else "",
        scoring_brief(rules),
        tr("{suits} doubled", suits=listing(map(suit_word, rules.double))) if rules.double else "",
        tr("streaks") if rules.streak else "",
        tr("ties are played off") if rules.tie == "extra-hand" else "",
    ]
    return "; ".join(filter(None, parts))


def hand_title(number: int, length: int | None) -> str:
    """For hand `number`, from 0, of a game that is planned to have `length`."""
    if length is None:
        return tr("Hand {n}", n=number + 1)
    if number < length:
        return tr("Hand {n} of {all}", n=number + 1, all=length)
    return tr("Extra hand {n}", n=number + 1 - length)


def _aim(rules: Rules) -> str:
    if rules.partners:
        aim = tr("You and the player opposite are partners. Take as many tricks between you as you can.")
    else:
        aim = tr("Say how many tricks you will take, then take exactly that many: no more and no fewer.")
    if rules.target is None:
        end = tr("The highest total after the last hand wins.")
    else:
        end = trn(
            "The game ends when a total reaches {n} point, and the highest total wins.",
            "The game ends when a total reaches {n} points, and the highest total wins.",
            rules.target,
        )
    return f"{aim} {end} {_TIES[rules.tie]}"


def _deal(rules: Rules, players: int) -> str:
    sizes = schedule(rules, players)
    if not sizes:
        hands = tr("The table chooses the size of each hand.")
    elif rules.target is None:
        hands = trn(
            "The game is {n} hand of {cards} each.",
            "The game is {n} hands of {cards} each.",
            len(sizes),
            cards=_shape(sizes),
        )
    elif len(set(sizes)) > 1:
        hands = tr("Each player is dealt {cards}, and round again.", cards=_shape(sizes))
    else:
        hands = tr("Each player is dealt {cards}.", cards=_shape(sizes))
    return " ".join((_deck(rules, players), hands, tr("The deal passes to the left.")))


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
    return tr("{sizes} cards", sizes="".join(pieces[:_MOST_LISTED]) + " …" * (len(pieces) > _MOST_LISTED))


def _deck(rules: Rules, players: int) -> str:
    ranks = ranks_in_use(rules, players)
    if rules.suits != len(SUITS) or ranks > len(RANKS):
        deck = tr("{players} players use a deck of {suits} × {ranks} cards.")
        deck = deck.format(players=players, suits=rules.suits, ranks=ranks)
    elif ranks < len(RANKS):
        deck = tr("{players} players use {cards} cards, from the {lowest} up to the ace.")
        deck = deck.format(
            players=players, cards=rules.suits * ranks, lowest=index_of(RANKS[-ranks] + SUITS[0])
        )
    else:
        deck = tr("{players} players use 52 cards, aces high.", players=players)
    extra = _suitless(rules)
    return " ".join((deck, tr("The deck also has {cards}.", cards=extra))) if extra else deck


def _suitless(rules: Rules) -> str:
    wizards = trn("{n} wizard", "{n} wizards", rules.wizards)
    jesters = trn("{n} jester", "{n} jesters", rules.jesters)
    return listing([wizards] * bool(rules.wizards) + [jesters] * bool(rules.jesters))


def _deck_summary(rules: Rules, players: int) -> str:
    stripped = ranks_in_use(rules, players) < len(RANKS)
    return _suitless(rules) or (tr("{n}-card deck", n=deck_size(rules, players)) if stripped else "")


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
        return tr("rotating trumps")
    return {
        "turned": tr("turned trumps"),
        "last-card": tr("dealer’s last card is trumps"),
        "dealer": tr("dealer names trumps"),
        "high-bidder": tr("high bidder names trumps"),
        NO_TRUMP: tr("no trumps"),
    }.get(way) or tr("{suit} are trumps", suit=suit_word(way))


def _trumps(rules: Rules, players: int) -> str:
    way = _main_trump_rule(rules, players)
    if way == NO_TRUMP:
        return tr("There are no trumps.")
    if way is None:
        ways = (
            suit_word(rule) if rule in SUIT_NAMES else tr("a turned card")
            for rule in rules.trump[:_MOST_LISTED]
        )
        order = ", ".join(ways) + " …" * (len(rules.trump) > _MOST_LISTED)
        sentences = [tr("Trumps change with each hand: {order}, and round again.", order=order)]
    else:
        sentences = [_FINDING_TRUMPS.get(way) or tr("{Suit} are always trumps.", Suit=suit_title(way))]
    sentences.append(tr("Any trump beats every card of the other suits."))
    if trump_rules(rules) & {"turned", "last-card"}:
        sentences += [tr("If a wizard is turned, the dealer names trumps.")] * bool(rules.wizards)
        sentences += [tr("If a jester is turned, there are none.")] * bool(rules.jesters)
    if way != "last-card" and "turned" in trump_rules(rules) and any(_whole_deck_hands(rules, players)):
        sentences.append(_WHOLE_DECK[rules.full_deal])
    return " ".join(sentences)


def _bidding(rules: Rules, players: int) -> str:
    sentences = [
        tr("Everyone bids in secret how many tricks they will take, and the bids are shown together.")
    ]
    if rules.bidding != "at-once":
        order = tr("Starting on the dealer’s left, each player bids how many tricks they will take.")
        if rules.lead == "dealer":
            order = tr("Starting with the dealer, each player bids how many tricks they will take.")
        sentences = [order, tr("Zero is a bid."), _hook(rules)]
    if rules.forehead and 1 in (schedule(rules, players) or (1,)):
        sentences += [tr("In a one-card hand you hold it to your forehead: you see every card but your own.")]
    return " ".join(sentences)


def _hook(rules: Rules) -> str:
    if not rules.hooked:
        return tr("The bids may add up to the tricks.")
    hook = tr("The hook: the dealer may not make the bids add up to the tricks, so someone must miss.")
    if rules.lead == "dealer":
        hook = tr(
            "The hook: the last bidder may not make the bids add up to the tricks, so someone must miss."
        )
    limit = tr("It applies with {n} cards or more.", n=rules.hook_from)
    return hook if rules.hook_from == 1 else f"{hook} {limit}"


def _play(rules: Rules, players: int) -> str:
    trumps = _main_trump_rule(rules, players) != NO_TRUMP
    follow = tr("Follow the suit led if you can; if you cannot, play any card.")
    if trumps and rules.must_trump:
        follow = tr("Follow the suit led if you can; if you cannot, you must play a trump if you have one.")
    wins = tr("The highest trump wins, or else the highest card of the suit led, and the winner leads next.")
    if not trumps:
        wins = tr("The highest card of the suit led wins, and the winner leads next.")
    sentences = [_FIRST_LEAD[rules.lead], follow, wins]
    if trumps and rules.break_trumps:
        sentences += [tr("You may not lead a trump until one has been played, unless you hold only trumps.")]
    wizard = tr(
        "A wizard may be played at any time, and the first one wins. If it is led, any card may follow."
    )
    jester = tr("A jester may be played at any time, and loses. If it is led, the next card sets the suit.")
    sentences += [wizard] * bool(rules.wizards) + [jester] * bool(rules.jesters)
    if rules.jesters >= players:
        sentences.append(tr("If every card in a trick is a jester, the first one wins."))
    if rules.jesters and rules.wizards:
        sentences.append(tr("If a jester is led and a wizard comes next, there is no suit to follow."))
    return " ".join(sentences)
