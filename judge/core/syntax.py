"""Read Python without running it."""

import ast
import warnings

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
_NAME = "<judged>"


def parse(code: str | bytes, first_line: int = 1) -> ast.Module | None:
    """Return None for code that is not valid. Its warnings are the guest's to give."""
    warnings.filterwarnings("ignore", module=_NAME)  # `catch_warnings` is not safe for threads.
    try:
        tree = ast.parse(code, _NAME)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return ast.increment_lineno(tree, first_line - 1) if first_line > 1 else tree


def called_import(node: ast.AST) -> str | None:
    """Return the module in `__import__("x")` or `importlib.import_module("x")`."""
    match node:
        case ast.Call(ast.Name(called) | ast.Attribute(attr=called), [ast.Constant(str(name)), *_]):
            return name if called in ("__import__", "import_module") else None
    return None


def imported(tree: ast.AST) -> set[str]:
    """Name each module that some line imports. `from a import b` gives `a.b`, which may be one."""
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            found |= {f"{node.module}.{alias.name}" for alias in node.names}
        elif name := called_import(node):
            found.add(name)
    return found


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def word_of(node: ast.AST) -> str:
    """The name of a variable or of an attribute, or else an empty string."""
    return getattr(node, "id", "") or getattr(node, "attr", "")


def words_in(node: ast.AST) -> set[str]:
    return set(map(word_of, ast.walk(node)))
