"""End a thread's guests from another thread, or when time is up."""

import time
from _thread import get_ident

from judge.errors import JudgeError
from judge.sandbox.budget import Budget

# By thread. It is empty unless something can be cancelled, and then a guest's watch reads it.
ACTIVE: dict[int, "Cancellation"] = {}
_LAST_SHARE, _TURNS = 0.25, 10


class CancelledError(Exception):
    """No verdict: the run was given up."""


class Cancellation:
    """After `cancel`, a wait for a guest inside this context raises CancelledError."""

    is_cancelled = False

    def __enter__(self) -> None:
        ACTIVE[get_ident()] = self

    def __exit__(self, *_: object) -> None:
        del ACTIVE[get_ident()]

    def cancel(self) -> None:
        self.is_cancelled = True

    def check(self) -> None:
        if self.is_cancelled:
            raise CancelledError

    def cuts_short(self, budget: Budget) -> bool:
        return False


class Deadline(Cancellation):
    """A limit by the clock on the wall. Passing it is the judge's fault, and gives no verdict.

    Near it, slow requests are stopped so that the others get their turn, and `has_cut` says so.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds, self._end, self.has_cut = seconds, time.time() + seconds, False

    def left(self) -> float:
        return self._end - time.time()

    def check(self) -> None:
        if self.left() < 0:
            raise JudgeError("The time for grading ran out.")

    def cuts_short(self, budget: Budget) -> bool:
        cuts = self.left() < min(_LAST_SHARE * self._seconds, _TURNS * budget.waited)
        self.has_cut |= cuts
        return cuts


def raise_if_cancelled() -> None:
    if cancellation := ACTIVE.get(get_ident()):
        cancellation.check()


def is_cut_short(budget: Budget) -> bool:
    """Say whether a request that has spent so much must make way."""
    return bool((cancellation := ACTIVE.get(get_ident())) and cancellation.cuts_short(budget))
