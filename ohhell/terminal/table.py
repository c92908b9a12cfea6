"""Playing, watching and replaying a game in the terminal."""

import sys
from collections.abc import Iterable
from contextlib import closing

from ohhell.app.coach.missed_bids import parting_remark
from ohhell.app.coach.storyteller import Storyteller
from ohhell.app.play.replay import all_events
from ohhell.app.play.session import Session
from ohhell.app.settings import PACE, Speed, load_settings
from ohhell.app.watch.commentator import Commentator
from ohhell.bots.host.worker import BotWorker
from ohhell.records.game import GameRecord
from ohhell.terminal.narrator import Narrator
from ohhell.terminal.output import warn
from ohhell.terminal.turn import TextPlayer


def play_in_terminal(session: Session, speed: Speed | None) -> None:
    """Until the game ends, or the person quits, or the input does."""
    narrator = Narrator(session.record, _pace(speed))
    narrator.say("Enter takes the choice in [brackets]. Type ? for help.", style="dim")
    if session.record.hands_dealt:
        narrator.say(f"Continuing hand {session.record.hands_dealt}.")
    teller = Storyteller(BotWorker(), session.record.names, {})
    player = TextPlayer(session, narrator, teller)
    try:
        while not session.record.finished:
            _report(session)
            if not session.persons_turn:
                narrator.tell(session.deal() if session.deal_due else session.bot_move(wait=True) or ())
            else:
                player.take_turn()
            player.remember_reasons()
            if teller.follow(session.record, wait=session.record.state.turn is None) and teller.story:
                narrator.story(teller.story)
    except EOFError:
        _say_goodbye(session)
    except KeyboardInterrupt:
        _say_goodbye(session)
        raise
    else:
        _report(session)
        narrator.ending(session.record)
        if remark := parting_remark(session.record):
            narrator.say(remark)
        teller.keep_review(session.record)
    finally:
        teller.close()


def watch_in_terminal(sessions: Iterable[Session], speed: Speed | None) -> None:
    pace = _pace(speed)
    for session in sessions:
        with closing(session):
            narrator, commentator = Narrator(session.record, pace), Commentator()
            while not session.record.finished:
                if session.deal_due:
                    narrator.tell(session.deal())
                else:
                    known = len(session.reasons())
                    events = session.bot_move(wait=True) or ()
                    narrator.tell(
                        events, next((str(reason.words()) for reason in session.reasons()[known:]), None)
                    )
                narrator.comment(commentator.follow(session.record))
                _report(session)
            narrator.ending(session.record)
            narrator.say()


def replay_in_terminal(record: GameRecord, speed: Speed | None) -> None:
    """Prints it all at once, unless a speed is given."""
    narrator = Narrator(record, PACE[speed or "instant"])
    narrator.tell(all_events(record))
    narrator.ending(record)


def _pace(speed: Speed | None) -> float:
    """Nobody is watching a pipe."""
    return PACE[speed or (load_settings()[0].speed if sys.stdout.isatty() else "instant")]


def _report(session: Session) -> None:
    for notice in session.take_notices():
        warn(notice)


def _say_goodbye(session: Session) -> None:
    session.save()
    _report(session)
    if session.file and not session.file.failure:
        print("\nThe game is saved. `ohhell play --resume --text` continues it.")
    else:
        warn("The game could not be saved.")
