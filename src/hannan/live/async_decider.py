"""`AsyncDecider`: a `Decider` for asyncio."""

import functools
import operator
import threading
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from hannan.core.files import PathLike
from hannan.live.arguments import available_names
from hannan.live.decider import Decider, Features
from hannan.live.gathering import Gatherer
from hannan.live.model.tickets import Outcome, Ticket

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

# Decisions among different arms cannot share a transaction, so some wait for a database together.
_DECIDING_LANES = 4


def _awaited(
    method: Callable[Concatenate[Decider, _Arguments], _Result],
) -> Callable[Concatenate["AsyncDecider", _Arguments], Coroutine[Any, Any, _Result]]:
    """A `Decider`'s method as a coroutine, with a lane of its own."""

    @functools.wraps(method, ("__name__",))
    async def call(self: "AsyncDecider", /, *args: Any, **keywords: Any) -> _Result:
        return await self._run(method, lambda decider: method(decider, *args, **keywords))

    call.__doc__ = f"As `Decider.{method.__name__}`."
    return call


def _property(name: str) -> Any:
    read = operator.attrgetter(name)
    return property(lambda self: self._run("property", read), doc=f"As `Decider.{name}`.")


class AsyncDecider:
    """A `Decider` for asyncio, which never blocks the event loop.

    It takes a `Decider`'s arguments and has all its methods and properties, each to be awaited.
    Decisions and rewards that arrive together go to the store as one batch, and share one wait for
    the disk. A call that is cancelled happens whole or not at all. The store is opened by
    `async with`, or else by the first call. Use it from one event loop at a time.

    Examples:
        >>> import asyncio
        >>> async def route():
        ...     async with hn.AsyncDecider(arms=["acme", "bolt"]) as router:
        ...         ticket = await router.decide()
        ...         return await router.resolve(ticket.id, reward=1)
        >>> asyncio.run(route())
        'counted'
    """

    def __init__(self, path: PathLike | None = None, **keywords: Any) -> None:
        self._open = functools.partial(Decider, path, **keywords)
        self._opening = threading.Lock()
        self._decider: Decider | None = None
        self._calls = Gatherer(lambda: self._opened()._ledger.store.one_sync())

    async def decide(
        self,
        available: Iterable[str] | None = None,
        *,
        context: Features | None = None,
        key: str | None = None,
    ) -> Ticket:
        """As `Decider.decide`."""

        def together(calls: list[Any]) -> list[Ticket]:
            contexts, keys = zip(*calls, strict=True)
            decide = self._opened().decide_many
            return decide(len(calls), available=names, contexts=contexts, keys=keys)

        lane = hash(names := available_names(available)) % _DECIDING_LANES
        return await self._calls.batched(lane, names, together, (context, key))

    async def resolve(self, id: int, *, reward: float) -> Outcome:
        """As `Decider.resolve`."""

        def together(calls: list[Any]) -> list[Outcome]:
            ids, rewards = zip(*calls, strict=True)
            if len(calls) == 1:  # for the message, which then speaks of one reward
                return [self._opened().resolve(id, reward=reward)]
            return self._opened().resolve_many(ids, rewards=rewards)

        return await self._calls.batched("resolve", None, together, (id, reward))

    decide_many = _awaited(Decider.decide_many)
    decide_slate = _awaited(Decider.decide_slate)
    resolve_many = _awaited(Decider.resolve_many)
    add_reward = _awaited(Decider.add_reward)
    learn = _awaited(Decider.learn)
    add_arm = _awaited(Decider.add_arm)
    remove_arm = _awaited(Decider.remove_arm)
    probabilities = _awaited(Decider.probabilities)
    status = _awaited(Decider.status)
    compare = _awaited(Decider.compare)
    winner = _awaited(Decider.winner)
    log = _awaited(Decider.log)
    check = _awaited(Decider.check)
    configure = _awaited(Decider.configure)
    prune = _awaited(Decider.prune)
    forget = _awaited(Decider.forget)
    reset = _awaited(Decider.reset)
    delete = _awaited(Decider.delete)
    arms, features, last_id, settings = map(_property, ("arms", "features", "last_id", "settings"))

    async def close(self) -> None:
        """Finish the calls in flight, and release the store."""
        await self._calls.finish()
        if self._decider is not None:
            await self._run("close", Decider.close)

    async def __aenter__(self) -> Self:
        await self._calls.shared("open", self._opened)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _run(self, lane: object, work: Callable[[Decider], _Result]) -> _Result:
        return await self._calls.alone(lane, lambda: work(self._opened()))

    def _opened(self) -> Decider:
        with self._opening:
            if self._decider is None:
                self._decider = self._open()
            return self._decider
