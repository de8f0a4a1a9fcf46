"""The optional packages that a problem needs, and that this Python lacks."""

from functools import cache
from importlib.util import find_spec
from typing import Any

from judge.guest.library_types import libraries_for

_is_installed = cache(find_spec)


def missing_packages(problem: Any) -> list[str]:
    """It may be a problem or its summary."""
    return sorted(name for name in libraries_for(problem.parameters) if not _is_installed(name))


def needs_of(task: Any) -> str:
    """Say how to install what a problem or an assignment lacks, if it lacks anything."""
    problems = getattr(task, "problems", [task])
    missing = sorted({name for problem in problems for name in missing_packages(problem)})
    return " ".join(
        f"This needs {name}, which is not installed. Install it with `pip install {name}`."
        for name in missing
    )
