"""Hold the reference's values against the expected texts, and choose how finely to compare."""

from typing import Any

from msgspec import Struct

from judge.authoring.mutation import literal_roundings
from judge.core.comparison import NOISE, Tolerance, difference
from judge.core.nested import leaves
from judge.guest.codec import Opaque
from judge.importers.deep_ml.clone import UnfitError
from judge.importers.deep_ml.printed import decimals_shown, read_printed
from judge.importers.deep_ml.snippet import DECIMALS, Layout, Slot
from judge.report.display import brief
from judge.report.symptoms import describe
from judge.submission.solution import Solution

# With fewer, text that is merely near the answer could not be told from text that is rounded.
_FEWEST_DECIMALS_IN_TEXT = 2
_DISAGREES = "The reference disagrees with the expected text."


class Agreed(Struct, frozen=True):
    """A printed value. The test rounds it to `digits`, and the test's text has `shown` decimals."""

    value: Any
    digits: int
    shown: int
    is_text_rounded: bool


def agree(layouts: list[Layout], probed: Any, text: str) -> list[Agreed]:
    """Raise UnfitError unless `text` says what a snippet's probe gave."""
    pieces, slots = _printed(layouts, probed)
    values = [value for _, value in slots]
    if opaque := [leaf for leaf in leaves(values) if isinstance(leaf, Opaque)]:
        raise UnfitError(f"It prints a `{opaque[0].name}` object, which is not plain data.")
    try:
        stated = read_printed(text, pieces)
    except UnfitError as error:
        given = brief(values[0] if len(values) == 1 else values)
        raise UnfitError(
            f"{_DISAGREES} It gives {_short(given)} for {_short(text)}. {error}"
        ) from None
    shown, agreed = decimals_shown(text), []
    compared = [(slot, value) for slot, value in slots if type(value) is not str]
    for (slot, value), said in zip(compared, stated, strict=True):
        digits = DECIMALS if slot.digits is None else min(slot.digits, DECIMALS)
        found = _disagreement(said, value, digits)
        may_be_rounded = _FEWEST_DECIMALS_IN_TEXT <= shown < digits
        if found and (not may_be_rounded or _disagreement(said, value, shown)):
            raise UnfitError(f"{_DISAGREES} {found}")
        agreed.append(Agreed(value, digits, shown, bool(found)))
    return agreed


def decimals_for(agreed: list[Agreed], reference: Solution) -> int:
    """Compare no more finely than the tests, their texts or the reference round."""
    inexact = [item for item in agreed if float in map(type, leaves(item.value))]
    numbers = [leaf for item in inexact for leaf in leaves(item.value) if type(leaf) is float]
    rounded_to = [
        digits
        for digits in range(1, DECIMALS)
        if digits in literal_roundings(reference)
        and numbers
        and not any(abs(round(number, digits) - number) > NOISE for number in numbers)
    ]
    bounds = [max((item.digits for item in inexact), default=DECIMALS), *rounded_to[-1:]]
    if any(item.is_text_rounded for item in inexact):
        bounds.append(max(item.shown for item in inexact))
    if NOISE < max(map(abs, numbers), default=0) <= Tolerance.of(min(bounds)).absolute:
        raise UnfitError(f"Its answers cannot be told from zero at {min(bounds)} decimals.")
    return min(bounds)


def _printed(layouts: list[Layout], probed: Any) -> tuple[list[str | None], list[tuple[Slot, Any]]]:
    """Return the pieces that the text must have, and each slot with its value."""
    pieces: list[str | None] = []
    slots = []
    try:
        for index, values in probed:
            rest = iter(values)
            for piece in layouts[index]:
                if isinstance(piece, Slot):
                    slots.append((piece, value := next(rest)))
                    pieces.append(value if type(value) is str else None)
                else:
                    pieces.append(piece)
    except (TypeError, ValueError, LookupError, StopIteration):
        raise UnfitError("What it prints could not be collected.") from None
    if not slots:
        raise UnfitError("It prints nothing.")
    return pieces, slots


def _disagreement(said: Any, value: Any, digits: int) -> str:
    tolerance = Tolerance.of(digits)
    if found := difference(said, value, tolerance):
        return describe(found, said, value)
    # Stored as a bool, it would fail the 0 or 1 that the text asks for.
    found = difference(value, said, tolerance)
    return "Expected a number, got a bool." if found and found.kind == "type" else ""


def _short(text: str) -> str:
    text = " ".join(text.split())
    return f"`{text if len(text) <= 120 else text[:120] + '...'}`"
