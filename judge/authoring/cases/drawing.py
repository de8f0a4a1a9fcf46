"""Get answers from the reference, and sound cases from a problem's generator."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from judge.authoring.cases.rounding import unrounded
from judge.authoring.cases.soundness import Inspection, tie, trials
from judge.core.columns import as_returned
from judge.core.problem import Problem
from judge.core.spec import Case, Limits
from judge.diagnosis.generation import answered, as_case, rounded
from judge.engine.drivers import driver_for
from judge.engine.evaluation import Trial
from judge.engine.execution import Environment, Execution
from judge.engine.outcome import Outcome
from judge.engine.preloading import libraries_in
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
_BYTES_DRAWN_AT_ONCE = 4 << 20


def answers(
    sandbox: Sandbox, problem: Problem, cases: Sequence[Case], short: int = 0
) -> list[Trial]:
    """Give the reference's values as they are to be stored, the first `short` as examples."""
    solutions = Package(problem).right_solutions()
    solutions += filter(None, [unrounded(solutions[0], problem.decimals)])
    runs = [trials(sandbox, problem, cases, solution) for solution in solutions]
    digits = problem.decimals + _EXTRA_DECIMALS
    for index, outcome in enumerate(trial.outcome for trial in runs[0]):
        exact = [run[index].outcome.value for run in runs if not run[index].outcome.verdict]
        kept = problem.decimals if index < short else digits
        if problem.is_float32:
            kept = problem.decimals + _EXTRA_DECIMALS_OF_FLOAT32
        stored = rounded(outcome.value, kept)
        on_tie = [value for value in exact if tie(stored, value, problem.decimals)]
        outcome.value = as_returned(problem, rounded(on_tie[0], digits) if on_tie else stored)
    return runs[0]


def disagreement(sandbox: Sandbox, problem: Problem, draws: list[Case]) -> tuple[Case, str] | None:
    """Find a draw that a right solution fails, other than through rounding noise, and say how."""
    reference, *others = Package(problem).right_solutions()
    tried = trials(sandbox, problem, draws, reference)
    cases = [answered(problem, trial.case, trial.outcome) or trial.case for trial in tried]
    runs = (trials(sandbox, problem, cases, solution) for solution in others or [reference])
    failed = {trial.position for run in runs for trial in run if not trial.passed}
    doubtful = [case for at, case in enumerate(cases) if at in failed or problem.is_blank(case)]
    faults = Inspection(sandbox, problem.only(doubtful)).faults() if doubtful else []
    noisy = {fault.case for fault in faults if fault.check in ("noise", "float32", "tie")}
    for fault in faults:
        if fault.check in ("reference", "accepted") and fault.case not in noisy:
            return doubtful[fault.case], fault.message
    return None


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
        self._last_rejection = "The rest repeat cases that are already there."
        self._draws = 0
        self._request = driver_for(problem).request
        self._known = {self._request(case) for case in problem.cases if not case.made}

    def exactly(self, count: int) -> list[Case]:
        """Return so many new, sound cases, or raise if nearly all draws are rejected."""
        cases: list[Case] = []
        limit = 2 * len(self._known) + 10 * count + 50
        while len(cases) < count:
            if self._draws >= limit:
                cause = f"{self._draws} draws gave {len(cases)} of {count} cases."
                raise InputError(f"{self.path}: {cause} {self._last_rejection}")
            cases += self.sound(self.draw(max(count - len(cases), 4)))
        return cases[:count]

    def draw(self, count: int) -> list[Case]:
        """Return the new cases among so many draws, unanswered. Large draws are fewer."""
        source, cases = Package(self._problem).generator().source, []
        files, room = {GENERATOR: source} | self._problem.contents, _BYTES_DRAWN_AT_ONCE
        environment = Environment(_GENERATOR_LIMITS, files, libraries_in([source]))
        with Execution(self._sandbox, environment) as execution:
            load = Load(GENERATOR, source, list(files), False, ["generate"], 1, self._seed)
            self._value(execution.run(pack(load)))
            for _ in range(count):
                self._draws += 1
                drawn = self._value(execution.run(pack(Draw(self._seed << 32 | self._draws))))
                try:
                    case = as_case(self._problem, drawn)
                except UnwritableError as error:
                    advice = "Return numbers, text, lists and dicts, with a date as `str(date)`."
                    raise InputError(f"{self.path}: {error}. {advice}") from None
                except SpecError as error:
                    cause = f"`generate` must return a dict of inputs. {error}"
                    raise InputError(f"{self.path}: {cause}") from None
                if (key := self._request(case)) not in self._known:
                    self._known.add(key)
                    cases.append(case)
                if (room := room - len(key)) < 0:
                    break
        return cases

    def sound(self, draws: list[Case]) -> list[Case]:
        """Answer these draws, and leave out those that `verify` would reject."""
        problem, cases = self._problem, []
        for trial in answers(self._sandbox, problem, draws):
            if case := answered(problem, trial.case, trial.outcome):
                cases.append(case)
            else:
                self._reject("reference", f"The reference fails: {explain(problem, trial)}")
        found = Inspection(self._sandbox, problem.only(cases)).faults() if cases else []
        faults = {fault.case: fault for fault in found}
        for fault in faults.values():
            self._reject(fault.check, fault.message)
        return [case for index, case in enumerate(cases) if index not in faults]

    def _reject(self, check: str, message: str) -> None:
        self.rejected[check] += 1
        self._last_rejection = message

    def _value(self, outcome: Outcome) -> Any:
        if outcome.unfit:
            raise InputError(f"{self.path}: It must define `generate(rng)`.")
        if outcome.verdict:
            raise InputError(f"{self.path}: {_line(outcome)}{messages.of_outcome(outcome)}")
        return outcome.value
