"""Forecasts that are sets of quantiles or of probabilities, with a table's row for each."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Mask, Matrix, Vector
from hannan.core.errors import HannanError, warn
from hannan.forecasting.reading.columns import Columns
from hannan.forecasting.reading.groups import Source, run_starts
from hannan.tables import Table
from hannan.tables.cells import first, listed

MAX_LEVELS = 1_000
# Enough to tell real levels apart, and few enough for single precision to agree with double.
_DIGITS = 6
# Probabilities that were rounded for print still sum to within this of 1.
_ROUNDING = 0.02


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


def read_levels(table: Table, name: str, classes: bool) -> tuple[pl.Series, Integers]:
    """The rising levels or the sorted classes, and each row's position among them."""
    cells = table.text(name) if classes else pl.Series(table.numbers(name, required=True))
    rounded = cells if classes else cells.round(_DIGITS)
    levels = rounded.unique().sort()
    if not classes and (row := first((rounded <= 0) | (rounded >= 1))) is not None:
        raise table.error(row, name, f"a level is above 0 and below 1, not {cells[row]:g}")
    if not 1 + classes <= len(levels) <= MAX_LEVELS:
        raise HannanError(
            f"{table.name}: a forecast has from {1 + classes} to {MAX_LEVELS:,} levels or classes, "
            f"and the column {name!r} has {len(levels):,}"
        )
    return levels, np.asarray(levels.search_sorted(rounded), np.int64)


def classes_that_happened(source: Source, name: str, classes: pl.Series, slots: Integers) -> Vector:
    """Each table row's outcome as a position in a set, or NaN where the row does not give it.

    The column names the class, or else has 1 in the row of the class that happened and 0 in the
    others.
    """
    table, rows = source.table, source.rows
    said = table.text(name, required=False)
    named = said.cast(pl.Enum(classes), strict=False).to_physical().cast(pl.Float64).to_numpy()
    unknown = np.isnan(named) & said.is_not_null().to_numpy()
    words = said.drop_nulls().unique().str.to_lowercase()
    flags = words.is_in(["0", "1", "0.0", "1.0", "true", "false"]).all()
    if flags and (unknown.any() or (named < source.highest(named)[rows]).any()):
        marks = table.numbers(name)
        if len(none := np.flatnonzero((marks == 0) & (source.highest(marks)[rows] == 0))):
            warn(f"{table.place(none[0])}: no class has the outcome 1, so it is unknown")
        return np.where(marks == 1, slots, np.nan)
    if unknown.any():
        row, known = int(np.argmax(unknown)), listed(classes.to_list())
        raise table.error(row, name, f"{said[row]!r} is none of the classes, which are {known}")
    return named


def spread_out(
    source: Source, columns: Columns, keys: pl.DataFrame, levels: pl.Series, slots: Integers
) -> Spread:
    """`keys` have a row for each forecast, and `slots` one for each row of the table."""
    table, rows, name = source.table, source.rows, str(columns.level)
    earliest = np.full(len(keys) * len(levels), len(table))
    np.minimum.at(earliest, rows * len(levels) + slots, np.arange(len(table)))
    kept = np.sort(earliest[earliest < len(table)])

    def own(name: str) -> pl.Series:
        return table.labels(name, required=False).gather(kept)

    def describes_forecasts(name: str) -> bool:
        starts = run_starts([pl.Series(rows), column := table.labels(name, required=False)])
        same = column.gather(starts).eq_missing(source.pick(column).gather(rows[starts]))
        return name not in keys and column.dtype != pl.Boolean and same.all()

    *named, outcomes = keys[rows[kept]]
    named += map(own, filter(describes_forecasts, columns.labels))
    if levels.dtype == pl.String:
        named += [own(name), own(columns.outcome)]
        values, classes = np.arange(float(len(levels))), tuple(levels)
    else:
        named += [pl.Series(name, table.numbers(name)[kept]), outcomes]
        values, classes = levels.to_numpy(writable=True), ()
    frame, blank = pl.DataFrame(named), None
    if columns.forecast:
        # A hub accepts only its own columns, of which "cutoff" is not one.
        parts = frame.to_dict() | {each: own(each) for each in (name, columns.forecast)}
        wanted = parts.keys() - {columns.outcome, "cutoff"}
        blank = pl.DataFrame([parts[each] for each in table.columns if each in wanted])
    return Spread(frame, rows[kept], slots[kept], values, blank, classes)


def tidy_sets(sets: Matrix, of_chances: bool) -> tuple[Mask, Mask]:
    """Tidy `sets`, of shape (rows, experts, levels), in place.

    A row has the levels that at least half of its experts give, so that one expert's extra level
    does not shut out the rest. An expert that lacks one of them is absent from the row. Quantiles
    are then sorted, and probabilities are scaled to sum to 1.

    Returns:
        For each row and expert, whether its set was left out, and whether it had to be mended.
    """
    given = ~np.isnan(sets)
    present = given.any(axis=2)
    used = (2 * given.sum(axis=1) >= present.sum(axis=1, keepdims=True))[:, None]
    whole = (given | ~used).all(axis=2) & present
    np.copyto(sets, np.nan, where=~(used & whole[..., None]))
    if of_chances:
        totals = np.nansum(sets, axis=2)
        whole &= totals > 0
        sets /= np.where(whole, totals, np.nan)[..., None]
        return present & ~whole, whole & (np.abs(totals - 1) > _ROUNDING)
    crossed = np.asarray((sets[..., 1:] < sets[..., :-1]).any(axis=2))
    holed = np.flatnonzero(~used.all(axis=(1, 2)))  # where the level below may not be adjacent
    crossed[holed] = (sets[holed] < np.fmax.accumulate(sets[holed], axis=2)).any(axis=2)
    rows = sets[crossed]
    ordered = np.sort(rows, axis=1)
    rows[~np.isnan(rows)] = ordered[~np.isnan(ordered)]
    sets[crossed] = rows
    return present & ~whole, crossed


def tidy_and_warn(source: Source, experts: list[str], sets: Matrix, classes: bool) -> None:
    lacking = f"lacks a {'class' if classes else 'level'}, so it was left out"
    mending = "does not sum to 1, so it was rescaled" if classes else "crosses, so it was sorted"
    for found, problem in zip(tidy_sets(sets, classes), (lacking, mending), strict=True):
        if count := int(np.count_nonzero(found)):
            row, expert = np.argwhere(found)[0]
            place = source.table.place(source.row(row, experts[expert]))
            more = f", as {'was' if count == 2 else 'were'} {count - 1:,} more" * (count > 1)
            warn(f"{place}: the forecast of {experts[expert]!r} {problem}{more}")
