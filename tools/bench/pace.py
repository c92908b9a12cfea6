"""Whether the player waits on three `expert` bots at normal speed: python -m tools.bench.pace.

It plays in real time with the real bots' process, and counts the time that the table stands still
beyond the pause which it gives any bot.
"""

import argparse
import time

from ohhell.app.play.games import start_game
from ohhell.bots.host.worker import BotWorker
from ohhell.core.rules import Rules
from ohhell.screens.routes import new_shell
from ohhell.screens.table.play import PlayScreen
from tools.harness.camera import scratch_home

_FRAME = 1 / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2, help="of 10 cards, the slowest to think about")
    rules = Rules(sequence=(10,) * parser.parse_args().hands)
    with scratch_home(), BotWorker() as worker:
        shell = new_shell(worker, "normal")
        shell.push(table := PlayScreen(shell, session := start_game(worker, rules, "", ["expert"] * 3, 7)))
        waits: dict[int, float] = {}
        began = last = time.monotonic()
        while not session.record.finished:
            time.sleep(_FRAME)
            seconds, last = time.monotonic() - last, time.monotonic()
            shell.update(seconds)
            if session.bots_turn and table.timeline.step is None:
                waits[len(session.record.state.actions())] = max(0, table.waited - table.bot_pause)
            else:
                shell.key("enter")
        shell.quit()
    late = [wait for wait in waits.values() if wait]
    print(f"{len(late)} of {len(waits)} moves came late, the latest by {max(late, default=0):.2f} s")
    print(f"waiting was {sum(late) / (last - began):.1%} of the game")


if __name__ == "__main__":
    main()
