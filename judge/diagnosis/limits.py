"""Recognise a mistake that is right but too slow or too large, by the cases on which it is so.

Such a mistake declares those cases and `verify` holds it to that, so no learner waits for it.
"""

import ast
from collections.abc import Sequence
from contextlib import suppress

from judge.core.result import Verdict
from judge.core.syntax import parse
from judge.engine.evaluation import Evaluation
from judge.submission.solution import Solution

_DECLARATIONS: dict[str, Verdict] = {"TOO_SLOW_ON": "time_limit", "TOO_LARGE_ON": "memory_limit"}
LIMIT_VERDICTS = tuple(_DECLARATIONS.values())


def declared_by(mistake: Solution) -> dict[str, Verdict]:
    """Map the label of each case on which it says that it passes a limit to the verdict."""
    declared: dict[str, Verdict] = {}
    for node in tree.body if (tree := parse(mistake.source)) else ():
        match node:
            case ast.Assign([ast.Name(name)], ast.List() | ast.Tuple()) if name in _DECLARATIONS:
                with suppress(ValueError, TypeError):
                    declared |= dict.fromkeys(ast.literal_eval(node.value), _DECLARATIONS[name])
    return declared


def has_pattern(evaluation: Evaluation, declared: dict[str, Verdict]) -> bool:
    """Say whether a solution passes a limit on just those cases, and is right on all others."""
    trials = evaluation.trials
    return (
        len(trials) == len(evaluation.problem.cases)
        and declared.keys() <= {trial.case.label for trial in trials}
        and all(t.judgement.verdict == declared.get(t.case.label, "accepted") for t in trials)
    )


def declaration(failures: Sequence[tuple[str, Verdict]]) -> str:
    """Write what a mistake that fails so has to declare. Each failure has its case's label."""
    labels = {
        name: list(dict.fromkeys(label for label, got in failures if got == verdict))
        for name, verdict in _DECLARATIONS.items()
    }
    return " and ".join(f"`{name} = {each!r}`" for name, each in labels.items() if each)
