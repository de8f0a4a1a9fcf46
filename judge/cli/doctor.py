"""The doctor command."""

from judge.api import Judge
from judge.cli import FAILED, OK, print_json, say


def doctor_command(judge: Judge, json: bool) -> int:
    found = judge.doctor()
    if json:
        print_json(found)
    else:
        kernel = f", Landlock ABI {found.landlock_abi}" if found.landlock_abi else ""
        say(f"{found.system}{kernel}", f"Python {found.python}", "")
        for check in found.checks:
            say(f"{'yes' if check.ok else 'NO '}  {check.name}  {check.detail}".rstrip())
        say("", f"backend: {found.backend}", f"confinement: {found.confinement}")
        if found.advice:
            say(found.advice)
    return OK if found.ok else FAILED
