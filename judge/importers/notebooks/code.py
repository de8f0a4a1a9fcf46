"""What the names in a teacher's code say about its parts."""

import ast
from collections.abc import Iterable

from judge.core.syntax import DEFINITIONS, IMPORTS, names_in, parse
from judge.submission.definitions import variables_of
from judge.submission.notebook import Notebook
from judge.submission.saved_notebook import SavedCell


def as_python(text: str) -> str:
    """Rewrite its magics, as those of a student's cell are."""
    notebook = Notebook([], {})
    notebook.add("", 1, text)
    return "".join(cell.code for cell in notebook.cells)


def statements_in(cells: Iterable[SavedCell]) -> list[ast.stmt]:
    trees = (parse(as_python(cell.text)) for cell in cells if cell.is_code)
    return [statement for tree in trees if tree for statement in tree.body]


def bound_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, IMPORTS):
        return {alias.asname or alias.name.partition(".")[0] for alias in statement.names}
    return variables_of(statement)


def needed_for(wanted: set[str], earlier: list[ast.stmt]) -> list[ast.stmt]:
    """Choose the statements that these names come from. The rest may hold a hidden test's data.

    Those that bind nothing are kept too, unless they work on a name that is left out.
    """
    wanted, chosen, count = set(wanted), set[int](), -1
    bound = list(map(bound_by, earlier))
    own = set[str]().union(
        *(b for b, s in zip(bound, earlier, strict=True) if not isinstance(s, IMPORTS))
    )
    while len(chosen) > count:
        count = len(chosen)
        for at, statement in enumerate(earlier):
            is_effect = isinstance(statement, IMPORTS) or not bound[at]
            used = names_in(statement) & own
            if bound[at] & wanted or (is_effect and (used & wanted or not used)):
                chosen.add(at)
                wanted |= names_in(statement)
    return [earlier[at] for at in sorted(chosen)]


def free_names(tree: ast.Module) -> set[str]:
    """Name what it uses and does not itself define or import."""
    own = (bound_by(each) for each in tree.body if isinstance(each, DEFINITIONS + IMPORTS))
    return names_in(tree).difference(*own)
