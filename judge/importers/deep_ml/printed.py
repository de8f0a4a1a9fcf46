"""Read values back from the text that Python and NumPy print for them."""

import ast
import re
import warnings
from decimal import Decimal
from typing import Any

from judge.importers.deep_ml.clone import UnfitError

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,4})?"
STRING = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_WRAPPER = r"(?:np\.|numpy\.)?(?:array|matrix|float\d*|u?int\d*|str_|bool_?)\("
_ARRAY_NOTE = r"dtype=[\w.'<>]+|shape=\([\d, ]*\)"
_WORDS = {"True": True, "False": False, "None": None}
_CLOSERS = {"[": r"\]", "(": r"\)"}


def decimals_shown(text: str) -> int:
    """Return the most decimals that any number in the text has."""
    exponents = (Decimal(number).as_tuple().exponent for number in re.findall(NUMBER, text))
    return max((-int(exponent) for exponent in exponents), default=0)


class Reader:
    """A cursor in printed text. Commas count as spaces, since NumPy leaves them out."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    def take(self, pattern: str) -> str | None:
        found = re.compile(rf"[\s,]*+({pattern})").match(self._text, self._at)
        if not found:
            return None
        self._at = found.end()
        return found[1]

    def expect(self, pattern: str) -> None:
        if self.take(pattern) is None:
            raise self._stuck()

    def words(self, text: str) -> None:
        """Pass over this text, however it is spaced."""
        words = text.lstrip(" \t\n,").split()
        if sum(map(len, words)) > len(self._text):
            raise self._stuck()
        self.expect(r"\s*".join(map(re.escape, words)))

    def values(self, end: str) -> list[Any]:
        values = []
        while self.take(end) is None:
            if not self.take(_ARRAY_NOTE):
                values.append(self.value())
        return values

    def value(self) -> Any:
        if number := self.take(rf"(?>{NUMBER}|[-+]?(?:inf|nan))(?![\w.])"):
            return int(number) if number.lstrip("+-").isdecimal() else float(number)
        if word := self.take(r"(?:np\.)?(?:True|False|None)_?\b"):
            return _WORDS[word.removeprefix("np.").rstrip("_")]
        if string := self.take(STRING):
            try:
                with warnings.catch_warnings(action="ignore"):
                    return ast.literal_eval(string)
            except SyntaxError:
                raise self._stuck() from None
        if opener := self.take(r"[\[(]"):
            items = self.values(_CLOSERS[opener])
            return items if opener == "[" else tuple(items)
        if self.take(_WRAPPER) and len(items := self.values(r"\)")) == 1:
            return items[0]
        self.expect(r"\{")
        mapping = {}
        while not self.take(r"\}"):
            key = self.value()
            self.expect(":")
            try:
                mapping[key] = self.value()
            except TypeError:
                raise self._stuck() from None
        return mapping

    def _stuck(self) -> UnfitError:
        rest = self._text[self._at :].strip()
        return UnfitError(f"The text stops fitting at {f'`{rest[:30]}`' if rest else 'its end'}.")


def read_printed(text: str, pieces: list[str | None]) -> list[Any]:
    """Return a value for each None in `pieces`. The others are words that the text must have."""
    try:
        return _read(text, pieces)
    except UnfitError:
        # Authors add and drop the brackets of a tuple at will.
        text = text.strip()
        if pieces == [None]:
            return _read(f"({text})", pieces)
        if text.startswith("(") and text.endswith(")"):
            return _read(text[1:-1], pieces)
        raise


def _read(text: str, pieces: list[str | None]) -> list[Any]:
    reader, values = Reader(text), []
    for piece in pieces:
        if piece is None:
            values.append(reader.value())
        else:
            reader.words(piece)
    reader.expect(r"\Z")
    return values
