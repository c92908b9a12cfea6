import pytest

from ohhell import Budget, Value
from ohhell.bots.host.worker import BotWorker
from ohhell.bots.registry import load_bot
from ohhell.bots.roster import STAND_IN
from ohhell.core.view import view
from tests.support.games import after, dealt
from tests.support.processes import all_end, eventually, family
from tests.support.rogues import program

START = dealt("AS 2H | KS 9H | 3C 4H", "7D")
BID, LEAD = view(START, 0), view(after(START, "1 1 1"), 0)
PATIENT = 120
pytestmark = pytest.mark.usefixtures("rogues")


@pytest.fixture
def worker():
    with BotWorker(PATIENT) as worker:
        yield worker


def answer(worker, bot, known=LEAD, **budget):
    worker.ask(bot, known, Budget(**budget))
    return worker.wait()


def test_a_bot_answers_as_it_would_in_this_process(worker):
    for known in (BID, LEAD):
        assert answer(worker, "steady", known, seed=5).choice == load_bot("steady").choose(
            known, Budget(seed=5)
        )
    assert answer(worker, "valuer", BID, values=True, work=2).choice.values == dict.fromkeys(
        (0, 1, 2), Value(2, 0.5, 0.25)
    )
    assert answer(worker, "nosy").choice.reason == "False 1", "no arcade, and one BLAS thread"


def test_only_the_latest_question_is_answered_and_only_once(worker):
    for seed in range(20):
        worker.ask("first", LEAD, Budget(seed=seed))
    assert eventually(worker.poll).choice.reason == "Seed 19."
    assert worker.poll() is None
    worker.ask("first", LEAD, Budget())
    worker.cancel()
    assert worker.poll() is None
    assert answer(worker, "first", BID).choice.move == 0


def test_a_bot_may_print_and_its_reason_is_made_safe(worker):
    reply = answer(worker, "chatter")
    assert (reply.choice.move, reply.choice.reason, reply.notice) == ("AS", "Look: [2Jtwo lines", None)


def test_a_bot_that_fails_is_replaced_and_the_player_is_told_once(worker):
    stand_ins = load_bot(STAND_IN).choose(LEAD, Budget())
    faults = {
        "crasher": "crashed (ZeroDivisionError: oops on two lines)",
        "quitter": "crashed (SystemExit: 3)",
        "dier": "ended without an answer",
        "cheat": "chose 99, but only 2H or AS is legal",
        "mute": "not a Choice",
        "missing": "could not be loaded",
        "exec:no-such-program": "could not be started",
        program("import sys; sys.exit('out of cheese')"): "ended without an answer (out of cheese)",
        program("while True: print('x' * 999, end='')"): "longer than the limit",
        program("while True: print('hello')"): "answered `hello`",
        program("""print('{"move": "KS"}')"""): "chose 'KS'",
        program("""print('{"move": true}')"""): "expected a bid or a card",
        program("""print('{"error": "no idea"}')"""): "no idea",
        program("print('[' * 49000 + ']' * 49000)"): "nested",
    }
    for bot, fault in faults.items():
        first, second = answer(worker, bot), answer(worker, bot)
        assert bot in first.notice and fault in first.notice and "Steady stands in" in first.notice
        assert (first.choice, second.choice, second.notice) == (stand_ins, stand_ins, None)


@pytest.mark.parametrize(
    "bot", ["sleeper", program("import time; time.sleep(600)"), program("while True: print()")], ids=range(3)
)
def test_a_bot_that_stalls_is_replaced(bot):
    with BotWorker(seconds=0.1) as worker:
        reply = answer(worker, bot)
    assert "gave no answer in 0.1 seconds" in reply.notice
    assert reply.choice.move in LEAD.legal


def test_a_program_may_answer_loosely_and_write_much_to_standard_error(worker):
    source = (
        """import sys; sys.stderr.write('x' * 500000); print('\\n{"move": "as", "reason": 1}\\r'); input()"""
    )
    reply = answer(worker, program(source))
    assert (reply.choice.move, reply.choice.reason, reply.notice) == ("AS", None, None)


def test_play_goes_on_when_no_process_can_start(worker, monkeypatch):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    first, second = answer(worker, "first"), answer(worker, "first")
    assert "could not be started" in first.notice
    assert (first.choice.reason, second.notice) == ("Seed 0.", None)


def test_closing_while_a_program_thinks_ends_it_and_what_it_started(worker, tmp_path):
    before, started = set(family()), tmp_path / "started"
    source = (
        "import subprocess, sys, time; "
        "subprocess.Popen([sys.executable, '-S', '-c', 'import time; time.sleep(600)']); "
        f"open({str(started)!r}, 'w'); time.sleep(600)"
    )
    worker.ask(program(source), LEAD, Budget())
    assert eventually(started.exists)
    assert worker.poll() is None
    processes = set(family()) - before
    worker.close()
    assert len(processes) >= 3 and all_end(processes)
