"""Start an event, and serve it until Ctrl-C."""

import asyncio
import contextlib
import gc
import ipaddress
import os
import socket
import ssl
import sys
from collections.abc import Callable
from functools import partial
from types import FrameType
from urllib.parse import urlsplit

import uvicorn
from msgspec import Struct

from judge.api import Judge
from judge.batch.pool import Pool
from judge.classroom.storage.lock import locked
from judge.errors import InputError
from judge.formats.bank import ASSIGNMENTS, bank_of
from judge.host.app import application, endpoints
from judge.host.event import Event
from judge.host.judging.dispatch import Dispatcher, warn
from judge.host.judging.lanes import Lanes
from judge.host.people import ORGANISER
from judge.host.problem_set import ProblemSet
from judge.host.routes.organiser import warnings
from judge.host.store import Store
from judge.host.submissions import Submissions
from judge.web.server import listen

DEFAULT_PORT = 8770
_IDLE_SECONDS = 75  # Longer than a page waits between two requests, and than nginx keeps one.


class Options(Struct, frozen=True):
    """Those of `judge host`."""

    data: str
    host: str = "127.0.0.1"
    port: int | None = None
    certificate: str | None = None
    key: str | None = None
    url: str | None = None
    plain_http: bool = False
    workers: int | None = None
    scheduler: str | None = None


def host(judge: Judge, name: str, options: Options) -> None:
    path, folder = os.path.abspath(judge.banks.find(name)), os.path.abspath(options.data)
    pool = _pool(judge, path, options)
    with listen(options.host, options.port, DEFAULT_PORT) as listener:
        address = _address(listener, options)
        read_problem_set = partial(ProblemSet, judge, pool, path)
        problem_set = read_problem_set()
        os.makedirs(folder, 0o700, exist_ok=True)
        runner = asyncio.Runner(loop_factory=_loop_factory())
        with locked(folder), runner, contextlib.closing(Store(folder)) as store:
            if (held := store.fact("assignment")) not in ("", problem_set.assignment.id):
                raise InputError(f"{options.data} holds the event `{held}`. Give another --data.")
            _allow_many_connections()
            runner.run(
                _serve(
                    Event(store, problem_set, address), pool, listener, options, read_problem_set
                )
            )


def _pool(judge: Judge, path: str, options: Options) -> Pool:
    if judge.banks.holds(os.path.join(options.data, "any"), bank_of(path)):
        raise InputError(f"--data must not lie in a bank's own folders, as {options.data} does.")
    if not options.scheduler and judge.sandbox.confinement != "full":
        raise InputError(
            "A host runs strangers' code, and this machine cannot confine it fully. "
            "`judge doctor` says why."
        )
    assignments = os.path.join(judge.banks.first, ASSIGNMENTS)
    secret = options.data, options.key, options.certificate, path, assignments
    hidden = tuple(map(os.path.abspath, filter(None, secret)))
    python = None if judge.sandbox.python == sys.executable else judge.sandbox.python
    return Pool(python, options.workers, options.scheduler, hidden=hidden).checked()


def _address(listener: socket.socket, options: Options) -> str:
    """Return the address to share, once it is known that tokens will not travel in the open."""
    bound, port = listener.getsockname()[:2]
    own, url = ipaddress.ip_address(bound), urlsplit(options.url or "")
    is_whole = url.scheme in ("http", "https") and url.hostname
    if options.url and not (is_whole and options.url.rstrip("/").endswith(url.netloc)):
        raise InputError("--url is an address with no path, such as https://judge.example.org.")
    if options.key and not options.certificate:
        raise InputError("--key goes with --certificate.")
    if options.certificate:
        try:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(options.certificate, options.key, password="")
        except OSError as error:
            cause = "" if isinstance(error, ssl.SSLError) else f" ({error.strerror})"
            raise InputError(
                f"Cannot use the certificate {options.certificate}{cause}. It and its --key must "
                "be PEM files that match, and the key must have no password."
            ) from None
    is_plain = not (own.is_loopback or options.certificate) or (
        url.scheme == "http" and url.hostname not in ("localhost", "127.0.0.1", "::1")
    )
    if is_plain and not options.plain_http:
        raise InputError(
            "Tokens and code would cross the network in the open. Give --certificate, or stay on "
            "loopback behind a proxy with an https --url. To accept that, add --plain-http."
        )
    name = socket.gethostname() if own.is_unspecified else options.host
    name, scheme = f"[{name}]" if ":" in name else name, "https" if options.certificate else "http"
    return (options.url or f"{scheme}://{name}:{port}").rstrip("/")


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 1 << 16)), hard))


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop  # The `web` extra brings it, where it runs.
    except ImportError:
        return None
    return uvloop.new_event_loop


async def _serve(
    event: Event,
    pool: Pool,
    listener: socket.socket,
    options: Options,
    read_problem_set: Callable[[], ProblemSet],
) -> None:
    await event.open()
    token = await event.people.admit_organiser()
    dispatcher = Dispatcher(
        pool, event.problem_set, await asyncio.to_thread(Lanes, pool, event.problem_set)
    )
    try:
        table = endpoints(os.path.abspath(options.data), read_problem_set)
        config = uvicorn.Config(
            application(event, Submissions(event, dispatcher), table),
            ws="none",
            lifespan="off",
            log_level="error",
            access_log=False,
            server_header=False,
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_graceful_shutdown=2,
            ssl_certfile=options.certificate,
            ssl_keyfile=options.key,
        )
        gc.freeze()  # What is loaded by now stays, and need not be searched for garbage.
        await _Server(config, event, event.link(ORGANISER, token)).serve([listener])
    finally:
        await dispatcher.close()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, event: Event, organisers_link: str) -> None:
        super().__init__(config)
        self._event, self._link = event, organisers_link

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self._event.join_link, self._link, sep="\n", flush=True)
        for line in warnings(self._event):
            warn(line)
        warn("Share the first address, and keep the second to yourself. Ctrl-C stops.")

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True  # uvicorn would raise the signal again, but this is a normal end.

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._event.is_closing = True
        self._event.notify_all()
        await super().shutdown(sockets)
