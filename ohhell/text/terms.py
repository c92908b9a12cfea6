"""The game's own words, each with what it means to somebody who has never played."""

from ohhell.language import Messages

# Each has the forms of it to look for on a screen, its name and its meaning.
EVERYDAY = Messages(
    {
        "trick": (
            "word forms|trick, tricks",
            "Trick",
            "One card from each player. The best card takes it, and its player leads the next.",
        ),
        "bid": (
            "word forms|bid, bids, bidding",
            "noun|Bid",
            "How many tricks a player says that they will take. The aim is to take exactly that.",
        ),
        "trump": ("word forms|trump, trumps", "Trumps", "The suit that beats all the others in this hand."),
        "lead": (
            "word forms|led, your lead, first lead",
            "noun|Lead",
            "The first card of a trick. The others must play that suit if they can.",
        ),
        "dealer": (
            "word forms|dealer",
            "Dealer",
            "The player who dealt this hand, and who usually bids last. The deal passes to the left.",
        ),
        "follow": (
            "word forms|follow suit",
            "Following suit",
            "Playing a card of the suit that was led. You must, if you have one.",
        ),
    }
)
JARGON = Messages(
    {
        "hook": (
            "word forms|hook",
            "The hook",
            "The last bidder may not make the bids add up to the tricks, so somebody must miss.",
        ),
        "ruff": (
            "word forms|ruff, ruffs, ruffed, ruffing",
            "term|Ruff",
            "To play a trump on a suit that you have none of, and so win the trick.",
        ),
        "void": ("word forms|void, voids", "Void", "Having no cards of a suit."),
        "duck": (
            "word forms|duck, ducks, ducked, ducking",
            "Duck",
            "To play low, and lose a trick on purpose.",
        ),
        "spoil": (
            "word forms|spoil, spoils, spoiled, spoiling, spoilt",
            "Spoil",
            "To make another player miss their bid, with a trick too many or too few.",
        ),
        "discard": (
            "word forms|discard, discards, discarded",
            "Discard",
            "To throw a card away on a suit that you have none of.",
        ),
        "broken": (
            "word forms|broken",
            "Broken trumps",
            "Under some rules nobody may lead a trump until one has been played on another suit.",
        ),
        "streak": (
            "word forms|streak, streaks",
            "Streak",
            "Several bids made in a row, or missed in a row. Some games give or take points for it.",
        ),
        "forehead": (
            "word forms|forehead",
            "Forehead hand",
            "A hand of one card each, in which you see every card but your own.",
        ),
        "wizard": (
            "word forms|wizards",
            "Wizard",
            "A card that may be played at any time. The first one takes the trick.",
        ),
        "jester": (
            "word forms|jester, jesters",
            "Jester",
            "A card that may be played at any time, and loses to every other.",
        ),
        "ohsc": (
            "word forms|OHSC",
            "OHSC",
            "The rules of OHSCv2, a score-keeping program: big hands, and −10 for too many tricks.",
        ),
        "accuracy": (
            "word forms|accuracy",
            "Accuracy",
            "100% is play with no mistakes. 0% gives away as much as moves picked at random.",
        ),
        "rating": (
            "word forms|rating",
            "Rating",
            "How good your decisions are, whatever your luck. Novice is 1000, Steady 1500 and Expert 2000.",
        ),
        "deal": (
            "word forms|deal number",
            "Deal number",
            "It decides the cards. The same number gives the same deals on any computer.",
        ),
    }
)
