"""Make a case's data from its seed, in a guest that no solution ever runs in."""

from functools import lru_cache
from typing import Any

import numpy
from msgspec import UNSET
from msgspec.structs import replace

from judge.core.columns import typed
from judge.core.problem import Problem
from judge.core.spec import Case, Limits
from judge.engine.execution import Environment, Execution
from judge.engine.outcome import Outcome
from judge.engine.preloading import libraries_in
from judge.errors import JudgeError
from judge.formats.loader import ProblemError
from judge.formats.tree import SpecError
from judge.formats.values import as_table
from judge.guest.library_types import by_label, libraries_for
from judge.guest.protocol import Load, Script, pack
from judge.sandbox import Sandbox
from judge.text import printable

_FILE, _LIMITS = "make.py", Limits(60, 2048)
_KEPT_PROBLEMS = 4
# An array travels as its bytes. As a list, it would cost each solution time and memory to rebuild.
_SCRIPT = """
seed = settings.pop("seed")
words = [seed >> shift & 0xFFFFFFFF for shift in range(0, seed.bit_length(), 32)]
made = make(np.random.RandomState(words if words[1:] else seed), **settings)
given = made.get("input") if type(made) is dict and set(made) <= {"input", "output"} else None
if type(given) is not dict or not given or set(map(type, given)) != {str}:
    raise TypeError('it must return {"input": {NAME: VALUE, ...}}, with an "output" or without')
arrays, others = {}, {}
for name, value in given.items():
    kind = None if value is None else types.get(name)
    if kind in ("ndarray", "tensor") and (array := np.asarray(value)).dtype.kind in "biuf":
        arrays[name] = array.dtype.str, array.shape, array.tobytes()
    elif kind in ("dataframe", "series"):
        import pandas

        others[name] = (pandas.Series if kind == "series" else pandas.DataFrame)(value)
    else:
        others[name] = {"float": float, "list": list}.get(kind, lambda same: same)(value)
list(given), arrays, others, [made["output"]] if "output" in made else []
"""
Data = tuple[dict[str, Any], Any]  # The input, and the output or UNSET.


@lru_cache(_KEPT_PROBLEMS)
def _made_before(*_all_that_decides_the_data: object) -> dict[str, Data]:
    return {}


class Maker:
    """Remembers what it has made, and shares that with later makers of the same problem."""

    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        self._sandbox, self._problem = sandbox, problem
        types, files = tuple(problem.parameters.items()), tuple(problem.contents.items())
        self._known = _made_before(sandbox.python, problem.make, types, files)

    def made(self, case: Case, *, blanks: bool = False, is_secret: bool = False) -> Case:
        """Return the case with its data. Raise JudgeError if the problem's `make` fails."""
        if not case.is_unmade:
            return case
        if (key := repr(case.made)) not in self._known:
            self._known[key] = self.fresh(case, is_secret=is_secret)
        problem, (given, output) = self._problem, self._known[key]
        if not (case.script or problem.script) and given.keys() != problem.parameters.keys():
            names = f"{', '.join(problem.parameters)}, and not {', '.join(given)}"
            raise self._fault(case, f"`make` must give the parameters {names}.")
        if output is not UNSET and (case.output is not UNSET or case.raises):
            raise self._fault(case, "`make` gives this case an output, so do not store one too.")
        if output is not UNSET and problem.threshold_of(case) and not problem.checker:
            raise self._fault(case, "With a threshold, `output` is only for a `checker` to use.")
        try:
            given = given | {
                name: typed(given[name], by_label(types))
                for name, types in problem.columns.items()
                if given.get(name) is not None
            }
            if type(output) is dict and problem.rows and not problem.checker:
                output = as_table("dataframe", output, None, 1)
        except (ValueError, SpecError) as error:
            cause = "" if is_secret else f": {error}".removesuffix(".")
            raise self._fault(
                case, f"`make` gives a table that is not as declared{cause}."
            ) from None
        made = replace(case, input=given, output=case.output if output is UNSET else output)
        if problem.is_blank(made) and not blanks:
            raise self._fault(case, "This case has no `output`. Type one, or run `judge fill`.")
        return made

    def fresh(self, case: Case, *, is_secret: bool = False) -> Data:
        """Each case has a new guest, so its data cannot depend on which were made before it."""
        problem, source = self._problem, (self._problem.make or "").encode(errors="replace")
        needed = libraries_for(problem.parameters) - {"torch"} | {"numpy"}
        libraries = libraries_in([source]) | needed | {"numpy.random"}
        variables = {"settings": case.made, "types": problem.parameters}
        environment = Environment(_LIMITS, problem.contents, libraries, needed)
        with Execution(self._sandbox, environment) as execution:
            outcome = execution.run(pack(Load(_FILE, source, [_FILE], False, ["make"], None, 0)))
            if not outcome.verdict:
                execution.keep()
                outcome = execution.run(pack(Script(_SCRIPT, variables, {}, {"np": "numpy"}, 0)))
        if outcome.verdict:
            raise self._failure(outcome, is_secret)
        try:
            names, arrays, others, outputs = outcome.value
            for name, (dtype, shape, data) in arrays.items():
                others[name] = numpy.frombuffer(data, dtype).reshape(shape)
            return {name: others[name] for name in names}, next(iter(outputs), UNSET)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise self._failure(Outcome(text="Its data came back garbled."), is_secret) from None

    def _failure(self, outcome: Outcome, is_secret: bool) -> JudgeError:
        own = [line for file, line, _ in outcome.frames if file == _FILE]
        line = self._problem.lines.get("make", 0) + sum(own[-1:])
        cause = ": ".join([*outcome.classes[:1], outcome.text])
        cause = cause.replace("The solution", "It").replace("answer cannot be judged", "data fails")
        if outcome.unfit:
            cause = "It must define `make(rng, ...)`."
        elif is_secret:  # An exception's text may quote the data.
            cause = "The case is hidden. `judge verify` tells its author more."
        return JudgeError(printable(f"`make` failed at {self._problem.path}:{line}. {cause}"))

    def _fault(self, case: Case, cause: str) -> ProblemError:
        problem = self._problem
        names = (problem.case_name(at) for at, each in enumerate(problem.cases) if each is case)
        return ProblemError(problem.path, SpecError(problem.lines.get(next(names, ""), 1), cause))
