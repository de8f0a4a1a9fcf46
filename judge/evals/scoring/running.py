"""Run code against a task, and put a failure into the terms of the benchmarks."""

from msgspec.structs import force_setattr

from judge.core.problem import Problem
from judge.engine.drivers import Driver
from judge.engine.drivers.benchmark import BenchmarkDriver, Testers
from judge.engine.drivers.program import TaskProgramDriver
from judge.engine.evaluation import Evaluation, Trial
from judge.engine.evaluator import Evaluator
from judge.errors import JudgeError
from judge.evals.task import Task
from judge.report import messages
from judge.sandbox import Sandbox
from judge.submission.solution import Solution
from judge.text import printable

_MAX_RESULT = 500
_KEPT_EVALUATORS = 4  # Each holds its task's inputs, which may be large.


class TaskRunner:
    """For one thread."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox, self._testers = sandbox, Testers(sandbox)
        self._evaluators: dict[tuple[int, bool], tuple[Evaluator, Problem]] = {}

    def run(self, task: Task, code: str | Solution, *, goes_on: bool = False) -> Evaluation:
        """With `goes_on`, the tests go on after one fails. Raise JudgeError or OSError."""
        key = id(task.problem), goes_on
        if not (kept := self._evaluators.pop(key, None)):
            problem = task.with_test(goes_on=True).problem if goes_on else task.problem
            kept = Evaluator(self._sandbox, problem, driver=self._driver(problem)), task.problem
        self._evaluators[key] = kept
        if len(self._evaluators) > _KEPT_EVALUATORS:
            del self._evaluators[next(iter(self._evaluators))]
        solution = solution_of(task, code) if isinstance(code, str) else code
        evaluation = kept[0].evaluate(solution, stop="slow" if goes_on else "failure")
        if (failure := evaluation.failure) and failure.judgement.verdict == "judge_error":
            raise JudgeError(messages.why(task.problem, failure))
        return evaluation

    def _driver(self, problem: Problem) -> Driver | None:
        if problem.test:
            return BenchmarkDriver(problem, self._testers)
        return (
            TaskProgramDriver(problem) if problem.kind == "program" and not problem.path else None
        )


def solution_of(task: Task, code: str) -> Solution:
    """A benchmark runs plain Python, even where the code looks like an exported notebook."""
    if task.problem.path:
        return Solution(code)
    solution = Solution("")
    force_setattr(solution, "source", task.program(code).encode(errors="surrogatepass"))
    return solution


def result_of(problem: Problem, failure: Trial) -> str:
    if failure.judgement.verdict == "time_limit":
        return "timed out"
    return f"failed: {printable(_why(problem, failure)[:_MAX_RESULT])}"


def _why(problem: Problem, failure: Trial) -> str:
    outcome = failure.outcome
    if not problem.test:
        name = (
            problem.case_name(failure.position) if problem.path else f"test {failure.position + 1}"
        )
        return f"{name}: {messages.why(problem, failure)}"
    if outcome.unfit:
        return messages.in_full(problem, failure)
    is_syntax = outcome.at_import and "SyntaxError" in outcome.classes and outcome.frames
    place = f" (<string>, line {outcome.frames[-1][1]})" if is_syntax else ""  # As human-eval.
    kind = "".join(outcome.classes[:1])
    if outcome.text and kind == "AssertionError":  # The text quotes the test.
        return outcome.text
    return ": ".join(filter(None, [kind, outcome.text])) + place
