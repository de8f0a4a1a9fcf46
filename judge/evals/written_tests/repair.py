"""Read a test as people write one, and make sure that all of it runs."""

import ast
import re
import sys
from collections.abc import Collection
from functools import lru_cache
from itertools import takewhile

from judge.core.syntax import imported, names_in, parse
from judge.errors import InputError

PLAIN_MODULES = sys.stdlib_module_names - {"unittest"}
_EXIT = re.compile(r"(?:sys\.)?exit\(0?\)")
_TOP_LINE = re.compile(r"\n[^\s#)]")
_DEFINED = re.compile(r"def (\w+)")
# A line at the top that is no assert, assignment or the like. It may be a bare comparison.
_ODD_LINE = re.compile(r"\n(?!(?:assert|def|import|from|for)\b|\w+ *=[^=])[^\s#)\]}]")
IMPORT_OF = {
    name: f"import {name}" for name in ("numpy", "pandas", "scipy", "sklearn", "torch", "pytest")
} | {"np": "import numpy as np", "pd": "import pandas as pd", "nn": "from torch import nn"}
_LIBRARY_USE = re.compile(rf"\b(?:{'|'.join(IMPORT_OF)}|math)\.")
_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Definition = _Function | ast.ClassDef


@lru_cache(16)
def called_with_constants(code: str) -> tuple[str, ...]:
    """Name its functions, if it only asserts that constants give constants, and not just None."""
    if not code.startswith("assert") or not (tree := parse(code)):
        return ()
    names, has_value = {}, False
    for node in tree.body:
        match node:
            case ast.Assert(
                ast.Compare(ast.Call(ast.Name(name), given, []), [ast.Eq()], [answer]), None
            ) if all(map(_is_constant, (*given, answer))):
                names[name] = has_value = has_value or getattr(answer, "value", 0) is not None
            case _:
                return ()
    return tuple(names) if has_value else ()


def checks_a_value(code: str, name: str) -> bool:
    """Say whether it surely asserts that a call gives some constant other than None."""
    head, _, last = code.rpartition("\n")
    is_alone = last == f"check({name})" and name not in head and head.count("check(") == 1
    for function in tree.body if is_alone and (tree := parse(head)) else ():
        match function:
            case ast.FunctionDef("check", ast.arguments(args=[ast.arg(given)]), body, []):
                for node in takewhile(lambda each: type(each) in (ast.Assert, ast.Expr), body):
                    match node:
                        case ast.Assert(
                            ast.Compare(ast.Call(ast.Name(called)), [ast.Eq()], [answer])
                        ) if called == given and _is_constant(answer):
                            return getattr(answer, "value", 0) is not None
    return False


def _is_constant(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError, RecursionError):
        return False
    return True


def is_bare(code: str) -> bool:
    """Say whether it surely runs whole as it is, once any `check` is called."""
    if any(word in code for word in ("def test", "class ", "__main__", ".main(", "yield")):
        return False
    defined = _DEFINED.findall(code)
    return (
        "assert" in code
        and len(set(defined)) == len(defined)
        and all(name == "check" or _is_called(name, code) for name in defined)
        and not _ODD_LINE.search(f"\n{code}")
        and ("import" in code or not _LIBRARY_USE.search(code))
    )


def _is_called(name: str, code: str) -> bool:
    """A call in a comment, or in the function's own body, does not count."""
    _, _, after = code.partition(f"def {name}(")
    rest = after[end.start() :] if (end := _TOP_LINE.search(after)) else ""
    return bool(re.search(rf"(?m)^[^#\n]*?(?<![\w.]){name}\(", rest))


def parsed(code: str) -> ast.Module:
    if (tree := parse(code)) is None:
        raise InputError("Its test is not valid Python.")
    return tree


def runnable(code: str, entry_point: str = "") -> str:
    """Return the test so that all of it runs, or raise InputError if that cannot be done."""
    if is_bare(code) and "def check" not in code:
        return code
    tree = parsed(code)
    used = names_in(tree)
    (repair := _Repair("assert" in code, imported(tree))).visit(tree)
    unused = [n for n in tree.body if isinstance(n, _Definition) and n.name not in used]
    last, calls = {node.name: node for node in unused}, []
    for node in unused:
        name = node.name
        if not _holds_tests(node):
            continue
        if last[name] is not node:  # A later one would replace it.
            node.name, repair.has_changed = f"{name}_{node.lineno}", True
        if isinstance(node, ast.ClassDef):
            calls += [] if name.startswith("Test") else [f"Test{node.name} = {node.name}"]
        elif not name.startswith("test"):
            calls.append(_call(node, entry_point, is_check=name == "check"))
    calls += [f"{name}.__test__ = False" for name in _called_tests(tree, used)]
    return "\n".join([ast.unparse(tree) if repair.has_changed else code, *calls])


def _called_tests(tree: ast.Module, used: set[str]) -> list[str]:
    """Name the tests that the code has run itself, and its helpers that are named like tests."""
    is_called: dict[str, bool] = {}
    for top in tree.body:
        is_main = isinstance(top, ast.If) and ast.unparse(top.test) == "'__main__' == '__main__'"
        for node in getattr(top, "body", []) if is_main else [top]:
            match node:
                case ast.FunctionDef(name, given) if name.startswith("test") and node is top:
                    is_called[name] = name in used and len(given.args) > len(given.defaults)
                case ast.Expr(ast.Call(ast.Name(name), [], [])) if name in is_called:
                    is_called[name] = True
    return [name for name in is_called if is_called[name]]


def _holds_tests(node: _Definition) -> bool:
    if isinstance(node, ast.ClassDef):
        return any(getattr(each, "name", "").startswith("test") for each in ast.walk(node))
    if node.name == "check" or node.name.startswith("test"):
        return True
    is_fixture = node.decorator_list or re.match(r"(?i)set_?up|tear_?down", node.name)
    return not is_fixture and any(
        isinstance(each, ast.Assert) or getattr(each, "attr", "").startswith(("assert", "raises"))
        for each in ast.walk(node)
    )


def _call(function: _Function, entry_point: str, is_check: bool) -> str:
    """Call a function that asserts and that nothing else calls."""
    _check_ends(function)
    given = [each.arg for each in function.args.args]
    if not is_check and len(given) == len(function.args.defaults):
        given = []
    if given and not is_check and given not in (["candidate"], [entry_point]):
        raise InputError(f"`{function.name}` has asserts, but nothing calls it.")
    if given and not entry_point:
        raise InputError(
            f"Its test defines `{function.name}`, but there is no `entry_point` to give it."
        )
    return f"{function.name}({entry_point if given else ''})"


def _check_ends(function: _Function) -> None:
    """A call of such a function runs none of it."""
    if isinstance(function, ast.AsyncFunctionDef):
        raise InputError(f"`{function.name}` is async, and such tests are not run.")
    nodes: list[ast.AST] = [*function.body]
    for node in nodes:
        if isinstance(node, (ast.Yield, ast.YieldFrom)):
            raise InputError(f"`{function.name}` yields, and such tests are not run.")
        nodes += () if isinstance(node, _Definition) else ast.iter_child_nodes(node)


class _Repair(ast.NodeTransformer):
    """Asserts bare comparisons, and runs what is only for `__main__`, but for a test runner."""

    def __init__(self, has_asserts: bool, imports: Collection[str]) -> None:
        runners = {"unittest.main", "pytest.main"}
        self._runners = runners if runners.isdisjoint(imports) else {*runners, "main"}
        self.has_changed, self._has_asserts = False, has_asserts

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        sides = [node.left, *node.comparators]
        if any(getattr(side, "id", "") == "__name__" for side in sides):
            self.has_changed = True
            return ast.parse(ast.unparse(node).replace("__name__", "'__main__'"), mode="eval").body
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if isinstance(node.value, ast.Compare) and not (node.col_offset and self._has_asserts):
            self.has_changed = True
            return ast.Assert(node.value)
        calls = (ast.unparse(each.func) for each in ast.walk(node) if isinstance(each, ast.Call))
        if self._runners.isdisjoint(calls) and not _EXIT.fullmatch(ast.unparse(node)):
            return node
        self.has_changed = True
        return ast.Pass()
