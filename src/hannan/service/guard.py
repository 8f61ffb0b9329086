"""Turns a request away for who sent it or for what it carries, and passes on only whole ones."""

import base64
import re

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hannan.service.access import Tokens, is_among, is_loopback
from hannan.service.problems import problem

MAX_BODY = 4 * 2**20
OPEN_PATHS = re.compile(r"/healthz|/openapi\.json|/docs(/.*)?")

_DECIDING = re.compile("/v1/deciders/[^/]+/(decisions(/[^/]+)?|slates|rewards)")
_HOST = re.compile(r"(?:\[(.+)\]|([^:]+))(?::\d+)?")
_TOO_LARGE = f"the body is over the limit of {MAX_BODY:,} bytes; send smaller batches"

_Headers = dict[bytes, bytes]


class Guard:
    def __init__(self, app: ASGIApp, tokens: Tokens) -> None:
        self._app, self._tokens = app, tokens

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])
        sender = self._check_token(scope, headers) if self._tokens else _check_local(headers)
        if refusal := sender or _check_body(headers):
            return await refusal(scope, receive, send)
        if (body := await _read_body(receive)) is None:
            return None
        if len(body) > MAX_BODY:
            return await problem(413, _TOO_LARGE)(scope, receive, send)
        unread = [{"type": "http.request", "body": body}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        scope["body"] = body
        return await self._app(scope, again, send)

    def _check_token(self, scope: Scope, headers: _Headers) -> Response | None:
        if OPEN_PATHS.fullmatch(scope["path"]):
            return None
        # A browser attaches a password that it has been given to any page's requests, so only the
        # status page accepts one.
        page = scope["path"] == "/"
        offered = _offered(headers.get(b"authorization", b""), page)
        limited = is_among(offered, self._tokens.limited)
        if not (limited or is_among(offered, self._tokens.full)):
            challenge = {"WWW-Authenticate": 'Basic realm="hannan"' if page else "Bearer"}
            message = "send a valid token in the header 'Authorization: Bearer TOKEN'"
            return problem(401, message, challenge)
        if limited and not _DECIDING.fullmatch(scope["path"]):
            return problem(403, "this token only allows decisions and their rewards")
        return None


def _offered(authorization: bytes, allow_password: bool) -> bytes:
    scheme, _, value = authorization.partition(b" ")
    if allow_password and scheme.lower() == b"basic":
        try:
            return base64.b64decode(value).partition(b":")[2]
        except ValueError:
            return b""
    return value.strip() if scheme.lower() == b"bearer" else b""


def _check_local(headers: _Headers) -> Response | None:
    """With no token, all that keeps a web page out is the name by which its browser calls us."""
    host = headers.get(b"host", b"").decode("latin-1")
    if not ((found := _HOST.fullmatch(host)) and is_loopback(found[1] or found[2])):
        return problem(403, f"without a token, the Host must be a loopback address, not {host!r}")
    if b"origin" in headers and headers[b"origin"] != b"http://" + headers[b"host"]:
        return problem(403, "a request from another site's page is not allowed")
    return None


def _check_body(headers: _Headers) -> Response | None:
    length, kind = int(headers.get(b"content-length", 0)), headers.get(b"content-type", b"")
    # A page can send other sites a form or plain text, but JSON only if they agree.
    sent = length or kind or b"transfer-encoding" in headers
    if sent and kind.partition(b";")[0].strip().lower() != b"application/json":
        return problem(415, "send the body with the header 'Content-Type: application/json'")
    return problem(413, _TOO_LARGE) if length > MAX_BODY else None


async def _read_body(receive: Receive) -> bytes | None:
    """All of it, or enough to pass the limit. None if the client has hung up."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_BODY or not message.get("more_body"):
            return bytes(body)
    return None
