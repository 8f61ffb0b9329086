"""The features that a table's rows hold, as the dicts that a program would give."""

import json
from collections.abc import Iterable
from typing import Any

import polars as pl

from hannan.core.errors import HannanError
from hannan.tables.cells import as_typed, whole, with_gaps
from hannan.tables.table import Table

_TRUTH = {"true": True, "false": False}
_CODE = r"^0\d+$"


def read_features(table: Table, names: str | Iterable[str]) -> list[dict[str, Any]]:
    """A dict for each row: a feature for each column, or one column of JSON objects."""
    if not isinstance(names, Iterable):
        raise HannanError(f"context must be a list of columns, not {names!r}")
    columns = [table.column(name) for name in ([names] if isinstance(names, str) else names)]
    cells = [_values(table, name) for name in columns]
    if len(columns) == 1 and _all_start_with(cells[0], "{"):
        return [_object(table, row, columns[0], cell) for row, cell in enumerate(cells[0])]
    rows = zip(*cells, strict=True) if cells else [()] * len(table)
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _values(table: Table, name: str) -> list[Any]:
    """A typed column keeps its type. In a text file, what the cells look like decides."""
    cells = table._cells[name]
    if cells.dtype.is_temporal():
        return cells.cast(pl.String).to_list()
    if table.typed or cells.dtype != pl.String:
        return cells.to_list()
    cells = as_typed(cells)
    if table.kind(name) != "text" and not cells.str.contains(_CODE).any():
        return whole(with_gaps("", table.numbers(name))).to_list()
    if (words := cells.str.to_lowercase()).drop_nulls().is_in(list(_TRUTH)).all():
        return words.replace_strict(_TRUTH, default=None).to_list()
    texts = cells.to_list()
    try:
        return [t and json.loads(t) for t in texts] if _all_start_with(texts, "[") else texts
    except (ValueError, RecursionError):  # a title such as "[draft] Spring"
        return texts


def _all_start_with(cells: list[Any], bracket: str) -> bool:
    return all(cell is None or (isinstance(cell, str) and cell[:1] == bracket) for cell in cells)


def _object(table: Table, row: int, column: str, cell: str | None) -> dict[str, Any]:
    try:
        return {} if cell is None else dict(json.loads(cell))
    except (ValueError, RecursionError):
        problem = 'write a context as a JSON object, such as {"country": "DE"}'
        raise table.error(row, column, problem) from None
