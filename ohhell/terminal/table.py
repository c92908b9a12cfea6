"""Playing, watching and replaying a game in the terminal."""

import sys
from collections.abc import Iterable
from contextlib import closing

from ohhell.app.coach.storyteller import Storyteller
from ohhell.app.play.session import Session
from ohhell.app.settings import PACE, Speed, load_settings
from ohhell.app.watch.broadcast import Broadcast
from ohhell.bots.host.spectator import Spectator
from ohhell.bots.host.worker import BotWorker
from ohhell.language import tr
from ohhell.records.game import GameRecord
from ohhell.terminal.narrator import Narrator
from ohhell.terminal.output import warn
from ohhell.terminal.turn import TextPlayer
from ohhell.text.ideas import IDEA_WORDS

_TEXT_WORK = 0.3
"""Text shows few figures, and a pipe should not wait long for them."""


def play_in_terminal(session: Session, speed: Speed | None) -> None:
    """Until the game ends, or the person quits, or the input does."""
    narrator = Narrator(session.record, _pace(speed))
    narrator.say(tr("Enter takes the choice in [brackets]. Type ? for help."), style="dim")
    if session.record.hands_dealt:
        narrator.say(tr("Continuing hand {n}.", n=session.record.hands_dealt))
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
            hand_is_over = not (session.persons_turn or session.bots_turn)
            if teller.follow(session.record, wait=hand_is_over) and teller.story:
                narrator.story(teller.story)
    except EOFError:
        _say_goodbye(session)
    except KeyboardInterrupt:
        _say_goodbye(session)
        raise
    else:
        _report(session)
        narrator.ending(session.record)
        teller.keep_review(session.record)
    finally:
        teller.close()


def watch_in_terminal(sessions: Iterable[Session], speed: Speed | None) -> None:
    with closing(Spectator(_TEXT_WORK)) as spectator:
        for session in sessions:
            with closing(Broadcast(session.record, spectator, session)) as game:
                narrate(game, _pace(speed))


def replay_in_terminal(record: GameRecord, speed: Speed | None) -> None:
    """With no pauses, unless a speed is given."""
    with closing(Spectator(_TEXT_WORK)) as spectator:
        narrate(Broadcast(record, spectator), PACE[speed or "instant"])


def narrate(game: Broadcast, pace: float) -> None:
    """Each move with the name of its idea. Only a crux gets the mover's whole reason."""
    narrator, step = Narrator(game.record, pace), 0
    while step < game.last or game.play_on(wait=True):
        game.look_at(step, until_ready=True)
        narrator.comment(game.remarks.get(step) if game.next_move(step) is not None else None)
        reason, step = _reason(game, step), step + 1
        narrator.tell(game.events(step, None), reason)
        if game.table(step, None).turn is None:
            narrator.comment(game.remarks.get(step))
        while game.notices:
            warn(game.notices.pop(0))
    narrator.ending(game.record)
    narrator.say()


def _reason(game: Broadcast, step: int) -> str | None:
    """A bot that gives only text is quoted whole."""
    if (why := game.reason(step)) is None:
        return None
    if step in game.cruxes or why.choice.about is None:
        return str(why.words())
    return words.name if (words := IDEA_WORDS.get(why.choice.idea or "")) else None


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
        print("\n" + tr("The game is saved. `ohhell play --resume --text` continues it."))
    else:
        warn(tr("The game could not be saved."))
