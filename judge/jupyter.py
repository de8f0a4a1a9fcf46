"""Show a problem in a notebook, and check the answer that its cells have defined."""

import linecache
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from IPython.core.getipython import get_ipython
from IPython.display import display
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from judge.api import Judge, Path
from judge.core.result import Report
from judge.core.syntax import parse
from judge.engine.waiting import ON_SLOW_CELL
from judge.errors import InputError
from judge.formats.assignment import with_lent_files
from judge.grader import Grader, grade_questions
from judge.report.text import as_html, render
from judge.sandbox import Sandbox
from judge.submission.modules import beside
from judge.submission.notebook import Cell, Notebook
from judge.submission.solution import Solution
from judge.text import printable
from judge.workspace import location
from judge.workspace.bests import remarks
from judge.workspace.history import History
from judge.workspace.recording import record
from judge.workspace.steps import unsolved_before

_NAME = "this notebook"
_sandbox = cache(Sandbox)  # It keeps its libraries loaded from one check to the next.


def show(problem: Path, *, teach: bool = False, bank: Path | None = None) -> None:
    """Show a problem's statement, examples and starter below the cell.

    Args:
        problem: An id or a YAML file.
        teach: Add the teaching sections.
        bank: A folder with `problems/`, searched before the shipped bank.

    Example:
        >>> judge.show("hinge-loss")
    """
    with _errors_in_one_line():
        text = printable(Judge(bank).show(problem, teach=teach))
        _display(text, {} if _holds_markup(text) else {"text/markdown": text})


def check(problem: Path, *, examples: bool = False, bank: Path | None = None) -> None:
    """Grade what the cells that have run so far define, confined, and show the report.

    A check of every case counts as a submission, in the workspace that the kernel stands in.

    Args:
        problem: An id or a YAML file.
        examples: Leave out the hidden cases.
        bank: A folder with `problems/`, searched before the shipped bank.

    Example:
        >>> judge.check("hinge-loss")
    """
    with _errors_in_one_line():
        loaded = with_lent_files(Judge(bank).load(problem))
        if loaded.kind == "program":
            raise InputError(
                f"`{loaded.id}` asks for a program. Save it in a file, and use `judge run`."
            )
        grader, output = Grader(_sandbox(), loaded), _Output()
        session, waiting = _session(loaded.id), ON_SLOW_CELL.set(output.wait_for)
        try:
            (report,) = grade_questions(
                [grader], session, examples=examples, on_interim=output.keep
            )
        finally:
            ON_SLOW_CELL.reset(waiting)
        output.show(grader.with_demo(report, session))
        if not examples and (lines := _keep(grader, session, report)):
            _display("".join(f"{printable(line)}\n" for line in lines), {})


def _keep(grader: Grader, session: Solution, report: Report) -> list[str]:
    """Add to the history of the kernel's workspace, and return what there is to say."""
    problem, history = grader.problem, History(location.around())
    code = "\n\n".join(cell.code.strip("\n") for cell in (session.cells or ())[:-1]) + "\n"
    try:
        number = record(history, problem, Solution(code, cells=()), report, grader.last_seconds)
        lines = remarks(problem, history.submissions(problem), number, grader.reference_seconds)
        return lines + unsolved_before(problem, history)
    except InputError as error:
        return [str(error)]


class _Output:
    """While the cells run again, it shows what the definitions alone came to."""

    def __init__(self) -> None:
        self._interim: Report | None = None
        self._id = ""

    def keep(self, interim: Report) -> None:
        self._interim = interim

    def wait_for(self, cell: str) -> None:
        so_far = "That is with your definitions alone. " if self._interim else ""
        self._id, is_new = self._id or os.urandom(8).hex(), not self._id
        self.show(self._interim, f"{so_far}Running {cell} again ...\n", is_new=is_new)

    def show(self, report: Report | None, note: str = "", *, is_new: bool = False) -> None:
        plain, html = (render(report), as_html(report)) if report else ("", "")
        place = {"display_id": self._id, "update": not is_new} if self._id else {}
        _display(plain + note, {"text/html": html + (note and f"<p>{note}</p>")}, **place)


def _session(question: str) -> Solution:
    shell = get_ipython()
    if shell is None or shell.history_manager is None:
        raise InputError("`check` works in Jupyter or IPython. Elsewhere, use `Judge().run`.")
    typed, notebook = shell.history_manager.input_hist_raw, Notebook([], {})
    find = beside(os.path.join(os.getcwd(), ""))
    try:
        for number, text in enumerate(typed):
            code = _so_far(text, shell.user_ns) if number == len(typed) - 1 else text
            if code.strip():
                notebook.add(f"In[{number}]", 1, code, text)
        cells = [cell for cell in notebook.cells if parse(cell.code)]  # Not typos.
        cells.append(Cell("the check", 1, f"get_ipython().check({question!r})"))  # Its place.
        solution = Solution("\n".join(typed), _NAME, {}, tuple(cells))
        return solution.with_modules(lambda name: {} if name == "judge" else find(name))
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot grade {_NAME}: {error}.") from None


def _so_far(cell: str, namespace: dict[str, object]) -> str:
    """Cut the running cell after the statement that called `check`."""
    frames = (
        each for each in traceback.walk_stack(sys._getframe()) if each[0].f_globals is namespace
    )
    # IPython 7 gives each statement of a cell its own name.
    cells = (each for each in frames if each[0].f_code.co_name.startswith(("<module>", "<cell ")))
    frame, line = next(cells, (None, 0))
    source = "".join(linecache.getlines(frame.f_code.co_filename)) if frame else ""
    for node in tree.body if (tree := parse(source)) else ():
        if node.end_lineno and node.end_lineno >= line:
            blank = cell.count("\n", 0, len(cell) - len(cell.lstrip()))  # IPython drops these.
            return "\n" * blank + "\n".join(source.split("\n")[: node.end_lineno])
    return cell


def _holds_markup(text: str) -> bool:
    """Jupyter would run a statement's HTML, and fetch its images."""
    blocks = MarkdownIt().use(dollarmath_plugin, double_inline=True).parse(text)
    kinds = {token.type for block in blocks for token in (block, *(block.children or ()))}
    return not kinds.isdisjoint(("html_block", "html_inline", "image"))


def _display(plain: str, richer: dict[str, str], **place: object) -> None:
    if get_ipython() is None:
        print(plain, end="")
    else:
        display({"text/plain": plain} | richer, raw=True, **place)


@contextmanager
def _errors_in_one_line() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        lines = [printable(str(error))]
        vars(error)["_render_traceback_"] = lambda: lines  # IPython shows this instead.
        raise
