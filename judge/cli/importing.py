"""The `import` command."""

from argparse import Namespace
from collections import Counter

from judge.api import Judge
from judge.cli import FAILED, OK
from judge.text import counted, printable


def import_command(arguments: Namespace) -> int:
    bank = arguments.out
    imported = Judge(arguments.bank, arguments.python).import_deep_ml(
        arguments.clone,
        bank,
        workers=arguments.workers,
        allow_unconfined=arguments.allow_unconfined,
    )
    results, listing = imported.results, imported.listing
    counts = Counter(result.state for result in results)
    lines = [str(result) for result in results if result.state != "imported"]
    lines.append(
        f"Imported {counts['imported']:,} of {counted(len(results), 'question')} into {bank}."
    )
    if counts["kept"]:
        lines.append(f"Kept as they were: {counts['kept']:,}. Delete a file to import it afresh.")
    if counts["left out"]:
        lines.append(f"Left out: {counts['left out']:,}, listed in {listing}.")
    print(printable("\n".join(lines)))
    return OK if counts["imported"] or counts["kept"] else FAILED
