"""A table in any layout, as a matrix with a column for each expert."""

import numpy as np
import polars as pl

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.errors import HannanError, unknown
from hannan.forecasting.losses import Loss
from hannan.forecasting.reading import sets
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.groups import Source, first_rows, groups, outcomes_differ, repeats
from hannan.forecasting.reading.panel import Rows
from hannan.tables import Table
from hannan.tables.cells import as_text, whole, with_gaps
from hannan.tables.moments import time_part


def read_rows(table: Table, columns: Columns, loss: Loss) -> Rows:
    """The rows as one series, in the table's order.

    The table's rows that differ only in their model, their level or both become one.
    """
    keys = [_key(table, columns, name) for name in columns.keys]
    classes = bool(columns.level and loss.of_chances)
    levels, slots = pl.Series([0.5]), np.zeros(len(table), np.int64)
    if columns.level:
        levels, slots = sets.read_levels(table, columns.level, classes)
    outcomes = None if classes else _accepted(table, [columns.outcome], loss)[:, 0]
    if columns.model or columns.level:
        source, keys, experts, forecasts = _widen(table, columns, loss, keys, slots, outcomes)
    else:
        source, keys = Source(table), keys + _events(table, columns, keys, outcomes)
        experts, forecasts = columns.experts, _accepted(table, columns.experts, loss)
    if outcomes is None:
        outcomes = sets.classes_that_happened(source, columns.outcome, levels, slots)
    outcomes = _one_each(source, columns.outcome, outcomes, levels if classes else None)
    frame = pl.DataFrame([*map(source.pick, keys), with_gaps(columns.outcome, outcomes)])
    spread = None
    if columns.level:
        sets.tidy_and_warn(source, experts, forecasts, classes)
        spread = sets.spread_out(source, columns, frame, levels, slots)
    forecasts, starts = forecasts.reshape(len(frame), -1), np.array([0, len(frame)])
    return Rows(source, columns, frame, experts, forecasts, outcomes, starts, loss, spread)


def _accepted(table: Table, names: list[str], loss: Loss) -> Matrix:
    values, (low, high) = table.matrix(names), loss.accepted
    if np.fmin.reduce(values, axis=None) < low or np.fmax.reduce(values, axis=None) > high:
        column, row = np.argwhere((low > values.T) | (high < values.T))[0]
        raise table.error(row, names[column], loss.objection(values[row, column]))
    return values


def _key(table: Table, columns: Columns, name: str) -> pl.Series:
    if name in columns.by:
        return _names(table, name, columns.keys)
    if name == columns.horizon:
        if table.holds_counts(name):
            return whole(with_gaps(name, table.numbers(name)))
        return table.labels(name, required=False)
    if name in columns.time and len(columns.time) > 1:
        counts = table.kind(name) in ("number", "index") or table.holds_dates(name)
        return time_part(table, name) if counts else table.labels(name)
    return table.times(name, required=name != columns.cutoff)


def _names(table: Table, name: str, beside: list[str]) -> pl.Series:
    """Spellings such as North and north are one name, unless they meet in the columns `beside`."""
    merged = table.labels(name, merged=True)
    if merged.equals(typed := table.labels(name, merged=False)):
        return typed
    others = [table.labels(key, required=False, merged=True) for key in beside if key != name]
    return typed if repeats([merged, *others]).sum() > repeats([typed, *others]).sum() else merged


def _events(
    table: Table, columns: Columns, keys: list[pl.Series], outcomes: Vector | None
) -> list[pl.Series]:
    """As few columns as tell apart the rows that share `keys`, if those are of different events."""
    if not (columns.time and columns.labels):
        return []
    if outcomes is not None and not outcomes_differ(first_rows(keys), outcomes):
        return []
    labels = [table.labels(name, required=False) for name in columns.labels]
    if repeats([*keys, *labels]).any():
        return []
    # Those with the most values go first, as a row's number says less than a match's name.
    for label in sorted(labels, key=pl.Series.n_unique, reverse=True):
        others = [other for other in labels if other is not label]
        if not repeats([*keys, *others]).any():
            labels = others
    return labels


def _widen(
    table: Table,
    columns: Columns,
    loss: Loss,
    keys: list[pl.Series],
    slots: Integers,
    outcomes: Vector | None,
) -> tuple[Source, list[pl.Series], list[str], Matrix]:
    """The source, the keys with any events, the experts, and their values by row and level."""
    experts, models, size, places = columns.experts, None, slots.max() + 1, slots
    if columns.model:
        beside = [*columns.keys, *filter(None, [columns.level])]
        models = as_text(_names(table, columns.model, beside))
        firsts, positions = groups([models])
        experts, places = models.gather(firsts).to_list(), positions * size + slots

    def collide(rows: Integers) -> bool:
        shape = rows.max() + 1, len(experts) * size
        checks.memory(f"a column for each model of {table.name}", 24 * int(np.prod(shape)))
        taken = np.zeros(shape, np.bool_)
        taken[rows, places] = True
        return bool(np.count_nonzero(taken) < len(rows))

    firsts, rows = groups(keys)
    if collide(rows):
        keys = keys + _events(table, columns, [pl.Series(rows), pl.Series(places)], outcomes)
        firsts, rows = groups(keys)
        if collide(rows):
            raise _repeated(table, str(columns.model or columns.level), rows, places)
    forecasts = np.full((len(firsts), len(experts), size), np.nan)
    if columns.forecast:
        values = _accepted(table, [columns.forecast], loss)[:, 0]
        forecasts.reshape(len(firsts), -1)[rows, places] = values
        if chosen := _positions(columns.experts, experts):
            experts, forecasts = columns.experts, forecasts.take(chosen, axis=1)
    else:
        forecasts[rows, :, slots] = _accepted(table, experts, loss)
    return Source(table, firsts, rows, models), keys, experts, forecasts


def _repeated(table: Table, column: str, rows: Integers, places: Integers) -> HannanError:
    original = first_rows([pl.Series(rows), pl.Series(places)])
    row = int(np.argmax(original != np.arange(len(original))))
    return table.error(
        row,
        column,
        f"{table.text(column)[row]!r} already has a forecast for this time in "
        f"{table.row(original[row])}; remove one, or name the column that tells them apart with "
        "by, cutoff, quantile or category",
    )


def _positions(chosen: list[str], models: list[str]) -> list[int]:
    positions = {name: i for i, name in enumerate(models)}
    if missing := set(chosen).difference(models):
        raise unknown("model", min(missing), models)
    if len(set(chosen)) < len(chosen):
        raise HannanError("experts names a model twice")
    return [positions[name] for name in chosen]


def _one_each(source: Source, name: str, numbers: Vector, labels: pl.Series | None) -> Vector:
    """Each forecast's value, which may be on all its rows or only on some.

    With `labels`, the numbers are positions among them.
    """
    table, rows, values = source.table, source.rows, source.highest(numbers)
    if rows is not None and (clashes := numbers < values[rows]).any():
        row = int(clashes.argmax())
        other = int(np.argmax((rows == rows[row]) & (numbers > numbers[row])))
        here, there = (n if labels is None else labels[int(n)] for n in numbers[[row, other]])
        problem = f"{here} is {there} in {table.row(other)}, at the same time"
        raise table.error(row, name, f"{problem}; correct one, or name the series with by")
    return values
