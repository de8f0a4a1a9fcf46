"""The Python API: a method for each command but `host`, `join` and `submit`.

The commands call them too. A method imports its own package when it is called, so that `judge run`
starts quickly.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, overload

import msgspec

from judge.core.problem import Problem
from judge.core.result import Report
from judge.core.spec import Spec, Summary
from judge.errors import InputError
from judge.formats.bank import Banks, current_bank
from judge.formats.loader import ProblemError, load
from judge.formats.package import Package
from judge.grader import Grader
from judge.report.statement import markdown, teaching_step
from judge.sandbox import Sandbox
from judge.submission.reading import is_folder, read_answer, read_answers
from judge.submission.solution import Solution

if TYPE_CHECKING:
    from judge.authoring.export.autograder import Autograder
    from judge.authoring.export.private_copy import Copied
    from judge.authoring.fill import Filled
    from judge.authoring.verification.verify import Verification
    from judge.batch.pool import Pool
    from judge.classroom.grading import Marked
    from judge.core.assignment import Assignment, AssignmentReport
    from judge.doctor import Health
    from judge.evals.samples.audit import Audit
    from judge.evals.samples.run import Scores
    from judge.evals.samples.statistics import Comparison
    from judge.importers.deep_ml.bank import Imported
    from judge.importers.writing import ImportedAssignment
    from judge.workspace.history import History, Progress
    from judge.workspace.study import StudyPlan

Path = str | os.PathLike[str]


class Judge:
    """Finds problems and grades solutions. Its helper processes last until it is closed.

    Threads may share it, and it can be pickled or used after a fork. Wrong input raises
    `InputError`, and a fault of the judge's own that is no verdict raises `JudgeError`.

    Args:
        bank: A folder with `problems/`, searched before the shipped bank.
        python: The interpreter that runs solutions. The default is this one.

    Example:
        >>> with Judge() as judge:
        ...     judge.run("hinge-loss", "solution.py").verdict
        'accepted'
    """

    def __init__(self, bank: Path | None = None, python: Path | None = None) -> None:
        self._bank, self._python = _text(bank), _text(python)
        self.banks, self.sandbox = Banks(self._bank), Sandbox(self._python)

    def __enter__(self) -> Judge:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the helper processes. Any later use starts new ones."""
        self.sandbox.close()

    def problems(
        self, on_error: Callable[[InputError], object] | None = None, *, search: str = ""
    ) -> list[Summary]:
        """List the bank in its order, as `judge list` does.

        Args:
            on_error: Is given the error of each broken file, which would else be raised.
            search: Words that each listed problem must have in its id, title, topic or track.
        """
        from judge.bank.listing import survey
        from judge.bank.search import search as matching

        found, faults = survey(self.banks.first)
        for error in dict.fromkeys(faults.values()):
            if on_error is None:
                raise error
            on_error(error)
        return matching(found, search)

    def progress(
        self, workspace: Path = ".", on_error: Callable[[InputError], object] | None = None
    ) -> dict[str, Progress]:
        """Map the id of each problem that has a submission there to `solved` or `tried`.

        Any folder in a workspace stands for it, here and in the other methods that read one.
        A history that cannot be read gives no progress, and its error goes to `on_error`.
        """
        return _history(workspace).progress(self.banks.first, on_error)

    def next(self, workspace: Path = ".", *, track: str = "") -> Summary | None:
        """Return the first unsolved problem, from the track last worked in on, or None.

        Args:
            workspace: The folder whose history says what is solved.
            track: Words of the one track to look in, or "interview", or "review".
        """
        return self.plan(workspace).next(track)

    def plan(self, workspace: Path = ".") -> StudyPlan:
        """Return what `next` chooses from. Its `reviews()` are the problems to solve again."""
        from judge.bank.listing import survey
        from judge.workspace.study import StudyPlan

        return StudyPlan(survey(self.banks.first)[0], _history(workspace), self.banks.first)

    def solution(
        self, problem: Path | Problem, *, reveal: bool = False, workspace: Path = "."
    ) -> list[Solution]:
        """Return the reference and then the other right solutions.

        Args:
            problem: An id, a YAML file or a `Problem`.
            reveal: Return them even though the problem is not solved.
            workspace: The folder whose history says whether it is.
        """
        problem = self.load(problem)
        right = Package(problem).right_solutions()
        if not (reveal or _history(workspace).is_solved(problem)):
            raise InputError(
                f"`{problem.id}` is not solved in this workspace yet. `judge teach {problem.id}` "
                "helps one step at a time, and --reveal shows the solutions now."
            )
        return right

    def teach(self, problem: Path | Problem, step: int = 1) -> str:
        """Return one of a problem's teaching sections as Markdown, counting from 1."""
        return teaching_step(self.load(problem), step)

    def load(self, problem: Path | Problem) -> Problem:
        """Read a problem, given its id or its file. The other methods take any of the three."""
        if isinstance(task := self.task(problem), Problem):
            return task
        names = ", ".join(each.id for each in task.problems)
        raise InputError(f"`{task.id}` is an assignment. Name one of its problems: {names}.")

    def task(self, task: Path | Problem | Assignment) -> Problem | Assignment:
        """Read a problem or an assignment, whichever this id or file is."""
        if not isinstance(task, (str, os.PathLike)):
            return task
        path = self._find(task)
        try:
            return load(path)
        except ProblemError:
            from judge.formats.assignment import is_assignment, load_assignment

            if not is_assignment(path):
                raise
        return load_assignment(path)

    def show(self, problem: Path | Problem | Assignment, *, teach: bool = False) -> str:
        """Return a statement as Markdown. `teach` adds the teaching sections."""
        if isinstance(task := self.task(problem), Problem):
            from judge.engine.made_cases import to_show

            return markdown(to_show(self.sandbox, task), teach=teach)
        from judge.report.assignment import assignment_markdown

        return assignment_markdown(task, teach=teach)

    def start(
        self,
        problem: Path | Problem | Assignment,
        folder: Path | None = None,
        *,
        again: bool = False,
        on_kept: Callable[[str], object] | None = None,
    ) -> str:
        """Write a starter at `<folder>/<id>/solution.py`, and return that path.

        A step of a project is added to the end of the project's one file.

        Args:
            problem: An id, a YAML file, a `Problem` or an `Assignment`.
            folder: The default is the workspace that we stand in, or else the current folder.
            again: Replace a draft that is there, and keep it as earlier code.
            on_kept: Is given the path of that copy.
        """
        from judge.authoring.handouts.handout import starters
        from judge.workspace import location, starting

        task, home = self.task(problem), location.from_here() if folder is None else folder
        kept = starting.start(task, starters(self.sandbox, task), os.fspath(home), again=again)
        if kept and on_kept:
            on_kept(kept)
        return location.draft_path(os.fspath(home), task.draft_id)

    def grader(self, problem: Path | Problem) -> Grader:
        """Return a `Grader`, whose `grade` is the quickest way through many solutions."""
        return Grader(self.sandbox, self.load(problem))

    @overload
    def run(
        self,
        problem: Problem,
        solution: Path | Solution | list[Solution],
        *,
        examples: bool = ...,
        reveal: bool = ...,
    ) -> Report: ...

    @overload
    def run(
        self,
        problem: Path | Assignment,
        solution: Path | Solution | list[Solution],
        *,
        examples: bool = ...,
        reveal: bool = ...,
    ) -> Report | AssignmentReport: ...

    def run(
        self,
        problem: Path | Problem | Assignment,
        solution: Path | Solution | list[Solution],
        *,
        examples: bool = False,
        reveal: bool = False,
    ) -> Report | AssignmentReport:
        """Grade one solution. An assignment gives an `AssignmentReport`.

        Args:
            problem: An id, a YAML file, a `Problem` or an `Assignment`.
            solution: A .py file, a notebook, one student's folder or zip, a `Solution`, or
                what `read` returns.
            examples: Leave out the hidden cases.
            reveal: Show hidden cases as examples are shown.

        Example:
            >>> judge.run("hinge-loss", Solution("def hinge_loss(y, scores): return 0")).message
            'Example 1: Expected 0.525, got 0.'
        """
        task = self.task(problem)
        if isinstance(solution, Solution):
            solution = [solution] * (1 if isinstance(task, Problem) else len(task.problems))
        solutions = solution if isinstance(solution, list) else self.read(task, solution)
        if not isinstance(task, Problem):
            from judge.classroom.autograding.marker import run

            return run(self.sandbox, task, solutions, examples=examples, reveal=reveal)
        (code,) = solutions
        return self.grader(task).grade(code, examples=examples, reveal=reveal)

    def read(
        self,
        problem: Path | Problem | Assignment,
        work: Path,
        on_flag: Callable[[str], object] = lambda flag: None,
    ) -> list[Solution]:
        """Return what `run` would grade for each problem.

        Args:
            problem: An id, a YAML file, a `Problem` or an `Assignment`.
            work: A .py file, a notebook, or one student's folder or zip.
            on_flag: Is told what `grade` would flag or doubt about a folder's files.
        """
        task, path = self.task(problem), os.fspath(work)
        if not is_folder(path):
            if isinstance(task, Problem):
                return [read_answer(path, task)]
            return read_answers(path, task.problems)
        from judge.classroom.intake.one_student import read_folder
        from judge.core.assignment import Assignment

        submission = read_folder(path, Assignment.of(task))
        for flag in submission.flags:
            on_flag(flag)
        return submission.solutions

    def doctor(self) -> Health:
        """Try each protection on this machine. `ok` says whether all of them work."""
        from judge.doctor import examine

        return examine(self.sandbox)

    def serve(self, workspace: Path | None = None, port: int | None = None) -> None:
        """Print the address of the web page, and serve it until Ctrl-C.

        Args:
            workspace: Where drafts and history are kept. The default is as for `start`.
            port: The default is 8765, or any free port.
        """
        from judge.web import require_web
        from judge.workspace.location import around

        require_web()
        from judge.web.server import serve

        folder = around() if workspace is None else os.fspath(workspace)
        serve(self.sandbox, self.banks.first, folder, port)

    def new(self, problem_id: str) -> list[str]:
        """Write a small problem to start from, and return the paths of its files."""
        from judge.authoring.scaffold import new

        return new(problem_id, self._bank or current_bank() or "")

    def fill(self, problem: Path) -> Filled:
        """Write the outputs that a problem's file lacks, and draw its generated cases."""
        from judge.authoring.fill import fill
        from judge.formats.assignment import is_assignment

        if is_assignment(path := self._find(problem)):
            raise InputError(f"{path} is an assignment. Fill each of its problems.")
        return fill(self.sandbox, path)

    def verify(
        self, *problems: Path, mutants: bool = False, workers: int | None = None
    ) -> Iterator[Verification]:
        """Check these problems, or the whole bank, and yield each one's result in turn.

        Args:
            problems: Ids or YAML files. An assignment stands for its questions.
            mutants: Also check that the cases fail each small change to the reference.
            workers: How many processes to use. The default is one for each core.

        Example:
            >>> [result.findings for result in judge.verify("hinge-loss")]
            [[]]
        """
        from judge.authoring.verification.assignments import to_verify, verifier

        items = to_verify(self._find_all(problems), questions=bool(problems))
        return self._pool(workers, unconfined=True).map(partial(verifier, mutants), items)

    def copy(self, problem: Path | Problem | Assignment, out: Path) -> Copied:
        """Copy a problem or an assignment into the bank `out`, with fresh cases for public ones."""
        from judge.authoring.export.private_copy import copy

        return copy(self.sandbox, self.task(problem), os.fspath(out))

    def pack(self, *problems: Path, out: Path) -> list[str]:
        """Write these problems and assignments, or all, to a new bank for students.

        An assignment comes with a notebook and a .py file to work in. Return the problems' ids.
        """
        from judge.authoring.export.pack import pack

        return pack(self.sandbox, list(map(self.task, self._find_all(problems))), os.fspath(out))

    def schema(self) -> dict[str, Any]:
        """Return the JSON Schema of a problem file."""
        dialect = "https://json-schema.org/draft/2020-12/schema"
        return {"$schema": dialect, **msgspec.json.schema(Spec)}

    def grade(
        self,
        problem: Path | Problem | Assignment,
        submissions: Path,
        out: Path,
        *,
        points: float | None = None,
        assignment: str | None = None,
        worksheet: Path | None = None,
        one_student: bool = False,
        depth: int | None = None,
        late_penalty: str | float | None = None,
        due: str | None = None,
        hidden_results: str = "after_published",
        time_limit: float | None = None,
        skip_references: bool = False,
        workers: int | None = None,
        scheduler: str | None = None,
        allow_unconfined: bool = False,
    ) -> Marked:
        """Grade a class, and write its gradebooks and feedback.

        Args:
            problem: An id, a YAML file, a `Problem` or an `Assignment`.
            submissions: A folder, a zip or one file.
            out: The folder to write to. It remembers `points`, `assignment`, `worksheet`,
                `late_penalty` and `due` for the next run.
            points: What a full score is worth. The default is the worksheet's maximum, else
                an assignment's own points, else 100.
            assignment: The name of the column for Canvas.
            worksheet: Moodle's offline grading worksheet, to fill in.
            one_student: All the submitted files are one student's.
            depth: Each file or folder this many levels down is a student's.
            late_penalty: Points, a share such as "20%", or either for each day, as "10%/day".
            due: The deadline, as "2026-03-14 23:59". "none" takes back the last run's.
            hidden_results: When Gradescope shows hidden cases' results, as for `gradescope`.
            time_limit: Seconds after which grading stops. What is unfinished gets `judge_error`.
            skip_references: Do not first check that each reference passes.
            workers: How many processes to use. The default is one for each core.
            scheduler: The address of a dask scheduler to run on.
            allow_unconfined: Run the code even where it cannot be confined.

        Example:
            >>> marked = judge.grade("hinge-loss", "submissions.zip", "grades", points=10)
            >>> [(grade.student.name, grade.score) for grade in marked.grades]
            [('ann', 1.0), ('bob', 0.5)]
        """
        from judge.authoring.handouts.starter_folder import given_text
        from judge.classroom.export.worksheet import Worksheet
        from judge.classroom.grading import grade_class
        from judge.classroom.options import Gradebook
        from judge.core.assignment import Assignment

        if one_student and depth:
            raise InputError("Give --one-student or --depth, and not both.")
        pool = self._pool(workers, scheduler, allow_unconfined, [submissions]).checked()
        task = Assignment.of(self.task(problem))
        book = Gradebook(
            os.fspath(out),
            points,
            assignment,
            Worksheet(os.fspath(worksheet)) if worksheet else None,
            0 if one_student else depth,
            None if late_penalty is None else str(late_penalty),
            hidden_results,
            None if due is None else str(due),
            time_limit,
            not skip_references,
            tuple(given_text(task)),
        )
        return grade_class(pool, task, os.fspath(submissions), book)

    def gradescope(
        self,
        problem: Path | Problem | Assignment,
        out: Path,
        *,
        points: float | None = None,
        hidden_results: str = "after_published",
        packages: Iterable[str] = (),
        minutes: float = 10,
    ) -> Autograder:
        """Write a zip to upload to Gradescope as an autograder, once each reference has passed.

        Args:
            problem: An id, a YAML file, a `Problem` or an `Assignment`.
            out: The zip to write.
            points: What a full score is worth. The default is an assignment's own points, or 100.
            hidden_results: When students see the results of hidden cases: "after_published",
                "after_due_date", "visible" (at once) or "hidden" (never).
            packages: More requirements to install, such as "seaborn==0.13.2".
            minutes: The time limit that the assignment has on Gradescope.

        Example:
            >>> judge.gradescope("hw1", "autograder.zip").points
            10.0
        """
        from judge.authoring.export.autograder import check_place, write_autograder
        from judge.classroom.autograding.references import check_references
        from judge.classroom.export.gradescope import NOT_GRADED, check_visibility
        from judge.core.assignment import Assignment

        task, path = Assignment.of(self.task(problem)), os.fspath(out)
        task = task.worth(points or task.points)
        check_visibility(hidden_results)
        check_place(path)
        check_references(self._pool(1, unconfined=True), task)
        options = ["--hidden-results", hidden_results, "--points", repr(task.points)]
        return write_autograder(
            task, path, self.sandbox.python, packages, options, NOT_GRADED, minutes
        )

    def samples(
        self,
        samples: Path,
        tasks: Path,
        out: Path,
        *,
        k: Iterable[int] = (1, 10, 100),
        timeout: float | None = None,
        extract: bool = False,
        starts_in_reasoning: bool = False,
        by: str | None = None,
        fields: Iterable[tuple[str, Any]] | dict[str, Any] = (),
        workers: int | None = None,
        scheduler: str | None = None,
        allow_unconfined: bool = False,
    ) -> Scores:
        """Score a file of model-written code.

        Args:
            samples: JSON Lines, each with a `task_id` and a `completion` or a `solution`.
            tasks: A benchmark's file of tasks, a bank, or the records of `prompts`.
            out: The file for each record, with `passed` and `result`.
            k: The k of pass@k.
            timeout: CPU seconds for a sample, or for each case of a program or a bank's task.
            extract: Take the code from each reply: past its reasoning, and out of its fences.
            starts_in_reasoning: The same, for a chat template that opens `<think>` itself.
            by: A field of the tasks or of the samples, by which pass@k is also grouped.
            fields: Give every task these fields, such as a `tolerance`.
            workers: As for `grade`, and so are `scheduler` and `allow_unconfined`.

        Example:
            >>> judge.samples("samples.jsonl", "HumanEval.jsonl.gz", "results.jsonl").pass_at_k
            {'pass@1': 0.5}
        """
        from judge.evals.samples.run import Options, score_samples

        pool = self._pool(workers, scheduler, allow_unconfined, [samples, tasks]).checked()
        if self.banks.holds(os.fspath(out), os.fspath(tasks)):
            raise InputError(f"--out would write {out} into a bank. Choose another file.")
        paths = os.fspath(samples), os.fspath(tasks), os.fspath(out)
        options = Options(timeout, extract, starts_in_reasoning)
        return score_samples(
            pool, self.banks, *paths, options, ks=list(k), by=by, fields=dict(fields)
        )

    def tasks(
        self,
        tasks: Path,
        *,
        timeout: float | None = None,
        fields: Iterable[tuple[str, Any]] | dict[str, Any] = (),
        workers: int | None = None,
        scheduler: str | None = None,
        allow_unconfined: bool = False,
    ) -> Iterator[Audit]:
        """Yield for each task whether it is `usable`, and else the `reason`.

        The arguments are those of `samples`.
        """
        from judge.evals.samples.audit import audit

        pool = self._pool(workers, scheduler, allow_unconfined, [tasks]).checked()
        return audit(pool, self.banks, os.fspath(tasks), timeout, dict(fields))

    def compare(self, a: Path, b: Path) -> Comparison:
        """Give the paired difference in pass@1, `b` less `a`, between two results of `samples`."""
        from judge.evals.samples.statistics import compare

        return compare(os.fspath(a), os.fspath(b))

    def prompts(self, *problems: Path) -> list[dict[str, object]]:
        """Return a task record, with a prompt for a model, for these problems or for all."""
        from judge.evals.benchmarks.formats import prompt_record

        paths = self.banks.find_all([os.fspath(each) for each in problems])
        return [prompt_record(self.load(path)) for path in paths]

    def import_deep_ml(
        self, clone: Path, out: Path, *, workers: int | None = None, allow_unconfined: bool = False
    ) -> Imported:
        """Convert a clone of Deep-ML's questions into the bank `out`, as `judge import` does."""
        from judge.importers.deep_ml.bank import import_clone

        pool = self._pool(workers, unconfined=allow_unconfined)
        return import_clone(pool, os.fspath(clone), os.fspath(out))

    def import_otter(self, notebook: Path, out: Path) -> ImportedAssignment:
        """Convert a notebook of otter's, with its tests and data, into an assignment in `out`."""
        from judge.importers.notebooks.otter import import_otter

        return import_otter(os.fspath(notebook), os.fspath(out))

    def import_nbgrader(self, folder: Path, out: Path) -> ImportedAssignment:
        """Convert one folder of nbgrader's `source/` into an assignment in the bank `out`."""
        from judge.importers.notebooks.nbgrader import import_nbgrader

        return import_nbgrader(os.fspath(folder), os.fspath(out))

    def import_pytest(self, folder: Path, out: Path) -> ImportedAssignment:
        """Convert a folder of pytest or unittest files into an assignment in the bank `out`."""
        from judge.importers.pytest_folder.convert import import_pytest

        return import_pytest(self.sandbox, os.fspath(folder), os.fspath(out))

    def _find(self, problem: Path) -> str:
        return self.banks.find(os.fspath(problem))

    def _find_all(self, tasks: Iterable[Path]) -> list[str]:
        names = [os.fspath(each) for each in tasks]
        return self.banks.find_all(names) + ([] if names else [*self.banks.assignments().values()])

    def _pool(
        self,
        workers: int | None,
        scheduler: str | None = None,
        unconfined: bool = False,
        hidden: Iterable[Path] = (),
    ) -> Pool:
        from judge.batch.pool import Pool

        paths = tuple(map(os.path.abspath, hidden))
        return Pool(self._python, workers, scheduler, unconfined, paths)


def example(
    problem: Path | Problem, number: int = 1, *, bank: Path | None = None
) -> tuple[dict[str, Any], Any]:
    """Return an example's inputs by name, as a solution gets them, and its output or None.

    Args:
        problem: An id, a YAML file or a `Problem`.
        number: Which example, counting from 1.
        bank: A folder with `problems/`, searched before the shipped bank.

    Example:
        >>> inputs, output = judge.example("hinge-loss", 1)
    """
    from judge.engine.made_cases import example_of

    with Judge(bank) as judge:
        return example_of(judge.sandbox, judge.load(problem), number)


def _history(folder: Path) -> History:
    from judge.workspace.history import History
    from judge.workspace.location import around

    return History(around(folder))


def _text(path: Path | None) -> str | None:
    return None if path is None else os.fspath(path)
