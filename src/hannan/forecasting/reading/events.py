"""Several rows for one time: separate events, such as a day's matches, or a mistake."""

import functools
import operator
from collections.abc import Sequence

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Mask, Vector
from hannan.tables import Table

_SAMPLE_ROWS = 1000


def first_rows(keys: Sequence[pl.Series]) -> Integers:
    """For each row, the first one that has the same keys."""
    firsts, rows = groups(keys)
    return firsts[rows]


def groups(keys: Sequence[pl.Series]) -> tuple[Integers, Integers]:
    """The first row with each combination of keys, and each row's position among those."""
    # Rows with the same keys often stand together, and then only the first of each run is sought.
    sample = [key.head(_SAMPLE_ROWS) for key in keys]
    if 2 * len(run_starts(sample)) > len(sample[0]):
        return _groups(keys)
    starts = run_starts(keys)
    firsts, runs = _groups([key.gather(starts) for key in keys])
    return starts[firsts], np.repeat(runs, np.diff(starts, append=len(keys[0])))


def run_starts(keys: Sequence[pl.Series]) -> Integers:
    """The first row, and each one whose keys differ from those of the row above."""
    changes = (key[1:].ne_missing(key[:-1]) for key in map(pl.Series.rechunk, keys))
    return np.append(0, functools.reduce(operator.or_, changes).arg_true().to_numpy() + np.int64(1))


def _groups(keys: Sequence[pl.Series]) -> tuple[Integers, Integers]:
    renamed = pl.DataFrame([column.alias(str(i)) for i, column in enumerate(keys)])
    leader = pl.col("index").first().over(renamed.columns).cast(pl.Int64)
    first = renamed.with_row_index().select(leader).to_series().to_numpy()
    firsts = np.flatnonzero(first == np.arange(len(first)))
    positions = np.empty(len(first), np.int64)
    positions[firsts] = np.arange(len(firsts))
    return firsts, positions[first]


def repeats(keys: Sequence[pl.Series]) -> Mask:
    """Which rows have the same keys as an earlier one."""
    first = first_rows(keys)
    return np.asarray(first != np.arange(len(first)))


def outcomes_differ(first: Integers, outcomes: Vector) -> bool:
    """Rows that always share their outcome are forecasts of one event, not of several."""
    return bool((np.abs(outcomes - outcomes[first]) > 0).any())


def event_labels(table: Table, keys: Sequence[pl.Series], labels: Sequence[str]) -> list[pl.Series]:
    """As few of the columns `labels` as tell apart the rows that share `keys`, if they can."""
    columns = [table.labels(name, required=False) for name in labels]
    if repeats([*keys, *columns]).any():
        return []
    # Those with the most values go first, as a row's number says less than a match's name.
    for column in sorted(columns, key=pl.Series.n_unique, reverse=True):
        others = [other for other in columns if other is not column]
        if not repeats([*keys, *others]).any():
            columns = others
    return columns
