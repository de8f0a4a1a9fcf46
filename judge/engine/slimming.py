"""Leave out the statements at the end of a session that its answer has nothing to do with.

`judge.check` takes an answer out of a kernel's history this way. A saved notebook runs whole.

Every statement runs, up to the last one that may change the answer. Of the rest, only the imports
and the definitions that the answer uses do. In doubt a statement stays, which only costs time.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from judge.core.problem import Problem
from judge.core.syntax import imported, parse, words_in
from judge.engine.scopes import IMPORTS, Names, Place, Scope, is_global, root_of
from judge.submission.notebook import Cell
from judge.submission.solution import Solution

# Packages that only compute. Any other, such as `os`, may read what any statement has left.
_COMPUTING = re.compile(
    "__future__|abc|bisect|cmath|collections|copy|dataclasses|decimal|fractions|functools|heapq"
    "|itertools|math|numbers|numpy|operator|pandas|re|scipy|sklearn|statistics|string|torch|typing"
)
# Others that are known to leave those as they are.
_HARMLESS = re.compile("IPython|judge|matplotlib|pprint|random|seaborn|time|tqdm")
_READS_A_STATE = re.compile(
    r"open|load\w*|read_\w+|from(file|_file)|genfromtxt|memmap|get_\w+|__subclasses__"
)
_DRAWS = re.compile(r"\w*(rand|sample|shuffle|choice|normal_|uniform|multinomial|dropout|rvs)\w*")
_DYNAMIC = {"eval", "exec", "globals", "locals", "vars", "setattr", "delattr", "__import__"}
_DYNAMIC |= {"__builtins__", "getattr"}
_SETS_A_LIBRARY = re.compile(
    r"_?set(?!$|default$|_[xyz]|_title|_index)\w*|(use|enable|disable|register|add_new)\w*"
    r"|__(enter|dict|class|subclasses|globals|defaults|code)__|(get|local)context"
    r"|reset|reset_\w+"
)
_PLAIN_DECORATORS = {"staticmethod", "classmethod", "property", "dataclass", "torch.no_grad()"}
_IMMUTABLE = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


class _Statement(NamedTuple):
    """`uses` has the global names in it, even inside functions. It `changes` some, and attributes.

    One that is `inert` only names something that no use can change.
    """

    cell: int
    node: ast.stmt
    binds: set[str]
    uses: set[str]
    changes: set[str]
    words: set[str]
    packages: set[str]
    is_inert: bool


def slimmed(problem: Problem, solution: Solution, failed: Collection[str] = ()) -> Solution:
    """Return a notebook with the same cells and lines, where those left out are blank.

    A cell of plain definitions is taken to replace older answers, unless it is named in `failed`.
    """
    if solution.cells is None or problem.is_program:
        return solution
    try:
        statements = _read(solution.cells)
    except RecursionError:
        return solution
    unsure = {index for index, cell in enumerate(solution.cells) if cell.name in failed}
    needed = _needed(problem, statements, unsure)
    is_open = _reads_any_state(problem, statements, needed)
    last = len(statements) if is_open else _last_that_matters(statements, needed)
    kept: list[set[int]] = [set() for _ in solution.cells]
    for order, (cell, node, *_) in enumerate(statements):
        if order <= last or order in needed or isinstance(node, IMPORTS):
            first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
            kept[cell].update(range(first, (node.end_lineno or first) + 1))
    return replace(solution, cells=tuple(map(_only, solution.cells, kept)))


def _only(cell: Cell, kept: set[int]) -> Cell:
    lines = enumerate(cell.code.split("\n"), 1)
    return cell._replace(code="\n".join(line if number in kept else "" for number, line in lines))


def _read(cells: Iterable[Cell]) -> list[_Statement]:
    names, module, statements = Names(), Scope(), list[_Statement]()
    for index, cell in enumerate(cells):
        for top in tree.body if (tree := parse(cell.code)) else ():
            binds = names.add(top, Place(module, "", len(statements)))
            uses, changes = set(), set()
            for node in ast.walk(top):
                if isinstance(node, (ast.Name, ast.Attribute, ast.Subscript)):
                    name, is_read = root_of(node), isinstance(node.ctx, ast.Load)
                    if name and is_global(name, names.places[node]):
                        uses.add(name)
                        changes |= set() if is_read else {name}
                    if isinstance(node, ast.Attribute) and not is_read and name != "self":
                        changes.add("." + node.attr)
            paths = imported(top)
            words = words_in(top) | {path.rpartition(".")[2] for path in paths}
            packages = {path.partition(".")[0] for path in paths}
            is_inert = _is_inert(top)
            if is_inert and not isinstance(top, (ast.FunctionDef, ast.ClassDef)):
                uses, changes = uses - binds, set()
            statements.append(
                _Statement(index, top, binds, uses, changes, words, packages, is_inert)
            )
    return statements


def _closure(start: Iterable[int], following: Callable[[int], Iterable[int]]) -> set[int]:
    found, pending = set(), list(start)
    while pending:
        if (order := pending.pop()) not in found:
            found.add(order)
            pending += following(order)
    return found


def _by_name(names_of_each: Iterable[set[str]]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for order, names in enumerate(names_of_each):
        for name in names:
            found[name].append(order)
    return found


def _needed(problem: Problem, statements: list[_Statement], unsure: set[int]) -> set[int]:
    """Return all that ever bind a name that the answer uses, with the start of their cells."""
    binders = _by_name(each.binds for each in statements)

    def sources(order: int) -> list[int]:
        each = statements[order]
        found = [at for name in each.uses for at in binders.pop(name, ())]
        # An error earlier in its cell would have kept it from running.
        before = range(order - 1, -1, -1) if not isinstance(each.node, IMPORTS) else ()
        at = next((at for at in before if not isinstance(statements[at].node, IMPORTS)), None)
        return [*found, at] if at is not None and statements[at].cell == each.cell else found

    answers, sure = list(binders["*"]), set()
    for order, each in enumerate(statements):
        if not each.is_inert:
            unsure.add(each.cell)
        if each.cell not in unsure:
            sure.add(order)
    for name in problem.names:
        latest = max(sure.intersection(binders[name]), default=0)
        answers += [order for order in binders[name] if order >= latest]
    return _closure(answers, sources)


def _reads_any_state(problem: Problem, statements: list[_Statement], needed: set[int]) -> bool:
    """Say whether the answer may read files, random numbers or names that it does not spell out."""
    for each in map(statements.__getitem__, needed):
        may_draw = problem.seed is None and any(map(_DRAWS.fullmatch, each.words))
        if may_draw or any(map(_READS_A_STATE.fullmatch, each.words - {"get_ipython"})):
            return True
        if each.uses & _DYNAMIC or not all(map(_COMPUTING.fullmatch, each.packages)):
            return True
    return False


def _last_that_matters(statements: list[_Statement], needed: set[int]) -> int:
    """Follow all that may change the answer through the functions and values that it passes to."""
    answer = [statements[order] for order in needed]
    words = set[str]().union(*(each.words | each.binds for each in answer))
    uses = set[str]().union(*(each.uses | each.binds for each in answer))
    for each in statements:  # Another name for a library leads to the same one.
        uses |= each.binds if any(map(_COMPUTING.fullmatch, each.packages)) else set()
    users = _by_name(each.uses for each in statements)

    def may_change_it(order: int) -> bool:
        each = statements[order]
        attributes = [name[1:] for name in each.changes if name[0] == "."]
        return bool(
            (order in needed and not each.is_inert)
            or each.changes & uses
            or any(name in words or name.startswith("__") for name in attributes)
            or any(map(_SETS_A_LIBRARY.fullmatch, each.words))
            or each.uses & _DYNAMIC
            or not all(_COMPUTING.fullmatch(n) or _HARMLESS.fullmatch(n) for n in each.packages)
        )

    def followers(order: int) -> list[int]:
        return [at for name in statements[order].binds for at in users.pop(name, ())]

    changing = _closure(filter(may_change_it, range(len(statements))), followers)
    return max((order for order in changing if not statements[order].is_inert), default=-1)


def _is_inert(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(args=arguments):
            defaults = filter(None, (*arguments.defaults, *arguments.kw_defaults))
            return _is_plainly_decorated(node) and all(map(_is_immutable, defaults))
        case ast.ClassDef(body=body):
            is_shared = words_in(node) & {"cls", "type", "__class__"}
            return _is_plainly_decorated(node) and not is_shared and all(map(_is_inert, body))
        case (
            ast.Assign([ast.Name()], value) | ast.AnnAssign(ast.Name(), _, value) | ast.Expr(value)
        ):
            return value is None or _is_immutable(value)
    return isinstance(node, (*IMPORTS, ast.Pass))


def _is_immutable(value: ast.expr) -> bool:
    return all(isinstance(part, _IMMUTABLE) for part in ast.walk(value))


def _is_plainly_decorated(node: ast.stmt) -> bool:
    return _PLAIN_DECORATORS.issuperset(map(ast.unparse, getattr(node, "decorator_list", ())))
