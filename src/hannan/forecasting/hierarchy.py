"""Series that are sums of others, and making their forecasts add up."""

import graphlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import polars as pl
import scipy

from hannan.core.arrays import Integers, Matrix
from hannan.core.errors import HannanError, unknown, warn
from hannan.forecasting.pipeline import Issued
from hannan.forecasting.reading.groups import groups, repeats
from hannan.tables import Table, TableLike, read_table
from hannan.tables.cells import listed

# Of the largest unit at one time: the least that any has, and that of a series with no forecast.
_LEAST_UNIT, _ABSENT_UNIT = 1e-6, 1e6
_CELLS_AT_ONCE = 200_000


class Hierarchy:
    """The `names` of the sums, and then of the leaves, which are not sums.

    `summing` has a row for each name, with 1 for each leaf that it holds.
    """

    def __init__(self, given: Mapping[Any, Any] | TableLike) -> None:
        parts = _read_parts(given)
        try:
            order = [*graphlib.TopologicalSorter(parts).static_order()]
        except graphlib.CycleError as error:
            cycle = " is a part of ".join(map(repr, error.args[1]))
            raise HannanError(f"the hierarchy has a cycle: {cycle}") from None
        leaves = [name for name in order if name not in parts]
        held = {name: [i] for i, name in enumerate(leaves)}
        for name in filter(parts.__contains__, order):
            # A sum may be split in several ways, as by region and by product, if each is whole.
            counts = Counter(leaf for part in parts[name] for leaf in held[part])
            if len(set(counts.values())) > 1:
                twice = leaves[counts.most_common(1)[0][0]]
                raise HannanError(f"the hierarchy counts {twice!r} twice in {name!r}")
            held[name] = [*counts]
        # With the smallest sums eliminated first, the solver's factors stay sparse.
        self.names = [*sorted(parts, key=lambda name: len(held[name])), *leaves]
        self.sums = len(parts)
        places = np.concatenate([held[name] for name in self.names])
        bounds = np.cumsum([0, *(len(held[name]) for name in self.names)])
        self.summing = scipy.sparse.csr_array((np.ones(len(places)), places, bounds))

    def reconcile(
        self, issued: Issued, names: list[str], series: Integers, *keys: Any, moving: Any = True
    ) -> None:
        """Move the forecasts of the `moving` rows, with their intervals, until they add up.

        Each row's `series` is a position among `names`. Rows with the same `keys` belong together.
        """
        positions = {name: i for i, name in enumerate(names)}
        if strangers := [name for name in self.names if name not in positions]:
            raise HannanError(f"hierarchy: {unknown('series', strangers[0], names)}")
        places = np.full(len(names), -1)
        places[[positions[name] for name in self.names]] = np.arange(len(self.names))
        combined, units, signed = (issued[name][:, 0] for name in ("combined", "unit", "signed"))
        rows = np.flatnonzero(moving & (places[series] >= 0) & ~np.isnan(combined))
        if not len(rows):
            return
        firsts, group = groups([pl.Series(key[rows]) for key in keys])
        if len(twins := rows[repeats([pl.Series(group), pl.Series(series[rows])])]):
            name = names[series[twins[0]]]
            raise HannanError(f"hierarchy: the series {name!r} has several events at one time")
        order = np.argsort(group, kind="stable")
        rows, group, step = rows[order], group[order], _CELLS_AT_ONCE // len(self.names) + 1
        lacking = np.zeros(len(self.names), np.bool_)
        for first in range(0, len(firsts), step):
            span = slice(*np.searchsorted(group, [first, first + step]))
            these, cells = rows[span], (group[span] - first, places[series[rows[span]]])
            tables = np.full((3, cells[0][-1] + 1, len(self.names)), np.nan)
            tables[:, *cells] = combined[these], units[these], signed[these]
            absent = np.isnan(tables[0])
            needed = ~absent[:, : self.sums] @ self.summing[: self.sums] > 0
            lacking[self.sums :] |= (absent[:, self.sums :] & needed).any(axis=0)
            _move(issued, these, self._projected(*tables)[*cells, None])
        if lacking.any():
            missing = listed([self.names[i] for i in np.flatnonzero(lacking)])
            warn(f"hierarchy: at some times a sum has a forecast, and lacks that of {missing}")

    def _projected(self, forecasts: Matrix, units: Matrix, signed: Matrix) -> Matrix:
        """For each row, the values that add up and have the least sum of (change^2 / unit).

        The unknowns are one multiplier for each sum, so the system is as sparse as the hierarchy.
        """
        absent, sums, summing = np.isnan(forecasts), self.sums, self.summing
        values, units = np.nan_to_num(forecasts), np.nan_to_num(units)
        # A series with no unit yet is taken to be as uncertain, for its size, as the others.
        sizes = np.sum(np.abs(values), axis=1, where=units > 0, keepdims=True)
        shares = units.sum(axis=1, keepdims=True) / np.where(sizes > 0, sizes, np.inf)
        units = np.where(units > 0, units, shares * np.abs(values))
        units = np.where(units.any(axis=1, keepdims=True), units, summing.sum(axis=1))
        units = np.maximum(units / units.max(axis=1, keepdims=True), _LEAST_UNIT)
        units = np.where(absent, _ABSENT_UNIT, units).ravel()
        rules = scipy.sparse.hstack([scipy.sparse.eye_array(sums), -summing[:sums]])
        rules = scipy.sparse.kron(scipy.sparse.eye_array(len(values)), rules, "csr")
        system = scipy.sparse.linalg.splu(((rules * units) @ rules.T).tocsc(), "NATURAL", 0)
        changes = units * (rules.T @ system.solve(rules @ values.ravel()))
        moved = values - changes.reshape(values.shape)
        np.maximum(moved, 0, out=moved, where=(signed == 0) & (forecasts >= 0))
        return np.asarray(moved[:, sums:] @ summing.T)


def _move(issued: Issued, rows: Integers, targets: Matrix) -> None:
    """An interval keeps its distances from the forecast, and its floor."""
    shifts = targets - issued["combined"][rows]
    issued["combined"][rows] = targets
    if "blended" in issued:
        issued["blended"][rows] += shifts
    if "ends" in issued:
        ends, floored = issued["ends"][rows], (issued["signed"][rows] == 0) & (targets >= 0)
        moved = np.where(floored & (ends == 0) & (shifts > 0), 0.0, ends + shifts)
        lows, highs = np.hsplit(np.where(floored, np.maximum(moved, 0), moved), 2)
        issued["ends"][rows] = np.hstack([lows, np.maximum(highs, targets)])


def _read_parts(given: Mapping[Any, Any] | TableLike) -> dict[str, list[str]]:
    """Each sum's parts. A dict with the keys of a table is a table."""
    if isinstance(given, Mapping) and not {"parent", "unique_id"} & given.keys():
        pairs = [(_name(total), _name(part)) for total in given for part in _listed(given, total)]
    elif not isinstance(given, list | tuple | set):
        index: Any = getattr(given, "index", None)
        is_labelled = getattr(index, "inferred_type", None) == "string" and index.name is None
        table = read_table(given.rename_axis("unique_id") if is_labelled else given)  # type: ignore[union-attr]
        pairs = _parents_and_children(table) if table.find("parent") else _summing_table(table)
    else:
        raise HannanError("hierarchy must be a dict from each sum to its parts, or a table")
    parts: dict[str, list[str]] = {}
    for total, part in dict.fromkeys(pairs):
        parts.setdefault(total, []).append(part)
    if not parts:
        raise HannanError("the hierarchy has no sum")
    return parts


def _listed(given: Mapping[Any, Any], total: Any) -> list[Any]:
    parts = given[total]
    if isinstance(parts, str | Mapping) or not isinstance(parts, Iterable) or not len(parts):  # type: ignore[arg-type]
        raise HannanError(f"hierarchy: {total!r} needs a list of its parts, not {parts!r}")
    return list(parts)


def _name(series: Any) -> str:
    return "/".join(map(str, series)) if isinstance(series, tuple) else str(series)


def _parents_and_children(table: Table) -> list[tuple[str, str]]:
    parent = table.column("parent")
    others = [name for name in table.columns if name != parent]
    child = others[0] if len(others) == 1 else table.find("unique_id") or table.column("child")
    pairs = zip(table.text(parent, required=False), table.text(child), strict=True)
    return [(total, part) for total, part in pairs if total is not None]


def _summing_table(table: Table) -> list[tuple[str, str]]:
    """It has a row for each series, and a column for each leaf."""
    key = table.find("unique_id") or table.columns[0]
    names, pairs = table.text(key).to_list(), []
    for leaf in (name for name in table.columns if name != key):
        if table.kind(leaf) == "text" or not np.isin(marks := table.numbers(leaf), (0, 1)).all():
            raise HannanError(
                f"{table.name}: a hierarchy has the columns 'parent' and 'child', or else the "
                f"series' names and a column of 0 and 1 for each leaf, which {leaf!r} is not"
            )
        pairs += [(names[row], leaf) for row in np.flatnonzero(marks) if names[row] != leaf]
    return pairs
