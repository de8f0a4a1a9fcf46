"""Rewrite a test that prints as a script whose last line is the value that it would print."""

import ast
import copy
import re

from judge.authoring.cases.rounding import rounding
from judge.importers.deep_ml.clone import UnfitError, parse

DECIMALS = 4
_COLLECTED = "printed_values"


class Snippet:
    """`imports` are the reference's, by the name that each binds. Tests rely on them.

    `digits` holds the number of decimals of each rounding that the test applies for display.
    """

    def __init__(self, source: str, imports: dict[str, ast.stmt]) -> None:
        self._tree = parse(source.strip())
        self._tree.body = [node for node in self._tree.body if not _is_provided(node)]
        self.free_names = free_names(self._tree)
        self._tree.body[:0] = [imports[n] for n in self.free_names if n in imports and n != "np"]
        prints = [call for node in ast.walk(self._tree) if (call := _print_call(node))]
        if not prints:
            raise UnfitError("It prints nothing.")
        self.digits: list[int] = []
        self._printed = list(map(self._values_in, prints))

    def transcript(self) -> str:
        """Return a script that gives the text that the test prints."""
        capture = "import functools, io\nprint = functools.partial(print, file=io.StringIO())"
        return f"{capture}\n{ast.unparse(self._tree)}\nprint.keywords['file'].getvalue()\n"

    def collector(self) -> str:
        """Return a script that gives a list of the printed values, wherever the test prints."""
        tree = copy.deepcopy(self._tree)
        prints = [n for n in ast.walk(tree) if isinstance(n, ast.Expr) and _print_call(n)]
        for node, values in zip(prints, self._printed, strict=True):
            node.value = ast.Name(f"{_COLLECTED}.extend(deepcopy({ast.unparse(ast.List(values))}))")
        return f"from copy import deepcopy\n{_COLLECTED} = []\n{ast.unparse(tree)}\n{_COLLECTED}\n"

    def script(self) -> str:
        """Return a script that gives the one printed value, or a list of them all."""
        body, count = self._tree.body, len(self._printed)
        later = [node for values in self._printed[1:] for node in values]
        calls_later = ast.Call in map(type, ast.walk(ast.List(later)))
        # A later line or call may change an array that has been printed.
        if calls_later or not all(map(_print_call, body[-count:])):
            return self.collector()
        nodes = self._printed[0] + later
        value = nodes[0] if len(nodes) == 1 else ast.List(nodes)
        return ast.unparse(ast.Module([*body[:-count], ast.Expr(value)], [])) + "\n"

    def _values_in(self, call: ast.Call) -> list[ast.expr]:
        values = [value for argument in call.args for value in self._unlabelled(argument)]
        # Fixed words alone are the answer: they show which branch the test took.
        labels = (node for node in ast.walk(ast.List(call.args)) if isinstance(node, ast.Constant))
        return values or [ast.Constant(str(label.value).strip()) for label in labels]

    def _unlabelled(self, node: ast.expr) -> list[ast.expr]:
        match node:
            case ast.Constant(str()):
                return []
            case ast.JoinedStr(parts):
                return [value for part in parts for value in self._unlabelled(part)]
            case ast.FormattedValue(value, _, None):
                return [self._unrounded(value)]
            case ast.FormattedValue(value, _, ast.JoinedStr([ast.Constant(str(form))])) if (
                fixed := re.fullmatch(r"\d*\.(\d\d?)f", form)
            ):
                self.digits.append(int(fixed[1]))
                return [value]
            case ast.FormattedValue() | ast.Starred():
                raise UnfitError(f"What `{ast.unparse(node)[:60]}` prints is not one value.")
        return [self._unrounded(node)]

    def _unrounded(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.Attribute(attr="dtype"):
                return ast.Call(ast.Name("str"), [node], [])
            case ast.Call(ast.Attribute(inner, "tolist"), [], []) if rounding(inner):
                return self._unrounded(inner)
        if (call := rounding(node)) and call.fixed_digits:
            self.digits.append(call.fixed_digits)
            return call.value
        return _without_fine_rounding(node)


def imports_of(tree: ast.Module) -> dict[str, ast.stmt]:
    return {
        _bound_by(alias): node
        for node in tree.body
        if isinstance(node, (ast.Import, ast.ImportFrom))
        for alias in node.names
    }


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _is_provided(node: ast.stmt) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.module == "solution" and not any(alias.asname for alias in node.names)
    return isinstance(node, ast.Import) and ast.unparse(node) == "import numpy as np"


def free_names(tree: ast.Module) -> list[str]:
    """List the names that are read and never bound, in the order written."""
    read, bound = [], set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(ctx=ast.Load()):
                read.append((node.lineno, node.col_offset, node.id))
            case ast.Name(id=name) | ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                bound.add(name)
            case ast.alias():
                bound.add(_bound_by(node))
    return list(dict.fromkeys(name for _, _, name in sorted(read) if name not in bound))


def _print_call(node: ast.AST) -> ast.Call | None:
    match node:
        case ast.Expr(ast.Call(ast.Name("print")) as call):
            return call
    return None


def _without_fine_rounding(node: ast.expr) -> ast.expr:
    """Rounding that the comparison makes needless could only push a right answer over a tie."""
    node = copy.copy(node)
    if isinstance(node, (ast.List, ast.Tuple)):
        node.elts = list(map(_without_fine_rounding, node.elts))
    elif isinstance(node, ast.ListComp):
        node.elt = _without_fine_rounding(node.elt)
    elif (call := rounding(node)) and (call.fixed_digits or 0) >= DECIMALS:
        return call.value
    return node
