"""The `import` command."""

import os
import sys
from argparse import Namespace
from collections import Counter

from rich.console import Console
from rich.progress import Progress

from judge.cli import FAILED, OK
from judge.errors import InputError
from judge.importers.deep_ml.bank import import_questions, write_left_out
from judge.importers.deep_ml.clone import question_names
from judge.pool import Pool
from judge.text import counted, printable


def import_command(arguments: Namespace) -> int:
    clone, bank = arguments.clone, arguments.out
    names = question_names(clone)
    if os.path.exists(bank) and not os.path.isdir(bank):
        raise InputError(f"{bank} is a file. --out names a folder.")
    pool = Pool(arguments.python, arguments.workers, unconfined=arguments.allow_unconfined)
    results = []
    # With no thread to refresh the bar, the pool can still fork.
    with Progress(
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as progress:
        task = progress.add_task("Importing", total=len(names))
        for result in import_questions(pool, clone, names, bank):
            results.append(result)
            progress.update(task, advance=1, refresh=True)
    listing = write_left_out(bank, results)
    counts = Counter(result.state for result in results)
    lines = [str(result) for result in results if result.state != "imported"]
    lines.append(
        f"Imported {counts['imported']:,} of {counted(len(names), 'question')} into {bank}."
    )
    if counts["kept"]:
        lines.append(f"Kept as they were: {counts['kept']:,}. Delete a file to import it afresh.")
    if counts["left out"]:
        lines.append(f"Left out: {counts['left out']:,}, listed in {listing}.")
    print(printable("\n".join(lines)))
    return OK if counts["imported"] or counts["kept"] else FAILED
