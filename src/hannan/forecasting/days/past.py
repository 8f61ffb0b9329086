"""What a state remembers of the outcomes that it is done with, so as to notice a revision."""

import datetime
from typing import Any

import numpy as np
import polars as pl

from hannan.core.errors import HannanError
from hannan.forecasting.days.store import Arrays

# For how many of its series' runs an outcome is remembered, or a missing one is waited for.
PATIENCE = 40
_KEYS = ["series", "time"]


def when(time: Any) -> str:
    """A time on a panel's clock, in words."""
    if isinstance(time, float):
        return f"{time:.15g}"
    moment = datetime.datetime.min.replace(1970) + datetime.timedelta(microseconds=int(time))
    return str(moment).removesuffix(" 00:00:00")


class Past:
    """`recent` has each outcome's series, time and age.

    Of older ones, `forgotten` keeps for each series only their first and last times, their count
    and their total, so that a state does not grow with its history.
    """

    def __init__(self, stored: dict[str, Arrays], clock: np.dtype[Any]) -> None:
        whole, times, real = np.empty(0, np.int64), np.empty(0, clock), np.empty(0)
        recent = {"series": whole, "time": times, "outcome": real, "age": whole}
        forgotten = {"series": whole, "first": times, "last": times, "count": whole, "total": real}
        self.recent = pl.DataFrame(stored.get("recent", recent))
        self.forgotten = pl.DataFrame(stored.get("forgotten", forgotten))

    def arrays(self) -> dict[str, Arrays]:
        frames = {"recent": self.recent, "forgotten": self.forgotten}
        return {k: {each.name: each.to_numpy() for each in frame} for k, frame in frames.items()}

    def times(self) -> pl.DataFrame:
        """Series and times, among which is each series' latest."""
        return pl.concat([self.recent[_KEYS], self.forgotten.select("series", time="last")])

    def add(self, done: pl.DataFrame, aged: Any) -> None:
        """Take in the rows that are `done` with, after a run of the series that are `aged`.

        One that was given up on has no outcome, and is old enough to be forgotten at once.
        """
        older = self.recent.with_columns(pl.col("age") + aged[self.recent["series"].to_numpy()])
        rows = pl.concat(
            [older, done[older.columns].unique(_KEYS, keep="first", maintain_order=True)]
        )
        self.recent, gone = (
            rows.filter(pl.col("age") <= PATIENCE),
            rows.filter(pl.col("age") > PATIENCE),
        )
        outcome = pl.col("outcome")
        count, total = outcome.is_not_nan().cast(pl.Int64), outcome.fill_nan(0)
        gone = gone.select("series", first="time", last="time", count=count, total=total)
        sums = pl.min("first"), pl.max("last"), pl.sum("count", "total")
        self.forgotten = pl.concat([self.forgotten, gone]).group_by("series").agg(*sums)

    def refuse_revisions(self, arrived: pl.DataFrame, names: list[str]) -> None:
        """Old outcomes may be given again, as long as they are the same."""

        def refuse(found: pl.DataFrame, problem: str) -> None:
            if len(found):
                row = found.sort(_KEYS).row(0, named=True)
                series = f" of {names[row['series']]!r}" * bool(names[row["series"]])
                raise HannanError(
                    problem.format(f"{series} at {when(row['time'])}", **row)
                    + ". Leave it out, or start a new state from the whole corrected history"
                )

        time, outcome, before = pl.col("time"), pl.col("outcome"), pl.col("outcome_right")
        again = arrived.join(self.recent, _KEYS)
        refuse(
            again.filter(~outcome.is_close(before, rel_tol=1e-7)),
            "the outcome{} is now {outcome}, but {outcome_right} has already been learnt",
        )
        old = arrived.join(self.forgotten, "series").filter(time.is_between("first", "last"))
        sums = pl.first("count", "total", "first"), time.max(), outcome.sum(), pl.len()
        old = old.join(self.recent, _KEYS, how="anti")
        old = old.group_by("series").agg(*sums, size=outcome.abs().sum(), start=time.min())
        whole = (pl.col("len") == pl.col("count")) & (pl.col("start") == pl.col("first"))
        refuse(
            old.filter(whole, (outcome - pl.col("total")).abs() > 1e-10 * pl.col("size")),
            "the outcome{}, or an earlier one, is not the one that was learnt",
        )
        # A window of history that reaches the present is a repeat. An old outcome alone is news.
        oldest = self.recent.group_by("series").agg(time.min()).join(again, _KEYS, how="anti")
        refuse(
            old.filter(~whole).join(oldest, "series", how="semi"),
            "the outcome{} is too old to be learnt, or to be checked against what was learnt",
        )
