"""Long work on a store, in transactions so short that decisions go on meanwhile."""

import time
from collections.abc import Callable
from typing import Any

from hannan.live.stores.protocol import Store

_SECONDS = 0.01
_FEWEST_ROWS, _MOST_ROWS = 32, 4096
# Long enough for workers that are waiting for the lock to take it.
_PAUSE = 0.003


def in_slices(store: Store, work: Callable[[Any, Any, int], tuple[Any, int]], start: Any) -> int:
    """Repeat `work(transaction, place, rows)`, which gives the next place or None, and a count.

    Rows differ greatly in size, so their number follows the time that the last slice took.
    Returns the sum of the counts.
    """
    place, rows, total = start, _FEWEST_ROWS, 0
    while True:
        began = time.monotonic()
        place, count = store.run(work, place, rows, writing=True)
        total += count
        if place is None:
            return total
        pace = min(_SECONDS / max(time.monotonic() - began, 1e-6), 2.0)
        rows = min(max(int(rows * pace), _FEWEST_ROWS), _MOST_ROWS)
        time.sleep(_PAUSE)
