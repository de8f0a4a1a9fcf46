"""A private copy for grading, with fresh cases in place of the public ones."""

import os

from msgspec import Struct
from msgspec.structs import replace

from judge import files
from judge.authoring.cases.drawing import Generator
from judge.authoring.cases.seeds import with_fresh_seeds
from judge.authoring.cases.soundness import first_failures
from judge.authoring.export.bank_files import as_listed, problem_in_bank
from judge.authoring.handouts.starter_folder import teachers_files
from judge.authoring.verification.mutation import mutants
from judge.core.assignment import Assignment
from judge.core.bugs import starter_with
from judge.core.problem import Problem
from judge.core.spec import Case, Generate
from judge.engine.collection import collected
from judge.errors import InputError
from judge.formats.assignment import assignment_files
from judge.formats.bank import ASSIGNMENTS, is_shipped, problem_files, reachable_from, shipped_bank
from judge.formats.loader import load
from judge.formats.package import GENERATOR, Package
from judge.formats.writer import inputs_of
from judge.sandbox import Sandbox
from judge.submission.solution import Solution

_SHARED_BY_CHANCE = 3  # Unrelated problems may have so many small inputs in common.


class Copied(Struct, frozen=True):
    """How many hidden cases are new, how many are the bank's own, and how many are still public."""

    path: str
    drawn: int
    private: int
    public: int


def copy(sandbox: Sandbox, task: Problem | Assignment, bank: str) -> Copied:
    """An assignment may be copied into its own bank, to make its shipped questions private."""
    assignment, present = Assignment.of(task), problem_files(bank)
    contents, counts = dict[str, bytes](), [(0, 0, 0)]
    for problem in assignment.problems:
        if problem.id not in present:
            private, count = _with_fresh_cases(sandbox, problem, bank)
            contents |= problem_in_bank(as_listed(private, assignment))
            counts.append(count)
        elif assignment.is_lone_problem or not os.path.samefile(present[problem.id], problem.path):
            raise InputError(f"{bank} already has `{problem.id}`, which is left as it is.")
    kind = "problems" if assignment.is_lone_problem else ASSIGNMENTS
    path = os.path.join(bank, kind, task.id + ".yaml")
    if kind == ASSIGNMENTS and os.path.realpath(path) != os.path.realpath(task.path):
        contents |= assignment_files(assignment, teachers_files(assignment))
    files.create(bank, contents)
    return Copied(path, *map(sum, zip(*counts, strict=True)))


def _with_fresh_cases(
    sandbox: Sandbox, problem: Problem, bank: str
) -> tuple[Problem, tuple[int, int, int]]:
    if problem.suite:  # Its hidden tests are the course's own.
        return problem, (0, len(collected(sandbox, problem).hidden), 0)
    known = _public_inputs(problem)
    public = {index for index, case in enumerate(problem.hidden) if inputs_of(case) in known}
    seeded = {index for index in public if problem.hidden[index].made}
    problem, public = with_fresh_seeds(sandbox, problem, seeded), public - seeded
    drawn, needed, generate = list[Case](), set[int](), problem.generate
    if count := len(public) if problem.hidden else problem.generate.cases:
        if not Package(problem).has_generator:
            raise InputError(f"Fresh cases need a {GENERATOR} in {problem.solutions}.")
        seed = int.from_bytes(os.urandom(4))
        drawn = Generator(sandbox, problem, seed).exactly(count)
        needed, generate = _still_needed(sandbox, problem, public, drawn), Generate(count, seed)
    kept = [
        replace(case, generated=False) if index in public else case
        for index, case in enumerate(problem.hidden)
        if index in needed or index not in public
    ]
    reachable = reachable_from(bank)
    related = tuple(other for other in problem.related if other in reachable)
    own = len(problem.hidden) - len(public) - len(seeded)
    private = replace(problem, hidden=(*kept, *drawn), generate=generate, related=related)
    return private, (len(drawn) + len(seeded), own, len(needed))


def _public_inputs(problem: Problem) -> set[str]:
    """A teacher's problem may have started as a copy of a shipped file, under any name."""
    own, public = set(map(inputs_of, problem.cases)), set[str]()
    if is_shipped(problem.path):
        return own
    for other in map(load, problem_files(shipped_bank()).values()):
        theirs = set(map(inputs_of, other.cases))
        is_namesake = problem.id == other.id or problem.names == other.names
        if is_namesake or len(own & theirs) > min(_SHARED_BY_CHANCE, len(theirs) / 2):
            public |= theirs
    return public


def _still_needed(
    sandbox: Sandbox, problem: Problem, public: set[int], drawn: list[Case]
) -> set[int]:
    """Choose the public cases that have a weight, or check something that no other case does."""

    def checks(case: Case) -> tuple[object, ...]:
        return case.raises, bool(case.script), case.at_least, case.at_most

    own = [case for index, case in enumerate(problem.hidden) if index not in public]
    others, old = [*problem.examples, *own, *drawn], sorted(public)
    covered = set(map(checks, [*own, *drawn]))
    needed = {
        index
        for index in old
        if problem.hidden[index].weight != 1 or checks(problem.hidden[index]) not in covered
    }
    wrong = Package(problem).mistakes() + [mutant.solution for mutant in mutants(problem)]
    wrong += [Solution(starter_with(problem, [bug])) for bug in problem.bugs]
    every = problem.only([*others, *(problem.hidden[index] for index in old)])
    failures = filter(None, first_failures(sandbox, every, wrong))
    return needed | {old[at - len(others)] for at in failures if at >= len(others)}
