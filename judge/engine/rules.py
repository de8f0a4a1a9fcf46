"""`forbid` and `loops`, held against the code that an answer uses. Nothing is run."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property

from judge.core.problem import Problem
from judge.engine.loading import Loading
from judge.engine.outcome import Outcome
from judge.engine.reach import Reach
from judge.engine.scopes import COMPREHENSIONS, Scope
from judge.errors import JudgeError
from judge.guest.kinds import KINDS
from judge.submission.solution import Solution

_LOOPS: dict[type, str] = dict.fromkeys(COMPREHENSIONS, "a comprehension")
_LOOPS |= {ast.For: "a `for` loop", ast.AsyncFor: "a `for` loop", ast.While: "a `while` loop"}
# Homes of the same functions as the package's top, or as its arrays' methods.
_SAME_AS_TOP = {
    "torch": ("nn.functional", "functional", "special", "linalg", "Tensor"),
    "numpy": ("ndarray", "_core.fromnumeric", "core.fromnumeric"),
    "pandas": ("DataFrame", "Series"),
}
_NUMPY_SYNONYMS = {"amax": "max", "amin": "min", "around": "round", "absolute": "abs"}
_NUMPY_METHODS = frozenset(
    """all any argmax argmin argpartition argsort choose clip compress conj conjugate copy cumprod
    cumsum diagonal dot max mean min nonzero partition prod put ravel repeat reshape resize round
    searchsorted sort squeeze std sum swapaxes take trace transpose var""".split()  # noqa: SIM905
)
# No other function of `torch.nn.functional` is a method of tensors as well.
_FUNCTIONAL_METHODS = ("softmax", "log_softmax", "relu", "prelu", "sigmoid", "tanh", "hardshrink")
_BUILT_IN_METHODS = frozenset(name for kind in (list, dict, set, str) for name in dir(kind))
_PLAIN_MAKERS = ("list", "sorted", "set", "dict", "str", "tolist", "item")
_MAX_EVIDENCE = 200


def violation(problem: Problem, solution: Solution, loading: Loading) -> Outcome | None:
    """Return the first breach of a rule, if there is one."""
    reach = Reach(problem, solution, loading.unfinished)
    if not reach.is_readable and not loading.failure:
        raise JudgeError(
            "The judge's own Python cannot read this solution to check the problem's rules. "
            "Install judge for the Python that runs solutions."
        )
    breaches = sorted(_Rules(problem, reach).breaches())
    if not breaches:
        return None
    file, line, _, text = breaches[0]
    return Outcome("rule_violation", text=text, frames=[(file, line, "")], at_import=True)


def _canonical(path: str) -> str:
    package, _, rest = path.removeprefix("builtins.").partition(".")
    for home in _SAME_AS_TOP.get(package, ()):
        if rest.startswith(home + "."):
            rest = rest.removeprefix(home + ".")
            break
    if package == "torch":
        rest = rest.removesuffix("_")  # In place.
        rest = re.sub(r"^nn\.modules\.(?:[a-z_]+\.)?(?=[A-Z])", "nn.", rest)
    *modules, name = rest.split(".")
    name = _NUMPY_SYNONYMS.get(name, name) if package == "numpy" else name
    return ".".join(filter(None, [package, *(m for m in modules if m[:1] != "_"), name]))


def _is_plain(value: ast.expr) -> bool:
    match value:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name in _PLAIN_MAKERS
    return False


class _Rules:
    def __init__(self, problem: Problem, reach: Reach) -> None:
        self._problem, self._reach = problem, reach
        self._forbidden = {_canonical(name): name for name in problem.forbid}
        self._methods = {}
        for path, name in self._forbidden.items():
            package, _, method = path.partition(".")
            if name.startswith("torch.nn.functional.") and method not in _FUNCTIONAL_METHODS:
                continue
            if package in _SAME_AS_TOP and (package != "numpy" or method in _NUMPY_METHODS):
                self._methods[method] = name

    def breaches(self) -> Iterator[tuple[str, int, int, str]]:
        for node, scope in self._reach.nodes():
            if text := self._breach(node, scope):
                # The names that the problem asks for have no place, but an import of one has.
                places = (
                    [(scope.file, node)] if hasattr(node, "lineno") else self._bound(node, scope)
                )
                for file, at in places:
                    yield file, getattr(at, "lineno", 1), getattr(at, "col_offset", 0), text

    def _bound(self, node: ast.AST, scope: Scope) -> list[tuple[str, ast.AST]]:
        found = self._reach.bindings(getattr(node, "id", ""), scope) or self._reach.bindings(
            "*", scope
        )
        return [(binding.file, binding.node) for binding, _ in found]

    def _breach(self, node: ast.AST, scope: Scope) -> str | None:
        is_answer = scope.is_in_function or self._problem.is_program
        if not self._problem.loops and is_answer and type(node) in _LOOPS:
            return f"This problem allows no loops, and this is {_LOOPS[type(node)]}."
        paths = (
            set()
            if isinstance(getattr(node, "ctx", None), ast.Store)
            else self._reach.paths(node, scope)
        )
        if isinstance(node, ast.Import):
            paths = {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            paths = {f"{node.module}.{alias.name}" for alias in node.names}
        name = next(filter(None, map(self._forbidding, sorted(paths))), None)
        if isinstance(node, ast.Attribute) and not name:
            name = self._forbidden_method(node, scope)
        return name and f"This problem does not allow `{name}`. Write that part yourself."

    def _forbidding(self, path: str) -> str | None:
        if self._reach.is_own(path):
            return None
        for name in self._problem.forbid:  # As written, `torch.linalg` is more than an alias.
            if (path + ".").startswith(name + "."):
                return name
        path = _canonical(path) + "."
        return next(
            (name for key, name in self._forbidden.items() if path.startswith(key + ".")), None
        )

    def _forbidden_method(self, node: ast.Attribute, scope: Scope) -> str | None:
        """Where a list, or a class of the solution's, has such a method too, ask for evidence."""
        name = self._methods.get(node.attr.removesuffix("_"))
        if not name or not isinstance(node.ctx, ast.Load) or self._reach.paths(node.value, scope):
            return None
        is_shared = node.attr in _BUILT_IN_METHODS or node.attr in self._own_attributes
        is_called = node in self._called
        return name if (is_called and not is_shared) or self._is_array(node.value, scope) else None

    @cached_property
    def _called(self) -> set[ast.expr]:
        nodes = (node for tree in self._reach.trees for node in ast.walk(tree))
        return {node.func for node in nodes if isinstance(node, ast.Call)}

    @cached_property
    def _own_attributes(self) -> set[str]:
        found = set()
        for node in (node for tree in self._reach.trees for node in ast.walk(tree)):
            if isinstance(node, ast.ClassDef):
                found |= {getattr(part, "name", "") for part in node.body}
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                found.add(node.attr)
        return found

    def _is_array(self, start: ast.expr, scope: Scope) -> bool:
        """Say whether a value plainly comes from a library, or from an input that is an array."""
        pending, seen = [(start, scope)], set[ast.expr]()
        while pending and len(seen) < _MAX_EVIDENCE:
            node, scope = pending.pop()
            if node in seen:
                continue
            seen.add(node)
            match node:
                case _ if _is_plain(node):
                    pass
                case ast.Call(function) if paths := self._reach.paths(function, scope):
                    if any(path.partition(".")[0] in _SAME_AS_TOP for path in paths):
                        return True
                case ast.Call(ast.Attribute(inner)) | ast.Subscript(inner) | ast.UnaryOp(_, inner):
                    pending.append((inner, scope))
                case ast.Attribute(inner, "T"):
                    pending.append((inner, scope))
                case ast.BinOp(left, _, right):
                    pending += (left, scope), (right, scope)
                case ast.Name(name):
                    bound = self._reach.bindings(name, scope)
                    values = [(each.value, where) for each, where in bound if each.value]
                    if any(_is_plain(value) for value, _ in values):
                        continue
                    if bound and not values and self._problem.parameters.get(name) in KINDS:
                        return True
                    pending += values
        return False
