"""What a fork server does once, so that the guests of a benchmark's tests need not each do it."""

import contextlib
import sys

# Parts that a library imports when they are first used, and that many tests and samples use.
_PARTS = {
    "numpy": "numpy.testing numpy.ma numpy.rec tokenize",
    "pandas": "pandas.core.reshape.reshape pandas.io.formats.string pandas.core.methods.to_dict",
    "sklearn": """sklearn.datasets sklearn.pipeline sklearn.ensemble sklearn.cluster
        sklearn.feature_extraction sklearn.feature_selection""",
}
_LARGE_BLOCK_BYTES = 30 << 20


def warm() -> None:
    for library, parts in _PARTS.items():
        for part in parts.split() if library in sys.modules else ():
            with contextlib.suppress(ImportError):  # Another release may have other parts.
                __import__(part)
    # Having freed a block, glibc keeps any smaller one for reuse, and the kernel need not clear it.
    bytes(_LARGE_BLOCK_BYTES)
