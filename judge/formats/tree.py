"""YAML as a tree that knows its lines. Scalars stay text until their declared type is known.

PyYAML's own composer recurses in C without a bound, and its resolver reads `no`, `010` and `1e-3`
in ways that nobody means.
"""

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


class SpecError(Exception):
    """A fault at a line. The loader adds the file's name."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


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


def parse(data: bytes, enough: Set[str] = frozenset()) -> Node:
    """Build the tree. Stop early once the top level has all of `enough`, if that is given."""
    if len(data) > MAX_FILE_BYTES:
        raise SpecError(1, f"The file is larger than {MAX_FILE_BYTES >> 20} MB.")
    try:
        return _Builder(enough).build(_LOADER(data))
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


class _Builder:
    def __init__(self, enough: Set[str]) -> None:
        self._missing = set(enough)
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # With its size and its height.

    def build(self, parser: Any) -> Node:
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
                    self._anchors[event.anchor] = node, weight, 0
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
                    self._anchors[anchor] = node, size - size_before, deepest - len(open_nodes)
                deepest = max(deepest, deepest_before)
            elif kind is yaml.AliasEvent:
                node, weight, height = self._aliased(event)
                size, last = size + weight, event.end_mark
                deepest = max(deepest, len(open_nodes) + height)
            else:
                continue
            if size > MAX_ITEMS or deepest > MAX_DEPTH:
                _check_limits(size, deepest, event.start_mark.line + 1)
            items.append(node)
            if open_nodes and open_nodes[-1][0].is_mapping and len(items) % 2 == 0:
                items[-2].end = last.line, last.column  # type: ignore[union-attr]
                if len(open_nodes) == 1 and self._is_last_needed(items[-2]):
                    open_nodes[0][0].value = _pairs(items)
                    return open_nodes[0][0]
        return _only(documents)

    def _aliased(self, event: Any) -> tuple[Node, int, int]:
        if event.anchor not in self._anchors:
            cause = f"`*{event.anchor}` refers to no finished `&{event.anchor}` above it."
            raise SpecError(event.start_mark.line + 1, cause + " If it is text, quote it.")
        return self._anchors[event.anchor]

    def _is_last_needed(self, key: Node) -> bool:
        if not self._missing:
            return False
        self._missing.discard(str(key.value))
        return not self._missing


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
