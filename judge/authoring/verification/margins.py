"""Check that a limit lies far from both a wasteful starter and every right solution."""

from collections.abc import Iterator

from msgspec.structs import replace

from judge.authoring.cases.soundness import failure_text, stored_and_made
from judge.core.problem import Problem
from judge.core.spec import Limits
from judge.engine.evaluation import Trial
from judge.engine.evaluator import Evaluator
from judge.formats.package import Package
from judge.sandbox import Sandbox
from judge.submission.solution import Solution

MARGIN = 5
_TIMINGS = 3  # A busy machine only ever adds time, so the best of a few is the truest.


def margin_faults(sandbox: Sandbox, problem: Problem, starter: Solution) -> Iterator[str]:
    seconds, megabytes = problem.limits.seconds, problem.limits.memory_mb
    if problem.starter_exceeds == "time":
        wide, narrow = Limits(seconds * MARGIN, megabytes), Limits(seconds / MARGIN, megabytes)
        limit = f"the time limit of {seconds:g} s"
    else:
        wide = Limits(seconds * MARGIN, megabytes * MARGIN)
        narrow, limit = Limits(seconds, megabytes // MARGIN), f"the memory limit of {megabytes} MB"
    if fault := _fault_in_starter(sandbox, problem, starter, wide, limit):
        yield fault
    package, strict = Package(problem), Evaluator(sandbox, replace(problem, limits=narrow))
    for solution in package.right_solutions():
        left = list(range(len(problem.cases)))
        for _ in range(_TIMINGS):
            trials = strict.evaluate(solution, left).trials if left else []
            left = [trial.position for trial in trials if _is_past(problem, trial)]
        if left:
            name, case = package.name_of(solution), problem.case_name(left[0])
            yield f"On {case}, {name} needs over a fifth of {limit}."


def _fault_in_starter(
    sandbox: Sandbox, problem: Problem, starter: Solution, wide: Limits, limit: str
) -> str:
    """It is given five limits only on the cases that may be large, and until one stops it."""
    stored, large = stored_and_made(problem)
    trials = Evaluator(sandbox, problem).evaluate(starter, stored).trials if stored else []
    large += [trial.position for trial in trials if _is_past(problem, trial)]
    patient = Evaluator(sandbox, replace(problem, limits=wide), batched=False)
    longer = patient.evaluate(starter, large, stop="failure").trials if large else []
    for trial in trials + longer:
        if not (trial.passed or _is_past(problem, trial)):
            case, why = problem.case_name(trial.position), failure_text(problem, trial)
            return f"The starter must be right, but on {case}: {why}"
    if not any(trial.passed for trial in trials + longer):
        return "No case shows that the starter is right. Add small ones."
    if all(trial.passed for trial in longer):
        return f"The starter never needs {MARGIN} times {limit}. Add a larger case."
    return ""


def _is_past(problem: Problem, trial: Trial) -> bool:
    return trial.judgement.verdict == f"{problem.starter_exceeds}_limit"
