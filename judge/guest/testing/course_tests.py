"""Collect a course's files of tests, and run them one at a time, beside the solution."""

import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from traceback import walk_tb
from types import ModuleType
from typing import Any
from unittest.mock import MagicMock

import pytest
from _pytest.config import ConftestImportFailure
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks

from ..libraries import seed
from ..protocol import Collect, RunTest, TestKey, pack
from ..tracebacks import Tracer
from . import gradescope
from .pytest_session import Result, Session

_SETTINGS = ("pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg")
# A course's own options may need plugins, or stop at the first failure.
_OPTIONS = ("-oaddopts=", "-orequired_plugins=", "-olog_cli=false", "-pno:warnings")
_MAX_EXPLANATION = 2300
# Its status, pytest's explanation, the packed `Raised` or nothing, and the points that it gave.
Ending = tuple[str, str, bytes, float | None]


class CourseTests:
    def __init__(self, request: Collect, tracer: Tracer) -> None:
        self._request, self._tracer = request, tracer
        self._scores: list[float] = []
        gradescope.install(request.handed_in, self._scores.append)
        if os.path.isdir("src"):
            sys.path.insert(1, os.path.abspath("src"))
        if request.stands_in:
            sys.meta_path.insert(0, _StandIns(request.answers))
        self._by_function: dict[str, list[pytest.Item]] = {}
        if not request.tests:
            return
        settings = [] if any(map(os.path.isfile, _SETTINGS)) else [f"-c{os.devnull}"]
        try:
            self._session = Session.of_files(request.tests, *_OPTIONS, *settings)
        except ConftestImportFailure as failure:
            raise failure.cause from None
        for item in self._session.items:
            self._by_function.setdefault(item.nodeid.partition("[")[0], []).append(item)

    def listing(self) -> tuple[list[tuple[Any, ...]], list[tuple[str, Ending]]]:
        """Describe each test, and each file that could not be collected."""
        if not self._request.tests:
            return [], []
        tests = [_described(item) for item in self._session.items if self._request.lists]
        return tests, [(each.name, self._ending(each)) for each in self._session.errors]

    def run(self, request: RunTest) -> Ending:
        if not request.test[0]:
            for name in self._request.answers:
                import_module(name)
            return "passed", "", b"", None
        if (item := self._find(request.test)) is None:
            return "missing", "", b"", None
        self._scores.clear()
        seed(request.seed)
        result = self._session.run(item, request.following and self._find(request.following))
        if (words := _noted(item, "hide_errors")) and result.status != "passed":
            result = result._replace(explanation=str(words))
        return (*self._ending(result)[:3], float(self._scores[-1]) if self._scores else None)

    def _find(self, key: TestKey) -> pytest.Item | None:
        """A parameter's id may differ from run to run, so its place counts first."""
        name, number, count = key
        alike = self._by_function.get(name.partition("[")[0], [])
        if len(alike) == count:
            return alike[number]
        return next((item for item in alike if item.nodeid == name), None)

    def _ending(self, result: Result) -> Ending:
        error, folder = result.error, self._tracer.folder + os.sep
        text = result.explanation.replace(folder, "")
        if isinstance(error, pytest.Collector.CollectError) and error.__cause__:
            error = error.__cause__
            text = _without_machinery(text)
        if isinstance(error, ModuleNotFoundError) and _is_in(error.name, self._request.answers):
            error = ImportError(str(error))  # It is not a package that the judge lacks.
        if result.status == "skipped" and _is_from_importorskip(error):
            error = ModuleNotFoundError(text)
        if len(text) > _MAX_EXPLANATION:
            text = f"{text[: _MAX_EXPLANATION // 2]}\n...\n{text[-_MAX_EXPLANATION // 2 :]}"
        return result.status, text, pack(self._tracer.raised(error)) if error else b"", None


def _is_from_importorskip(error: BaseException | None) -> bool:
    frames = walk_tb(error.__traceback__ if error else None)
    return any(frame.f_code is pytest.importorskip.__code__ for frame, _ in frames)


def _without_machinery(text: str) -> str:
    """Leave out the frames of pytest and of `importlib`, each a line and its indented code."""
    kept, is_own = [], True
    for line in text.splitlines():
        if not line.startswith(" "):
            is_own = not line.startswith(("/", "..", "<frozen", "Hint:", "Traceback:"))
        kept += [line] * is_own
    return "\n".join(kept)


def _noted(item: pytest.Item, key: str) -> Any:
    owners = getattr(item, "obj", None), getattr(item, "cls", None)
    notes = (getattr(owner, f"__{key}__", None) for owner in owners)
    return next((note for note in notes if note is not None), None)


def _described(item: pytest.Item) -> tuple[Any, ...]:
    """Give its name, Gradescope's weight, a mark's weight, its visibility, and if it can count."""
    mark, weight = item.get_closest_marker("weight"), _noted(item, "weight")
    is_idle = evaluate_skip_marks(item) or evaluate_xfail_marks(item)
    is_idle = is_idle or _noted(item, "unittest_skip") or _noted(item, "unittest_expecting_failure")
    return (
        item.nodeid,
        None if weight is None else float(weight),
        float(mark.args[0]) if mark else None,
        str(_noted(item, "visibility") or ""),
        not is_idle,
    )


def _is_in(name: str | None, packages: list[str]) -> bool:
    return any(f"{name}.".startswith(f"{each}.") for each in packages)


class _StandIns:
    """With no reference, tests are collected against modules that have every name."""

    def __init__(self, answers: list[str]) -> None:
        self._answers = answers

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        is_theirs = _is_in(name, self._answers)
        return ModuleSpec(name, self, is_package=True) if is_theirs else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        def stand_in(name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            made = MagicMock(__name__=name, __test__=False)
            return vars(module).setdefault(name, made)

        vars(module)["__getattr__"] = stand_in
