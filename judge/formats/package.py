"""The code that comes with a problem, in `solutions/<id>/`."""

import os

from judge.core.problem import Problem
from judge.errors import InputError
from judge.submission.solution import FILE_NAME, Solution

GENERATOR = "generator.py"


class Package:
    """Reads each file when asked. All but the reference stand alone, whatever their names."""

    def __init__(self, problem: Problem) -> None:
        self._folder = problem.solutions
        self.reference_path = os.path.join(self._folder, FILE_NAME)
        self.generator_path = os.path.join(self._folder, GENERATOR)

    @property
    def has_reference(self) -> bool:
        return os.path.isfile(self.reference_path)

    @property
    def has_generator(self) -> bool:
        return os.path.exists(self.generator_path)

    def reference(self) -> Solution:
        if not self.has_reference:
            raise InputError(f"This problem has no reference solution at {self.reference_path}.")
        return Solution.read(self.reference_path)

    def generator(self) -> Solution:
        return Solution.read(self.generator_path, alone=True)

    def right_solutions(self) -> list[Solution]:
        """The reference comes first."""
        return [self.reference(), *self._all_in("accepted")]

    def mistakes(self) -> list[Solution]:
        return self._all_in("mistakes")

    def name_of(self, solution: Solution) -> str:
        return os.path.relpath(solution.name, self._folder).replace(os.sep, "/")

    def _all_in(self, kind: str) -> list[Solution]:
        folder = os.path.join(self._folder, kind)
        names = sorted(os.listdir(folder)) if self._folder and os.path.isdir(folder) else []
        wanted = (name for name in names if name.endswith((".py", ".ipynb")) and name[0] != ".")
        return [Solution.read(os.path.join(folder, name), alone=True) for name in wanted]
