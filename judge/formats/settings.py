"""Read a YAML mapping as a struct. The struct's own fields say which keys and types there are."""

import re
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from judge.core.spec import TEST_FORMS
from judge.formats.tree import QUOTING_ADVICE, Node, SpecError
from judge.formats.values import NO_FILES, read_argument
from judge.text import nearest

_T = TypeVar("_T", bound=msgspec.Struct)
_PLAIN_WORDS = {"`float`": "a number", "`int`": "an integer", "`str`": "text"}


def entries(
    node: Node, kind: type[msgspec.Struct], faults: list[SpecError] | None = None
) -> dict[str, Node]:
    """Return a mapping's entries by their lower-case keys, less the empty ones.

    An unknown key is added to `faults`, if those are collected.
    """
    known, found = kind.__struct_fields__, dict[str, Node]()
    if not node.is_mapping:
        raise SpecError(node.line, f"Expected a mapping with keys such as `{known[1]}`.")
    for key, value in node.value:
        if (name := text(key).lower()) in found:
            raise SpecError(key.line, f"Duplicate key `{name}`.")
        if name in known:
            found[name] = value
            continue
        advice = nearest(name, known) or f" The keys here are: {', '.join(known)}."
        fault = SpecError(key.line, f"Unknown key `{key.value}`.{advice}")
        if faults is None:
            raise fault
        fault.add_to(faults)
    return {
        name: value
        for name, value in found.items()
        if not (value.is_empty if name == "output" else value.is_null)
    }


def read(kind: type[_T], node: Node, fields: dict[str, Node], **ready: Any) -> _T:
    """Make a struct of `fields`, which are entries of `node`, and of values that are read."""
    try:
        return msgspec.convert(_plain_fields(kind, fields) | ready, kind)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$.")
        for key in re.findall(r"\w+", path):
            node = entry[1] if (entry := node.entry(key)) else node
        cause = cause.replace("Object missing required field", "Missing key")
        cause = re.sub("|".join(_PLAIN_WORDS), lambda word: _PLAIN_WORDS[word[0]], cause)
        raise SpecError(node.line, f"{cause} for `{path}." if path else f"{cause}.") from None


def items(key: str, node: Node, kind: Any = str) -> list[Node]:
    """A lone piece of text stands for a list of one."""
    if node.is_mapping or (isinstance(node.value, str) and hasattr(kind, "__struct_fields__")):
        raise SpecError(node.line, f"`{key}` is a list: start each item with `- `.")
    return [node] if isinstance(node.value, str) else node.value


def text(node: Node, *, may_be_maths: bool = True) -> str:
    content = node.value
    if not isinstance(content, str):
        advice = "Quote text that holds `: ` or starts with a bracket, or write it as a `|` block."
        raise SpecError(node.line, f"Expected one piece of text or a number. {advice}")
    if node.style == '"' and may_be_maths:
        maths = "".join(re.findall(r"\$+[^$]*\$", content))
        has_controls = re.search("[\0-\x08\x0b-\x1f\x85\u2028\u2029]", content)
        if has_controls or re.search("[\t\n][a-z]", maths):
            cause = "In double quotes, a backslash starts an escape, so \\alpha or \\theta is lost."
            raise SpecError(node.line, f"{cause} {QUOTING_ADVICE}")
    return content


def _plain_fields(kind: type[msgspec.Struct], fields: dict[str, Node]) -> dict[str, Any]:
    return {key: _plain(key, kind.__annotations__[key], node) for key, node in fields.items()}


def _plain(key: str, kind: Any, node: Node) -> Any:
    """Return a setting as plain data, for msgspec to convert and check."""
    if kind is str:
        return text(node, may_be_maths=key not in ("stdin", "script", *TEST_FORMS))
    if kind in (int, float, bool):
        return read_argument(key, kind.__name__, node, NO_FILES)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Union and get_origin(parts[-1]) is tuple and type(node.value) is list:
        return _plain(key, parts[-1], node)
    if origin in (Annotated, Union, UnionType):
        return _plain(key, parts[0], node)
    if origin is Literal:
        return _choice(key, {str(choice): choice for choice in parts}, node)
    if origin is tuple:
        return [_plain(key, parts[0], item) for item in items(key, node, parts[0])]
    if origin is not dict:
        return _plain_fields(kind, entries(node, kind))
    if node.is_mapping:
        return {text(name): _plain(key, parts[1], item) for name, item in node.value}
    if key == "weights":  # A list, where the module's names are those of the parameters.
        return {name: name for name in map(text, items(key, node))}
    raise SpecError(node.line, f"Expected a mapping for `{key}`, as in `name: value`.")


def _choice(key: str, choices: dict[str, Any], node: Node) -> Any:
    if (word := text(node).lower()) not in choices:
        cause = f"`{node.value}` in `{key}` is not one of: {', '.join(choices)}."
        raise SpecError(node.line, cause + nearest(word, choices))
    return choices[word]
