"""Specs, cases and values as YAML that the loader reads back unchanged."""

import io
import math
import posixpath
import textwrap
from collections.abc import Callable
from decimal import Decimal
from typing import Any

import msgspec
import yaml

from judge.core.nested import leaves, shape
from judge.core.spec import TEST_FORMS, Case, Spec
from judge.formats.tree import ARRAY_FILE_TAG
from judge.formats.values import array_name, marked
from judge.guest.library_types import Table
from judge.text import printable

MAX_INLINE_NUMBERS = 10_000
_WIDTH = 96


class UnwritableError(ValueError):
    """YAML has no form for a value."""


def flow(value: Any, stand_in: Callable[[Any], str] = lambda _: "") -> str:
    """Write a value on one line. `stand_in` may give other text for a list or an array."""
    kind = type(value)
    if kind is float:
        return repr(value).replace("inf", ".inf").replace("nan", ".nan")
    if kind is int:
        return str(Decimal(value))  # `str` alone refuses a long integer.
    if kind is bool or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if kind is str and value.isprintable():
        return "'{}'".format(value.replace("'", "''"))
    if kind is str:
        return str(yaml.dump(value, default_style='"', allow_unicode=True, width=math.inf)).rstrip()
    if kind in (list, tuple):
        return stand_in(value) or f"[{', '.join(flow(item, stand_in) for item in value)}]"
    if kind is dict:
        return "{" + ", ".join(f"{flow(k)}: {flow(v, stand_in)}" for k, v in value.items()) + "}"
    if kind is Table:
        return flow(marked(value), stand_in)
    if hasattr(value, "tolist"):
        return stand_in(value) or flow(value.tolist())
    raise UnwritableError(f"YAML cannot hold a {getattr(value, 'name', kind.__name__)}")


class Writer:
    """Large arrays collect in `arrays`, by their path from the problem's folder."""

    def __init__(self, problem_id: str) -> None:
        self._id = problem_id
        self.arrays: dict[str, bytes] = {}

    def value(self, value: Any) -> str:
        return flow(value, self._set_aside)

    def _set_aside(self, value: Any) -> str:
        if (content := _array_file(value)) is None:
            return ""
        path = f"{self._id}/{array_name(content)}"
        self.arrays[path] = content
        return f"{ARRAY_FILE_TAG} {flow(path)}"

    def case(self, case: Case, *, inline: bool = False) -> str:
        """Write a list item, with its dash; or, `inline`, a mapping on one line."""
        inputs = [
            f"{n if n.isidentifier() else flow(n)}: {self.value(v)}" for n, v in case.input.items()
        ]
        given = f" {{{', '.join(inputs)}}}"
        if len(given) > _WIDTH and not inline:
            given = "".join(f"\n  {line}" for line in inputs)
        has_other = case.script or case.test_form or case.made or case.stdin is not None
        entries = [f"input:{given}"] if inputs or not has_other else []
        for name, value in _changed(case, Case).items():
            if name == "made":
                entries.append(
                    f"made: {{{', '.join(f'{n}: {flow(v)}' for n, v in value.items())}}}"
                )
            elif name == "output":
                entries.append(f"output: {self.value(value)}")
            elif name != "input":
                is_exact = inline or name in ("stdin", "label")
                if name in TEST_FORMS:  # A block would change a tab, or a line of spaces.
                    lines = value.split("\n")
                    is_exact |= any(line.isspace() or not line.isprintable() for line in lines)
                entry = f"{name}: {flow(value)}" if is_exact else setting(name, value)
                entries.insert(0 if name == "label" else len(entries), entry)
        return f"{{{', '.join(entries)}}}" if inline else _item("\n".join(entries))

    def spec(self, spec: Spec) -> str:
        parts = []
        for name, value in _changed(spec, Spec).items():
            if name in ("examples", "hidden") and spec.tests is not None:
                continue
            if name in ("examples", "hidden"):
                parts.append(f"{name}:\n" + textwrap.indent("\n".join(map(self.case, value)), "  "))
            elif name == "function" and (module := getattr(spec, "function_module", "")):
                parts.append(setting(name, f"{module}:{value}"))
            else:
                parts.append(setting(name, value))
        return "\n".join(parts) + "\n"

    def files(self, spec: Spec) -> dict[str, bytes]:
        """Return a problem's files, by their paths in a bank."""
        text = self.spec(spec).encode()
        beside = getattr(spec, "contents", {})
        if spec.tests and (suite := getattr(spec, "suite", None)):
            own = {path: beside[path] for path in suite.given if path in beside} | suite.secrets
            beside = {path: data for path, data in beside.items() if path not in own}
            for path, data in own.items():
                beside[posixpath.normpath(posixpath.join(spec.tests.folder, path))] = data
        beside = beside | self.arrays | {f"{self._id}.yaml": text}
        return {f"problems/{path}": content for path, content in beside.items()}


def _changed(struct: msgspec.Struct, kind: type[msgspec.Struct]) -> dict[str, Any]:
    changed = {}
    for field in msgspec.structs.fields(kind):
        value, make = getattr(struct, field.name), field.default_factory
        default = field.default if make is msgspec.NODEFAULT else make()
        # An array has no single answer to `!=`, and only an `output` can be one.
        if value is not default and (default is msgspec.UNSET or value != default):
            changed[field.name] = value
    return changed


def _item(text: str) -> str:
    return "- " + textwrap.indent(text, "  ")[2:]


def setting(name: str, value: Any) -> str:
    if name in ("columns", "returns") and isinstance(value, dict):  # A column may have any name.
        return f"{name}: {flow(value)}"
    if isinstance(value, (dict, tuple, msgspec.Struct)):
        return f"{name}:\n{textwrap.indent(_block(value) or '{}', '  ')}".rstrip()
    return f"{name}: {_block(value)}"


def _block(value: Any) -> str:
    if isinstance(value, msgspec.Struct):
        value = _changed(value, type(value))
    if isinstance(value, dict):
        return "\n".join(setting(name, item) for name, item in value.items())
    if isinstance(value, tuple):
        return "\n".join(_item(_block(item)) for item in value)
    if isinstance(value, str) and not value.isprintable():
        text = printable("\n".join(value.splitlines())).strip("\n")
        header = "|" + "2" * text[:1].isspace() + "-" * (not value.endswith("\n"))
        return f"{header}\n{textwrap.indent(text, '  ', bool)}".replace("\n  \n", "\n\n")
    is_word = isinstance(value, str) and value.isidentifier() and value != "null"
    return value if is_word else flow(value)


def _array_file(value: Any) -> bytes | None:
    """An array from a file goes back to one. A list does if it is large, and of one type."""
    kind = None
    if not hasattr(value, "ndim"):
        if math.prod(shape(value) or ()) <= MAX_INLINE_NUMBERS:
            return None
        kind, *others = set(map(type, leaves(value)))
        if others or kind not in (float, int, bool):
            return None
    import numpy

    try:
        numpy.save(file := io.BytesIO(), numpy.asarray(value, kind))
    except OverflowError:
        return None
    return file.getvalue()


def inputs_of(case: Case) -> str:
    """Equal for two cases that ask the same. A parameter that has been renamed hides nothing."""
    return flow([list(case.input.values()), case.made, case.script, case.stdin])
