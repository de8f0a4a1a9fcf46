"""Kinds of input that a problem's cases never have, where a subtle mistake could hide."""

import ast
import math
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.authoring.cases.soundness import trials
from judge.core.comparison import Tolerance, difference
from judge.core.nested import leaves, mapped, shape
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.core.syntax import parse, word_of
from judge.engine.outcome import Outcome
from judge.formats.package import Package
from judge.sandbox import Sandbox

_CHOOSES = {"sort", "sorted", "argsort", "lexsort", "argmax", "argmin", "argpartition", "topk"}
_CHOOSES |= {"nlargest", "nsmallest", "most_common", "key="}
_OVERFLOWS = {"exp", "logaddexp", "softmax", "log_softmax", "logsumexp"}
_CANCELS = {"**", "var", "std", "cov", "corrcoef", "norm", "square", "dist", "hypot", "sqrt"}
# Beyond the first, `exp` overflows. So many ranges from zero, squares lose the fourth decimal.
_LARGE_SCORE, _LARGE_OFFSET = 710, 10**6
_SHIFT, _PROBED_CASES = 3, 12
# The usual epsilons are no smaller than the first. The second scales a float without rounding it.
_EPSILON, _SHRINK = 1e-12, 2.0**-50


class Gap(Struct, frozen=True):
    """`name` is what `ruled_out` calls it."""

    name: str
    message: str


def ruled_out(problem: Problem) -> set[str]:
    """Spell out each entry, so that `square A B` gives `square A` and `square B`."""
    entries = (key.split() for key in problem.ruled_out)
    return {f"{kind} {name}".strip() for kind, *names in entries for name in names or [""]}


def gaps(sandbox: Sandbox, problem: Problem) -> list[Gap]:
    """Return every gap, ruled out or not."""
    return _Survey(sandbox, problem).gaps()


class _Survey:
    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        self._sandbox, self._problem = sandbox, problem
        package = Package(problem)
        self._reference = package.reference()
        self._operations = _operations(package.own_reference().source)
        self._cases = [case for case in problem.cases if not case.raises]
        # For each parameter that is an array of numbers, its value in each case, or [].
        self._arrays = {
            name: values
            for name, kind in problem.parameters.items()
            if kind in ("ndarray", "tensor", "list", "any")
            and any(values := [_array(case.input.get(name)) for case in self._cases])
        }
        self._fractional = [n for n, values in self._arrays.items() if _has_fraction(values)]
        # Tensors are float32, and probabilities and their logarithms are bounded.
        self._free = [
            name
            for name in self._fractional
            if problem.parameters[name] != "tensor" and not _is_bounded(self._arrays[name])
        ]
        self._groups = [[name] for name in self._free] + ([self._free] if self._free[1:] else [])

    def gaps(self) -> list[Gap]:
        kinds = self._integers, self._mixed, self._square, self._ties, self._offset, self._tiny
        return [gap for kind in kinds for gap in kind()]

    def _integers(self) -> Iterator[Gap]:
        for name in self._free:
            if not any(_is_integers(value) and any(leaves(value)) for value in self._arrays[name]):
                cause = f"`{name}` never holds integers alone, which a buffer like it would keep."
                yield Gap(f"integers {name}", cause)

    def _mixed(self) -> Iterator[Gap]:
        """Any slip that puts one input's fractions among others' integers shows in such a case."""
        excused = ruled_out(self._problem)
        names = [name for name in self._free if f"integers {name}" not in excused]
        if len(names) < 2:
            return
        seen = set()
        given = list(zip(*(self._arrays[name] for name in names), strict=True))
        # An input that is left out is not one of integers.
        for values in list(filter(all, given)) or given:
            floats = {n: v for n, v in zip(names, values, strict=True) if v and not _is_integers(v)}
            if all(map(_has_fraction, floats.values())):
                seen.add(tuple(floats))
        missing = [f"only `{name}` has fractions" for name in names if (name,) not in seen]
        missing += [] if () in seen else ["all are integers"]
        if missing:
            among = ", ".join(f"`{name}`" for name in names)
            yield Gap("mixed", f"Among {among}, there is no case where: {'; '.join(missing)}.")

    def _square(self) -> Iterator[Gap]:
        weights = self._problem.module.weights.values() if self._problem.module else ()
        for name, values in self._arrays.items():
            sides = [(shape(value) or ())[-2:] for value in values if value]
            is_square = all(len(pair) == 2 and pair[0] == pair[1] for pair in sides)
            if is_square and name not in weights and not all(map(_is_symmetric, values)):
                cause = f"`{name}` is always square, so its last two axes can be mistaken."
                yield Gap(f"square {name}", cause)

    def _ties(self) -> Iterator[Gap]:
        names = self._fractional or list(self._arrays)
        chooses = sorted(self._operations & _CHOOSES)
        if names and chooses and not any(_repeats(v) for n in names for v in self._arrays[n]):
            cause = f"The reference uses `{chooses[0]}`, but no input has two equal values or rows."
            yield Gap("ties", cause)

    def _offset(self) -> Iterator[Gap]:
        """Where a shift changes no answer, the careless formula differs only far from zero."""
        if not self._operations & (_OVERFLOWS | _CANCELS):
            return
        if self._operations & _OVERFLOWS:
            is_far, lack = _is_large, f"no value reaches {_LARGE_SCORE}"
        else:
            is_far, lack = _is_offset, "no row or column is a million times its range from zero"
        for names in self._groups:
            lines = (line for n in names for value in self._arrays[n] for line in _lines(value))
            if not any(map(is_far, lines)) and self._ignores_shift(names):
                shifted = " and ".join(f"`{name}`" for name in names)
                yield Gap("offset", f"Adding a constant to {shifted} changes nothing, but {lack}.")
                return

    def _ignores_shift(self, names: list[str]) -> bool:
        shifted = [_changed(case, names, lambda x: x + _SHIFT) for case in self._probes(names)]
        run = trials(self._sandbox, self._problem, shifted, self._reference)
        return bool(run) and all(trial.passed for trial in run)

    def _tiny(self) -> Iterator[Gap]:
        """Where the unit changes no answer, an epsilon shows only on values smaller than itself."""
        if self._tells_tiny_from_zero():
            return
        for names in self._groups:
            if self._ignores_unit(names):
                shrunk = " and ".join(f"`{name}`" for name in names)
                yield Gap(
                    "tiny",
                    f"The answer, or part of it, stays the same however small {shrunk} may be, but "
                    f"no case depends on values below {_EPSILON:g}, so an epsilon could pass.",
                )
                return

    def _tells_tiny_from_zero(self) -> bool:
        flushed = [
            _changed(case, names, lambda x: x * (abs(x) >= _EPSILON))
            for at, case in enumerate(self._cases)
            if (names := [n for n in self._fractional if _has_tiny(self._arrays[n][at])])
        ]
        run = trials(self._sandbox, self._problem, flushed, self._reference)
        return not all(trial.passed for trial in run)

    def _ignores_unit(self, names: list[str]) -> bool:
        """Each entry of the answer stays or shrinks, and what stays is not what zeros give."""
        cases, tolerance = self._probes(names), Tolerance.of(self._problem.decimals)

        def scaled(factor: float) -> list[Outcome]:
            changed = [_changed(case, names, lambda x: x * factor) for case in cases]
            run = trials(self._sandbox, self._problem, changed, self._reference)
            return [trial.outcome for trial in run]

        shrunk = scaled(_SHRINK)
        if not all(
            not tiny.verdict and _stays_or_shrinks(case.output, tiny.value, tolerance)
            for case, tiny in zip(cases, shrunk, strict=True)
        ):
            return False
        return any(
            any(difference(0, leaf, tolerance) for leaf in leaves(tiny.value))
            and (zero.verdict or difference(tiny.value, zero.value, tolerance))
            for tiny, zero in zip(shrunk, scaled(0), strict=True)
        )

    def _probes(self, names: list[str]) -> list[Case]:
        return [
            case
            for at, case in enumerate(self._cases)
            if all(self._arrays[name][at] for name in names)
            and not self._problem.threshold_of(case)
        ][-_PROBED_CASES:]


def _changed(case: Case, names: list[str], change: Callable[[Any], Any]) -> Case:
    changed = {name: mapped(change, _array(case.input[name])) for name in names}
    return replace(case, input=case.input | changed)


def _stays_or_shrinks(before: Any, after: Any, tolerance: Tolerance) -> bool:
    old, new = leaves(before.tolist() if hasattr(before, "tolist") else before), leaves(after)
    return len(old) == len(new) and not any(
        difference(was, now, tolerance) and difference(0, now, tolerance)
        for was, now in zip(old, new, strict=True)
    )


def _operations(source: bytes) -> set[str]:
    """Name the functions that the code calls, with `**` for a power and `key=` for that keyword."""
    found = set()
    for node in ast.walk(parse(source) or ast.Pass()):
        match node:
            case ast.Call(function):
                found.add(word_of(function))
            case ast.keyword(arg="key"):
                found.add("key=")
            case ast.Pow():
                found.add("**")
    return found


def _array(value: Any) -> list[Any]:
    value = value.tolist() if hasattr(value, "tolist") else value
    is_numeric = type(value) is list and {*map(type, leaves(value))} <= {int, float}
    return value if is_numeric and leaves(value) else []


def _is_integers(value: list[Any]) -> bool:
    return {*map(type, leaves(value))} == {int}


def _has_fraction(value: list[Any]) -> bool:
    return any(type(x) is float and math.isfinite(x) and x % 1 for x in leaves(value))


def _has_tiny(value: list[Any]) -> bool:
    return any(0 < abs(x) < _EPSILON for x in leaves(value))


def _is_bounded(value: list[Any]) -> bool:
    numbers = leaves(value)
    return all(0 <= x <= 1 for x in numbers) or all(x <= 0 for x in numbers)


def _is_symmetric(matrix: list[Any]) -> bool:
    return matrix == [list(column) for column in zip(*matrix, strict=False)]


def _is_large(line: list[Any]) -> bool:
    return any(_LARGE_SCORE <= abs(x) < math.inf for x in leaves(line))


def _is_offset(line: list[Any]) -> bool:
    numbers = leaves(line) or [0]
    return bool(0 < (max(numbers) - min(numbers)) * _LARGE_OFFSET <= abs(numbers[0]))


def _repeats(value: list[Any]) -> bool:
    return any(len({*map(repr, line)}) < len(line) for line in _lines(value))


def _lines(value: Any) -> Iterator[list[Any]]:
    """Yield each list at any depth, and each column of a matrix."""
    if type(value) is list:
        yield value
        if len(shape(value) or ()) == 2:
            yield from map(list, zip(*value, strict=True))
        for item in value:
            yield from _lines(item)
