"""The doctor command."""

from argparse import Namespace

from judge.api import Judge
from judge.cli import FAILED, OK, print_json
from judge.text import printable


def doctor_command(arguments: Namespace) -> int:
    with Judge(arguments.bank, arguments.python) as judge:
        found = judge.doctor()
    if arguments.json:
        print_json(found)
    else:
        kernel = f", Landlock ABI {found.landlock_abi}" if found.landlock_abi else ""
        lines = [f"{found.system}{kernel}", f"Python {found.python}", ""]
        lines += [
            f"{'yes' if c.ok else 'NO '}  {c.name}  {c.detail}".rstrip() for c in found.checks
        ]
        lines += [
            "",
            f"backend: {found.backend}",
            f"confinement: {found.confinement}",
            found.advice,
        ]
        print(printable("\n".join(lines).rstrip()))
    return OK if found.ok else FAILED
