"""What every request must show, and what every response says about itself.

The token travels in a header. A cookie would also go to every other port of this host.
"""

import secrets

from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 8 << 20
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
    "trusted-types statement"
)
_HEADERS = (
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-dns-prefetch-control", b"off"),
)


def refusal(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)


class Shield:
    """Gives each response the page's policy, and bounds each request's body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        scope["nonce"] = secrets.token_urlsafe(12)  # CodeMirror adds a style element.
        is_asset = scope["path"].startswith(("/static/", "/host/", "/codemirror/", "/fonts/"))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    *_HEADERS,
                    (b"content-security-policy", _POLICY.format(nonce=scope["nonce"]).encode()),
                    (b"cache-control", b"no-cache" if is_asset else b"no-store"),
                ]
            await send(message)

        await (self._refuse(scope) or self._app)(scope, receive, send_with_headers)

    def _refuse(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        # The HTTP parser holds a body to its declared length.
        if "transfer-encoding" in headers:
            return refusal(411, "A request must state its length.")
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return refusal(413, f"A request may hold at most {MAX_BODY_BYTES >> 20} MB.")
        return None


class Guard(Shield):
    """Only the page's own code is served without the token. All data lies under /api/."""

    def __init__(self, app: ASGIApp, port: int, token: str, workspace_key: str) -> None:
        super().__init__(app)
        self._workspace_key, self._authorization = workspace_key, f"Bearer {token}".encode()
        suffix = "" if port == 80 else f":{port}"
        self._hosts = ("127.0.0.1" + suffix, "localhost" + suffix)

    def _refuse(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return refusal(403, f"This server answers only as {' or '.join(self._hosts)}.")
        if any(origin != f"http://{host}" for origin in headers.getlist("origin")):
            return refusal(403, "This server answers only its own page.")
        given = headers.get("authorization", "").encode()
        if scope["path"].startswith("/api/") and not secrets.compare_digest(
            given, self._authorization
        ):
            return refusal(401, "Open the address that `judge serve` printed when it last started.")
        if headers.get("x-workspace", self._workspace_key) != self._workspace_key:
            return refusal(412, "`judge serve` now runs in another workspace than this page's.")
        return super()._refuse(scope)
