"""Showing a match: its progress, then its standings."""

import os
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from threading import current_thread, main_thread

from ohhell.arena.match import Match, play_match
from ohhell.arena.standings import Ledger
from ohhell.records.home import new_record_path, write_atomically
from ohhell.terminal.output import INTERRUPTED, new_table, print_json, print_table, progress, warn
from ohhell.words import count


def run_match(match: Match, jobs: int | None, records: Path | None, *, as_json: bool) -> int:
    """Returns the exit status. Ctrl+C prints what there is."""
    ledger, status = Ledger(match), 0
    try:
        _play(match, jobs or _cores(), records, ledger)
    except KeyboardInterrupt:
        status = INTERRUPTED
        ledger.finish()
        warn(f"Stopped early: the figures cover {ledger.games} of {count(match.games, 'game')}.")
    else:
        if match.games != match.at_least:
            warn(
                f"Played {match.games} games, not {match.at_least}, so that each bot held every seat’s cards."
            )
    if as_json:
        bots = [asdict(standing) for standing in ledger.standings()]
        print_json({"bots": bots, "games": ledger.games, "deals": ledger.deals, "seed": match.seed})
    elif ledger.games:
        _print_standings(ledger, match)
    return status


def _play(match: Match, jobs: int, records: Path | None, ledger: Ledger) -> None:
    stem = new_record_path(Path()).stem
    with progress("Games", match.games) as count_one, closing(play_match(match, jobs)) as reports:
        for report in reports:
            with _uninterrupted():
                ledger.add(report)
                if records and report.record:
                    number = f"{report.number + 1:0{len(str(match.games))}}"
                    write_atomically(records / f"{stem}-{number}.json", report.record)
            count_one()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl+C back, so that no game is half counted."""
    if current_thread() is not main_thread():
        yield
        return
    held = []
    usual = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if held:
        signal.raise_signal(signal.SIGINT)


def _print_standings(ledger: Ledger, match: Match) -> None:
    def shown(value: float | None, style: str) -> str:
        return "–" if value is None else format(value, style)

    table = new_table("Bot", "Margin", "± 95%", "Bids made", "Mean bid", "Wins", "ms a move")
    for bot in ledger.standings():
        table.add_row(
            bot.name,
            shown(bot.margin, "+.2f"),
            shown(bot.ci95, ".2f"),
            shown(bot.bids_made, ".1%"),
            shown(bot.mean_bid, ".2f"),
            shown(bot.wins, ".1%"),
            shown(bot.ms_per_move, ".2f"),
        )
    print_table(table)
    deals = f"{ledger.deals} deal{'s' * (ledger.deals != 1)}"
    print(f"\n{count(ledger.games, 'game')} on {deals}, from seed {match.seed}.")
    print("Figures are for one seat. Margin is points a hand above the mean of the opponents.")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
