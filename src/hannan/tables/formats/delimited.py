"""CSV and its relatives."""

import collections
import contextlib
import csv
import functools
import itertools
import re
import threading
from collections.abc import Iterator

import polars as pl

from hannan.core.errors import HannanError, warn
from hannan.tables.cells import FORMULA_START
from hannan.tables.layout import HEAD_ROWS, check_width, find_header, trim
from hannan.tables.table import Table

# In a tie the earlier one wins, since commas also turn up inside numbers and names.
_SEPARATORS = "\t;|,"
_QUOTED = re.compile(rf'(?<![^\n {_SEPARATORS}])(?:"[^"]*")+')
_MIND_QUOTES = "look for a stray or unclosed quote"
_BATCH_CELLS = 1_000_000
_LIMIT_LOCK = threading.Lock()
_records = functools.partial(csv.reader, skipinitialspace=True)


def read_delimited(name: str, text: str) -> Table:
    separator = _separator(text)
    with _cells_up_to(len(text)):
        head = list(itertools.islice(_records(_lines(text), delimiter=separator), HEAD_ROWS))
        at = find_header(name, head)
        check_width(name, len(head[at]))
        body = _read_body(name, text, separator, head[: at + 1])
    header = pl.Series(head[at])
    if re.search(f"'{FORMULA_START}", text):
        guarded = f"^'({FORMULA_START})"
        header = header.str.replace(guarded, "$1")
        body = body.select(pl.all().str.replace(guarded, "$1"))
    names, columns, rows = trim(name, header.to_list(), body, at + 2)
    return Table(name, names, columns, rows=rows, separator=separator, typed=False)


@contextlib.contextmanager
def _cells_up_to(length: int) -> Iterator[None]:
    """`csv` has one limit for the whole process, which a Decider's list of arms can pass."""
    with _LIMIT_LOCK:
        usual = csv.field_size_limit(min(max(length, csv.field_size_limit()), 2**31 - 1))
        try:
            yield
        finally:
            csv.field_size_limit(usual)


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def _separator(text: str) -> str:
    """The one that, outside quotes, cuts most of the first rows into the same number of cells."""
    rows = _QUOTED.sub("", "".join(itertools.islice(_lines(text), HEAD_ROWS))).split("\n")

    def regularity(separator: str) -> int:
        counts = collections.Counter(row.count(separator) for row in rows if separator in row)
        return max(counts.values(), default=0)

    return max(_SEPARATORS, key=regularity)


def _read_body(name: str, text: str, separator: str, head: list[list[str]]) -> pl.DataFrame:
    """The rows below `head`, which ends with the header, as text.

    Polars reads well-formed rows far faster than `csv`, which takes the rest (padded or
    stray quotes, rows of uneven length) and can say which row is at fault.
    """
    schema = {f"column_{i}": pl.String for i in range(len(head[-1]))}
    lines = _lines(text)
    above = _records(lines, delimiter=separator)
    collections.deque(itertools.islice(above, len(head)), maxlen=0)
    with contextlib.suppress(pl.exceptions.PolarsError):
        body = pl.read_csv(
            b"\n" + text.encode(),  # or Polars would take a start such as x^ for compressed data
            has_header=False,
            separator=separator,
            skip_lines=above.line_num + 1,
            schema=schema,
        )
        padded = ' "' in text and any(cells.str.contains('^ +"').any() for cells in body)
        separators = text.count(separator) - sum(len(row[1:]) for row in head)
        if not (padded or _has_short_rows(body, separators)):
            return body
    rows = _even_rows(name, lines, separator, head)
    batches = [pl.DataFrame(schema=schema)]
    while batch := list(itertools.islice(rows, _BATCH_CELLS // len(schema))):
        batches.append(pl.DataFrame(batch, schema=schema, orient="row"))
    return pl.concat(batches)


def _has_short_rows(body: pl.DataFrame, separators: int) -> bool:
    """Polars fills out a short row in silence, but then the separators are too few."""
    if not body[:, -1].has_nulls():
        return False
    rows = body.select(pl.any_horizontal(pl.all().is_not_null()).sum()).item()
    return bool(separators < rows * (body.width - 1))


def _even_rows(
    name: str, lines: Iterator[str], separator: str, head: list[list[str]]
) -> Iterator[list[str]]:
    """The rows in `lines`, each as long as the header."""
    number, width = len(head), len(head[-1])
    named = max(i for i, title in enumerate(head[-1], 1) if title.strip())
    warned = False
    try:
        for row in _records(lines, delimiter=separator, strict=True):
            number += 1
            if len(row) != width:
                uneven = f"{name}, row {number}: {len(row)} cells under {named} column names"
                if any(cell.strip() for cell in row[width:]):
                    remedy = f"name every column, and quote a value that contains {separator!r}"
                    raise HannanError(f"{uneven}; {remedy}")
                if 1 < len(row) < named and any(row) and not warned:
                    warn(f"{uneven}; took the last ones as missing, here and in rows like it")
                    warned = True
            yield row[:width] + [""] * (width - len(row))
    except csv.Error as error:
        raise HannanError(f"{name}, row {number + 1}: {error}; {_MIND_QUOTES}") from None
