"""Reading and pruning the log, a slice at a time, so that decisions go on meanwhile."""

import math
import operator
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from hannan.live.ledgers.turns import SLICE, Ledger
from hannan.live.stores.protocol import EXPIRED, PENDING, STATUSES, Decision, Transaction

if TYPE_CHECKING:
    import polars as pl

# A slice of the log: a list for each field of `Decision`, or an array for the numbers.
Columns = dict[str, Any]

_NUMBERS = {"id": np.int64, "status": np.int64} | dict.fromkeys(
    ("time", "clock", "probability", "reward"), np.float64
)
# Long enough for workers that are waiting for the lock to take it.
_PAUSE = 0.005


def columns(
    rows: Sequence[tuple[Any, ...]], cutoff: float, expired_reward: float | None
) -> Columns:
    """Rows of the log, in which those still pending from `cutoff` or before have expired."""
    fields = enumerate(Decision._fields)
    found: Columns = {name: list(map(operator.itemgetter(i), rows)) for i, name in fields}
    found |= {name: np.array(found[name], kind) for name, kind in _NUMBERS.items()}
    overdue = (found["status"] == PENDING) & (found["clock"] <= cutoff)
    found["status"][overdue], found["reward"][overdue] = EXPIRED, expired_reward
    return found


def slices(ledger: Ledger, after: int, limit: float = math.inf) -> Iterator[Columns]:
    """Up to `limit` of the decisions that were made after one id and before this call."""
    settings = ledger.settings
    last, clock = ledger.read(lambda _, model: (model.last_id, ledger.clock))
    while limit and (
        rows := ledger.store.run(_rows, after, last, int(min(limit, SLICE)), writing=False)
    ):
        yield columns(rows, clock - settings.expire_after, settings.expired_reward)
        after, limit = rows[-1][0], limit - len(rows)


def _rows(tx: Transaction, after: int, last: int, limit: int) -> Sequence[tuple[Any, ...]]:
    return tx.decisions(after, last, limit)


def read_log(ledger: Ledger, after: int, limit: float) -> "pl.DataFrame":
    """Without expressions or `concat`, which hang in a process forked after Polars was used."""
    import polars as pl

    log = _frame(columns([], 0.0, None))
    for part in slices(ledger, after, limit):
        log.vstack(_frame(part), in_place=True)
    optional = ("key", "slate") if ledger.keeper else ("context", "key", "slate")
    unused = {name for name in optional if log[name].null_count() == len(log)}
    return pl.DataFrame([column for column in log.get_columns() if column.name not in unused])


def _frame(part: Columns) -> "pl.DataFrame":
    import polars as pl

    # Rows that share an offer then share its text, which may be long.
    offers: dict[str, int] = {}
    codes = np.array([offers.setdefault(offer, len(offers)) for offer in part["offer"]], np.int64)
    series = {
        "id": part["id"],
        "time": pl.Series((part["time"] * 1e6).astype(np.int64)).cast(pl.Datetime("us", "UTC")),
        "arm": pl.Series(part["arm"], dtype=pl.String),
        "probability": part["probability"],
        "reward": part["reward"],
        "status": pl.Series(STATUSES)[part["status"]],
        "available": pl.Series(list(offers), dtype=pl.String)[codes],
        "context": pl.Series(part["context"], dtype=pl.String),
        "key": pl.Series(part["key"], dtype=pl.String),
        "slate": pl.Series(part["slate"], dtype=pl.Int64),
    }
    return pl.DataFrame(series, nan_to_null=True)


def prune_log(
    ledger: Ledger,
    last: int,
    latest_clock: float,
    keys: bool,
    pruned: Callable[[Transaction, int], None],
) -> int:
    """Delete the settled decisions up to an id and a reading of the clock. Returns how many."""

    def delete(tx: Transaction, after: int) -> tuple[int | None, int]:
        stop, count = tx.prune(after, last, latest_clock, SLICE)
        if stop and count:
            pruned(tx, stop)
        return stop, count

    after: int | None = 0
    deleted = 0
    while after is not None:
        after, count = ledger.store.run(delete, after, writing=True)
        deleted += count
        time.sleep(_PAUSE)
    if deleted or keys:
        ledger.change(lambda tx, _: tx.tidy(keys))
    return deleted
