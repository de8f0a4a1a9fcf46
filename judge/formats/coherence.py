"""Check that the keys of a problem, and of each of its cases, agree with each other."""

import ast
import keyword
import re

from msgspec import UNSET

from judge.core import pytorch
from judge.core.spec import TEST_FORMS, Case, Spec
from judge.core.syntax import parse
from judge.formats.settings import text
from judge.formats.tree import Node, SpecError
from judge.text import nearest

_GAPS_OF_A_PARAMETER = ("integers", "square")
_GAPS_OF_A_PROBLEM = ("mixed", "ties", "offset", "tiny")


def is_project_id(name: str) -> bool:
    """It becomes the name of a folder in the learner's workspace."""
    return bool(re.fullmatch(r"\w[\w.-]*", name))


def check_spec(spec: Spec, fields: dict[str, Node], lines: dict[str, int]) -> None:
    module, colon, function = spec.function.rpartition(":")
    parts = [*(module.split(".") if colon else ()), function] if spec.function else []
    named = {"function": parts, "also": spec.also, "variables": spec.variables}
    named |= {"parameters": list(spec.parameters), "outputs": spec.outputs}
    for key, names in named.items():
        for name in names:
            _check_name(name, lines[key])
    for name in spec.forbid:
        if not all(part.isidentifier() for part in name.split(".")):
            advice = "Name a package, or something in one, as in `numpy.linalg.solve`."
            raise SpecError(lines["forbid"], f"`{name}` cannot be forbidden. {advice}")
        if (alias := name.partition(".")[0]) in (full := {"np": "numpy", "pd": "pandas"}):
            raise SpecError(lines["forbid"], f"Write `{full[alias]}` in full, and not `{alias}`.")
    if spec.function and spec.variables:
        raise SpecError(lines["variables"], "A problem has `function` or `variables`, not both.")
    if spec.project and not is_project_id(spec.project):
        raise SpecError(lines["project"], "`project` is the id of an assignment.")
    for key in (
        "also",
        "module",
        "gradients",
        "project",
        "demo",
        *(() if spec.variables else ("script",)),
    ):
        if not spec.function and getattr(spec, key):
            raise SpecError(lines[key], f"`{key}` needs a `function`.")
    if spec.starter_exceeds and (spec.bugs or not spec.starter):
        cause = "`starter_exceeds` needs a `starter` that is right, and so has no `bugs`."
        raise SpecError(lines["starter_exceeds"], cause)
    if spec.declares_tables or "table" in spec.parameters.values():
        from judge.formats.tables import check_tables  # No other problem pays for this import.

        check_tables(spec, lines)
    if spec.script:
        _check_script(fields["script"])
    if spec.bugs:
        from judge.formats.bugs import check_bugs  # No other problem pays for this import.

        check_bugs(spec, fields["bugs"].value, lines["bugs"])
    for gap, reason in spec.ruled_out.items():
        _check_gap(gap, reason, spec, lines["ruled_out"])
    if spec.module or spec.gradients:
        _check_pytorch(spec, lines)
    elif spec.outputs:
        raise SpecError(lines["outputs"], "`outputs` goes with `module` or `gradients`.")


def check_case(spec: Spec, fields: dict[str, Node], inputs: dict[str, Node], line: int) -> None:
    if forms := [form for form in TEST_FORMS if form in fields]:
        _check_test(spec, forms[0], fields)
        return
    is_program = not (spec.function or spec.query or spec.is_on_variables)
    if not is_program and "stdin" in fields:
        raise SpecError(fields["stdin"].line, "`stdin` is for a program, which has no `function`.")
    if is_program and fields.keys() & {"stdin", "input", "script", "raises"} != {"stdin"}:
        raise SpecError(line, "A program's case has `stdin`, and no `input`, `script` or `raises`.")
    if spec.query and fields.keys() & {"script", "raises"}:
        raise SpecError(line, "The case of a `query` has no `script` or `raises`.")
    if "script" in fields:
        _check_script(fields["script"])
    elif not (spec.script or spec.variables or "made" in fields):
        for name, value in inputs.items():
            _check_parameters([name], spec, value.line)
        if missing := [name for name in spec.parameters if name not in inputs]:
            line = fields["input"].line if "input" in fields else line
            raise SpecError(line, f"This input lacks the parameter `{missing[0]}`.")
    if "raises" in fields:
        _check_name(text(fields["raises"]), fields["raises"].line)
        if "output" in fields:
            raise SpecError(line, "A case has `output` or `raises`, not both.")


def _check_test(spec: Spec, form: str, fields: dict[str, Node]) -> None:
    node = fields[form]
    if not spec.is_on_variables:
        raise SpecError(node.line, f"`{form}` needs a problem with `variables`, and no `function`.")
    for key in sorted(fields.keys() - {form, "label", "seed", "weight", "reasoning"}):
        raise SpecError(node.line, f"A case with `{form}` has no `{key}`.")
    if fault := fault_in_test(form, text(node, may_be_maths=False)):
        raise SpecError(node.line, fault)


def fault_in_test(form: str, written: str) -> str:
    """Say why a test cannot be run, if it cannot."""
    if form == "doctest":
        from judge.core.doctests import examples_in  # No other problem pays for this import.

        try:
            return "" if examples_in(written) else "The doctest has no line with `>>> ` to run."
        except ValueError as error:
            return f"The doctest is malformed: {error}."
    if not (tree := parse(written)):
        return "The test is not valid Python."
    if not tree.body:
        return "The test has no code."
    if form == "test_function" and not isinstance(tree.body[-1], ast.FunctionDef):
        return "End a `test_function` with the definition of the function to call."
    return ""


def check_variables(spec: Spec, case: Case, line: int) -> None:
    """Check a case that has no script, and so reads the variables themselves."""
    if not spec.variables:
        raise SpecError(line, "This case reads `variables`, which the problem does not list.")
    if spec.checker:
        return
    if case.input or case.raises:
        raise SpecError(line, "With `variables`, `input` and `raises` need a `script`.")
    if spec.threshold_of(case) and len(spec.variables) > 1:
        raise SpecError(line, "A threshold on several variables needs a `script` or a `checker`.")
    if case.output is not UNSET:
        if type(case.output) is not dict or not case.output:
            example = f"{{{spec.variables[0]}: 2.5}}"
            raise SpecError(line, f"`output` maps variables to their values, as in {example}.")
        for name in case.output.keys() - spec.variables:
            advice = nearest(str(name), spec.variables)
            raise SpecError(line, f"`{name}` is not in `variables`.{advice}")


def _check_name(name: str, line: int) -> None:
    if not name.isidentifier() or keyword.iskeyword(name):
        raise SpecError(line, f"`{name}` cannot be a name in Python.")


def _check_script(node: Node) -> None:
    first_line = node.line + (node.style == "|")
    try:
        body = ast.parse(text(node, may_be_maths=False)).body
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


def _check_gap(gap: str, reason: str, spec: Spec, line: int) -> None:
    kind, *names = gap.split() or [""]
    if kind not in (_GAPS_OF_A_PARAMETER if names else _GAPS_OF_A_PROBLEM):
        known = ", ".join([*(f"{each} NAME" for each in _GAPS_OF_A_PARAMETER), *_GAPS_OF_A_PROBLEM])
        raise SpecError(line, f"`{gap}` in `ruled_out` is not one of: {known}.")
    _check_parameters(names, spec, line)
    if not reason.strip():
        raise SpecError(line, f"Say why the constraints rule out `{gap}`.")


def _check_parameters(names: list[str], spec: Spec, line: int) -> None:
    for name in names:
        if name not in spec.parameters:
            space = " Put a space after the colon." if ":" in name else ""
            advice = space or nearest(name, spec.parameters)
            raise SpecError(line, f"`{name}` is not in `parameters`.{advice}")


def _check_pytorch(spec: Spec, lines: dict[str, int]) -> None:
    weights = spec.module.weights if spec.module else {}
    line = lines["module" if spec.module else "gradients"]
    if spec.script:
        raise SpecError(line, "`module` and `gradients` write the script, so leave `script` out.")
    if not spec.is_float32:
        raise SpecError(line, "`module` and `gradients` need a parameter that is a `tensor`.")
    _check_parameters([*(spec.module.init if spec.module else ()), *weights.values()], spec, line)
    known = [*weights, *pytorch.forward_parameters(spec)]
    for name in spec.gradients:
        if name not in known:
            cause = f"`{name}` is not an argument of the call, or a weight.{nearest(name, known)}"
            raise SpecError(lines["gradients"], cause)
    for name in sorted({*weights.values(), *pytorch.differentiable(spec)}):
        if spec.parameters[name] != "tensor":
            raise SpecError(lines["parameters"], f"`{name}` must be a `tensor`.")
    for name in pytorch.SCRIPT_NAMES:
        if name in (*spec.parameters, *spec.outputs, spec.function):
            raise SpecError(line, f"The case's script uses the name `{name}`. Choose another.")
