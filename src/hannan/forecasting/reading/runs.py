"""When forecasts were made, where horizons such as 1 and 7 skip times that the table lacks."""

import numpy as np
import polars as pl

from hannan.core.arrays import Integers
from hannan.forecasting.reading.clock import DAY, Clock


def last_seen(series: Integers, times: Clock, horizons: Integers) -> Clock | None:
    """Each row's time less its horizon, if the rows fall into runs that show a step's length."""
    rows = pl.DataFrame({"series": series, "time": times, "horizon": horizons})
    edges = rows.group_by("horizon").agg(first=pl.min("time"), last=pl.max("time")).sort("horizon")
    for edge in ("first", "last"):
        steps = np.diff(edges[edge]) / np.diff(edges["horizon"])
        if not len(steps) or np.ptp(steps) or not _could_be_step(steps[0], times):
            continue
        seen: Clock = times - horizons * times.dtype.type(steps[0])
        runs = rows.with_columns(seen=seen).group_by("series", "seen").agg(pl.min("horizon"))
        # Steps that skip weekends would leave runs without the shortest horizon, between others.
        whole = pl.col("horizon") == edges["horizon"][0]
        start = pl.col("seen").filter(whole).min().over("series")
        if runs.select((whole | (pl.col("seen") < start)).all()).item():
            return seen
    return None


def _could_be_step(step: float, times: Clock) -> bool:
    """Whole weeks, days or hours, as the times are, but not months, whose lengths differ."""
    if times.dtype.kind != "i":
        return step >= 1 and step % 1 == 0
    unit = next((each for each in (7 * DAY, DAY) if not np.ptp(times % each)), DAY // 24)
    return unit <= step < 28 * DAY and step % unit == 0
