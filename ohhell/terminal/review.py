"""A review in the terminal."""

from pathlib import Path

from rich.text import Text

from ohhell.app.coach.reports import keep_report
from ohhell.app.coach.review import Review, Verdict, decisions
from ohhell.app.coach.story import Story
from ohhell.app.coach.storyteller import Storyteller
from ohhell.app.play.hints import Searches
from ohhell.app.play.session import PERSON
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.wire.messages import value_to_data
from ohhell.core.errors import OhHellError
from ohhell.language import tr
from ohhell.records.game import read_game
from ohhell.records.saves import games_folder
from ohhell.terminal.cards import move_text
from ohhell.terminal.output import new_table, print_json, print_table, progress
from ohhell.words import chance_text, numeral


def show_review(file: Path, seat: int, seed: int, *, as_json: bool) -> None:
    record = read_game(file)
    if seat >= (players := len(record.players)):
        raise OhHellError(f"--seat: {seat} is not at this table; {file} has seats 0 to {players - 1}")
    searches: Searches = {}
    with BotWorker() as worker:
        review = Review(worker, list(decisions(record, seat)), seed, record.names, searches)
        with progress(tr("Decisions"), len(review.decisions)) as count_one:
            while not review.done:
                if review.advance(wait=True):
                    count_one()
        teller = Storyteller(worker, record.names, searches, seat, seed)
        told = range(len(record.sheet.hands) if as_json and record.rules.has_bids else 0)
        hands = [_story_to_data(hand, teller.story_of(record, hand)) for hand in told]
    if seat == PERSON and not seed and record.finished and file.resolve().parent == games_folder().resolve():
        keep_report(record, review)
    if as_json:
        lost = {"bidding": round(review.lost_in_bidding, 2), "play": round(review.lost_in_play, 2)}
        judged = list(map(_to_data, review.verdicts))
        accuracy = round(review.accuracy, 1)
        print_json({"decisions": judged, "seat": seat, "lost": lost, "accuracy": accuracy, "hands": hands})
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
        "kind": verdict.kind,
        "idea": verdict.idea,
        "options": {str(move): value_to_data(value) for move, value in verdict.values.items()},
    }


def _story_to_data(hand: int, story: Story) -> dict[str, object]:
    turn = story.turn and {"trick": story.turn.trick, "cause": story.turn.cause}
    chances = [round(chance, 3) for chance in story.chances]
    return {"hand": hand, "made": story.made, "chances": chances, "turn": turn}


def _print_review(review: Review, name: str, *, has_bids: bool) -> None:
    accuracy = tr("Accuracy {chance}", chance=chance_text(review.accuracy / 100))
    print(f"{name} · {review.tally} · {accuracy}")
    if not review.mistakes:
        return
    if has_bids:
        print(tr("Points given away in bidding: {n}", n=numeral(review.lost_in_bidding, ".1f")))
    print(tr("Points given away in play: {n}", n=numeral(review.lost_in_play, ".1f")) + "\n")
    headings = (tr("Decision"), tr("noun|Move"), tr("Better"), tr("Loss"), tr("Why"))
    table = new_table(tr("one deal of a game|Hand"), *headings, numbers_from=6)
    for verdict in sorted(review.mistakes, key=lambda verdict: -verdict.loss):
        decision = verdict.decision
        moves = map(move_text, (decision.move, verdict.best))
        why = Text(verdict.why)
        table.add_row(str(decision.hand + 1), decision.stage, *moves, numeral(verdict.loss, ".1f"), why)
    print_table(table)
