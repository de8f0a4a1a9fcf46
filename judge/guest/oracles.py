"""How EvalPlus and APPS decide that an answer to one input is right."""

import math
from collections import UserList
from collections.abc import Callable
from typing import Any

_AS_SETS = frozenset(
    {"similar_elements", "find_char_long", "common_in_nested_lists", "extract_singly"}
    | {"larg_nnum", "intersection_array", "find_dissimilar", "Diff"}
)
FOUND_OR_NOT = frozenset(("check_str", "text_match_three", "text_starta_endb"))
_FLOAT_TOLERANCE = 1e-6


def _pyramid_area(edge: Any, height: Any) -> Any:
    return round(edge**2 + 2 * edge * math.sqrt((edge / 2) ** 2 + height**2))


def _digit_distance(first: Any, second: Any) -> int:
    width = max(len(str(first)), len(str(second)))
    pairs = zip(str(first).zfill(width), str(second).zfill(width), strict=True)
    return sum(abs(int(a) - int(b)) for a, b in pairs)


# MBPP's statements that have a second reading, each with a test of the answer to it.
_ALSO_RIGHT: dict[str, Callable[[Any, Any, float], Any]] = {
    "are_equivalent": lambda *_: True,
    "sum_div": lambda answer, *_: answer == 0,
    "surface_Area": lambda answer, given, atol: abs(answer - _pyramid_area(*given)) <= atol,
    "digit_distance_nums": lambda answer, given, _: answer == _digit_distance(*given),
}


class EvalPlus:
    """For one run through a list of inputs. As in EvalPlus, a tolerance once set stays set."""

    def __init__(self, is_mbpp: bool, name: str, atol: float) -> None:
        self._is_mbpp, self._name, self._atol = is_mbpp, name, atol

    def accepts(self, given: Any, answer: Any, expected: Any) -> bool:
        if self._name == "find_zero" and not self._is_mbpp:
            terms = [factor * math.pow(answer, power) for power, factor in enumerate(given[0])]
            return bool(abs(sum(terms)) <= self._atol)
        is_equal = self._equal(given, answer, expected) if self._is_mbpp else answer == expected
        if not self._atol and _is_floats(expected):
            self._atol = _FLOAT_TOLERANCE
        if is_equal or not self._atol:
            return bool(is_equal)
        if type(answer) is not type(expected):
            return False
        if isinstance(expected, (list, tuple)) and len(answer) != len(expected):
            return False
        return bool(__import__("numpy").allclose(answer, expected, rtol=1e-7, atol=self._atol))

    def _equal(self, given: Any, answer: Any, expected: Any) -> Any:
        if self._name in _AS_SETS:
            return set(answer) == set(expected)
        if self._name in FOUND_OR_NOT:
            return expected == (answer if isinstance(answer, bool) else answer is not None)
        also = _ALSO_RIGHT.get(self._name)
        return answer == expected or (also and also(answer, given, self._atol))


def _is_floats(value: Any) -> bool:
    items = value if isinstance(value, (list, tuple)) and value else [value]
    return all(isinstance(item, float) for item in items)


def apps_accepts(answer: Any, expected: Any) -> bool:
    """JSON has no tuples and no keys but strings. A `UserList` may only wrap the answer."""
    wanted = [expected.data, *expected] if isinstance(expected, UserList) else [expected]
    return any(_as_json(answer) == _as_json(each) for each in wanted)


def _as_json(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return list(map(_as_json, value))
    if isinstance(value, dict):
        return {str(key) if type(key) is int else key: _as_json(v) for key, v in value.items()}
    return value
