"""Run a test on stand-ins for the sample, and see what it does that a bridge would not carry.

Each statement runs whether or not the last one failed, since a stand-in knows no right answer.
"""

import ast
import builtins
import random
import sys
import warnings
from collections.abc import Iterator
from types import FrameType, MappingProxyType, ModuleType
from typing import Any

from ..bridge.remote import BINARY, UNARY
from ..bridge.transfer import objects_in
from .single_tests import COUNTER, FILE

_MOST_USES = 2000
_JUST_SEEDED = 624  # The place in its state at which a Mersenne Twister starts.
# A test that calls only these works on nothing but values.
_PURE = """abc array base64 binascii bisect builtins calendar cmath collections contextlib copy csv
    dataclasses datetime decimal enum fractions functools hashlib heapq importlib itertools json
    keyword math mpmath networkx numbers numpy operator pandas posixpath pprint pytest queue random
    re scipy sklearn statistics string struct sympy sys textwrap time timeit torch types typing
    unicodedata unittest uuid xml zoneinfo strptime frozen_importlib collections_abc"""
_PURE_MODULES = frozenset((*_PURE.split(), __name__.partition(".")[0], "check", "solution"))
_SHARING = ("_pytest.recwarn", "_pytest.logging", "unittest._log", "unittest.mock")
_SHARING_CALLS = ("globals", "input")
_PATCHING_CALLS = {
    "unittest.mock": ("patch", "_patch_object", "_patch_multiple", "_patch_dict.__init__"),
    "_pytest.monkeypatch": ("MonkeyPatch.",),
    "_pytest.capture": ("CaptureFixture.",),
    "torch.random": ("manual_seed",),
}


class Patches(Exception):  # noqa: N818
    """The test changes what a sample in its process would see."""


class Reaches(Exception):  # noqa: N818
    """The test may need more of a sample than its answers."""


class _Enough(BaseException):
    """A loop over a stand-in need never end."""


class _Guarded(ast.NodeTransformer):
    def visit(self, node: Any) -> Any:
        if (
            not isinstance(node, ast.stmt | ast.Module)
            or getattr(node, "module", "") == "__future__"
        ):
            return node
        if not isinstance(node, ast.Try):  # It may be waiting for the failure.
            self.generic_visit(node)
        if isinstance(node, ast.Module) or any(type(n) is ast.Yield for n in ast.walk(node)):
            return node
        item = ast.withitem(ast.Name(COUNTER, ast.Load()))
        return ast.copy_location(ast.With([item], [node]), node)


class Probe:
    """As a context manager, it guards one statement of the test."""

    def __init__(self, names: list[str]) -> None:
        self.stand_ins = {name: StandIn(self, name) for name in names}
        self.unused = set(names)
        self._found: dict[type, BaseException] = {}
        self._uses = self._depth = 0
        self._modules: dict[ModuleType, dict[str, Any]] = {}

    def run(self, source: str, scope: dict[str, Any]) -> None:
        for module in sys, builtins, warnings, *scope.values():
            self.watch(module)
        random.random()
        if generator := sys.modules.get("numpy.random"):
            generator.random()
        scope |= self.stand_ins | {COUNTER: self}
        tree = ast.fix_missing_locations(_Guarded().visit(ast.parse(source)))
        code = compile(tree, FILE, "exec", dont_inherit=True)
        sys.setprofile(self._see_call)
        exec(code, scope)

    def finish(self) -> None:
        """Raise the gravest finding."""
        sys.setprofile(None)
        for name in sorted(self.unused):
            self.note(f"never calls `{name}`")
        for kind in ImportError, Patches, Reaches:
            if kind in self._found:
                raise self._found[kind]

    def note(self, text: str, kind: type[Exception] = Reaches) -> None:
        self._found.setdefault(kind, kind(text))

    def watch(self, module: Any) -> None:
        if type(module) is ModuleType and module not in self._modules:
            self._modules[module] = dict(vars(module))

    def __enter__(self) -> None:
        self._depth += 1

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        self._depth -= 1
        if error and (isinstance(error, ImportError) or getattr(error, "allow_module_level", None)):
            self._found.setdefault(ImportError, error)
        if not self._depth:
            self._uses = 0
        return not (self._depth and isinstance(error, _Enough))

    def count(self) -> int:
        self._uses += 1
        if self._uses > _MOST_USES:
            raise _Enough
        return self._uses

    def look_around(self) -> None:
        """The sample is being called."""
        for module, before in self._modules.items():
            now = vars(module)
            for name in (name for name in before if now.get(name) is not before[name]):
                # A module fills its own caches, and pytest notes the last error in `sys`.
                if before[name] is not None and not name.startswith(("_", "last_")):
                    kind = Reaches if module is warnings else Patches
                    self.note(f"replaces `{module.__name__}.{name}`", kind)
        generator = sys.modules.get("numpy.random")
        if _JUST_SEEDED in (random.getstate()[1][-1], generator and generator.get_state()[2]):
            self.note("sets a seed for the sample", Patches)

    def _see_call(self, frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call" and frame.f_code.co_filename == FILE:
            module = function.__module__ or type(function.__self__).__module__
            name = function.__name__
        elif event == "call" and frame.f_back and frame.f_back.f_code.co_filename == FILE:
            module, name = frame.f_globals.get("__name__", "builtins"), frame.f_code.co_qualname
        else:
            return
        is_pure = module.partition(".")[0].lstrip("_") in _PURE_MODULES and module not in _SHARING
        is_pure |= module.startswith("namedtuple_") or (module == "_io" and name != "open")
        if name.startswith(_PATCHING_CALLS.get(module, ())):
            self.note(f"uses `{module}.{name}`", Patches)
        elif not is_pure or (module == "builtins" and name in _SHARING_CALLS):
            self.note(f"uses `{module}.{name}`")


class StandIn:
    """One of the sample's names, an answer to a call, or a part of an answer."""

    def __init__(self, probe: Probe, name: str = "", maker: str | None = None) -> None:
        """`maker` is the name whose call gave it, which is empty for a method's."""
        vars(self).update(_probe=probe, _maker=maker, __name__=name, _uses=set())

    def __call__(self, /, *arguments: Any, **keywords: Any) -> "StandIn":
        self._probe.count()
        self._probe.look_around()
        for each in objects_in(self, *arguments, *keywords.values()):
            if type(each) is StandIn:
                self._probe.unused.discard(each.__name__)
        return StandIn(self._probe, maker=self.__name__)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            if name in ("__doc__", "__dict__", "__code__", "__annotations__", "__mro_entries__"):
                self._probe.note(f"reads `{name}` of the sample's object")
            raise AttributeError(name)
        self._probe.unused.discard(self.__name__)
        if name in ("data_ptr", "untyped_storage"):
            self._probe.note("looks at a tensor's memory", Patches)
        libraries = [("numpy", "ndarray"), ("pandas", "DataFrame"), ("torch", "Tensor")]
        values = [getattr(sys.modules.get(module), kind, str) for module, kind in libraries]
        if not any(hasattr(kind, name) for kind in (*values, tuple, float, MappingProxyType)):
            is_data = any(hasattr(kind, name) for kind in (list, dict, set))
            self._use("a method" if is_data else "an attribute")
        return self[name]

    def _use(self, how: str) -> None:
        """Data has operators, and an object has attributes. Only together can it have both."""
        self._uses.add(how)
        if {"an attribute", "an operator"} <= self._uses or {"a method", "in"} <= self._uses:
            self._probe.note("uses an operator on an object of the sample's")

    def _operate(self, *others: Any) -> "StandIn":
        for other in (each for each in objects_in(*others) if type(each) is StandIn):
            if self._maker or other._maker or self._maker == other._maker == "":
                self._probe.note("compares or combines two of the sample's answers")
        if not others or others[0] is not None:
            self._use("an operator")
        return self[0]

    def __getitem__(self, _key: object) -> "StandIn":
        self._probe.count()
        return StandIn(self._probe)

    def __setitem__(self, _key: object, _value: object) -> None:
        if "torch" in sys.modules:  # Unlike an array, a tensor crosses as a copy and not a view.
            self._probe.note("writes into what may be a view of a tensor", Patches)

    def __contains__(self, _item: object) -> bool:
        self._use("in")
        return bool(self._operate())

    def __enter__(self) -> "StandIn":
        self._probe.note("uses an object of the sample's in `with`")
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def __iter__(self) -> Iterator["StandIn"]:
        return iter((self[0], self[1]))

    def __bool__(self) -> bool:
        return bool(self._probe.count() % 2)

    def __instancecheck__(self, _value: object) -> bool:
        self._probe.unused.discard(self.__name__)
        return True

    def __hash__(self) -> int:
        return id(self)


for _name in (*BINARY, *UNARY):
    setattr(StandIn, f"__{_name}__", StandIn._operate)
