"""A review in the terminal."""

from pathlib import Path

from ohhell.app.coach.review import Review, Verdict, decisions
from ohhell.bots.host.worker import BotWorker
from ohhell.core.errors import OhHellError
from ohhell.records.game import read_game
from ohhell.terminal.cards import move_text
from ohhell.terminal.output import new_table, print_json, print_table, progress
from ohhell.words import count


def show_review(file: Path, seat: int, seed: int, *, as_json: bool) -> None:
    record = read_game(file)
    if seat >= (players := len(record.players)):
        raise OhHellError(f"--seat: {seat} is not at this table; {file} has seats 0 to {players - 1}")
    with BotWorker() as worker:
        review = Review(worker, list(decisions(record, seat)), seed)
        with progress("Decisions", len(review.decisions)) as count_one:
            while not review.done:
                if review.advance(wait=True):
                    count_one()
    if as_json:
        lost = {"bidding": round(review.lost_in_bidding, 2), "play": round(review.lost_in_play, 2)}
        print_json({"decisions": list(map(_to_data, review.verdicts)), "seat": seat, "lost": lost})
    else:
        _print_review(review, record.names[seat], has_bids=record.rules.has_bids)


def _to_data(verdict: Verdict) -> dict[str, object]:
    return {
        "hand": verdict.decision.hand,
        "move": verdict.decision.move,
        "best": verdict.best,
        "loss": round(verdict.loss, 2),
        "mistake": verdict.mistake,
        "why": verdict.why or None,
    }


def _print_review(review: Review, name: str, *, has_bids: bool) -> None:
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
