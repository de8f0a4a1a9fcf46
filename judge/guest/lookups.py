"""Notice when a notebook's own code looks for a file, and goes on without it."""

import os
import sys
from collections.abc import Callable
from typing import Any

_MOST_PATHS = 20


class Lookups:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace, self._missed, self._sees_pathlib = namespace, set[str](), False
        self._exists = os.path.exists
        self._watch(os.path, "exists", "isfile", "isdir")

    def begin(self) -> None:
        self._missed.clear()
        if not self._sees_pathlib and (path := getattr(sys.modules.get("pathlib"), "Path", None)):
            self._sees_pathlib = True
            self._watch(path, "exists", "is_file", "is_dir")

    def missing(self) -> FileNotFoundError | None:
        """A file that the code has made in the meantime was not missed."""
        return None if all(map(self._exists, self._missed)) else FileNotFoundError()

    def _watch(self, owner: Any, *names: str) -> None:
        for name in names:
            watched = self._watching(getattr(owner, name))
            watched.__module__, watched.__name__, watched.__qualname__ = "os.path", name, name
            setattr(owner, name, watched)

    def _watching(self, ask: Callable[..., bool]) -> Callable[..., bool]:
        def watched(*given: Any, **named: Any) -> bool:
            if not (found := ask(*given, **named)) and len(self._missed) < _MOST_PATHS:
                is_own = sys._getframe(1).f_globals is self._namespace
                if is_own and given and isinstance(given[0], str | os.PathLike):
                    self._missed.add(os.path.abspath(given[0]))
            return found

        return watched
