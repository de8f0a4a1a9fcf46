"""Hold what a test prints against its expected text, and choose how finely to compare."""

import ast
import contextlib
import pprint
import re
from decimal import Decimal
from itertools import zip_longest
from typing import NamedTuple

from judge.authoring.cases.rounding import rounding
from judge.core.comparison import NOISE, Tolerance, difference
from judge.importers.deep_ml.clone import UnfitError
from judge.importers.deep_ml.snippet import DECIMALS

NUMBER = r"(?<![\w.])[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,4})?"
# What differs between a list and an array, and between versions of NumPy.
_NOTES = r"""\b(?:np|numpy)\.|\b(?:array|matrix|float\d*|u?int\d*|str_|bool_?)\(|(?<=True)_\b
    |(?<=False)_\b|dtype=[\w.'<>]+|shape=\([\d, ]*\)"""
# With fewer, text that is merely near the answer could not be told from text that is rounded.
_FEWEST_DECIMALS_IN_TEXT = 2


class Agreed(NamedTuple):
    """The fractions among a test's values, and the decimals to which it and its text round."""

    fractions: list[float]
    digits: int
    shown: int
    is_text_rounded: bool


def decimals_shown(text: str) -> int:
    """Return the most decimals that any number in the text has."""
    exponents = (Decimal(number).as_tuple().exponent for number in re.findall(NUMBER, text))
    return max((-int(exponent) for exponent in exponents), default=0)


def agree(printed: str, expected: str, roundings: list[int], fractions: list[float]) -> Agreed:
    """Raise UnfitError unless the two texts have the same words, numbers and square brackets."""
    digits = min(DECIMALS, max(*roundings, decimals_shown(printed))) if roundings else DECIMALS
    shown, found = decimals_shown(expected), _disagreement(expected, printed, digits)
    may_be_rounded = _FEWEST_DECIMALS_IN_TEXT <= shown < digits
    if found and (not may_be_rounded or _disagreement(expected, printed, shown)):
        raise UnfitError(f"The reference disagrees with the expected text. {found}")
    return Agreed(fractions, digits, shown, bool(found))


def decimals_for(agreed: list[Agreed], reference: ast.Module) -> int:
    """Compare no more finely than the tests, their texts or the reference round."""
    inexact = [item for item in agreed if item.fractions]
    numbers = [number for item in inexact for number in item.fractions]
    spelt_out = {call.fixed_digits for call in map(rounding, ast.walk(reference)) if call}
    rounded_to = [
        digits
        for digits in range(1, DECIMALS)
        if digits in spelt_out
        and numbers
        and not any(abs(round(number, digits) - number) > NOISE for number in numbers)
    ]
    bounds = [max((item.digits for item in inexact), default=DECIMALS), *rounded_to[-1:]]
    if any(item.is_text_rounded for item in inexact):
        bounds.append(max(item.shown for item in inexact))
    if NOISE < max(map(abs, numbers), default=0) <= Tolerance.of(min(bounds)).absolute:
        raise UnfitError(f"Its answers cannot be told from zero at {min(bounds)} decimals.")
    return min(bounds)


def _disagreement(expected: str, printed: str, digits: int) -> str:
    # Keys may come in any order, and `pformat` sorts them.
    with contextlib.suppress(SyntaxError, ValueError, TypeError):
        if "{" in expected:
            expected, printed = map(pprint.pformat, map(ast.literal_eval, (expected, printed)))
    for said, got in zip_longest(_tokens(expected), _tokens(printed), fillvalue="the end"):
        if difference(said, got, Tolerance.of(digits)):
            return f"Expected {said!s:.40}, got {got!s:.40}."
    return ""


def _tokens(text: str) -> list[float | str]:
    """Round brackets do not count, since authors add and drop those of a tuple at will."""
    found = re.findall(rf"({NUMBER})|([\[\]]|-?\w+)", re.sub(_NOTES, "", text, flags=re.VERBOSE))
    return [word or float(number) for number, word in found]
