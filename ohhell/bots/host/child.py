"""The process in which a BotWorker's bots think: the line protocol, with the bot named in each request."""

import os
from functools import cache

from ohhell.bots.host.spectator import foresee, prospect
from ohhell.bots.registry import load_bot
from ohhell.bots.wire.messages import request_from_data
from ohhell.bots.wire.serving import Message, answer_as, claim_streams, serve

_COURTESY = 10
"""Where cores are few, drawing the table comes before thinking."""
_loaded = cache(load_bot)


def answer(request: Message) -> Message:
    """A request with no position only asks the process, and the bot that it names, to get ready."""
    if "bot" not in request:
        return {"ready": True}
    bot = _loaded(request["bot"])
    if "open_hands" in request:
        return foresee(bot, request)
    if "between_tricks" in request:
        return {"made": prospect(bot, request_from_data(request, on_turn=False)[0])}
    return answer_as(request["bot"], bot, request) if "legal" in request else {"ready": True}


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(_COURTESY)
    serve(answer, *claim_streams())
