"""The rows in order of series, time and when they were forecast."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Mask
from hannan.core.errors import HannanError
from hannan.forecasting.reading.clock import Clock, is_dated, on_clock
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.events import groups, outcomes_differ
from hannan.forecasting.reading.rows import Rows
from hannan.tables import Table, read_moments
from hannan.tables.cells import listed, warn

TIES = ("together", "ordered")


@dataclass(frozen=True)
class Order:
    """All but `moments` are of the sorted rows.

    Attributes:
        moments: The time of each row as it was read, if the table has one.
        positions: Each sorted row's position among those; None where they were sorted already.
        starts: Where each series starts, and then the number of rows.
        times: On the clock; without a time column, each row's number in its series.
        cutoffs: On the same clock, with the row's own time where it is not `cut`.
        new_time: Which rows start a series or a time.
    """

    moments: pl.Series | None
    positions: Integers | None
    starts: Integers
    times: Clock
    cutoffs: Clock | None
    cut: Mask
    new_time: Mask

    @cached_property
    def series(self) -> Integers:
        return np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))

    def first(self, found: Mask) -> int:
        """The earliest position, as read, of the sorted rows that were `found`."""
        return int(self.sorted(np.arange(len(found)))[found].min())

    def sorted(self, values: NDArray[Any]) -> NDArray[Any]:
        return _take(values, self.positions)


def sort_rows(table: Table, columns: Columns, rows: Rows, ties: str | None) -> Order:
    count = len(rows.outcomes)
    keys: dict[str, NDArray[Any]] = {}
    if columns.by:
        keys["series"] = groups([rows.keys[name] for name in columns.by])[1]
    moments, cut, unsaid = None, np.zeros(count, np.bool_), np.zeros(count, np.bool_)
    if columns.time:
        alone = len(columns.time) == 1
        moments = (
            rows.keys[columns.time[0]] if alone else rows.pick(read_moments(table, columns.time))
        )
        keys["time"] = on_clock(moments)
        if columns.cutoff:
            cut = rows.keys[columns.cutoff].is_not_null().to_numpy()
            keys["cutoff"] = _cutoffs(table, rows, moments, rows.keys[columns.cutoff])
            unsaid = ~cut
        if "horizon" in rows.extras:
            keys["horizon"] = -np.nan_to_num(rows.extras["horizon"])
    positions = _sorting(keys)
    keys = {name: _take(values, positions) for name, values in keys.items()}
    new_series = changes(keys["series"]) if columns.by else np.arange(count) == 0
    starts = np.append(np.flatnonzero(new_series), count)
    if not columns.time:
        keys["time"] = np.arange(1.0, count + 1) - np.repeat(starts[:-1], np.diff(starts))
    new_time = new_series | changes(keys["time"])
    # Forecasts that were appended without a cutoff may be of a time that was forecast before.
    new_row = new_time | (_take(unsaid, positions) & (not rows.events))
    for name in keys.keys() & {"cutoff", "horizon"}:
        new_row |= changes(keys[name])
    if ties is None and not new_row.all():
        _check_ties(table, columns, rows, new_row, _take(np.arange(count), positions))
    cut = _take(cut, positions)
    order = Order(moments, positions, starts, keys["time"], keys.get("cutoff"), cut, new_time)
    if columns.cutoff and _are_swapped(order):
        problem = "every cutoff is after its time; the cutoff is when a forecast was made"
        raise table.error(0, columns.cutoff, f"{problem}, so swap the two columns")
    return order


def _are_swapped(order: Order) -> bool:
    """Nowcasts may all come after their times, but not mostly after the next time too."""
    if order.cutoffs is None or not (order.cutoffs > order.times).all():
        return False
    calendar = np.unique(order.times)
    times, cutoffs = (
        np.searchsorted(calendar, each, "right") for each in (order.times, order.cutoffs)
    )
    return bool(2 * (cutoffs > times).sum() >= len(times))


def _cutoffs(table: Table, rows: Rows, times: pl.Series, cutoffs: pl.Series) -> Clock:
    """On the clock of `times`, with those in place of missing ones."""
    clock, cut = on_clock(times), cutoffs.is_not_null().to_numpy()
    if not cut.any():
        return clock
    pair = (times, cutoffs)
    ranks = times.name not in table.columns and times.dtype.is_numeric()
    numbers = all(each.dtype.is_numeric() for each in pair)
    if ranks or not (numbers or all(map(is_dated, pair)) or times.dtype == cutoffs.dtype):
        raise HannanError(
            f"{table.name}: {times.name!r} and {cutoffs.name!r} must both be dates, or both numbers"
            + ", and a time in several columns must make a date" * ranks
        )
    stated = on_clock(cutoffs.drop_nulls())
    zoned = [each for each in pair if getattr(each.dtype, "time_zone", None)]
    if len(zoned) == 1:
        local = rows.pick(table.times(zoned[0].name, required=False, local=True))
        ahead = on_clock(local.drop_nulls()) - on_clock(zoned[0].drop_nulls())
        stated = stated - max((ahead if zoned[0] is times else -ahead).max(), 0)
        warn(
            f"{table.name}: of {times.name!r} and {cutoffs.name!r}, only {local.name!r} has a time "
            "zone. Took the other to be on its clock or in UTC, whichever makes the cutoff earlier."
        )
    filled = clock.copy()
    filled[cut] = stated
    return filled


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
        "give it as by. Otherwise, setting ties to 'together' ends this warning."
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


def changes(values: NDArray[Any]) -> Mask:
    return np.append(True, values[1:] != values[:-1])


def _take(values: NDArray[Any], order: Integers | None) -> NDArray[Any]:
    return values if order is None else values.take(order, axis=0)
