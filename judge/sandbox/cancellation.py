"""End a thread's guests from another thread."""

from _thread import get_ident

# By thread. It is empty unless something can be cancelled, and then a guest's watch reads it.
ACTIVE: dict[int, "Cancellation"] = {}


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


def raise_if_cancelled() -> None:
    if (cancellation := ACTIVE.get(get_ident())) and cancellation.is_cancelled:
        raise CancelledError
