"""A task that samples answer, whichever benchmark it comes from."""

import re
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from judge.core.problem import BenchmarkTest, Problem
from judge.core.spec import Case, Limits
from judge.engine.drivers.benchmark import whole_set
from judge.evals.wrapping import in_a_function

BASE, PLUS = "base", "plus"
SOLUTION_CLASS = "Solution"  # By LeetCode's format, this class holds the answer as a method.
SAMPLE_SEED = 7_919_301  # No test picks this one, so a sample that must set a seed still has to.
# Python's default, which the benchmarks' own tools leave as it is.
_USUAL_RECURSION = "__import__('sys').setrecursionlimit(1000)\n"
_FUTURE = re.compile(r"^from __future__ import [\w, ]+(?:#.*)?\r?$", re.MULTILINE)
_LIBRARY = re.compile(r"(?:import|from) (numpy|pandas|scipy|sklearn|matplotlib|seaborn|torch)\b")
# DS-1000's test is given the sample as text, and runs it with `exec`.
_SNIPPET = """def sample_text():
    return {!r}
{}
def run_sample(source, scope, wanted, run=exec):
    run(source, scope := dict(scope))
    return {{name: scope[name] for name in wanted if name in scope}}
"""
# Each case gets a new instance, as on the sites that these tasks come from.
# While the method runs, its name means what it did before, as it may call a namesake.
_METHOD = """
def _call_method(*arguments, _namesake=globals().get({0!r}) or _lent):
    global {0}
    {0} = _namesake or __import__('builtins').__dict__.get({0!r})
    try:
        return Solution().{0}(*arguments)
    finally:
        {0} = _call_method
if hasattr(globals().get('Solution'), {0!r}):
    {0} = _call_method
"""


class Task(Struct, frozen=True):
    """A completion follows `prompt`. `reference` is a whole solution.

    A sample's `form` is a whole module, a snippet for the test to insert, an expression, a
    module that may have its function in a class `Solution`, or a program to run as a function's
    body. `flaw` says why the task cannot be judged. If `reference` fails, one of
    `other_references` will do.
    """

    prompt: str
    problem: Problem
    reference: str | None = None
    form: Literal["module", "snippet", "expression", "method", "body"] = "module"
    prefers_solution: bool = True
    flaw: str = ""
    other_references: tuple[str, ...] = ()

    @classmethod
    def flawed(cls, flaw: str) -> "Task":
        return cls("", Problem.unwritten(examples=()), flaw=flaw)

    @property
    def names(self) -> tuple[str, ...]:
        """What a sample must define."""
        return () if self.form in ("snippet", "expression") else self.problem.names

    def program(self, code: str) -> str:
        """Return what the judge runs for this code."""
        if self.form == "snippet":
            return _SNIPPET.format(code, imports_of_libraries(code))
        if self.form == "body":
            return in_a_function(code)
        return code + _METHOD.format(self.problem.function) if self.form == "method" else code

    def with_test(self, **changes: Any) -> "Task":
        if not (test := self.problem.test):
            return self
        return replace(self, problem=replace(self.problem, test=replace(test, **changes)))

    def with_tool(self, seconds: float, prelude: str = "") -> "Task":
        """Give it the time limit of its benchmark's own tool, and the code that this runs first."""
        problem = replace(self.problem, prelude=f"{self.problem.prelude}\n{prelude}")
        return replace(self, problem=problem).with_seconds(seconds)

    def with_seconds(self, seconds: float | None) -> "Task":
        if not seconds:
            return self
        limits = replace(self.problem.limits, seconds=seconds)
        return replace(self, problem=replace(self.problem, limits=limits))


def imports_of_libraries(text: str) -> str:
    """Return code that does nothing, but from which the judge foresees the libraries in a text."""
    names = whole_set(_LIBRARY.findall(text))
    return "".join(f"if False: import {name}\n" for name in sorted(names))


def joined(prompt: str, code: str) -> str:
    """An import from `__future__` has to come before the prompt."""
    if not (prompt and "__future__" in code):
        return prompt + code
    return "".join(f"{line}\n" for line in _FUTURE.findall(code)) + prompt + _FUTURE.sub("", code)


def tested(names: list[str], test: BenchmarkTest, limits: Limits, prelude: str = "") -> Problem:
    function, *also = names
    return Problem.unwritten(
        kind="benchmark",
        function=function,
        also=tuple(also),
        test=test,
        limits=limits,
        seed=SAMPLE_SEED,
        prelude=prelude if test.rule == "apps" else _USUAL_RECURSION + prelude,
        examples=tuple(Case(label) for label in test.parts),
    )
