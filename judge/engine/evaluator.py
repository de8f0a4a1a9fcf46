"""Run a problem's cases and judge each one. Every command's verdicts come from `trials`."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import groupby, repeat
from typing import Literal

from judge.core.nested import holds_table
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.engine.checking import Checker
from judge.engine.drivers import Driver, driver_for
from judge.engine.drivers.base import SLOW_IN_A_ROW, SLOW_VERDICTS
from judge.engine.evaluation import Evaluation, Trial
from judge.engine.execution import Environment, Execution
from judge.engine.loading import Loading, as_failure
from judge.engine.outcome import Outcome
from judge.engine.preloading import libraries_in
from judge.formats.bank import folders_with_answers
from judge.guest.libraries import declared
from judge.guest.library_types import libraries_for
from judge.guest.protocol import Load, Request, pack
from judge.sandbox import Budget, Sandbox
from judge.submission.placement import files_for, in_its_place
from judge.submission.solution import Solution

# When to leave the remaining cases out: never, after some slow ones in a row, or at a failure.
Stop = Literal["never", "slow", "failure"]
Questions = Mapping["Evaluator", Sequence[int]]  # With the positions of the cases to run.
Results = Generator[tuple["Evaluator", Evaluation], None, None]


class Evaluator:
    """Holds what all solutions to a problem share, and remembers nothing of any of them.

    Without `batched`, each case goes to the guest alone, so its time is known.
    """

    def __init__(
        self,
        sandbox: Sandbox,
        problem: Problem,
        *,
        batched: bool = True,
        driver: Driver | None = None,
    ) -> None:
        self.sandbox, self.problem, self._cases = sandbox, problem, list(problem.cases)
        self._batched, self.driver = batched, driver or driver_for(problem)
        if problem.path:
            sandbox.hide(*folders_with_answers(problem.path))
        self._requests = [b"" if c.is_unmade else self.driver.request(c) for c in self._cases]
        required = libraries_for(problem.parameters)
        is_plain_sql = problem.query and not problem.checker
        if not is_plain_sql and any(holds_table([case.output, case.input]) for case in self._cases):
            required |= {"pandas"}
        self._given = [code for path, code in problem.contents.items() if path.endswith(".py")]
        self._required, self._libraries = required, self.driver.libraries()
        self._libraries |= frozenset(map(declared, problem.preload))
        self._is_seeded = any(problem.seed_of(case) is not None for case in self._cases)

    def case(self, position: int) -> Case:
        """Return a case with its data. One that comes from a seed is made when first asked for."""
        if (case := self._cases[position]).is_unmade:
            from judge.engine.case_maker import Maker  # No other run pays for this import.

            is_secret = position >= len(self.problem.examples)
            case = Maker(self.sandbox, self.problem).made(case, is_secret=is_secret)
            self._requests[position], self._cases[position] = self.driver.request(case), case
        return case

    def prepare(self, solution: Solution) -> None:
        """Start loading the libraries that this solution will need, without waiting."""
        self.sandbox.prepare(self.environment(solution).libraries)

    def environment(self, solution: Solution) -> Environment:
        libraries = libraries_in([*solution.codes(), *self._given]) | self._libraries
        is_seeded = self._is_seeded or self.runs_by_cells(solution)
        if is_seeded and "numpy" in libraries | self._required:
            libraries |= {"numpy.random"}
        files = files_for(self.problem, solution)
        return Environment(self.problem.limits, files, libraries | self._required, self._required)

    def runs_by_cells(self, solution: Solution) -> bool:
        driver = self.driver
        return driver.needs_all_statements or not (solution.cells is None or driver.runs_as_main)

    def is_open(self, position: int) -> bool:
        """Say whether a guest can run this case and learn no secret."""
        is_example = position < len(self.problem.examples)
        return is_example or not self.driver.is_secret(self._cases[position])

    def evaluate(
        self, solution: Solution, positions: Sequence[int] | None = None, *, stop: Stop = "never"
    ) -> Evaluation:
        """Run and judge these cases, or all. Raise JudgeError or OSError if the judge fails."""
        positions = range(len(self._cases)) if positions is None else positions
        solution = in_its_place(self.problem, solution)
        if self.runs_by_cells(solution):
            from judge.engine.notebook_evaluation import (
                evaluate_notebook,  # No other run pays for this import.
            )

            return list(evaluate_notebook({self: positions}, solution, stop))[-1][1]
        with Execution(self.sandbox, self.environment(solution)) as execution:
            return self._judged(
                execution, solution, self.load(execution, solution), positions, stop
            )

    def again(self, earlier: Evaluation, positions: Sequence[int], stop: Stop) -> Evaluation:
        """Run other cases in a copy of the same state. It may have heard of a hidden case."""
        assert earlier.loading
        with earlier.loading.execution.copy(self.problem.limits) as execution:
            return self._judged(execution, earlier.solution, earlier.loading, positions, stop)

    def load(self, execution: Execution, solution: Solution) -> Loading:
        """Import a file, or make a program ready to run."""
        problem, driver, files = self.problem, self.driver, files_for(self.problem, solution)
        if driver.has_own_guests:
            return Loading(execution, None)
        request: Request
        if solution.cells is None:
            names, arity, are_variables = driver.expectation()
            modules = [path for path in files if path.endswith(".py")]
            request = Load(
                *(solution.entry, solution.source, modules, driver.runs_as_main, names, arity),
                *(problem.seed, problem.prelude, solution.module, solution.folder, are_variables),
            )
        else:
            from judge.engine.notebook_run import opening

            request = opening(solution, files, problem.seed)
        budget = Budget(problem.limits.seconds + driver.import_seconds)
        failure = as_failure(execution.run(pack(request), budget))
        execution.keep()
        return Loading(execution, execution, failure, seconds=budget.cpu)

    def _judged(
        self,
        execution: Execution,
        solution: Solution,
        loading: Loading,
        positions: Sequence[int],
        stop: Stop,
    ) -> Evaluation:
        with Checker(self.sandbox, self.problem) as checker:
            trials = list(self.trials(execution, checker, solution, loading, positions, stop))
        return Evaluation(self.problem, solution, positions, trials, loading)

    def trials(
        self,
        execution: Execution,
        checker: Checker,
        solution: Solution,
        loading: Loading,
        positions: Sequence[int],
        stop: Stop,
    ) -> Iterator[Trial]:
        """No hidden case is sent until the first of them is asked for."""
        refusal, slow = _violation(self.problem, solution, loading) or loading.failure, 0
        outcomes = repeat(refusal) if refusal else self._drive(execution, positions, loading)
        if self.driver.has_own_guests and not refusal:
            cases, environment = [self._cases[at] for at in positions], self.environment(solution)
            outcomes = self.driver.run_apart(self.sandbox, environment, solution, cases)
            stop = "never" if stop == "slow" else stop  # Its cases need not test the same code.
        for position, outcome in zip(positions, outcomes, strict=False):
            case = self._cases[position]
            outcome = self.driver.read(case, outcome)
            trial = Trial(position, case, outcome, checker.judge(case, outcome))
            if outcome.is_provisional and not trial.passed:
                execution.reset()
                (outcome,) = self._drive(execution, [position], loading)
                trial = Trial(position, case, outcome, checker.judge(case, outcome))
            yield trial
            slow = slow + 1 if outcome.verdict in SLOW_VERDICTS and not refusal else 0
            if (stop == "slow" and slow == SLOW_IN_A_ROW) or (
                stop == "failure" and not trial.passed
            ):
                break

    def _drive(
        self, execution: Execution, positions: Sequence[int], loading: Loading
    ) -> Iterator[Outcome]:
        """An endless loop mostly shows in the first case, and would cost a batch its time twice."""
        groups = groupby(positions[1:], self.is_open)
        for number, group in enumerate([positions[:1], *(list(each) for _, each in groups)]):
            for position in group:
                self.case(position)
            requests = [self._requests[position] for position in group]
            spent = 0.0 if number else loading.seconds
            yield from self.driver.run(execution, requests, batched=self._batched, spent=spent)


def _violation(problem: Problem, solution: Solution, loading: Loading) -> Outcome | None:
    if problem.loops and not problem.forbid:
        return None
    from judge.rules.breaches import first_breach  # A cold run without rules is spared this.

    if breach := first_breach(problem, solution, loading.left_out, has_loaded=not loading.failure):
        frames = [(breach.file, breach.line, "")]
        return Outcome("rule_violation", text=breach.text, frames=frames, at_import=True)
    return None
