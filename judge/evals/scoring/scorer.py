"""Score a sample of a task, unless the task has to be left out."""

import hashlib
import pickle

from msgspec import Struct
from msgspec.structs import replace

from judge.engine.evaluation import Evaluation, Trial
from judge.errors import InputError, JudgeError
from judge.evals.scoring.planning import Plan, empty_answer, plan_for
from judge.evals.scoring.running import TaskRunner, result_of, solution_of
from judge.evals.task import BASE, Task
from judge.guest.protocol import REFUSED
from judge.sandbox import Sandbox
from judge.submission.modules import MAX_SOURCE_BYTES
from judge.text import printable

KEPT_PLANS = 10_000
_DOUBT = (
    "a sample's class defines what its test cannot use from another process. "
    "Set `together` to true or false, or give a reference"
)


class Score(Struct, frozen=True, array_like=True):
    """`passed` is None where the sample could not be judged. `flaw` is about its whole task.

    `doubt` says why this sample alone could not be. The counts of single tests are whole only if
    the tests went on after a failure.
    """

    passed: bool | None
    result: str
    flaw: str = ""
    base_passed: bool | None = None
    is_together: bool = False
    share: float = 0.0
    tests_passed: int = 0
    tests_total: int = 0
    doubt: str = ""
    met_obstacle: bool = False

    @property
    def is_fault(self) -> bool:
        return self.passed is None and not (self.flaw or self.doubt)

    def failed_for(self, cause: str) -> "Score":
        """Give a failure its real cause, of which the tests saw only an effect."""
        return replace(self, result=f"failed: {cause}") if self.passed is False else self


class Scorer:
    """For one thread. With `partial`, a sample's tests go on after one fails."""

    def __init__(self, sandbox: Sandbox, *, partial: bool = False) -> None:
        self._runner, self._partial = TaskRunner(sandbox), partial
        self._plans: dict[bytes, Plan] = {}
        self._last: tuple[Task, bytes] | None = None

    def __call__(self, task: Task, code: str, plan: Plan | None = None) -> Score:
        """A `plan` that another scorer has made for this task spares the audit."""
        try:
            if plan:
                return self.score(task, plan, code)
            test = task.problem.test
            # EvalPlus's rules run the reference on each input, so a pass shows that it works.
            is_checked = bool(test and test.rule in ("humaneval+", "mbpp+") and not task.flaw)
            first = self.score(task, Plan(), code) if is_checked else None
            plan = self._plan(task, trusts_reference=bool(first and first.passed))
            return first if first and not plan.flaw else self.score(task, plan, code)
        except (JudgeError, OSError) as error:
            return fault(error)

    def plan(self, task: Task) -> Plan:
        """Raise JudgeError or OSError on a fault."""
        return plan_for(task, self._runner)

    def _plan(self, task: Task, trusts_reference: bool) -> Plan:
        if not self._last or self._last[0] is not task:
            self._last = task, hashlib.blake2b(pickle.dumps(task), digest_size=16).digest()
        if (key := self._last[1]) not in self._plans:
            if len(self._plans) >= KEPT_PLANS:
                self._plans.clear()
            self._plans[key] = plan_for(task, self._runner, trusts_reference=trusts_reference)
        return self._plans[key]

    def score(self, task: Task, plan: Plan, code: str, *, counts: bool = False) -> Score:
        """With `counts`, all of its tests are counted. Raise JudgeError or OSError on a fault."""
        if plan.flaw:
            return Score(None, f"not judged: {plan.flaw}", plan.flaw)
        task = task.with_test(is_together=True) if plan.is_together else task
        has_base = task.problem.test is not None and BASE in task.problem.test.parts
        try:
            if len(code) > MAX_SOURCE_BYTES:
                raise InputError(f"the sample is larger than {MAX_SOURCE_BYTES >> 20} MB")
            solution = solution_of(task, code)
        except InputError as error:
            return Score(False, f"failed: {error}", "", False if has_base else None)
        evaluation = self._runner.run(task, solution, goes_on=self._partial or counts)
        failure, (passed, total) = evaluation.failure, _counts(evaluation)
        if failure and _is_in_doubt(task, failure):
            return Score(None, f"not judged: {_DOUBT}", doubt=_DOUBT)
        if counts and failure and task.problem.test and not failure.outcome.value:
            # The test did not run, so only another answer can show how long it is.
            total = _counts(self._runner.run(task, empty_answer(task), goes_on=True))[1]
        result = result_of(task.problem, failure) if failure else "passed"
        base = evaluation.trials[0].passed if has_base else None
        share = float(not failure)
        if failure and self._partial:
            share = passed / total if task.problem.test else evaluation.score or 0.0
        score = Score(not failure, result, "", base, plan.is_together, share, passed, total)
        return replace(score, met_obstacle=True) if failure and failure.outcome.obstacle else score


def _is_in_doubt(task: Task, failure: Trial) -> bool:
    """A reference, or the task's word, shows that a right answer needs nothing that is refused."""
    is_settled = task.reference or (task.problem.test and task.problem.test.is_declared)
    return REFUSED in failure.outcome.causes and not is_settled


def fault(error: Exception) -> Score:
    return Score(None, printable(f"judge error: {error}"))


def _counts(evaluation: Evaluation) -> tuple[int, int]:
    """How many single tests passed, and how many there are."""
    trials = evaluation.trials
    if not evaluation.problem.test:
        return sum(trial.passed for trial in trials), len(evaluation.positions)
    passed = total = 0
    for trial in trials:
        part, count = trial.outcome.value or (0, 1)
        if trial.passed:
            part = count = max(count, 1)
        # A part can also fail outside its single tests.
        passed, total = passed + max(part, 0), total + max(count, max(part, 0) + (not trial.passed))
    return passed, total
