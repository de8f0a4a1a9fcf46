"""Run a benchmark's test: apart from the sample, which it reaches by a link, or beside it."""

import builtins
import opcode
import pickle
import re
import reprlib
import sys
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from ..bridge.link import BATCH_BYTES, TEST_MODULE, SampleLink, TestLink, rehearse
from ..bridge.remote import Remote
from ..bridge.transfer import SCALARS
from ..bridge.wire import LONG_SECONDS
from ..channel import Channel
from ..libraries import PYTEST, seed
from ..protocol import REFUSED, Raised, Test, Tested, Value, pack
from ..tracebacks import Tracer
from . import oracles, single_tests
from .probe import Probe

__all__ = ["SampleLink", "Tester", "rehearse"]

# A test that keeps to these modules, and uses none of these names or instructions, cannot leave
# anything behind for the next test. Only then does its process serve another.
_STATELESS_MODULES = frozenset(
    ("bisect", "collections", "copy", "heapq", "itertools", "math", "re", "string", "typing")
) | {"hashlib", "random"}  # `random` is seeded for each test.
_REACHING_NAMES = frozenset(
    ("compile", "delattr", "eval", "exec", "getattr", "globals", "locals", "open", "setattr")
) | {"vars"}
_ATTRIBUTE_WRITES = (opcode.opmap["STORE_ATTR"], opcode.opmap["DELETE_ATTR"])


@lru_cache(4096)
def _compiled(source: str, file: str, counts: bool) -> tuple[CodeType, bool, int]:
    tree, count = single_tests.with_counted_asserts(source) if counts else (source, 0)
    code = compile(tree, file, "exec", dont_inherit=True)
    return code, _keeps_to_itself(code), count


def _keeps_to_itself(code: CodeType) -> bool:
    instructions = code.co_code[::2]
    return (
        not any(write in instructions for write in _ATTRIBUTE_WRITES)
        and not any(name in _REACHING_NAMES or name[:2] == "__" for name in code.co_names)
        and all(_keeps_to_itself(inner) for inner in code.co_consts if type(inner) is CodeType)
    )


@lru_cache(4096)
def _may_need(setup: str, source: str, *given: str) -> bool:
    """Most tests use no name that is so much as mentioned in their setup."""
    code, is_plain, _ = _compiled(source, single_tests.FILE, False)
    codes = [code]
    for each in codes:
        codes += [inner for inner in each.co_consts if type(inner) is CodeType]
    used = {name for each in codes for name in each.co_names}.difference(given)
    return not is_plain or "import *" in setup or any(name in setup for name in used)


class _Brief(reprlib.Repr):
    def repr_Remote(self, value: Remote, _level: int) -> str:  # noqa: N802
        return f"<{value.__name__} object>"

    def repr_int(self, value: int, level: int) -> str:
        return super().repr_int(value, level) if value.bit_length() < 10_000 else "<a huge int>"


_BRIEF = _Brief()
vars(_BRIEF).update(maxlist=12, maxtuple=12, maxstring=80, maxother=80)
_brief = _BRIEF.repr


def _cause(result: Any) -> BaseException:
    if isinstance(result.error, sys.modules["pytest"].FixtureLookupError):
        return LookupError(f"there is no fixture `{result.error.argname}`")
    return result.error or AssertionError(result.explanation)


class Tester:
    """Runs one test. As a context manager, it counts one of the test's asserts."""

    def __init__(self, channel: Channel, tracer: Tracer, test: Test) -> None:
        self._link, self._tracer, self._test = TestLink(channel, test.classes), tracer, test
        self._is_pristine = not test.is_together
        self._failure: Raised | None = None
        self._probe = Probe(test.names) if test.rule == "probe" else None

    def run(self, sample: dict[str, Any]) -> Tested:
        """`sample` is the sample's namespace, if that is in this process."""
        test, link = self._test, self._link
        seed(0)
        try:
            if self._probe:
                self._run_probe(self._probe, self._scope())
            elif test.rule:
                self._run_calls(self._scope())
            else:
                self._run_python(self._beside(sample) if test.is_together else self._scope())
        except BaseException as error:
            self._fail(error)
        if self._failure and link.has_refused:
            self._failure = self._failure._replace(causes=[*self._failure.causes, REFUSED])
        reply = pack(self._failure or Value(None))
        return Tested(reply, self._is_pristine, link.wire.passed, link.wire.total)

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if error is None:
            self._link.wire.passed += 1
        else:
            self._fail(error)
        return self._test.goes_on

    def _beside(self, sample: dict[str, Any]) -> dict[str, Any]:
        """The test gets the imports that it leaves out, unless the sample has those names."""
        lent: dict[str, Any] = {}
        exec(compile(single_tests.imports_in(self._test.setup), "<setup>", "exec"), lent)
        sample |= {name: lent[name] for name in lent.keys() - sample if name in self._test.code}
        return sample

    def _scope(self) -> dict[str, Any]:
        scope: dict[str, Any] = {"__name__": TEST_MODULE}
        scope["__builtins__"] = vars(builtins) | {"__import__": self._import}
        if (test := self._test).rule or _may_need(test.setup, test.code, *test.names):
            exec(self._code(test.setup, "<setup>"), scope)
        return scope

    def _code(self, source: str, file: str, counts: bool = False) -> CodeType:
        code, is_plain, count = _compiled(source, file, counts)
        self._is_pristine &= is_plain
        self._link.wire.total += count
        return code

    def _import(self, name: str, *arguments: Any, **options: Any) -> Any:
        if name == "solution":
            return SimpleNamespace(**self._remotes())
        self._is_pristine &= name in _STATELESS_MODULES
        module = __import__(name, *arguments, **options)
        if self._probe:
            self._probe.watch(module)
        return module

    def _remotes(self) -> dict[str, Any]:
        if self._probe:
            return self._probe.stand_ins
        return {name: self._link.remote(name, name) for name in self._test.names}

    def _run_python(self, scope: dict[str, Any]) -> None:
        scope |= {single_tests.COUNTER: self} | ({} if self._test.is_together else self._remotes())
        before = dict(scope)
        exec(self._code(self._test.code, single_tests.FILE, self._test.goes_on), scope)
        self._run_tests(single_tests.own_module(scope, before))

    def _run_probe(self, probe: Probe, scope: dict[str, Any]) -> None:
        """Its statements cannot fail, so a test that fails all the same could never pass."""
        before = scope | probe.stand_ins
        probe.run(self._test.code, scope)
        self._run_tests(single_tests.own_module(scope, before))
        probe.finish()

    def _run_tests(self, module: ModuleType) -> None:
        wire = self._link.wire
        if (tests := single_tests.plain_calls(module, self._test.code)) is not None:
            wire.total += len(tests)
            for each in tests:
                with self:
                    each()
            return
        self._import("pytest")
        session = sys.modules[PYTEST].Session.of_module(module)
        wire.total += len(session.errors) + len(session.items)
        for result in session.results():
            if result.status == "skipped":
                wire.total -= 1
                continue
            with self:
                if result.status == "failed":
                    raise _cause(result)

    def _run_calls(self, scope: dict[str, Any]) -> None:
        test, (name,) = self._test, self._test.names
        oracle = (oracles.Apps if test.rule == "apps" else oracles.EvalPlus)(test, scope)
        self._link.wire.total += len(oracle.inputs)
        for number, answer in enumerate(self._answers(name, oracle)):
            with self:
                value = self._link.unpack(name, oracle.inputs[number], answer)
                if not oracle.accepts(number, value):
                    raise AssertionError(f"expected {_brief(oracle.expected(number)[0])}")

    def _answers(self, name: str, oracle: oracles.Oracle) -> Iterator[bytes]:
        """A light call costs far less than a message, so the calls go in batches that grow."""
        done, size, may_grow = 0, 1, True
        while left := len(oracle.inputs) - done:
            calls, seconds, room = list[bytes](), 0.0, BATCH_BYTES
            for number in range(done, done + min(size, left)):
                call, reference_seconds = (
                    pickle.dumps(oracle.inputs[number]),
                    oracle.expected(number)[1],
                )
                room -= len(call)
                if calls and (room < 0 or seconds + reference_seconds > LONG_SECONDS):
                    break
                calls.append(call)
                seconds += reference_seconds
            # A sample starts no call of a batch after LONG_SECONDS, so each has its whole limit.
            self._link.wire.call_seconds = oracle.limit(seconds) + LONG_SECONDS
            answers = self._link.call_batch(name, calls)[:left]
            if not (answers or may_grow):
                raise ValueError("the sample gave no answer")
            yield from answers
            may_grow &= bool(answers)
            done, size = done + len(answers), 2 * len(answers) if may_grow else 1

    def _fail(self, error: BaseException) -> None:
        self._is_pristine &= not isinstance(error, MemoryError)
        if not self._failure:
            self._failure = raised = self._tracer.raised(error)
            if isinstance(error, AssertionError):
                parts = [*self._place(error), raised.text, self._last_call()]
                self._failure = raised._replace(text="; ".join(filter(None, parts)))

    def _place(self, error: BaseException) -> list[str]:
        """Quote the test's line that failed, and the values of its variables."""
        trace, last = error.__traceback__, None
        while trace:
            last = trace if trace.tb_frame.f_code.co_filename == single_tests.FILE else last
            trace = trace.tb_next
        if not last:
            return []
        line = re.split(r"\r\n?|\n", self._test.code)[last.tb_lineno - 1].strip()[:200]
        known = last.tb_frame.f_globals | dict(last.tb_frame.f_locals)
        values = [
            f"{name} = {_brief(known[name])}"
            for name in dict.fromkeys(re.findall(r"(?<![\w.'\"])[^\W\d]\w*", line))
            if name in known and type(known[name]) in (*SCALARS, list, tuple, dict, set)
        ]
        return [f"line {last.tb_lineno}: {line}", *values[:4]]

    def _last_call(self) -> str:
        if not self._link.last_call:
            return ""
        name, arguments, keywords, value, has_changed = self._link.last_call
        given = [*map(_brief, arguments), *(f"{k}={_brief(v)}" for k, v in keywords.items())]
        shown = ", ".join(given)[:150]
        if has_changed:  # What they held at the call is gone.
            return f"{name}(...) returned {_brief(value)}, and changed its arguments to ({shown})"
        return f"{name}({shown}) returned {_brief(value)}"
