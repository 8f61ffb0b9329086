"""The rows in order of series, time and when they were forecast."""

from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Mask
from hannan.core.errors import HannanError, warn
from hannan.forecasting.reading.clock import Clock, is_dated, on_clock
from hannan.forecasting.reading.groups import Source, changes, groups, leaders, outcomes_differ
from hannan.forecasting.reading.horizons import read_horizons
from hannan.forecasting.reading.panel import Rows
from hannan.tables import read_moments
from hannan.tables.cells import listed

TIES = ("together", "ordered")


def sort_rows(rows: Rows, ties: str | None) -> Rows:
    source, table, columns, count = rows.source, rows.source.table, rows.columns, len(rows.final)
    series = groups(rows.keys[columns.by].get_columns())[1] if columns.by else np.zeros(count)
    keys, moments = {"series": series}, None
    if columns.time:
        moments = source.pick(read_moments(table, columns.time))
        keys["time"] = on_clock(moments)
        if columns.cutoff:
            keys["cutoff"] = _cutoffs(source, moments, rows.keys[columns.cutoff])
        if columns.horizon:
            horizons, _ = read_horizons(table, columns.horizon)
            keys["horizon"] = -np.nan_to_num(source.highest(horizons))
    elif columns.backwards:
        keys["row"] = -np.arange(count)
    rows = replace(rows, moments=moments, order=_sorting(keys))
    keys = {name: rows.sorted(values) for name, values in keys.items()}
    rows = replace(
        rows,
        forecasts=rows.sorted(rows.forecasts),
        final=rows.sorted(rows.final),
        starts=np.append(np.flatnonzero(changes(keys["series"])), count),
        clock={name: keys[name] for name in ("time", "cutoff") if name in keys},
    )
    if columns.time and ties is None:
        new_row = changes(*keys.values())
        if columns.cutoff and not rows.events:
            # Rows that were appended without a cutoff may be of a time that was forecast before.
            new_row |= ~rows.cut
        if not new_row.all():
            _check_ties(rows, new_row)
    if columns.cutoff and _are_swapped(keys["time"], keys["cutoff"]):
        problem = "every cutoff is after its time; the cutoff is when a forecast was made"
        raise table.error(0, columns.cutoff, f"{problem}, so swap the two columns")
    return rows


def _are_swapped(times: Clock, cutoffs: Clock) -> bool:
    """Nowcasts may all come after their times, but not mostly after the next time too."""
    if not (cutoffs > times).all():
        return False
    steps, made = np.searchsorted(np.unique(times), [times, cutoffs], "right")
    return bool(2 * (made > steps).sum() >= len(times))


def _cutoffs(source: Source, times: pl.Series, cutoffs: pl.Series) -> Clock:
    """On the clock of `times`, with those in place of missing ones."""
    table, pair, filled = source.table, (times, cutoffs), on_clock(times).copy()
    if not cutoffs.count():
        return filled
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
        local = source.pick(table.times(zoned[0].name, required=False, local=True))
        ahead = on_clock(local.drop_nulls()) - on_clock(zoned[0].drop_nulls())
        stated = stated - max((ahead if zoned[0] is times else -ahead).max(), 0)
        warn(
            f"{table.name}: of {times.name!r} and {cutoffs.name!r}, only {local.name!r} has a time "
            "zone. Took the other to be on its clock or in UTC, whichever makes the cutoff earlier."
        )
    filled[cutoffs.is_not_null().to_numpy()] = stated
    return filled


def _check_ties(rows: Rows, new_row: Mask) -> None:
    """Rows that share a time are events if their outcomes differ and something else shows it.

    That is a column that tells them apart, or their standing together in the table.
    """
    source, table, columns = rows.source, rows.source.table, rows.columns
    order, at = rows.positions(np.arange(len(new_row))), int(np.argmin(new_row))
    first, second = map(int, order[at - 1 : at + 1])
    time = ", ".join(str(rows.keys[name][second]) for name in columns.time)
    repeat = (
        f"the time {time}{' with this cutoff' * bool(columns.cutoff)} is also in "
        f"{table.row(source.row(first))}"
    )
    adjacent = (np.diff(order)[~new_row[1:]] == 1).all()
    if not (rows.events or (adjacent and outcomes_differ(leaders(new_row), rows.final))):
        raise table.error(
            source.row(second),
            columns.time[-1],
            f"{repeat}; remove one, or name the column that tells them apart: by for a series, "
            "model for a model, or cutoff for when the forecast was made. To keep them as "
            "separate events of one series, set ties to 'together'",
        )
    label = listed(rows.events) or "a column"
    warn(
        f"{rows.place(at)}: {repeat}. Took such rows as events of one series, "
        f"none learning from another at its time. If {label} names separate series, give it as "
        "by. Otherwise, setting ties to 'together' ends this warning."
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
