"""A short way past FastAPI for the busiest routes, where its generality costs the most."""

from typing import get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.types import ASGIApp, Receive, Scope, Send

from hannan.core.errors import HannanError
from hannan.service.problems import explain


class Direct:
    """Middleware, inside `Guard`, for POST routes with an `async def endpoint(name, body)`.

    A body that is not plainly valid goes the ordinary way, which words the error.
    """

    def __init__(self, app: ASGIApp, routes: list[APIRoute]) -> None:
        self._app = app
        self._routes = [(r, TypeAdapter(get_type_hints(r.endpoint)["body"])) for r in routes]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reply = await self._reply(scope) if scope.get("method") == "POST" else None
        await (reply or self._app)(scope, receive, send)

    async def _reply(self, scope: Scope) -> Response | None:
        for route, parser in self._routes:
            if found := route.path_regex.match(scope["path"]):
                try:
                    body = parser.validate_json(scope["body"] or b"null")
                except ValidationError:
                    return None
                scope["route"] = route
                try:
                    result = await route.endpoint(found["name"], body)
                except HannanError as error:
                    return await explain(Request(scope), error)
                return Response(to_json(result), route.status_code or 200, None, "application/json")
        return None
