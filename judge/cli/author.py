"""An author's commands: new, fill, verify, copy, pack and schema."""

import os
from argparse import Namespace

from judge.api import Judge
from judge.authoring.verify import BROKEN, INVALID
from judge.cli import BAD_INPUT, FAILED, JUDGE_FAULT, OK, print_json
from judge.formats.bank import ASSIGNMENTS, files_by_id
from judge.text import counted, printable


def new_command(arguments: Namespace) -> int:
    if arguments.bank:
        os.makedirs(os.path.join(arguments.bank, "problems"), exist_ok=True)
    print(printable("\n".join(Judge(arguments.bank).new(arguments.id))))
    return OK


def fill_command(arguments: Namespace) -> int:
    with Judge(arguments.bank, arguments.python) as judge:
        filled = judge.fill(arguments.problem)
    wrote = f"wrote {counted(filled.outputs, 'output')} and {counted(filled.cases, 'new case')}"
    print(
        printable(
            f"{filled.path}: {wrote if filled.outputs or filled.cases else 'nothing to fill'}."
        )
    )
    if filled.redrawn:
        print(
            "Drawn again, by check:",
            ", ".join(f"{check} {n}" for check, n in filled.redrawn.items()),
        )
    return OK


def verify_command(arguments: Namespace) -> int:
    judge, results = Judge(arguments.bank, arguments.python), []
    for result in judge.verify(
        *arguments.problems, mutants=arguments.mutants, workers=arguments.workers
    ):
        results.append(result)
        if not arguments.json:
            tried = f", {counted(result.mutants, 'mutant')} tried" if result.mutants else ""
            state = counted(len(result.findings), "fault") if result.findings else "ok"
            if result.skipped and not result.findings:
                state = f"skipped. {result.skipped}"
            lines = [*map(str, result.findings), *(f"note: {note}" for note in result.notes)]
            print(printable("\n".join([*lines, f"{result.problem}: {state}{tried}"])), flush=True)
    checks = {finding.check for result in results for finding in result.findings}
    if arguments.json:
        print_json({"format": 1, "ok": not checks, "problems": results})
    elif not arguments.problems:
        skipped = sum(bool(result.skipped) and not result.findings for result in results)
        sound = sum(not result.findings for result in results) - skipped
        total = f"{sound} of {counted(len(results), 'problem')} pass, in {judge.banks.first}."
        print(printable(total + (f" {skipped} skipped." if skipped else "")))
    if BROKEN in checks:
        return JUDGE_FAULT
    return BAD_INPUT if INVALID in checks else FAILED if checks else OK


def copy_command(arguments: Namespace) -> int:
    with Judge(arguments.bank, arguments.python) as judge:
        copied = judge.copy(arguments.problem, arguments.out)
    print(printable(f"{copied.path}: {counted(copied.drawn, 'hidden case')} drawn afresh."))
    if copied.private:
        print(f"It keeps {copied.private} that the shipped bank does not have, as they were.")
    if copied.public:
        print(
            f"It also keeps {copied.public} of the public ones, which have a weight, "
            "or alone catch some wrong solutions."
        )
    return OK


def pack_command(arguments: Namespace) -> int:
    packed = Judge(arguments.bank).pack(*arguments.problems, out=arguments.out)
    print(printable(f"{arguments.out}: {counted(len(packed), 'problem')}, with examples only."))
    for name in files_by_id(arguments.out, ASSIGNMENTS):
        stem = os.path.join(arguments.out, name)
        print(printable(f"Students work in {stem}.ipynb, or in {stem}.py."))
    return OK


def schema_command(_: Namespace) -> int:
    print_json(Judge().schema())
    return OK
