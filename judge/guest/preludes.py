"""Lend a sample names that it has not imported. A fork server looks up the usual ones once."""

from typing import Any

# NumPy is slow to load, and each case has new streams. So these are looked up as they are used.
_ON_USE = """class _OnUse:
    def __init__(self, find): self._find = find
    def __getattr__(self, name): return getattr(self._find(), name)
    def __iter__(self): return iter(self._find())
    def __next__(self): return next(self._find())
stdin = _OnUse(lambda sys=__import__("sys"): sys.__stdin__)
stdout = _OnUse(lambda sys=__import__("sys"): sys.__stdout__)
"""


def lending(contents: str, modules: str) -> str:
    """Lend all the names in some modules, and then other modules. No built-in name is hidden."""
    stars = "".join(f"from {module} import *\n" for module in contents.split())
    hidden = "for _ in 'abs', 'compile', 'exit', 'open', 'pow': globals().pop(_, None)\n"
    return f"{stars}{hidden}import {', '.join(modules.split())}\n{_ON_USE}"


# LiveCodeBench's, which verl's scorer has too.
_MODULES = "string re datetime collections heapq bisect copy math random statistics itertools "
_MODULES += "functools operator io sys json"
CONTEST = lending(f"{_MODULES} typing", _MODULES)
_contest_names: dict[str, Any] = {}


def look_up_names() -> None:
    exec(CONTEST, _contest_names)


def run_prelude(prelude: str, namespace: dict[str, Any]) -> None:
    if _contest_names and prelude.startswith(CONTEST):
        namespace |= _contest_names
        prelude = prelude.removeprefix(CONTEST)
    exec(prelude, namespace)
