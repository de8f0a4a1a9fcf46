"""A progress bar on stderr, where that is a terminal."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

_REDRAW_SECONDS = 0.1


@contextlib.contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # With no thread of its own, which would make forking the workers unsafe.
    with Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, transient=True
    ) as bar:
        task, drawn = bar.add_task(title, total=total), 0.0

        def advance() -> None:
            nonlocal drawn
            bar.advance(task)
            if time.monotonic() - drawn > _REDRAW_SECONDS:
                drawn = time.monotonic()
                bar.refresh()

        yield advance
