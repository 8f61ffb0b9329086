"""A table in the wide or the long layout, as a matrix with a column for each expert."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from hannan.core import checks
from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.errors import HannanError, unknown
from hannan.forecasting.losses import Loss
from hannan.forecasting.reading.clock import on_clock
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.events import event_labels, first_rows, outcomes_differ, repeats
from hannan.forecasting.reading.hints import read_horizons
from hannan.forecasting.reading.places import Places
from hannan.forecasting.reading.set_layout import (
    Spread,
    classes_that_happened,
    read_levels,
    spread_out,
)
from hannan.forecasting.reading.tidy_sets import tidy_sets
from hannan.tables import Table
from hannan.tables.cells import as_text, warn, whole
from hannan.tables.moments import time_part

_BLOCK_ROWS = 4096


@dataclass(frozen=True)
class Origins:
    """Where the rows of the result came from, if several rows of the table make each one.

    Attributes:
        firsts: The table's first row for each.
        rows: Each table row's row of the result.
        models: In the long layout, each table row's model.
    """

    firsts: Integers | None = None
    rows: Integers | None = None
    models: pl.Series | None = None

    def source(self, row: int, expert: str | None = None) -> int:
        """The table's first row for `row`, or its first with a forecast of `expert` there."""
        if expert is not None and self.models is not None:
            return int(np.argmax((self.rows == row) & (self.models == expert).to_numpy()))
        return int(row if self.firsts is None else self.firsts[row])


@dataclass(frozen=True)
class Rows:
    """The rows of the result, in the table's order.

    Attributes:
        keys: The time, series, cutoff, event and outcome columns.
        events: The names of the columns that tell apart several events at one time.
        forecasts: A column for each expert; for sets, each expert's whole set in turn.
        extras: Those that the table has of "delay", "horizon", and each outcome's "published"
            date and "first" version.
        spread: For sets, the way back to a row for each level.
    """

    keys: pl.DataFrame
    events: list[str]
    experts: list[str]
    forecasts: Matrix
    outcomes: Vector
    extras: dict[str, Vector]
    origins: Origins = Origins()
    spread: Spread | None = None

    def source(self, row: int) -> int:
        return self.origins.source(row)

    def pick(self, column: pl.Series) -> pl.Series:
        """A column of the table, at these rows."""
        return column if self.origins.firsts is None else column.gather(self.origins.firsts)


def read_rows(table: Table, columns: Columns, loss: Loss) -> Rows:
    keys = [_key(table, columns, name) for name in columns.keys]
    extras = _extras(table, columns)
    if columns.model or columns.level:
        return _widen(table, columns, loss, keys, extras)
    outcomes = _accepted(table, columns.outcome, loss).copy()
    events = _events(table, columns, keys, outcomes)
    frame = pl.DataFrame([*keys, *events, with_gaps(columns.outcome, outcomes)])
    names = [column.name for column in events]
    return Rows(frame, names, columns.experts, _wide(table, columns, loss), outcomes, extras)


def with_gaps(name: str, values: Vector) -> pl.Series:
    return pl.Series(name, values, nan_to_null=True)


def _wide(table: Table, columns: Columns, loss: Loss) -> Matrix:
    """The experts' columns side by side, copied in blocks that stay in the cache."""
    checks.memory(f"the forecasts of {table.name}", 16 * len(table) * len(columns.experts))
    each = [_accepted(table, name, loss) for name in columns.experts]
    matrix = np.empty((len(table), len(each)))
    for start in range(0, len(matrix), _BLOCK_ROWS):
        block = slice(start, start + _BLOCK_ROWS)
        for i, column in enumerate(each):
            matrix[block, i] = column[block]
    return matrix


def _accepted(table: Table, name: str, loss: Loss) -> Vector:
    values, (low, high) = table.numbers(name), loss.accepted
    if np.fmin.reduce(values) < low or np.fmax.reduce(values) > high:
        row = int(np.argmax((values < low) | (values > high)))
        raise table.error(row, name, loss.objection(values[row]))
    return values


def _key(table: Table, columns: Columns, name: str) -> pl.Series:
    if name in columns.by:
        return _names(table, name, [key for key in columns.keys if key != name])
    if name == columns.horizon:
        if table.holds_counts(name):
            return whole(with_gaps(name, table.numbers(name)))
        return table.labels(name, required=False)
    if name in columns.time and len(columns.time) > 1:
        counts = table.kind(name) in ("number", "index") or table.holds_dates(name)
        return time_part(table, name) if counts else table.labels(name)
    times = table.times(name, required=name != columns.cutoff)
    return times.cast(pl.Float64) if times.dtype in (pl.Decimal, pl.Int128) else times


def _names(table: Table, name: str, beside: list[str]) -> pl.Series:
    """Spellings such as North and north are one name, unless they meet in the columns `beside`."""
    merged = table.labels(name, merged=True)
    if merged.equals(typed := table.labels(name, merged=False)):
        return typed
    others = [table.labels(key, required=False, merged=True) for key in beside]
    return typed if repeats([merged, *others]).sum() > repeats([typed, *others]).sum() else merged


def _events(
    table: Table, columns: Columns, keys: list[pl.Series], outcomes: Vector | None
) -> list[pl.Series]:
    """The columns that tell apart rows with the same `keys`, if those are of different events."""
    if not (columns.time and columns.labels):
        return []
    if outcomes is None or outcomes_differ(first_rows(keys), outcomes):
        return event_labels(table, keys, columns.labels)
    return []


def _extras(table: Table, columns: Columns) -> dict[str, Vector]:
    extras = {}
    if columns.delay:
        extras["delay"] = delays = table.numbers(columns.delay)
        if (bad := (delays < 0) | (delays % 1 > 0)).any():
            problem = f"a delay is a whole number from 0 up, not {delays[bad][0]:g}"
            raise table.error(int(np.argmax(bad)), columns.delay, problem)
    if columns.horizon:
        extras["horizon"] = read_horizons(table, columns.horizon)[0]
    if columns.published:
        extras["published"] = on_clock(table.times(columns.published, required=False)) * 1.0
    if columns.first:
        extras["first"] = table.numbers(columns.first)
    return extras


def _widen(
    table: Table, columns: Columns, loss: Loss, keys: list[pl.Series], extras: dict[str, Vector]
) -> Rows:
    """Gather the rows of each forecast, which differ in their model, their level or both."""
    classes = bool(columns.level and loss.of_chances)
    levels = read_levels(table, columns.level, classes=classes) if columns.level else None
    beside = [*columns.keys, *filter(None, [columns.level])]
    models = as_text(_names(table, columns.model, beside)) if columns.model else None
    outcomes = None if classes else _accepted(table, columns.outcome, loss)
    places = Places(table, keys, models, levels)
    events: list[pl.Series] = []
    if places.repeat:
        events = _events(table, columns, [pl.Series(places.cells)], outcomes)
        places = Places(table, keys + events, models, levels)
        places.refuse_repeats(str(columns.model or columns.level))
    if outcomes is None:
        assert levels
        outcomes = classes_that_happened(table, columns.outcome, levels, places.firsts[places.rows])
    outcomes = places.one_each(columns.outcome, outcomes, levels.names if levels else None)
    extras = {part: places.highest(values) for part, values in extras.items()}

    if columns.forecast:
        experts = _chosen_models(places.models, columns.experts)
        sets = places.blank()
        sets.reshape(-1)[places.cells] = _accepted(table, columns.forecast, loss)
        if experts != places.models:
            positions = {name: i for i, name in enumerate(places.models)}
            sets = sets.take([positions[name] for name in experts], axis=1)
    else:
        assert levels
        experts, sets = columns.experts, places.blank(len(columns.experts))
        sets[places.rows, :, levels.slots] = _wide(table, columns, loss)
    origins = Origins(places.firsts, places.rows, models)
    named = [key.gather(places.firsts) for key in keys + events]
    frame, spread = pl.DataFrame([*named, with_gaps(columns.outcome, outcomes)]), None
    if levels:
        _tidy(table, origins, experts, sets, classes)
        spread = spread_out(table, columns, levels, frame, places.rows, places.firsts)
    names, forecasts = [column.name for column in events], sets.reshape(len(sets), -1)
    return Rows(frame, names, experts, forecasts, outcomes, extras, origins, spread)


def _tidy(table: Table, origins: Origins, experts: list[str], sets: Matrix, classes: bool) -> None:
    lacking = f"lacks a {'class' if classes else 'level'}, so it was left out"
    mending = "does not sum to 1, so it was rescaled" if classes else "crosses, so it was sorted"
    for found, problem in zip(tidy_sets(sets, classes), (lacking, mending), strict=True):
        if count := int(np.count_nonzero(found)):
            row, expert = np.argwhere(found)[0]
            place = table.row(origins.source(row, experts[expert]))
            more = f", as {'was' if count == 2 else 'were'} {count - 1:,} more" * (count > 1)
            warn(f"{table.name}, {place}: the forecast of {experts[expert]!r} {problem}{more}")


def _chosen_models(models: list[str], chosen: list[str]) -> list[str]:
    if missing := set(chosen).difference(models):
        raise unknown("model", min(missing), models)
    if len(set(chosen)) < len(chosen):
        raise HannanError("experts names a model twice")
    return chosen or models
