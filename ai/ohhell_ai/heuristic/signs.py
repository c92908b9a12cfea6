"""What a player looks at to judge whether a card will take a trick later in the hand.

Each sign is a number, and `weights.toml` says how much it counts. Counts of cards are damped, since the
first card or two matter most.
"""

from typing import NamedTuple


class CardSigns(NamedTuple):
    """The card and its suit."""

    top: float
    """The chance that nobody holds a higher card of its suit."""
    stands: float
    """The log odds that nobody could beat it if it were led."""
    forced_out: float
    """The log odds that somebody would have to beat it if it were led."""
    outranked: float
    """The higher cards that others hold, for each trick left in which to flush them out."""
    outranks: float
    """The lower cards that others hold."""
    height: float
    """The share of its suit's unseen cards that it beats."""
    guards: float
    """This seat's lower cards of the suit, to be played instead of it."""
    guarded: float
    """How far those are enough to wait until the higher cards have gone."""
    escape: float
    """`guards`, times the chance that nobody holds a card below the lowest of them."""
    outlasts: float
    """How far those are enough to last until the others have run out of the suit."""
    seniors: float
    """This seat's higher cards of the suit."""
    backed: float
    """The chance that the best of those is the top card."""
    suit_out: float
    """The cards of its suit that others hold, for each trick left."""
    ruff: float
    """The risk that somebody can ruff the suit."""
    top_ruff: float
    hungry_top: float
    """The chance that nobody who wants tricks could beat it."""
    cash: float
    """If this seat has the lead: the chance that nobody could beat it."""
    cash_late: float
    """The same, over the tricks left."""
    exit: float
    """If this seat has the lead: the chance that somebody would have to beat it."""
    lead_stands: float
    """`stands`, if this seat has the lead."""
    lead_suit_out: float
    """`suit_out`, if this seat has the lead."""


class HandSigns(NamedTuple):
    """The rest of the hand and the table, which bear on every card alike."""

    base: float
    own_trumps: float
    """The share of this seat's cards that are trumps."""
    any_trump: float
    sure_trumps: float
    """The share that are trumps which nothing can beat."""
    their_trumps: float
    no_trumps: float
    """1 if nobody else can hold a trump."""
    voids: float
    """How likely a suit is to be led that this seat lacks, so that it can ruff or discard."""
    singletons: float
    """The same for a suit of which it has one card."""
    greed: float
    """How many more tricks the others want than their fair share, for each trick left."""
    hungry: float
    """The share of the others who want more tricks."""
    full: float
    """The share who have exactly their bids, and will duck."""
    crowd: float
    """0 at a table of four, and more at a larger one."""
    length: float
    """The tricks left."""
    late: float
    """1 over the tricks left."""
    lead: float
    """1 if this seat leads to the next trick."""
    lead_late: float
    lead_trapped: float
    """If it leads: the risk that no card of its own would have to be beaten."""
    lead_trumps: float
    """If it leads: the share of its cards that are trumps."""
    last_seat: float
    """The chance that it plays last to the next trick."""
    low_lead: float
    """The chance that the next lead comes from a rival who wants no more tricks."""
    need: float
    """The share of the tricks left that this seat needs."""
    needs_none: float
    needs_all: float
    sure_suffice: float
    """1 if its sure trumps are just the tricks that it needs, so that every other card must lose."""
    lost: float
    """1 if its bid can no longer be made."""
    bidding: float
    unheard: float
    """The share of the others whose bids are still unknown."""
    hooked: float
    """The others' greed, if they have yet to finish bidding."""
    wizards: float
    """The share of this seat's cards that are wizards."""
    jesters: float
    """The same for jesters, with which it can duck."""
    their_wizards: float
    """How many the others hold, for each trick left. One may fall on any card."""


class Extras(NamedTuple):
    """What a move is worth apart from the count of this seat's own tricks, in points."""

    spoil_full: float = 0.0
    """The harm done by leaving the trick to a rival who has exactly its bid."""
    spoil_hungry: float = 0.0
    """The same for a rival who needs tricks. It is mostly a help, and so negative."""
    spoil_lost: float = 0.0
    """The same for a rival whose bid is lost."""
    starve: float = 0.0
    """A bid that leaves the table short of tricks, or with too many, is hard on the rivals as well."""
    zero_bid: float = 0.0
    """A bid of zero is easier to make than the count of single cards suggests."""
    cashed_early: float = 0.0
    """A sure trump wins at any time, so leading it while another card has to lose only lets the rivals
    throw away the cards that would have beaten that one. It matters most when that card is the last."""
    wizard_early: float = 0.0
    """A wizard wins at any time, so it is kept until the doubtful cards have shown whether it is needed."""
    jester_early: float = 0.0
    """A jester loses at any time, so it is kept until the bid has been reached."""
    wins_spare: float = 0.0
    """The chance of this trick, where the sure cards would do without it. A wizard can still be dropped."""
    wins_covered: float = 0.0
    """The chance of a trick that is needed, times the wizards held, which can then choose their moment."""
    wins_urgent: float = 0.0
    """The same chance, times the share of the tricks left that are needed."""
    wins_late: float = 0.0
    """The same chance, over the tricks left."""
    sheds_high: float = 0.0
    """The height of a side card that is thrown under the trick, once the sure cards are enough."""
    leads_high: float = 0.0
    """The height of a side card that is led while they are not."""
    leads_long: float = 0.0
    """In the same case, how much longer its suit is than a rival's."""
    leads_top: float = 0.0
    """Leading the highest of several cards of a suit."""
    trump_spare: float = 0.0
    """Playing a trump once the sure cards are enough."""
    wizard_spare: float = 0.0
    """Winning with a wizard then, which leaves it no choice of trick."""
    wizard_late: float = 0.0
    """Winning with a wizard, over the tricks left."""
    jester_hungry: float = 0.0
    """Playing a jester while doubtful cards have still to win."""
