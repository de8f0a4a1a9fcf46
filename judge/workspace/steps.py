"""Add a step to the one file of a project. A comment marks where each step's code begins."""

import re

from judge.core.problem import Problem
from judge.formats.bank import bank_of, id_of
from judge.formats.loader import load
from judge.formats.project import earlier_steps
from judge.submission.definitions import defines_any
from judge.workspace.history import History

_MARK = "# --- Step "


def with_step(text: str, step: Problem, *, again: bool = False) -> str:
    """Append the starters that the text lacks, up to this step's. `again` puts that one back."""
    for number, each in enumerate([*map(load, earlier_steps(step)), step], 1):
        section = f"{_MARK}{number}: {each.id}\n\n{each.starter_code.strip()}\n"
        own, is_anew = _section(text, each), again and each is step
        if own and is_anew:
            text = _joined(text[: own.start()] + section, text[own.end() :])
        elif is_anew or not (own or _is_answered(text, each)):
            text = _joined(text, section)
    return text


def restored(text: str, step: Problem, submitted: str) -> str:
    """Go back to what was submitted for a step, and keep the steps that follow it in `text`."""
    own, old = _section(text, step), _section(submitted, step)
    return _joined(submitted[: old.end()], text[own.end() :]) if own and old else submitted


def unsolved_before(step: Problem, history: History) -> list[str]:
    """Say which earlier step may be at fault, if this one's last submission failed."""
    if not step.project or all(s.verdict == "accepted" for s in history.submissions(step)[:1]):
        return []
    progress = history.progress(bank_of(step.path))
    names = [name for name in map(id_of, earlier_steps(step)) if progress.get(name) != "solved"]
    return [f"The earlier step {name} is not solved, and may be the cause." for name in names[:1]]


def _section(text: str, step: Problem) -> re.Match[str] | None:
    return re.search(rf"(?ms)^{_MARK}\d+: {re.escape(step.id)} *$.*?(?=^{_MARK}|\Z)", text)


def _is_answered(text: str, step: Problem) -> bool:
    """The names in `also` may be an earlier step's."""
    names = (step.function,) if step.function else step.names
    return defines_any(text.encode(errors="replace"), tuple(names))


def _joined(first: str, second: str) -> str:
    return f"{first.rstrip()}\n\n\n{second}".lstrip("\n") if second else f"{first.rstrip()}\n"
