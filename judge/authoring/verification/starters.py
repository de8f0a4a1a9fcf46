"""Check that a starter leaves work to do, and that each bug in it is caught and has its hint."""

from collections.abc import Iterator

from judge.authoring.cases.soundness import failure_text
from judge.authoring.verification.margins import margin_faults
from judge.core.problem import Problem
from judge.diagnosis.hints import Hints
from judge.engine.evaluation import Evaluation
from judge.engine.evaluator import Evaluator
from judge.formats.package import Package
from judge.sandbox import Sandbox
from judge.submission.solution import Solution

_PASSES = "The starter passes every case. Add a case that it fails."


def starter_faults(sandbox: Sandbox, problem: Problem) -> Iterator[tuple[str, str]]:
    """Yield the key that is at fault, such as `starter` or `bugs`, and the cause."""
    evaluator = Evaluator(sandbox, problem)
    if problem.bugs:
        yield from _bug_faults(evaluator)
        return
    starter = Package(problem).completed(Solution(problem.starter_code))
    if problem.starter_exceeds:
        yield from (("starter_exceeds", f) for f in margin_faults(sandbox, problem, starter))
    elif evaluator.evaluate(starter, stop="failure").verdict == "accepted":
        yield "starter", _PASSES


def _bug_faults(evaluator: Evaluator) -> Iterator[tuple[str, str]]:
    problem, hints = evaluator.problem, Hints(evaluator, [])
    runs = {left: hints.learn(solution) for left, solution in hints.stages.items()}
    if fault := _fault_in_starter(runs[problem.bugs]):
        yield "starter", fault
        return
    faulty = set[int]()
    for left, run in reversed(runs.items()):
        numbers = [problem.bugs.index(bug) + 1 for bug in left]
        if faulty.intersection(numbers) or hints.find(run):
            continue
        faulty.update(numbers)
        names = f"bug{'s' * (len(left) > 1)} {' and '.join(map(str, numbers))}"
        fault = "passes every case. Add a case that it fails"
        if run.verdict != "accepted":
            fault = "gets no hint. Add cases that tell it from the other bugs"
        yield "bugs", f"With only {names} left, the starter {fault}."


def _fault_in_starter(run: Evaluation) -> str:
    for trial in run.trials:
        if trial.judgement.verdict not in ("accepted", "wrong_answer"):
            case, why = run.problem.case_name(trial.position), failure_text(run.problem, trial)
            return f"A starter with `bugs` must run, but on {case}: {why}"
    return _PASSES if run.verdict == "accepted" else ""
