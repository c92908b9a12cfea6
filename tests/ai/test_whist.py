import pytest

from ohhell import WHIST
from ohhell_ai.styles import Bold, Cautious, Steady
from tests.ai.spelled import move, position

# Hearts are trumps. For each maxim: the hand, the cards played so far, and the card to play.
MAXIMS = {
    "second hand low": ("KS 9S 3S 2D", "5S", "3S"),
    "second hand covers an honour": ("KS 9S 3S 2D", "QS", "KS"),
    "second hand splits honours": ("KS QS 3S 2D", "5S", "QS"),
    "third hand high": ("KS 9S 3S 2D", "5S 6S", "KS"),
    "third hand plays the lower of equals": ("KS QS 3S 2D", "5S 6S", "QS"),
    "third hand leaves partner's equal card alone": ("KS 9S 3S 2D", "QS 6S", "3S"),
    "fourth hand wins cheaply": ("KS 9S 3S 2D", "5S 6S 7S", "9S"),
    "never overtakes partner's winner": ("AS 9S 3S 2D", "5S KS 7S", "3S"),
    "never ruffs partner's ace": ("5H 9H 2D 8D", "AS 6S", "2D"),
    "never ruffs partner's king once the ace has gone": ("5H 9H 2D", "AS 2S 3S 4S KS 6S", "2D"),
    "ruffs an opponent's winner low": ("5H 9H 2D 8D", "2S 6S AS", "5H"),
    "overruffs cheaply": ("3H 9H KH 2D", "2S 6S 7H", "9H"),
    "discards rather than underruff": ("3H 4H 2D 8D", "2S 6S 7H", "2D"),
    "keeps the guard to a king": ("KD 2D 8C 6C 5C", "2S 6S AS", "5C"),
    "leads the fourth highest of its long suit": ("KS 9S 7S 5S 2S 8D 4D", "", "5S"),
    "leads the top of a sequence": ("QS JS TS 5S 8D 4D", "", "QS"),
    "keeps a short suit's ace back": ("AD 4D 9S 7S 5S 2S", "", "2S"),
    "cashes an ace and king": ("AD KD 9S 7S 5S 2S", "", "AD"),
    "returns partner's suit": ("9S 4S JD 8D 6D 3D", "5S 2S AS 3S", "9S"),
    "returns it before drawing with four trumps": ("KH 9H 7H 4H 9S 4S JD 8D", "5S 2S AS 3S", "9S"),
    "draws trumps with strength": ("AH KH 9H 7H 4H 2H AS 4D", "", "AH"),
    "leaves trumps alone when weak": ("AH 4H 9S 7S 5S 2S", "", "2S"),
    "stops drawing when the opponents have none": ("KH 9H 7H 4H 2H AS", "AH 2C 3H 3C", "AS"),
    "gives partner a ruff": ("9S 4S JD 8D 6D 3D", "AS 2S 2C 3S", "4S"),
    "keeps off a suit that an opponent ruffs": ("KS 9S 4S 8D 3D", "AS 2C 2S 3S", "3D"),
}


@pytest.mark.parametrize("bot", [Cautious, Steady, Bold])
@pytest.mark.parametrize("maxim", MAXIMS)
def test_follows_the_maxim(bot, maxim):
    hand, plays, card = MAXIMS[maxim]
    assert move(bot, position(hand, "H", plays=plays, rules=WHIST)) == card


def test_bold_draws_trumps_on_fewer_than_cautious():
    seen = position("AH KH 9H 7H 4H 9S 7S 5S 2S", "H", rules=WHIST)
    assert (move(Bold, seen), move(Cautious, seen)) == ("AH", "2S")
