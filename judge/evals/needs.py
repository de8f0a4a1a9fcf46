"""Which of a test's names the sample must define, and which are imports that the test left out."""

import ast
import builtins
import re
import symtable
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator

from judge.core.syntax import imported, names_in, parse, word_of
from judge.errors import InputError
from judge.evals.written_tests import IMPORT_OF, PLAIN_MODULES, parsed

_BUILT_IN = frozenset(dir(builtins))
# With these a test checks its own data or the sample's side effects, if it tests another function.
_TOOLS = {"len", "isinstance", "type", "callable", "hasattr", "range", "open", "globals", "dir"}
_HELPERS = {
    name: f"from {module} import {name}"
    for module, names in {
        "math": "isclose sqrt pi inf",
        "pytest": "approx raises",
        "copy": "deepcopy",
        "collections": "Counter OrderedDict defaultdict deque",
    }.items()
    for name in names.split()
}


def needs(code: str, reference: str, entry_point: str = "") -> tuple[list[str], str]:
    """Return the names that a sample must define, and the imports that the test leaves out."""
    tree, body = parsed(code), getattr(parse(reference), "body", [])
    free = _free_names(code, tree)
    defined = {n.name for n in body if isinstance(n, (ast.FunctionDef, ast.ClassDef))}
    tested = [name for name in free if name in defined or name == entry_point]
    # Where nothing else names the task's function, it may be one of the helpers.
    known = _modules_used(tree) | (_HELPERS if tested else {})
    known = {name: line for name, line in known.items() if name not in tested}
    for node in body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            bound = {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
            for name in () if entry_point in bound else bound:
                known[name] = f"{known.get(name, '')}\n{ast.unparse(node)}"
    imports = "\n".join(known[name] for name in free if name in known)
    unknown = [name for name in free if name not in known]
    if reference and (names := [name for name in unknown if name in tested]):
        return names, imports
    names = [name for name in unknown if name in tested or name not in _BUILT_IN]
    candidates = _BUILT_IN.intersection(unknown).difference(_TOOLS if names else ())
    if candidates and not entry_point:
        names += _tested_builtins(tree, names, candidates)
    if not (names or entry_point):
        raise InputError("Its test does not show which function it tests. Add an `entry_point`.")
    return names or [entry_point], imports


def _modules_used(tree: ast.Module) -> dict[str, str]:
    owners = {word_of(node.value) for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    return {
        name: IMPORT_OF.get(name, f"import {name}")
        for name in owners
        if name in IMPORT_OF or name in sys.stdlib_module_names
    }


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
            # A task's text never makes the judge import a module.
            case ast.ImportFrom(str(module), [ast.alias("*")]) if module in PLAIN_MODULES:
                free = [name for name in free if not hasattr(sys.modules.get(module), name)]
    return [name for name in dict.fromkeys(free) if not name.startswith("__")]


def _tested_builtins(tree: ast.Module, names: list[str], candidates: frozenset[str]) -> list[str]:
    """An assert that has nothing to do with the other names tests one named as a built-in."""
    statements = [(each, _variables(each) - _BUILT_IN) for each in _statements(tree.body)]
    neighbours = defaultdict(list)
    for _, used in statements:
        for name in used:
            neighbours[name].append(used)
    touched, pending = set(names), list(names)
    while pending:
        for used in neighbours[pending.pop()]:
            pending += used - touched
            touched |= used
    found = [
        called
        for statement, used in statements
        if not used & touched
        for node in ast.walk(statement)
        if _asserts(node) and (called := _given_data(node, candidates))
    ]
    common = set.intersection(*found) if found else set()
    return sorted(common if len(common) == 1 else {min(each) for each in found if len(each) == 1})


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """A loop or a helper counts as one statement, as its parts depend on each other."""
    for node in body:
        parts = node.body if isinstance(node, (ast.FunctionDef, ast.ClassDef)) else []
        is_test = any(getattr(each, "name", "").startswith("test") for each in (node, *parts))
        takes_data = isinstance(node, ast.FunctionDef) and {a.arg for a in node.args.args} - {
            "self"
        }
        yield from _statements(parts) if is_test and not takes_data else [node]


def _variables(statement: ast.stmt) -> set[str]:
    found = names_in(statement) - {"self"}
    for node in ast.walk(statement):
        match node:
            case ast.Attribute(ast.Name(), name) if not name.startswith("assert"):
                found.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                found.add(name)
            case ast.alias(name, str(alias)):
                found |= {name, alias}
    return found


def _asserts(node: ast.AST) -> bool:
    is_method = isinstance(node, ast.Call) and word_of(node.func).startswith("assert")
    return is_method or isinstance(node, ast.Assert)


def _given_data(check: ast.AST, candidates: Collection[str]) -> set[str]:
    """Name the functions that it calls with no other call among their arguments."""
    return {
        call.func.id
        for call in ast.walk(getattr(check, "test", check))
        if isinstance(call, ast.Call)
        and isinstance(call.func, ast.Name)
        and call.func.id in candidates
        and not any(isinstance(n, ast.Call) for given in call.args for n in ast.walk(given))
    }
