"""Which of a test's names the sample must define, and which are imports that the test left out."""

import ast
import builtins
import re
import symtable
import sys
from collections import defaultdict

from judge.core.syntax import DEFINITIONS, imported, parse, word_of
from judge.errors import InputError
from judge.evals.written_tests.repair import IMPORT_OF, PLAIN_MODULES, called_with_constants, parsed

_BUILT_IN = frozenset(dir(builtins))
_MODULE_OR_MEMBER = """import {0}
if "{0}" in dir({0}) and not set({1}) <= set(dir({0})): from {0} import {0}"""
_TYPES = frozenset(("List", "Dict", "Set", "Tuple", "Optional", "Union", "Callable"))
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


def tested_names(code: str, reference: str, entry_point: str = "") -> tuple[list[str], str]:
    """Return the names that a sample must define, and the imports that the test leaves out.

    A built-in name is the sample's only if it is the entry point, or the reference defines it.
    """
    called = called_with_constants(code)
    if called and not reference and _BUILT_IN.isdisjoint(called) and len(called) == 1:
        return [*called], ""  # Most of MBPP, which is spared four walks through its tree.
    tree, body = parsed(code), getattr(parse(reference), "body", [])
    free = _free_names(code, tree)
    own = {node.name for node in tree.body if isinstance(node, DEFINITIONS)}
    if entry_point in own:
        raise InputError(f"Its test has its own `{entry_point}`, and never tries the sample's.")
    defined = {n.name for n in body if isinstance(n, (ast.FunctionDef, ast.ClassDef))}
    tested = [name for name in free if name in defined or name == entry_point]
    # Where nothing else names the task's function, it may be one of the helpers.
    known = _modules_used(tree) | (_HELPERS if tested else {})
    known |= {name: f"from typing import {name}" for name in _hinted(tree) & _TYPES}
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
    if not (names or entry_point):
        raise InputError("Its test does not show which function it tests. Add an `entry_point`.")
    return names or [entry_point], imports


def _modules_used(tree: ast.Module) -> dict[str, str]:
    """`datetime` is the class and not its module if only the class could be used as it is."""
    uses = defaultdict(set)
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name(name), attribute):
                uses[name].add(attribute)
            case ast.Call(ast.Name(name)):
                uses[name].add("__call__")
    return {
        name: IMPORT_OF.get(name) or _MODULE_OR_MEMBER.format(name, sorted(used))
        for name, used in uses.items()
        if used != {"__call__"} and (name in IMPORT_OF or name in sys.stdlib_module_names)
    }


def _hinted(tree: ast.Module) -> set[str]:
    return {word_of(node.value) for node in ast.walk(tree) if isinstance(node, ast.Subscript)}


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
