"""The application: its routes at the root, its middleware and its OpenAPI document."""

from typing import Any

import fastapi_offline
from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException

import hannan
from hannan.core.errors import HannanError
from hannan.service import models
from hannan.service.access import Tokens
from hannan.service.deciders import Deciders
from hannan.service.direct import Direct
from hannan.service.guard import OPEN_PATHS, Guard
from hannan.service.metrics import Metrics, Timer
from hannan.service.page.pages import StatusPages, render
from hannan.service.problems import CODES, Problem, explain
from hannan.service.routes import BUSIEST, add_routes


def build_app(deciders: Deciders, tokens: Tokens) -> FastAPI:
    problems = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
    app = FastAPI(
        title="Hannan",
        version=hannan.__version__,
        description="Choose among arms, and learn from rewards that come late, twice or never.",
        lifespan=lambda _: deciders.opened(),
        # FastAPI's own pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        responses={
            status: {"description": code.replace("_", " ").capitalize(), "content": problems}
            for status, code in CODES.items()
            if status not in (405, 500)
        },
    )
    metrics = Metrics(deciders)
    add_routes(app, deciders)
    _add_root(app, deciders, metrics)
    for kind in (HannanError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, explain)
    busiest = [r for r in app.routes if isinstance(r, APIRoute) and r.name in BUSIEST]
    app.add_middleware(Direct, busiest)
    app.add_middleware(Guard, tokens)
    app.add_middleware(Timer, metrics.requests)
    app.openapi = lambda: _document(app, tokens)  # type: ignore[method-assign]
    return app


def _add_root(app: FastAPI, deciders: Deciders, metrics: Metrics) -> None:
    pages = StatusPages(deciders)

    @app.get("/", response_class=HTMLResponse, tags=["watch"])
    async def status_page(decider: str | None = None, control: str | None = None) -> Response:
        """A page for people: an index of the deciders, or one of them."""
        return await pages.reply(decider, control)

    @app.get("/healthz", tags=["watch"])
    async def health() -> models.Health:
        """200 if every decider can be written, and 503 if not."""
        if not await deciders.check():
            # Anybody may ask, so the cause, which names paths and hosts, is kept from them.
            raise HTTPException(503, "a store cannot be written; the service's log has the cause")
        return models.Health(status="ok")

    @app.get("/metrics", response_class=PlainTextResponse, tags=["watch"])
    async def prometheus_metrics() -> Response:
        """Requests and arms, in Prometheus's format."""
        return Response(await metrics.text(), media_type=CONTENT_TYPE_LATEST)

    @app.get("/docs", include_in_schema=False)
    async def explorer() -> Response:
        return await render("explorer.html")

    app.mount("/docs", StaticFiles(packages=[(fastapi_offline.__name__, "static")]))


def _document(app: FastAPI, tokens: Tokens) -> dict[str, Any]:
    """With what FastAPI cannot see, since tokens are checked before a route is reached."""
    document = FastAPI.openapi(app)
    components = document["components"]
    components["schemas"]["Problem"] = Problem.model_json_schema()
    if tokens:
        components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        for path, operations in document["paths"].items():
            for operation in () if OPEN_PATHS.fullmatch(path) else operations.values():
                operation["security"] = [{"token": []}]
    return document
