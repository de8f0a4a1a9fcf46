"""Hold one solution, and do with it what each kind of request asks."""

import _signal  # type: ignore[import-not-found]
import ast
import os
import random
import sys
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from . import BUILT_IN, forking, notebook_tests, protocol, sql
from .cells import Notebook
from .channel import Channel
from .libraries import SUITE, TESTER, Tripwire, seed
from .library_types import built
from .preludes import run_prelude
from .program import Program
from .protocol import SCRIPT, Reply, Unfit, Value, pack
from .tracebacks import Tracer

_TAKES_ANY_NUMBER = 4
_DONE = Value(None)


class HeldSolution:
    def __init__(self, channel: Channel, tracer: Tracer, tripwire: Tripwire) -> None:
        self._channel, self._tracer, self._tripwire = channel, tracer, tripwire
        self.module = ModuleType("solution")
        self._names: list[str] = []
        self._notebook: Notebook | None = None
        self._is_in_cell = False
        self._code: CodeType | None = None
        self._program: Program | None = None
        self.handlers: dict[type, Callable[[Any], Reply]] = {
            protocol.Load: self._load,
            protocol.Open: self._open,
            protocol.Step: self._step,
            protocol.Fork: self._fork,
            protocol.Expect: self._expect,
            protocol.Read: self._read,
            protocol.Call: self._call,
            protocol.Script: self._script,
            protocol.Query: self._query,
            protocol.Examine: self._examine,
            protocol.Run: self._run,
            protocol.Check: self._check,
            protocol.Draw: self._draw,
            protocol.Test: self._test,
            protocol.Collect: self._collect,
            protocol.RunTest: lambda request: Value(self._suite.run(request)),
        }

    def _begin(
        self, name: str, request: protocol.Load | protocol.Open | protocol.Collect
    ) -> dict[str, Any]:
        """As in plain Python, the solution's own modules come before installed ones."""
        home, paths = self._tracer.folder, request.files
        if request.folder:
            os.makedirs(home := os.path.join(home, request.folder), exist_ok=True)
            os.chdir(home)
            paths = [path.removeprefix(request.folder + "/") for path in paths]
        own = {path.removesuffix("/__init__.py").removesuffix(".py") for path in paths} - BUILT_IN
        if any(map(sys.modules.__contains__, own)):  # A walk through them all would copy pages.
            for loaded in [key for key in sys.modules if key.partition(".")[0] in own]:
                del sys.modules[loaded]
        sys.path.insert(0, home)
        self._tracer.files.update(request.files)
        if name:
            self.module.__name__, sys.modules[name] = name, self.module
        seed(request.seed)
        return vars(self.module)

    def _load(self, request: protocol.Load) -> Reply:
        if request.module and not request.is_program:
            self._begin("", request)
            self.module = import_module(request.module)
            return self._expect(request)
        stem = request.entry.rpartition("/")[2].removesuffix(".py")
        namespace = self._begin("__main__" if request.is_program else stem, request)
        namespace["__file__"] = os.path.join(self._tracer.folder, request.entry)
        if request.module:
            namespace["__package__"] = request.module.rpartition(".")[0]
        if request.prelude:
            run_prelude(request.prelude, namespace)
        self._code = compile(request.source, request.entry, "exec", dont_inherit=True)
        if request.is_program:
            return _DONE
        exec(self._code, namespace)
        return self._expect(request)

    def _open(self, request: protocol.Open) -> Reply:
        self._tracer.files.update(name for name, _, _ in request.cells)
        namespace = self._begin("__main__", request)
        sys.path.insert(0, "")  # As in IPython, imports follow `%cd`.
        self._notebook = Notebook(request.cells, namespace)
        _signal.signal(_signal.SIGINT, self._stop_cell)
        return Value(self._notebook.outline)

    def _step(self, request: protocol.Step) -> Reply:
        assert self._notebook
        if not request.may_restart:
            sys.meta_path[:] = [each for each in sys.meta_path if each is not self._tripwire]
        try:
            self._is_in_cell = True
            self._notebook.run(request.number)
        finally:
            self._is_in_cell = False
            if self._tripwire not in sys.meta_path:
                sys.meta_path.insert(0, self._tripwire)
        if error := self._notebook.caught:
            raised = self._tracer.raised(error)
            return Value([*raised.classes, *raised.causes])
        return _DONE

    def _fork(self, _: protocol.Fork) -> Reply:
        forking.copy(self._tracer.folder)
        return _DONE

    def _read(self, request: protocol.Read) -> Reply:
        found = vars(self.module)
        for name in request.names:
            if name not in found:
                raise NameError(f"name {name!r} is not defined")
        values = {name: found[name] for name in request.names}
        return Value(values if request.by_name else values[request.names[0]])

    def _expect(self, request: protocol.Expect | protocol.Load) -> Reply:
        self._names, found = request.names, vars(self.module)
        if request.are_variables:
            is_begun = any(found.get(name, ...) is not ... for name in request.names)
            return _DONE if is_begun else Unfit(True, request.names[0], [])
        for name in request.names:
            if not callable(found.get(name)):
                own = [
                    other
                    for other, value in found.items()
                    if callable(value) and getattr(value, "__module__", None) == found["__name__"]
                ]
                return Unfit(True, name, own)
        if request.arity is None or type(function := found[request.names[0]]) is not FunctionType:
            return _DONE
        code = function.__code__
        fewest = code.co_argcount - len(function.__defaults__ or ())
        most = request.arity if code.co_flags & _TAKES_ANY_NUMBER else code.co_argcount
        if fewest <= request.arity <= most:
            return _DONE
        return Unfit(False, request.names[0], list(code.co_varnames[: code.co_argcount]))

    def _call(self, request: protocol.Call) -> Reply:
        arguments = _with_kinds(request.arguments, request.kinds)
        seed(request.seed)
        return Value(getattr(self.module, request.name)(*arguments, **request.keywords))

    def _script(self, request: protocol.Script) -> Reply:
        scope = {alias: __import__(library) for alias, library in request.imports.items()}
        names = vars(self.module)
        scope |= {name: names[name] for name in self._names if name in names}
        scope |= _with_kinds(request.variables, request.kinds)
        statements, last = _compiled(request.source)
        seed(request.seed)
        before = dict(names)
        try:
            exec(statements, scope)
            return Value(eval(last, scope))
        finally:  # A script may take a helper away, to see whether the answer uses it.
            names |= {name: before[name] for name in before.keys() - names.keys()}

    def _query(self, request: protocol.Query) -> Reply:
        query = getattr(self.module, request.name)
        return Value(sql.answer(query, request.tables, request.parameters))

    def _examine(self, request: protocol.Examine) -> Reply:
        names = vars(self.module)
        seed(request.seed)
        if request.form == "doctest":
            return Value(notebook_tests.doctest(request.pieces, names, self._tracer.raised))
        return Value(getattr(notebook_tests, request.form)(*request.pieces, names))

    def _run(self, request: protocol.Run) -> Reply:
        namespace = vars(self.module)

        def main() -> None:
            if self._notebook:
                self._notebook.run_all()
            elif self._code:
                exec(self._code, namespace)

        if not self._program:
            self._program = Program(namespace, lambda text: self._channel.send(pack(Value(text))))
        seed(request.seed)
        return Value(self._program.run(main, request.stdin))

    def _check(self, request: protocol.Check) -> Reply:
        inputs = _with_kinds(request.inputs, request.kinds)
        seed(0)
        return Value(self.module.check(inputs, request.expected, request.actual))

    def _draw(self, request: protocol.Draw) -> Reply:
        seed(request.seed % (2**32 - 5))
        return Value(self.module.generate(random.Random(request.seed)))

    def _test(self, request: protocol.Test) -> Reply:
        tester = sys.modules[TESTER].Tester(self._channel, self._tracer, request)
        reply: Reply = tester.run(vars(self.module))
        return reply

    def _collect(self, request: protocol.Collect) -> Reply:
        self._begin("", request)
        self._suite: Any = import_module(SUITE).CourseTests(request, self._tracer)
        return Value(self._suite.listing())

    def _stop_cell(self, _number: int, _frame: FrameType | None) -> None:
        if self._is_in_cell:  # It may have ended as the judge gave the signal.
            self._is_in_cell = False
            raise KeyboardInterrupt


@lru_cache(16)  # Most cases of a problem share their script.
def _compiled(script: str) -> tuple[CodeType, CodeType]:
    tree: Any = ast.parse(script)
    last = compile(ast.Expression(tree.body.pop().value), SCRIPT, "eval", dont_inherit=True)
    return compile(tree, SCRIPT, "exec", dont_inherit=True), last


def _with_kinds(values: Any, kinds: dict[Any, str]) -> Any:
    for key, kind in kinds.items():
        values[key] = built(kind, values[key])
    return values
