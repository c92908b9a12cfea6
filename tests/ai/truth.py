"""What each kind of fact claims, worked out from the view alone and apart from the code that states it."""

from ohhell import DECK, RANKS


def rank(card):
    return RANKS.index(card[0])


class Truth:
    """A move in a position, by brute force."""

    def __init__(self, view, move):
        self.view, self.move, self.trump, self.me = view, move, view.trump, view.seat
        self.left, self.next_to_dealer = len(view.hand), view.seat == (view.dealer + 1) % view.players
        self.unseen = set(DECK) - {view.turned, *view.hand, *(card for _, card in view.plays)}
        self.trumps = self.held(view.trump)
        self.side = [card for card in view.hand if card[1] != view.trump]
        self.sure = [card for card in self.trumps if not self.stronger(card)]
        self.bids = [bid for seat, bid in enumerate(view.bids) if seat != view.seat and bid is not None]
        self.place = len(view.trick)
        self.last = self.place == view.players - 1
        self.led = view.trick[0].card[1] if view.trick else None
        self.best = view.winning.card if view.trick else None
        self.winners = [card for card in view.legal if self.best and self.over(card, self.best)]
        self.losers = [card for card in view.legal if self.best and card not in self.winners]
        self.wins = move in self.winners

    def over(self, card, other):
        return rank(card) > rank(other) if card[1] == other[1] else card[1] == self.trump

    def held(self, suit):
        return sorted((card for card in self.view.hand if card[1] == suit), key=rank)

    def stronger(self, card):
        return {other for other in self.unseen if self.over(other, card)}

    def higher(self, card):
        return {other for other in self.stronger(card) if other[1] == card[1]}

    def out(self, suit):
        return {card for card in self.unseen if card[1] == suit}

    def lacks(self, seat, suit):
        return suit in self.view.voids[seat] or not self.out(suit)

    def need(self, seat=None):
        seat = self.me if seat is None else seat
        return self.view.bids[seat] - self.view.tricks[seat]

    def score(self, more):
        view = self.view
        return view.rules.points(view.bids[self.me], view.tricks[self.me] + more)

    def side_tricks(self):
        return self.view.tricks[self.me] + self.view.tricks[(self.me + 2) % 4]

    def leads(self, suit):
        return not self.place and self.move[1] == suit

    def discards(self, suit):
        return self.move in self.losers and self.move[1] == suit and not self.held(self.led)

    def ranked(self, ranks):
        return sum(card[0] in ranks for card in self.side)

    def first_led(self, seat):
        return [trick[0].card[1] for trick in self.view.past_tricks if trick[0].seat == seat][:1]


def lowest(t, among):
    return rank(t.move) == min(map(rank, among))


def highest(t, among):
    return rank(t.move) == max(map(rank, among))


HIGH, LOW = "QKA", "23456"
# A fact that names the best card of the trick is checked for that apart from these.
CLAIMS = {
    "sure_tricks": lambda t, cards: cards and set(cards) <= set(t.sure),
    "high_cards": lambda t, count: not t.trumps and t.ranked(HIGH) == count,
    "low_cards": lambda t, count: not t.trumps and t.ranked(LOW) == count,
    "nothing_above": lambda t, top: not t.trumps and rank(top) == max(map(rank, t.side)),
    "no_trumps": lambda t, high: not t.trumps and t.ranked(HIGH) == high,
    "no_trumps_and_low": lambda t, low: not t.trumps and t.ranked(LOW) == low,
    "trumps_and_low": lambda t, trumps, low: (len(t.trumps), t.ranked(LOW)) == (trumps, low),
    "trumps_and_aces": lambda t, trumps, aces: (len(t.trumps), t.ranked("A")) == (trumps, aces),
    "trumps_and_high": lambda t, trumps, high: (len(t.trumps), t.ranked(HIGH)) == (trumps, high),
    "lone_trump": lambda t, top: t.trumps == [top],
    "trumps_headed": lambda t, trumps, top: (len(t.trumps), t.trumps[-1]) == (trumps, top),
    "must_be_led": lambda t, suit: t.left == 1 and t.side[0][1] == suit and not t.next_to_dealer,
    "one_card_odds": lambda t, better, unseen: (
        t.left == 1
        and (t.trumps or t.next_to_dealer)
        and (len(t.stronger(t.view.hand[0])), len(t.unseen)) == (better, unseen)
    ),
    "hook": lambda t, barred: (
        t.view.rules.hooked and t.me == t.view.dealer and sum(t.bids) + barred == t.left
    ),
    "bids_so_far": lambda t, total, cards: t.bids and (sum(t.bids), t.left) == (total, cards),
    "no_takers": lambda t: t.bids and not any(t.bids),
    "first_lead": lambda t: t.next_to_dealer,
    "last_card": lambda t: t.view.hand == (t.move,),
    "must_follow": lambda t, suit: t.led == suit and t.held(suit) == [t.move],
    "trumps_unbroken": lambda t: t.side == [t.move] and all(card[1] != t.trump for _, card in t.view.plays),
    "unbeatable": lambda t: t.move not in t.losers and not t.stronger(t.move),
    "only_a_ruff": lambda t: t.move not in t.losers and t.stronger(t.move) == t.out(t.trump) != set(),
    "few_above": lambda t, cards: t.move not in t.losers and t.stronger(t.move) == set(cards),
    "few_or_a_ruff": lambda t, cards: (
        t.move not in t.losers and t.stronger(t.move) == {*cards, *t.out(t.trump)}
    ),
    "draws_from_top": lambda t: t.leads(t.trump) and t.out(t.trump) and not t.stronger(t.move),
    "draws_trumps": lambda t, unseen: t.leads(t.trump) and len(t.out(t.trump)) == unseen > 0,
    "may_be_ruffed": lambda t, seat, suit: (
        t.leads(suit) and t.lacks(seat, suit) and not t.lacks(seat, t.trump)
    ),
    "returns_suit": lambda t, suit: t.leads(suit) and t.first_led((t.me + 2) % 4) == [suit],
    "long_suit": lambda t, count, suit: t.leads(suit) and len(t.held(suit)) == count >= 4,
    "clears_for_ruff": lambda t, suit: t.held(suit) == [t.move] and suit != t.trump and t.trumps,
    "all_above": lambda t, suit: t.leads(suit) and t.out(suit) == t.higher(t.move) != set(),
    "leads_last_of_suit": lambda t, suit, above: t.held(suit) == [t.move] and len(t.higher(t.move)) == above,
    "many_above": lambda t, suit, above: t.leads(suit) and len(t.higher(t.move)) == above,
    "cannot_duck_plays_low": lambda t: not t.losers and lowest(t, t.winners),
    "cannot_duck_plays_high": lambda t: not t.losers and highest(t, t.winners),
    "ruffs": lambda t, suit: t.wins and t.move[1] == t.trump != suit == t.led == t.best[1],
    "overruffs": lambda t, suit: t.wins and t.best[1] == t.trump != suit == t.led,
    "wins": lambda t: t.wins and t.last,
    "wins_cheaply": lambda t: t.wins and lowest(t, t.winners),
    "wins_with_highest": lambda t, suit: t.wins and t.last and t.held(suit)[-1] == t.move,
    "third_hand_high": lambda t: t.wins and t.place == 2 and t.higher(t.move) == t.higher(t.held(t.led)[-1]),
    "lowest_still_beats": lambda t, suit: t.wins and t.held(suit)[0] == t.move,
    "beats": lambda t, behind: t.wins and t.view.players - t.place - 1 == behind,
    "partner_winning": lambda t: (
        not t.wins and t.view.rules.partners and t.view.winning.seat == (t.me + 2) % 4
    ),
    "highest_loser": lambda t, suit: not t.wins and t.move[1] == suit and highest(t, t.losers),
    "outranked": lambda t: not t.winners,
    "outranked_plays_low": lambda t: not t.winners and len(t.losers) > 1 and lowest(t, t.losers),
    "second_hand_low": lambda t: t.view.rules.partners and t.place == 1 and t.held(t.led)[0] == t.move,
    "ducks": lambda t: not t.wins and t.winners and t.move[1] == t.best[1],
    "underruffs": lambda t: t.discards(t.trump) and t.best[1] == t.trump,
    "declines_ruff": lambda t: t.discards(t.move[1]) and t.winners and t.move not in t.trumps,
    "discards_last": lambda t, suit: t.discards(suit) and t.held(suit) == [t.move],
    "discards_highest": lambda t, suit: t.discards(suit) and highest(t, t.held(suit)),
    "discards_lowest": lambda t, suit: t.discards(suit) and lowest(t, t.held(suit)),
    "discards": lambda t, suit, led: t.discards(suit) and t.led == led,
    "bid_zero": lambda t: t.view.bids[t.me] == t.need() == 0,
    "bid_met": lambda t: t.need() == 0,
    "need": lambda t, need: t.need() == need > 0,
    "need_all": lambda t: t.need() == t.left,
    "need_covered": lambda t, need: 0 < t.need() == need <= len(set(t.sure) - {t.move}),
    "can_wait": lambda t, need, left: 0 < t.need() == need < left == t.left,
    "over_bid": lambda t, by: -t.need() == by > 0,
    "out_of_reach": lambda t: t.need() > t.left,
    "tricks_still_count": lambda t: not 0 <= t.need() <= t.left and t.score(1) > t.score(0),
    "rival_is_full": lambda t, seat: t.view.winning.seat == seat and not t.wins and t.need(seat) == 0,
    "rival_needs": lambda t, seat, need: t.view.winning.seat == seat and t.wins and t.need(seat) == need > 0,
    "side_scoring": lambda t: t.view.rules.partners and t.side_tricks() >= 6,
    "side_short": lambda t, need: t.view.rules.partners and t.side_tricks() + need == 7,
}


def is_true(fact, view, move):
    truth, details = Truth(view, move), dict(fact.details)
    return details.pop("best", truth.best) == truth.best and bool(CLAIMS[fact.kind](truth, **details))
