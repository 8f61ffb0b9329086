"""The routes under /v1. Each checks the shape of a request, and leaves the rules to the Decider."""

import math
from typing import Annotated, Any

import orjson
from fastapi import FastAPI, HTTPException, Query, Response

from hannan.core.errors import HannanError
from hannan.live.async_decider import AsyncDecider
from hannan.live.decider import Decider
from hannan.live.errors import MissingError, UnavailableError
from hannan.live.model.tickets import MAX_ID
from hannan.service import models
from hannan.service.deciders import Deciders

# Those that `Direct` serves.
BUSIEST = ("decide", "decide_batch", "resolve", "add_reward")

_DECIDER = "/v1/deciders/{name}"
_CREATING: dict[str, Any] = {"status_code": 201, "tags": ["decide"]}
_MAX_PAGE_BYTES = 4 * 2**20

_Delta = Annotated[float, Query(gt=0, lt=1, description="The chance of ever being wrong.")]


def add_routes(app: FastAPI, deciders: Deciders) -> None:
    _add_deciding(app, deciders)
    _add_managing(app, deciders)
    _add_arms(app, deciders)
    _add_results(app, deciders)


def _add_deciding(app: FastAPI, deciders: Deciders) -> None:
    @app.post(_DECIDER + "/decisions", response_model=models.Ticket, **_CREATING)
    async def decide(name: str, body: models.DecisionRequest | None = None) -> Any:
        """Choose an arm. With a key, the request can safely be repeated."""
        return await deciders.use(name, lambda d: d.decide(**vars(body) if body else {}))

    @app.post(_DECIDER + "/decisions/batch", response_model=models.Tickets, **_CREATING)
    async def decide_batch(name: str, body: models.BatchRequest) -> Any:
        """Make several decisions: all of them, or after an error none."""
        return {"tickets": await deciders.use(name, lambda d: d.decide_many(**vars(body)))}

    @app.put(_DECIDER + "/decisions/batch", tags=["decide"])
    async def resolve_batch(name: str, body: models.Rewards) -> models.Resolutions:
        """Report several rewards: all of them, or after an error none."""
        ids, rewards = [each.id for each in body.rewards], [each.reward for each in body.rewards]
        outcomes = await deciders.use(name, lambda d: d.resolve_many(ids, rewards=rewards))
        return models.Resolutions(outcomes=outcomes)

    @app.put(_DECIDER + "/decisions/{id}", tags=["decide"])
    async def resolve(name: str, id: int, body: models.Reward) -> models.Resolution:
        """Report a decision's whole reward. The request can safely be repeated."""
        outcome = await deciders.use(name, lambda d: d.resolve(id, reward=body.reward))
        return models.Resolution(outcome=outcome)

    @app.post(_DECIDER + "/rewards", tags=["decide"])
    async def add_reward(name: str, body: models.Event) -> models.Resolution:
        """Add to a decision's reward. With an event, the request can safely be repeated."""
        outcome = await deciders.use(name, lambda d: d.add_reward(**vars(body)))
        return models.Resolution(outcome=outcome)

    @app.post(_DECIDER + "/slates", response_model=models.Tickets, **_CREATING)
    async def decide_slate(name: str, body: models.SlateRequest) -> Any:
        """Choose several distinct arms, each with a ticket of its own."""
        return {"tickets": await deciders.use(name, lambda d: d.decide_slate(**vars(body)))}


def _add_managing(app: FastAPI, deciders: Deciders) -> None:
    @app.get("/v1/deciders", tags=["manage"])
    async def list_deciders() -> models.Names:
        """The names of the deciders."""
        return models.Names(deciders=await deciders.names())

    @app.put(_DECIDER, tags=["manage"], responses={201: {"model": models.Status}})
    async def create(name: str, body: models.NewDecider, reply: Response) -> models.Status:
        """Create a decider. Repeating the request changes nothing, and answers 200."""
        reply.status_code = 201 if await deciders.create(name, **body.keywords()) else 200
        return await status(name)

    @app.get(_DECIDER, tags=["manage"])
    async def status(name: str) -> models.Status:
        """A decider's settings, and how each of its arms is doing."""
        settings = await deciders.use(name, lambda d: d.settings)
        if math.isinf(settings["expire_after"]):
            settings["expire_after"] = None
        arms = (await deciders.use(name, AsyncDecider.status)).to_dicts()
        return models.Status.model_validate({"name": name, "settings": settings, "arms": arms})

    @app.patch(_DECIDER, tags=["manage"])
    async def configure(name: str, body: models.Change) -> models.Status:
        """Change some settings. The log, the keys and the evidence stay."""
        await deciders.use(name, lambda d: d.configure(**body.keywords()))
        return await status(name)

    @app.delete(_DECIDER, tags=["manage"])
    async def delete(name: str) -> models.Deleted:
        """Delete a decider, with its log and all that it has learnt."""
        await deciders.delete(name)
        return models.Deleted(deleted=1)

    @app.post(_DECIDER + "/reset", tags=["manage"])
    async def reset(name: str) -> models.Status:
        """Start afresh. Only the arms and the settings stay."""
        await deciders.use(name, AsyncDecider.reset)
        return await status(name)

    @app.post(_DECIDER + "/prune", tags=["manage"])
    async def prune(name: str, body: models.Pruning) -> models.Deleted:
        """Delete old decisions from the log."""
        return models.Deleted(deleted=await deciders.use(name, lambda d: d.prune(**vars(body))))

    @app.delete(_DECIDER + "/keys/{key:path}", tags=["manage"])
    async def forget(name: str, key: str) -> models.Forgotten:
        """Erase a key and its contexts. Its rewards stay, with nothing to say whose they were."""
        return models.Forgotten(forgotten=await deciders.use(name, lambda d: d.forget(key)))


def _add_arms(app: FastAPI, deciders: Deciders) -> None:
    @app.get(_DECIDER + "/arms", tags=["manage"])
    async def list_arms(name: str) -> models.Arms:
        """The names of the arms, and their features."""
        arms = await deciders.use(name, lambda d: d.features)
        return models.Arms(arms=list(arms), features={arm: f for arm, f in arms.items() if f})

    @app.put(_DECIDER + "/arms/{arm:path}", tags=["manage"])
    async def add_arm(name: str, arm: str, body: models.NewArm | None = None) -> models.ArmAdded:
        """Add an arm, or change its features. One that was removed starts afresh."""
        features = body.features if body else None
        added = await deciders.use(name, lambda d: d.add_arm(arm, features=features))
        return models.ArmAdded(added=added)

    @app.delete(_DECIDER + "/arms/{arm:path}", tags=["manage"])
    async def remove_arm(name: str, arm: str) -> models.ArmRemoved:
        """Remove an arm. No later decision picks it, and its tickets can still be resolved."""
        try:
            return models.ArmRemoved(removed=await deciders.use(name, lambda d: d.remove_arm(arm)))
        except (MissingError, UnavailableError):
            raise
        except HannanError as error:
            # The only mistake that is possible here is a name that was never an arm's.
            raise HTTPException(404, str(error)) from None


def _add_results(app: FastAPI, deciders: Deciders) -> None:
    @app.get(_DECIDER + "/comparison", tags=["results"])
    async def compare(
        name: str, control: str | None = None, delta: _Delta = 0.05
    ) -> models.Comparison:
        """How much better each arm is than the control, which by default is the oldest arm."""
        if control is None:
            control = next(iter(await deciders.use(name, lambda d: d.arms)), None)
        rows = await deciders.use(name, lambda d: d.compare(control, delta=delta))
        return models.Comparison.model_validate({"control": control, "arms": rows.to_dicts()})

    @app.get(_DECIDER + "/winner", tags=["results"])
    async def winner(name: str, delta: _Delta = 0.05) -> models.Winner:
        """Whether one arm is the best. However often this is asked, it errs with chance delta."""
        found = await deciders.use(name, lambda d: d.winner(delta=delta))
        return models.Winner(
            arm=found.arm, leader=found.leader, decisions=found.decisions, text=str(found)
        )

    @app.get(_DECIDER + "/log", response_model=models.LogPage, tags=["results"])
    async def log(
        name: str,
        after: Annotated[int, Query(ge=0, le=MAX_ID)] = 0,
        limit: Annotated[int, Query(ge=1, le=models.MAX_PAGE)] = 1000,
    ) -> Response:
        """A page of the decisions whose id is above `after`."""
        page = await deciders.use(name, lambda d: d._run("log", lambda x: _log(x, after, limit)))
        return Response(page, media_type="application/json")


def _log(decider: Decider, after: int, limit: int) -> bytes:
    """The columns that hold JSON are sent as they are, which nothing in them can make fail."""
    rows = decider.log(after=after, limit=limit, max_bytes=_MAX_PAGE_BYTES).to_dicts()
    for row in rows:
        row["available"] = orjson.Fragment(row["available"])
        row["context"] = orjson.Fragment(row.get("context") or "null")
        row |= {"key": row.get("key"), "slate": row.get("slate")}
    page = {"decisions": rows, "next_after": rows[-1]["id"] if rows else after}
    return orjson.dumps(page, option=orjson.OPT_UTC_Z)
