"""Which outcomes a row may use, given when its forecast was made."""

from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Mask
from hannan.core.errors import HannanError
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.events import first_rows
from hannan.forecasting.reading.layout import Rows
from hannan.tables import Table
from hannan.tables.cells import warn


class Cutoffs:
    """The rows' times and cutoffs, in the table's order, as numbers on one clock.

    A future row needs no cutoff. It is given its own time, and so knows every earlier outcome.
    """

    def __init__(self, table: Table, columns: Columns, rows: Rows, moments: pl.Series) -> None:
        self._table, self._rows, self._name = table, rows, str(columns.cutoff)
        times, cutoffs = _on_one_clock(table, rows, moments, rows.keys[self._name])
        self._missing = cutoffs.is_null().to_numpy()
        self.has_nowcasts = bool((cutoffs >= times).any())
        self.times = times.to_physical().to_numpy()
        self.cutoffs = cutoffs.fill_null(times).to_physical().to_numpy()

    def known(self, new_series: Mask, new_time: Mask, order: Integers | None) -> Integers:
        """For each sorted row, the end of the rows of its series whose outcomes it may use."""
        order = np.arange(len(new_time)) if order is None else order
        times, cutoffs = self.times[order], self.cutoffs[order]
        series = np.cumsum(new_series, dtype=np.int64)
        known = _up_to(series, times, cutoffs)
        if self._missing.any():
            self._refuse_missing_in_the_past(series, new_time, order)
        if self.has_nowcasts:
            self._check_late(cutoffs > times, known > _up_to(series, times, times), order)
            # A time that was still being forecast at a cutoff was not known to any of its rows.
            earliest = first_rows([pl.Series(series), pl.Series(cutoffs)])
            known = np.minimum(known, np.flatnonzero(new_time)[np.cumsum(new_time) - 1][earliest])
        return known

    def _refuse_missing_in_the_past(
        self, series: Integers, new_time: Mask, order: Integers
    ) -> None:
        moment = np.cumsum(new_time)
        last_known = np.zeros(series[-1] + 1, np.int64)
        np.maximum.at(last_known, series, moment * ~np.isnan(self._rows.outcomes[order]))
        if len(past := order[self._missing[order] & (moment <= last_known[series])]):
            raise self._table.error(
                self._rows.source(past.min()),
                self._name,
                "the cutoff is missing, and only rows after the last known outcome may lack one; "
                "fill in when this forecast was made",
            )

    def _check_late(self, late: Mask, past_the_next: Mask, order: Integers) -> None:
        if not late.any():
            return
        row = self._rows.source(order[late].min())
        if late.all() and 2 * past_the_next.sum() >= len(late):
            problem = "every cutoff is after its time; the cutoff is when a forecast was made"
            raise self._table.error(row, self._name, f"{problem}, so swap the two columns")
        warn(
            f"{self._table.name}, {self._table.row(row)}: the cutoff in {self._name!r} is after "
            "the time. Took such rows as nowcasts, which know only the outcomes of earlier times."
        )


def _on_one_clock(
    table: Table, rows: Rows, times: pl.Series, cutoffs: pl.Series
) -> tuple[pl.Series, pl.Series]:
    if not cutoffs.count():
        return times, pl.Series(dtype=times.dtype).extend_constant(None, len(times))
    pair = (times, cutoffs)
    ranks = times.name not in table.columns and times.dtype.is_numeric()
    numbers = all(each.dtype.is_numeric() for each in pair)
    dates = all(each.dtype in (pl.Date, pl.Datetime) for each in pair)
    if ranks or not (numbers or dates or times.dtype == cutoffs.dtype):
        raise HannanError(
            f"{table.name}: {times.name!r} and {cutoffs.name!r} must both be dates, or both numbers"
            + ", and a time in several columns must make a date" * ranks
        )
    zoned = [each for each in pair if getattr(each.dtype, "time_zone", None)]
    if len(zoned) == 1:
        local = rows.pick(table.times(zoned[0].name, required=False, local=True))
        times, cutoffs = (local, cutoffs) if zoned[0] is times else (times, local)
        warn(
            f"{table.name}: of {times.name!r} and {cutoffs.name!r}, only {local.name!r} has a time "
            "zone. Took both to be on its local clock; if they are not, give both their zones."
        )
    if times.dtype == cutoffs.dtype:
        return times, cutoffs
    common = pl.Float64() if numbers else pl.Datetime("us")
    return times.cast(common), cutoffs.cast(common)


def _up_to(series: Integers, times: NDArray[Any], limits: NDArray[Any]) -> Integers:
    """For each row, the end of its series' rows whose time is not after its limit."""
    calendar, ranks = np.unique(times, return_inverse=True)
    offsets = series * (len(calendar) + 1)
    places = np.maximum.accumulate(offsets + ranks)  # a local clock goes back in the autumn
    return np.searchsorted(places, offsets + np.searchsorted(calendar, limits, "right"))
