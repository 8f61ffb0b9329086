"""Calls from an event loop that arrive together go to the store together, in a thread.

A call costs a change of thread, a transaction and a sync, which a batch pays once. No call waits
for company: a batch is whatever arrived while the one before it was at the store.
"""

import asyncio
import contextlib
import functools
import os
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar, cast

from hannan.core.errors import HannanError
from hannan.live.errors import MissingError, UnavailableError

_Result = TypeVar("_Result")
_Work = Callable[[list[Any]], Sequence[_Result]]
_Done = dict[asyncio.Future[Any], Any]
_Around = Callable[[], contextlib.AbstractContextManager[Any]]


class _Call(NamedTuple):
    work: _Work[Any]
    item: Any
    answer: asyncio.Future[Any]


class Gatherer:
    """Calls to one store. Those of a lane take turns, and different lanes run side by side.

    All the calls that have gathered in a lane run inside one `around()`.
    """

    def __init__(self, around: _Around = contextlib.nullcontext) -> None:
        self._around = around
        self._waiting: dict[Hashable, dict[Hashable, list[_Call]]] = {}
        self._running: set[asyncio.Task[None]] = set()

    async def batched(
        self, lane: Hashable, kind: Hashable, work: _Work[_Result], item: Any
    ) -> _Result:
        """`work([item])[0]`. Calls of one `kind` share their `work`, which does all or nothing."""
        if lane not in self._waiting:
            self._waiting[lane] = {}
            # The loop keeps only a weak reference to a task.
            self._running.add(task := asyncio.create_task(self._drain(lane)))
            task.add_done_callback(self._running.discard)
        answer = asyncio.get_running_loop().create_future()
        self._waiting[lane].setdefault(kind, []).append(_Call(work, item, answer))
        if isinstance(result := await answer, Exception):
            raise result
        return cast(_Result, result)

    async def alone(self, lane: Hashable, work: Callable[[], _Result]) -> _Result:
        """`work()`, for this caller alone."""
        return await self.batched(lane, object(), lambda _: [work()], None)

    async def shared(self, lane: Hashable, work: Callable[[], _Result]) -> _Result:
        """`work()`, done once for all the callers that have gathered in the lane."""
        return await self.batched(lane, None, lambda calls: [work()] * len(calls), None)

    async def finish(self) -> None:
        """Wait until every call has its answer."""
        while self._running:
            await asyncio.wait(self._running)

    async def _drain(self, lane: Hashable) -> None:
        loop, threads = asyncio.get_running_loop(), _threads(os.getpid())
        try:
            while batches := self._take(lane):
                done, outage = await loop.run_in_executor(threads, _perform, batches, self._around)
                # Those who came meanwhile share an outage, so that nobody waits two timeouts.
                for batch in batches + self._take(lane) if outage else batches:
                    for call in batch:
                        if not call.answer.cancelled():
                            call.answer.set_result(done.get(call.answer, outage))
        finally:
            del self._waiting[lane]

    def _take(self, lane: Hashable) -> list[list[_Call]]:
        """The waiting calls by kind, without those that nobody waits for any more."""
        kinds, self._waiting[lane] = self._waiting[lane].values(), {}
        wanted = ([call for call in calls if not call.answer.cancelled()] for calls in kinds)
        return [calls for calls in wanted if calls]


@functools.cache
def _threads(_process: int) -> ThreadPoolExecutor:
    """A lane takes one thread, and must never wait for one that a locked store holds."""
    return ThreadPoolExecutor(10_000, "hannan")


def _perform(batches: list[list[_Call]], around: _Around) -> tuple[_Done, Exception | None]:
    """The result or error of each call that was made, and the outage that stopped the others."""
    stack, done, outage = batches[::-1], _Done(), None
    try:
        with around():
            while stack and not outage:
                calls = stack.pop()
                answers = [call.answer for call in calls]
                try:
                    results = calls[0].work([call.item for call in calls])
                    done.update(zip(answers, results, strict=True))
                except (UnavailableError, MissingError) as error:
                    outage = error
                except Exception as error:
                    # One caller's mistake must not fail the others, so the halves try again.
                    if isinstance(error, HannanError) and (half := len(calls) // 2):
                        stack += calls[half:], calls[:half]
                    else:
                        done.update(dict.fromkeys(answers, error))
    except Exception as error:
        return {}, error
    return done, outage
