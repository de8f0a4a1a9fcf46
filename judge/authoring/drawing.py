"""Get answers from the reference, and sound cases from a problem's generator."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from judge.authoring.mutation import unrounded
from judge.authoring.soundness import Inspection, right_solutions, tie
from judge.engine import messages
from judge.engine.execution import Contract, Execution, Outcome, request
from judge.engine.grader import Grader
from judge.engine.marker import Mark
from judge.engine.solution import Solution
from judge.errors import InputError
from judge.guest.codec import encode
from judge.model import Case, Limits, Problem
from judge.nested import mapped
from judge.sandbox import Sandbox
from judge.spec.loader import parse_case
from judge.spec.tree import SpecError
from judge.spec.writer import UnwritableError, flow

GENERATOR = "generator.py"
_EXTRA_DECIMALS = 6  # What is dropped beyond them is far inside the rule's allowance for noise.
_GENERATOR_LIMITS = Limits(30, 2048)
_ENTRY = b"""
def _draw(seed):
    import random
    return generate(random.Random(seed))
"""


def answers(
    sandbox: Sandbox, problem: Problem, cases: Sequence[Case], short: int = 0
) -> list[Outcome]:
    """Give the reference's values as they are to be stored, the first `short` as examples."""
    with Grader(sandbox, problem.only(cases)) as grader:
        solutions = right_solutions(grader)
        solutions += filter(None, [unrounded(solutions[0], problem.decimals)])
        runs = []
        for solution in solutions:
            with grader.execution(solution) as execution:
                runs.append([execution.run(request(problem, case)) for case in cases])
    for index, (outcome, *_) in enumerate(zip(*runs, strict=True)):
        exact = [run[index].value for run in runs if not run[index].verdict]
        digits = problem.decimals + _EXTRA_DECIMALS
        stored = _rounded(outcome.value, problem.decimals if index < short else digits)
        on_tie = [value for value in exact if tie(stored, value, problem.decimals)]
        outcome.value = _rounded(on_tie[0], digits) if on_tie else stored
    return runs[0]


def _rounded(value: Any, digits: int) -> Any:
    return mapped(lambda leaf: round(leaf, digits) + 0.0 if type(leaf) is float else leaf, value)


def explain(outcome: Outcome) -> str:
    line = f"line {outcome.frames[-1][1]}: " if outcome.frames else ""
    return line + messages.in_full(Case(), outcome, Mark("runtime_error"))


class Generator:
    """The same seed gives the same cases. `rejected` counts the unsound draws, by check."""

    def __init__(self, sandbox: Sandbox, problem: Problem, seed: int) -> None:
        self._sandbox, self._problem, self._seed = sandbox, problem, seed
        self.path = os.path.join(problem.solutions, GENERATOR)
        self.rejected: Counter[str] = Counter()
        self.last_rejection = ""
        self._draws = 0
        self._known = {request(problem, case) for case in problem.cases}

    def sound_cases(self, count: int) -> list[Case]:
        """Return up to `count` new cases: fewer if nearly all draws are rejected."""
        cases: list[Case] = []
        limit = self._draws + 2 * len(self._known) + 10 * count + 50
        while len(cases) < count and self._draws < limit:
            cases += self._sound(self._answered(self._draw(max(count - len(cases), 4))))
        return cases[:count]

    def _reject(self, check: str, message: str) -> None:
        self.rejected[check] += 1
        self.last_rejection = message

    def _draw(self, count: int) -> list[Case]:
        source = Solution.read(self.path)
        contract, cases = Contract(("generate",), _GENERATOR_LIMITS, ("rng",)), []
        with Execution(
            self._sandbox, replace(source, source=source.source + _ENTRY), contract
        ) as run:
            for _ in range(count):
                self._draws += 1
                seed = self._seed << 32 | self._draws
                outcome = run.run(encode(("call", "_draw", [seed], (), seed % (2**32 - 5))))
                if outcome.verdict:
                    outcome.frames = [frame for frame in outcome.frames if frame[2] != "_draw"]
                    raise InputError(f"{self.path}: {explain(outcome)}")
                case = self._as_case(outcome.value)
                if (key := request(self._problem, case)) not in self._known:
                    self._known.add(key)
                    cases.append(case)
        return cases

    def _as_case(self, drawn: Any) -> Case:
        """Pass it through YAML, so that it is checked and typed just as it will be when stored."""
        is_whole = (
            type(drawn) is dict and "input" in drawn and "input" not in self._problem.parameters
        )
        try:
            case = parse_case(self._problem, flow([drawn if is_whole else {"input": drawn}]))
        except (SpecError, UnwritableError) as error:
            raise InputError(
                f"{self.path}: `generate` must return a dict of inputs. {error}"
            ) from None
        return replace(case, generated=True)

    def _answered(self, cases: list[Case]) -> list[Case]:
        answered, expected = [], {case.raises for case in self._problem.cases}
        for case, outcome in zip(cases, answers(self._sandbox, self._problem, cases), strict=True):
            if not outcome.verdict:
                answered.append(replace(case, output=outcome.value))
            elif raised := [name for name in outcome.classes if name in expected]:
                answered.append(replace(case, raises=raised[0]))
            else:
                self._reject("reference", f"The reference fails: {explain(outcome)}")
        return answered

    def _sound(self, cases: list[Case]) -> list[Case]:
        if not cases:
            return []
        with Grader(self._sandbox, self._problem.only(cases)) as grader:
            faults = {fault.case: fault for fault in Inspection(grader).faults()}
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
