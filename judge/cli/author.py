"""An author's commands: new, fill, verify, copy, pack and schema."""

import os
from argparse import Namespace
from functools import partial

from judge.api import Judge
from judge.cli import BAD_INPUT, FAILED, JUDGE_FAULT, OK, print_json
from judge.spec.bank import current_bank
from judge.text import counted, printable


def new_command(arguments: Namespace) -> int:
    from judge.authoring.scaffold import new

    made = new(arguments.id, arguments.bank or current_bank() or "")
    print(printable("\n".join(made)))
    return OK


def fill_command(arguments: Namespace) -> int:
    from judge.authoring.fill import fill

    with Judge(arguments.bank, arguments.python) as judge:
        path = judge.banks.find(arguments.problem)
        filled = fill(judge.sandbox, path)
    wrote = f"wrote {counted(filled.outputs, 'output')} and {counted(filled.cases, 'new case')}"
    print(printable(f"{path}: {wrote if filled.outputs or filled.cases else 'nothing to fill'}."))
    if filled.redrawn:
        print(
            "Drawn again, by check:",
            ", ".join(f"{check} {n}" for check, n in filled.redrawn.items()),
        )
    return OK


def verify_command(arguments: Namespace) -> int:
    from judge.authoring.verify import BROKEN, INVALID, verifier
    from judge.pool import Pool

    banks = Judge(arguments.bank).banks
    paths = banks.find_all(arguments.problems)
    pool = Pool(arguments.python, arguments.workers, unconfined=True)
    results = []
    for result in pool.map(partial(verifier, arguments.mutants), paths):
        results.append(result)
        if not arguments.json:
            tried = f", {counted(result.mutants, 'mutant')} tried" if result.mutants else ""
            state = counted(len(result.findings), "fault") if result.findings else "ok"
            lines = [*map(str, result.findings), *(f"note: {note}" for note in result.notes)]
            print(printable("\n".join([*lines, f"{result.problem}: {state}{tried}"])), flush=True)
    checks = {finding.check for result in results for finding in result.findings}
    if arguments.json:
        print_json({"format": 1, "ok": not checks, "problems": results})
    elif not arguments.problems:
        sound = sum(not result.findings for result in results)
        print(printable(f"{sound} of {counted(len(results), 'problem')} pass, in {banks.first}."))
    return (
        JUDGE_FAULT
        if BROKEN in checks
        else BAD_INPUT
        if INVALID in checks
        else FAILED
        if checks
        else OK
    )


def copy_command(arguments: Namespace) -> int:
    from judge.authoring.export import copy

    with Judge(arguments.bank, arguments.python) as judge:
        problem = judge.load(arguments.problem)
        drawn, kept = copy(judge.sandbox, problem, arguments.out)
    path = os.path.join(arguments.out, "problems", problem.id + ".yaml")
    print(printable(f"{path}: {counted(drawn, 'hidden case')} drawn afresh."))
    if kept:
        print(f"It also keeps {kept} of the old ones, which alone catch some wrong solutions.")
    return OK


def pack_command(arguments: Namespace) -> int:
    from judge.authoring.export import pack

    judge = Judge(arguments.bank)
    problems = [judge.load(path) for path in judge.banks.find_all(arguments.problems)]
    pack(problems, arguments.out)
    print(printable(f"{arguments.out}: {counted(len(problems), 'problem')}, with examples only."))
    return OK


def schema_command(_: Namespace) -> int:
    import msgspec

    from judge.model import Spec

    print_json(
        {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Spec)}
    )
    return OK
