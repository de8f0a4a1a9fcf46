"""Measure the memory that a call needs, for the scripts of problems whose point is to need little.

Nothing here depends on the machine or its load, and a solution that needs too much still finishes,
so that it can be given a hint.
"""

import tracemalloc


def peak_megabytes(function, arguments, small):
    """Return the result, and the most that Python and NumPy held at once beyond the arguments."""
    function(*small)  # What it imports on first use is not counted.
    tracemalloc.start()
    try:
        return function(*arguments), tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
