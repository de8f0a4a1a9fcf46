"""YAML as a tree that knows its lines. Scalars stay text until their declared type is known.

PyYAML's own composer recurses in C without a bound, and its resolver reads `no`, `010` and `1e-3`
in ways that nobody means.
"""

import os
from collections.abc import Set
from typing import Any

import yaml

MAX_FILE_BYTES = 32 << 20
MAX_ITEMS = 4_000_000
MAX_DEPTH = 64
ARRAY_FILE_TAG = "!npy"
QUOTING_ADVICE = "Write text with backslashes in single quotes, or as a `|` block."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Not every build has libyaml.
_CHARACTERS_PER_ITEM = 16
_MOST_FAULTS = 50


class SpecError(Exception):
    """A fault at a line. The loader adds the file's name."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line

    def add_to(self, faults: "list[SpecError]") -> None:
        """Let reading go on, unless there is enough to mend already."""
        if len(faults) == _MOST_FAULTS:
            raise self
        faults.append(self)


class Node:
    """`value` is text, a list of nodes, or a list of (key, value) nodes if `is_mapping`.

    `style` is a scalar's quote, block sign or tag, and `[` for a collection on the line.
    `end` is the line and column after the node, from 0; a key has the end of its value.
    """

    __slots__ = ("column", "end", "is_mapping", "line", "style", "value")
    end: tuple[int, int]

    def __init__(self, value: Any, style: str, mark: Any, is_mapping: bool = False) -> None:
        self.value, self.style, self.is_mapping = value, style, is_mapping
        self.line: int = mark.line + 1
        self.column: int = mark.column

    @property
    def is_empty(self) -> bool:
        return self.value == "" and not self.style

    @property
    def is_null(self) -> bool:
        return not self.style and self.value in ("", "~", "null")

    def entry(self, name: str) -> "tuple[Node, Node] | None":
        pairs = self.value if self.is_mapping else ()
        return next((pair for pair in pairs if str(pair[0].value).lower() == name), None)


def read(path: str, enough: Set[str] = frozenset()) -> Node:
    with open(path, "rb") as file:
        return parse(file.read(min(os.path.getsize(path), MAX_FILE_BYTES) + 1), enough)


def parse(data: bytes, enough: Set[str] = frozenset()) -> Node:
    """Build the tree. Stop early once the top level has all of `enough`, if that is given."""
    if len(data) > MAX_FILE_BYTES:
        raise SpecError(1, f"The file is larger than {MAX_FILE_BYTES >> 20} MB.")
    try:
        return _build(_LOADER(data), set(enough))
    except yaml.reader.ReaderError as error:
        cause = f"The file is not plain UTF-8 text ({error.reason}). Save it as UTF-8."
        raise SpecError(data.count(b"\n", 0, error.position) + 1, cause) from None
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error) from None


def _syntax_error(error: yaml.MarkedYAMLError) -> SpecError:
    cause = f"This is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        cause += f" ({error.context} from line {error.context_mark.line + 1})"
    advice = ""
    if "escape" in cause or "hexdecimal" in cause:
        advice = QUOTING_ADVICE
    elif "mapping values" in cause:
        advice = "Check the indentation, and quote any text that holds `: `."
    elif "unexpected ':'" in cause:
        advice = "Put a space after each colon."
    elif "flow sequence" in cause:
        advice = "Write a list with square brackets and commas, as in [[1, 2], [3, 4]]."
    elif "cannot start any token" in cause or "tab" in cause:
        advice = "Indent with spaces, and quote any text that starts with a symbol."
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    return SpecError(line, f"{cause}. {advice}".strip())


def _build(parser: Any, missing: set[str]) -> Node:
    anchors: dict[str, tuple[Node, int, int]] = {}  # Each with its size and its height.
    documents: list[Node] = []
    items, size, deepest, last = documents, 0, 0, None
    open_nodes: list[tuple[Node, Any, list[Node], int, int]] = []
    while (event := parser.get_event()) is not None:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            style = _tag(event) if event.tag else event.style or ""
            node = Node(event.value, style, event.start_mark)
            weight = 1 + len(event.value) // _CHARACTERS_PER_ITEM
            size, last = size + weight, event.end_mark
            if event.anchor:
                anchors[event.anchor] = node, weight, 0
        elif kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
            if event.tag:
                _tag(event)
            is_mapping = kind is yaml.MappingStartEvent
            node = Node([], "[" if event.flow_style else "", event.start_mark, is_mapping)
            open_nodes.append((node, event.anchor, items, size, deepest))
            items, size, deepest = node.value, size + 1, len(open_nodes)
            _check_limits(size, deepest, node.line)
            continue
        elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
            node, anchor, items, size_before, deepest_before = open_nodes.pop()
            last = event.end_mark if node.style else last
            node.end = last.line, last.column  # type: ignore[union-attr]
            if node.is_mapping:
                node.value = _pairs(node.value)
            if anchor:
                anchors[anchor] = node, size - size_before, deepest - len(open_nodes)
            deepest = max(deepest, deepest_before)
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                cause = f"`*{event.anchor}` refers to no finished `&{event.anchor}` above it."
                raise SpecError(event.start_mark.line + 1, cause + " If it is text, quote it.")
            node, weight, height = anchors[event.anchor]
            size, last = size + weight, event.end_mark
            deepest = max(deepest, len(open_nodes) + height)
        else:
            continue
        if size > MAX_ITEMS or deepest > MAX_DEPTH:
            _check_limits(size, deepest, event.start_mark.line + 1)
        items.append(node)
        if open_nodes and open_nodes[-1][0].is_mapping and len(items) % 2 == 0:
            items[-2].end = last.line, last.column  # type: ignore[union-attr]
            if len(open_nodes) == 1 and (key := str(items[-2].value)) in missing:
                missing.remove(key)
                if not missing:
                    open_nodes[0][0].value = _pairs(items)
                    return open_nodes[0][0]
    return _only(documents)


def _check_limits(size: int, depth: int, line: int) -> None:
    if depth > MAX_DEPTH:
        raise SpecError(line, f"The data nests more than {MAX_DEPTH} deep.")
    if size > MAX_ITEMS:
        raise SpecError(
            line, f"The file holds, or its aliases expand to, over {MAX_ITEMS:,} values."
        )


def _tag(event: Any) -> str:
    if isinstance(event, yaml.ScalarEvent) and event.tag == ARRAY_FILE_TAG:
        return ARRAY_FILE_TAG
    tag = event.tag.replace("tag:yaml.org,2002:", "!!")
    raise SpecError(
        event.start_mark.line + 1, f"The tag `{tag}` is not allowed. Write plain values."
    )


def _pairs(items: list[Node]) -> list[tuple[Node, Node]]:
    """Pair keys with values. What `<<` brings in comes last, and gives way to the mapping's own."""
    pairs: dict[object, tuple[Node, Node]] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        name = key.value if isinstance(key.value, str) else key
        if name in pairs:
            first = pairs[name][0].line
            raise SpecError(key.line, f"Duplicate key `{name}`: it is also on line {first}.")
        pairs[name] = key, value
    if merge := pairs.pop("<<", None):
        is_list = isinstance(merge[1].value, list) and not merge[1].is_mapping
        for source in merge[1].value if is_list else [merge[1]]:
            if not source.is_mapping:
                raise SpecError(merge[0].line, "`<<` merges mappings only.")
            for key, value in source.value:
                pairs.setdefault(key.value if isinstance(key.value, str) else key, (key, value))
    return list(pairs.values())


def _only(documents: list[Node]) -> Node:
    documents = [document for document in documents if not document.is_empty]
    if not documents:
        raise SpecError(1, "The file is empty.")
    if len(documents) > 1:
        raise SpecError(documents[1].line, "A file holds one problem, but `---` starts another.")
    return documents[0]
