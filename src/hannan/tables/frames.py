"""Tables that are already in memory, to Polars and back, without copying their numbers."""

import contextlib
import datetime
import functools
import re
import sys
from collections.abc import Mapping
from typing import Any

import polars as pl
from polars.exceptions import PolarsError

from hannan.core.errors import HannanError
from hannan.tables.table import Table
from hannan.tables.times.dates import look_like_dates
from hannan.tables.times.number_times import are_years

_NAME = "the table"
# The usual names for a column of times.
TIME_NAMES = ("ds", "date", "time", "timestamp", "datetime")


def read_frame(source: Any) -> Table:
    # A table can be of these libraries only if its owner has imported them.
    pandas, arrow = sys.modules.get("pandas"), sys.modules.get("pyarrow")
    if pandas and isinstance(source, pandas.DataFrame):
        return _from_pandas(source)
    if arrow and isinstance(source, arrow.Table | arrow.RecordBatch):
        columns = [_from_arrow_column(column) for column in source.columns]
        return Table(_NAME, source.column_names, columns, to_native=_to_arrow)
    if isinstance(source, pl.LazyFrame):
        source = source.collect()
    elif isinstance(source, Mapping):
        source = {str(name): values for name, values in source.items()}
    elif not hasattr(source, "__arrow_c_stream__"):
        raise HannanError(
            "a table must be a path, a dict of columns, or a pandas, Polars or Arrow table, "
            f"not {type(source).__name__}"
        )
    frame = source if isinstance(source, pl.DataFrame) else pl.DataFrame(source, strict=False)
    return Table(_NAME, frame.columns, frame.get_columns())


def _from_arrow_column(column: Any) -> pl.Series:
    # Polars has no zone for an offset such as +05:30, which text can keep.
    part_hour = re.fullmatch(r"[+-]\d\d:(?!00)\d\d", getattr(column.type, "tz", None) or "")
    return pl.Series(column.cast("string") if part_hour else column)


def _from_pandas(source: Any) -> Table:
    """The levels of the index count as columns, except an unnamed one that only labels rows."""
    index, taken = source.index, {str(name) for name in source.columns}
    names, columns = [], []
    for i, level in enumerate(index.names):
        name = f"level_{i}" if level is None else str(level)
        alone = level is None and index.nlevels == 1
        if alone and index.dtype.kind in "iuf" and index.is_monotonic_increasing:
            continue
        cells = _from_pandas_column(index.get_level_values(i).to_series())
        if alone:
            if any(title.lower() in TIME_NAMES for title in taken):
                continue
            if cells.dtype.is_temporal() or (cells.dtype == pl.String and look_like_dates(cells)):
                name = "time"
            elif not are_years(cells):  # those may be rows' numbers too, so they are not the time
                continue
        if name not in taken and name not in names:
            names.append(name)
            columns.append(cells)
    names += source.columns.tolist()
    columns += [_from_pandas_column(column) for _, column in source.items()]
    return Table(
        _NAME,
        [str(name) for name in names],
        columns,
        to_native=functools.partial(_to_pandas, index),
    )


def _from_pandas_column(column: Any) -> pl.Series:
    if str(column.dtype).startswith("interval[datetime"):
        column = column.array.left.to_series()
    if column.dtype.name.startswith("period"):
        column = column.dt.to_timestamp()
    offset = getattr(column.dtype, "tz", None) and column.dtype.tz.utcoffset(None)
    if offset and offset.total_seconds() % 3600:  # as for Arrow
        column = column.astype(str).where(column.notna())
    try:
        return pl.Series("", column, nan_to_null=column.dtype.kind != "f")
    except (ImportError, NotImplementedError, OverflowError, TypeError, ValueError, PolarsError):
        # The column mixes types, or is of a type that Polars reads only through pyarrow.
        values = column.astype(object).where(column.notna(), None).tolist()
    kinds = {type(value) for value in values} - {type(None)}
    if len(kinds) == 1 and issubclass(kinds.pop(), str | int | float | datetime.date):
        with contextlib.suppress(OverflowError, TypeError, PolarsError):
            return pl.Series(values)
    return pl.Series([None if value is None else str(value) for value in values], dtype=pl.String)


def _to_arrow(frame: pl.DataFrame, *, same_rows: bool = False) -> Any:
    return frame.to_arrow()


def _to_pandas(index: Any, frame: pl.DataFrame, *, same_rows: bool = False) -> Any:
    import pandas

    def convert(column: pl.Series) -> Any:
        if isinstance(column.dtype, pl.Datetime) and column.dtype.time_zone:
            return pandas.DatetimeIndex(column.to_numpy(), tz="UTC").tz_convert(
                column.dtype.time_zone
            )
        return column.to_numpy(writable=True)

    result = pandas.DataFrame({column.name: convert(column) for column in frame}, copy=False)
    if same_rows:
        # pandas refuses to group or sort by a name that is both a level and a column.
        result.index = index.set_names([None if name in frame else name for name in index.names])
    return result
