"""Score one sample. Its task's test runs in one guest, and calls the sample in another."""

import re

from msgspec import Struct

from judge.batch.tasks import Task
from judge.engine.execution import Contract, Execution, Outcome, read_reply
from judge.engine.grader import Grader
from judge.engine.solution import MAX_SOURCE_BYTES, Solution
from judge.errors import JudgeError
from judge.guest.codec import encode
from judge.model import Limits
from judge.sandbox import Budget, Sandbox, Stopped, heavy_imports
from judge.text import printable

MEMORY_MB = 2048
_MIN_REFERENCE_SECONDS = 20
_MAX_RESULT = 500
_CALL = encode(("call", *[None] * 5))[:-5]
_RUNS_TEXT = re.compile(r"\b(?:eval|exec|compile|loads)\(")


class Score(Struct, frozen=True, array_like=True):
    """`passed` is None where the sample could not be judged. `doubt` is about its whole task."""

    passed: bool | None
    result: str
    doubt: str = ""

    @property
    def is_fault(self) -> bool:
        return self.passed is None and not self.doubt


PASSED, TIMED_OUT = Score(True, "passed"), Score(False, "timed out")
INSEPARABLE = "its test needs the solution in its own process"
BAD_REFERENCE = "its own reference solution fails"


class Scorer:
    def __init__(self, tasks: dict[str, Task], seconds: float, sandbox: Sandbox) -> None:
        self._tasks, self._sandbox, self._limits = tasks, sandbox, Limits(seconds, MEMORY_MB)
        self._testers: dict[tuple[str, ...], Execution] = {}
        self._graders: dict[str, Grader] = {}
        self._doubts: dict[str, str] = {}

    def __call__(self, sample: tuple[str, str]) -> Score:
        task_id, code = sample
        task, source = self._tasks[task_id], _as_source(code)
        if len(source) > MAX_SOURCE_BYTES:
            return Score(False, f"failed: the sample is larger than {MAX_SOURCE_BYTES >> 20} MB")
        try:
            if task.problem:
                return self._grade(task_id, task, source)
            outcome = self._test(task, source, self._limits.seconds)
            if outcome.verdict is None:
                return PASSED
            doubt = self._doubt(task_id, task)
        except (JudgeError, OSError) as error:
            return Score(None, printable(f"judge error: {error}"))
        if doubt == INSEPARABLE:
            return Score(None, f"not judged: {doubt}", doubt)
        if outcome.verdict == "time_limit":
            return Score(False, TIMED_OUT.result, doubt)
        is_syntax = outcome.at_import and "SyntaxError" in outcome.classes and outcome.frames
        place = f" (<string>, line {outcome.frames[-1][1]})" if is_syntax else ""  # As human-eval.
        return Score(False, _failed(outcome.text + place), doubt)

    def _grade(self, task_id: str, task: Task, source: bytes) -> Score:
        assert task.problem
        if task_id not in self._graders:
            self._graders[task_id] = Grader(self._sandbox, task.problem, mistakes=[])
        grader = self._graders[task_id]
        if task.problem.checker:  # Many idle checkers would each hold a process.
            for other in self._graders.values():
                if other is not grader:
                    other.close()
        failure = grader.first_failure(Solution(source))
        if failure is None:
            return PASSED
        index, (_, mark) = failure
        if mark.verdict == "time_limit":
            return TIMED_OUT
        why = grader.explain(*failure)
        if mark.verdict == "judge_error":
            raise JudgeError(why)
        return Score(False, _failed(f"{task.problem.case_name(index)}: {why}"))

    def _test(self, task: Task, source: bytes, seconds: float) -> Outcome:
        budget = Budget(seconds)
        with Execution(
            self._sandbox, Solution(source), Contract(task.names, self._limits)
        ) as solution:
            if failure := solution.load(budget):
                return failure
            tester = self._tester(task)
            try:
                message = tester.relay(encode(("drive", task.setup, task.test, task.names)), budget)
                while message.startswith(_CALL):
                    message = tester.relay(solution.relay(message, budget), budget)
                outcome = read_reply(message)
            except BaseException as error:
                tester.close()  # It is in the middle of a test.
                if isinstance(error, Stopped):
                    return Outcome(error.verdict, text=str(error))
                raise
        # A test that runs a sample's text lets it in, so that guest must serve no other sample.
        if outcome.ends_guest or _RUNS_TEXT.search(task.setup + task.test):
            tester.close()
        return outcome

    def _tester(self, task: Task) -> Execution:
        code = _as_source(task.setup + task.test)
        if (preload := heavy_imports(code)) not in self._testers:
            contract = Contract((), self._limits, None, code)
            self._testers[preload] = Execution(self._sandbox, Solution(b""), contract)
        tester = self._testers[preload]
        if failure := tester.load():
            del self._testers[preload]
            raise JudgeError(f"The test's process did not start: {failure.text}")
        return tester

    def _doubt(self, task_id: str, task: Task) -> str:
        """After a failure, see whether the task's own solution would have passed."""
        if task.reference and task_id not in self._doubts:
            seconds, doubt = max(self._limits.seconds, _MIN_REFERENCE_SECONDS), ""
            if self._test(task, _as_source(task.reference), seconds).verdict:
                together = Solution(_as_source(f"{task.reference}\n{task.test}"))
                with Execution(self._sandbox, together, Contract((), self._limits)) as run:
                    doubt = BAD_REFERENCE if run.load(Budget(seconds)) else INSEPARABLE
            self._doubts[task_id] = doubt
        return self._doubts.get(task_id, "")


def _as_source(code: str) -> bytes:
    """The text is decoded already, so a `coding:` line in it must not decode it again."""
    return re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding)[:=]", r"\1 ", code).encode(
        errors="surrogatepass"
    )


def _failed(text: str) -> str:
    return f"failed: {printable(text[:_MAX_RESULT])}"
