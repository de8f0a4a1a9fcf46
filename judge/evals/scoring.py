"""Put a sample's verdict into the terms of the benchmarks."""

from msgspec import Struct
from msgspec.structs import replace

from judge.core.problem import BenchmarkTest, Problem
from judge.engine.drivers import Testers
from judge.engine.evaluation import Evaluator, Trial
from judge.errors import InputError, JudgeError
from judge.evals.tasks import Task
from judge.report import messages
from judge.sandbox import Sandbox
from judge.submission.modules import MAX_SOURCE_BYTES
from judge.submission.solution import Solution
from judge.text import printable

_MIN_REFERENCE_SECONDS = 20
_MAX_RESULT = 500
INSEPARABLE = "its test needs the solution in its own process"
BAD_REFERENCE = "its own reference solution fails"


class Score(Struct, frozen=True, array_like=True):
    """`passed` is None where the sample could not be judged. `caveat` is about its whole task."""

    passed: bool | None
    result: str
    caveat: str = ""

    @property
    def is_fault(self) -> bool:
        return self.passed is None and not self.caveat


class Scorer:
    def __init__(self, tasks: dict[str, Task], sandbox: Sandbox) -> None:
        self._tasks, self._sandbox, self._testers = tasks, sandbox, Testers(sandbox)
        self._evaluators: dict[str, Evaluator] = {}
        self._caveats: dict[str, str] = {}

    def __call__(self, sample: tuple[str, str]) -> Score:
        task_id, code = sample
        task = self._tasks[task_id]
        if len(code) > MAX_SOURCE_BYTES:
            return Score(False, f"failed: the sample is larger than {MAX_SOURCE_BYTES >> 20} MB")
        try:
            solution = Solution(code)
        except InputError as error:
            return Score(False, f"failed: {error}")
        if task_id not in self._evaluators:
            self._evaluators[task_id] = self._evaluator(task.problem)
        try:
            failure = self._evaluators[task_id].evaluate(solution, stop="failure").failure
            if failure is None:
                return Score(True, "passed")
            if failure.judgement.verdict == "judge_error":
                raise JudgeError(messages.why(task.problem, failure))
            if task_id not in self._caveats:
                self._caveats[task_id] = self._caveat(task)
        except (JudgeError, OSError) as error:
            return Score(None, printable(f"judge error: {error}"))
        if (caveat := self._caveats[task_id]) == INSEPARABLE:
            return Score(None, f"not judged: {caveat}", caveat)
        if failure.judgement.verdict == "time_limit":
            return Score(False, "timed out", caveat)
        return Score(
            False, f"failed: {printable(_why(task.problem, failure)[:_MAX_RESULT])}", caveat
        )

    def _evaluator(self, problem: Problem) -> Evaluator:
        return Evaluator(self._sandbox, problem, testers=self._testers)

    def _caveat(self, task: Task) -> str:
        """After a failure, see whether the task's own solution would have passed."""
        problem, test = task.problem, task.problem.test
        if not (task.reference and test):
            return ""
        seconds = max(problem.limits.seconds, _MIN_REFERENCE_SECONDS)
        apart = replace(problem, limits=replace(problem.limits, seconds=seconds))
        if self._evaluator(apart).evaluate(Solution(task.reference)).verdict == "accepted":
            return ""
        together = self._evaluator(replace(apart, test=BenchmarkTest("", "")))
        verdict = together.evaluate(Solution(f"{task.reference}\n{test.code}")).verdict
        return INSEPARABLE if verdict == "accepted" else BAD_REFERENCE


def _why(problem: Problem, failure: Trial) -> str:
    outcome = failure.outcome
    if not problem.test:
        return f"{problem.case_name(failure.position)}: {messages.why(problem, failure)}"
    if outcome.unfit:
        return messages.in_full(problem, failure)
    is_syntax = outcome.at_import and "SyntaxError" in outcome.classes and outcome.frames
    place = f" (<string>, line {outcome.frames[-1][1]})" if is_syntax else ""  # As human-eval.
    return outcome.text + place
