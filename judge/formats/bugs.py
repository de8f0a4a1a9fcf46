"""Check that each planted bug names one piece of the starter, and a piece of its own."""

from judge.core.bugs import Edit, places
from judge.core.spec import Spec
from judge.formats.tree import Node, SpecError
from judge.text import counted

# A hint may need a run for every set of them.
MAX_BUGS = 5


def check_bugs(spec: Spec, nodes: list[Node], line: int) -> None:
    if not spec.starter:
        raise SpecError(line, "`bugs` needs a `starter` that holds them.")
    if spec.tests is not None or spec.project:
        raise SpecError(line, "`bugs` does not go with `tests` or `project`.")
    if len(spec.bugs) > MAX_BUGS:
        raise SpecError(line, f"A starter has at most {MAX_BUGS} bugs.")
    earlier = list[Edit]()
    for bug, node in zip(spec.bugs, nodes, strict=True):
        if not (bug.code.strip() and bug.hint.strip()):
            raise SpecError(node.line, "A bug's `code` and `hint` cannot be empty.")
        found = places(spec.starter, bug)
        if len(found) != 1:
            advice = "Quote more of it." if found else "Copy it exactly."
            where = counted(len(found), "time") if found else "nowhere"
            raise SpecError(node.line, f"The starter has this bug's `code` {where}. {advice}")
        if any(found[0].start < other.end and other.start < found[0].end for other in earlier):
            raise SpecError(node.line, "This bug's `code` overlaps that of an earlier one.")
        earlier += found
