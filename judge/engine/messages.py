"""Put a failure into words: in full for a visible case, in prewritten words for a hidden one."""

from judge.compare.symptoms import describe, likely_cause
from judge.engine.execution import Outcome
from judge.engine.marker import Mark
from judge.engine.solution import Solution
from judge.model import Case, Frame, Verdict
from judge.text import printable

KEEPS_STATE = (
    "This case passes on its own, so the solution keeps state between calls "
    "(a global, or a mutable default argument), or its answer is random."
)
_MAX_MESSAGE, _MAX_CODE = 2500, 200
_NOT_ALLOWED = (
    "The judge does not allow this: a solution may use only its own scratch folder, "
    "and cannot use the network or other processes."
)
_ADVICE = {
    "PermissionError": _NOT_ALLOWED,
    "URLError": _NOT_ALLOWED,
    "gaierror": _NOT_ALLOWED,
    "EOFError": "There is nothing for input() to read: the input comes as arguments.",
    "ModuleNotFoundError": "The package is not installed for the Python that runs solutions.",
    "FileNotFoundError": "A solution runs in an empty folder: its data comes as arguments.",
    "SystemExit": "A solution must return its answer, and not call exit().",
    "RecursionError": "Does the recursion ever end?",
    "OverflowError": "A number grew too large, which usually means divergence.",
}
_HIDDEN: dict[Verdict, str] = {
    "wrong_answer": "The answer is wrong.",
    "time_limit": "The solution passed the time limit.",
    "memory_limit": "The solution passed the memory limit.",
    "output_limit": "The solution printed, wrote or returned too much.",
    "runtime_error": "The solution raised an exception or crashed.",
    "load_error": "The solution failed when it was imported again.",
    "judge_error": "The problem's checker failed. `judge verify` tells its author more.",
}


def in_full(case: Case, outcome: Outcome, mark: Mark) -> str:
    if mark.found:
        text = f"{describe(mark.found, *mark.compared)} {likely_cause(mark.found)}"
    elif outcome.classes:
        raised = f"{outcome.classes[0]}: {outcome.text}".removesuffix(": ")
        raised += "" if raised[-1:] in ".?!" else "."
        wanted = f"It should raise {case.raises}." if case.raises and not outcome.at_import else ""
        text = f"{raised} {wanted or _advice(outcome)}"
    else:
        text = mark.note or outcome.text
    return printable(text.strip()[:_MAX_MESSAGE])


def prewritten(outcome: Outcome, mark: Mark) -> str:
    """The hidden case picks among fixed sentences, and adds nothing to them."""
    cause = _advice(outcome)
    if mark.found:
        cause = "Its shape is not the one asked for." if mark.found.kind == "shape" else ""
        cause = cause or likely_cause(mark.found)
    return f"{_HIDDEN[mark.verdict]} {cause}".strip()


def _advice(outcome: Outcome) -> str:
    return next((_ADVICE[name] for name in outcome.classes if name in _ADVICE), "")


def traceback(solution: Solution, outcome: Outcome) -> tuple[Frame, ...]:
    return tuple(
        Frame(_short(file), line, _short(function), _short(solution.line(file, line)))
        for file, line, function in dict.fromkeys(outcome.frames)
    )


def printed(outcome: Outcome) -> str:
    return printable(outcome.printed.decode(errors="replace"))


def _short(text: str) -> str:
    return printable(text[:_MAX_CODE])
