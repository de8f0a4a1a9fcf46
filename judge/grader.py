"""Evaluate, diagnose and report: the three steps of grading a solution."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.core.problem import Problem
from judge.core.result import Inspected, Report
from judge.core.spec import Case
from judge.core.suite import SuiteCase
from judge.diagnosis.diagnoser import Diagnoser, Diagnosis
from judge.engine.evaluation import Evaluation
from judge.engine.evaluator import Evaluator
from judge.engine.questions import evaluate_all
from judge.errors import InputError, JudgeError
from judge.formats.package import Package
from judge.report import messages
from judge.report.building import Reporter, values
from judge.report.details import printed_by
from judge.sandbox import Sandbox
from judge.submission.solution import Solution

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Grader:
    """Grades many solutions to one problem, in one thread. `Judge.grader` makes one.

    On a machine that lacks the bank, `known` is a pickled `Package`, or only its mistakes.
    A caller that shows no counterexample or demo saves their time with `counterexamples=False`.
    """

    def __init__(
        self,
        sandbox: Sandbox,
        problem: Problem,
        known: Package | list[Solution] | None = None,
        *,
        counterexamples: bool = True,
    ) -> None:
        self.problem, self._counterexamples = problem, counterexamples
        self.package = known if isinstance(known, Package) else Package(problem)
        if problem.suite:
            from judge.engine.collection import collected  # No other run pays for this import.

            self.problem = problem = collected(sandbox, problem, self.package)
        self.evaluator = Evaluator(sandbox, problem)
        mistakes = known.copy if isinstance(known, list) else self.package.mistakes
        self._diagnoser = Diagnoser(self.evaluator, self.package, mistakes)
        self._reporter = Reporter(problem, sandbox.confinement)
        self.last_seconds: float | None = None  # See `_cpu_seconds`. No report holds it.
        self._reference_seconds: float | None = None

    def grade(self, solution: Solution, *, examples: bool = False, reveal: bool = False) -> Report:
        """Grade one solution. A fault of the judge's own gives the verdict `judge_error`.

        Args:
            solution: The code.
            examples: Leave out the hidden cases.
            reveal: Show hidden cases as examples are shown.

        Example:
            >>> grader.grade(Solution("def hinge_loss(y, scores): return 0")).verdict
            'wrong_answer'
        """
        (report,) = grade_questions([self], solution, examples=examples, reveal=reveal)
        return self.with_demo(report, solution)

    def inspect(self, solution: Solution, *, examples: bool = False) -> Inspected:
        """Grade, and also give the whole values of the examples and of the counterexample.

        Example:
            >>> grader.inspect(solution).values["example 1"]
            Values(expected=0.525, actual=0, are_compared=True)
        """
        grader = self._for_scope(examples)
        found = _diagnosed([grader], solution, examples, False, None)[grader]
        report = self.with_demo(grader._reporter.report(*found, reveal=False), solution)
        return Inspected(report, values(*found))

    def with_demo(self, report: Report, solution: Solution) -> Report:
        """Add what the problem's `demo` prints, if the report accepts the solution."""
        is_solved = report.verdict == "accepted" and report.total == len(self.problem.cases)
        if not (self.problem.demo and is_solved and self._counterexamples):
            return report
        from judge.diagnosis.demo import demo_of  # No other run pays for this import.

        try:
            outcome = demo_of(self.evaluator, solution)
        except (JudgeError, OSError) as error:
            return replace(report, demo=f"The judge could not run the demo: {error}")
        ending = f"\nThe demo did not finish. {messages.raised(outcome)}" if outcome.verdict else ""
        return replace(report, demo=(printed_by(outcome) + ending).lstrip("\n"))

    def reference_seconds(self) -> float | None:
        """Time the reference as `last_seconds` times a solution. It runs only the first time."""
        if self._reference_seconds is None:
            with suppress(InputError, JudgeError, OSError):  # A copy for students has none.
                evaluation = self.evaluator.evaluate(self.package.reference(), stop="failure")
                self._reference_seconds = _cpu_seconds(evaluation)
        return self._reference_seconds

    def _for_scope(self, examples: bool) -> "Grader":
        """With no case to run, all that can be checked is that the answer is there."""
        problem = self.problem
        if problem.examples or (problem.hidden and not examples):
            return self
        bare = replace(problem, script=None, checker=None, at_least=None, at_most=None)
        case = SuiteCase() if problem.suite else Case()
        return Grader(self.evaluator.sandbox, bare.only([case]), [])

    def inspect_case(self, solution: Solution, case: Case) -> Inspected:
        """Grade on a learner's own input, by what the reference makes of it."""
        from judge.diagnosis.generation import answered  # No other run pays for this import.

        sandbox, problem = self.evaluator.sandbox, self.problem
        (trial,) = (
            Evaluator(sandbox, problem.only([case])).evaluate(self.package.reference()).trials
        )
        if not (filled := answered(problem, case, trial.outcome)):
            cause = messages.raised(trial.outcome).replace("The solution", "It").partition("\n")[0]
            raise InputError(f"The reference cannot answer this input. {cause}")
        return Grader(sandbox, problem.only([filled]), []).inspect(solution, examples=True)


def _cpu_seconds(evaluation: Evaluation) -> float | None:
    """Return what the cases of an accepted answer took, without its imports."""
    is_accepted = evaluation.verdict == "accepted"
    return sum(trial.outcome.seconds for trial in evaluation.trials) if is_accepted else None


def grade_questions(
    graders: Sequence[Grader],
    solution: Solution,
    *,
    examples: bool = False,
    reveal: bool = False,
    on_interim: Callable[[Report], object] | None = None,
) -> list[Report]:
    """Grade one file or notebook on several problems, for which a notebook runs only once.

    `on_interim` is given each failure of its definitions alone, before the whole of it runs.
    """
    graders = [grader._for_scope(examples) for grader in graders]
    found = _diagnosed(graders, solution, examples, reveal, on_interim)
    return [grader._reporter.report(*found[grader], reveal=reveal) for grader in graders]


def _diagnosed(
    graders: Sequence[Grader],
    solution: Solution,
    examples: bool,
    reveal: bool,
    on_interim: Callable[[Report], object] | None,
) -> dict[Grader, tuple[Evaluation, Diagnosis]]:
    owners, found = {grader.evaluator: grader for grader in graders}, {}
    questions = {
        each: range(len(each.problem.examples if examples else each.problem.cases))
        for each in owners
    }
    try:
        with closing(evaluate_all(questions, solution, "slow")) as results, ExitStack() as stack:
            threads, searches, interims = None, {}, {}
            for evaluator, evaluation in results:
                grader = owners[evaluator]
                diagnoser, is_wanted = grader._diagnoser, grader._counterexamples and not reveal
                if evaluation.is_interim:
                    interims[grader] = evaluation
                    if is_wanted:
                        threads = threads or _one_thread(stack)
                        searches[grader] = diagnoser.search_ahead(evaluation, threads)
                    if on_interim:
                        on_interim(grader._reporter.report(evaluation, Diagnosis(), reveal=reveal))
                    continue
                diagnosis = diagnoser.diagnose(
                    evaluation, with_counterexample=is_wanted, ahead=searches.get(grader)
                )
                diagnosis = diagnoser.observed(evaluation, diagnosis, interims.get(grader))
                found[grader], grader.last_seconds = (
                    (evaluation, diagnosis),
                    _cpu_seconds(evaluation),
                )
    except (JudgeError, OSError) as error:
        for evaluator, grader in owners.items():
            fault = Evaluation(
                grader.problem, solution, questions[evaluator], fault=str(error) or repr(error)
            )
            found.setdefault(grader, (fault, Diagnosis()))
    return found


def _one_thread(stack: ExitStack) -> "Executor":
    from concurrent.futures import ThreadPoolExecutor  # Only a notebook pays for this import.

    threads = ThreadPoolExecutor(1)
    stack.callback(threads.shutdown, cancel_futures=True)
    return threads
