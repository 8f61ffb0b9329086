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
    """Middleware, inside `Guard`, for routes whose arguments are their path's parts and `body`.

    A request that is not plainly valid goes the ordinary way, which words the error.
    """

    def __init__(self, app: ASGIApp, routes: list[APIRoute]) -> None:
        self._app = app
        self._routes = [
            (route, {name: TypeAdapter(x) for name, x in get_type_hints(route.endpoint).items()})
            for route in routes
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reply = await self._reply(scope) if scope["type"] == "http" else None
        await (reply or self._app)(scope, receive, send)

    async def _reply(self, scope: Scope) -> Response | None:
        for route, types in self._routes:
            if {scope["method"]} == route.methods and (
                path := route.path_regex.match(scope["path"])
            ):
                try:
                    parts = {k: types[k].validate_python(v) for k, v in path.groupdict().items()}
                    body = types["body"].validate_json(scope["body"] or b"null")
                except ValidationError:
                    return None
                scope["route"] = route
                try:
                    result = await route.endpoint(**parts, body=body)
                except HannanError as error:
                    return await explain(Request(scope), error)
                return Response(to_json(result), route.status_code or 200, None, "application/json")
        return None
