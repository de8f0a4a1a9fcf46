"""Evaluate several questions that one file or notebook answers."""

from judge.engine.evaluator import Evaluator, Questions, Results, Stop
from judge.submission.solution import Solution


def evaluate_all(questions: Questions, solution: Solution, stop: Stop) -> Results:
    """In an assignment, a file runs as a notebook does, so one broken answer costs only itself.

    A module of a package is first imported in the usual way, as its neighbours may import it too.
    """
    by_cells, is_importable = dict(questions), bool(solution.module)
    for evaluator, positions in questions.items():
        if evaluator.runs_by_cells(solution):
            continue
        may_go_on = _may_go_by_cells(evaluator, solution)
        if is_importable or not may_go_on:
            evaluation = evaluator.evaluate(solution, positions, stop=stop)
            failure = evaluation.loading.failure if evaluation.loading else None
            if may_go_on and failure and not failure.unfit:
                is_importable = False
            else:
                del by_cells[evaluator]
                yield evaluator, evaluation
    if by_cells:
        from judge.engine.notebook_evaluation import (
            evaluate_notebook,  # No other run pays for this import.
        )

        yield from evaluate_notebook(by_cells, solution, stop)


def _may_go_by_cells(evaluator: Evaluator, solution: Solution) -> bool:
    return evaluator.problem.is_in_assignment and not evaluator.driver.runs_as_main
