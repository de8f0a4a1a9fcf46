"""Test a notebook's answers: on its definitions alone, and then in one run of all of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from judge.core.problem import Problem
from judge.core.spec import Limits
from judge.engine.evaluation import Evaluation
from judge.engine.evaluator import Evaluator, Questions, Results, Stop
from judge.engine.execution import Environment, Execution
from judge.engine.loading import Loading, Statement
from judge.engine.notebook_copies import Copies, Try
from judge.engine.notebook_run import NotebookRun, opening
from judge.formats.bank import id_of
from judge.submission.solution import Solution
from judge.submission.statements import in_statements


def evaluate_notebook(questions: Questions, solution: Solution, stop: Stop) -> Results:
    """Yield each question's result, after any that `is_interim`.

    `Evaluator.again` is cheap on a result until the next one is asked for.
    """
    is_file = solution.cells is None
    runs: dict[tuple[int, bool], dict[Evaluator, Sequence[int]]] = {}
    for evaluator, positions in questions.items():
        # A file's values are those that running it gives, while its functions are imported.
        as_main = is_file and evaluator.driver.needs_all_statements
        runs.setdefault((evaluator.problem.seed or 0, as_main), {})[evaluator] = positions
    for (seed, as_main), alike in runs.items():
        cells = in_statements(solution, as_main=as_main) if is_file else solution
        notebook = cells or replace(solution, cells=())
        environment = _environment(list(questions), notebook)
        yield from _Notebook(alike, notebook, stop, environment, seed, is_file).results()


def _environment(evaluators: list[Evaluator], solution: Solution) -> Environment:
    limits, files = evaluators[0].problem.notebook_limits, dict[str, bytes]()
    for each in (environments := [evaluator.environment(solution) for evaluator in evaluators]):
        files |= each.files
    return Environment(
        Limits(limits.cell_seconds, limits.memory_mb),
        files,
        frozenset().union(*(each.libraries for each in environments)),
        frozenset().union(*(each.required for each in environments)),
        spare_mb=max(each.limits.memory_mb for each in environments),
    )


class _Notebook:
    def __init__(
        self,
        questions: Questions,
        solution: Solution,
        stop: Stop,
        environment: Environment,
        seed: int,
        is_file: bool,
    ) -> None:
        self._is_file = is_file
        self._questions, self._solution, self._stop = questions, solution, stop
        self._environment, self._opening = environment, opening(solution, environment.files, seed)
        self._first: dict[Evaluator, Evaluation] = {}

    def results(self) -> Results:
        if defined := [each for each in self._questions if not each.driver.needs_all_statements]:
            yield from self._on_definitions(defined)
        passed = {each for each, first in self._first.items() if not first.failure}
        if left := [each for each in self._questions if each not in passed]:
            yield from self._on_all(left)

    def _on_definitions(self, evaluators: list[Evaluator]) -> Results:
        tries: dict[Evaluator, Try] = {}
        with self._running(evaluators, only_definitions=True) as (run, copies):
            for place, here in self._by_place(evaluators, run.statements):
                run.run_to(place)
                state = copies.state()
                for each in here:
                    tries[each] = self._try(each, state, brief=True)
                    copies.begin(tries[each], is_last=len(tries) == len(evaluators))
            for each, attempt in tries.items():
                self._first[each] = copies.finish(attempt)
        for each, first in self._first.items():
            assert first.loading
            first.loading.execution.origins = ()
            first.loading.apart = first.loading.execution
            yield each, replace(first, is_interim=bool(first.failure))

    def _on_all(self, evaluators: list[Evaluator]) -> Results:
        tries: dict[Evaluator, list[Try]] = {}
        with self._running(evaluators, only_definitions=False) as (run, copies):
            end, again = len(run.statements), list[Evaluator]()
            for place, here in self._by_place(evaluators, run.statements):
                run.run_to(place)
                state = copies.state()
                for each in here:
                    tries[each] = [attempt := self._try(each, state, brief=False)]
                    is_last = place == end and not again and len(tries) == len(evaluators)
                    copies.begin(attempt, is_last=is_last)
                    again += [each] if place < end and not attempt.has_passed else []
                if again and again[-1] in here:
                    copies.hold(state)
            if again:
                run.run_to(end)
                state = copies.state()
            for each in again:
                first_case = tries[each][0].trials[:1]
                loops = any(trial.outcome.verdict == "time_limit" for trial in first_case)
                tries[each].append(attempt := self._try(each, state, brief=loops))
                copies.begin(attempt, is_last=each is again[-1])
            for each, (at_place, *at_end) in tries.items():
                found = [copies.finish(at_place)]
                if at_end and found[0].failure:
                    found.append(copies.finish(at_end[0]))
                yield each, _best(found, self._first.get(each))

    def _try(self, evaluator: Evaluator, state: Loading, *, brief: bool) -> Try:
        positions, solution = self._questions[evaluator], self._solution
        return Try(evaluator, solution, positions, state, self._stop, brief=brief)

    @contextmanager
    def _running(
        self, evaluators: list[Evaluator], *, only_definitions: bool
    ) -> Iterator[tuple[NotebookRun, Copies]]:
        sandbox, limits = evaluators[0].sandbox, evaluators[0].problem.notebook_limits
        environment = replace(self._environment, forks=len(evaluators) > 1 or not only_definitions)
        with Execution(sandbox, environment) as execution:
            run = NotebookRun(execution, self._opening, limits, only_definitions=only_definitions)
            run.set_up(cells=int(self._is_file))
            with Copies(run) as copies:
                yield run, copies

    def _by_place(
        self, evaluators: list[Evaluator], statements: list[Statement]
    ) -> list[tuple[int, list[Evaluator]]]:
        places: dict[int, list[Evaluator]] = {}
        labelled = {
            cell.label: at for at, cell in enumerate(self._solution.cells or ()) if cell.label
        }
        for each in evaluators:
            places.setdefault(_place(each.problem, statements, labelled), []).append(each)
        return sorted(places.items())


def _place(problem: Problem, statements: list[Statement], labelled: dict[str, int]) -> int:
    """Count the statements up to a question's check, or through the cell that last defines it."""
    if problem.place_name in labelled:  # Our test stands in for the student's copy of that cell.
        return sum(each.cell < labelled[problem.place_name] for each in statements)
    backwards, names = statements[::-1], {problem.id, problem.place_name}
    for each in backwards:
        if each.checks and (each.checks in names or id_of(each.checks) in names):
            return each.number + 1
    if problem.place:  # As in otter, a question whose check was deleted is tested at the end.
        return len(statements)
    for wanted in set(problem.names), {"*"}:
        if last := next((each for each in backwards if wanted.intersection(each.binds)), None):
            return next(each for each in backwards if each.cell == last.cell).number + 1
    return len(statements)


def _best(found: list[Evaluation], first: Evaluation | None) -> Evaluation:
    """Of equal scores, the one that got furthest says most about the mistake."""

    def rank(each: Evaluation) -> tuple[object, ...]:
        outcomes = [trial.outcome for trial in each.trials]
        has_answer = not any(outcome.unfit for outcome in outcomes)
        returned = sum(not outcome.verdict for outcome in outcomes)
        return not each.failure, each.score is None, each.score or 0, returned, has_answer

    best = max([*found, *filter(None, [first])], key=rank)
    assert best.loading and found[0].loading
    best.loading.unfinished = found[0].loading.unfinished
    if first and first.loading and first.verdicts == best.verdicts:
        are_same = repr([t.outcome.value for t in first.trials]) == repr(
            [t.outcome.value for t in best.trials]
        )
        best.loading.apart = first.loading.apart if are_same else None
    return replace(best, whole_runs=tuple(found) if best is first else ())
