"""Run a file or a notebook once for those questions whose answers cannot affect each other.

No reading of code can be sure of that. So only a pass counts here, and a failure is run alone.
"""

from collections.abc import Sequence
from itertools import islice

from judge.engine.evaluation import Evaluation, Evaluator
from judge.engine.execution import IMPORT_SECONDS, Execution
from judge.engine.independence import Independence
from judge.engine.loading import load
from judge.guest.protocol import Expect, pack
from judge.sandbox import Budget
from judge.submission.modules import top_name
from judge.submission.solution import Solution


def accepted_together(
    evaluators: Sequence[Evaluator], solution: Solution, *, examples: bool
) -> dict[Evaluator, Evaluation]:
    """Return the evaluations of those that can share a guest, and that pass in it."""
    sharing = _sharing(evaluators, solution)
    if len(sharing) < 2:
        return {}
    first, runs = sharing[0], []
    budget = Budget(first.problem.limits.seconds + IMPORT_SECONDS)
    with Execution(first.sandbox, first.environment(solution)) as execution:
        loading = load(execution, first.problem, solution, budget)
        # All examples come first: what a student sees of them cannot then hold a hidden input.
        for evaluator in () if loading.failure else sharing:
            problem = evaluator.problem
            if execution.run(pack(Expect(list(problem.names), len(problem.parameters)))).verdict:
                continue
            positions = range(len(problem.examples if examples else problem.cases))
            trials = evaluator.trials(execution, solution, loading, positions, "failure", budget)
            runs.append((evaluator, positions, list(islice(trials, len(problem.examples))), trials))
        found = {
            evaluator: Evaluation(evaluator.problem, solution, positions, [*shown, *rest], loading)
            for evaluator, positions, shown, rest in runs
        }
    return {evaluator: each for evaluator, each in found.items() if not each.failure}


def _sharing(evaluators: Sequence[Evaluator], solution: Solution) -> list[Evaluator]:
    """Return those whose answers are independent, and which would load the code alike."""
    if len(evaluators) < 2:
        return []
    plain = [
        each
        for each in evaluators
        if each.problem.is_called and not any(map(each.problem.script_of, each.problem.cases))
    ]
    if len(plain) < 2:
        return []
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
