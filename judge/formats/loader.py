"""A YAML file to a Problem, or to an error with its file, line and cause."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from judge.core import pytorch
from judge.core.nested import mapped
from judge.core.problem import Problem
from judge.core.spec import Case, KindName, Spec, Summary
from judge.errors import InputError
from judge.formats import settings, tree
from judge.formats.bank import id_of, is_shipped, solutions_of
from judge.formats.coherence import check_case, check_spec, check_variables
from judge.formats.course_files import read_files
from judge.formats.tree import Node, SpecError
from judge.formats.values import NO_FILES, ArrayFiles, is_written_array, read_argument, read_value
from judge.text import printable

_SUMMARY_KEYS = frozenset(Summary.__struct_fields__) - {"id"}


class ProblemError(InputError):
    def __init__(self, path: str, *faults: SpecError) -> None:
        super().__init__("\n".join(f"{path}:{fault.line}: {fault}" for fault in faults))
        self.path, self.faults = path, faults


def load(path: str, *, blanks: bool = False, data: bytes | None = None) -> Problem:
    """Read a problem. `blanks` allows cases with no output yet; `data` stands for the file."""
    with _reporting(path) as faults:
        return _problem(path, tree.read(path) if data is None else tree.parse(data), blanks, faults)


def summarise(path: str) -> tuple[Summary, list[str]]:
    """Read what a list shows, or raise at any fault that would keep the problem from loading.

    With it come the other files and folders that the problem needs, by their paths from its own.
    The shipped problems are verified before a release, so only their headings are read.
    """
    if printable(id_of(path)) != id_of(path):
        raise ProblemError(path, SpecError(1, "Its name is not plain UTF-8 text. Rename the file."))
    if not (os.path.exists(path) and is_shipped(path)):
        problem, folder = load(path), os.path.dirname(os.path.abspath(path))
        others = [*problem.files, *(os.path.relpath(each, folder) for each in problem.sources[1:])]
        return msgspec.convert(problem, Summary, from_attributes=True), others
    with _reporting(path):
        root = tree.read(path, _SUMMARY_KEYS)
        heading = {k: v for k, v in settings.entries(root, Spec).items() if k in _SUMMARY_KEYS}
        return settings.read(Summary, root, heading, id=id_of(path)), []


def parse_case(problem: Problem, text: str) -> Case:
    """Read one list item as if it stood in the problem's file. Raise SpecError at a fault."""
    return _case(tree.parse(text.encode()).value[0], problem, NO_FILES, True)


@contextmanager
def _reporting(path: str) -> Iterator[list[SpecError]]:
    """Yield a list for the faults after which reading can go on, and raise them with any other."""
    faults: list[SpecError] = []
    try:
        yield faults
    except OSError as error:
        faults.append(SpecError(1, f"Cannot read the file: {error.strerror}."))
    except SpecError as error:
        faults.append(error)
    if faults:
        raise ProblemError(path, *faults)


def _problem(path: str, root: Node, blanks: bool, faults: list[SpecError]) -> Problem:
    version = root.entry("format")
    if version and version[1].value != "1":
        raise SpecError(version[0].line, "This judge reads `format: 1` only. Upgrade it.")
    fields = settings.entries(root, Spec, faults)
    lines = {key.value.lower(): key.line for key, _ in root.value}
    groups = {
        k: settings.items(k, fields.pop(k), Case) for k in ("examples", "hidden") if k in fields
    }
    spec = settings.read(Spec, root, fields)
    if spec.tests is None and not (groups.get("examples") or spec.is_on_variables):
        raise SpecError(lines.get("examples", root.line), "`examples` needs at least one case.")
    kind = _kind(spec, groups, root.line)
    check_spec(spec, fields, lines)
    module, _, function = spec.function.rpartition(":")
    spec, folder = replace(spec, function=function), os.path.dirname(path)
    arrays, cases = ArrayFiles(folder), {key: list[Case]() for key in groups}
    shown = set[str]()
    for key, nodes in groups.items():
        for number, node in enumerate(nodes, 1):
            lines[f"{key.removesuffix('s')} {number}"] = node.line
            try:
                cases[key].append(_case(node, spec, arrays, blanks))
            except SpecError as error:
                error.add_to(faults)
        if key == "examples":
            shown = set(arrays.paths)
    contents = _given_files(path, spec, set(arrays.paths) - shown, lines.get("files", 1))
    spec = replace(spec, **{key: tuple(group) for key, group in cases.items()})
    problem = Problem(
        **msgspec.structs.asdict(spec),
        kind=kind,
        function_module=module,
        id=id_of(path),
        path=path,
        solutions=solutions_of(path),
        lines=lines,
        contents=contents,
        sources=(path, *arrays.paths, *(os.path.join(folder, name) for name in contents)),
    )
    if kind != "suite":
        return problem
    from judge.formats.suite import with_suite  # No other run pays for this import.

    return with_suite(problem)


def _kind(spec: Spec, groups: dict[Any, list[Node]], line: int) -> KindName:
    """The keys that a file has declare its kind of question."""
    if spec.tests is not None:
        return "suite"
    if spec.query:
        return "query"
    if spec.is_on_variables:
        return "variables"
    if spec.function:
        return "script" if spec.script or spec.module or spec.gradients else "call"
    if spec.parameters or not all(node.entry("stdin") for node in groups["examples"]):
        raise SpecError(line, "Missing key `function`. Only a program's cases have `stdin`.")
    return "program"


def _given_files(path: str, spec: Spec, hidden: set[str], line: int) -> dict[str, bytes]:
    """A folder in `files` may also hold the arrays of cases, which no solution may see."""
    contents = read_files(path, spec.files, line)
    given = {name: data for name, data in contents.items() if not is_written_array(name, data)}
    secret = set(map(os.path.realpath, hidden)) if given else set()
    for name in given:
        if os.path.realpath(os.path.join(os.path.dirname(path), name)) in secret:
            raise SpecError(line, f"`files` would give away `{name}`, which a hidden case uses.")
    return given


def _case(node: Node, spec: Spec, files: ArrayFiles, blanks: bool) -> Case:
    fields = settings.entries(node, Case)
    given, output = fields.get("input"), fields.get("output")
    if given and not given.is_mapping:
        raise SpecError(given.line, "`input` maps each parameter to its value, as in {x: 1}.")
    inputs = {settings.text(key): value for key, value in given.value} if given else {}
    check_case(spec, fields, inputs, node.line)
    values: dict[str, Any] = {
        "input": {n: read_input(spec, n, v, files) for n, v in inputs.items()}
    }
    if "made" in fields:
        from judge.formats.made_cases import read_made  # No other problem pays for this import.

        values["made"] = read_made(spec, fields)
    if output and spec.declares_tables:
        from judge.formats.tables import read_output  # No other problem pays for this import.

        values["output"] = read_output(spec, output, files)
    elif output and (spec.function or spec.is_on_variables):
        values["output"] = read_value(output, files)
    elif output:
        values["output"] = settings.text(output, may_be_maths=False)
    case = settings.read(Case, node, {k: v for k, v in fields.items() if k not in values}, **values)
    if spec.is_blank(case) and not blanks:
        raise SpecError(node.line, "This case has no `output`. Type one, or run `judge fill`.")
    if output and spec.threshold_of(case) and not spec.checker:
        raise SpecError(node.line, "With a threshold, `output` is only for a `checker` to use.")
    if spec.is_on_variables and not (case.test_form or case.script or spec.script):
        check_variables(spec, case, node.line)
    return case


def read_input(spec: Spec, name: str, node: Node, files: ArrayFiles = NO_FILES) -> Any:
    if name in spec.columns:
        from judge.formats.tables import read_table  # No other problem pays for this import.

        return read_table(name, spec.columns[name], node, files, for_sql=bool(spec.query))
    value = read_argument(name, spec.parameters.get(name, "any"), node, files)
    if value is None or name not in pytorch.differentiable(spec):
        return value
    return value.astype(float) if hasattr(value, "astype") else mapped(float, value)
