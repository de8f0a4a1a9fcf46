"""A YAML file to a Problem, or to an error with its file, line and cause."""

import ast
import os
import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from judge.core import pytorch
from judge.core import spec as model
from judge.core.nested import mapped
from judge.core.problem import Problem
from judge.core.spec import Case, Spec, Summary
from judge.errors import InputError
from judge.formats import tree
from judge.formats.bank import bank_of, id_of, is_shipped
from judge.formats.coherence import check_name, check_spec
from judge.formats.course_files import read_files
from judge.formats.tree import Node, SpecError
from judge.formats.values import ArrayFiles, read_argument, read_value
from judge.text import nearest, printable

_T = TypeVar("_T")
_SUMMARY_KEYS = frozenset(Summary.__struct_fields__) - {"id"}
_SECTIONS: dict[str, Any] = {
    "limits": model.Limits,
    "teaching": model.Teaching,
    "generate": model.Generate,
    "module": model.Module,
}
_NO_FILES = ArrayFiles(os.devnull)
_MOST_FAULTS = 50
_LISTS = ("related", "constraints", "also", "files", "forbid", "outputs", "gradients", "init")
_SCALARS = dict.fromkeys(("memory_mb", "cases", "seed", "order", "decimals"), "int")
_SCALARS |= dict.fromkeys(("seconds", "weight", "at_least", "at_most"), "float")
_SCALARS |= dict.fromkeys(("meant", "generated", "loops", "training"), "bool")
_CHOICES = {"difficulty": model.Difficulty, "parameters": model.ParameterType}
_PLAIN_WORDS = {"`object`": "a mapping", "`array`": "a list", "`str`": "text", "`null`": "nothing"}
_PLAIN_WORDS |= {"`float`": "a number", "`int`": "an integer", "`bool`": "true or false"}


class ProblemError(InputError):
    def __init__(self, path: str, *faults: SpecError) -> None:
        super().__init__("\n".join(f"{path}:{fault.line}: {fault}" for fault in faults))
        self.faults = faults


def load(path: str, *, blanks: bool = False, data: bytes | None = None) -> Problem:
    """Read a problem. `blanks` allows cases with no output yet; `data` stands for the file."""
    return _read(path, data, frozenset(), partial(_problem, path, blanks))


def summarise(path: str) -> Summary:
    """Read what a list shows, or raise at any fault that would keep the problem from loading.

    The shipped problems are verified before a release, so only their headings are read.
    """

    def summary(root: Node, faults: list[SpecError]) -> Summary:
        fields = _fields(root, Spec, faults)
        heading = {key: _setting(key, fields[key]) for key in _SUMMARY_KEYS & fields.keys()}
        return _convert(heading | {"id": id_of(path)}, Summary, root)

    if printable(id_of(path)) != id_of(path):
        raise ProblemError(path, SpecError(1, "Its name is not plain UTF-8 text. Rename the file."))
    if os.path.exists(path) and is_shipped(path):
        return _read(path, None, _SUMMARY_KEYS, summary)
    return msgspec.convert(load(path), Summary, from_attributes=True)


def read_case(problem: Problem, texts: dict[str, str]) -> Case:
    """Read an input that a learner typed: a Python value for each parameter, or a `stdin`."""
    example = problem.examples[0]
    names = ["stdin"] if problem.is_program else list(example.input)
    if texts.keys() != set(names):
        raise InputError(f"Give a value for each of: {', '.join(names)}.")
    case = replace(example, output=msgspec.UNSET, raises=None, label="", weight=1.0)
    if problem.is_program:
        return replace(case, stdin=texts["stdin"].removesuffix("\n") + "\n")
    return replace(case, input={name: _typed(problem, name, texts[name]) for name in names})


def _typed(problem: Problem, name: str, text: str) -> Any:
    from judge.formats.literals import literal, read_literal
    from judge.formats.writer import flow

    declared = problem.parameters.get(name)
    try:
        value = read_literal(name, text)
        if declared == "str" and type(value) is not str:
            raise ValueError(text)
        return _input(problem, name, tree.parse(flow(value).encode()), _NO_FILES)
    except SpecError as error:
        raise InputError(str(error)) from None
    except ValueError:
        like = literal(problem.examples[0].input[name])
        like = like if len(like) < 80 else "'text'" if declared == "str" else "[[1, 2], [3, 4]]"
        fault = "is not a plain Python value" if text.strip() else "is empty"
        raise InputError(f"`{name}` {fault}. Type one such as `{like}`.") from None


def parse_case(problem: Problem, text: str) -> Case:
    """Read one list item as if it stood in the problem's file. Raise SpecError at a fault."""
    return _case(tree.parse(text.encode()).value[0], problem, _NO_FILES, True)


def _read(
    path: str,
    data: bytes | None,
    enough: frozenset[str],
    build: Callable[[Node, list[SpecError]], _T],
) -> _T:
    """`build` adds to a list the faults after which it can go on, and raises any other."""
    faults: list[SpecError] = []
    try:
        if data is None:
            with open(path, "rb") as file:
                data = file.read(min(os.path.getsize(path), tree.MAX_FILE_BYTES) + 1)
        result = build(tree.parse(data, enough), faults)
        if not faults:
            return result
    except OSError as error:
        faults.append(SpecError(1, f"Cannot read the file: {error.strerror}."))
    except SpecError as error:
        faults.append(error)
    raise ProblemError(path, *faults)


def _problem(path: str, blanks: bool, root: Node, faults: list[SpecError]) -> Problem:
    version = root.entry("format")
    if version and version[1].value != "1":
        raise SpecError(version[0].line, "This judge reads `format: 1` only. Upgrade it.")
    fields = _fields(root, Spec, faults)
    lines = {str(key.value).lower(): key.line for key, _ in root.value}
    groups = {key: _items(key, fields.pop(key)) for key in ("examples", "hidden") if key in fields}
    if not groups.get("examples"):
        raise SpecError(lines.get("examples", root.line), "`examples` needs at least one case.")
    data = {key: _setting(key, node) for key, node in fields.items() if key != "format"}
    spec = _convert(data | {"examples": [{}]}, Spec, root)
    is_program = all(node.entry("stdin") for node in groups["examples"]) and not spec.parameters
    if not spec.function and not is_program:
        raise SpecError(root.line, "Missing key `function`. Only a program's cases have `stdin`.")
    check_spec(spec, lines)
    if spec.script:
        _check_script(spec.script, fields["script"])
    cases: dict[str, Any] = {}
    files = ArrayFiles(os.path.dirname(path))
    for key, nodes in groups.items():
        read = []
        for node in nodes:
            try:
                read.append(_case(node, spec, files, blanks))
            except SpecError as error:
                _note(error, faults)
        cases[key] = tuple(read)
        name = key.removesuffix("s")
        lines |= {f"{name} {number}": node.line for number, node in enumerate(nodes, 1)}
    solutions = os.path.join(bank_of(path), "solutions", id_of(path))
    settings = msgspec.structs.asdict(spec) | cases
    contents = read_files(path, spec.files, lines.get("files", 1))
    return Problem(
        **settings,
        id=id_of(path),
        path=path,
        solutions=solutions,
        lines=lines,
        contents=contents,
        sources=(path, *files.paths, *(os.path.join(os.path.dirname(path), n) for n in contents)),
    )


def _note(fault: SpecError, faults: list[SpecError] | None) -> None:
    if faults is None or len(faults) == _MOST_FAULTS:
        raise fault
    faults.append(fault)


def _fields(
    node: Node, kind: type[msgspec.Struct], faults: list[SpecError] | None = None
) -> dict[str, Node]:
    """Return a mapping's entries by their lower-case keys, less the empty ones."""
    known, fields = kind.__struct_fields__, dict[str, Node]()
    if not node.is_mapping:
        raise SpecError(node.line, f"Expected a mapping with keys such as `{known[1]}`.")
    for key, value in node.value:
        name = _text(key).lower()
        if name not in known:
            advice = nearest(name, known) or f" The keys here are: {', '.join(known)}."
            _note(SpecError(key.line, f"Unknown key `{key.value}`.{advice}"), faults)
            continue
        if name in fields:
            raise SpecError(key.line, f"Duplicate key `{name}`.")
        fields[name] = value
    return {
        name: value
        for name, value in fields.items()
        if not (value.is_empty if name == "output" else value.is_null)
    }


def _items(key: str, node: Node) -> list[Node]:
    if node.is_mapping or isinstance(node.value, str):
        raise SpecError(node.line, f"`{key}` is a list: start each item with `- `.")
    return list(node.value)


def _text(node: Node) -> str:
    text = node.value
    if not isinstance(text, str):
        advice = "Quote text that holds `: ` or starts with a bracket, or write it as a `|` block."
        raise SpecError(node.line, f"Expected one piece of text or a number. {advice}")
    if node.style == '"':
        maths = "".join(re.findall(r"\$+[^$]*\$", text))
        if re.search("[\0-\x08\x0b-\x1f\x85\u2028\u2029]", text) or re.search("[\t\n][a-z]", maths):
            cause = "In double quotes, a backslash starts an escape, so \\alpha or \\theta is lost."
            raise SpecError(node.line, f"{cause} {tree.QUOTING_ADVICE}")
    return text


def _setting(key: str, node: Node) -> Any:
    """Return a setting as text, in lists and dicts, for msgspec to convert and check."""
    if key in _SECTIONS:
        return {name: _setting(name, item) for name, item in _fields(node, _SECTIONS[key]).items()}
    if key in _LISTS:
        return [_text(item) for item in ([node] if type(node.value) is str else _items(key, node))]
    if key == "equivalent_mutants":
        entries = [_fields(item, model.EquivalentMutant) for item in _items(key, node)]
        return [{name: _text(item) for name, item in entry.items()} for entry in entries]
    if key == "parameters":
        if not node.is_mapping:
            raise SpecError(node.line, "`parameters` maps each name to its type, as in `x: float`.")
        return {_text(name): _choice(key, kind) for name, kind in node.value}
    if key == "ruled_out" and node.is_mapping:
        return {_text(gap): _text(reason) for gap, reason in node.value}
    if key == "weights":
        if node.is_mapping:
            return {_text(name): _text(parameter) for name, parameter in node.value}
        return {name: name for name in _setting("init", node)}
    if key in _SCALARS:
        return read_argument(key, _SCALARS[key], node, _NO_FILES)
    return _choice(key, node) if key in _CHOICES else _text(node)


def _choice(key: str, node: Node) -> str:
    choices = _CHOICES[key].__args__  # type: ignore[attr-defined]
    word = _text(node).lower()
    if word not in choices:
        cause = f"`{node.value}` in `{key}` is not one of: {', '.join(choices)}."
        raise SpecError(node.line, cause + nearest(word, choices))
    return word


def _convert(data: dict[str, Any], kind: type[_T], node: Node) -> _T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$.")
        for key in re.findall(r"\w+", path):
            node = entry[1] if (entry := node.entry(key)) else node
        cause = cause.replace("Object missing required field", "Missing key")
        cause = re.sub("|".join(_PLAIN_WORDS), lambda word: _PLAIN_WORDS[word[0]], cause)
        raise SpecError(node.line, f"{cause} for `{path}." if path else f"{cause}.") from None


def _case(node: Node, spec: Spec, files: ArrayFiles, blanks: bool) -> Case:
    fields = _fields(node, Case)
    given, output = fields.pop("input", None), fields.pop("output", None)
    data = {key: _setting(key, item) for key, item in fields.items()}
    if given and not given.is_mapping:
        raise SpecError(given.line, "`input` maps each parameter to its value, as in {x: 1}.")
    inputs = {_text(key): value for key, value in given.value} if given else {}
    if spec.function and "stdin" in data:
        raise SpecError(fields["stdin"].line, "`stdin` is for a program, which has no `function`.")
    if not spec.function and (given or "stdin" not in data or data.keys() & {"script", "raises"}):
        raise SpecError(
            node.line, "A program's case has `stdin`, and no `input`, `script` or `raises`."
        )
    if "script" in data:
        _check_script(data["script"], fields["script"])
    elif not spec.script:
        _check_parameters(inputs, spec, (given or node).line)
    data["input"] = {name: _input(spec, name, value, files) for name, value in inputs.items()}
    if output:
        data["output"] = read_value(output, files) if spec.function else _text(output)
    case = _convert(data, Case, node)
    if case.raises is not None:
        check_name(case.raises, fields["raises"].line)
        if output:
            raise SpecError(node.line, "A case has `output` or `raises`, not both.")
    if spec.is_blank(case) and not blanks:
        raise SpecError(node.line, "This case has no `output`. Type one, or run `judge fill`.")
    if output and spec.threshold_of(case) and not spec.checker:
        raise SpecError(node.line, "With a threshold, `output` is only for a `checker` to use.")
    return case


def _input(spec: Spec, name: str, node: Node, files: ArrayFiles) -> Any:
    value = read_argument(name, spec.parameters.get(name, "any"), node, files)
    if value is None or name not in pytorch.differentiable(spec):
        return value
    return value.astype(float) if hasattr(value, "astype") else mapped(float, value)


def _check_parameters(inputs: dict[str, Node], spec: Spec, line: int) -> None:
    for name, value in inputs.items():
        if name not in spec.parameters:
            advice = (
                " Put a space after the colon." if ":" in name else nearest(name, spec.parameters)
            )
            raise SpecError(value.line, f"`{name}` is not in `parameters`.{advice}")
    for name in spec.parameters:
        if name not in inputs:
            raise SpecError(line, f"This input lacks the parameter `{name}`.")


def _check_script(script: str, node: Node) -> None:
    first_line = node.line + (node.style == "|")
    try:
        body = ast.parse(script).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = first_line + (getattr(error, "lineno", None) or 1) - 1
        cause = getattr(error, "msg", "it nests too deep")
        raise SpecError(line, f"The script is not valid Python: {cause}.") from None
    last = body[-1] if body else None
    called = getattr(getattr(last, "value", None), "func", None)
    if not isinstance(last, ast.Expr) or getattr(called, "id", None) == "print":
        raise SpecError(
            node.line, "End a script with the value to compare: no `print` or `return`."
        )
