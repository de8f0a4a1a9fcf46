"""Run a generator on recorded choices, so that a smaller input is still one of its own.

The judge loads this file in the generator's guest, so it imports nothing of the judge's.
"""

import random
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

GENERATOR_MODULE = "__generator__"
_MOST_CHOICES = 5000
# Each choice is a whole number and its bound, or a fraction and 0. They are kept by the place in
# the code that asked, so that a shorter list leaves all that is drawn after it as it was.
Choice = tuple[float, int]
Tape = dict[int, list[Choice]]


class _TooLong(BaseException):
    pass


class _Recorder(random.Random):
    """Follows a tape where it can, and draws afresh where it cannot."""

    def __init__(self, seed: int, tape: Tape) -> None:
        super().__init__(0)
        self._fresh, self._room = random.Random(f"counterexample {seed}"), _MOST_CHOICES
        self._given: dict[int, Iterator[Choice]] = {at: iter(each) for at, each in tape.items()}
        self.made: Tape = {}

    def random(self) -> float:
        return self._choose(0, self._fresh.random)

    def getrandbits(self, k: int, /) -> int:
        return self._fresh.getrandbits(k)

    def _randbelow(self, bound: int) -> int:
        return int(self._choose(bound, lambda: self._fresh.randrange(bound)))

    def _choose(self, bound: int, fresh: Callable[[], float]) -> float:
        self._room -= 1
        if self._room < 0:
            raise _TooLong
        place = _place(sys._getframe(2))
        value, former = next(self._given.get(place, iter(())), (None, 0))
        if value is None or bool(former) != bool(bound):
            value = fresh()
        elif bound:
            value = min(value, bound - 1)
        self.made.setdefault(place, []).append((value, bound))
        return value


def _place(frame: FrameType | None) -> int:
    place = 0
    while frame and frame.f_code is not draw.__code__:
        place, frame = hash((place, frame.f_code.co_firstlineno, frame.f_lasti)), frame.f_back
    return place


def draw(seed: int, tape: Tape) -> tuple[Any, Tape] | None:
    """Return what the generator gives and the choices that it made, unless they are too many."""
    recorder = _Recorder(seed, tape)
    try:
        return __import__(GENERATOR_MODULE).generate(recorder), recorder.made
    except _TooLong:
        return None
