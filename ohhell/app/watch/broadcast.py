"""A game as a spectator follows it: a replay with a commentary, figures and reasons. It may be live."""

from concurrent.futures import Future
from typing import NamedTuple

from ohhell.app.play.hints import ExplainedMove
from ohhell.app.play.replay import Replay
from ohhell.app.play.session import Session, budget_for
from ohhell.app.watch.commentator import Commentator
from ohhell.bots.host.spectator import Forecast, OpenPosition, Spectator
from ohhell.bots.roster import LADDER
from ohhell.bots.wire.process import NoAnswer
from ohhell.core.bidding import is_set
from ohhell.core.cards import Move
from ohhell.core.engine import legal_moves, move_of
from ohhell.core.errors import OhHellError
from ohhell.core.state import Deal
from ohhell.core.view import view
from ohhell.records.game import GameRecord
from ohhell.text.commentary import HOPELESS, Remark

LEAST_DOUBT = 0.01
"""No chance is given as nearer than this to 0 or 1, unless it is certain."""


class StoryEntry(NamedTuple):
    """A remark, and the step and the hand after which it is made."""

    step: int
    hand: int
    remark: Remark


class Broadcast(Replay):
    def __init__(self, record: GameRecord, spectator: Spectator, session: Session | None = None) -> None:
        """With a `session`, the game is being played as it is watched."""
        self.story: list[StoryEntry] = []
        self.session = session
        self.notices: list[str] = []
        self._commentator = Commentator()
        self.spectator, self._figures_failed = spectator, False
        self._moves: list[Move | None] = []
        self._reasons: dict[int, ExplainedMove] = {}
        self._asked: dict[int, Future[Forecast]] = {}
        self._figures: dict[int, Forecast] = {}
        super().__init__(record)

    def follow(self, record: GameRecord) -> None:
        first = self.last + 1
        super().follow(record)
        self._moves += [
            None if isinstance(it, Deal) else move_of(it) for it in record.state.actions()[first - 1 :]
        ]
        for step in filter(self.is_open, range(first, self.last + 1)):
            state = self._states[step]
            self.story += [StoryEntry(step, len(state.hands) - 1, it) for it in self._commentator.hear(state)]

    @property
    def going_on(self) -> bool:
        return self.session is not None and not self.record.finished

    @property
    def played_out(self) -> bool:
        """Whether the game reached its last hand, and was not just given up."""
        return self.record.state.over

    def play_on(self) -> bool:
        """Adds the next deal or move of a game that is going on, if it is ready. Says whether it did."""
        session = self.session
        if session is None or self.record.finished:
            return False
        known = 0 if session.deal_due else len(session.reasons())
        if (session.deal() if session.deal_due else session.bot_move()) is None:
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
        choice = self._figures[step].choice if step in self._figures else None
        if step not in self._reasons and choice and choice.move == self.next_move(step):
            state = self._states[step]
            self._reasons[step] = ExplainedMove(view(state, state.turn or 0), choice, self.record.names)
        return self._reasons.get(step)

    def legal(self, step: int) -> tuple[Move, ...]:
        return legal_moves(self._states[step])

    def options(self, step: int) -> dict[Move, float]:
        """The chance that the seat on turn makes its bid, after each move that it may make."""
        figures, seat = self._figures.get(step), self._states[step].turn
        if figures is None or seat is None:
            return {}
        return {move: self._hedged(step, seat, made[seat]) for move, made in figures.made.items()}

    def chances(self, step: int) -> tuple[float, ...] | None:
        """Each seat's chance of making its bid; None while that is being worked out."""
        figures, move = self._figures.get(step - 1), self._moves[step - 1]
        if figures is None or move is None or move not in figures.made:
            return None
        return tuple(self._hedged(step, seat, chance) for seat, chance in enumerate(figures.made[move]))

    def look_at(self, *steps: int) -> bool:
        """Has the figures for these steps worked out, in this order. Says whether any have just come."""
        if self._figures_failed:
            return False
        try:
            for step in steps:
                if (
                    step not in self._asked
                    and step not in self._figures
                    and (question := self._question(step))
                ):
                    self._asked[step] = self.spectator.ask(question)
            done = {step: asked.result() for step, asked in self._asked.items() if asked.done()}
        except (NoAnswer, OhHellError) as error:
            cause = f"their process {error}" if isinstance(error, NoAnswer) else str(error).removesuffix(".")
            self.notices.append(f"The figures cannot be shown: {cause}.")
            self._figures_failed = True
            return False
        self._figures |= done
        self._asked = {
            step: asked
            for step, asked in self._asked.items()
            if step not in done and (step in steps or not asked.cancel())
        }
        return bool(done)

    def turning_point(self, step: int) -> int | None:
        """Where to begin watching the next moment that is not yet in sight."""
        return next((start for moment in self.story if (start := self.lead_up(moment.step)) > step), None)

    def lead_up(self, step: int) -> int:
        """A round of the table before a step, in the same hand."""
        return max(step - len(self.record.players), self.hand_start(step + 1, -1))

    def close(self) -> None:
        for asked in self._asked.values():
            asked.cancel()
        if self.session:
            self.session.close()

    def _hedged(self, step: int, seat: int, chance: float) -> float:
        """Play-outs that all agree prove nothing, while anyone still has a choice and the bid has a hope."""
        hand = self._states[step].hand
        if max(map(len, hand.held)) <= 1 and None not in hand.bids:
            return chance
        start = self.hand_start(step + 1, -1)
        if is_set(hand.cards, hand.bids[seat], hand.tricks, seat) or any(
            start <= at <= step and it.seat == seat and it.topic in HOPELESS for at, _, it in self.story
        ):
            return 0.0
        return min(max(chance, LEAST_DOUBT), 1 - LEAST_DOUBT)

    def _question(self, step: int) -> OpenPosition | None:
        if not 0 < step <= self.last or not self.is_open(step) or (state := self._states[step]).turn is None:
            return None
        # A finished game keeps no reasons, but our own bots give the same one again. No other is started.
        bot = self.record.players[state.turn].bot
        asked_again = bot if bot in LADDER and self.session is None else None
        return OpenPosition(
            view(state, state.turn), state.hand.held, budget_for(state, self.record.names), asked_again
        )
