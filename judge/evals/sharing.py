"""See, from a test's code, that it cannot be run apart from the sample."""

import ast
import builtins
import re
from collections.abc import Collection, Iterator

from judge.core.syntax import imported, names_in, parse, word_of, words_in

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
_CHECKED = re.compile(r"def check\((\w+)")
_ARRAYS = "np.", "numpy", "torch", "pd.", "pandas"
_MEMORY = frozenset({"shares_memory", "may_share_memory", "data_ptr", "base", "owndata"})
_CHANGES = frozenset({"append", "extend", "insert", "add", "update", "clear", "sort", "fill"})
_CHANGE = re.compile(rf"[\]+*/-] ?=[^=]|\.(?:{'|'.join(_CHANGES)})\(")
_SEEDS = frozenset({"seed", "manual_seed"})


def shares_state(code: str) -> bool:
    """Some tests are megabytes long, so one is parsed only if it has a telling word."""
    if not any(word in code for word in ("import", "open", "globals")):
        return False
    if not _SHARED_WORD.search(code) or not (tree := parse(code)):
        return False
    modules = {part for name in imported(tree) for part in name.split(".")}
    return bool(modules & _SHARED_MODULES or words_in(tree) & _SHARED_NAMES)


def needs_one_process(code: str, names: Collection[str], *, has_reference: bool) -> bool:
    """A reference shows what right code needs, but not what would let wrong code pass."""
    names = {*names, *_CHECKED.findall(code)}
    keeps = any(f"{lead}{name}(" in code for name in names for lead in ("=", "= ", "return "))
    has_arrays = any(word in code for word in _ARRAYS)
    may_share = keeps or (has_arrays and ("_memory(" in code or _CHANGE.search(code)))
    if (has_reference and not may_share) or not (tree := parse(code)):
        return False
    if may_share and _sees_aliases(tree, names, has_arrays):
        return True
    return not has_reference and _uses_objects(tree, names)


def _called(node: ast.AST | None) -> str:
    return word_of(node.func) if isinstance(node, ast.Call) else ""


def _changed(statement: ast.AST, helpers: Collection[str] = ()) -> Iterator[ast.expr]:
    """Yield what the statement changes in place, itself or by giving it to one of the helpers."""
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(value, _, ast.Store() | ast.Del()) | ast.AugAssign(value):
                yield value
            case ast.Call(ast.Attribute(value, method)) if method in _CHANGES:
                yield value
            case ast.Call(function, given) if word_of(function) in helpers:
                yield from given


def _follow_helpers(tree: ast.Module, names: set[str]) -> tuple[set[str], set[str]]:
    """Return all names by which the test calls the sample, and its helpers that change a value."""
    nodes, names, changers = list(ast.walk(tree)), set(names), set[str]()
    helpers = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        if isinstance(node, ast.Call) and (helper := helpers.get(_called(node))):
            pairs = zip(helper.args.args, node.args, strict=False)
            names |= {parameter.arg for parameter, given in pairs if word_of(given) in names}
    for name, helper in [*helpers.items()] * 2:  # One may call another that comes later.
        parameters = {each.arg for each in helper.args.args} - {"self"}
        if any(parameters & names_in(each) for each in _changed(helper, changers)):
            changers.add(name)
        if any(type(n) is ast.Return and _called(n.value) in names for n in ast.walk(helper)):
            names.add(name)
    return names, changers


def _compares_answers(statement: ast.AST, kept: Collection[str]) -> bool:
    """That two answers are equal is no easier to show with copies."""
    match statement:
        case ast.Assert(ast.Compare(first, [ast.Eq()], [second])):
            return word_of(first) in kept and word_of(second) in kept
        case ast.Expr(ast.Call(function, [first, second, *_])):
            is_equality = re.fullmatch(r"(?i)assert(?!not)\w*equal", word_of(function))
            return bool(is_equality) and word_of(first) in kept and word_of(second) in kept
    return False


def _sees_aliases(tree: ast.Module, names: set[str], has_arrays: bool) -> bool:
    """Apart, an answer is a copy: no view, and not the list that the sample goes on using."""
    if has_arrays and words_in(tree) & _MEMORY:
        return True
    names, changers = _follow_helpers(tree, names)
    if has_arrays and any(_called(each) in names for each in _changed(tree, changers)):
        return True
    for block in (getattr(node, "body", None) for node in ast.walk(tree)):
        kept: dict[str, ast.Call] = {}
        # An answer is fresh until its function is called again, and stale afterwards.
        fresh: dict[str, set[str]] = {}
        stale, edited, given = set[str](), set[str](), set[str]()
        for statement in block if isinstance(block, list) else ():
            nodes = list(ast.walk(statement))
            bound = {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
            words, calls = words_in(statement), set(map(_called, nodes))
            if stale & words - bound and not _compares_answers(statement, kept):
                return True
            for target in _changed(statement, changers):
                changed = words_in(target) - {""}
                if has_arrays and (changed & kept.keys() or changed & given):
                    return True
                if changed & kept.keys() and isinstance(target, ast.Attribute):
                    return True
                edited |= changed & kept.keys()
            for function in filter(str.islower, calls & fresh.keys()):
                if any(_called(kept[name]) == function for name in edited):
                    return True
                stale |= fresh[function] - words
                fresh[function] &= words
            for name in bound & kept.keys():
                for each in stale, edited, fresh[_called(kept.pop(name))]:
                    each.discard(name)
            match statement:
                case ast.Assign([ast.Name(name)], ast.Call() as call) if _called(call) in names:
                    kept[name] = call
                    fresh.setdefault(_called(call), set()).add(name)
                    given |= words_in(call)
    return False


def _uses_objects(tree: ast.Module, names: set[str]) -> bool:
    """Apart, the sample's objects have no operators, and its classes and constants are opaque."""
    nodes, classes = list(ast.walk(tree)), {name for name in names if name[:1].isupper()}
    made = {
        word_of(node.targets[0])
        for node in nodes
        if isinstance(node, ast.Assign) and _called(node.value) in classes
    } - {""}

    # The sample gets only a copy of a list that an object of the test holds, unless it is a suite.
    in_suites = {member for node in filter(_is_suite, nodes) for member in ast.walk(node)}

    def is_made(node: ast.AST) -> bool:
        return _called(node) in classes or word_of(node) in made

    # A function's name may have a capital too, but the test would not use its answer's attributes.
    enough = 1 if any(isinstance(n, ast.Attribute) and is_made(n.value) for n in nodes) else 2

    def has_operator(*operands: ast.AST) -> bool:
        is_constant = any(isinstance(each, ast.Name) and each.id in names for each in operands)
        return is_constant or sum(map(is_made, operands)) >= enough

    def is_needy(node: ast.AST) -> bool:
        match node:
            case ast.Compare(_, [ast.Is() | ast.IsNot()]):
                return False
            case ast.Compare(left, operators, others):
                is_in = isinstance(operators[-1], (ast.In, ast.NotIn)) and is_made(others[-1])
                return is_in or has_operator(left, *others)
            case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
                return has_operator(left, right)
            case ast.UnaryOp(ast.USub() | ast.Invert(), operand):
                return is_made(operand)
            case ast.withitem(manager):
                return is_made(manager) or _called(manager) in names
            case ast.ExceptHandler(ast.expr() as kinds):
                return _is_special(kinds)
            case ast.Subscript(ast.Name(name)) if name in names:
                return True
            case ast.Assign([ast.Attribute()], ast.List() | ast.Dict() | ast.Set()):
                return node not in in_suites
            case ast.ClassDef(_, bases):
                return not names.isdisjoint(map(word_of, bases))
            case ast.Attribute(ast.Name(), attribute) if attribute.startswith("__"):
                return True
            case ast.Call(function, given) if given and (name := word_of(function)) not in names:
                if "raises" in name.lower():
                    return _is_special(given[0])
                if name in ("isinstance", "issubclass", "assertIsInstance"):
                    return bool(words_in(given[-1]) & names) or is_made(given[0])
                if name in ("hash", "abs", "int", "float", "reversed", "deepcopy", "assertIn"):
                    return is_made(given[-1])
                is_comparison = re.match(r"assert\w*(Equal|Less|Greater)", name)
                return bool(is_comparison) and has_operator(*given)
        return isinstance(node, ast.Await) or word_of(node) == "asyncio"

    return any(_called(node) in _SEEDS or is_needy(node) for node in nodes)


def _is_suite(node: ast.AST) -> bool:
    members = node.body if isinstance(node, ast.ClassDef) else ()
    return any(getattr(each, "name", "").startswith("test") for each in members)


def _is_special(kinds: ast.expr) -> bool:
    """Only a built-in exception crosses as itself."""
    is_named = (each for each in map(word_of, ast.walk(kinds)) if each[:1].isupper())
    return not all(hasattr(builtins, name) for name in is_named)
