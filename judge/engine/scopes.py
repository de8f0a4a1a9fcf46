"""What the statements of Python bind, and in which scope."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_LAST = 1 << 60


class Binding(NamedTuple):
    """A name is given `value`, or is the import `path`, or is made by `node`.

    `order` is the place of its statement in the module. One that `replaces` hides all before it.
    """

    node: ast.AST
    value: ast.expr | None = None
    path: str | None = None
    file: str = ""
    order: int = 0
    replaces: bool = False


class Scope(NamedTuple):
    """Where a node stands. `locals` has the bindings of each function around it, innermost last."""

    module: str
    file: str
    order: int = _LAST
    locals: tuple[dict[str, list[Binding]], ...] = ()

    @property
    def is_in_function(self) -> bool:
        return bool(self.locals) and self.order == _LAST


def bindings_of(statement: ast.AST, package: str) -> Iterator[tuple[str, Binding]]:
    """Yield what a statement binds in its own scope. To set an item of `x` binds `.x`."""
    pending = [statement]
    while pending:
        match node := pending.pop():
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name, Binding(node, replaces=node is statement)
            case ast.Import(aliases):
                for alias in aliases:
                    top = alias.name.partition(".")[0]
                    path = alias.name if alias.asname else top
                    yield alias.asname or top, Binding(node, path=path, replaces=node is statement)
            case ast.ImportFrom(module, aliases, level):
                base = package.split(".")[: package.count(".") + 2 - level] if level else []
                for alias in aliases:
                    path = ".".join(filter(None, [*base, module, alias.name]))
                    name = alias.asname or alias.name
                    yield name, Binding(node, path=path, replaces=node is statement and name != "*")
            case ast.Assign() | ast.AnnAssign(value=ast.expr()) | ast.AugAssign() | ast.NamedExpr():
                is_whole = node is statement and not isinstance(node, ast.AugAssign)
                for target in getattr(node, "targets", None) or [node.target]:  # type: ignore[union-attr]
                    yield from _assigned(target, node.value, node, is_whole)
            case ast.For(target, source) | ast.comprehension(target, source):
                yield from ((name, Binding(source)) for name, _ in _assigned(target, None, node))
                pending += reversed(getattr(node, "body", []) + getattr(node, "orelse", []))
            case ast.withitem(source, ast.expr() as target):
                yield from ((name, Binding(source)) for name, _ in _assigned(target, None, node))
            case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)):
                yield name, Binding(ast.Pass())
                pending += reversed(list(ast.iter_child_nodes(node)))
            case (
                ast.Lambda() | ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp()
            ):
                pass
            case _:
                pending += reversed(list(ast.iter_child_nodes(node)))


def _assigned(
    target: ast.expr, value: ast.expr | None, node: ast.AST, replaces: bool = False
) -> Iterator[tuple[str, Binding]]:
    if isinstance(target, (ast.Tuple, ast.List)):
        values = getattr(value, "elts", ())
        for index, part in enumerate(target.elts):
            paired = values[index] if len(values) == len(target.elts) else None
            yield from _assigned(part, paired, node, replaces)
    elif isinstance(target, ast.Name):
        yield target.id, Binding(value or node, value, replaces=replaces)
    else:
        while isinstance(target, (ast.Attribute, ast.Subscript, ast.Starred)):
            target = target.value
        if isinstance(target, ast.Name):
            yield "." + target.id, Binding(node)


def package_of(file: str) -> str:
    return file.rpartition("/")[0].replace("/", ".")


def scope_inside(node: ast.AST, scope: Scope) -> Scope:
    names: dict[str, list[Binding]] = {}
    parts: list[ast.AST]
    if isinstance(node, FUNCTIONS):
        parts = [*node.body] if isinstance(node.body, list) else [node.body]
        given = node.args
        defaults = dict(
            zip((given.posonlyargs + given.args)[::-1], given.defaults[::-1], strict=False)
        )
        defaults |= {a: v for a, v in zip(given.kwonlyargs, given.kw_defaults, strict=True) if v}
        names = {
            a.arg: [Binding(a, defaults.get(a))]
            for a in ast.iter_child_nodes(given)
            if isinstance(a, ast.arg)
        }
        scope = scope._replace(order=_LAST)  # It runs when the whole module has.
    elif isinstance(node, COMPREHENSIONS):
        parts = [*node.generators]
    else:
        return scope
    shared = {name for n in ast.walk(node) if isinstance(n, ast.Global) for name in n.names}
    for part in parts:
        for name, binding in bindings_of(part, package_of(scope.file)):
            if name not in shared:
                names.setdefault(name, []).append(binding)
    return scope._replace(locals=(*scope.locals, names))
