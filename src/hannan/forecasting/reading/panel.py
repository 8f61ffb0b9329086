"""Rows in order of series and time, with what each may know."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Mask, Matrix, Vector
from hannan.forecasting.reading import timing
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.cutoffs import Cutoffs
from hannan.forecasting.reading.events import groups, outcomes_differ
from hannan.forecasting.reading.layout import Rows
from hannan.tables import Table, read_moments
from hannan.tables.cells import listed, warn

TIES = ("together", "ordered")


@dataclass(frozen=True)
class Panel:
    """The arrays are sorted by series, time and cutoff.

    Attributes:
        keys: The time, series, cutoff, event and outcome columns, in the table's order.
        moments: The time of each row of `keys`, if the table has one.
        clock: The sorted rows' "time" and "cutoff", where they have them, as comparable numbers.
        order: Each sorted row's position in `keys`; None where they were sorted already.
        starts: Where each series starts, and then the number of rows.
        known: A row's forecast may use the outcomes of its series' rows before this one.
        assumption: What `known` amounts to, in a sentence.
        delays: The delay, for all rows or for each.
        levels: If forecasts are sets, the quantiles' levels or the classes' positions.
    """

    columns: Columns
    keys: pl.DataFrame
    moments: pl.Series | None
    experts: list[str]
    forecasts: Matrix
    outcomes: Vector
    clock: dict[str, NDArray[Any]]
    order: Integers | None
    starts: Integers
    known: Integers
    assumption: str
    delays: int | Integers
    levels: Vector

    @property
    def series_count(self) -> int:
        return len(self.starts) - 1

    def series_of_rows(self) -> Integers:
        return np.repeat(np.arange(self.series_count), np.diff(self.starts))

    def series_names(self) -> list[pl.Series]:
        """The `by` columns, with a row for each series."""
        firsts = self.starts[:-1] if self.order is None else self.order[self.starts[:-1]]
        return [self.keys[name][firsts] for name in self.columns.by]

    def times(self) -> NDArray[Any]:
        """Each sorted row's time; without a time column, its number in its series."""
        if (times := self.moments) is None:
            return np.arange(1, len(self.outcomes) + 1) - self.starts[self.series_of_rows()]
        times = times if times.dtype in (pl.Date, pl.Datetime) else times.to_physical()
        return _take(times.to_numpy(), self.order)

    @cached_property
    def leads(self) -> Integers:
        """For each row, how many earlier times of its series it was forecast without."""
        times = self.clock.get("time")
        steps = np.arange(len(self.known)) if times is None else np.cumsum(_changes(times))
        return steps - steps[self.known]

    def unsorted(self, values: NDArray[Any]) -> NDArray[Any]:
        if self.order is None:
            return values
        restored = np.empty_like(values)
        restored[self.order] = values
        return restored


def arrange(table: Table, columns: Columns, rows: Rows, delay: int, ties: str | None) -> Panel:
    count = len(rows.outcomes)
    keys = {"series": groups([rows.keys[name] for name in columns.by])[1]} if columns.by else {}
    moments = cutoffs = None
    if columns.time:
        moments = _moments(table, columns, rows)
        keys["time"] = moments.to_physical().to_numpy()
        if columns.cutoff:
            cutoffs = Cutoffs(table, columns, rows, moments)
            keys["cutoff"] = cutoffs.cutoffs
    order = _sorting(keys)
    keys = {name: _take(values, order) for name, values in keys.items()}
    new_series = _changes(keys["series"]) if columns.by else np.arange(count) == 0
    new_time = new_series | _changes(keys["time"]) if columns.time else np.ones(count, np.bool_)
    new_row = new_time | _changes(keys["cutoff"]) if cutoffs else new_time
    if ties is None and not new_row.all():
        _check_ties(table, columns, rows, new_row, _take(np.arange(count), order))

    starts = np.append(np.flatnonzero(new_series), count)
    back = delay if rows.delays is None else _take(rows.delays.clip(max=count), order).astype(int)
    # Where rows share a time, a delay counts times.
    if shared := not new_time.all() and (ties != "ordered" or bool(cutoffs)):
        known = np.flatnonzero(new_time)[np.maximum(np.cumsum(new_time) - 1 - back, 0)]
    else:
        known = np.arange(count) - back
    if cutoffs:
        known = np.minimum(known, cutoffs.known(new_series, new_time, order))
    nowcasts = bool(cutoffs and cutoffs.has_nowcasts)
    return Panel(
        columns,
        rows.keys,
        moments,
        rows.experts,
        _take(rows.forecasts, order),
        _take(rows.outcomes, order),
        {"time": _take(cutoffs.times, order), "cutoff": keys["cutoff"]}
        if cutoffs
        else {name: keys[name] for name in keys.keys() & {"time"}},
        order,
        starts,
        np.maximum(known, np.repeat(starts[:-1], np.diff(starts)), out=known),
        timing.assumption(
            columns.cutoff, columns.delay or delay, shared_times=shared, nowcasts=nowcasts
        ),
        back,
        rows.spread.levels if rows.spread else np.empty(0),
    )


def _moments(table: Table, columns: Columns, rows: Rows) -> pl.Series:
    if len(columns.time) == 1:
        return rows.keys[columns.time[0]]
    return rows.pick(read_moments(table, columns.time))


def _check_ties(table: Table, columns: Columns, rows: Rows, new_row: Mask, order: Integers) -> None:
    """Rows that share a time are events if their outcomes differ and something else shows it.

    That is a column that tells them apart, or their standing together in the table.
    """
    at = int(np.argmin(new_row))
    first, second = map(int, order[at - 1 : at + 1])
    time = ", ".join(str(rows.keys[name][second]) for name in columns.time)
    repeat = (
        f"the time {time}{' with this cutoff' * bool(columns.cutoff)} is also in "
        f"{table.row(rows.source(first))}"
    )
    leaders = np.flatnonzero(new_row)[np.cumsum(new_row) - 1]
    adjacent = (np.diff(order)[~new_row[1:]] == 1).all()
    if not (rows.events or (adjacent and outcomes_differ(leaders, rows.outcomes[order]))):
        raise table.error(
            rows.source(second),
            columns.time[-1],
            f"{repeat}; remove one, or name the column that tells them apart: by for a series, "
            "model for a model, or cutoff for when the forecast was made. To keep them as "
            "separate events of one series, set ties to 'together'",
        )
    label = listed(rows.events) or "a column"
    warn(
        f"{table.name}, {table.row(rows.source(second))}: {repeat}. Took such rows as events of "
        f"one series, none learning from another at its time. If {label} names separate series, "
        "give it as by. If it is part of the time, give both columns as time. Otherwise, setting "
        "ties to 'together' ends this warning."
    )


def _sorting(keys: dict[str, NDArray[Any]]) -> Integers | None:
    """The stable order by `keys`, or None if the rows are in it already."""
    rising: Any = True
    for values in reversed(keys.values()):
        rising = (values[1:] > values[:-1]) | ((values[1:] == values[:-1]) & rising)
    if np.all(rising):
        return None
    order = pl.DataFrame(keys).select(pl.arg_sort_by(list(keys), maintain_order=True))
    return order.to_series().cast(pl.Int64).to_numpy()


def _changes(values: NDArray[Any]) -> Mask:
    return np.append(True, values[1:] != values[:-1])


def _take(values: NDArray[Any], order: Integers | None) -> NDArray[Any]:
    return values if order is None else values.take(order, axis=0)
