"""Makes and checks the shipped puzzles: `python -m tools.puzzles {make,refile,check}`.

`make` adds puzzles for the ideas that have too few, from games between bots. It saves each as it is found.
`refile` asks the coach again about each one. Run it, and then `make`, after a change to the coach.
`check` asks again, with a longer search and another seed.
"""

import argparse
import json
import os
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random

from ohhell import WHIST, Budget, Move, Rules, View, suit
from ohhell.app.coach.review import Decision, Verdict, smallest_mistake
from ohhell.app.learn.puzzles import SHIPPED, Puzzle, grade_of, shipped
from ohhell.app.play.hints import COACHING, Hint
from ohhell.bots.registry import load_bot
from ohhell.bots.roster import COACH
from ohhell.bots.wire.messages import request_from_data, request_to_data
from ohhell.bots.wire.process import ONE_THREAD
from ohhell.core.cards import in_deck_order
from ohhell.core.ideas import GROUPS, IDEAS, kind_of
from ohhell.core.presets import PRESETS
from tools.harness.staging import decisions

EACH = 6
"""Five to practise, and the one on the idea's page."""
FILING_WORK, CHECK_WORK = 6.0, 10.0
MOST_CARDS = 7
"""With more in the hand, a search is dear, and its noise hides the gap."""
AS_GOOD = 0.3
"""As a share of the smallest mistake: a move that gives away less is a right answer too."""
MOST_ANSWERS = 3
"""Or half of the legal moves, if that is more."""
CLEAR_WIN = 0.05
"""Where the game is played for, every other move must lose this much of the chance of winning it."""
PROMISING, SHARP = 0.3, 1.3
"""In smallest mistakes: a gap that is worth trying to widen, and one that is wide enough."""
PATIENCE = 6
_WIZARD = replace(PRESETS["wizard"], sequence=(6, 5, 4, 4))
_CLASSIC = [key for key, group in IDEAS.items() if group not in ("wizard", "whist")]
_POINTS = ("bid-higher", "bid-lost", "give-up", "tricks-count")
_OWN_TABLE = ("read-foreheads", "name-length", "for-the-game")
TABLES: tuple[tuple[Rules, Collection[str]], ...] = (
    (Rules(sequence=(6, 5, 4, 4)), [key for key in _CLASSIC if key not in _OWN_TABLE]),
    (_WIZARD, (*GROUPS["wizard"], *_POINTS)),
    (
        replace(WHIST, target=None),
        (*GROUPS["whist"], "draw-trumps", "make-a-void", "keep-guard", "lose-cheaply"),
    ),
    (Rules(sequence=(1,) * 6, forehead=True, hook=False), ("read-foreheads",)),
    (Rules(sequence=(7, 6), trump="dealer"), ("name-length",)),
    (Rules(sequence=(3, 3, 3)), ("for-the-game",)),
)
"""Each with the ideas that are looked for there."""
PLAYERS = ("cautious", "steady", "bold", "novice")


def judge(view: View, budget: Budget = COACHING) -> Verdict:
    choice = load_bot(COACH).choose(view, budget)
    return Verdict(Decision(0, view, choice.move), Hint(view, choice, ()))


def answers(verdict: Verdict) -> tuple[tuple[Move, ...], float]:
    """The hint's move and any as good. And what the next best gives away, in smallest mistakes."""
    choice, values = verdict.hint.choice, verdict.values
    least = smallest_mistake(verdict.decision.view.rules)
    costs = {move: verdict.cost(move) / least for move in values}
    if choice.idea == "for-the-game":
        wins = {move: value.win or 0 for move, value in values.items()}
        costs = {move: (wins[choice.move] - win) / CLEAR_WIN for move, win in wins.items()}
    others = sorted(values.keys() - {choice.move, choice.against}, key=lambda move: (costs[move], str(move)))
    right = (
        choice.move,
        *(move for move in others[: max(MOST_ANSWERS, len(values) // 2) - 1] if costs[move] < AS_GOOD),
    )
    return right, min((cost for move, cost in costs.items() if move not in right), default=0)


def filed(name: str, request: dict[str, object]) -> Puzzle | None:
    """None unless a long search finds a clearly best move, and the player's own hint has it, with an idea."""
    view = request_from_data(request)[0]
    hint = judge(view).hint.choice
    if not hint.idea or hint.against is None:
        return None
    verdict = judge(view, replace(COACHING, work=FILING_WORK))
    idea, against, (best, gap) = hint.idea, hint.against, answers(verdict)
    beyond_noise = idea == "for-the-game" or all(verdict.loss_of(move) for move in {*view.legal} - {*best})
    if not (hint.move in best and against not in best and gap > 1 and beyond_noise):
        return None
    return Puzzle(name, request, best, kind_of(view, against, best[0], idea), grade_of(view, best), idea)


def holds(puzzle: Puzzle) -> bool:
    """It takes less to stay than to be filed, or the luck of each new search would drop the rare ideas."""
    hint, long = judge(puzzle.view), judge(puzzle.view, replace(COACHING, work=FILING_WORK))
    gap = min(long.cost(move) for move in puzzle.view.legal if move not in puzzle.best)
    clear = puzzle.idea == "for-the-game" or gap >= AS_GOOD * smallest_mistake(puzzle.view.rules)
    return (
        clear and {hint.hint.move, long.hint.move} <= {*puzzle.best} and puzzle.idea in (hint.idea, long.idea)
    )


def varied(view: View, dice: Random) -> View:
    """With one card of the hand or of the trick swapped for an unseen one of its suit."""
    old = dice.choice((*view.hand, *(play.card for play in view.trick)) or view.unseen)
    new = dice.choice([card for card in view.unseen if suit(card) == suit(old)] or [old])
    hand = in_deck_order(new if card == old else card for card in view.hand)
    plays = tuple(play._replace(card=new) if play.card == old else play for play in view.plays)
    legal = tuple(card for card in hand if card in (new, *view.legal)) if old in view.legal else view.legal
    return replace(view, hand=hand, legal=legal, plays=plays)


def sharpened(view: View, wanted: Collection[str], dice: Random) -> View | None:
    """Varies a position for as long as that makes a wanted idea clearer. None if it stays too close."""
    best, tried, patience = PROMISING, view, 1
    while patience and best < SHARP:
        verdict = judge(tried)
        patience -= 1
        if verdict.idea in wanted and (gap := answers(verdict)[1]) > best:
            view, best, patience = tried, gap, PATIENCE
        tried = varied(view, dice)
    return view if best > 1 else None


def candidates(have: Counter[str | None], seed: int, deadline: float) -> Iterator[View]:
    """For the ideas that have too few. None of them gets much more than its share of the time."""
    dice, spent = Random(seed), defaultdict[str | None, float](float)
    while time.process_time() < deadline:
        lacking = [sum(have[idea] < EACH for idea in ideas) for _, ideas in TABLES]
        if not any(lacking):
            return
        ((rules, ideas),) = dice.choices(TABLES, lacking)
        bots = [load_bot(dice.choice(PLAYERS)) for _ in range(4)]
        for seen, _, _ in decisions(rules, bots, dice.getrandbits(32)):
            choice = load_bot("steady").choose(seen, Budget())
            wanted, began = [idea for idea in ideas if have[idea] < EACH], time.process_time()
            ending = "for-the-game" in wanted and seen.hand_number == len(rules.sequence) - 1
            idea = "for-the-game" if ending else choice.idea if choice.idea in wanted else None
            hopeless = len(seen.legal) == 1 or len(seen.hand) > MOST_CARDS
            if hopeless or not idea or spent[idea] > began / (1 + sum(lacking)):
                continue
            view = replace(seen, history=())
            if found := sharpened(view if ending else replace(view, totals=(), hand_number=0), wanted, dice):
                yield found
            spent[idea] += time.process_time() - began


def make(seed: int, minutes: float, ideas: Collection[str]) -> None:
    puzzles = {puzzle.id: puzzle for puzzle in shipped()}
    have = Counter(puzzle.idea for puzzle in puzzles.values())
    have.update({idea: EACH for idea in IDEAS if idea not in ideas})
    for view in candidates(have, seed, 60 * minutes):
        request = {key: value for key, value in request_to_data(view, Budget()).items() if key != "seed"}
        name = sha256(json.dumps(request).encode()).hexdigest()[:8]
        puzzle = None if name in puzzles else filed(name, json.loads(json.dumps(request)))
        if puzzle and have[puzzle.idea] < EACH:
            puzzles[name] = puzzle
            have[puzzle.idea] += 1
            save(puzzles.values())
    report(puzzles.values())


def refile() -> None:
    filings = (puzzle if holds(puzzle) else filed(puzzle.id, puzzle.request) for puzzle in shipped())
    puzzles = [puzzle for puzzle in filings if puzzle]
    save(puzzles)
    report(puzzles)


def save(puzzles: Collection[Puzzle]) -> None:
    """By idea, each one's simplest first."""
    order = sorted(puzzles, key=lambda it: (it.idea, it.grade, len(it.request["hand"]), it.id))
    lines = (json.dumps(puzzle.to_data(), separators=(",", ":")) + "\n" for puzzle in order)
    Path(str(SHIPPED)).write_text("".join(lines), encoding="utf-8")


def report(puzzles: Collection[Puzzle]) -> None:
    have = Counter(puzzle.idea for puzzle in puzzles)
    few = {idea: have[idea] for idea in IDEAS if have[idea] < EACH}
    print(
        f"{len(puzzles)} puzzles. {sum(have[idea] >= 5 for idea in IDEAS)} of {len(IDEAS)} ideas have five."
    )
    print(f"Fewer than {EACH}: {few}")


def check(seed: int) -> None:
    puzzles, budget = shipped(), replace(COACHING, work=CHECK_WORK, seed=seed)
    wrong = [puzzle.id for puzzle in puzzles if judge(puzzle.view, budget).hint.move not in puzzle.best]
    print(f"Confirmed {len(puzzles) - len(wrong)} of {len(puzzles)}. Not: {', '.join(wrong) or 'none'}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("make", "refile", "check"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=10, help="of processor time, for make")
    parser.add_argument("--ideas", nargs="+", choices=IDEAS, default=IDEAS, metavar="KEY", help="for make")
    arguments = parser.parse_args()
    os.environ.update(ONE_THREAD)
    if arguments.what == "make":
        make(arguments.seed, arguments.minutes, arguments.ideas)
    elif arguments.what == "refile":
        refile()
    else:
        check(arguments.seed)


if __name__ == "__main__":
    main()
