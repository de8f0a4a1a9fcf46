"""Read a question's tests in each of otter's forms, without running any."""

import ast
import math
import re
import textwrap
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from judge.authoring.handouts.otter_master import MasterQuestion, settings_in
from judge.authoring.handouts.source_notebook import SourceNotebook
from judge.core.spec import Case
from judge.core.syntax import names_in, parse, word_of
from judge.formats.coherence import fault_in_test
from judge.importers.notebooks.code import needed_for
from judge.submission.saved_notebook import SavedCell, text_of

Points = Annotated[float, Meta(ge=0, le=10**6)]
_CONFIG = re.compile(
    r"(?ims)\A[^\n]*#\s*BEGIN\s*TEST\s*CONFIG(.*?)^[^\n]*#\s*END\s*TEST\s*CONFIG.*?$"
)


class UnconvertibleError(Exception):
    """The tests are sound, but of a sort that the judge has no form for."""


class OneTest(Struct):
    """As in otter, a case of a test file is hidden unless it says otherwise."""

    code: str
    name: str | None = None
    points: Points | None = None
    hidden: bool = True
    locked: bool = False
    success_message: Any = None
    failure_message: Any = None


class Tests(Struct):
    cases: list[OneTest] = []
    name: str = ""
    points: Points | list[Points | None] | dict[str, Points] | None = None
    all_or_nothing: bool = False
    form: str = "doctest"

    def weighted(self) -> list[tuple[Case, bool]]:
        """Return each case, and whether it is hidden. Raise ValueError at a fault."""
        for number, each in enumerate(self.cases, 1):
            if fault := fault_in_test(self.form, each.code):
                raise ValueError(f"Case {number}: {fault}")
        return [
            (replace(Case(each.name or "", weight=weight), **{self.form: each.code}), each.hidden)
            for each, weight in zip(self.cases, self._weights(), strict=True)
        ]

    def _weights(self) -> list[float]:
        """The cases with no points of their own share what is left of the question's."""
        total: Any = self.points
        own = [each.points for each in self.cases]
        if isinstance(total, dict):
            total = total.get("each", 1) * len(own)
        if isinstance(total, list):
            if len(total) != len(own):
                raise ValueError(f"`points` lists {len(total)} numbers for {len(own)} cases.")
            total, own = None, total
        given = math.fsum(filter(None, own))
        left = (0 if given else 1) if total is None else total - given
        if left < -1e-9:
            raise ValueError(f"Its cases have {given:g} points, and the question only {total:g}.")
        return [max(left, 0) / own.count(None) if points is None else points for points in own]


class _Suite(Struct):
    cases: list[OneTest]
    type: str = "doctest"
    setup: str | None = None
    teardown: str | None = None


class _OkTests(Struct):
    suites: list[_Suite]


def from_dict(test: object) -> Tests:
    """Raise ValueError if it is not in the format that otter took from OK."""
    tests = replace(msgspec.convert(test, Tests), cases=[], form="doctest")
    for suite in msgspec.convert(test, _OkTests).suites:
        if suite.type != "doctest" or any(case.locked for case in suite.cases):
            raise UnconvertibleError("It has a locked case, or a suite that is not of doctests.")
        for case in suite.cases:
            parts = (
                textwrap.dedent(each or "") for each in (suite.setup, case.code, suite.teardown)
            )
            code = "\n\n".join(part.strip("\n") for part in parts if part.strip())
            # Where there is nothing to run, otter gives the points.
            tests.cases.append(replace(case, code=code if ">>>" in code else ">>> pass"))
    return tests


def from_python(code: str | bytes) -> Tests | None:
    """Return None for a module that holds no test. Raise SyntaxError or ValueError at a fault."""
    body = ast.parse(code).body
    values = {word_of(each.targets[0]): each.value for each in body if type(each) is ast.Assign}
    functions = [each for each in body if type(each) is ast.FunctionDef and _mark(each)]
    if not functions:
        return from_dict(_literal(values["test"])) if "test" in values else None
    keys = values.keys() & {"name", "points", "all_or_nothing"}
    tests = msgspec.convert({key: _literal(values[key]) for key in keys}, Tests)
    others = [each for each in body if each not in functions and not _imports_otter(each)]
    if any("test_case" in names_in(each) for each in others):
        raise UnconvertibleError("It makes its cases as it runs. Write each one out.")
    # A later function of the same name replaces an earlier one, as it does in otter.
    cases = [_function_case(each, others) for each in {f.name: f for f in functions}.values()]
    return replace(tests, cases=cases, form="test_function")


def _mark(function: ast.FunctionDef) -> ast.Call | None:
    calls = (each for each in function.decorator_list if isinstance(each, ast.Call))
    return next((call for call in calls if word_of(call.func) == "test_case"), None)


def _imports_otter(statement: ast.stmt) -> bool:
    return bool(re.match(r"(from|import) otter\b", ast.unparse(statement)))


def _function_case(function: ast.FunctionDef, others: list[ast.stmt]) -> OneTest:
    mark = _mark(function)
    assert mark
    settings = dict(zip(("name", "points", "hidden"), map(_literal, mark.args), strict=False))
    settings |= {each.arg or "": _literal(each.value) for each in mark.keywords}
    function.decorator_list.remove(mark)
    needed = needed_for(names_in(function), others)
    code = "\n".join(map(ast.unparse, [*needed, function]))
    return msgspec.convert({"hidden": False} | settings | {"code": code}, OneTest)


def _literal(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        cause = f"Line {node.lineno} computes a setting, and an import runs no code."
        raise UnconvertibleError(f"{cause} Write its value out.") from None


def from_master(notebook: SourceNotebook, question: MasterQuestion, *, is_doctest: bool) -> Tests:
    """Raise ValueError at a fault in the question's settings."""
    settings = {k: v for k, v in question.settings.items() if k in ("points", "all_or_nothing")}
    cells = (cell for cell in question.tests if cell.text.strip())
    return replace(
        msgspec.convert(settings, Tests),
        cases=[_cell_case(notebook, cell, is_doctest) for cell in cells],
        form="doctest" if is_doctest else "test_function",
    )


def _cell_case(notebook: SourceNotebook, cell: SavedCell, is_doctest: bool) -> OneTest:
    text = cell.text.strip()
    settings: dict[Any, Any] = {"hidden": bool(re.match(r"(?i)#.*\bhidden\b", text))}
    if config := _CONFIG.match(text):
        settings, text = settings | settings_in(notebook, cell, config[1]), text[config.end() :]
    if not ((tree := parse(text)) and tree.body):
        raise notebook.fault(cell, "The test is not valid Python, or has no code.")
    if is_doctest:
        code = _as_doctest(notebook, cell, tree.body)
    elif isinstance(tree.body[0], ast.FunctionDef):
        code = ast.unparse(tree.body[0])
    else:
        raise notebook.fault(cell, "With `ok_format: false`, a test begins with a function.")
    try:
        return msgspec.convert(settings | {"code": code}, OneTest)
    except ValueError as error:
        raise notebook.fault(cell, f"Its settings are wrong: {error}.") from None


def _as_doctest(notebook: SourceNotebook, cell: SavedCell, statements: list[ast.stmt]) -> str:
    """What it should print is what was saved with the cell."""
    if isinstance(statements[-1], ast.Expr) and not (cell.outputs or cell.execution_count):
        cause = "This test was never run, so its right output is unknown."
        raise notebook.fault(cell, f"{cause} Run the notebook and save it.")
    shown = (o.text if o.name == "stdout" else o.data.get("text/plain") for o in cell.outputs)
    printed = "".join(map(text_of, shown))
    lines = [">>> " + ast.unparse(each).strip().replace("\n", "\n... ") for each in statements]
    return "\n".join([*lines, *(n if n.strip() else "<BLANKLINE>" for n in printed.splitlines())])
