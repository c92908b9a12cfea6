"""The game's own words, each with what it means to somebody who has never played."""

# Each is under a regular expression for its forms, with its name.
EVERYDAY = {
    "tricks?": ("Trick", "One card from each player. The best card takes it, and its player leads the next."),
    "bids?|bidding": (
        "Bid",
        "How many tricks a player says that they will take. The aim is to take exactly that.",
    ),
    "trumps?": ("Trumps", "The suit that beats all the others in this hand."),
    "led|(?<=your )lead|(?<=first )lead": (
        "Lead",
        "The first card of a trick. The others must play that suit if they can.",
    ),
    "dealer": (
        "Dealer",
        "The player who dealt this hand, and who usually bids last. The deal passes to the left.",
    ),
    "follow suit": ("Following suit", "Playing a card of the suit that was led. You must, if you have one."),
}
JARGON = {
    "hook": (
        "The hook",
        "The last bidder may not make the bids add up to the tricks, so somebody must miss.",
    ),
    "ruff(?:s|ed|ing)?": ("Ruff", "To play a trump on a suit that you have none of, and so win the trick."),
    "voids?": ("Void", "Having no cards of a suit."),
    "duck(?:s|ed|ing)?": ("Duck", "To play low, and lose a trick on purpose."),
    "spoil(?:s|ed|ing|t)?": (
        "Spoil",
        "To make another player miss their bid, with a trick too many or too few.",
    ),
    "discard(?:s|ed)?": ("Discard", "To throw a card away on a suit that you have none of."),
    "broken": (
        "Broken trumps",
        "Under some rules nobody may lead a trump until one has been played on another suit.",
    ),
    "streaks?": (
        "Streak",
        "Several bids made in a row, or missed in a row. Some games give or take points for it.",
    ),
    "forehead": ("Forehead hand", "A hand of one card each, in which you see every card but your own."),
    "wizards": ("Wizard", "A card that may be played at any time. The first one takes the trick."),
    "jesters?": ("Jester", "A card that may be played at any time, and loses to every other."),
    "OHSC": ("OHSC", "The rules of OHSCv2, a score-keeping program: big hands, and −10 for too many tricks."),
    "accuracy": (
        "Accuracy",
        "100% is play with no mistakes. 0% gives away as much as moves picked at random.",
    ),
    "rating": (
        "Rating",
        "How good your decisions are, whatever your luck. Novice is 1000, Steady 1500 and Expert 2000.",
    ),
    "deal number": (
        "Deal number",
        "It decides the cards. The same number gives the same deals on any computer.",
    ),
}
