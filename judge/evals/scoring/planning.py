"""Find out, by running its test, whether a task can be used and where that test must run.

No sample has a part in this, so none can get its task left out, or its test brought nearer.
"""

import keyword
import re
from typing import NamedTuple

from judge.core.problem import BenchmarkTest, Problem
from judge.engine.evaluation import Trial
from judge.evals.scoring.running import TaskRunner, result_of
from judge.evals.task import Task
from judge.evals.written_tests.repair import called_with_constants, checks_a_value
from judge.text import printable

REFERENCE_FAILS = "its reference fails: "
EMPTY_PASSES = "an answer that does nothing passes its test"
_PATIENT_SECONDS = 20
# Codeforces shows 511 characters of a test, with CRLF at each line's end, and then three dots.
_LENGTH_WHEN_CUT = 514
_ASK = "its test {}, which may need the sample in its own process. Set `together` to true or false"


class Plan(NamedTuple):
    """With a `flaw`, the task is left out."""

    flaw: str = ""
    is_together: bool = False


def plan_for(task: Task, runner: TaskRunner, *, trusts_reference: bool = False) -> Plan:
    """Raise JudgeError or OSError if the judge fails."""
    if task.flaw or task.problem.path:  # `judge verify` answers for a bank's problems.
        return Plan(task.flaw)
    if not task.reference and (flaw := _cut_test(task.problem)):
        return Plan(flaw)
    test, flaws = task.problem.test, []
    task = task.with_seconds(max(task.problem.limits.seconds, _PATIENT_SECONDS))
    ways = [task]
    if test and task.reference and not (test.rule or test.is_together or test.is_declared):
        ways.append(task.with_test(is_together=True))
    for each in ways:
        flaw = "" if trusts_reference else _reference_flaw(each, runner)
        flaws.append(flaw or (EMPTY_PASSES if _empty_passes(each, runner) else ""))
        if not flaws[-1]:
            is_together = bool(each.problem.test and each.problem.test.is_together)
            return Plan(_probed(each, runner), is_together)
    return Plan(flaws[-1])


def empty_answer(task: Task) -> str:
    return "".join(f"def {name}(*_, **__): pass\n" for name in task.names)


def _cut_test(problem: Problem) -> str:
    """Some data sets store a test as a web page showed it. No right program passes that."""
    for number, case in enumerate(problem.cases if problem.kind == "program" else (), 1):
        for name, text in ("input", str(case.stdin)), ("output", str(case.output)):
            if text.endswith("...") and len(text) + text.count("\n") == _LENGTH_WHEN_CUT:
                return f"the stored {name} of test {number} is cut short, and ends in `...`"
    return ""


def _reference_flaw(task: Task, runner: TaskRunner) -> str:
    """Of several stored solutions, one that passes is enough."""
    flaw = ""
    for code in filter(None, (task.reference, *task.other_references)):
        if not (failure := runner.run(task, code).failure):
            return ""
        flaw = flaw or REFERENCE_FAILS + _cause(task.problem, failure)
    return flaw


def _empty_passes(task: Task, runner: TaskRunner) -> bool:
    problem = task.problem
    prints = problem.kind == "program" and any(str(case.output).strip() for case in problem.cases)
    if (prints and not problem.checker) or _is_evident(task):
        return False
    if problem.test and not problem.test.rule:
        codes = problem.test.parts.values()
        if any(checks_a_value(code, problem.function) for code in codes):
            return False  # Most of HumanEval, which is spared a run for each task.
    return not runner.run(task, empty_answer(task)).failure


def _is_evident(task: Task) -> bool:
    test = task.problem.test
    if not test or test.rule or test.setup.strip():
        return False
    called = (set(called_with_constants(code)) for code in test.parts.values())
    return all(names and names <= set(task.problem.names) for names in called)


def _probed(task: Task, runner: TaskRunner) -> str:
    """Watch the test at work on a stand-in for the sample. A reference has shown most of it."""
    if not (test := task.problem.test) or test.rule:
        return ""
    is_settled = test.is_together or test.is_declared or task.form == "snippet"
    if (task.reference and (is_settled or not _may_patch(test))) or _is_evident(task):
        return ""
    probe = task.with_test(rule="probe", is_together=True)
    for trial in runner.run(probe, empty_answer(task), goes_on=True).trials:
        match trial.outcome.classes[:1]:
            case ["Patches"] if not is_settled:
                return _ASK.format(printable(trial.outcome.text))
            case ["Reaches"] if not (is_settled or task.reference):
                return _ASK.format(printable(trial.outcome.text)) + ", or give a reference"
            case ["Patches"] | ["Reaches"]:
                pass
            case _ if not (trial.passed or task.reference):
                return f"its test fails: {_cause(probe.problem, trial)}"
    return ""


def _may_patch(test: BenchmarkTest) -> bool:
    """That takes a fixture, or a module: one that it imports, or one that its setup does."""
    code = "\n".join(test.parts.values())
    if any(sign in code for sign in ("import", "def test", "__builtins__")):
        return True
    lines = " ".join(line for line in test.setup.splitlines() if "import" in line)
    lent = set(re.findall(r"\w+", lines)).difference(keyword.kwlist)
    return any(name in code and re.search(rf"\b{name}\b", code) for name in lent)


def _cause(problem: Problem, failure: Trial) -> str:
    return result_of(problem, failure).removeprefix("failed: ")
