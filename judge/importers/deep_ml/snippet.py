"""Rewrite a test that prints as a script whose last line is the value that it would print."""

import ast
import copy
import re
from collections.abc import Callable

from msgspec import Struct

from judge.importers.deep_ml.clone import UnfitError, parse

DECIMALS = 4
_COLLECTED = "printed_values"


class Slot(Struct, frozen=True):
    """A printed value, less the rounding to `digits` that the test applies for display."""

    node: ast.expr
    digits: int | None = None


Layout = list[str | Slot]  # What one `print` shows: labels and values, in order.


class Snippet:
    """`imports` are the reference's, by the name that each binds. Tests rely on them."""

    def __init__(self, source: str, imports: dict[str, ast.stmt]) -> None:
        self._tree = parse(source.strip())
        self._tree.body = [node for node in self._tree.body if not _is_provided(node)]
        self.free_names = free_names(self._tree)
        self._tree.body[:0] = [imports[n] for n in self.free_names if n in imports and n != "np"]
        prints = [call for node in ast.walk(self._tree) if (call := _print_call(node))]
        if not prints:
            raise UnfitError("It prints nothing.")
        self.layouts = list(map(_layout, prints))

    def probe(self) -> str:
        """Return a script that gives (index of the layout, values) for each `print` that runs."""
        return self._collecting(lambda index, values: f"append(({index}, deepcopy({values})))")

    def script(self) -> str:
        """Return a script that gives the one printed value, or a list of them all."""
        before, ending = (
            self._tree.body[: -len(self.layouts)],
            self._tree.body[-len(self.layouts) :],
        )
        later = [node for layout in self.layouts[1:] for node in _values(layout)]
        # A later line or call may change an array that has been printed.
        if not all(map(_print_call, ending)) or ast.Call in map(type, ast.walk(ast.List(later))):
            return self._collecting(lambda _, values: f"extend(deepcopy({values}))")
        nodes = _values(self.layouts[0]) + later
        value = nodes[0] if len(nodes) == 1 else ast.List(nodes)
        return ast.unparse(ast.Module([*before, ast.Expr(value)], [])) + "\n"

    def _collecting(self, method: Callable[[int, str], str]) -> str:
        tree = copy.deepcopy(self._tree)
        prints = [
            node for node in ast.walk(tree) if isinstance(node, ast.Expr) and _print_call(node)
        ]
        for index, node in enumerate(prints):
            values = ast.unparse(ast.List(_values(self.layouts[index])))
            node.value = ast.Name(f"{_COLLECTED}.{method(index, values)}")
        return f"from copy import deepcopy\n{_COLLECTED} = []\n{ast.unparse(tree)}\n{_COLLECTED}\n"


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


def _values(layout: Layout) -> list[ast.expr]:
    return [piece.node for piece in layout if isinstance(piece, Slot)]


def _layout(call: ast.Call) -> Layout:
    layout = [piece for argument in call.args for piece in _pieces(argument)]
    if _values(layout) or not layout:
        return layout
    # Fixed words alone are the answer: they show which branch the test took.
    return [Slot(ast.Constant(label.strip())) for label in layout if isinstance(label, str)]


def _pieces(node: ast.expr) -> Layout:
    match node:
        case ast.Constant(str(label)):
            return [label]
        case ast.JoinedStr(parts):
            return [piece for part in parts for piece in _pieces(part)]
        case ast.FormattedValue(value, _, None):
            return [_slot(value)]
        case ast.FormattedValue(value, _, ast.JoinedStr([ast.Constant(str(form))])) if (
            fixed := re.fullmatch(r"\d*\.(\d\d?)f", form)
        ):
            return [Slot(value, int(fixed[1]))]
        case ast.FormattedValue() | ast.Starred():
            raise UnfitError(f"What `{ast.unparse(node)[:60]}` prints cannot be read as a value.")
    return [_slot(node)]


def _slot(node: ast.expr) -> Slot:
    match node:
        case ast.Attribute(attr="dtype"):
            return Slot(ast.Call(ast.Name("str"), [node], []))
        case ast.Call(ast.Attribute(inner, "tolist"), [], []) if _rounding(inner):
            return _slot(inner)
    return _rounding(node) or Slot(_without_fine_rounding(node))


def _without_fine_rounding(node: ast.expr) -> ast.expr:
    """Rounding that the comparison makes needless could only push a right answer over a tie."""
    node = copy.copy(node)
    if isinstance(node, (ast.List, ast.Tuple)):
        node.elts = list(map(_without_fine_rounding, node.elts))
    elif isinstance(node, ast.ListComp):
        node.elt = _without_fine_rounding(node.elt)
    elif (slot := _rounding(node)) and (slot.digits or 0) >= DECIMALS:
        return slot.node
    return node


def _rounding(node: ast.expr) -> Slot | None:
    if not isinstance(node, ast.Call):
        return None
    named = [word.value for word in node.keywords if word.arg in ("ndigits", "decimals")]
    match node.func, [*node.args, *named]:
        case (
            ast.Name("round") | ast.Attribute(ast.Name("np"), "round" | "around"),
            [value, ast.Constant(int(digits))],
        ) | (ast.Attribute(value, "round"), [ast.Constant(int(digits))]) if 0 < digits < 100:
            return Slot(value, digits)
    return None
