from dataclasses import replace

import pytest

from ohhell import Choice, OhHellError, Rules
from ohhell.app.play.games import Demo, branch_game, resume_game, start_game
from ohhell.bots.host.worker import Answer
from ohhell.core.engine import legal_moves
from ohhell.core.errors import IllegalMove
from ohhell.records.game import read_game
from ohhell.records.saves import newest_unfinished
from tests.support.fixtures import STORED

RULES = Rules(sequence=(3, 2))


class PromptWorker:
    """Takes the first legal move at once, and remembers what it was asked."""

    def __init__(self):
        self.asked = []

    def ask(self, bot, view, budget):
        self.asked.append((bot, view, budget))

    def poll(self):
        return Answer(Choice(self.asked[-1][1].legal[0], "Because."))

    wait = poll

    def cancel(self):
        pass


def new_session(seed=7):
    return start_game(PromptWorker(), RULES, "Ann", ["random"] * 3, seed)


def step(session):
    if session.deal_due:
        return session.deal()
    return session.move(legal_moves(session.record.state)[0]) if session.persons_turn else session.bot_move()


def until(session, condition):
    while not condition(session):
        step(session)
    return session


def to_the_end(session):
    return until(session, lambda session: session.record.finished)


def test_the_file_follows_every_move_and_leaves_no_drafts(home):
    session = new_session()
    while not session.record.finished:
        step(session)
        assert read_game(session.file.path) == session.record
    assert list((home / "games").iterdir()) == [session.file.path]


def test_an_illegal_move_changes_nothing():
    session = until(new_session(), lambda session: session.persons_turn)
    before = session.record
    with pytest.raises(IllegalMove):
        session.move(9)
    assert session.record == before


def test_the_person_sees_one_hand_and_no_reason_until_it_is_over():
    session = new_session()
    assert [hand is None for hand in session.deal()[0].hands] == [False, True, True, True]
    while session.record.state.turn is not None:
        assert session.reasons() == [] and session.table().hands[1:] == (None, None, None)
        step(session)
    assert len(session.reasons()) == 3 * (1 + 3)


def test_the_bots_dice_say_nothing_of_the_deal_number():
    def dice(seed):
        worker = PromptWorker()
        to_the_end(next(Demo(RULES, ("random",) * 4, seed).sessions(worker)))
        return [budget.seed for _, _, budget in worker.asked]

    assert dice(1) == dice(123_456)


def test_undo_crosses_hands_and_the_deals_do_not_change():
    session = until(
        new_session(), lambda session: len(session.record.state.hands) == 2 and session.persons_turn
    )
    reached = session.record.state
    session.undo()
    assert (
        len(session.record.state.hands) == 1
        and len(legal_moves(session.record.state)) > 1
        and session.record.assisted
    )
    session.redo()
    assert session.record.state == reached and not session.can_redo
    session.undo()
    assert to_the_end(session).record.state.hand.deal == reached.hand.deal


def test_a_resumed_game_ends_as_it_would_have():
    session = until(
        new_session(),
        lambda session: session.record.state.hands and len(session.record.state.hand.plays) == 2,
    )
    session.close()
    (path, record), problems = newest_unfinished()
    assert (record, problems) == (session.record, [])
    assert (
        to_the_end(resume_game(PromptWorker(), path, record)).record.state
        == to_the_end(new_session()).record.state
    )
    assert newest_unfinished() == (None, [])


def test_a_game_ended_early_is_not_offered_again():
    until(new_session(), lambda session: session.persons_turn).end_early()
    assert newest_unfinished() == (None, [])


def test_a_deal_played_again_has_the_same_dealer_and_is_marked_as_repeated():
    old = replace(to_the_end(new_session()).record, seed=None)
    again = to_the_end(branch_game(PromptWorker(), old)).record
    assert [hand.deal for hand in again.state.hands] == [hand.deal for hand in old.state.hands]
    assert again.repeated and not old.repeated


def test_resuming_needs_a_bot_for_each_opponent(tmp_path):
    with pytest.raises(OhHellError, match="has 2 opponents, not 3"):
        resume_game(PromptWorker(), tmp_path / "game.json", read_game(STORED / "game.json"), ["bold"] * 3)


def test_a_failing_disk_spares_the_last_good_save_and_saving_recovers(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    session = new_session()
    step(session)
    good = session.record
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        step(session), step(session)
    assert ["No space left" in notice for notice in session.take_notices()] == [True]
    assert read_game(session.file.path) == good and len(list(session.file.path.parent.iterdir())) == 1
    step(session)
    assert session.take_notices() == ["Saving works again."]
    assert read_game(session.file.path) == session.record


def test_a_bot_named_in_capitals_keeps_its_seat(tmp_path):
    record = read_game(STORED / "game.json")
    record = replace(record, players=(*record.players[:2], replace(record.players[2], bot=" Bold")))
    session = resume_game(PromptWorker(), tmp_path / "game.json", record)
    assert (session.bots[2], session.record.opponents_changed) == ("bold", False)
    session.close()
