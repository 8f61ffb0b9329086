"""The log as a table. It is read a slice at a time, so that decisions go on meanwhile."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from hannan.live.ledgers.base import Ledger
from hannan.live.model.contexts import readable
from hannan.live.model.rows import EXPIRED, STATUSES, Decision
from hannan.live.stores.protocol import Transaction

if TYPE_CHECKING:
    import polars as pl

_SLICE = 10_000
# About what a row's numbers and field names take as JSON.
_ROW_BYTES = 200
# The end of the year 9999, after which Python has no dates.
_LATEST_TIME = 253_402_300_799


def read_log(ledger: Ledger, after: int, limit: float, room: float) -> "pl.DataFrame":
    """Without expressions or `concat`, which hang in a process forked after Polars was used."""
    import polars as pl

    def read(tx: Transaction) -> Sequence[Decision]:
        return tx.decisions(after, last_id, int(min(limit, _SLICE)))

    last_id, method = ledger.read(lambda _, model: (ledger.head.last_id, model.method))
    log = _frame([], None)
    while limit and room > 0 and (found := ledger.store.run(read, writing=False)):
        rows = []
        for row in found:
            rows.append(row := row._replace(context=readable(row.context)) if row.context else row)
            if room < math.inf:
                room -= _ROW_BYTES + len(row.offer) + len(row.context or "") + len(row.key or "")
                if room <= 0:
                    break
        log.vstack(_frame(rows, method.settings.expired_reward), in_place=True)
        after, limit = rows[-1].id, limit - len(rows)
    optional = ("key", "slate") if method.uses_context else ("context", "key", "slate")
    unused = {name for name in optional if log[name].null_count() == len(log)}
    return pl.DataFrame([column for column in log.get_columns() if column.name not in unused])


def _frame(rows: Sequence[Decision], expired_reward: float | None) -> "pl.DataFrame":
    import polars as pl

    columns = zip(*rows, strict=True) if rows else [()] * len(Decision._fields)
    part: dict[str, Any] = dict(zip(Decision._fields, map(list, columns), strict=True))
    status, rewards = np.array(part["status"], np.int64), np.array(part["reward"], np.float64)
    rewards[status == EXPIRED] = expired_reward
    times = np.clip(np.array(part["time"], np.float64), 0, _LATEST_TIME)
    # Rows that share an offer then share its text, which may be long.
    offers: dict[str, int] = {}
    codes = np.array([offers.setdefault(offer, len(offers)) for offer in part["offer"]], np.int64)
    series = {
        "id": np.array(part["id"], np.int64),
        "time": pl.Series((times * 1e6).astype(np.int64)).cast(pl.Datetime("us", "UTC")),
        "arm": pl.Series(part["arm"], dtype=pl.String),
        "probability": np.array(part["probability"], np.float64),
        "reward": rewards,
        "status": pl.Series(STATUSES)[status],
        "available": pl.Series(list(offers), dtype=pl.String)[codes],
        "context": pl.Series(part["context"], dtype=pl.String),
        "key": pl.Series(part["key"], dtype=pl.String),
        "slate": pl.Series(part["slate"], dtype=pl.Int64),
    }
    return pl.DataFrame(series, nan_to_null=True)
