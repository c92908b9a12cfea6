"""The player's statistics in the terminal."""

from ohhell.app.coach.profile import Backlog, Example, RecentReviews, ratings
from ohhell.app.coach.rating import in_words
from ohhell.app.coach.review import decision_at
from ohhell.app.history.archive import History
from ohhell.app.history.statistics import Figures, statistics
from ohhell.app.history.summary import Summary, rules_key
from ohhell.bots.host.worker import BotWorker
from ohhell.core.rules import Rules
from ohhell.language import tr, trn
from ohhell.terminal.output import new_table, print_json, print_table, progress, warn
from ohhell.text.coaching import tally_sentence
from ohhell.text.ideas import IDEA_WORDS
from ohhell.text.reasons import reason_text
from ohhell.words import chance_text, numeral

_TREND_SHOWN = 10
_EXAMPLES = 3


def show_stats(rules: Rules | None, *, as_json: bool, rate: bool = False) -> None:
    key = None if rules is None else rules_key(rules)
    history = read_history()
    unaided, apart, left_out = statistics([game for game in history.games if key in (None, game.rules)])
    if rate:
        _review_games(history, [*apart.games, *unaided.games])
    coaching = RecentReviews(sorted((*unaided.games, *apart.games), key=lambda game: game.started))
    rating = next(reversed(ratings(unaided.games)), None)
    if as_json:
        others = {"rating": rating and rating._asdict(), **_progress_to_data(coaching, history)}
        others |= {"left_out": left_out, "damaged": len(history.problems)}
        print_json(_to_data(unaided, history.titles) | {"apart": _to_data(apart, history.titles)} | others)
        return
    if unaided.games:
        _print_figures(tr("Unaided"), unaided, history.titles)
    if apart.games:
        _print_figures(tr("With help or repeated deals"), apart, history.titles)
    if not (unaided.games or apart.games):
        print(tr("No finished games yet. `ohhell play` starts one."))
    else:
        if rating:
            rated = trn(
                "Rating {rating} ± {error}, over {n} unaided game.",
                "Rating {rating} ± {error}, over {n} unaided games.",
                rating.games,
                rating=rating.value,
                error=rating.error,
            )
            print(rated, f"{in_words(rating)}.")
        _print_progress(coaching)
    if left_out:
        print(
            trn(
                "Left out: {n} game that you did not play to the end.",
                "Left out: {n} games that you did not play to the end.",
                left_out,
            )
        )


def read_history() -> History:
    history = History()
    try:
        with progress(tr("Games"), history.unread) as count_one:
            while history.unread:
                history.read_next()
                count_one()
    finally:
        history.save()
    for problem in history.problems:
        warn(tr("A saved game cannot be read and was left as it is: {problem}", problem=problem))
    return history


def _review_games(history: History, games: list[Summary]) -> None:
    with BotWorker() as worker:
        backlog = Backlog(worker, history, games)
        with progress(tr("Reviews"), len(backlog.waiting)) as count_one:
            while backlog.waiting:
                if backlog.advance(wait=True):
                    count_one()


def _progress_to_data(coaching: RecentReviews, history: History) -> dict[str, object]:
    mistakes = [Example(game, mistake) for game, report in coaching.reports for mistake in report.mistakes]
    by_kind: dict[str, list[Example]] = {}
    for example in sorted(mistakes, key=lambda example: -example.mistake.loss):
        by_kind.setdefault(example.mistake.kind, []).append(example)
    losses = {kind: sum(mistake.loss for _, mistake in found) for kind, found in by_kind.items()}
    habits = [
        {
            "kind": kind,
            "count": len(by_kind[kind]),
            "loss": round(losses[kind], 2),
            "examples": [_example_to_data(example, history) for example in by_kind[kind][:_EXAMPLES]],
        }
        for kind in sorted(losses, key=lambda kind: -losses[kind])
    ]
    ideas = [
        {"key": key, "met": tally.met, "found": tally.found, "loss": round(tally.loss, 2)}
        for key, tally in coaching.ideas.items()
    ]
    return {"accuracy": [round(each, 1) for each in coaching.trend], "habits": habits, "ideas": ideas}


def _example_to_data(example: Example, history: History) -> dict[str, object]:
    game, mistake = example
    decision = decision_at(record := history.record(game), mistake.step)
    why = decision and mistake.why and reason_text(decision.view, mistake.why, record.names)
    return {"file": game.file, "hand": mistake.hand, "move": mistake.move, "best": mistake.best, "why": why}


def _print_progress(coaching: RecentReviews) -> None:
    if coaching.accuracy is None:
        print(tr("No game has been reviewed yet. `ohhell stats --rate` finds your rating and your habits."))
        return
    trend = " ".join(f"{accuracy:.0f}" for accuracy in coaching.trend[-_TREND_SHOWN:])
    print(
        trn(
            "Accuracy {chance}, over {n} reviewed game. The latest: {trend}.",
            "Accuracy {chance}, over {n} reviewed games. The latest: {trend}.",
            len(coaching.trend),
            chance=chance_text(coaching.accuracy / 100),
            trend=trend,
        )
    )
    if tally := coaching.to_practise:
        name, advice = IDEA_WORDS[tally.key]
        print("\n" + tr("Practise next: {idea}.", idea=name), f"  {advice}", sep="\n")
        print(f"  {tally_sentence(tally.found, tally.met, tally.loss, len(coaching.reports))}")


def _to_data(figures: Figures, titles: dict[str, str]) -> dict[str, object]:
    return _totals(figures) | {
        "by_rules": {titles[key]: _totals(group) for key, group in figures.by_rules.items()},
        "by_level": {level: _totals(group) for level, group in figures.by_level.items()},
    }


def _totals(figures: Figures) -> dict[str, object]:
    return {
        "games": len(figures.games),
        "wins": figures.wins,
        "mean_score": figures.mean_score,
        "bids": figures.bids._asdict(),
        "bids_by_hand_size": {size: bids._asdict() for size, bids in figures.bids_by_size.items()},
        "trend": figures.trend(_TREND_SHOWN),
    }


def _print_figures(title: str, figures: Figures, titles: dict[str, str]) -> None:
    games = (tr("Games"), tr("number of games won|Wins"), tr("Mean score"), tr("Trend"))
    table = new_table(title, *games, tr("Bids made"), tr("Too many"), tr("Too few"))
    by_rules = {titles[key]: group for key, group in figures.by_rules.items()}
    by_level = {tr("Opponents: {level}", level=tr(level)): group for level, group in figures.by_level.items()}
    for groups in ({tr("All games"): figures}, by_rules, by_level):
        for name, group in groups.items():
            shares = [chance_text(n / group.bids.hands) if group.bids.hands else "–" for n in group.bids]
            scores = numeral(group.mean_score or 0, ".1f"), numeral(group.trend(1)[0], ".1f")
            table.add_row(name, str(len(group.games)), str(group.wins), *scores, *shares)
    print_table(table)
    if by_size := figures.bids_by_size:
        table = new_table(tr("Hand size"), *map(str, by_size))
        table.add_row(tr("Bids made"), *(chance_text(bids.made / bids.hands) for bids in by_size.values()))
        print()
        print_table(table)
    print()
