"""A user's table, with its columns found by name and read as the job needs them."""

import collections
import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, TypeVar, cast

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hannan.core import checks
from hannan.core.errors import HannanError, unknown, warn
from hannan.tables.cells import (
    CellError,
    as_text,
    as_typed,
    first,
    folded,
    one_spelling,
    plain,
    refuse,
    unpatterned,
    whole,
    with_gaps,
)
from hannan.tables.identifiers import identifies_rows
from hannan.tables.numbers import Mark, Parsed, decimal_mark, parse_numbers
from hannan.tables.times.date_order import Convention
from hannan.tables.times.dates import look_like_dates, parse_dates, parse_with_format
from hannan.tables.times.number_times import are_numbers, dates_or_counts, ledger_periods

Kind = Literal["number", "stray", "index", "text", "empty"]
_Method = TypeVar("_Method", bound=Callable[..., Any])

_SAMPLE_CELLS, _BLOCK_ROWS = 5_000, 4096
_ROWS_PER_FILE = 2**32
_TRUTH = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}


def _as_polars(frame: pl.DataFrame, *, same_rows: bool = False) -> pl.DataFrame:
    return frame


def _remembered(method: _Method) -> _Method:
    """Unlike `functools.cache`, this lets the answers go with their table."""

    @functools.wraps(method)
    def recall(table: "Table", *arguments: Any) -> Any:
        if (key := (method, *arguments)) not in table._answers:
            table._answers[key] = method(table, *arguments)
        return table._answers[key]

    return cast(_Method, recall)


class NoRowsError(HannanError):
    """The table has only a header."""


class Table:
    """Every method takes a column's name as the user might type it.

    Attributes:
        name: What to call the table in a message.
        columns: The columns' names, without padding.
        separator: What stands between the cells of a text file.
        typed: Whether its format tells text from numbers. In CSV and workbooks all cells are text.
        convention: The order of day, month and year that its dates have shown.
        time_format: How the user says that times are written, if they do.
        to_native: Hands a Polars frame back in the caller's library; with `same_rows=True`, a
            pandas result gets the table's index. A result may keep it, as it holds no columns.
    """

    def __init__(
        self,
        name: str,
        names: Sequence[str],
        columns: Sequence[pl.Series],
        *,
        rows: pl.Series | None = None,
        separator: str = "",
        typed: bool = True,
        to_native: Callable[..., Any] = _as_polars,
    ) -> None:
        self.name = name
        self.columns = [title.strip() or f"Unnamed: {i}" for i, title in enumerate(names)]
        self._cells: dict[str, pl.Series] = {}
        self._rows, self.separator = rows, separator
        self.typed, self.to_native = typed, to_native
        self.time_format: str | None = None
        self._files: list[str] = []
        self._parsed: dict[str, Parsed] = {}
        self._answers: dict[object, Any] = {}
        self.convention = Convention(self._cells.values())
        for i, (title, cells) in enumerate(zip(self.columns, columns, strict=True)):
            if title in self._cells:
                raise HannanError(
                    f"{name}: columns {self.columns.index(title) + 1} and {i + 1} of the header "
                    f"row are both named {title!r}; rename or remove one"
                )
            self._cells[title] = cells.alias(unpatterned(title))
        if not columns or columns[0].is_empty():
            raise NoRowsError(f"{name} has no rows of data")

    def __len__(self) -> int:
        return len(self._cells[self.columns[0]])

    def revised(
        self, kept: NDArray[np.int64] | None = None, added: pl.Series | None = None
    ) -> "Table":
        """The table with only the rows `kept`, which keep their numbers, or a column `added`."""
        cells, rows = self._cells | ({} if added is None else {added.name: added}), self._rows
        if kept is not None:
            cells = {name: column.gather(kept) for name, column in cells.items()}
            rows = pl.Series(kept) if rows is None else rows.gather(kept)
        options: dict[str, Any] = {"separator": self.separator, "typed": self.typed}
        table = Table(self.name, [*cells], [*cells.values()], rows=rows, **options)
        table.to_native, table.time_format = self.to_native, self.time_format
        table.convention, table._files = self.convention, self._files
        return table

    @classmethod
    def stacked(cls, name: str, files: Sequence["Table"]) -> "Table":
        """The rows of several files as one table. A column whose types differ becomes text."""
        names = [*dict.fromkeys(column for file in files for column in file.columns)]
        checks.memory(f"reading {name}", 32 * len(names) * sum(map(len, files)))
        columns, typed = [], all(file.typed for file in files)
        gaps = [pl.Series().clear(len(file)) for file in files]
        for column in names:
            parts = [file._cells.get(column, gap) for file, gap in zip(files, gaps, strict=True)]
            kind, *others = {part.dtype for part in parts if part.count()} or {pl.Null()}
            columns.append(pl.concat(as_text(p) if others else p.cast(kind) for p in parts))
            typed &= not others
        rows = (pl.Series(f._rows).cast(pl.Int64) + i * _ROWS_PER_FILE for i, f in enumerate(files))
        table = cls(name, names, columns, rows=pl.concat(rows), separator=",", typed=typed)
        table._files, table.time_format = [file.name for file in files], files[0].time_format
        return table

    def find(self, *names: str) -> str | None:
        """The table's own spelling of the first of `names` that it has."""
        for name in map(str, names):
            if name in self._cells:
                return name
            matches = self._spellings.get(_folded(name), [])
            if len(matches) > 1:
                either = " or ".join(map(repr, matches))
                raise HannanError(f"{self.name}: column {name!r} could be {either}; rename one")
            if matches:
                return matches[0]
        return None

    def column(self, name: str) -> str:
        """The table's own spelling of `name`, or an error with a suggestion."""
        if (found := self.find(name)) is None:
            raise HannanError(f"{self.name}: {unknown('column', name, self.columns)}")
        return found

    def row(self, index: int) -> str:
        """The row at `index` as its owner counts: as a spreadsheet does, or from 0 in memory."""
        file, row = divmod(index if self._rows is None else self._rows[int(index)], _ROWS_PER_FILE)
        return f"row {row} of {self._files[file]}" if self._files else f"row {row}"

    def place(self, index: int, column: str | None = None) -> str:
        """The table, the row and any column, for the start of a message."""
        return f"{self.name}, {self.row(index)}" + f", column {column!r}" * (column is not None)

    def error(self, index: int, column: str, problem: str) -> HannanError:
        """The error for one cell. `problem` says what is wrong, and the remedy."""
        return HannanError(f"{self.place(index, self.column(column))}: {problem}")

    @contextlib.contextmanager
    def reading(self, name: str) -> Iterator[None]:
        """Turns a `CellError` in the column `name` into the error for that cell."""
        try:
            yield
        except CellError as error:
            text = str(self._cells[name][error.index]).strip()
            shown = text if len(text) <= 60 else text[:57] + "..."
            raise self.error(error.index, name, f"{shown!r} {error}") from None

    @_remembered
    def kind(self, name: str) -> Kind:
        """What a column holds.

        "stray" is mostly numbers with some text, which `numbers` refuses. "index" is whole numbers
        that count or identify rows. "text" is all else, dates and booleans included.
        """
        cells = self._cells[name := self.column(name)]
        if not (cells.dtype.is_numeric() or _is_text(cells)):
            return "empty" if cells.null_count() == len(cells) else "text"
        values, stray = self._parse(name, unless_text=True)
        numbers = values.count() - values.is_nan().sum()
        if stray is not None and stray.sum() > numbers:
            return "text"
        if not numbers:
            return "empty"
        if identifies_rows(cells, values):
            return "index"
        return "number" if stray is None else "stray"

    def numbers(
        self, name: str, *, required: bool = False, infinite: bool = False
    ) -> NDArray[np.float64]:
        """Numbers, finite unless `infinite`, with NaN for gaps. It may be a read-only view."""
        cells = self._cells[name := self.column(name)]
        numeric = cells.dtype.is_numeric() or cells.dtype in (pl.Boolean, pl.Null)
        if not (numeric or _is_text(cells)):
            raise HannanError(f"{self.name}: column {name!r} holds {cells.dtype}, not numbers")
        values, stray = self._parse(name)
        with self.reading(name):
            if stray is not None:
                words = plain(cells.cast(pl.String))
                refuse(stray & ~words.is_in(list(_TRUTH)), "is not a number; correct or clear it")
                values = values.fill_null(words.replace_strict(_TRUTH, default=None))
            array = values.to_numpy()
            if not infinite and np.isinf(array).any():
                refuse(values.is_infinite(), "is not a finite number; correct or clear it")
        if required and np.isnan(array).any():
            self._required(name, values.fill_nan(None))
        return array

    def matrix(
        self, names: Sequence[str], *, required: bool = False, infinite: bool = False
    ) -> NDArray[np.float64]:
        """`numbers` for several columns, as a new C-ordered array with a row per row."""
        checks.memory(f"the numbers of {self.name}", 16 * len(self) * len(names))
        columns = [self.numbers(name, required=required, infinite=infinite) for name in names]
        matrix = np.empty((len(self), len(names)))
        for start in range(0, len(self), _BLOCK_ROWS):  # so that each block stays in the cache
            block = slice(start, start + _BLOCK_ROWS)
            for i, column in enumerate(columns):
                matrix[block, i] = column[block]
        return matrix

    def times(self, name: str, *, required: bool = True, local: bool = False) -> pl.Series:
        """Dates, datetimes or numbers, which sort in the order of time.

        `local` gives times that have zones as their own clocks showed them, without the zones.
        """
        name = self.column(name)
        local = local and bool(getattr(self.times(name, required=False).dtype, "time_zone", None))
        with self.reading(name):
            times = self._parse_times(name, local, self.time_format).alias(unpatterned(name))
        return self._required(name, times) if required else times

    @_remembered
    def holds_dates(self, name: str) -> bool:
        """Whether a column looks like dates, though `times` may yet find fault with some."""
        cells = self._cells[self.column(name)]
        if not _is_text(cells):
            return cells.dtype in (pl.Date, pl.Datetime)
        cells = cells.cast(pl.String)
        return not are_numbers(cells.head(_SAMPLE_CELLS)) and look_like_dates(cells)

    def holds_labels(self, name: str) -> bool:
        """Whether `labels` can read a column."""
        kind = self._cells[self.column(name)].dtype
        return not (kind.is_nested() or kind in (pl.Object, pl.Binary))

    def holds_counts(self, name: str) -> bool:
        """Whether a column is of whole numbers."""
        if self.kind(name) not in ("number", "index"):
            return False
        return not (np.floor(values := self.numbers(name, infinite=True)) < values).any()

    def labels(self, name: str, *, required: bool = True, merged: bool | None = None) -> pl.Series:
        """Names or ids as typed: a file's 007 stays 007, and a data frame's keep their type.

        A file's North and north are one name if `merged`. Unless it is given, they get a warning.
        """
        cells = self._cells[name := self.column(name)]
        if not self.holds_labels(name):
            raise HannanError(f"{self.name}: column {name!r} holds {cells.dtype}, not names")
        if cells.dtype.is_float():
            cells = cells.fill_nan(None)
        elif cells.dtype == pl.String and self._rows is not None:
            distinct = cells.unique(maintain_order=True)
            if not (tidy := as_typed(distinct)).equals(distinct):
                cells = cells.replace(distinct, tidy)
            one = cells if merged is False else one_spelling(cells)
            if merged is None and (at := first(cells != one)) is not None:
                problem = f"{cells[at]!r} and {one[at]!r} count as different names"
                warn(f"{self.place(at, name)}: {problem}")
            cells = one if merged else cells
        return self._required(name, cells) if required else cells

    def text(self, name: str, *, required: bool = True) -> pl.Series:
        """`labels` as strings, for matching them with names from elsewhere; lists as JSON."""
        cells = self._cells[name := self.column(name)]
        if cells.dtype == pl.List:
            wrapped = cells.to_frame("").to_struct().struct.json_encode()
            return wrapped.str.strip_prefix('{"":').str.strip_suffix("}").alias(cells.name)
        return as_text(self.labels(name, required=required))

    @functools.cached_property
    def _spellings(self) -> dict[str, list[str]]:
        spellings = collections.defaultdict(list)
        for key, title in zip(folded(pl.Series(self.columns)), self.columns, strict=True):
            spellings[key].append(title)
        return spellings

    @functools.cached_property
    def _mark(self) -> Mark | None:
        """The decimal mark that the table's first rows show."""
        texts = [cells for cells in self._cells.values() if _is_text(cells)][:_SAMPLE_CELLS]
        rows = _SAMPLE_CELLS // len(texts)
        return decimal_mark(pl.concat(cells.head(rows).cast(pl.String) for cells in texts))

    def _parse(self, name: str, *, unless_text: bool = False) -> Parsed:
        """A column as floats. `unless_text` gives up early on one that is plainly not numbers."""
        cells = self._cells[name]
        if not _is_text(cells):
            return cells.cast(pl.Float64), None
        if name not in self._parsed:
            with self.reading(name):
                parsed = parse_numbers(cells, self._mark, self.separator, unless_text)
            if parsed is None:
                return pl.Series(dtype=pl.Float64), cells.is_not_null()
            self._parsed[name] = parsed
        return self._parsed[name]

    @_remembered
    def _parse_times(self, name: str, local: bool, form: str | None) -> pl.Series:
        cells = self._cells[name]
        if cells.dtype.is_temporal() or cells.dtype == pl.Null:
            zoned = local and cells.dtype == pl.Datetime
            return cells.dt.replace_time_zone(None) if zoned else cells
        if not (cells.dtype.is_numeric() or _is_text(cells)):
            raise HannanError(f"{self.name}: column {name!r} holds {cells.dtype}, not times")
        if cells.dtype in (pl.Decimal, pl.Int128):  # which NumPy cannot hold
            cells = cells.cast(pl.Float64)
        numbers = cells = cells.fill_nan(None) if cells.dtype.is_float() else cells
        if form and form != "number":
            text = as_text(cells)
            return parse_with_format(text, form, local=local)
        if _is_text(cells):
            cells = cells.cast(pl.String)
            if not form and (periods := ledger_periods(cells)) is not None:
                return periods
            if not (form or are_numbers(cells.head(_SAMPLE_CELLS))):
                return parse_dates(cells, self.convention, local=local)
            if (numbers := cells.cast(pl.Int64, strict=False)).has_nulls():
                numbers = whole(with_gaps("", self.numbers(name)))
        return numbers if form else dates_or_counts(numbers, cells, self.convention)

    def _required(self, name: str, values: pl.Series) -> pl.Series:
        if values.has_nulls() and (index := first(values.is_null())) is not None:
            raise self.error(index, name, "the value is missing; fill it in, or remove the row")
        return values


@functools.lru_cache(maxsize=1024)
def _folded(name: str) -> str:
    """Jobs seek the same usual names in every table, and Polars is slow for one at a time."""
    return str(folded(pl.Series([name])).item())


def _is_text(cells: pl.Series) -> bool:
    return cells.dtype in (pl.String, pl.Categorical, pl.Enum)
