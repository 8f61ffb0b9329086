"""Tables with a row for each quantile level or class, and the way back to those rows."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Vector
from hannan.core.errors import HannanError
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.events import outcomes_differ, run_starts
from hannan.tables import Table
from hannan.tables.cells import listed, warn

MAX_LEVELS = 1_000
# Enough to tell real levels apart, and few enough for single precision to agree with double.
_DIGITS = 6


@dataclass(frozen=True)
class Levels:
    """The column of quantile levels or of classes.

    Attributes:
        column: Each table row's level or class.
        slots: Its position in a set.
        values: The rising levels; for classes, 0, 1, 2 and so on.
        names: The classes' names, in the same order.
    """

    column: pl.Series
    slots: Integers
    values: Vector
    names: pl.Series | None = None


@dataclass(frozen=True)
class Spread:
    """The rows of a result with sets: one for each forecast and level, in the table's order.

    Attributes:
        frame: Their keys and outcomes.
        rows: Each one's forecast, among the rows that were read.
        slots: Each one's position in its set.
        classes: For probabilities, the classes' names in the order of a set.
        blank: In the long layout, the same rows in the table's own columns and types.
    """

    frame: pl.DataFrame
    rows: Integers
    slots: Integers
    levels: Vector
    blank: pl.DataFrame | None
    classes: tuple[str, ...] = ()


def read_levels(table: Table, name: str, *, classes: bool) -> Levels:
    if classes:
        labels = table.text(name)
        names = labels.unique().sort()
        _check_count(table, name, len(names), 2)
        slots = labels.cast(pl.Enum(names)).to_physical().to_numpy().astype(np.int64)
        return Levels(table.labels(name), slots, np.arange(float(len(names))), names)
    numbers = table.numbers(name, required=True)
    rounded = numbers.round(_DIGITS)
    values = pl.Series(rounded).unique().sort().to_numpy(writable=True)
    if values[0] <= 0 or values[-1] >= 1:
        row = int(np.argmax((rounded <= 0) | (rounded >= 1)))
        raise table.error(row, name, f"a level is above 0 and below 1, not {numbers[row]:g}")
    _check_count(table, name, len(values), 1)
    return Levels(pl.Series(name, numbers), np.searchsorted(values, rounded), values)


def _check_count(table: Table, name: str, count: int, least: int) -> None:
    if not least <= count <= MAX_LEVELS:
        raise HannanError(
            f"{table.name}: a forecast has from {least} to {MAX_LEVELS:,} levels or classes, and "
            f"the column {name!r} has {count:,}"
        )


def classes_that_happened(table: Table, name: str, levels: Levels, first: Integers) -> Vector:
    """Each row's outcome as a position in a set, or NaN where the row does not give it.

    The column names the class, or else has 1 in the row of the class that happened and 0 in the
    others. `first` has the first row of each row's forecast.
    """
    assert levels.names is not None
    said = table.text(name, required=False)
    named = said.cast(pl.Enum(levels.names), strict=False).to_physical().cast(pl.Float64).to_numpy()
    unknown = np.isnan(named) & said.is_not_null().to_numpy()
    words = said.drop_nulls().unique().str.to_lowercase()
    flags = words.is_in(["0", "1", "0.0", "1.0", "true", "false"]).all()
    if flags and (unknown.any() or outcomes_differ(first, named)):
        marks = table.numbers(name)
        if len(none := np.flatnonzero((marks == 0) & ~np.isin(first, first[marks == 1]))):
            warn(
                f"{table.name}, {table.row(none[0])}: no class has the outcome 1, so it is unknown"
            )
        return np.where(marks == 1, levels.slots, np.nan)
    if unknown.any():
        row, known = int(np.argmax(unknown)), listed(levels.names.to_list())
        raise table.error(row, name, f"{said[row]!r} is none of the classes, which are {known}")
    return named


def spread_out(
    table: Table,
    columns: Columns,
    levels: Levels,
    keys: pl.DataFrame,
    rows: Integers,
    firsts: Integers,
) -> Spread:
    """`keys` and `firsts` have a row for each forecast. `rows` has each table row's forecast."""
    size = len(levels.values)
    earliest = np.full(len(keys) * size, len(table))
    np.minimum.at(earliest, rows * size + levels.slots, np.arange(len(table)))
    sources = np.sort(earliest[earliest < len(table)])
    *named, outcomes = (key.gather(rows[sources]) for key in keys)
    if levels.names is not None:
        outcomes = table.labels(columns.outcome, required=False).gather(sources)
    # Other columns that describe the forecast, such as a horizon, come along.
    spare = (table.labels(name, required=False) for name in columns.labels if name not in keys)
    carried = [
        column.gather(sources)
        for column in spare
        if column.dtype != pl.Boolean and _is_constant(column, rows, firsts)
    ]
    frame = pl.DataFrame([*named, *carried, levels.column.gather(sources), outcomes])
    blank = _blank(table, columns, frame, sources) if columns.forecast else None
    classes = () if levels.names is None else tuple(levels.names)
    return Spread(frame, rows[sources], levels.slots[sources], levels.values, blank, classes)


def _is_constant(column: pl.Series, rows: Integers, firsts: Integers) -> bool:
    """Whether all the rows of each forecast have one value."""
    starts = run_starts([pl.Series(rows), column])
    return column.gather(starts).eq_missing(column.gather(firsts[rows[starts]])).all()


def _blank(table: Table, columns: Columns, frame: pl.DataFrame, sources: Integers) -> pl.DataFrame:
    """A hub accepts only its own columns, of which "cutoff" is not one."""
    kept = {*frame.columns, columns.forecast} - {columns.outcome, "cutoff"}
    own = {
        n: table.labels(str(n), required=False).gather(sources)
        for n in (columns.level, columns.forecast)
    }
    names = [name for name in table.columns if name in kept]
    return pl.DataFrame([own[name] if name in own else frame[name] for name in names])
