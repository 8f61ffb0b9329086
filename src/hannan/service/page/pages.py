"""The pages as replies. One is kept for a while, so that watching cannot starve decisions."""

import asyncio
import datetime
import secrets
from typing import Any

import jinja2
from fastapi.responses import HTMLResponse

from hannan.core.errors import HannanError
from hannan.core.text import printable
from hannan.live.async_decider import AsyncDecider
from hannan.live.errors import MissingError, UnavailableError
from hannan.service.deciders import Deciders
from hannan.service.page.numbers import number, percent
from hannan.service.page.view import View, view_of

# A page is kept for this many times the processor time that it took, within these seconds.
_REST, _SHORTEST, _LONGEST = 50, 2.0, 60.0

_NONCE = secrets.token_urlsafe()
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": f"default-src 'self'; script-src 'self' 'nonce-{_NONCE}'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'",
}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.ChoiceLoader(
        [jinja2.PackageLoader(p, ".") for p in (__package__, "hannan.reports")]
    ),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"number": number, "percent": percent}


class StatusPages:
    def __init__(self, deciders: Deciders) -> None:
        self._deciders = deciders
        self._pages: dict[tuple[str | None, str | None], asyncio.Task[HTMLResponse]] = {}

    async def reply(self, name: str | None, control: str | None) -> HTMLResponse:
        if (name, control) not in self._pages:
            self._pages[name, control] = asyncio.create_task(self._draw_and_keep(name, control))
        return await asyncio.shield(self._pages[name, control])

    async def _draw_and_keep(self, name: str | None, control: str | None) -> HTMLResponse:
        cost = 0.0
        try:
            page, cost = await self._draw(name, control)
            return page
        finally:
            kept = min(max(_REST * cost, _SHORTEST), _LONGEST)
            asyncio.get_running_loop().call_later(kept, self._pages.pop, (name, control))

    async def _draw(self, name: str | None, control: str | None) -> tuple[HTMLResponse, float]:
        """The page, and the processor time that it took."""

        async def look(decider: AsyncDecider) -> View:
            return await decider._run("page", lambda d: view_of(d, control, whole=bool(name)))

        try:
            if not name and len(names := await self._deciders.names()) == 1:
                name = names[0]
            if name:
                view = await self._deciders.use(name, look)
                page = await render("decider.html", title=name, view=view, **view.details or {})
                return page, view.cost
        except HannanError as error:
            down = isinstance(error, UnavailableError)
            fault = View.down(error).troubles[0] if down else printable(str(error))
            title = "Not found" if isinstance(error, MissingError) else name or "Deciders"
            return await render("layout.html", 200 if down else 404, title=title, fault=fault), 0
        found = await self._deciders.each(look)
        views = {n: v if isinstance(v, View) else View.down(v) for n, v in found.items()}
        views = dict(sorted(views.items(), key=lambda pair: (not pair[1].troubles, pair[0])))
        cost = sum(view.cost for view in views.values())
        return await render("index.html", title="Deciders", views=views), cost


async def render(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    values |= {"now": datetime.datetime.now(datetime.UTC), "nonce": _NONCE}
    html = await asyncio.to_thread(lambda: _TEMPLATES.get_template(template).render(values))
    return HTMLResponse(html, status, _HEADERS)
