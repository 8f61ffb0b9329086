"""Running pieces of a job on local threads or on a user's executor."""

import collections
import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from typing import TypeVar

from hannan.core import checks
from hannan.core.errors import HannanError

_Piece = TypeVar("_Piece")
_Result = TypeVar("_Result")

# Enough to keep a large cluster busy, while results that wait their turn stay bounded.
_REMOTE_PIECES_IN_FLIGHT = 1024


def thread_count(threads: int | None) -> int:
    """`threads` checked; for None, the number of cores that this process may use."""
    if threads is not None:
        return checks.count("threads", threads, 1, 4096)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[_Piece], _Result],
    pieces: Iterable[_Piece],
    executor: Executor | None,
    threads: int | None,
) -> Generator[_Result, None, None]:
    """`work(piece)` for each piece, on `executor`, or else on local threads.

    Pieces are taken only as they are needed. Those not yet started are cancelled when the
    caller stops early, so keep each short enough for Ctrl-C to feel prompt.
    """
    if executor is not None and not isinstance(executor, Executor):
        raise HannanError(
            f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}; "
            "for a Dask client, pass client.get_executor()"
        )
    workers = thread_count(threads)
    pool = executor or ThreadPoolExecutor(workers)
    window = _REMOTE_PIECES_IN_FLIGHT if executor else 4 * workers
    running: collections.deque[Future[_Result]] = collections.deque()
    try:
        for piece in pieces:
            running.append(pool.submit(work, piece))
            if len(running) >= window:
                yield _result(running.popleft())
        while running:
            yield _result(running.popleft())
    finally:
        for future in running:
            future.cancel()
        if executor is None:
            pool.shutdown(wait=False)


def _result(future: Future[_Result]) -> _Result:
    """Wait in slices: once Polars is imported, Ctrl-C does not end a wait that has no limit."""
    while not future.done():
        wait([future], 0.2)
    return future.result()
