"""A game as a spectator follows it: a replay with a commentary, figures and reasons. It may be live."""

from bisect import bisect_right
from concurrent.futures import Future, wait
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from ohhell.app.play.hints import ExplainedMove
from ohhell.app.play.replay import Replay
from ohhell.app.play.session import Session, budget_for
from ohhell.app.watch.commentator import WatchedCard, after_the_hand, direct
from ohhell.bots.host.spectator import Forecast, OpenPosition, Spectator
from ohhell.bots.roster import LADDER
from ohhell.bots.wire.process import NoAnswer
from ohhell.core.bidding import is_set
from ohhell.core.cards import Move
from ohhell.core.engine import legal_moves, move_of
from ohhell.core.errors import OhHellError
from ohhell.core.odds import win_chances
from ohhell.core.phase import Phase, is_card
from ohhell.core.settled import are_equals
from ohhell.core.state import Deal
from ohhell.core.view import view
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.text.commentary import Remark

LEAST_DOUBT = 0.004
"""No chance is given as nearer than this to 0 or 1, unless it is certain."""
LOOK_AHEAD = 6
"""How many steps the bots and the figures run ahead of what is shown."""


class StoryEntry(NamedTuple):
    """A remark, and the step and the hand after which it is made."""

    step: int
    hand: int
    remark: Remark


class Broadcast(Replay):
    def __init__(self, record: GameRecord, spectator: Spectator, session: Session | None = None) -> None:
        """With a `session`, the game is being played as it is watched."""
        self.session, self.spectator = session, spectator
        self.notices: list[str] = []
        self.cruxes: dict[int, int] = {}
        """The choices on which a bid hangs, each with the seat whose bid it is."""
        self.remarks: dict[int, Remark] = {}
        """Both by step. Those on the cards come as their figures do."""
        self._figures_failed = False
        self._moves: list[Move | None] = []
        self._reasons: dict[int, ExplainedMove] = {}
        self._asked: dict[int, Future[Forecast]] = {}
        self._figures: dict[int, Forecast] = {}
        super().__init__(record)

    def follow(self, record: GameRecord) -> None:
        first = self.last + 1
        super().follow(record)
        actions = record.state.actions()[first - 1 :]
        self._moves += [None if isinstance(it, Deal) else move_of(it) for it in actions]
        for step in range(first, self.last + 1):
            before, state = self._states[step - 1 : step + 1]
            if state.hand.result and (news := next(after_the_hand(before, state), None)):
                self.remarks[step] = news

    @property
    def story(self) -> list[StoryEntry]:
        remarks = sorted(self.remarks.items())
        return [StoryEntry(step, bisect_right(self.deals, step) - 1, it) for step, it in remarks]

    @property
    def going_on(self) -> bool:
        return self.session is not None and not self.record.finished

    @property
    def played_out(self) -> bool:
        """Whether the game reached its last hand, and was not just given up."""
        return self.record.state.over

    def play_on(self, *, wait: bool = False) -> bool:
        """Adds the next deal or move of a game that is going on, if it is ready. Says whether it did."""
        session = self.session
        if session is None or self.record.finished:
            return False
        known = 0 if session.deal_due else len(session.reasons())
        if (session.deal() if session.deal_due else session.bot_move(wait=wait)) is None:
            return False
        for reason in session.reasons()[known:]:
            self._reasons[self.last] = reason
        self.notices += session.take_notices()
        self.follow(session.record)
        return True

    def next_move(self, step: int) -> Move | None:
        """None if a deal comes next, or if nothing has yet."""
        return self._moves[step] if step < self.last else None

    def reason(self, step: int) -> ExplainedMove | None:
        """Why the next move is made."""
        return self._reasons.get(step)

    def legal(self, step: int) -> tuple[Move, ...]:
        return legal_moves(self._states[step])

    def is_next(self, step: int, card: Move) -> bool:
        """Whether a guess is the card that comes next, or its equal."""
        state = self._states[step]
        return are_equals(view(state, state.turn or 0), str(card), str(self.next_move(step)))

    def options(self, step: int) -> dict[Move, float]:
        """After each legal card: the chance of the seat whose bid hangs on it, or else the mover's."""
        seat = self.cruxes.get(step, self._states[step].turn)
        if step not in self._figures or seat is None:
            return {}
        return {move: made[seat] for move, made in self._figures[step].made.items()}

    def chances(self, step: int) -> tuple[float, ...] | None:
        """Each seat's chance of making its bid; None before the bids, or while it is being worked out."""
        if (latest := self._latest(step)) is None:
            return None
        hand = self._states[step].hand
        return tuple(
            chance * (not is_set(hand.cards, hand.bids[seat], hand.tricks, seat))
            for seat, chance in enumerate(self._figures[latest].made[self._moves[latest] or 0])
        )

    def wins(self, step: int, *, open_cards: bool) -> tuple[float, ...]:
        """Each seat's chance of winning the game. With the cards open, it follows the hand in play."""
        state, latest = self._states[step], self._latest(step)
        if open_cards and latest is not None and not state.hand.result:
            return tuple(self._figures[latest].wins)
        return win_chances(state.rules, state.totals, len(state.results))

    def is_ready(self, step: int) -> bool:
        """Whether it is known what there is to say of a step."""
        return self._figures_failed or all(each in self._figures for each in self._wanted(step, step))

    def look_at(self, step: int, *, until_ready: bool = False) -> bool:
        """Has the figures worked out, from a step's deal to a little past it. Says whether any have come."""
        if self._figures_failed or not step:
            return False
        wanted = [each for each in self._wanted(step, step + LOOK_AHEAD) if each not in self._figures]
        try:
            new = (at for at in wanted if at not in self._asked)
            self._asked |= {at: self.spectator.ask(self._question(at)) for at in new}
            if until_ready:
                wait(self._asked.values())
            done = {at: asked.result() for at, asked in self._asked.items() if asked.done()}
        except (NoAnswer, OhHellError) as error:
            cause = f"their process {error}" if isinstance(error, NoAnswer) else str(error).removesuffix(".")
            self.notices.append(tr("The figures cannot be shown: {problem}.", problem=cause))
            self._figures_failed = True
            return False
        waiting = ((at, asked) for at, asked in self._asked.items() if at not in done)
        self._asked = {at: asked for at, asked in waiting if at in wanted or not asked.cancel()}
        for at, forecast in done.items():
            self._take(at, forecast)
        return bool(done)

    def lead_up(self, step: int) -> int:
        """A round of the table before a step, in the same hand."""
        return max(step - len(self.record.players), self.hand_start(step + 1, -1))

    def close(self) -> None:
        for asked in self._asked.values():
            asked.cancel()
        if self.session:
            self.session.close()

    def _wanted(self, step: int, last: int) -> list[int]:
        """From a step's deal to `last`: the choices, and each first lead, which sets the scene."""
        steps = range(self.hand_start(step + 1, -1), min(last + 1, self.last)) if step else ()
        turns = (each for each in steps if self._moves[each] is not None and self.is_open(each))
        return [each for each in turns if len(self.legal(each)) > 1 or not self._states[each].hand.plays]

    def _latest(self, step: int) -> int | None:
        """The last move before a step, in its hand, whose figures have come. Before any, the first lead."""
        if not step or self._states[step].phase in (Phase.BID, Phase.TRUMP):
            return None
        steps = (*range(step - 1, self.hand_start(step + 1, -1) - 1, -1), step)
        return next((at for at in steps if at in self._figures and self._figures[at].made), None)

    def _question(self, step: int) -> OpenPosition:
        state = self._states[step]
        seen, move = view(state, state.turn or 0), self._moves[step] or 0
        # A finished game keeps no reasons, but our own bots give the same one again. No other is started.
        bot = self.record.players[seen.seat].bot
        asked_again = bot if bot in LADDER and self.session is None else None
        return OpenPosition(seen, state.hand.held, move, budget_for(state, self.record.names), asked_again)

    def _take(self, step: int, forecast: Forecast) -> None:
        state = self._states[step]
        # Play-outs that all agree prove nothing, while anyone still has a choice.
        doubt = LEAST_DOUBT * (max(map(len, self._states[step + 1].hand.held)) > 1)
        made = {move: [min(max(it, doubt), 1 - doubt) for it in row] for move, row in forecast.made.items()}
        self._figures[step] = replace(forecast, made=made)
        if forecast.choice and forecast.choice.move == self._moves[step]:
            seen = view(state, state.turn or 0)
            self._reasons[step] = ExplainedMove(seen, forecast.choice, self.record.names)
        hand = self._wanted(step, self.hand_start(step, 1) - 1)
        known = takewhile(self._figures.__contains__, hand)
        cruxes, remarks = direct([self._watched(at) for at in known if is_card(self._moves[at] or 0)])
        self.cruxes |= cruxes
        self.remarks |= remarks

    def _watched(self, step: int) -> WatchedCard:
        state, why = self._states[step], self._reasons.get(step)
        seen, before = view(state, state.turn or 0), self.chances(step) or ()
        choice = why.choice if why else None
        return WatchedCard(step, seen, str(self._moves[step]), self._figures[step], before, choice)
