import copy

import pytest

from ohhell.app.learn.course import lessons
from ohhell.app.learn.lesson_run import LessonRun, LessonStage, final_margin


def until_asked(run):
    while run.stage is LessonStage.MOVING:
        run.advance()
    return run.stage


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.key)
def test_the_right_move_really_is_and_each_wrong_one_ends_worse_and_is_taken_back(lesson):
    run = LessonRun(lesson, "You")
    for exercise in lesson.exercises:
        for step in exercise.steps:
            assert until_asked(run) is LessonStage.ASKING and run.words == step.say
            asked, ends = run.record.state, {}
            for move in run.table().view.legal:
                trial = copy.copy(run)
                trial.choose(move)
                if step.right in (None, move):
                    ends[move] = final_margin(exercise, trial.record.state)
                    while trial.record.state.turn is not None:
                        trial.advance()
                    assert not exercise.bids or trial.record.state.hand.result.made(0)
                    continue
                assert (
                    until_asked(trial) is LessonStage.WRONG
                    and trial.words.endswith(step.wrong)
                    and step.wrong
                )
                if exercise.bids or lesson.game == "whist":
                    ends[move] = final_margin(exercise, trial.record.state)
                else:
                    assert trial.record.state.hand.tricks[0] == asked.hand.tricks[0]
                trial.take_back()
                assert (trial.record.state, trial.stage) == (asked, LessonStage.ASKING)
            if step.right is not None:
                assert all(ends[step.right] > end for move, end in ends.items() if move != step.right)
            run.choose(next(iter(ends)) if step.right is None else step.right)
        assert until_asked(run) is LessonStage.DONE and run.words == exercise.end
        result = run.record.state.hand.result
        assert not exercise.bids or (result.made(0) and result.bids == exercise.bids)
        if not run.is_last:
            run.go_on()
