"""Listen on loopback until Ctrl-C."""

import errno
import secrets
import socket
import sys
from types import FrameType

import uvicorn

from judge.errors import InputError
from judge.sandbox import Sandbox
from judge.text import printable
from judge.web.app import Site
from judge.web.guard import Guard

DEFAULT_PORT = 8765
_LOOPBACK = "127.0.0.1"
_CAUSES: dict[int | None, str] = {
    errno.EADDRINUSE: "It is in use",
    **dict.fromkeys((errno.EACCES, 10013), "It is reserved"),  # The second is Windows's.
}


def serve(sandbox: Sandbox, bank: str, workspace: str, port: int | None) -> None:
    with listen(_LOOPBACK, port, DEFAULT_PORT) as listener:
        site, token = Site(sandbox, bank, workspace), secrets.token_urlsafe(24)
        port = int(listener.getsockname()[1])
        config = uvicorn.Config(
            Guard(site.app(), port, token, site.key),
            loop="asyncio",
            ws="none",
            lifespan="off",
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        _Server(config, site, f"http://{_LOOPBACK}:{port}/?token={token}").run([listener])


def listen(host: str, port: int | None, usual_port: int = 0) -> socket.socket:
    """Without a `port`, take the usual one or else any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, usual_port if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return listen(host, 0)
        if error.errno == errno.EADDRNOTAVAIL:
            raise InputError(f"{host} is not an address of this machine.") from None
        cause = _CAUSES.get(error.errno) or error.strerror or error
        raise InputError(f"Cannot listen on port {port}: {cause}. Try another --port.") from None
    # asyncio sets this only on sockets of its own making. Without it, replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site, url: str) -> None:
        super().__init__(config)
        self._site, self._url = site, url

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self._url, flush=True)
        advice = f"Open that address. Your work is kept in {self._site.workspace}. Ctrl-C stops."
        print(printable(advice), file=sys.stderr)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True  # uvicorn would raise the signal again, but this is a normal end.

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.runs.abandon()
        await super().shutdown(sockets)
