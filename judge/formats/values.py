"""Inputs and outputs as people type them: read as meant, or refused with how to write them."""

import os
import re
from itertools import chain
from typing import Any

from judge.core.nested import mapped, shape
from judge.formats.tree import ARRAY_FILE_TAG, Node, SpecError
from judge.guest.library_types import INDEX, SERIES, Table

MAX_ARRAY_NUMBERS = 64_000_000
MAX_DIGITS = 100_000
MAX_ARRAY_FILE_BYTES = 60 << 20
_NAN, _INFINITY = float("nan"), float("inf")
_WORDS = {
    **dict.fromkeys(("null", "Null", "NULL", "None", "~", "")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NOT_FINITE = {".nan": _NAN, ".inf": _INFINITY, "+.inf": _INFINITY, "-.inf": -_INFINITY}
_SWITCHES = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_AS_LIST = "Write a tuple or an array with square brackets and commas, as in [1.5, 2]"
_AS_NUMBER = "Write it as a decimal number, such as 0.25, 1e-3, .inf or .nan"
_DIGITS = r"[-+]?[\d.]+(?:[eE][-+]?\d+)?"
_PRINTED = rf"(?:{_DIGITS}|True|False|None|[-+]?inf|nan)"
# Compiled on first use: most files hold no bare text among their values.
_MISREADINGS = (
    (r"\(.*|[^(]*\)|(?:np\.|numpy\.|torch\.)?(?:array|tensor|matrix)\(.*|\.\.\.", _AS_LIST),
    (r"[-+]?\d+(?:,\d+)+(?:\.\d+)?", f"{_AS_NUMBER}, with no comma. {_AS_LIST}"),
    (rf"{_PRINTED}(?:[\s,;]+{_PRINTED})+[,;]?|{_DIGITS}[,;]|set\(.*", _AS_LIST),
    (rf"{_DIGITS}(?:[-+][\d.]+)?j(?:\s.*)?", "Write a complex number as a list of its two parts"),
    (rf"{_DIGITS}\s*(?:/|\*\*?|\^)\s*{_DIGITS}|[-+]\s+{_DIGITS}|0[xob][\da-fA-F]+", _AS_NUMBER),
    (r"-?(?:np|numpy|math)\.\w+.*|-?(?:float|int|sqrt)\(.*", _AS_NUMBER),
    ("[\u2018\u201c].*[\u2019\u201d]", "Use straight quotes"),
)
_NAMES = {"int": "an integer", "float": "a number", "bool": "true or false", "str": "text"}
_NAMES |= {"list": "a list", "dict": "a mapping", "ndarray": "a list of numbers"}
_NAMES |= {"tensor": "a list of numbers", "series": "a list", "dataframe": "a list for each column"}
_ARRAYS = ("ndarray", "tensor")
DATAFRAME = "$dataframe"


def read_value(node: Node, files: "ArrayFiles") -> Any:
    content = node.value
    if type(content) is str:
        if not node.style:
            return _plain(content, node.line)
        return files.get(node, as_lists=True) if node.style == ARRAY_FILE_TAG else content
    if not node.is_mapping:
        return [read_value(item, files) for item in content]
    mapping = {}
    for key, value in content:
        if value.is_empty:
            advice = "Put a space after each colon, and write null for None."
            raise SpecError(key.line, f"A key has no value. {advice}")
        name = _hashable(read_value(key, files), key.line)
        if name in mapping:
            raise SpecError(key.line, "Duplicate key: an earlier one has the same value.")
        mapping[name] = read_value(value, files)
    for key, kind in (DATAFRAME, "dataframe"), (SERIES, "series"):
        if key in mapping:
            if mapping.keys() - {key, INDEX}:
                raise SpecError(node.line, f"`{key}` may have only `{INDEX}` beside it.")
            return as_table(kind, mapping[key], mapping.get(INDEX), node.line)
    return mapping


def marked(table: Table) -> dict[str, Any]:
    """Return the mapping that is read as this table."""
    content = {SERIES: table.columns[0]} if table.is_series else {DATAFRAME: table.columns}
    return content | ({} if table.rows is None else {INDEX: table.rows})


def as_table(kind: str, content: Any, rows: Any, line: int) -> Table:
    content = mapped(lambda leaf: None if leaf != leaf else leaf, content)
    if kind == "series" and type(content) is dict and rows is None:
        content, rows = list(content.values()), list(content)
    try:
        if kind == "dataframe" and type(content) is not dict:
            raise ValueError("it must map each column's name to a list")
        labels = [_hashable(label, line) for label in rows] if type(rows) is list else rows
        return (
            Table.series(content, labels) if kind == "series" else Table.of(content, labels, False)
        )
    except ValueError as error:
        raise SpecError(line, f"This is not a {kind}: {error}.") from None


def read_argument(name: str, declared: str, node: Node, files: "ArrayFiles") -> Any:
    """Read an input by its parameter's type. Any but `str` may also be null."""
    if node.is_empty:
        raise SpecError(node.line, f"`{name}` has no value.")
    if node.style == ARRAY_FILE_TAG:
        if declared in _ARRAYS:
            return files.get(node, as_lists=False)
    elif type(node.value) is str:
        if declared == "str":
            return node.value
        if declared == "bool" and node.value.lower() in _SWITCHES:
            return _SWITCHES[node.value.lower()]
    value = read_value(node, files)
    kind = type(value)
    if declared in ("any", kind.__name__) or value is None:
        return value
    if declared == "float" and kind is int and value.bit_length() < 1024:
        return float(value)
    if declared == "int" and kind is float and value.is_integer() and abs(value) <= 2**53:
        return int(value)
    if declared in _ARRAYS and kind in (list, int, float):
        _check_rectangular(name, declared, value, node.line)
        return value
    if kind is Table and value.kind == declared:
        return value
    if (declared, kind) in (("dataframe", dict), ("series", list), ("series", dict)):
        return as_table(declared, value, None, node.line)
    quotes = " Remove the quotes." if node.style in ("'", '"') else ""
    raise SpecError(
        node.line, f"`{name}` is declared {declared}, so write {_NAMES[declared]}.{quotes}"
    )


def _plain(text: str, line: int) -> Any:
    try:
        number = float(text)
    except ValueError:
        return _word(text, line)
    if not text.lstrip("+-").replace("_", "").isdecimal():
        if number in (_INFINITY, -_INFINITY) and text[-1].isdecimal():
            raise SpecError(line, f"`{text[:40]}` is too large for a float.")
        return number
    if len(text) < 600:  # The lowest limit that Python can have on reading an integer.
        return int(text)
    if len(text) > MAX_DIGITS:
        raise SpecError(line, f"An integer may have at most {MAX_DIGITS:,} digits.")
    from decimal import Decimal

    return int(Decimal(text))


def _word(text: str, line: int) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if text.lower() in _NOT_FINITE:
        return _NOT_FINITE[text.lower()]
    # The minus signs of word processors and typeset maths.
    if (typed := re.sub("[\u2212\u2013]", "-", text)) != text and re.fullmatch(_DIGITS, typed):
        return _plain(typed, line)
    for pattern, advice in _MISREADINGS:
        if re.fullmatch(pattern, text, re.DOTALL):
            cause = f"`{text[:40]}` would be read as text. {advice}. If text is meant, quote it."
            raise SpecError(line, cause)
    return text


def _hashable(key: Any, line: int) -> Any:
    if isinstance(key, dict):
        raise SpecError(line, "A mapping cannot be a key. Are there doubled braces?")
    return tuple(_hashable(item, line) for item in key) if isinstance(key, list) else key


def _check_rectangular(name: str, declared: str, value: Any, line: int) -> None:
    opening = f"`{name}` is {'a tensor' if declared == 'tensor' else 'an ndarray'}"
    if (lengths := shape(value)) is None:
        raise SpecError(line, f"{opening}, but its rows differ in length.")
    for _ in lengths[1:]:
        value = list(chain.from_iterable(value))
    kinds = set(map(type, value)) if lengths else set()
    if not (kinds <= {int, float, bool} or (kinds == {str} and declared == "ndarray")):
        or_text = ", or only text" if declared == "ndarray" else ""
        raise SpecError(line, f"{opening}, so it must hold only numbers{or_text}.")


def array_name(content: bytes) -> str:
    import hashlib  # Few runs pay for this import.

    return f"{hashlib.sha256(content).hexdigest()[:12]}.npy"


def is_written_array(name: str, content: bytes) -> bool:
    """Say whether the writer made this file for a case, of any problem."""
    return name.endswith(".npy") and name.endswith(f"/{array_name(content)}")


class ArrayFiles:
    """The .npy files in a folder. Each is read once, but counts each time that it is used."""

    def __init__(self, folder: str) -> None:
        self._folder, self._room = folder, MAX_ARRAY_NUMBERS
        self._read: dict[tuple[str, bool], tuple[Any, int]] = {}

    @property
    def paths(self) -> list[str]:
        return [os.path.join(self._folder, name) for name, _ in self._read]

    def get(self, node: Node, *, as_lists: bool) -> Any:
        key = os.path.normpath(node.value), as_lists
        if key not in self._read:
            array = self._load(node)
            self._read[key] = array.tolist() if as_lists else array, array.size
        value, size = self._read[key]
        self._room -= size
        if self._room < 0:
            raise SpecError(
                node.line, f"The arrays hold over {MAX_ARRAY_NUMBERS:,} numbers in all."
            )
        return value

    def _load(self, node: Node) -> Any:
        import numpy

        root = os.path.realpath(self._folder)
        try:
            path = os.path.realpath(os.path.join(root, node.value))
            if not path.startswith(os.path.join(root, "")):
                raise ValueError("it lies outside the problem's folder")
            if os.path.getsize(path) > MAX_ARRAY_FILE_BYTES:
                raise ValueError(f"it is larger than {MAX_ARRAY_FILE_BYTES >> 20} MB")
            # Mapping checks the header against the file's size before any memory is taken.
            array = numpy.array(numpy.lib.format.open_memmap(path, "r"))
            if array.dtype.kind not in "biuf" or not array.size:
                raise ValueError("it is empty, or does not hold plain numbers")
        except (OSError, ValueError, EOFError) as error:
            cause = getattr(error, "strerror", None) or error
            raise SpecError(node.line, f"Cannot read the array `{node.value}`: {cause}.") from None
        return array


NO_FILES = ArrayFiles(os.devnull)
