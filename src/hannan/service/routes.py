"""The routes under /v1. Each checks the shape of a request, and leaves the rules to the Decider."""

import itertools
import json
import math
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from fastapi import FastAPI, Query

from hannan.core.errors import HannanError
from hannan.live.decider import Decider
from hannan.live.errors import MissingError, UnavailableError
from hannan.live.model.tickets import Ticket
from hannan.service import models
from hannan.service.deciders import Deciders
from hannan.service.direct import DirectRoute
from hannan.service.gathering import Gatherer

_DECIDER = "/v1/deciders/{name}"
_MAX_ID = 2**53 - 1
_MAX_PAGE_TEXT = 4 * 2**20


class _Order(NamedTuple):
    """What one request asks for: a context and a key, or None, for each decision."""

    contexts: list[Any]
    keys: list[str | None]


def add_routes(app: FastAPI, deciders: Deciders) -> None:
    """A request is matched against each route in turn, so the busiest come first."""
    _add_deciding(app, deciders)
    _add_resolving(app, deciders)
    _add_arms(app, deciders)
    _add_reading(app, deciders)


def _add_deciding(app: FastAPI, deciders: Deciders) -> None:
    # Apart, so that a single decision does not queue behind long batches.
    singles, batches = Gatherer(), Gatherer()

    async def gathered(
        gatherer: Gatherer, name: str, available: list[str] | None, order: _Order
    ) -> Any:
        kind = name, None if available is None else tuple(available)
        return await gatherer.call(
            kind, lambda orders: _decide_together(deciders.open(name), available, orders), order
        )

    async def decide(name: str, body: models.DecisionRequest | None = None) -> Any:
        """Choose an arm. With a key, the request can safely be repeated."""
        body = body or models.DecisionRequest()
        order = _Order([body.context], [body.key])
        return (await gathered(singles, name, body.available, order))[0]

    async def decide_batch(name: str, body: models.BatchRequest) -> Any:
        """Make several decisions: all of them, or after an error none."""
        contexts = _one_each("contexts", body.contexts, body.count)
        order = _Order(contexts, _one_each("keys", body.keys, body.count))
        return {"tickets": await gathered(batches, name, body.available, order)}

    for path, endpoint, reply in (
        ("/decisions", decide, models.Ticket),
        ("/decisions/batch", decide_batch, models.Tickets),
    ):
        app.router.add_api_route(
            _DECIDER + path,
            endpoint,
            methods=["POST"],
            status_code=201,
            response_model=reply,
            tags=["decide"],
            route_class_override=DirectRoute,
        )

    @app.post(_DECIDER + "/slates", status_code=201, tags=["decide"])
    def decide_slate(name: str, body: models.SlateRequest) -> models.Tickets:
        """Choose several distinct arms, each with a ticket of its own."""
        tickets = deciders.open(name).decide_slate(**vars(body))
        return models.Tickets.model_validate({"tickets": tickets}, from_attributes=True)


def _one_each(field: str, values: list[Any] | None, count: int) -> list[Any]:
    if values is not None and len(values) != count:
        raise HannanError(f"{field} has {len(values):,} items, but count is {count:,}")
    return values or [None] * count


def _decide_together(
    decider: Decider, available: list[str] | None, orders: list[_Order]
) -> list[list[Ticket]]:
    contexts = [context for order in orders for context in order.contexts]
    keys = [key for order in orders for key in order.keys]
    tickets = iter(
        decider.decide_many(
            len(keys), available=available, contexts=_if_any(contexts), keys=_if_any(keys)
        )
    )
    return [list(itertools.islice(tickets, len(order.keys))) for order in orders]


def _if_any(values: list[Any]) -> list[Any] | None:
    """A call without contexts or keys takes a shorter way through the store."""
    return None if all(value is None for value in values) else values


def _add_resolving(app: FastAPI, deciders: Deciders) -> None:
    resolutions = Gatherer()

    @app.put(_DECIDER + "/decisions/batch", tags=["decide"])
    def resolve_batch(name: str, body: models.Rewards) -> models.Resolutions:
        """Report several rewards: all of them, or after an error none."""
        ids, rewards = [each.id for each in body.rewards], [each.reward for each in body.rewards]
        return models.Resolutions(outcomes=deciders.open(name).resolve_many(ids, rewards=rewards))

    @app.put(_DECIDER + "/decisions/{id}", tags=["decide"])
    async def resolve(name: str, id: int, body: models.Reward) -> models.Resolution:
        """Report a decision's reward. The request can safely be repeated."""

        def together(pairs: list[tuple[int, float]]) -> Sequence[str]:
            ids, rewards = zip(*pairs, strict=True)
            return deciders.open(name).resolve_many(ids, rewards=rewards)

        return models.Resolution(outcome=await resolutions.call(name, together, (id, body.reward)))


def _add_arms(app: FastAPI, deciders: Deciders) -> None:
    @app.get(_DECIDER + "/arms", tags=["manage"])
    def list_arms(name: str) -> models.Arms:
        """The names of the arms."""
        return models.Arms(arms=deciders.open(name).arms)

    @app.put(_DECIDER + "/arms/{arm:path}", tags=["manage"])
    def add_arm(name: str, arm: str) -> models.ArmAdded:
        """Add an arm. One that was removed starts afresh."""
        return models.ArmAdded(added=deciders.open(name).add_arm(arm))

    @app.delete(_DECIDER + "/arms/{arm:path}", tags=["manage"])
    def remove_arm(name: str, arm: str) -> models.ArmRemoved:
        """Remove an arm. No later decision picks it, and its tickets can still be resolved."""
        try:
            return models.ArmRemoved(removed=deciders.open(name).remove_arm(arm))
        except UnavailableError:
            raise
        except HannanError as error:
            # The only mistake that is possible here is a name that was never an arm's.
            raise MissingError(str(error)) from None


def _add_reading(app: FastAPI, deciders: Deciders) -> None:
    @app.get("/v1/deciders", tags=["manage"])
    def list_deciders() -> models.Names:
        """The names of the deciders."""
        return models.Names(deciders=deciders.names())

    @app.get(_DECIDER, tags=["manage"])
    def status(name: str) -> models.Status:
        """A decider's settings, and how each of its arms is doing."""
        decider = deciders.open(name)
        settings = decider.settings
        if math.isinf(settings["expire_after"]):
            settings["expire_after"] = None
        arms = decider.status().to_dicts()
        return models.Status.model_validate({"name": name, "settings": settings, "arms": arms})

    @app.get(_DECIDER + "/winner", tags=["manage"])
    def winner(name: str, delta: Annotated[float, Query(gt=0, lt=1)] = 0.05) -> models.Winner:
        """Whether one arm is the best. However often this is asked, it errs with chance delta."""
        found = deciders.open(name).winner(delta=delta)
        return models.Winner(
            arm=found.arm, leader=found.leader, decisions=found.decisions, text=str(found)
        )

    @app.get(_DECIDER + "/log", tags=["manage"])
    def log(
        name: str,
        after: Annotated[int, Query(ge=0, le=_MAX_ID)] = 0,
        limit: Annotated[int, Query(ge=1, le=models.MAX_PAGE)] = 1000,
    ) -> models.LogPage:
        """A page of the decisions whose id is above `after`."""
        found, rows, size = deciders.open(name).log(after=after, limit=limit), [], 0
        # Each row lists every arm that was available, so a full page could take gigabytes.
        for row in found.iter_rows(named=True, buffer_size=16):
            for column in ("available", "context"):
                size += len(text := row.get(column) or "null")
                row[column] = json.loads(text)
            rows.append(row)
            if size > _MAX_PAGE_TEXT:
                break
        last = rows[-1]["id"] if rows else after
        return models.LogPage.model_validate({"decisions": rows, "next_after": last})
