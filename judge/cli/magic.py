"""`%check ASSIGNMENT QUESTION`, with which a student tries an answer from inside the handout."""

import os
import shlex
from typing import Any

from msgspec.structs import replace

from judge.api import Judge
from judge.cli import complain
from judge.errors import InputError, JudgeError
from judge.report.text import render
from judge.submission.modules import beside
from judge.submission.notebook import Notebook
from judge.submission.solution import Solution, is_relative


def load_ipython_extension(shell: Any) -> None:
    judge, folder = Judge(), os.getcwd()

    def check(line: str) -> None:
        """Try an answer on its examples: %check ASSIGNMENT QUESTION"""
        try:
            print(_check(judge, folder, line, shell.history_manager.input_hist_raw), end="")
        except (InputError, JudgeError, ValueError) as error:
            complain(error)

    shell.register_magic_function(check, "line", "check")


def _check(judge: Judge, folder: str, line: str, history: list[str]) -> str:
    """The cells that have run stand for the notebook, whose file may be unsaved or elsewhere."""
    if len(words := shlex.split(line)) != 2:
        raise InputError("Write: %check ASSIGNMENT QUESTION")
    assignment = judge.assignment(os.path.join(folder, "assignments", f"{words[0]}.yaml"))
    questions = tuple(q for q in assignment.questions if q.id == words[1] and q.problem)
    if not questions:
        raise InputError(f"`{words[0]}` has no question `{words[1]}` with examples.")
    (problem,) = replace(assignment, questions=questions).problems
    if problem.is_program:
        return render(judge.run(problem, os.path.join(folder, f"{problem.id}.py"), examples=True))
    notebook = Notebook([], {})
    for number, text in enumerate(history):
        if text.strip():
            notebook.add(f"In [{number}]", 1, text, text)
    source = "\n".join(cell.code for cell in notebook.cells)
    written = {path: content for path, content in notebook.written.items() if is_relative(path)}
    solution = Solution(source, "this notebook", written, tuple(notebook.cells))
    solution = solution.with_modules(beside(os.path.join(folder, "notebook")))
    return render(judge.run(problem, solution, examples=True))
