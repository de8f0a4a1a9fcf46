"""Recognise a known mistake by its behaviour, and only on good evidence."""

import ast
import math
from collections.abc import Callable, Sequence

from judge.compare import Tolerance, difference
from judge.engine.execution import Outcome
from judge.engine.solution import Solution
from judge.nested import leaves

# What a solution did on a case, or None where it passed.
Behaviour = list[Outcome | None]
_PASSES_THAT_MAKE_A_PATTERN = 3


def hint_of(mistake: Solution) -> str | None:
    try:
        return " ".join((ast.get_docstring(ast.parse(mistake.source)) or "").split()) or None
    except (SyntaxError, ValueError):
        return None


class Hints:
    """Runs a mistake only when a failure calls for it, and then only once."""

    def __init__(
        self,
        mistakes: list[Solution],
        rule: Tolerance,
        observe: Callable[[Solution, Sequence[int]], Behaviour],
    ) -> None:
        self.mistakes, self._observe = mistakes, observe
        self._seen: dict[tuple[str, Sequence[int]], Behaviour] = {}
        # Either side may have rounded, and a diverging run magnifies the order of its sums.
        self._tolerance = Tolerance(2 * rule.absolute, 1e-6)

    def find(self, behaviour: Behaviour) -> str | None:
        if not _is_telling(behaviour):
            return None
        first = next(index for index, outcome in enumerate(behaviour) if outcome)
        fitting = [
            mistake
            for mistake in self.mistakes
            if self._fits(mistake, behaviour, range(first, first + 1))
            and self._fits(mistake, behaviour, range(len(behaviour)))
        ]
        return hint_of(fitting[0]) if len(fitting) == 1 else None

    def _fits(self, mistake: Solution, behaviour: Behaviour, indices: range) -> bool:
        key = mistake.name, indices
        if key not in self._seen:
            self._seen[key] = self._observe(mistake, indices)
        return all(map(self._same, self._seen[key], behaviour[indices.start : indices.stop]))

    def _same(self, known: Outcome | None, other: Outcome | None) -> bool:
        if known is None or other is None:
            return known is other
        if known.verdict or other.verdict:
            return known.verdict == other.verdict and known.classes[:1] == other.classes[:1]
        return difference(known.value, other.value, self._tolerance) is None


def _is_telling(behaviour: Behaviour) -> bool:
    """Many faults give an exception, None, NaN or zeros. Few give the same fractions."""
    failures = [outcome for outcome in behaviour if outcome]
    if not failures or any(outcome.verdict not in (None, "runtime_error") for outcome in failures):
        return False
    if len(behaviour) - len(failures) >= _PASSES_THAT_MAKE_A_PATTERN:
        return True
    plain = set()
    for outcome in failures:
        for leaf in leaves(outcome.value):
            if type(leaf) is float and math.isfinite(leaf) and not leaf.is_integer():
                return True
            if type(leaf) in (int, float, bool, str) and leaf == leaf:
                plain.add(leaf)
    return len(failures) >= _PASSES_THAT_MAKE_A_PATTERN and len(plain) > 1
