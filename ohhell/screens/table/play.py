"""A game with a person in it: it deals, lets the bots move at a human pace, and gives hints and tips."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ohhell.app.coach.review import decisions
from ohhell.app.coach.storyteller import Storyteller
from ohhell.app.play.daily import day_of
from ohhell.app.play.games import COACHED, practice_hand, rematch
from ohhell.app.play.session import PERSON, Session
from ohhell.app.play.tour import STARS_TO_GO_ON, STOPS, Stop, stars_for, stop_of
from ohhell.core.cards import Move
from ohhell.core.events import Event, HandScored
from ohhell.core.phase import Phase
from ohhell.core.view import View
from ohhell.kit.geometry import Rect
from ohhell.kit.typography import BODY
from ohhell.kit.widgets.buttons import Button, Link, button
from ohhell.language import language, mark, tr
from ohhell.records.game import GameRecord
from ohhell.screens.shared.canvas import CardCanvas
from ohhell.screens.shared.shell import GameShell
from ohhell.screens.table.animation.scene import Scene, empty_scene, scene_of
from ohhell.screens.table.dialogs.game_over import GameOverDialog
from ohhell.screens.table.dialogs.pause import Pause
from ohhell.screens.table.dialogs.story import StoryDialog
from ohhell.screens.table.own_turn.notes import Note
from ohhell.screens.table.own_turn.turn import Turn
from ohhell.screens.table.seated import SeatedTable
from ohhell.text.tips import tip_for

# Seconds, at normal speed.
_AUTO_PLAY_PAUSE, _LAST_CARD_PAUSE, _LEAST_PAUSE, _MOST_PAUSE = 0.35, 0.18, 0.3, 0.6
_LONG_HAND, _ABOVE_A_LONG_HAND = 12, 160


class PlayScreen(SeatedTable):
    heading = ""
    """In place of the hand's number."""

    def __init__(self, shell: GameShell, session: Session, teller: Storyteller | None = None) -> None:
        super().__init__(shell, _current_scene(shell, session))
        self.file = session.file
        self.session, self.stop, self.count_cards = session, stop_of(session.record), self._count_cards
        self._language = language()
        shell.worker.start()
        self._teller = teller or Storyteller(shell.new_worker(), session.record.names, shell.searches)
        self._hint_wanted = self._hint_pending = False
        self._playing_out: int | None = None
        """The hand whose remaining cards are being played for the person."""
        self._could_undo = self._can_undo()

    @property
    def record(self) -> GameRecord:
        return self.session.record

    @property
    def bot_pause(self) -> float:
        """It goes by the cards held, not by how many are legal, which would give a void away."""
        view = self.session.table().view
        held = view.cards - len(view.past_tricks)
        last_card = held == 1 and view.phase is Phase.PLAY
        return _LAST_CARD_PAUSE if last_card else min(_MOST_PAUSE, _LEAST_PAUSE + held / 40)

    def update(self, seconds: float) -> bool:
        for notice in self.session.take_notices():
            self.shell.tell(notice)
        self._teller.follow(self.record)
        return super().update(seconds)

    def go_on(self) -> bool:
        if self.session.bots_turn:
            events = self.session.bot_move() if self.waited >= self.bot_pause * self.shell.pace else None
            self._show(events or ())
            return events is not None
        if self.session.persons_turn:
            return self._attend()
        if self._game_is_over:
            self._show_ending()
        elif self.record.hands_dealt:
            self._show_story()
        else:
            self._deal()
        return True

    def draw(self, c: CardCanvas) -> None:
        turn, session, top = self.turn, self.session, self.shell.screens[-1]
        if isinstance(top, GameOverDialog) and top.counted == 1:  # The plates catch up with the ending.
            self.timeline.scene = _current_scene(self.shell, session)
        hint = self._ask_hint if any(self.timeline.last.hands) else None
        commands = [
            Link(tr("Menu"), self.back, "escape", "menu"),
            *self.table_links(),
            Link(tr("Hint"), hint, "h", "hint", lit=self._hint_wanted),
            Link(tr("Undo"), self._undo if self._could_undo else None, "u", "undo"),
            Link(tr("Redo"), self._redo if session.can_redo else None, "r", "redo"),
        ]
        self.draw_table(c, commands, tr(self.heading))
        frame, scene = self.layout.frame, self.timeline.scene
        if scene.on_foreheads and scene.hands[PERSON] and not scene.dealing:
            words = tr("Your card is on your forehead. Everyone can see it but you.")
            c.text(words, frame.cx, frame.bottom - 90, BODY.sized(18), c.theme.muted, align="center", fit=520)
        if turn and turn.settled and not (turn.note and self.layout.crowded):
            place = Rect(self.layout.corner.right - 200, self.layout.corner.y + 40, 200, 44)
            place = place.moved(0, -_ABOVE_A_LONG_HAND * (len(turn.view.hand) > _LONG_HAND))
            words = tr("Play the rest")
            button(c, "play-the-rest", place, words, self._play_the_rest, key="p", focusable=False)

    def key(self, key: str) -> bool:
        if key == "ctrl+z" and self._could_undo:
            self._undo()
        elif key == "ctrl+y" and self.session.can_redo:
            self._redo()
        elif key == "c" and self.timeline.last.progress.plays:
            self.show_hand()
            self.shell.screens[-1].key(key)
        else:
            return super().key(key)
        return True

    def press(self, x: float, y: float) -> None:
        ahead = self.turn is None and self.timeline.last.phase is Phase.PLAY
        if not (ahead and self.own_hand.press_ahead(x, y)):
            super().press(x, y)

    def back(self) -> None:
        if self.record.finished:
            self.shell.go_home()
        else:
            self.shell.push(Pause(self.shell, self.session, self.show_rules))

    def resume(self) -> None:
        if self._language != language() and self.turn:
            hint, self.turn.note = self.turn.hint, None
            if hint:
                self.turn.show(replace(hint), self.open_book)
        self._language = language()
        if self.timeline.last.order != self.shell.settings.card_order:
            self.close_turn()
            self.timeline.jump(_current_scene(self.shell, self.session))
        self.own_hand.let_go()

    def close(self) -> None:
        self.session.close()
        self._teller.keep_review(self.record)
        self._teller.close()

    def _can_undo(self) -> bool:
        return self.session.can_undo

    def _deal(self) -> None:
        self.timeline.add(self.session.deal())

    def _show(self, events: Sequence[Event]) -> None:
        """The last hand's points are kept off the plates, for the ending to count."""
        hidden, totals = self._game_is_over, self.timeline.last.totals
        self.timeline.add(
            replace(it, totals=totals) if hidden and isinstance(it, HandScored) else it for it in events
        )

    def _attend(self) -> bool:
        """Opens the person's decision, and looks after it. Says whether anything changed."""
        if self.turn is None:
            view = self.session.table().view
            if self._plays_itself(view):
                if self.waited >= _AUTO_PLAY_PAUSE * self.shell.pace:
                    self._move(view.legal[0])
                return self.timeline.step is not None
            ahead, self.own_hand.ahead = self.own_hand.ahead, None
            turn = self.open_turn(view, self._move)
            if ahead:
                turn.attempt(ahead)
                return True
            self.shell.sound("turn")
            self._give_tip(turn)
            if self._hint_wanted or (self.record.occasion == COACHED and len(view.legal) > 1):
                self._ask_hint()
            return True
        if self._hint_pending and (hint := self._teller.hint(self.turn.view)):
            self._hint_wanted = self._hint_pending = False
            self.turn.show(hint, self.open_book)
            return True
        return False

    def _plays_itself(self, view: View) -> bool:
        if view.phase is not Phase.PLAY:
            return False
        last_trick = len(view.past_tricks) == view.cards - 1
        forced = last_trick or (len(view.legal) == 1 and self.shell.settings.auto_play)
        return forced or view.hand_number == self._playing_out

    def _play_the_rest(self) -> None:
        if self.turn:
            self._playing_out = self.turn.view.hand_number
            self._move(self.turn.focus)

    def _count_cards(self) -> View:
        self.session.mark_assisted()
        return self.session.table().view

    def _give_tip(self, turn: Turn) -> None:
        settings, coached = self.shell.settings, self.record.occasion == COACHED
        if settings.tips and not coached and (tip := tip_for(turn.view, settings.tips_seen)):
            turn.note = Note("tip", tip.lead, tip.text)
            self.shell.change_settings(tips_seen=[*settings.tips_seen, tip.key])

    @property
    def game_name(self) -> str:
        return f"{tr(self.stop.place)} · {super().game_name}" if self.stop else super().game_name

    def _ask_hint(self) -> None:
        """While the bots are moving, the wish is kept for the person's next turn."""
        if self.turn and self.turn.hint and self.turn.note and self.turn.note.kind == "hint":
            self.turn.toggle_figures()
            return
        self._hint_wanted = True
        if self.turn and not self._hint_pending:
            self.session.mark_assisted()
            self._hint_pending = True
            self.turn.note, self.turn.noted = Note("hint", "", tr("Thinking it over…")), None

    def _move(self, move: Move) -> None:
        self._show(self.session.move(move))
        self.close_turn()

    def _undo(self) -> None:
        self._travel(self.session.undo)

    def _redo(self) -> None:
        self._travel(self.session.redo)

    def _travel(self, go: Callable[[], None]) -> None:
        go()
        self._playing_out = None
        self.timeline.jump(_current_scene(self.shell, self.session))
        self.close_turn()

    def close_turn(self) -> None:
        super().close_turn()
        self._hint_wanted = self._hint_pending = False
        self._could_undo = self._can_undo()  # It replays a hand, so it is not asked every frame.

    @property
    def _game_is_over(self) -> bool:
        return self.record.finished and not isinstance(self, PracticeScreen)

    def _show_story(self) -> None:
        last = self.record.hands_dealt - 1
        self._hint_wanted, self._could_undo = False, self._can_undo()
        more = [
            Link(tr("Undo"), self._then(self._undo) if self._could_undo else None, "u"),
            Link(tr("Scores"), self.show_scores, "s"),
            Link(tr("Review"), lambda: self._review(last), "r"),
        ]
        self._teller.follow(self.record)
        self.shell.push(StoryDialog(self.shell, self.session, self._ways_on(), more, self._teller))

    def _ways_on(self) -> list[Button]:
        finished = self.record.finished
        next_hand = tr("Tie-break") if self.record.sheet.tie_break_due else tr("Next hand")
        onward, go = (tr("Back"), self.shell.pop) if finished else (next_hand, self._then(self._deal))
        return [
            Button("again", tr("Play it again"), lambda: self.shell.push(self._practice()), "a"),
            Button("go-on", onward, go, "enter", True),
        ]

    def _practice(self) -> "PracticeScreen":
        return PracticeScreen(self.shell, practice_hand(self.shell.worker, self.session), self._teller)

    def _then(self, action: Callable[[], object]) -> Callable[[], None]:
        def leave_and_act() -> None:
            self.shell.pop()
            action()

        return leave_and_act

    def _show_ending(self) -> None:
        shell, record = self.shell, self.record

        def play_again() -> None:
            shell.go_home(PlayScreen(shell, rematch(shell.worker, self.session)))

        def visit(stop: Stop) -> None:
            shell.go_home(shell.routes.stop(stop))

        options = [Button("menu", tr("Menu"), shell.go_home, "escape")]
        if stop := self.stop:
            options.append(Button("play-again", tr("Play again"), partial(visit, stop), "a"))
            later = STOPS[STOPS.index(stop) + 1 :]
            if later and stars_for(record, PERSON) >= STARS_TO_GO_ON:
                words = tr("On to {place}", place=tr(later[0].place))
                options.append(Button("go-on", words, partial(visit, later[0])))
        elif day := day_of(record.occasion):
            words = tr("You and the expert")
            options.append(Button("result", words, lambda: shell.go_home(shell.routes.result(day))))
        else:
            options += [
                Button("same-deals", tr("Same deals"), partial(shell.play_on_from, record), "d"),
                Button("play-again", tr("Play again"), play_again),
            ]
        options[-1] = options[-1]._replace(key="enter", primary=True)
        more = [
            Link(tr("Last hand"), self._show_story, "l"),
            Link(tr("Scores"), self.show_scores, "s"),
            Link(tr("Review"), self._review, "r"),
        ]
        shell.push(GameOverDialog(shell, self.session, options, more, self._teller))

    def _review(self, hand: int | None = None) -> None:
        self.shell.push(self.shell.routes.review(self.record, hand))


class PracticeScreen(PlayScreen):
    """One hand again, over the game that it is from. It borrows that game's storyteller."""

    heading = mark("Practice")

    def __init__(self, shell: GameShell, session: Session, teller: Storyteller) -> None:
        session.deal()
        super().__init__(shell, session, teller)
        shell.tell(tr("This is practice. It changes no score, and Esc goes back to the game."))

    def back(self) -> None:
        while self in self.shell.screens:
            self.shell.pop()

    def close(self) -> None:
        self.session.close()

    def _can_undo(self) -> bool:
        hand = self.record.hands_dealt - 1
        return self.session.can_undo and any(each.hand == hand for each in decisions(self.record, PERSON))

    def _ways_on(self) -> list[Button]:
        again = self._then(lambda: self.shell.replace(self._practice()))
        return [
            Button("again", tr("Play it again"), again, "a"),
            Button("go-on", tr("Back to the game"), self.back, "enter", True),
        ]


def _current_scene(shell: GameShell, session: Session) -> Scene:
    record, order = session.record, shell.settings.card_order
    if record.hands_dealt:
        return scene_of(session.table(), order)
    return empty_scene(record.rules, len(record.players), order)
