"""An author's commands: new, fill, verify, copy, pack, schema and import."""

import os
from collections import Counter
from typing import Any

from judge.api import Judge
from judge.authoring.verification.verify import BROKEN, INVALID, Verification
from judge.cli import BAD_INPUT, FAILED, JUDGE_FAULT, OK, print_json, say
from judge.formats.bank import ASSIGNMENTS, files_by_id
from judge.text import counted


def new_command(judge: Judge, id: str) -> None:
    say(*judge.new(id))


def fill_command(judge: Judge, problem: str) -> None:
    filled = judge.fill(problem)
    wrote = f"wrote {counted(filled.outputs, 'output')} and {counted(filled.cases, 'new case')}"
    say(f"{filled.path}: {wrote if filled.outputs or filled.cases else 'nothing to fill'}.")
    if redrawn := [f"{check} {count}" for check, count in filled.redrawn.items()]:
        say(f"Drawn again, by check: {', '.join(redrawn)}")


def verify_command(judge: Judge, problems: list[str], json: bool, **options: Any) -> int:
    results = []
    for result in judge.verify(*problems, **options):
        results.append(result)
        if not json:
            _print_verification(result)
    checks = {finding.check for result in results for finding in result.findings}
    if json:
        print_json({"format": 1, "ok": not checks, "problems": results})
    elif not problems:
        skipped = sum(bool(result.skipped) and not result.findings for result in results)
        sound = sum(not result.findings for result in results) - skipped
        total = f"{sound} of {counted(len(results), 'problem')} passed, in {judge.banks.first}."
        say(total + (f" {skipped} skipped." if skipped else ""))
    if BROKEN in checks:
        return JUDGE_FAULT
    return BAD_INPUT if INVALID in checks else FAILED if checks else OK


def _print_verification(result: Verification) -> None:
    tried = f", {counted(result.mutants, 'mutant')} tried" if result.mutants else ""
    state = f"skipped. {result.skipped}" if result.skipped else "ok"
    state = counted(len(result.findings), "fault") if result.findings else state
    notes = (f"note: {note}" for note in result.notes)
    say(*map(str, result.findings), *notes, f"{result.problem}: {state}{tried}")


def copy_command(judge: Judge, problem: str, out: str) -> None:
    copied = judge.copy(problem, out)
    say(f"{copied.path}: {counted(copied.drawn, 'hidden case')} drawn afresh.")
    if copied.private:
        say(f"It keeps {copied.private} that the shipped bank does not have, as they were.")
    if copied.public:
        say(
            f"It also keeps {copied.public} of the public ones, which have a weight, "
            "or alone catch some wrong solutions."
        )


def pack_command(judge: Judge, problems: list[str], out: str) -> None:
    packed = judge.pack(*problems, out=out)
    say(f"{out}: {counted(len(packed), 'problem')}, with examples only.")
    for name in files_by_id(out, ASSIGNMENTS):
        stem = os.path.join(out, name)
        if os.path.exists(f"{stem}.py"):
            say(f"Students work in {stem}.ipynb, or in {stem}.py.")
        else:
            say(f"Students work in your own files for {name}, now without their solutions.")


def schema_command(judge: Judge) -> None:
    print_json(judge.schema())


def import_command(judge: Judge, source: str, clone: str, out: str, **options: Any) -> int:
    if source == "deep-ml":
        return _import_deep_ml(judge, clone, out, **options)
    imported = getattr(judge, f"import_{source}")(clone, out)
    written = f" and {imported.written:,} marked by hand" if imported.written else ""
    say(
        *(f"Not converted: {each}" for each in imported.left_out),
        f"Wrote {imported.path}: {counted(imported.tested, 'tested question')}{written}, "
        f"worth {imported.points:g} in all.",
    )
    if imported.listing:
        say(f"What was not converted is listed in {imported.listing}.")
    return OK


def _import_deep_ml(judge: Judge, clone: str, out: str, **options: Any) -> int:
    imported = judge.import_deep_ml(clone, out, **options)
    counts = Counter(result.state for result in imported.results)
    say(
        *(str(result) for result in imported.results if result.state != "imported"),
        f"Imported {counts['imported']:,} of {counted(counts.total(), 'question')} into {out}.",
    )
    if counts["kept"]:
        say(f"Kept as they were: {counts['kept']:,}. Delete a file to import it afresh.")
    if counts["left out"]:
        say(f"Left out: {counts['left out']:,}, listed in {imported.listing}.")
    return OK if counts["imported"] or counts["kept"] else FAILED
