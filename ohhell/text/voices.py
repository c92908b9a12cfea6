"""What the characters say at the table. They are fiction, and each has a voice of its own."""

from enum import Enum, auto

from ohhell.language import Messages


class Occasion(Enum):
    """What has just happened to the speaker. Everyone at the table has seen it."""

    BID_NOTHING = auto()
    BID_HIGH = auto()
    RUFFED = auto()
    WAS_RUFFED = auto()
    WENT_OVER = auto()
    WENT_WELL = auto()
    GOT_EVEN = auto()
    LEADS = auto()
    # These are about another player. Their first line names a character, and their second is to the person.
    WAS_SET = auto()
    REMEMBERS = auto()
    CHASES = auto()


VOICES = Messages(
    {
        # Translators: A grandmother, who knits.
        "Mabel": (
            ("None, dear. I’ll get on with my knitting.", "I’ll just sip my tea this hand."),
            ("So many! Don’t tell the grandchildren.",),
            ("So sorry, dear. Have a peppermint.", "Granny still has sharp needles."),
            ("In my day we followed suit, dear.",),
            ("Oh, bother. One stitch too many.",),
            ("Neat as a row of knitting.", "That calls for a nice cup of tea."),
            ("There, dear. Granny never forgets.",),
            ("In front, at my age! Fetch my glasses.",),
            ("{name}, dear, you’ve unravelled my bid.", "You’ve tangled all my wool, dear."),
            ("No scarf for {name} this winter.", "You spoiled my bid, dear. No scarf for you."),
            ("{name} is in front. They grow up so fast.", "You’re in front, dear. Granny is proud."),
        ),
        # Translators: An accountant.
        "Otto": (
            ("A nil return. Nothing to declare.", "I have budgeted for zero."),
            ("A large investment, fully costed.",),
            ("That trick is subject to trump tax.", "A routine deduction."),
            ("That was not in the budget.",),
            ("A surplus. The books will not balance.",),
            ("Balanced to the penny.", "That hand closed in profit."),
            ("Debt repaid, with interest.",),
            ("The ledger shows me in first place.",),
            ("{name} has bankrupted my bid.", "You have bankrupted my bid."),
            ("{name} owes me a bid. It is in the ledger.", "You owe me a bid. My invoice will follow."),
            ("{name} leads. I shall request an audit.", "You lead. May I see your receipts?"),
        ),
        # Translators: A racing driver.
        "Juno": (
            ("Zero? I hate sitting in the pits!", "Stuck in neutral. Boring!"),
            ("Full throttle! Hold on tight!",),
            ("Overtaken on the inside! Ha!", "Turbo boost! See you!"),
            ("Hey! You cut into my lane!",),
            ("No brakes on this thing!",),
            ("What a lap! Never lifted off!", "Took that corner flat out!"),
            ("Now who’s in the crash barrier? Ha!",),
            ("Pole position! Eat my dust!",),
            ("{name} ran me off the track!", "You ran me off the track!"),
            ("{name} dented my car. It’s on!", "You dented my car. Check your mirrors!"),
            ("I’m on your bumper, {name}!", "Enjoy the lead! I’m changing gear!"),
        ),
        # Translators: An old sailor.
        "Felix": (
            ("I’ll lie at anchor.", "No fish for me this trip."),
            ("Full sail, then.",),
            ("Salvage rights, shipmate.", "Hooked it, and hauled it aboard."),
            ("Pirates, by thunder.",),
            ("Overloaded. We’re taking on water.",),
            ("Safe in harbour.", "A fair wind, that last one."),
            ("You sank mine, I sank yours.",),
            ("Head of the fleet. Steady as she goes.",),
            ("{name} has holed me below the waterline.", "You’ve put me on the rocks, shipmate."),
            ("{name} sank me. The sea remembers.", "You sank me once. It’s in the ship’s log."),
            ("{name} is ahead, but the tide will turn.", "You’re ahead, but the tide will turn."),
        ),
        # Translators: A professor, dry and sure of herself.
        "Ingrid": (
            ("None. Refute me, if you can.", "Zero. The proof is left as an exercise."),
            ("That is a theorem, not a guess.",),
            ("An elementary ruff. Do take notes.", "I covered this in my first lecture."),
            ("An interesting counterexample.",),
            ("Hm. I must revise my hypothesis.",),
            ("Precisely as my theory predicted.", "Which was to be demonstrated."),
            ("Consider that my published rebuttal.",),
            ("I lead. The result will surprise no scholar.",),
            ("A sound refutation, {name}. Full marks.", "You have refuted me. I award full marks."),
            ("{name} refuted me. I have since done research.", "You refuted me. I have been studying you."),
            ("{name} leads, pending peer review.", "You lead. A promising student, at last."),
        ),
        # Translators: A dreamer, who goes by the stars.
        "Ravi": (
            ("Zero, round like the full moon.", "My horoscope said to rest today."),
            ("That number came to me in a dream.",),
            ("Ooh, a trump? The stars chose it.", "The universe wanted me to have that."),
            ("Mercury must be in retrograde.",),
            ("An extra one! A gift from the cosmos.",),
            ("The planets lined up!", "My lucky crystal is working."),
            ("That wasn’t me. That was karma.",),
            ("I’m first? Thank you, Jupiter!",),
            ("{name} has eclipsed my bid. It was fate.", "You eclipsed my bid. It was fate."),
            ("{name} sank my bid. A Scorpio, surely.", "You sank my bid. Are you a Scorpio?"),
            ("{name} leads. What a golden aura!", "You lead. Your aura is glowing!"),
        ),
        # Translators: A schoolchild, new to the game.
        "Pip": (
            ("Zero’s allowed, right? I won’t get told off?", "None! Like the homework I did."),
            ("That many! I counted on my fingers.",),
            ("I did a ruff! Mum, did you see?", "Wait till I tell everyone at school!"),
            ("No fair! Is that even allowed?",),
            ("Oops! Can I have another go?",),
            ("I did it! Do I get a sticker?", "This is way better than school!"),
            ("Got you back! You started it!",),
            ("I’m beating the grown-ups!",),
            ("{name} wrecked my bid! I’m telling Mum!", "You wrecked my bid! I’m telling Mum!"),
            ("{name} was mean. No birthday invite!", "You were mean. You can’t come to my party."),
            ("When I grow up I’ll win like {name}.", "You’re winning! Teach me after school?"),
        ),
        # Translators: A baker.
        "Bea": (
            ("Not a crumb for me.", "Nothing in the oven this hand."),
            ("A big batch, then. Aprons on.",),
            ("Just add a pinch of trumps.", "My secret ingredient."),
            ("Fingers out of my pudding!",),
            ("Too much yeast! It’s over the tin.",),
            ("Baked to perfection.", "Just like the recipe."),
            ("Revenge is sweet, with icing on.",),
            ("I’ve risen to the top, like good dough.",),
            ("{name} has flattened my soufflé.", "You’ve flattened my soufflé."),
            ("{name} burnt my bid. No cake for {name}.", "You burnt my bid. No cake for you."),
            ("{name} has the biggest slice so far.", "You have the biggest slice so far."),
        ),
    }
)


def lines_of(character: str, occasion: Occasion) -> tuple[str, ...]:
    return VOICES[character][list(Occasion).index(occasion)]
