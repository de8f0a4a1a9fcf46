"""Get answers from the reference, and sound cases from a problem's generator."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from judge.authoring.mutation import unrounded
from judge.authoring.soundness import Inspection, tie, trials
from judge.core.problem import Problem
from judge.core.spec import Case, Limits
from judge.engine.drivers import request
from judge.engine.evaluation import Trial
from judge.engine.execution import Environment, Execution
from judge.engine.foresight import libraries_in
from judge.engine.generation import answered, as_case, rounded
from judge.engine.outcome import Outcome
from judge.errors import InputError
from judge.formats.package import GENERATOR, Package
from judge.formats.tree import SpecError
from judge.formats.writer import UnwritableError
from judge.guest.protocol import Draw, Load, pack
from judge.report import messages
from judge.sandbox import Sandbox

_EXTRA_DECIMALS = 6  # What is dropped beyond them is far inside the rule's allowance for noise.
_EXTRA_DECIMALS_OF_FLOAT32 = 2  # Even an example needs these, as room for another's rounding.
_GENERATOR_LIMITS = Limits(30, 2048)


def answers(
    sandbox: Sandbox, problem: Problem, cases: Sequence[Case], short: int = 0
) -> list[Trial]:
    """Give the reference's values as they are to be stored, the first `short` as examples."""
    solutions = Package(problem).right_solutions()
    solutions += filter(None, [unrounded(solutions[0], problem.decimals)])
    runs = [trials(sandbox, problem, cases, solution) for solution in solutions]
    for index, outcome in enumerate(trial.outcome for trial in runs[0]):
        exact = [run[index].outcome.value for run in runs if not run[index].outcome.verdict]
        digits = problem.decimals + _EXTRA_DECIMALS
        kept = problem.decimals if index < short else digits
        if problem.is_float32:
            kept = problem.decimals + _EXTRA_DECIMALS_OF_FLOAT32
        stored = rounded(outcome.value, kept)
        on_tie = [value for value in exact if tie(stored, value, problem.decimals)]
        outcome.value = rounded(on_tie[0], digits) if on_tie else stored
    return runs[0]


def explain(problem: Problem, trial: Trial) -> str:
    return _line(trial.outcome) + messages.in_full(problem, trial)


def _line(outcome: Outcome) -> str:
    return f"line {outcome.frames[-1][1]}: " if outcome.frames else ""


class Generator:
    """The same seed gives the same cases. `rejected` counts the unsound draws, by check."""

    def __init__(self, sandbox: Sandbox, problem: Problem, seed: int) -> None:
        self._sandbox, self._problem, self._seed = sandbox, problem, seed
        self.path = Package(problem).generator_path
        self.rejected: Counter[str] = Counter()
        self.last_rejection = ""
        self._draws = 0
        self._known = {request(problem, case) for case in problem.cases}

    def sound_cases(self, count: int) -> list[Case]:
        """Return up to `count` new cases: fewer if nearly all draws are rejected."""
        cases: list[Case] = []
        limit = self._draws + 2 * len(self._known) + 10 * count + 50
        while len(cases) < count and self._draws < limit:
            cases += self._sound(self._answered(self.draw(max(count - len(cases), 4))))
        return cases[:count]

    def _reject(self, check: str, message: str) -> None:
        self.rejected[check] += 1
        self.last_rejection = message

    def draw(self, count: int) -> list[Case]:
        """Return the new cases among so many draws, with no answers and unchecked."""
        source, cases = Package(self._problem).generator().source, []
        files = {GENERATOR: source} | self._problem.contents
        environment = Environment(_GENERATOR_LIMITS, files, libraries_in([source]))
        with Execution(self._sandbox, environment) as execution:
            load = Load(GENERATOR, source, list(files), False, ["generate"], 1, self._seed)
            self._value(execution.run(pack(load)))
            for _ in range(count):
                self._draws += 1
                drawn = self._value(execution.run(pack(Draw(self._seed << 32 | self._draws))))
                case = self._as_case(drawn)
                if (key := request(self._problem, case)) not in self._known:
                    self._known.add(key)
                    cases.append(case)
        return cases

    def _value(self, outcome: Outcome) -> Any:
        if outcome.unfit:
            raise InputError(f"{self.path}: It must define `generate(rng)`.")
        if outcome.verdict:
            raise InputError(f"{self.path}: {_line(outcome)}{messages.of_outcome(outcome)}")
        return outcome.value

    def _as_case(self, drawn: Any) -> Case:
        try:
            return as_case(self._problem, drawn)
        except (SpecError, UnwritableError) as error:
            raise InputError(
                f"{self.path}: `generate` must return a dict of inputs. {error}"
            ) from None

    def _answered(self, cases: list[Case]) -> list[Case]:
        found = []
        for trial in answers(self._sandbox, self._problem, cases):
            if case := answered(self._problem, trial.case, trial.outcome):
                found.append(case)
            else:
                self._reject("reference", f"The reference fails: {explain(self._problem, trial)}")
        return found

    def _sound(self, cases: list[Case]) -> list[Case]:
        if not cases:
            return []
        found = Inspection(self._sandbox, self._problem.only(cases)).faults()
        faults = {fault.case: fault for fault in found}
        for fault in faults.values():
            self._reject(fault.check, fault.message)
        return [case for index, case in enumerate(cases) if index not in faults]

    def exactly(self, count: int) -> list[Case]:
        cases = self.sound_cases(count)
        if len(cases) < count:
            why = self.last_rejection or "The rest repeat cases that are already there."
            raise InputError(
                f"{self.path}: {self._draws} draws gave {len(cases)} of {count} cases. {why}"
            )
        return cases
