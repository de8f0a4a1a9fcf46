"""A pack for students: problems and handouts, without hidden cases or solutions."""

import os

from msgspec.structs import replace

from judge import files
from judge.authoring.export.wheel import wheel
from judge.authoring.handouts.handout import handout, starters
from judge.core.assignment import Assignment, without_withheld
from judge.core.problem import Problem
from judge.core.spec import Generate, Teaching
from judge.errors import InputError
from judge.formats.assignment import assignment_files, load_assignment, problem_ids
from judge.formats.bank import ASSIGNMENTS, bank_of, id_of, only_file, reachable_from
from judge.formats.project import earlier_steps
from judge.formats.suite import refuse_leaks, without_secrets
from judge.formats.writer import Writer
from judge.sandbox import Sandbox


def pack(sandbox: Sandbox, tasks: list[Problem | Assignment], bank: str) -> list[str]:
    """Return the ids of the problems."""
    if os.path.exists(os.path.join(bank, "solutions")):
        raise InputError(f"{bank} holds solutions. Choose a new folder for the pack.")
    tasks = [*tasks, *_whole_projects(tasks)]
    projects = {task.id for task in tasks if isinstance(task, Assignment)}
    tasks = [task for task in tasks if isinstance(task, Assignment) or task.project not in projects]
    assignments = list(map(Assignment.of, tasks))
    for each in assignments:
        _check_steps(each)
    ids = list(dict.fromkeys(problem.id for each in assignments for problem in each.problems))
    refuse_leaks([problem for each in assignments for problem in each.problems])
    packed: dict[str, bytes] = {}

    def add(contents: dict[str, bytes]) -> None:
        for name, content in contents.items():
            if packed.setdefault(name, content) != content:
                raise InputError(f"Two different files would be {name}. Pack their owners apart.")

    for whole in map(without_withheld, assignments):
        questions = (
            replace(question, problem=question.problem and _public(question.problem, ids, projects))
            for question in whole.questions
        )
        # Each problem carries the assignment's files, so that it can be checked by itself.
        assignment = replace(whole, questions=tuple(questions), files=(), contents={})
        for problem in assignment.problems:
            add(Writer(problem.id).files(problem))
        if assignment.is_lone_problem:
            add(
                {
                    f"{assignment.id}/{n}": code
                    for n, code in starters(sandbox, whole.problems[0]).items()
                }
            )
        else:
            name, content = wheel()
            add(assignment_files(replace(assignment, notebooks={}, folder="")) | {name: content})
            add(handout(sandbox, whole, name))  # It takes only the examples from each problem.
    files.create(bank, packed)
    return ids


def _whole_projects(tasks: list[Problem | Assignment]) -> list[Assignment]:
    """Return the projects that are not among the tasks, though all their steps are."""
    named = {task.id for task in tasks}
    problems = (task for task in tasks if isinstance(task, Problem))
    steps = {step.project: step for step in problems if step.project and step.project not in named}
    files = (reachable_from(bank_of(s.path), ASSIGNMENTS).get(s.project) for s in steps.values())
    paths = map(only_file, filter(None, files))
    return [load_assignment(path) for path in paths if named.issuperset(problem_ids(path))]


def _check_steps(assignment: Assignment) -> None:
    """Nobody can answer a step of a project without the statements of those before it."""
    present = {problem.id for problem in assignment.problems}
    for step in filter(lambda problem: problem.project, assignment.problems):
        for name in filter(lambda name: name not in present, map(id_of, earlier_steps(step))):
            raise InputError(
                f"`{step.id}` builds on `{name}`. Pack the project `{step.project}`, "
                "or an assignment that has the earlier steps too."
            )


def _public(problem: Problem, packed: list[str], projects: set[str]) -> Problem:
    return replace(
        without_secrets(problem),
        project=problem.project if problem.project in projects else "",
        hidden=(),
        bugs=(),
        make=problem.make if any(case.made for case in problem.examples) else None,
        generate=Generate(),
        equivalent_mutants=(),
        teaching=Teaching(),
        related=tuple(other for other in problem.related if other in packed),
    )
