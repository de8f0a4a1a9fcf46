"""Find the single tests in a test's code, and whether plain calls can run them."""

import ast
import sys
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any

FILE = "<check>"
COUNTER = "_one_test"
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_YIELDS_OR_AWAITS = 0x20 | 0x80 | 0x200


def with_counted_asserts(source: str) -> tuple[ast.Module, int]:
    """Put each statement that asserts, at the top or in `check`, under `with COUNTER`."""
    tree, count = ast.parse(source), 0
    checks = [n for n in tree.body if isinstance(n, ast.FunctionDef) and n.name == "check"]
    for body in tree.body, *(check.body for check in checks):
        for place, node in enumerate(body):
            asserts = any(isinstance(inner, ast.Assert) for inner in ast.walk(node))
            if asserts and not isinstance(node, _DEFINITIONS):
                item = ast.withitem(ast.Name(COUNTER, ast.Load()))
                body[place] = ast.copy_location(ast.With([item], [node]), node)
                count += 1
    return ast.fix_missing_locations(tree), count


def imports_in(source: str) -> ast.Module:
    kept: list[ast.stmt] = [
        node
        for node in ast.parse(source).body
        if isinstance(node, (ast.Import, ast.ImportFrom)) and node.names[0].name != "*"
    ]
    return ast.Module(kept, [])


def own_module(scope: dict[str, Any], before: dict[str, Any]) -> ModuleType:
    """Return what the test's own code has made, so that no test is the sample's, or runs twice."""
    module = ModuleType(scope["__name__"])
    made = {name: value for name, value in scope.items() if before.get(name, module) is not value}
    last_names = {id(value): name for name, value in made.items()}
    vars(module).update(
        (name, value)
        for name, value in made.items()
        if not (isinstance(value, type) and last_names[id(value)] != name)
        and not (name.lower().startswith("test") and _is_imported(value, module))
    )
    return module


def _is_imported(value: Any, module: ModuleType) -> bool:
    return callable(value) and getattr(value, "__module__", None) != module.__name__


def plain_calls(module: ModuleType, source: str) -> list[Callable[[], object]] | None:
    """Return its test functions, or None if running them takes more than calling each."""
    members, case = vars(module), getattr(sys.modules.get("unittest"), "TestCase", ())
    for name, value in members.items():
        if isinstance(value, type) and (name.startswith("Test") or issubclass(value, case)):
            return None
    named = (value for name, value in members.items() if name.startswith("test"))
    tests = [each for each in named if callable(each) and getattr(each, "__test__", True)]
    has_fixtures = any(name.lower().startswith(("setup", "teardown")) for name in members)
    is_plain = not has_fixtures and "pytest" not in source and all(map(_is_plain, tests))
    return tests if is_plain or not tests else None


def _is_plain(test: Any) -> bool:
    if type(test) is not FunctionType or vars(test):
        return False
    code = test.__code__
    return not (code.co_argcount or code.co_kwonlyargcount or code.co_flags & _YIELDS_OR_AWAITS)
