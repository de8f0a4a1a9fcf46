"""Choose the files beside an otter notebook that belong to its assignment."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from judge.authoring.handouts.otter_master import Master
from judge.importers.notebooks.builder import Builder
from judge.submission.saved_notebook import SavedCell

_NEVER = re.compile(r"(?i)\..*|__pycache__|tests|dist|.*\.ipynb")
_MOST_NAMED = 20


def add_files(builder: Builder, master: Master, given: list[SavedCell]) -> None:
    """Take those that it declares or names. Students get none that only tests or solutions name."""
    shown = "\n".join([*(cell.text for cell in given), *builder.test_code(hidden=False)])
    solved = "\n".join([shown, *(cell.text for cell in master.notebook.cells)])
    hidden = "\n".join(builder.test_code(hidden=True))
    beside = [
        name for name in sorted(os.listdir(builder.home or ".")) if not _NEVER.fullmatch(name)
    ]

    def read(names: Iterable[str]) -> dict[str, bytes]:
        return {path: data for name in names for path, data in builder.files_in(name).items()}

    declared = read(_declared(master, "files", "student_files"))
    secret = read(_declared(master, "autograder_files"))
    named = read(name for name in beside if _is_named(builder, name, f"{solved}\n{hidden}"))
    for path, content in named.items():
        top, own = path.partition("/")[0], path.rpartition("/")[2]
        is_for_tests = _is_named(builder, own, hidden) and not _is_named(builder, own, solved)
        if path not in declared and (is_for_tests or not _is_named(builder, top, shown)):
            secret[path] = content
    builder.contents, builder.withheld = declared | named | secret, list(secret)
    taken = {path.partition("/")[0] for path in builder.contents}
    if unnamed := [name for name in beside if name not in taken]:
        names = ", ".join(unnamed[:_MOST_NAMED]) + ", ..." * (len(unnamed) > _MOST_NAMED)
        builder.leave_out(
            names, "The notebook does not name these. Add to `files` any that it reads."
        )


def _declared(master: Master, *keys: str) -> list[str]:
    values = [master.settings.get(key) or [] for key in keys]
    return [str(name) for each in values for name in (each if isinstance(each, list) else [each])]


def _is_named(builder: Builder, name: str, text: str) -> bool:
    """A word of prose names no module and no folder."""
    word = re.escape(name.removesuffix(".py"))
    is_imported = re.search(rf"(?m)\b(from {word}[\w.]* import|import (\S+, *)*{word}\b)", text)
    if Path(builder.home, name).is_dir():
        return bool(is_imported or re.search(rf"""(?<![\w.-]){word}/|["']{word}["']""", text))
    is_whole = re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-])", text)
    return bool(is_whole or (is_imported and name.endswith(".py")))
