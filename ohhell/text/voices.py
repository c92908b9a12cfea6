"""What the characters say at the table. They are fiction, and each has a voice of its own."""

from enum import Enum, auto


class Occasion(Enum):
    """What has just happened to the speaker. Everyone at the table has seen it."""

    BID_NOTHING = auto()
    BID_HIGH = auto()
    RUFFED = auto()
    WAS_RUFFED = auto()
    WENT_OVER = auto()
    MADE_LAST_HAND = auto()
    MISSED_LAST_HAND = auto()


# For each character, three lines for each occasion, in the order above.
_LINES = {
    "Mabel": (
        ("None for me, dear.", "I’ll just watch, thank you.", "Better safe than sorry."),
        ("Oh my. That’s a lot, for me.", "I may regret this.", "Don’t tell my bridge club."),
        ("So sorry, dear.", "Was that yours? Oh dear.", "Waste not, want not."),
        ("Well, really.", "That was my nice one.", "In my day we followed suit."),
        ("I didn’t ask for that.", "Oh, bother.", "Would anyone like it back?"),
        ("Slow and steady, dears.", "That calls for a biscuit.", "Neat as a pin."),
        ("I dropped a stitch there.", "Least said, soonest mended.", "I knew I should have bid less."),
    ),
    "Otto": (
        ("Nil. I have counted.", "Zero, to the nearest trick.", "Nothing to declare."),
        ("The figures support it.", "I have checked this twice.", "A sound investment."),
        ("As scheduled.", "A routine deduction.", "I shall enter that as mine."),
        ("That was not in the budget.", "Most irregular.", "I shall want a receipt."),
        ("A surplus. How vexing.", "The books will not balance.", "I must query that trick."),
        ("All present and correct.", "Balanced to the penny.", "Precisely as forecast."),
        ("A rounding error.", "I shall audit that hand.", "We will write that one off."),
    ),
    "Juno": (
        ("Zero? Me? How dull.", "Wake me for the next hand.", "Even I can’t sell this one."),
        ("Go big or go home!", "Hold on to your hats.", "Come and get me."),
        ("Boom!", "I’ll take that, thanks!", "Didn’t see that coming, did you?"),
        ("Oh, it’s like that, is it?", "You’ll pay for that.", "Hey! That was mine!"),
        ("Too good for my own good.", "Fine. Now I want them all.", "No brakes on this thing!"),
        ("Never in doubt!", "Fortune favours me.", "Who wants another?"),
        ("Worth it.", "Down in flames, but what flames!", "Next one’s mine."),
    ),
    "Felix": (
        ("I’ll lie at anchor.", "No fish for me today.", "Keeping my head below deck."),
        ("Full sail, then.", "There’s a fair wind blowing.", "I’m casting a wide net."),
        ("Hooked it.", "Salvage rights, friend.", "Mind the boom."),
        ("Pirates!", "Holed below the waterline.", "The one that got away."),
        ("We’re taking on water.", "Can I throw that one back?", "Overshot the harbour."),
        ("Safe in port.", "Smooth water, that.", "A tidy catch."),
        ("I’ve weathered worse.", "Ran aground there.", "The tide will turn."),
    ),
    "Ingrid": (
        ("None. Do try to stop me.", "I shall be elsewhere.", "Nothing, elegantly."),
        ("You may start worrying.", "It is not a guess.", "Count them, if you like."),
        ("Naturally.", "You did see that coming?", "Thank you for the lead."),
        ("Noted.", "How enterprising.", "I shall remember that."),
        ("Hm. Well played.", "An unwelcome gift.", "That was almost clever."),
        ("Quite.", "One does one’s best.", "Shall we go on?"),
        ("Instructive.", "It will not happen twice.", "The bid was right. The cards were not."),
    ),
    "Ravi": (
        ("Zero is a lovely shape.", "The dice say none.", "I forgot to look. Zero!"),
        ("That’s my lucky number!", "It came to me in a dream.", "Why not?"),
        ("Ooh, is that trumps?", "I liked the colour.", "What did I do?"),
        ("Plot twist!", "Easy come, easy go.", "The universe has spoken."),
        ("More is better, right?", "A present! For me?", "Wait, what did I bid?"),
        ("I meant to do that.", "The stars lined up!", "Is that good?"),
        ("I had fun, anyway.", "I blame the moon.", "Points are only numbers."),
    ),
    "Pip": (
        ("Zero’s allowed, isn’t it?", "I can do none. I think.", "Please don’t give me any."),
        ("Is that too many?", "Deep breath. Here goes.", "I counted on my fingers."),
        ("I did a ruff!", "I’ve been practising that.", "Did everyone see?"),
        ("You can do that?", "But mine was so big!", "Oh. Trumps. Right."),
        ("No, no, no, not me!", "Oops.", "How do I make it stop?"),
        ("I got it exactly!", "I’m getting the hang of this!", "Somebody write that down!"),
        ("I nearly had it.", "Can we call that a practice?", "I’ll get the next one."),
    ),
    "Bea": (
        ("Not a crumb for me.", "I’m on a diet this hand.", "Nothing in the oven."),
        ("A big batch, then.", "I weighed it all out.", "This one should rise."),
        ("A pinch of trumps.", "My secret ingredient.", "Fresh from the oven!"),
        ("And it was rising so nicely.", "Fingers out of my pudding!", "Sunk in the middle."),
        ("A baker’s dozen. Oh dear.", "It’s boiling over!", "I only looked away a moment."),
        ("Done to a turn.", "Just like the recipe.", "That’s the icing on it."),
        ("A bit burnt, that one.", "The recipe was fine.", "I’ll start a fresh batch."),
    ),
}
VOICES: dict[str, list[tuple[Occasion, str]]] = {
    name: [(occasion, line) for occasion, lines in zip(Occasion, voice, strict=True) for line in lines]
    for name, voice in _LINES.items()
}
