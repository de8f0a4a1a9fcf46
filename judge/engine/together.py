"""Run a file or a notebook once for those questions whose answers cannot affect each other."""

from collections.abc import Sequence
from itertools import islice

from judge.engine.evaluation import Evaluation, Evaluator, Stop
from judge.engine.execution import IMPORT_SECONDS, Execution
from judge.engine.independence import Independence
from judge.engine.loading import load
from judge.guest.protocol import Expect, pack
from judge.sandbox import Budget
from judge.submission.modules import top_name
from judge.submission.solution import Solution


def evaluate_together(
    evaluators: Sequence[Evaluator], solution: Solution, *, examples: bool, stop: Stop
) -> dict[Evaluator, Evaluation]:
    """Return what `evaluate` would, for those that can share a guest. The rest are left out."""
    sharing = _sharing(evaluators, solution)
    if len(sharing) < 2:
        return {}
    first, runs = sharing[0], []
    budget = Budget(first.problem.limits.seconds + IMPORT_SECONDS)
    with Execution(first.sandbox, first.environment(solution)) as execution:
        loading = load(execution, first.problem, solution, budget)
        failure = loading.failure
        # All examples come first: what a student sees of them cannot then hold a hidden input.
        for evaluator in () if failure and failure.unfit else sharing:
            problem = evaluator.problem
            expect = pack(Expect(list(problem.names), len(problem.parameters)))
            if not failure and execution.run(expect).verdict:
                continue
            positions = range(len(problem.examples if examples else problem.cases))
            trials = evaluator.trials(execution, solution, loading, positions, stop, budget)
            runs.append((evaluator, positions, list(islice(trials, len(problem.examples))), trials))
        found = {
            evaluator: Evaluation(evaluator.problem, solution, positions, [*shown, *rest], loading)
            for evaluator, positions, shown, rest in runs
        }
    # Memory that one answer has freed may still count against the next.
    return {key: each for key, each in found.items() if "memory_limit" not in each.verdicts}


def _sharing(evaluators: Sequence[Evaluator], solution: Solution) -> list[Evaluator]:
    """Return those whose answers are independent, and which would load the code alike."""
    if len(evaluators) < 2:
        return []
    plain = [
        each
        for each in evaluators
        if each.problem.is_called and not any(map(each.problem.script_of, each.problem.cases))
    ]
    paths = (path for each in plain for path in each.problem.contents)
    own_modules = set(map(top_name, [*solution.helpers, *paths]))
    codes = [solution.source] if solution.cells is None else [cell.code for cell in solution.cells]
    independence = Independence(codes, own_modules)
    settings = {}
    for each in plain:
        if independence.holds_for(each.problem.names):
            given = each.environment(solution)
            settings[each] = given.limits, given.files, given.libraries, each.problem.seed
    first = next(iter(settings.values()), None)
    return [each for each, setting in settings.items() if setting == first]
