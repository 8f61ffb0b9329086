"""What a state remembers of the outcomes that it is done with, so as to notice a revision."""

import datetime
from typing import Any

import numpy as np
import polars as pl

from hannan.core.errors import HannanError
from hannan.core.files import PathLike
from hannan.forecasting.days.store import Arrays, read_outcomes

_KEYS = ["series", "time"]


def when(time: Any) -> str:
    """A time on a panel's clock, in words."""
    if isinstance(time, float):
        return f"{time:.15g}"
    moment = datetime.datetime.min.replace(1970) + datetime.timedelta(microseconds=int(time))
    return str(moment).removesuffix(" 00:00:00")


class Past:
    """Only each series' `latest` time is loaded. Outcomes are looked up when they come again."""

    def __init__(self, path: PathLike, stored: Arrays | None, clock: np.dtype[Any]) -> None:
        self._path = path
        self.latest = pl.DataFrame(
            stored or {"series": np.empty(0, int), "time": np.empty(0, clock)}
        )

    def latest_after(self, done: pl.DataFrame) -> Arrays:
        latest = pl.concat([self.latest, done[_KEYS]]).group_by("series").max().sort("series")
        return {each.name: each.to_numpy() for each in latest}

    def refuse_revisions(self, arrived: pl.DataFrame, names: list[str]) -> None:
        """Old outcomes may be given again, as long as they are the same."""
        old = arrived.join(self.latest, "series").filter(pl.col("time") <= pl.col("time_right"))
        if old.is_empty():
            return
        stored = read_outcomes(self._path, old["time"].unique().sort().to_numpy())
        again = old.join(stored, _KEYS, maintain_order="right").unique(_KEYS, keep="last")
        changed = again.filter(~pl.col("outcome").is_close(pl.col("learnt"), rel_tol=1e-7))
        if changed.is_empty():
            return
        row = changed.sort(_KEYS).row(0, named=True)
        series = f" of {names[row['series']]!r}" * bool(names[row["series"]])
        problem = f"is now {row['outcome']}, but {row['learnt']} has already been learnt"
        if np.isnan(row["learnt"]):
            problem = "is too old to be learnt, as its forecast no longer waits"
        raise HannanError(
            f"the outcome{series} at {when(row['time'])} {problem}. Leave it out, or start a new "
            "state from the whole corrected history"
        )
