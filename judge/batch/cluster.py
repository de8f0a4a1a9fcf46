"""Workers on a dask cluster."""

import asyncio
import contextlib
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError
from typing import Any

from judge.batch.workers import Setup, Workers
from judge.errors import InputError, JudgeError

try:
    from distributed import Client, KilledWorker
    from distributed.comm.core import connect
    from distributed.security import Security
except ImportError:
    raise InputError("--scheduler needs the `cluster` extra: pip install '.[cluster]'") from None

_CONNECT_SECONDS = 10
_CHUNKS_FOR_EACH_THREAD = 100  # Enough for the workers that join later, too.


@contextlib.contextmanager
def cluster_workers(scheduler: str, setup: Setup) -> Iterator[Workers]:
    try:
        # A port that speaks another protocol would keep Client waiting for ever.
        asyncio.run(asyncio.wait_for(_greet(scheduler), _CONNECT_SECONDS))
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"No dask scheduler answers at {scheduler}. {error}") from None
    with client:
        # A task's result, unlike scattered data, is made again if its worker is lost.
        shared = client.submit(_Box, setup, pure=False)
        if not (threads := sum(client.nthreads().values())):
            print(f"Waiting for a worker to join {scheduler}.", file=sys.stderr)
        size = threads or 1
        try:
            yield Workers(
                lambda items: client.submit(_work, shared, _Box(items), pure=False),
                size,
                _CHUNKS_FOR_EACH_THREAD * size,
            )
        except (CancelledError, KilledWorker) as error:
            cause = f"The cluster failed ({type(error).__name__})."
            raise JudgeError(f"{cause} Run the command again to resume.") from None


async def _greet(scheduler: str) -> None:
    settings = Security().get_connection_args("client")  # TLS, from dask's configuration.
    await (await connect(scheduler, _CONNECT_SECONDS, **settings)).close()


class _Box:
    """Keeps dask from searching its content for tasks."""

    def __init__(self, content: Any) -> None:
        self.content = content


def _work(setup: _Box, items: _Box) -> Any:
    return setup.content.work(items.content)
