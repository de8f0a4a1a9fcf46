"""The solution to each question, given one file that holds the answers or lies beside them."""

import os

from judge.core.problem import Problem
from judge.submission.definitions import seems_to_define
from judge.submission.packages import answer_paths, declared_file
from judge.submission.solution import Solution


def is_folder(path: str) -> bool:
    """A zip stands for one."""
    return os.path.isdir(path) or path.lower().endswith(".zip")


def read_answer(path: str, problem: Problem) -> Solution:
    """Outside an assignment, a file that holds an answer is graded, whatever is declared."""
    given = Solution.read(path, problem)
    if problem.kind == "program" or seems_to_define(given.source, problem):
        return given
    return Solution.read(own, problem) if (own := _own_file(problem, given)) else given


def read_answers(path: str, problems: list[Problem]) -> list[Solution]:
    """A question is answered by this file, unless it declares another that is there."""
    read: dict[tuple[str, ...], Solution] = {}

    def once(file: str, problem: Problem) -> Solution:
        if (key := (file, problem.place_file, *answer_paths(problem))) not in read:
            read[key] = Solution.read(file, problem)
        return read[key]

    return [once(_own_file(each, once(path, each)) or path, each) for each in problems]


def _own_file(problem: Problem, given: Solution) -> str:
    """A program cannot share a file with another answer, so it lies beside it as `<id>.py`."""
    folder = os.path.dirname(given.name)
    if problem.kind == "program":
        path = os.path.join(folder, f"{problem.id}.py")
        return path if os.path.isfile(path) else ""
    if problem.suite:
        from judge.submission.suites import place_of  # No other run pays for this import.

        stem = os.path.join(folder, *problem.suite.main.split("/"))
        paths = filter(os.path.isfile, (f"{stem}.py", os.path.join(stem, "__init__.py")))
        is_meant = seems_to_define(given.source, problem)
        return (
            ""
            if is_meant or place_of(given.name.replace(os.sep, "/"), problem)
            else next(paths, "")
        )
    depth = given.entry.removeprefix(given.folder + "/").count("/")
    top = os.path.normpath(os.path.join(folder, *[os.pardir] * depth)) if depth else folder
    return "" if given.module == problem.function_module else declared_file(problem, top)
