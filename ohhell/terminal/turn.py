"""The person's turn in the terminal: the prompt, and what may be typed at it."""

from collections.abc import Callable, Sequence

from rich.text import Text

from ohhell.app.coach.storyteller import Storyteller
from ohhell.app.play.hints import ExplainedMove, Hint
from ohhell.app.play.session import Session
from ohhell.core.bidding import bid_refusal, nearest_bid
from ohhell.core.cards import (
    SUITS,
    Card,
    Move,
    arranged,
    has_suit,
    longest_suit,
    parse_card,
    parse_trump,
    rank_name,
    strength,
)
from ohhell.core.errors import OhHellError
from ohhell.core.phase import Phase, is_card
from ohhell.core.settled import rest_is_settled
from ohhell.core.view import View
from ohhell.language import Messages, mark, tr
from ohhell.terminal.cards import move_text
from ohhell.terminal.narrator import Narrator
from ohhell.terminal.prompt import ask
from ohhell.terminal.sheet import print_sheet
from ohhell.text.coaching import ROLE_NAMES, figure, figures_heading
from ohhell.text.moves import card_chip
from ohhell.text.rules import explain_rules
from ohhell.words import excerpt

_HELP = (
    mark("Type a bid, or a card (qs, 10h) or its number. Enter alone takes the choice in [brackets]."),
    mark("h hint, and again for the figures · u undo · r redo · s scores · l this hand’s tricks"),
    mark("w the others’ reasons in the last hand"),
    mark("p play the rest, once it cannot matter · rules · q quit (the game is saved)"),
)

_PROMPTS = Messages({Phase.TRUMP: "Trumps", Phase.BID: "Your bid", Phase.PLAY: "Your card"})


class TextPlayer:
    _default: Move
    """What Enter plays. After a hint it is the hint's move."""

    def __init__(self, session: Session, narrator: Narrator, teller: Storyteller) -> None:
        self._session, self._teller = session, teller
        self._narrator = narrator
        self._reasons: list[ExplainedMove] = []
        self._hinted: Hint | None = None
        self._settled_hand: int | None = None
        """The hand whose remaining cards are being played for the person."""
        commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "undo": self._undo,
            "redo": self._redo,
            "scores": lambda: print_sheet(session.record.sheet),
            "last": self._last_trick,
            "why": self._why,
            "play": self._play_the_rest,
            "quit": self._quit,
        }
        self._commands = commands | {word[0]: command for word, command in commands.items()}
        self._commands |= {"rules": self._rules, "?": self._help, "help": self._help}

    def take_turn(self) -> None:
        """Returns when the position has changed. Raises EOFError when the person leaves."""
        view = self._session.table().view
        cards = arranged((move for move in view.legal if is_card(move)), view.trump)
        self._default = _default(view, cards)
        if view.hand_number == self._settled_hand:
            self._narrator.tell(self._session.move(self._default))
            return
        self._narrator.position(view)
        self._offer(view, cards)
        while self._session.table().view == view:
            typed = ask(f"{_PROMPTS[view.phase]} [{move_text(self._default).plain}]: ")
            try:
                if command := self._commands.get(typed.lower()):
                    command()
                else:
                    move = _parse(typed, view, cards) if typed else self._default
                    self._narrator.tell(self._session.move(move))
            except OhHellError as refusal:
                self._narrator.say(f"  {refusal}", style="yellow")

    def remember_reasons(self) -> None:
        """They are told only once a hand is over, and the next deal follows at once."""
        self._reasons = self._session.reasons() or self._reasons

    def _offer(self, view: View, cards: Sequence[Card]) -> None:
        if not view.bidding:
            numbered = (Text(f"{n}) ") + move_text(move) for n, move in enumerate(cards or SUITS, 1))
            prompt = tr("Play:") if cards else tr("Name:")
            self._narrator.say(f"  {prompt}  ", Text("  ").join(numbered))
            if rest_is_settled(view):
                words = tr("Nothing that you do can change the result: p plays the rest.")
                self._narrator.say(f"  {words}", style="dim")
        else:
            barred = (bid for bid in range(view.cards + 1) if bid not in view.legal)
            hook = "".join(f" {bid_refusal(view.rules, view.cards, bid)}" for bid in barred)
            self._narrator.say("  ", tr("Bid:   0 to {n}.", n=view.cards), hook)

    def _hint(self) -> None:
        """Asked again for the same move, it gives the figures."""
        if self._hinted and self._hinted.view == self._session.table().view:
            view, values = self._hinted.view, self._hinted.values
            figures = (move_text(m) + f": {figure(view, it.made, it.tricks)}" for m, it in values.items())
            self._narrator.say(f"  {figures_heading(view)} ", Text(", ").join(figures), ".")
            return
        self._session.mark_assisted()
        self._hinted = hint = self._teller.hint(self._session.table().view, wait=True)
        assert hint
        self._default = hint.move
        advice = tr("Play {card}.", card=card_chip(hint.move)) + " " if is_card(hint.move) else ""
        self._narrator.say("  ", advice, str(hint.words()), style="green")
        if hint.news:
            self._narrator.say(f"  {hint.news}", style="yellow")
        held = arranged(hint.plan, hint.view.trump)
        roles = [move_text(card) + f" {ROLE_NAMES[hint.plan[card].role]}" for card in held]
        if roles:
            self._narrator.say(("  " + tr("Plan:") + "  "), Text(", ").join(roles), ".")

    def _undo(self) -> None:
        if not self._session.can_undo:
            raise OhHellError(tr("There is nothing to undo."))
        self._session.undo()
        self._reasons, self._settled_hand = [], None
        hand = self._session.record.hands_dealt
        self._narrator.say("  " + tr("Undone: back to your last decision, in hand {n}.", n=hand))

    def _redo(self) -> None:
        if not self._session.can_redo:
            raise OhHellError(tr("There is nothing to redo."))
        self._session.redo()
        self._narrator.say("  " + tr("Redone."))

    def _last_trick(self) -> None:
        if not (tricks := self._session.table().view.past_tricks):
            raise OhHellError(tr("No trick has been played in this hand."))
        for number, trick in enumerate(tricks, 1):
            title = tr("Last trick") if number == len(tricks) else tr("Trick {n}", n=number)
            self._narrator.say(f"  {title}: ", self._narrator.trick(trick))

    def _play_the_rest(self) -> None:
        view = self._session.table().view
        if not rest_is_settled(view):
            raise OhHellError(tr("Your choice of card may still matter."))
        self._settled_hand = view.hand_number
        self.take_turn()

    def _why(self) -> None:
        if not self._reasons:
            raise OhHellError(tr("The others give their reasons once a hand is over."))
        for reason in self._reasons:
            self._narrator.reason(reason.view.seat, reason.move, str(reason.words()))

    def _rules(self) -> None:
        record = self._session.record
        for topic in explain_rules(record.rules, len(record.players)):
            self._narrator.say(Text(f"  {topic.title}. ", "bold"), topic.text)

    def _help(self) -> None:
        self._narrator.say("\n".join(f"  {tr(line)}" for line in _HELP))

    def _quit(self) -> None:
        raise EOFError


def _default(view: View, cards: Sequence[Card]) -> Move:
    """A fair share of the tricks, the longest suit, or the cheapest card. It is no hint."""
    if view.phase is Phase.TRUMP:
        return longest_suit(view.hand)
    if cards:
        return min(cards, key=lambda card: strength(card, view.trump))
    return nearest_bid(view.legal, view.cards // view.players)


def _parse(typed: str, view: View, cards: Sequence[Card]) -> Move:
    if view.phase is Phase.TRUMP:
        return SUITS[int(typed) - 1] if typed in ("1", "2", "3", "4") else parse_trump(typed)
    if typed.removeprefix("-").isdecimal():
        if view.bidding:
            return int(typed)
        if 1 <= int(typed) <= len(cards):
            return cards[int(typed) - 1]
        card, n = cards[0].lower(), len(cards)
        raise OhHellError(tr("Type a card such as {card}, or a number from 1 to {n}.", card=card, n=n))
    if view.bidding:
        words = tr("{text} is not a bid: type a number from 0 to {cards}, or ? for help.")
        raise OhHellError(words.format(text=excerpt(typed), cards=view.cards))
    spelled = (card for card in cards if not has_suit(card) and rank_name(card).startswith(typed.lower()))
    return (next(spelled, None) if len(typed) > 2 else None) or parse_card(typed.replace(" ", ""))
