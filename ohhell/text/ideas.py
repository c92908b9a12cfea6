"""Each idea's name and its advice, which hold in any position. `reasons` has what is said of one position."""

from typing import NamedTuple

from ohhell.language import Messages


class IdeaWords(NamedTuple):
    name: str
    advice: str


GROUP_NAMES = Messages(
    {
        "bidding": "Bidding",
        "winning": "Taking tricks",
        "timing": "Taking just enough",
        "losing": "Losing tricks",
        "scoring": "Playing the scores",
        "wizard": "Wizard",
        "whist": "Whist",
    }
)
IDEA_WORDS = Messages(
    {
        "count": IdeaWords(
            "Count your tricks",
            "Go card by card. High trumps and aces are tricks, and two maybes make one more.",
        ),
        "short-suit": IdeaWords(
            "Short suit, small trump",
            "Once you are out of a suit, even a small trump can take a trick in it. Count that ruff.",
        ),
        "no-way-to-duck": IdeaWords(
            "Count a high card",
            "With no low card beside it, a high card must be played when its suit is led. Bid for it.",
        ),
        "bid-lower": IdeaWords(
            "When in doubt, bid low",
            "When your count lies between two bids, take the lower. A trick is easier to lose than to find.",
        ),
        "bid-higher": IdeaWords(
            "Take a chance",
            "When two bids are about as likely to be made, take the one that scores more.",
        ),
        "read-the-table": IdeaWords(
            "Read the table",
            "High bids before you mean that the good cards are elsewhere. Low bids leave tricks for you.",
        ),
        "hooked": IdeaWords(
            "Choose the next best bid",
            "When your true count is barred, ask which is easier: to lose a winner, or to find one more.",
        ),
        "read-foreheads": IdeaWords(
            "Read the foreheads",
            "Ask how many unseen cards would beat all those that you see, and what the bids say of yours.",
        ),
        "name-length": IdeaWords(
            "Name your long suit", "In trumps, length usually counts for more than height."
        ),
        "cash-early": IdeaWords(
            "Cash a winner",
            "The top card of a side suit wins while everyone can follow. Later, somebody may ruff it.",
        ),
        "lead-to-win": IdeaWords(
            "Lead your best chance",
            "A middling card wins only if its suit is led. When you need it to win, lead it yourself.",
        ),
        "draw-trumps": IdeaWords(
            "Draw trumps",
            "Leading trumps takes them out of the other hands, so that your side winners are not ruffed.",
        ),
        "make-a-void": IdeaWords(
            "Make a void",
            "Play the last card of a side suit while you hold a trump. Next time, you can ruff that suit.",
        ),
        "hold-back": IdeaWords(
            "Hold back a good card",
            "A high card that can be beaten does better after the others have played. Lead something else.",
        ),
        "take-it": IdeaWords(
            "Take it while you can",
            "When you need a trick and one is offered, take it. The card may not get a second chance.",
        ),
        "ruff-now": IdeaWords(
            "Ruff now",
            "A small trump wins by ruffing. If you wait, it may be drawn, or beaten by a higher one.",
        ),
        "win-cheaply": IdeaWords(
            "Win cheaply",
            "When you need more tricks, win with the lowest card that will do, and keep the higher one.",
        ),
        "make-sure": IdeaWords(
            "Make sure of it",
            "With players still to come, a card that only just wins may be beaten. Play high enough.",
        ),
        "keep-winner": IdeaWords(
            "Keep a possible winner",
            "Before you play to a lost trick, decide which cards will take your tricks, and keep those.",
        ),
        "keep-guard": IdeaWords(
            "Keep the guard",
            "A king needs a low card beside it, to play under the ace. Throw from another suit.",
        ),
        "lose-cheaply": IdeaWords(
            "Lose cheaply",
            "When you want tricks and cannot win this one, give it the card that is least use to you.",
        ),
        "doubtful-first": IdeaWords(
            "Doubtful card first",
            "Find out whether a doubtful card wins while you still hold a sure one. Then you can adjust.",
        ),
        "wait": IdeaWords(
            "Save your winners",
            "If other cards will take the tricks that you need, winning this one too makes one too many.",
        ),
        "win-high": IdeaWords(
            "Use your higher card",
            "When either card wins and you need few tricks, use the higher. The lower is easier to lose.",
        ),
        "shed-spare": IdeaWords(
            "Shed a spare winner",
            "With more winners than you need, throw one on a trick that somebody else is winning.",
        ),
        "lose-first": IdeaWords(
            "Lose tricks early",
            "Lead a card that must not win while the others can still beat it. Late in a hand, they cannot.",
        ),
        "win-then-exit": IdeaWords(
            "Win, then get out",
            "Take the tricks that you need while you still hold a low card to give the lead away with.",
        ),
        "duck": IdeaWords("Duck", "Once you have your bid, stay under the card that is winning."),
        "duck-high": IdeaWords(
            "Duck high",
            "Lose a trick with the highest card that loses. Your low cards can lose at any time.",
        ),
        "throw-danger": IdeaWords(
            "Discard while you can",
            "When you cannot follow suit, throw the card that is most likely to win a trick too many.",
        ),
        "empty-a-suit": IdeaWords(
            "Empty a suit",
            "Get rid of your last card in a suit. Whenever it is led again, you can throw a danger away.",
        ),
        "get-off-lead": IdeaWords(
            "Get off lead",
            "With your bid made, lead the card surest to be beaten: a low one, in a suit that others hold.",
        ),
        "keep-exit": IdeaWords(
            "Keep an exit",
            "A low card lets you duck when its suit is led, or give the lead away. Hold on to it.",
        ),
        "be-beaten": IdeaWords(
            "Let them beat it",
            "Players who still need tricks will beat a middling card for you. Play it before they do.",
        ),
        "feed": IdeaWords(
            "Let them take it", "Leave a trick to a player who has enough already, and their bid is broken."
        ),
        "deny": IdeaWords(
            "Steal a trick", "When you can afford it, take a trick that another player is counting on."
        ),
        "spoil": IdeaWords(
            "Spoil a bid",
            "When two cards serve you equally, play the one that makes life harder for somebody else.",
        ),
        "bid-lost": IdeaWords(
            "Cut your losses",
            "A lost bid does not end the hand. Look at what the scoring pays or charges for each trick.",
        ),
        "give-up": IdeaWords(
            "Limit the damage",
            "When a bid needs a miracle, play for the points that you can really get.",
        ),
        "tricks-count": IdeaWords(
            "Every trick counts",
            "When two cards give your bid the same chance, play the one that scores more if you miss.",
        ),
        "for-the-game": IdeaWords(
            "Play for the game",
            "In the last hands, only the finish matters. Gamble if behind, and spoil your nearest rival.",
        ),
        "save-wizard": IdeaWords(
            "Save your wizard",
            "A wizard wins whenever you like. Try your other cards first, and keep it for your last trick.",
        ),
        "wizard-now": IdeaWords(
            "Use your wizard",
            "When you are short of tricks, use a wizard on one that your other cards cannot win.",
        ),
        "jester-exit": IdeaWords(
            "Keep a jester as an exit",
            "A jester loses whenever you like. While another card can lose the trick, play that one.",
        ),
        "spare-wizard": IdeaWords(
            "Drop a spare wizard",
            "The first wizard in a trick wins it. That is your one chance to lose a spare wizard.",
        ),
        "first-wizard": IdeaWords(
            "The first wizard wins",
            "Nothing beats a wizard that is already played. Give that trick the card that you want least.",
        ),
        "return-suit": IdeaWords(
            "Return partner’s suit",
            "Your partner’s first lead shows a long suit. Lead it back, and help to set it up.",
        ),
        "long-suit": IdeaWords(
            "Lead your long suit",
            "Once the others have run out of a suit, and of trumps, your small cards in it are winners.",
        ),
        "lead-sequence": IdeaWords(
            "Lead from a sequence",
            "From touching high cards, lead one. It wins, or it drives out the card that beats them.",
        ),
        "give-ruff": IdeaWords(
            "Give partner a ruff",
            "Lead a suit that your partner is out of, for a trick with a small trump.",
        ),
        "avoid-ruff": IdeaWords(
            "Do not lead into a ruff",
            "When an opponent is out of a suit and may hold trumps, lead something else.",
        ),
        "second-low": IdeaWords(
            "Second hand low",
            "Your partner plays last to this trick. Keep your high card to beat a high card of theirs.",
        ),
        "third-high": IdeaWords(
            "Third hand high",
            "You are your side’s last chance in this trick. Play high, to win or force out a higher card.",
        ),
        "cover-honour": IdeaWords(
            "Cover an honour",
            "Beat a high card that is led. If they spend another on yours, your side’s lower cards move up.",
        ),
        "split-honours": IdeaWords(
            "Split your honours",
            "In second seat with touching high cards, play one, so that they cannot win the trick cheaply.",
        ),
        "trust-partner": IdeaWords(
            "Trust your partner",
            "When your partner’s card should hold the trick, keep your own high cards and trumps.",
        ),
    }
)
