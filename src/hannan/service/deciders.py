"""The Deciders that one worker serves, which follow what others create, delete and restore."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, TypeVar

from hannan.core.errors import HannanError, unknown
from hannan.live.async_decider import AsyncDecider
from hannan.live.decider import Decider
from hannan.live.errors import ConflictError, ForeignFileError, MissingError, UnavailableError
from hannan.live.gathering import Gatherer
from hannan.service.places import Address, Database, Files, Folder, new_name, place_of

MAX_DECIDERS = 1000

_Result = TypeVar("_Result")
_Work = Callable[[AsyncDecider], Awaitable[_Result]]

_VISITED_AT_ONCE = 8
_LOG = logging.getLogger("uvicorn.error")


class Deciders:
    def __init__(self, stores: list[str], *, fsync: bool, timeout: float) -> None:
        self._place = place_of(stores, timeout)
        self._fixed = isinstance(self._place, Files)
        self._options: dict[str, Any] = {"fsync": fsync, "timeout": timeout}
        self._known: dict[str, AsyncDecider] = {}
        self._foreign: set[str] = set()
        self._faults: set[str] = set()
        self._calls = Gatherer()

    @contextlib.asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """Open them all. One that fails is tried again whenever it is wanted."""
        await self.check()
        yield
        await asyncio.gather(*(decider.close() for decider in self._known.values()))

    def try_opening(self) -> list[str]:
        """The names, or the error that should keep the service from starting."""
        found = self._place.find()
        with contextlib.ExitStack() as opened:
            for address in found.values() if self._fixed else ():
                opened.enter_context(Decider(**address, **self._options))
        return list(found)

    async def names(self) -> list[str]:
        return [name for name in await self._find() if name not in self._foreign]

    async def use(self, name: str, work: _Work[_Result]) -> _Result:
        """`work` on a Decider, which is opened again if it has been replaced."""
        if decider := self._known.get(name):
            try:
                return await work(decider)
            except MissingError:
                if self._known.get(name) is decider:
                    del self._known[name]
        if name not in (found := await self._find()):
            raise MissingError(str(unknown("decider", name, found)))
        try:
            return await work(self._known[name])
        except MissingError as error:
            raise UnavailableError(str(error)) if self._fixed else error from None

    async def each(self, work: _Work[_Result]) -> dict[str, _Result | HannanError]:
        """What `work` gives or raises on each Decider. Other programs' files are passed over.

        If they cannot even be listed, that error stands alone, under the name "".
        """
        turns = asyncio.Semaphore(_VISITED_AT_ONCE)

        async def visit(name: str) -> _Result | HannanError:
            async with turns:
                # One that is locked gives up its turn, and goes on waiting.
                await asyncio.wait([task := asyncio.create_task(self.use(name, work))], timeout=0.1)
            try:
                return await task
            except HannanError as error:
                return error

        try:
            names = list(await self._find())
        except HannanError as error:
            return {"": error}
        results = dict(zip(names, await asyncio.gather(*map(visit, names)), strict=True))
        if not self._fixed:
            absent = (ForeignFileError, MissingError)
            self._foreign = {n for n in names if isinstance(results[n], ForeignFileError)}
            results = {n: result for n, result in results.items() if not isinstance(result, absent)}
        return results

    async def check(self) -> bool:
        """Whether every Decider could be written now. A cause is logged when it first appears."""
        results = await self.each(AsyncDecider.check)
        faults = {str(result) for result in results.values() if result}
        for fault in faults - self._faults:
            _LOG.error("%s", fault)
        self._faults = faults
        return not faults

    async def create(self, name: str, **arguments: Any) -> bool:
        """False if it was there already."""

        def open_with_arms(address: Address) -> None:
            Decider(**address, **arguments, **self._options).close()

        def add() -> bool:
            address = self._changeable().address(new_name(name))
            if name not in (found := self._place.find()) and len(found) >= MAX_DECIDERS:
                raise ConflictError(f"the limit of {MAX_DECIDERS:,} deciders is reached")
            open_with_arms(address)
            return name not in found

        # New ones take turns, for the limit's sake, but not behind an old one that is locked.
        if address := (await self._find()).get(name):
            await self._calls.alone(("reopen", name), lambda: open_with_arms(address))
            return False
        return await self._calls.alone("add", add)

    async def delete(self, name: str) -> None:
        self._changeable()
        await self.use(name, AsyncDecider.delete)
        self._known.pop(name, None)

    def _changeable(self) -> Folder | Database:
        if isinstance(self._place, Files):
            raise ConflictError("this service has fixed files; serve a folder to create and delete")
        return self._place

    async def _find(self) -> dict[str, Address]:
        """Those that are there now, which become the known ones. Each opens on its first use."""
        found = await self._calls.shared("find", self._place.find)
        self._known = {
            name: self._known.get(name) or AsyncDecider(**address, **self._options)
            for name, address in found.items()
        }
        return found
