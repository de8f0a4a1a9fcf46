"""The code that comes with a problem, in `solutions/<id>/`."""

import os
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from judge.core.bugs import starter_with
from judge.core.problem import Problem
from judge.errors import InputError
from judge.formats import project
from judge.submission.packages import declared_file
from judge.submission.solution import FILE_NAME, Solution

GENERATOR, NOTEBOOK = "generator.py", "solution.ipynb"


class Code(NamedTuple):
    """All of a package. `right` starts with the reference, and is empty without one."""

    right: list[Solution]
    generator: Solution | None
    mistakes: list[Solution]


class Package:
    """Reads each file when asked. All but the reference stand alone, whatever their names.

    If the reference is a module of a package, each of the others takes that module's place.
    In a step of a project, each solution comes after the references of the earlier steps.
    Where the starter has `bugs`, the reference is that starter with every fix.

    A pickled copy carries the code along, and so works on a machine that lacks the bank.
    """

    def __init__(self, problem: Problem) -> None:
        self._folder, self._problem = problem.solutions, problem
        self._carried: Code | None = None
        self.reference_path = _reference_path(problem)
        self._fixed = starter_with(problem, ()) if problem.bugs else ""
        self.generator_path = os.path.join(self._folder, GENERATOR)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_carried": self.code(), "_problem": None}

    def code(self) -> Code:
        right = self.right_solutions() if self.has_reference else []
        return Code(right, self.generator() if self.has_generator else None, self.mistakes())

    @property
    def has_reference(self) -> bool:
        if self._carried:
            return bool(self._carried.right)
        return bool(self._fixed or (self._folder and os.path.isfile(self.reference_path)))

    @property
    def has_generator(self) -> bool:
        if self._carried:
            return self._carried.generator is not None
        return bool(self._folder) and os.path.exists(self.generator_path)

    def reference(self) -> Solution:
        if self._carried and self._carried.right:
            return self._carried.right[0]
        return self.completed(self.own_reference())

    def own_reference(self) -> Solution:
        """Leave out the earlier steps of a project."""
        if not self.has_reference:
            raise InputError(f"This problem has no reference solution at {self.reference_path}.")
        if self._fixed:
            return Solution(self._fixed, os.path.join(self._folder, "fixed starter"))
        return Solution.read(self.reference_path, self._problem)

    def completed(self, solution: Solution) -> Solution:
        return project.after(self._earlier, solution)

    @cached_property
    def _earlier(self) -> str:
        return project.earlier_references(self._problem) if self._problem.project else ""

    def generator(self) -> Solution:
        carried = self._carried.generator if self._carried else None
        return carried or Solution.read(self.generator_path, alone=True)

    def right_solutions(self) -> list[Solution]:
        """The reference comes first."""
        others = self._carried.right[1:] if self._carried else self._all_in("accepted")
        if self._fixed and not self._carried and os.path.isfile(self.reference_path):
            others.insert(0, Solution.read(self.reference_path, self._problem))
        return [self.reference(), *others]

    def solutions_to_read(self) -> list[Solution]:
        """The right solutions, each without the steps of a project that come before it."""
        alone = Package(replace(self._problem, project=""))
        return alone.right_solutions() if self.has_reference else []

    def mistakes(self) -> list[Solution]:
        return list(self._carried.mistakes) if self._carried else self._all_in("mistakes")

    def name_of(self, solution: Solution) -> str:
        return os.path.relpath(solution.name, self._folder).replace(os.sep, "/")

    def _all_in(self, kind: str) -> list[Solution]:
        folder = os.path.join(self._folder, kind)
        names = sorted(os.listdir(folder)) if self._folder and os.path.isdir(folder) else []
        wanted = (name for name in names if name.endswith((".py", ".ipynb")) and name[0] != ".")
        found = [Solution.read(os.path.join(folder, name), alone=True) for name in wanted]
        if found and os.path.basename(self.reference_path) != FILE_NAME:
            reference = self.reference()
            found = [replace(reference, source=s.source, name=s.name, cells=s.cells) for s in found]
        return list(map(self.completed, found))


def _reference_path(problem: Problem) -> str:
    """It is `solution.py` or its notebook, or the declared module, or the one with the answer."""
    plain = os.path.join(problem.solutions, FILE_NAME)
    if not problem.solutions or os.path.exists(plain):
        return plain
    if os.path.exists(notebook := os.path.join(problem.solutions, NOTEBOOK)):
        return notebook
    if suite := problem.suite:
        from judge.formats.suite import reference_files

        found = {p: f for p, f in reference_files(problem.solutions).items() if suite.is_answer(p)}
        return found.get(suite.main_file(found), next(iter(found.values()), plain))
    if path := declared_file(problem, problem.solutions):
        return path
    for current, folders, names in os.walk(problem.solutions):
        folders[:] = sorted(set(folders) - {"accepted", "mistakes"})
        for name in sorted(names) if current != problem.solutions else ():
            path = os.path.join(current, name)
            if name.endswith(".py") and Solution.read(path, alone=True).defines(problem):
                return path
    return plain
