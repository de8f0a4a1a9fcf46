"""Problems for other banks: a private copy for grading, or a pack for students."""

import os
from pathlib import Path

from msgspec.structs import replace

from judge import files
from judge.authoring.drawing import GENERATOR, Generator
from judge.authoring.soundness import Inspection
from judge.authoring.verify import hurried, mutants_of
from judge.engine.grader import Grader, mistakes_of
from judge.errors import InputError
from judge.model import Case, Generate, Problem, Teaching
from judge.sandbox import Sandbox
from judge.spec.bank import problem_files, reachable_from
from judge.spec.writer import Writer


def copy(sandbox: Sandbox, problem: Problem, bank: str) -> tuple[int, int]:
    """Return how many hidden cases were drawn afresh, and how many old ones had to stay."""
    if not os.path.exists(os.path.join(problem.solutions, GENERATOR)):
        raise InputError(f"Fresh cases need a {GENERATOR} in {problem.solutions}.")
    if problem.id in problem_files(bank):
        raise InputError(f"{bank} already has `{problem.id}`, which is left as it is.")
    seed = int.from_bytes(os.urandom(4))
    drawn = Generator(sandbox, problem, seed).exactly(len(problem.hidden) or problem.generate.cases)
    kept = _still_needed(sandbox, problem, drawn)
    known = reachable_from(bank)
    private = replace(
        problem,
        hidden=(*kept, *drawn),
        generate=Generate(len(drawn), seed),
        related=tuple(other for other in problem.related if other in known),
    )
    code = {
        f"solutions/{problem.id}/{path.relative_to(problem.solutions)}": path.read_bytes()
        for path in Path(problem.solutions).rglob("*.py")
    }
    files.create(bank, code | Writer(problem.id).files(private))
    return len(drawn), len(kept)


def _still_needed(sandbox: Sandbox, problem: Problem, drawn: list[Case]) -> list[Case]:
    """Keep an old case only where it fails a mistake or a mutant that the new ones all pass."""
    cases = [*problem.examples, *drawn, *problem.hidden]
    with Grader(sandbox, problem) as grader:
        wrong = mistakes_of(problem)
        wrong += [mutant.solution for mutant in mutants_of(grader)]
        quick = hurried(problem.only(cases), Inspection(grader).slowest)
    with Grader(sandbox, quick) as grader:
        needed = {failure[0] for failure in map(grader.first_failure, wrong) if failure}
    old = range(len(cases) - len(problem.hidden), len(cases))
    return [replace(cases[index], generated=False) for index in old if index in needed]


def pack(problems: list[Problem], bank: str) -> None:
    if os.path.exists(os.path.join(bank, "solutions")):
        raise InputError(f"{bank} holds solutions. Choose a new folder for the pack.")
    packed, ids = dict[str, bytes](), {problem.id for problem in problems}
    for problem in problems:
        public = replace(
            problem,
            hidden=(),
            generate=Generate(),
            equivalent_mutants=(),
            teaching=Teaching(),
            related=tuple(other for other in problem.related if other in ids),
        )
        packed |= Writer(problem.id).files(public)
        packed[f"{problem.id}/solution.py"] = problem.starter_code.encode()
    files.create(bank, packed)
