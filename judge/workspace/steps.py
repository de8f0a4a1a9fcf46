"""Add a step to the one file of a project. A comment marks where each step's code begins."""

import re

from judge.core.problem import Problem
from judge.formats.loader import load
from judge.formats.project import earlier_steps
from judge.submission.definitions import seems_to_define

_MARK = "# --- Step "


def with_step(text: str, step: Problem, *, again: bool = False) -> str:
    """Append the starters that the text lacks, up to this step's. `again` puts that one back."""
    for number, each in enumerate([*map(load, earlier_steps(step)), step], 1):
        section = f"{_MARK}{number}: {each.id}\n\n{each.starter_code.strip()}\n"
        own = re.search(rf"(?ms)^{_MARK}\d+: {re.escape(each.id)}$.*?(?=\n*^{_MARK}|\Z)", text)
        is_anew = again and each is step
        if own and is_anew:
            rest = text[own.end() :].lstrip("\n")
            text = text[: own.start()] + section + "\n\n" * bool(rest) + rest
        elif is_anew or not (own or seems_to_define(text, each)):
            text = f"{text.rstrip()}\n\n\n{section}".lstrip("\n")
    return text
