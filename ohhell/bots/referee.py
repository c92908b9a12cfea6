"""Asking a bot for a move without trusting it."""

import operator
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from ohhell.bots.interface import Bot, Budget, Choice
from ohhell.core.cards import Move
from ohhell.core.errors import OhHellError
from ohhell.core.view import View
from ohhell.language import ENGLISH
from ohhell.words import excerpt, listing, one_line

MAX_REASON = 300


class BotFailure(OhHellError):
    """A bot crashed, stalled or broke the rules. The message names it."""


def failure(name: str, what: str) -> BotFailure:
    return BotFailure(f"The bot '{one_line(name, 1000)}' {what}.")


@contextmanager
def as_bot_failure(name: str, what: str) -> Iterator[None]:
    """Whatever the bot's own code raises inside becomes a BotFailure."""
    try:
        yield
    except BotFailure:
        raise
    except (Exception, SystemExit) as error:
        raise failure(name, f"{what} ({one_line(f'{type(error).__name__}: {error}')})") from error


def consult(name: str, bot: Bot, view: View, budget: Budget) -> Choice:
    """The bot's choice, with a legal move and a reason fit to show. Raises BotFailure."""
    with as_bot_failure(name, "crashed"):
        choice = bot.choose(view, budget)
    if not isinstance(choice, Choice):
        raise failure(name, f"returned {excerpt(choice)}, which is not a Choice")
    reason = one_line(choice.reason, MAX_REASON) if isinstance(choice.reason, str) else None
    return replace(choice, move=_legal(name, choice.move, view), reason=reason or None)


def seed_for(view: View) -> int:
    """Dice for a bot that differ from one position to the next, made only of what its seat knows."""
    played = "".join(play.card for play in view.plays)
    known = (view.seat, view.dealer, view.trump, view.turned, view.hand, view.bids, view.totals, played)
    return zlib.crc32((repr(known) + "".join(card for _, card in view.showing)).encode())


def _legal(name: str, move: Move, view: View) -> Move:
    if isinstance(move, str):
        if move in view.legal:
            return str(move)
    elif not isinstance(move, bool):
        with suppress(TypeError):  # A numpy integer is a bid; a float is not.
            if (bid := operator.index(move)) in view.legal:
                return bid
    raise failure(name, f"chose {excerpt(move)}, but only {listing(view.legal, 'or', ENGLISH)} is legal")
