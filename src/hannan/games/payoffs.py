"""A player's payoffs, from an array or from a table that names the strategies."""

import os
import sys
from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from hannan.core import checks
from hannan.core.arrays import Matrix
from hannan.core.errors import HannanError

if TYPE_CHECKING:
    from hannan.tables import Table

# Weighted sums over any number of rounds then stay finite.
_LARGEST_PAYOFF = 1e200


class Payoffs(NamedTuple):
    """A side's names are None where the input gives none."""

    matrix: Matrix
    rows: tuple[str, ...] | None
    columns: tuple[str, ...] | None

    def in_order_of(self, other: "Payoffs") -> "Payoffs":
        """The second player's payoffs, with each strategy where `other` has it."""
        if self.matrix.shape != other.matrix.shape:
            sizes = [" by ".join(map(str, each.matrix.shape)) for each in (other, self)]
            raise HannanError(
                f"the row player's payoffs are {sizes[0]}, but the column player's are {sizes[1]}; "
                "both need a row for each of the row player's strategies"
            )
        matrix = self.matrix[_positions("row", self.rows, other.rows)]
        matrix = matrix[:, _positions("column", self.columns, other.columns)]
        return Payoffs(matrix, other.rows or self.rows, other.columns or self.columns)


def read_payoffs(name: str, source: Any, names: str | None, sheet: str | int | None) -> Payoffs:
    rows = columns = None
    if isinstance(source, str | os.PathLike | Mapping) or hasattr(source, "columns"):
        source, rows, columns = _from_table(source, names, sheet)
    matrix = checks.array(name, source, (None, None), (-_LARGEST_PAYOFF, _LARGEST_PAYOFF))
    if not matrix.size:
        raise HannanError(f"{name} is empty: each player needs at least one strategy")
    return Payoffs(matrix, rows, columns)


def _from_table(source: Any, names: str | None, sheet: str | int | None) -> Payoffs:
    from hannan.tables import read_table  # slow to import, and an array does not need it

    pandas = sys.modules.get("pandas")
    indexed = pandas and isinstance(source, pandas.DataFrame) and names is None
    if pandas and indexed and not isinstance(source.index, pandas.RangeIndex):
        names = "(index)"
        source = source.set_axis(source.index.to_flat_index().map(str)).rename_axis(names)
    table = read_table(source, sheet=sheet)
    labels = _naming_column(table) if names is None else table.column(names)
    columns = tuple(column for column in table.columns if column != labels)
    if not columns:
        raise HannanError(
            f"{table.name} has only the column {labels!r:.60}, which names the rows; put each of "
            "the column player's strategies in a column of its own"
        )
    if labels is None and isinstance(source, str | os.PathLike) and all(map(_is_number, columns)):
        raise HannanError(
            f"{table.name} starts with a row of numbers, which could be payoffs or names; put the "
            "columns' names in the first row and the rows' names in the first column"
        )
    rows = None if labels is None else tuple(table.text(labels))
    if rows and (repeated := Counter(rows).most_common(1)[0])[1] > 1:
        raise HannanError(f"{table.name}: two rows are named {repeated[0]!r}; rename or remove one")
    pairs = (
        table.text(name).str.contains(r"^\s*\(?-?\d+\s*,\s*-?\d\d?\)?\s*$") for name in columns
    )
    if table.separator != ";" and all(each.all() for each in pairs):
        raise HannanError(
            f"{table.name} has cells such as {table.text(columns[0])[0]!r}, which could be both "
            "players' payoffs; give a table for each player, and write decimals with a point"
        )
    matrix = table.matrix(columns, required=True)
    return Payoffs(matrix, rows, None if all(map(_is_unnamed, columns)) else columns)


def _naming_column(table: "Table") -> str | None:
    """The first column, if it holds text or its heading is unlike the strategies' names."""
    first, *others = table.columns
    over_numbers = bool(others) and all(map(_is_number, others)) and not _is_number(first)
    corner = _is_unnamed(first) and not all(map(_is_unnamed, others))
    return first if corner or over_numbers or table.kind(first) == "text" else None


def _is_unnamed(column: str) -> bool:
    return column.startswith("Unnamed: ")


def _is_number(text: str) -> bool:
    return text.lstrip("+-").replace(",", "").replace(".", "").isdigit()


def _positions(side: str, own: tuple[str, ...] | None, wanted: tuple[str, ...] | None) -> Any:
    if own is None or wanted is None:
        return slice(None)
    places = {name: i for i, name in enumerate(own)}
    if missing := [name for name in wanted if name not in places]:
        raise HannanError(
            f"the column player's payoffs have no {side} named {missing[0]!r}; both tables need "
            "the same strategies, with the row player's in the rows"
        )
    return np.array([places[name] for name in wanted])
