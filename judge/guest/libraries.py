"""Large libraries are loaded before a solution starts, so that it is never charged for them.

The judge foresees them from the solution's imports. A guest that meets another one asks for it,
and the solution starts again. So time, memory and seeds do not depend on how an import is spelled.
"""

import os
import random
import sys
from collections.abc import Callable, Iterable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, NoReturn

TESTER = "guest.testing.tester"  # Only the guests of a benchmark's task need it.
PYTEST = "guest.testing.pytest_session"
SUITE = "guest.testing.course_tests"
# Each with the modules that are loaded along with it. No other name is imported for a solution.
_PRELOADED: dict[str, tuple[str, ...]] = {
    "numpy": (),
    "numpy.random": ("numpy",),
    "scipy": ("numpy", "numpy.random", "scipy.linalg", "scipy.special", "scipy.spatial.distance"),
    "scipy.optimize": ("scipy",),
    "scipy.stats": ("scipy", "scipy.optimize"),
    "scipy.signal": ("scipy.stats",),
    "sklearn": (
        *("scipy.stats", "multiprocessing", "threadpoolctl"),
        *("sklearn.metrics", "sklearn.linear_model", "sklearn.model_selection"),
    ),
    "pandas": ("numpy.random",),
    "matplotlib": ("numpy", "matplotlib.pyplot", "matplotlib.backends.backend_agg"),
    "seaborn": ("matplotlib", "pandas", "scipy.stats"),
    "torch": ("numpy.random", "multiprocessing"),
    "torch._dynamo": ("torch", "sympy"),  # Each optimiser imports it.
    "sympy": (),
    "catboost": ("sklearn", "pandas", "matplotlib", "IPython"),
    "tensorflow": ("sklearn", "scipy.signal", "pandas", "matplotlib", "IPython"),
    TESTER: ("datetime", "decimal", "fractions", "json", "statistics"),  # As preludes import.
    "pytest": ("unittest.mock", PYTEST, SUITE),
    "IPython": ("IPython.display",),
    "multiprocessing": ("multiprocessing.pool",),
}
# A guest imports these itself, as they start threads or read settings. Each is listed with the
# large libraries that it imports, every one of which would otherwise cost a new start.
LIBRARIES = _PRELOADED | {
    **dict.fromkeys(("xgboost", "lightgbm", "imblearn", "nltk", "eli5"), ("sklearn", "pandas")),
    **dict.fromkeys(("shap", "mlxtend"), ("sklearn", "seaborn", "IPython")),
    **dict.fromkeys(("pylab", "mpl_toolkits", "wordcloud"), ("matplotlib",)),
    **dict.fromkeys(("gensim", "albumentations"), ("scipy.stats", "multiprocessing")),
    **dict.fromkeys(("transformers", "fastai"), ("torch._dynamo", "sklearn", "pandas")),
    **dict.fromkeys(("numba", "skimage"), ("scipy", "multiprocessing")),
    "keras": ("tensorflow",),
    "missingno": ("seaborn",),
    "statsmodels": ("scipy.signal", "pandas", "multiprocessing"),
    "torchvision": ("torch._dynamo",),
}
DECLARED = "course:"  # Before a package that is in no table here, but that a course names.


def declared(package: str) -> str:
    """Return the library that stands for a package which an assignment is to have preloaded."""
    return package if package in LIBRARIES else DECLARED + package


def with_companions(libraries: Iterable[str]) -> tuple[str, ...]:
    """Return all that is to be preloaded for these, in a fixed order."""
    pending, found = list(libraries), set()
    own = sorted({name for name in pending if name.startswith(DECLARED)})
    while pending:
        if (name := pending.pop()) in LIBRARIES and name not in found:
            found.add(name)
            pending += LIBRARIES[name]
    return (*(name for name in _PRELOADED if name in found), *own)


def is_installed(spec: ModuleSpec) -> bool:
    """A module in the scratch folder is the solution's own, whatever its name."""
    return bool(spec.origin and not spec.origin.startswith(os.environ.get("TMPDIR", "\0")))


class Tripwire:
    """An import hook that calls `ask` when a library that was not preloaded is about to run."""

    def __init__(self, preloaded: list[str], ask: Callable[[str], NoReturn]) -> None:
        self._watched, self._ask = _PRELOADED.keys() - preloaded, ask

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in self._watched else None
        if not (spec and is_installed(spec)):
            return None
        spec.loader = self  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> NoReturn:
        self._ask(spec.name)

    def exec_module(self, module: Any) -> NoReturn:
        self._ask(module.__name__)


def seed(number: int | None) -> None:
    """Seed every library that is loaded. With None, do nothing."""
    if number is not None:
        random.seed(number)
        seed_libraries(number)


def seed_libraries(number: int) -> None:
    if generator := sys.modules.get("numpy.random"):
        generator.seed(number)
    if generator := getattr(sys.modules.get("torch"), "default_generator", None):
        generator.manual_seed(number)
