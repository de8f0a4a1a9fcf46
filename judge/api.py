"""The Python API, which the commands use too."""

from __future__ import annotations

import os

from judge.errors import InputError
from judge.sandbox import Sandbox, heavy_imports
from judge.spec.bank import Banks, problem_files

# The other imports wait until they are needed, so that `warm` can overlap with them.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from judge.engine.grader import Grader
    from judge.engine.solution import Solution
    from judge.model import Problem, Report, Summary

    Path = str | os.PathLike[str]

_PEEK_BYTES = 1 << 16


class Judge:
    """Finds problems and grades solutions. Its helper processes last until it is closed.

    `bank` is searched before the shipped bank. `python` is the interpreter that runs solutions.
    """

    def __init__(self, bank: Path | None = None, python: Path | None = None) -> None:
        self.banks = Banks(None if bank is None else os.fspath(bank))
        self.sandbox = Sandbox(None if python is None else os.fspath(python))

    def __enter__(self) -> Judge:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.sandbox.close()

    def problems(self, on_error: Callable[[InputError], object] | None = None) -> list[Summary]:
        """List the bank in its order. `on_error` takes broken files, which else raise."""
        from typing import get_args

        from judge.model import Difficulty
        from judge.spec.loader import summarise

        found = []
        for path in problem_files(self.banks.first).values():
            try:
                found.append(summarise(path))
            except InputError as error:
                if on_error is None:
                    raise
                on_error(error)
        found.sort(key=lambda p: (p.order, get_args(Difficulty).index(p.difficulty), p.id))
        rank = {
            name: place for place, name in enumerate(dict.fromkeys(p.collection for p in found))
        }
        return sorted(found, key=lambda p: (not p.collection, rank[p.collection]))

    def load(self, problem: Path | Problem) -> Problem:
        """Read a problem, given its id or its file."""
        if not isinstance(problem, (str, os.PathLike)):
            return problem
        from judge.spec.loader import load

        return load(self.banks.find(os.fspath(problem)))

    def start(self, problem: Path | Problem, folder: Path = "") -> str:
        """Write a starter at `<folder>/<id>/solution.py`, and return that path. Never overwrite."""
        problem = self.load(problem)
        path = os.path.join(folder, problem.id, "solution.py")
        os.makedirs(os.path.dirname(path), exist_ok=True)
        try:
            with open(path, "x", encoding="utf-8") as file:
                file.write(problem.starter_code)
        except FileExistsError:
            raise InputError(f"{path} already exists, and is left as it is.") from None
        return path

    def grader(self, problem: Path | Problem) -> Grader:
        """Return a context manager whose `grade` is the quickest way through many solutions."""
        from judge.engine.grader import Grader

        return Grader(self.sandbox, self.load(problem))

    def run(
        self,
        problem: Path | Problem,
        solution: Path | Solution,
        *,
        examples: bool = False,
        reveal: bool = False,
    ) -> Report:
        """Grade a file or a Solution. `examples` leaves out hidden cases; `reveal` shows them."""
        if isinstance(solution, (str, os.PathLike)) and isinstance(problem, (str, os.PathLike)):
            self._warm(self.banks.find(os.fspath(problem)), solution)
        from judge.engine.solution import Solution

        with self.grader(problem) as grader:
            code = solution if isinstance(solution, Solution) else Solution.read(solution)
            return grader.grade(code, examples=examples, reveal=reveal)

    def _warm(self, problem: str, solution: Path) -> None:
        """Start the likely fork server now, so that it loads while the problem is read."""
        if (
            os.path.isfile(solution)
            and os.access(solution, os.R_OK)
            and os.access(problem, os.R_OK)
        ):
            with open(problem, "rb") as spec, open(solution, "rb") as code:
                takes_arrays = b": ndarray" in spec.read(_PEEK_BYTES)
                self.sandbox.prepare(
                    heavy_imports(code.read(_PEEK_BYTES) + b" numpy" * takes_arrays)
                )
