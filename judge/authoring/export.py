"""Problems for other banks: a private copy for grading, or a pack for students."""

import os
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge import files
from judge.authoring.drawing import Generator
from judge.authoring.soundness import Inspection
from judge.authoring.verify import first_failure, mutants_of, with_short_limit
from judge.core.problem import Problem
from judge.core.spec import Case, Generate, Teaching
from judge.engine.evaluation import Evaluator
from judge.errors import InputError
from judge.formats.bank import is_shipped, problem_files, reachable_from, shipped_bank
from judge.formats.loader import load
from judge.formats.package import GENERATOR, Package
from judge.formats.writer import Writer, flow
from judge.sandbox import Sandbox


class Copied(Struct, frozen=True):
    """How many hidden cases are new, how many are the bank's own, and how many are still public."""

    path: str
    drawn: int
    private: int
    public: int


def copy(sandbox: Sandbox, problem: Problem, bank: str) -> Copied:
    if problem.id in problem_files(bank):
        raise InputError(f"{bank} already has `{problem.id}`, which is left as it is.")
    known = _public_inputs(problem)
    public = {index for index, case in enumerate(problem.hidden) if _inputs(case) in known}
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
    private = replace(problem, hidden=(*kept, *drawn), generate=generate, related=related)
    code = {
        f"solutions/{problem.id}/{path.relative_to(problem.solutions)}": path.read_bytes()
        for path in Path(problem.solutions).rglob("*")
        if path.suffix in (".py", ".ipynb")
    }
    files.create(bank, code | Writer(problem.id).files(private))
    path = os.path.join(bank, "problems", problem.id + ".yaml")
    return Copied(path, len(drawn), len(problem.hidden) - len(public), len(needed))


def _inputs(case: Case) -> str:
    """A parameter that has been renamed hides nothing."""
    return flow([list(case.input.values()), case.script, case.stdin])


def _public_inputs(problem: Problem) -> set[str]:
    """A teacher's problem may have started as a copy of a shipped file, under any name."""
    if is_shipped(problem.path):
        return set(map(_inputs, problem.cases))
    shipped = map(load, problem_files(shipped_bank()).values())
    alike = (other for other in shipped if problem.id == other.id or problem.names == other.names)
    return {_inputs(case) for other in alike for case in other.cases}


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
    wrong = Package(problem).mistakes() + [mutant.solution for mutant in mutants_of(problem)]
    every = problem.only([*others, *(problem.hidden[index] for index in old)])
    quick = with_short_limit(every, Inspection(sandbox, problem).slowest)
    evaluator = Evaluator(sandbox, quick, batched=False)
    failures = (first_failure(evaluator, solution) or 0 for solution in wrong)
    return needed | {old[at - len(others)] for at in failures if at >= len(others)}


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
