"""Follow a path as the kernel does, so that a view can have all that lies on the way."""

import os
import stat
from collections.abc import Iterator

from judge.guest.confine import OWN_MEMORY
from judge.guest.without_landlock import HOME

LISTED, PASSED = 0o555, 0o111
_MOST_LINKS = 40


def is_below(path: str, roots: set[str]) -> bool:
    """Say whether a real path is one of these, or inside one."""
    while path and path not in roots:
        path = path.rpartition("/")[0]
    return bool(path)


def lay_own_memory(root: str) -> None:
    """A view has no /proc of its own, and CatBoost is content with zeros."""
    os.makedirs(root + os.path.dirname(OWN_MEMORY), PASSED)
    with open(os.open(root + OWN_MEMORY, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o444), "w") as file:
        file.write("0 0 0 0 0 0 0\n")


def steps(path: str) -> Iterator[tuple[str, os.stat_result, str]]:
    """Yield each entry that exists: its path, with no link above it, its facts and its target."""
    pending, folder, links = path.split("/")[::-1], "", 0
    while pending:
        name = pending.pop()
        if name == "..":
            folder = folder.rpartition("/")[0]
        if name in ("", ".", ".."):
            continue
        step = f"{folder}/{name}"
        if is_below(step, {HOME}):  # It is the guest's, and can hold no link.
            folder = step
            continue
        try:
            facts = os.lstat(step)
            target = os.readlink(step) if stat.S_ISLNK(facts.st_mode) else ""
        except OSError:
            return
        links += bool(target)
        if links > _MOST_LINKS or (target and step.startswith("/proc/")):
            return  # A link in /proc would be the keeper's own.
        yield step, facts, target
        if target:
            pending += target.split("/")[::-1]
            folder = "" if target.startswith("/") else folder
        elif stat.S_ISDIR(facts.st_mode):
            folder = step
        else:
            return
