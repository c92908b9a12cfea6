"""Telling what happens at the table, a line at a time."""

import time
from collections.abc import Iterable, Sequence

from rich.text import Text

from ohhell.app.coach.story import Story
from ohhell.core.cards import Move
from ohhell.core.events import BidMade, BidsShown, CardPlayed, Dealt, Event, HandScored, TrickWon, TrumpNamed
from ohhell.core.phase import Phase
from ohhell.core.schedule import planned_length
from ohhell.core.sides import side_tricks
from ohhell.core.tricks import Play
from ohhell.core.trumps import trump_source
from ohhell.core.view import View
from ohhell.language import Messages, tr
from ohhell.records.game import GameRecord
from ohhell.terminal.cards import hand_text, move_text
from ohhell.terminal.output import console, new_table, print_table
from ohhell.terminal.sheet import print_sheet
from ohhell.text.commentary import Remark, commentary
from ohhell.text.moves import card_chip, trumps_in_words
from ohhell.text.results import is_you, own_standing, side_name
from ohhell.text.rules import hand_title, rules_summary, rules_title
from ohhell.text.scoring import run_in_words
from ohhell.words import count

_DOES = Messages(
    {
        # Translators: each stands between a name and a move; the second follows "You".
        Phase.TRUMP: ("verb|names", "verb|name"),
        Phase.BID: ("verb|bids", "verb|bid"),
        Phase.PLAY: ("verb|plays", "verb|play"),
    }
)
_MOVE_SECONDS = 0.5
_TRICK_SECONDS = 0.9
_SCORE_SECONDS = 2.0
_READING_SECONDS = 1.2


class Narrator:
    def __init__(self, record: GameRecord, pace: float) -> None:
        self._out = console()
        self._rules = record.rules
        self._names = record.names
        self._width = max(map(len, self._names))
        self._pace = pace
        self._introduce(record)

    def say(self, *parts: str | Text, style: str = "") -> None:
        self._out.print(Text.assemble(*parts, style=style), soft_wrap=True)

    def tell(self, events: Iterable[Event], reason: str | None = None) -> None:
        for event in events:
            match event:
                case Dealt():
                    self._dealt(event)
                case TrumpNamed(seat, trump):
                    self._moved(seat, Phase.TRUMP, move_text(trump), reason)
                case BidMade(seat, bid):
                    move = Text(tr("in secret")) if bid is None else move_text(bid)
                    self._moved(seat, Phase.BID, move, reason)
                case BidsShown(bids):
                    named = ", ".join(f"{name} {bid}" for name, bid in zip(self._names, bids, strict=True))
                    self.say("  ", tr("Bids:"), " ", named)
                case CardPlayed(seat, card):
                    self._moved(seat, Phase.PLAY, move_text(card), reason)
                case TrickWon(seat):
                    name = self._names[seat]
                    words = tr("Trick to you.") if is_you(name) else tr("Trick to {name}.", name=name)
                    self.say(f"  {words}\n", style="cyan")
                    self._pause(_TRICK_SECONDS)
                case HandScored():
                    self._scored(event)

    def comment(self, remark: Remark | None) -> None:
        if remark:
            headline, sentence = commentary(remark, self._rules, self._names)
            self.say("  » ", Text(headline, "bold"), f" {sentence}\n", style="yellow")
            self._pause(_SCORE_SECONDS)

    def story(self, story: Story) -> None:
        line = (Text(piece, "bold" if index % 2 else "") for index, piece in enumerate(story.line))
        if turn := story.turn:
            where = tr("Before the play") if turn.trick is None else tr("Trick {n}", n=turn.trick + 1)
            self.say(f"  {story.cause_name} · {where}", style="yellow")
        self.say("  ", *line)
        if story.aside:
            self.say(f"  {story.aside}", style="dim")

    def position(self, view: View) -> None:
        """All that the person needs in order to choose."""
        self.say()
        if view.phase is not Phase.PLAY:
            self.say(f"  {trumps_in_words(view.trump)} · {own_standing(view)}")
        else:
            self.say(f"  {trumps_in_words(view.trump)} · {self._progress(view)}")
        if view.trick:
            self.say("  " + tr("the cards played|Table:") + " ", self.trick(view.trick))
        if view.showing:
            self.say(("  " + tr("Shown:") + " "), self.trick(view.showing))
        held = hand_text(view.hand, view.trump) if view.hand else tr("one card, on your forehead")
        self.say("  " + tr("the cards held|Hand:") + "  ", held)

    def trick(self, plays: Sequence[Play]) -> Text:
        return Text(", ").join(Text(f"{self._names[seat]} ") + move_text(card) for seat, card in plays)

    def reason(self, seat: int, move: Move, text: str) -> None:
        self.say(f"  {self._names[seat]:{self._width}} ", move_text(move), Text(f"  {text}", "dim"))

    def ending(self, record: GameRecord) -> None:
        self._out.rule(tr("The game is over") if record.finished else tr("The record ends here"))
        print_sheet(record.sheet)

    def _introduce(self, record: GameRecord) -> None:
        self.say(f"{rules_title(self._rules)}: {rules_summary(self._rules, len(self._names))}.", style="bold")
        seats = (p.shown + (f" ({p.bot})" if p.bot and p.bot.isidentifier() else "") for p in record.players)
        deal = "" if record.seed is None else " " + tr("Deal number {n}.", n=record.seed)
        self.say(tr("At the table: {names}.", names=", ".join(seats)), deal)
        if self._rules.partners:
            self.say(tr("{side} play against {other_side}.", side=self._side(0), other_side=self._side(1)))

    def _dealt(self, dealt: Dealt) -> None:
        title = hand_title(dealt.number, planned_length(self._rules, len(self._names)))
        self.say()
        self._out.rule(Text(f"{title}: {count(dealt.cards, 'card')}", "bold"))
        source = trump_source(self._rules, len(self._names), dealt.number, dealt.cards)
        how = tr("({card}, the dealer’s last card)") if source == "last-card" else tr("({card} turned)")
        turned = f" {how.format(card=card_chip(dealt.turned))}" if dealt.turned else ""
        dealer = tr("Dealer: {name}", name=self._names[dealt.dealer])
        self.say(f"  {dealer} · {trumps_in_words(dealt.trump)}", turned)
        for name, held in zip(self._names, dealt.hands, strict=True):
            if held:
                self.say(f"  {name:{self._width}}  ", hand_text(held, dealt.trump))
        self.say()

    def _moved(self, seat: int, phase: Phase, move: Text, reason: str | None) -> None:
        name = self._names[seat]
        does = _DOES[phase][is_you(name)]
        why = Text(f"{' ' * (3 - len(move))}  {reason}" if reason else "", "dim")
        self.say(f"  {name:{self._width}} {does:5} ", move, why)
        self._pause(_MOVE_SECONDS + bool(reason) * _READING_SECONDS)

    def _scored(self, scored: HandScored) -> None:
        result, streak = scored.result, self._rules.streak
        headings = [tr("noun|Bid")] * bool(result.bids) + [tr("Tricks"), tr("Points"), tr("Total")]
        table = new_table("", *headings, *[tr("Streak")] * bool(streak))
        for seat, name in enumerate(self._names):
            bid = [str(result.bids[seat])] if result.bids else []
            cells = (*bid, str(result.tricks[seat]), f"{result.points[seat]:+}", str(scored.totals[seat]))
            run = [run_in_words(streak, result.runs[seat]) if result.runs[seat] else ""] if streak else []
            table.add_row(f"  {name}", *cells, *run, style="green" if result.made(seat) else "")
        print_table(table)
        self._pause(_SCORE_SECONDS)

    def _progress(self, view: View) -> str:
        if self._rules.partners:
            sides = (f"{self._side(s)} {side_tricks(self._rules, view.tricks, s)}" for s in (0, 1))
            return tr("tricks: {tallies}", tallies=", ".join(sides))
        seats = zip(self._names, view.tricks, view.bids, strict=True)
        tallies = ", ".join(f"{name} {tricks}/{bid}" for name, tricks, bid in seats)
        return tr("tricks/bid: {tallies}", tallies=tallies)

    def _side(self, seat: int) -> str:
        return side_name(self._rules, self._names, seat)

    def _pause(self, seconds: float) -> None:
        if self._pace:
            time.sleep(seconds * self._pace)
