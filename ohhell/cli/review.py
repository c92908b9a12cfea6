"""`ohhell review`: judges one seat's decisions."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from ohhell.cli import options
from ohhell.cli.terminal import new_table, print_json, print_table, progress
from ohhell.core.errors import OhHellError
from ohhell.core.schedule import TABLE_SEATS
from ohhell.core.words import count

if TYPE_CHECKING:
    from ohhell.app.review import Review, Verdict


def add_command(commands: options.Commands) -> None:
    parser = commands.add_parser("review", help="judge one seat’s decisions in a record")
    parser.add_argument("file", type=Path, metavar="FILE", help="the record of a game")
    seat = options.whole_number(0, max(TABLE_SEATS) - 1)
    parser.add_argument("--seat", type=seat, default=0, metavar="N", help="counted from 0 (default: 0)")
    seed = options.whole_number(0, options.MAX_SEED)
    parser.add_argument("--seed", type=seed, default=0, metavar="N", help="other dice for the search")
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from ohhell.app.review import Review, decisions
    from ohhell.bots.worker import BotWorker
    from ohhell.records.game import read_game

    record = read_game(args.file)
    if args.seat >= (players := record.state.players):
        raise OhHellError(
            f"--seat: {args.seat} is not at this table; {args.file} has seats 0 to {players - 1}"
        )
    with BotWorker() as worker:
        review = Review(worker, list(decisions(record.state, args.seat)), args.seed)
        with progress("Decisions", len(review.decisions)) as count_one:
            while not review.done:
                if review.advance(wait=True):
                    count_one()
    if args.json:
        lost = {"bidding": round(review.lost_in_bidding, 2), "play": round(review.lost_in_play, 2)}
        print_json({"decisions": list(map(_to_data, review.verdicts)), "seat": args.seat, "lost": lost})
    else:
        _print_review(review, record.names[args.seat], has_bids=record.state.rules.has_bids)


def _to_data(verdict: "Verdict") -> dict[str, object]:
    return {
        "hand": verdict.decision.hand,
        "move": verdict.decision.move,
        "best": verdict.best,
        "loss": round(verdict.loss, 2),
        "mistake": verdict.mistake,
        "why": verdict.why or None,
    }


def _print_review(review: "Review", name: str, *, has_bids: bool) -> None:
    from ohhell.cli.text_cards import move_text

    mistakes = count(len(review.mistakes), "mistake") if review.mistakes else "no mistakes"
    print(f"{name}: {mistakes} in {count(len(review.verdicts), 'decision')}.")
    if not review.mistakes:
        return
    bidding = f"{review.lost_in_bidding:.1f} in bidding and " if has_bids else ""
    print(f"Points given away: {bidding}{review.lost_in_play:.1f} in play. The costliest come first.\n")
    table = new_table("Hand", "Decision", "Move", "Better", "Loss", "Why", numbers_from=6)
    for verdict in sorted(review.mistakes, key=lambda verdict: -verdict.loss):
        decision = verdict.decision
        moves = map(move_text, (decision.move, verdict.best))
        table.add_row(str(decision.hand + 1), decision.stage, *moves, f"{verdict.loss:.1f}", verdict.why)
    print_table(table)
