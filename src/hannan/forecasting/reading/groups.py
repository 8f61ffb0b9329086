"""Rows that have the same keys: the parts of one forecast, separate events, or a mistake."""

import functools
import operator
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Mask, Vector
from hannan.tables import Table


class Source(NamedTuple):
    """A table, and which of its rows make each forecast, if it takes several.

    Attributes:
        firsts: The table's first row for each forecast.
        rows: Each table row's forecast.
        models: In the long layout, each table row's model.
    """

    table: Table
    firsts: Integers | None = None
    rows: Any = None
    models: pl.Series | None = None

    def row(self, forecast: int, expert: str | None = None) -> int:
        """The table's first row for `forecast`, or its first with a value of `expert` there."""
        if expert is not None and self.models is not None:
            return int(np.argmax((self.rows == forecast) & (self.models == expert).to_numpy()))
        return int(forecast if self.firsts is None else self.firsts[forecast])

    def pick(self, column: pl.Series) -> pl.Series:
        """A column of the table, with a row for each forecast."""
        return column if self.firsts is None else column.gather(self.firsts)

    def highest(self, numbers: Vector) -> Vector:
        """The highest of each forecast's numbers, which for a delay or a date is the safest."""
        if self.firsts is None:
            return numbers
        highest = np.full(len(self.firsts), np.nan)
        np.fmax.at(highest, self.rows, numbers)
        return highest


def first_rows(keys: Sequence[pl.Series]) -> Integers:
    """For each row, the first one that has the same keys."""
    firsts, rows = groups(keys)
    return firsts[rows]


def groups(keys: Sequence[pl.Series]) -> tuple[Integers, Integers]:
    """The first row with each combination of keys, and each row's position among those."""
    # Rows with the same keys often stand together, and then only the first of each run is sought.
    starts = run_starts(keys)
    runs = pl.DataFrame({str(i): key.gather(starts) for i, key in enumerate(keys)})
    leader = pl.col("index").first().over(runs.columns)
    first = runs.with_row_index().select(leader).to_series().to_numpy()
    is_first = first == np.arange(len(first))
    positions = np.cumsum(is_first)[first] - 1
    return starts[is_first], np.repeat(positions, np.diff(starts, append=len(keys[0])))


def run_starts(keys: Sequence[pl.Series]) -> Integers:
    """The first row, and each one whose keys differ from those of the row above."""
    changes = (key[1:].ne_missing(key[:-1]) for key in map(pl.Series.rechunk, keys))
    return np.append(0, functools.reduce(operator.or_, changes).arg_true().to_numpy() + np.int64(1))


def changes(*keys: NDArray[Any]) -> Mask:
    """Which rows start a run of equal keys."""
    return np.append(True, np.any([key[1:] != key[:-1] for key in keys], axis=0))


def leaders(starts: Mask) -> Integers:
    """For each row, the one that `starts` its run."""
    return np.maximum.accumulate(np.where(starts, np.arange(len(starts)), 0))


def repeats(keys: Sequence[pl.Series]) -> Mask:
    """Which rows have the same keys as an earlier one."""
    first = first_rows(keys)
    return np.asarray(first != np.arange(len(first)))


def outcomes_differ(first: Integers, outcomes: Vector) -> bool:
    """Rows that always share their outcome are forecasts of one event, not of several."""
    return bool((np.abs(outcomes - outcomes[first]) > 0).any())
