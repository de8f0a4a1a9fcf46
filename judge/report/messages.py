"""Put a failure into words: in full for a visible case, in prewritten words for a hidden one."""

import builtins
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from judge.core.comparison import Difference
from judge.core.problem import Problem
from judge.core.pytorch import is_scripted
from judge.core.result import Verdict
from judge.diagnosis.diagnoser import Diagnosis
from judge.engine.evaluation import Trial
from judge.engine.outcome import Outcome
from judge.guest.protocol import Unfit
from judge.report.display import expected_text, figure_text
from judge.report.symptoms import describe, describe_words, likely_cause, miscount
from judge.text import counted, nearest, printable

if TYPE_CHECKING:
    from judge.report.pytorch import Mistake

_MAX_MESSAGE = 2500
_QUERY_ERROR = "QueryError"
_BUILT_IN_EXCEPTIONS = frozenset(
    kind.__name__
    for kind in vars(builtins).values()
    if isinstance(kind, type) and issubclass(kind, BaseException) and kind.__module__ == "builtins"
)
_RECAST = "Several answers are right here, and a checker finds that this is none of them."
_PAST_A_LIMIT = {
    "time_limit": "Is the method too slow, or is there a loop that never ends?",
    "memory_limit": "Is an array or a list too large, or is there a loop that never ends?",
}
_NOT_ALLOWED = (
    "The judge does not allow this: a solution may use only its own scratch folder, "
    "and cannot use the network or other processes."
)
_HINDRANCES = {
    "ModuleNotFoundError": "it imports a package that is not installed",
    "FileNotFoundError": "it reads a file that is not among the assignment's `files`",
}
_REFUSED = "it uses the network, a process or a file, which the judge does not allow"
_STOPPED_AT_IMPORT = "the judge stopped it at a limit, as it was imported"
_ADVICE = {
    "PermissionError": _NOT_ALLOWED,
    "URLError": _NOT_ALLOWED,
    "gaierror": _NOT_ALLOWED,
    "EOFError": "There is nothing for input() to read: the input comes as arguments.",
    "ModuleNotFoundError": "The package is not installed for the Python that runs solutions.",
    "FileNotFoundError": "A solution has only its arguments, and any files that the problem gives.",
    "SystemExit": "A solution must return its answer, and not call exit().",
    "RecursionError": "The recursion either never ends, or goes too deep.",
    "OverflowError": "A number grew too large, as in `exp` of a large value, or divergence.",
}
_HIDDEN: dict[Verdict, str] = {
    "wrong_answer": "The answer is wrong.",
    "time_limit": "The solution exceeded the time limit.",
    "memory_limit": "The solution exceeded the memory limit.",
    "output_limit": "The solution printed, wrote or returned too much.",
    "runtime_error": "The solution raised an exception or crashed.",
    "load_error": "The solution failed when it was imported again.",
    "rule_violation": "The solution breaks a rule of the problem.",
    "judge_error": "The problem's checker failed. `judge verify` tells its author more.",
}
_PROGRAM_ADVICE = {
    "EOFError": "The program read past the end of its input.",
    "SystemExit": "A program must end with the status 0.",
}


def keeps_state(*, has_script: bool) -> str:
    script = ", or the script of an earlier case has changed something" if has_script else ""
    return (
        "This case passes on its own, so the solution keeps state between calls "
        f"(a global, or a mutable default argument), or its answer is random{script}."
    )


def hindrance(outcome: Outcome, *, is_shown: bool, where: str = "") -> str:
    """Say how the judge may have caused a failure. `where` is a cell that the answer needs."""
    package = re.search(r"No module named '([\w.]{1,80})'", outcome.text) if is_shown else None
    if package and outcome.obstacle == "ModuleNotFoundError":
        return f"it imports `{package[1]}`, which is not installed"
    if outcome.obstacle:
        return _HINDRANCES.get(outcome.obstacle, _REFUSED)
    if "EOFError" in outcome.classes:
        return f"it needs {where}, which waits for someone to type"
    if outcome.classes:
        return f"it needs {where}, which fails here but not in the saved notebook"
    return f"it needs {where}, which the judge stopped" if where else _STOPPED_AT_IMPORT


def why(
    problem: Problem,
    trial: Trial,
    diagnosis: Diagnosis | None = None,
    others: Sequence[Trial] = (),
    *,
    reveal: bool = False,
) -> str:
    """Say why a case failed, and give nothing away if it is hidden."""
    is_shown = reveal or trial.position < len(problem.examples) or trial.outcome.at_import
    if mistake := pytorch_mistake(problem, trial, diagnosis, others):
        return printable(mistake.told(is_shown=is_shown)[:_MAX_MESSAGE])
    return in_full(problem, trial) if is_shown else _prewritten(problem, trial)


def of_test(problem: Problem, trial: Trial, *, is_shown: bool) -> str:
    """Name a suite's test that failed. Of one that is shown, add the gist of pytest's words."""
    name, verdict = printable(trial.case.label or "The import"), trial.judgement.verdict
    if not is_shown:
        is_limit = verdict in ("time_limit", "memory_limit", "output_limit")
        return f"The hidden test {name} failed. {_HIDDEN[verdict] if is_limit else ''}".strip()
    lines = in_full(problem, trial).split("\n")
    gist = next((line[1:].strip() for line in lines if re.match(r"E   \S", line)), lines[0])
    return f"{name} failed: {gist}"


def pytorch_mistake(
    problem: Problem, trial: Trial, diagnosis: Diagnosis | None, others: Sequence[Trial] = ()
) -> "Mistake | None":
    is_test = problem.test or trial.outcome.explanation  # Its own tool's words are kept.
    if is_test or not (trial.outcome.uses_pytorch or is_scripted(problem, trial.case)):
        return None
    from judge.report.pytorch import among, mistake_in  # No other run pays for this import.

    seen = next((it for each, it in (diagnosis or Diagnosis()).observed if each is trial), None)
    exception = f"The solution raised {built_in_exception(trial.outcome) or 'an exception'}."
    mistake = mistake_in(problem, trial, seen, (raised(trial.outcome), exception))
    return mistake and among(problem, mistake, others)


def in_full(problem: Problem, trial: Trial, diagnosis: Diagnosis | None = None) -> str:
    _, case, outcome, judgement = trial
    if mistake := pytorch_mistake(problem, trial, diagnosis):
        text = mistake.told(is_shown=True)
    elif (found := judgement.found) and problem.kind == "program" and not problem.checker:
        text = describe_words(*judgement.compared, found)
    elif found and problem.declares_tables and (told := _of_table(problem, trial, is_shown=True)):
        text = told
    elif found and problem.checker and _is_recast(trial, found):
        text = f"{_RECAST} {_cause(problem, found)}"
    elif found:
        text = f"{describe(found, *judgement.compared)} {_cause(problem, found)}"
    elif judgement.measured is not None:
        got = figure_text(problem, case, judgement.measured)
        text = f"Expected {expected_text(problem, case)}, got {got}."
    elif outcome.explanation:
        text = f"{outcome.explanation}\n{_advice(outcome, False) if outcome.obstacle else ''}"
    elif outcome.unfit:
        text = _unfit(problem, outcome.unfit)
    elif problem.query and _QUERY_ERROR in outcome.classes:
        text = f"SQLite cannot run the query: {outcome.text}"
    elif problem.query and "SyntaxError" in outcome.classes:
        form = f'{problem.query} = """SELECT ..."""'
        text = f"{raised(outcome)} The file is Python, and holds its SQL in a string: {form}"
    elif outcome.classes and case.raises and not outcome.at_import:
        text = f"{raised(outcome)} It should raise {case.raises}."
    else:
        text = judgement.note or of_outcome(outcome, is_program=problem.kind == "program")
    return printable(text.strip()[:_MAX_MESSAGE])


def _of_table(problem: Problem, trial: Trial, *, is_shown: bool) -> str:
    from judge.report.tables import lost_type_text, rows_text  # Few runs pay for this import.

    found, compared = trial.judgement.found, trial.judgement.compared
    assert found
    if found.kind == "dtype":
        return lost_type_text(found, is_shown=is_shown)
    told = rows_text(problem, *compared, is_shown=is_shown)
    return told and (f"{describe(found, *compared)} {told}" if is_shown else told)


def _cause(problem: Problem, found: Difference) -> str:
    return likely_cause(found, is_float32=problem.is_float32)


def _is_recast(trial: Trial, found: Difference) -> bool:
    """Say whether a checker compared other numbers than those that a learner sees."""
    expected, actual = trial.case.output, trial.outcome.value
    try:
        for key in found.path:
            expected, actual = expected[key], actual[key]
    except (LookupError, TypeError):
        return found.kind == "value"
    return found.kind == "value" and (expected, actual) != (found.expected, found.actual)


def raised(outcome: Outcome) -> str:
    if not outcome.classes:
        return printable(outcome.text)
    text = f"{outcome.classes[0]}: {outcome.text}".rstrip("\n").removesuffix(": ")
    return printable(text if text.endswith((".", "?", "!")) else text + ".")[:_MAX_MESSAGE]


def built_in_exception(outcome: Outcome) -> str:
    """A solution could write a hidden input into the name of a class of its own."""
    return next((name for name in outcome.classes if name in _BUILT_IN_EXCEPTIONS), "")


def of_outcome(outcome: Outcome, *, is_program: bool = False) -> str:
    """Say what a run came to that gave no value."""
    return f"{raised(outcome)} {_advice(outcome, is_program)}".strip()


def _unfit(problem: Problem, unfit: Unfit) -> str:
    is_missing, name, found = unfit
    if problem.query:
        return f'The solution must set `{name}` to its SQL, as in {name} = "SELECT ...".'
    if is_missing and problem.kind == "variables":
        return f"The solution must give a value to `{'` and `'.join(problem.variables[:10])}`."
    if is_missing:
        has = f"It defines `{'`, `'.join(found[:10])}`." if found else "It defines no function."
        spare = [each for each in found[:100] if each not in (*problem.names, *problem.also_asked)]
        advice = nearest(name, spare).replace("Did you mean", "Should that replace")
        return f"The solution must define `{name}`. {has}{advice}"
    return (
        f"`{name}` is called with {counted(len(problem.parameters), 'argument')} "
        f"({', '.join(problem.parameters)}), but takes {len(found)} ({', '.join(found[:20])})."
    )


def _prewritten(problem: Problem, trial: Trial) -> str:
    """The hidden case picks among fixed sentences, and adds nothing to them."""
    cause, found = _advice(trial.outcome, problem.kind == "program"), trial.judgement.found
    if (
        found
        and problem.kind == "variables"
        and not (problem.script_of(trial.case) or problem.checker)
    ):
        return _wrong_variable(problem, found)
    if found and problem.kind != "program":
        cause = _cause(problem, found)
        if found.kind == "shape":
            count = miscount(found, *trial.judgement.compared)
            cause = f"It has {count}." if count else "The right answer has another length or shape."
    if found and problem.declares_tables:
        cause = _of_table(problem, trial, is_shown=False) or cause
    if problem.query and _QUERY_ERROR in trial.outcome.classes:
        return "SQLite cannot run the query."
    if trial.judgement.measured is not None:
        return "It misses the target."
    if problem.kind == "variables" and "NameError" in trial.outcome.classes:
        cause = f"Does it set each of `{'`, `'.join(problem.variables[:10])}`?"
    verdict, exception = trial.judgement.verdict, built_in_exception(trial.outcome)
    is_named = exception and verdict == "runtime_error"
    what = f"The solution raised {exception}." if is_named else _HIDDEN[verdict]
    return f"{what} {cause}".strip()


def _wrong_variable(problem: Problem, found: Difference) -> str:
    name = found.path[0] if found.path else problem.variables[0]
    what = {"value": "value", "type": "type"}.get(found.kind, "shape")
    return f"`{name}` has the wrong {what}. {_cause(problem, found) if found.path else ''}".strip()


def _advice(outcome: Outcome, is_program: bool) -> str:
    if outcome.verdict in _PAST_A_LIMIT:
        return _PAST_A_LIMIT[outcome.verdict]
    advice = _ADVICE | _PROGRAM_ADVICE if is_program else _ADVICE
    return next((advice[name] for name in outcome.classes if name in advice), "")
