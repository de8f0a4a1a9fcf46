"""Read a test as people write one: what it needs of a sample, and where it can run."""

import ast
import builtins
import re
import symtable
import sys
from functools import cache

from judge.core.syntax import imported, parse
from judge.errors import InputError

# Through these a test shares more with a sample than arguments and answers: patched names, files,
# streams, figures or its namespace.
_SHARED_MODULES = frozenset(
    {"mock", "os", "pathlib", "tempfile", "shutil", "glob", "sqlite3", "logging", "warnings"}
    | {"inspect", "matplotlib", "seaborn", "doctest", "freezegun", "requests_mock", "responses"}
)
_SHARED_NAMES = frozenset(
    {"open", "globals", "patch", "stdin", "stdout", "stderr", "redirect_stdout", "redirect_stderr"}
    | {"assertLogs", "assertWarns", "assertWarnsRegex", "warns", "plt"}
)
_SHARED_WORD = re.compile(rf"\b(?:{'|'.join(_SHARED_MODULES | _SHARED_NAMES)})\b")
_IMPORT = re.compile(r"^[ \t]*(?:import|from) +(\w+)", re.MULTILINE)
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def shares_state(code: str) -> bool:
    """Some tests are megabytes long, so one is parsed only if it has a telling word."""
    if not any(word in code for word in ("import", "open", "globals")):
        return False
    if not _SHARED_WORD.search(code) or not (tree := parse(code)):
        return False
    modules = {part for name in imported(tree) for part in name.split(".")}
    words = {getattr(node, "id", "") or getattr(node, "attr", "") for node in ast.walk(tree)}
    return bool(modules & _SHARED_MODULES or words & _SHARED_NAMES)


def is_self_contained(code: str) -> bool:
    """Say whether it looks as if only Python itself were needed, and no test runner."""
    return "import" not in code or set(_IMPORT.findall(code)) <= _plain_modules()


@cache
def _plain_modules() -> frozenset[str]:
    return sys.stdlib_module_names - {"unittest"}


def is_bare(code: str) -> bool:
    """Say whether it surely has nothing that only a test runner would run."""
    return not any(word in code for word in ("def test", "class ", "__main__", ".main("))


def _parsed(code: str) -> ast.Module:
    if (tree := parse(code)) is None:
        raise InputError("Its test is not valid Python.")
    return tree


def runnable(code: str, entry_point: str = "") -> str:
    """Return the test so that all of it runs, or raise InputError if that cannot be done."""
    if is_bare(code) and "check" not in code:
        return code
    tree = _parsed(code)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in tree.body:
        is_class = isinstance(node, ast.ClassDef) and node.name.startswith("Test")
        for member in node.body if is_class and not node.bases else [node]:  # type: ignore[attr-defined]
            if isinstance(member, _Function) and member.name.startswith("test"):
                _check_function(member, is_class, used)
    if "main" in code and (unguarded := _Unguard()).visit(tree) and unguarded.has_changed:
        code = ast.unparse(tree)
    checks = [n for n in tree.body if isinstance(n, ast.FunctionDef) and n.name == "check"]
    if checks and "check" not in used:
        if checks[-1].args.args and not entry_point:
            raise InputError("Its test defines `check`, but there is no `entry_point` to give it.")
        code += f"\ncheck({entry_point if checks[-1].args.args else ''})"
    return code


def _check_function(function: _Function, is_method: bool, used: set[str]) -> None:
    if function.name in used:  # The test calls it.
        return
    arguments = function.args.args[
        is_method : len(function.args.args) - len(function.args.defaults)
    ]
    decorators = " ".join(map(ast.unparse, function.decorator_list))
    for name in (argument.arg for argument in arguments):
        if "patch" not in decorators and not re.search(rf"parametrize.*\b{name}\b", decorators):
            raise InputError(f"`{function.name}` needs the fixture `{name}`, and there are none.")
    if isinstance(function, ast.AsyncFunctionDef):
        raise InputError(f"`{function.name}` is async, and such tests are not run.")


class _Unguard(ast.NodeTransformer):
    """Runs what is under `if __name__ == "__main__"`, but for the call of a test runner."""

    has_changed = False

    def visit_If(self, node: ast.If) -> ast.AST:
        if ast.unparse(node.test) == "__name__ == '__main__'":
            node.test, self.has_changed = ast.Constant(True), True
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        calls = (ast.unparse(each.func) for each in ast.walk(node) if isinstance(each, ast.Call))
        if {"unittest.main", "pytest.main"}.isdisjoint(calls):
            return node
        self.has_changed = True
        return ast.Pass()


def needs(code: str, reference: str, entry_point: str = "") -> tuple[list[str], str]:
    """Return the names that a sample must define, and the imports that the test leaves out."""
    tree, body = _parsed(code), getattr(parse(reference), "body", [])
    free = _free_names(code, tree)
    imports, provided = [], set()
    for node in body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            bound = {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
            if bound.intersection(free) and entry_point not in bound:
                imports.append(ast.unparse(node))
                provided |= bound
    defined = {n.name for n in body if isinstance(n, (ast.FunctionDef, ast.ClassDef))}
    defined |= {entry_point}
    bases = (node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    modules = {getattr(base, "id", "") for base in bases} & sys.stdlib_module_names
    modules = modules.intersection(free) - provided - defined
    imports += [f"import {name}" for name in sorted(modules)]
    unknown = [name for name in free if name not in provided | modules]
    names = [name for name in unknown if name in defined]
    names = names if reference and names else [
        name for name in unknown if name in defined or not hasattr(builtins, name)
    ]  # fmt: skip
    return names or [entry_point or _shadowed_builtin(tree)], "\n".join(imports)


def _free_names(code: str, tree: ast.Module) -> list[str]:
    """Those that it uses and never binds, or imports from the module `solution`."""
    try:
        tables = [top := symtable.symtable(code, "<judged>", "exec")]
    except SyntaxError:
        raise InputError("Its test is not valid Python.") from None
    bound = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    free = [name[9:] for name in sorted(imported(tree)) if re.match(r"solution\.\w", name)]
    for table in tables:
        tables += table.get_children()
        free += [
            symbol.get_name()
            for symbol in table.get_symbols()
            if symbol.is_referenced() and symbol.is_global() and symbol.get_name() not in bound
        ]
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name("solution"), name):
                free.append(name)
            case ast.ImportFrom(str(module), [ast.alias("*")]) if module in _plain_modules():
                free = [name for name in free if name not in _exports(module)]
    return [name for name in dict.fromkeys(free) if not name.startswith("__")]


def _exports(module: str) -> list[str]:
    """A task's text never makes the judge import a module."""
    return dir(sys.modules[module]) if module in sys.modules else []


def _shadowed_builtin(tree: ast.Module) -> str:
    """The function has the name of a built-in one: the one that every assert gives data to."""
    found = [
        {
            call.func.id
            for call in ast.walk(node.test)
            if isinstance(call, ast.Call)
            and isinstance(call.func, ast.Name)
            and hasattr(builtins, call.func.id)
            and not any(isinstance(n, ast.Call) for given in call.args for n in ast.walk(given))
        }
        for node in ast.walk(tree)
        if isinstance(node, ast.Assert)
    ]
    if len(common := set.intersection(*found) if found else set()) != 1:
        raise InputError("Its test does not show which function it tests. Add an `entry_point`.")
    return common.pop()
