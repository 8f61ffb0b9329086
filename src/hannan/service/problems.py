"""Every failure as a status and a JSON body that names its cause."""

import json

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.routing import Match

from hannan.core.errors import HannanError
from hannan.live.errors import (
    ConflictError,
    ForeignFileError,
    MissingError,
    UnavailableError,
    UnknownTicketError,
)

CODES = {
    400: "bad_request",
    401: "no_token",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    409: "conflict",
    413: "too_large",
    415: "not_json",
    422: "bad_value",
    500: "internal",
    503: "unavailable",
}
_STATUSES = {
    MissingError: 404,
    UnknownTicketError: 404,
    ConflictError: 409,
    ForeignFileError: 409,
    UnavailableError: 503,
    HannanError: 422,
}
_LONGEST_MESSAGE = 2000


class Problem(BaseModel):
    """Why a request failed."""

    code: str = Field(json_schema_extra={"enum": [*CODES.values()]})
    error: str = Field(description="The cause, in a sentence.")


def problem(status: int, message: str, headers: dict[str, str] | None = None) -> Response:
    # Escaped to ASCII, as a message may quote half of a surrogate pair.
    body = json.dumps({"code": CODES[status], "error": message[:_LONGEST_MESSAGE]})
    return Response(body, status, headers, "application/json")


async def explain(request: Request, error: Exception) -> Response:
    """The reply to any exception."""
    if isinstance(error, HannanError):
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        return problem(status, str(error), {"Retry-After": "1"} if status == 503 else None)
    if isinstance(error, HTTPException):
        message = error.detail
        if message in ("Not Found", "Method Not Allowed"):
            message = f"there is no route {request.method} {request.scope['path']}; see /docs"
        return problem(
            error.status_code, message, _allowed(request) if error.status_code == 405 else None
        )
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return problem(400, f"the body is not JSON: {first['ctx']['error']}")
        field = ".".join(map(str, first["loc"][1:])) or "the body"
        return problem(422, f"{field}: {first['msg']}")
    return problem(500, "the service has a fault; its log has the details")


def _allowed(request: Request) -> dict[str, str]:
    """Starlette would list the methods of only the first route with this path."""
    routes = [r for r in request.app.routes if r.matches(request.scope)[0] == Match.PARTIAL]
    methods = sorted({method for route in routes for method in route.methods})
    return {"Allow": ", ".join(methods or ["GET"])}
