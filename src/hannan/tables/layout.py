"""Finding the table in a sheet of text cells: below any title, and above any total or notes."""

import itertools
import re
from collections.abc import Sequence

import polars as pl

from hannan.core.errors import HannanError, warn
from hannan.tables.cells import as_typed, listed, plain
from hannan.tables.times.dates import look_like_dates

HEAD_ROWS = 100
MAX_COLUMNS = 100_000

_DETAIL_ROWS = _FOOTER_ROWS = 10
_VISIBLE = r"[^\s\x00-\x1f]"
_TOTAL = re.compile(r"(?i)((grand )?totals?|sum|average):?")
_STATISTIC = re.compile(r"(?i)(mean|avg|median|min|max|count|std|bias|r?mse|ma[ps]?e):?")
_NUMBER = re.compile(r"\s*[+-]?[\d.,]*\d([eE][+-]?\d+)?%?\s*")
_VALUE = re.compile(rf"{_NUMBER.pattern}|\d+[-/]\d\d?[-/]\d+([ T][\d:.+-]+Z?)?")
# Unlike a unit such as m3/s: numbers in any spelling, truth values and errors such as #REF!.
_DATA = r"\d\d|^\W*\d|^(true|false|yes|no|[+-]?inf(inity)?)$|^#"
_UNIT = re.compile(r"(?i)[(\[].*[)\]]|\W+|n/?a|text|str(ing)?|name|code|id|iso|category|units?")
_CODE = re.compile(r"0\d+$")
_NOTE_MARK = re.compile(r"^[*#(©]|:( |$)")

_Column = tuple[str, pl.Series]


def check_width(name: str, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise HannanError(f"{name} has {columns:,} columns; the limit is {MAX_COLUMNS:,}")


def find_header(name: str, head: Sequence[Sequence[str | None]]) -> int:
    """The position of the row of column names among a sheet's first rows."""
    rows = [[(cell or "").strip() for cell in row] for row in head]
    filled = [sum(map(bool, row)) for row in rows]
    if not any(filled):
        raise HannanError(f"{name} is empty")
    widest = max(filled)
    # Data frames leave the name of their index out, so an empty first cell counts as filled.
    spans = [count and count + (not row[0]) for row, count in zip(rows, filled, strict=True)]
    full = next(i for i, span in enumerate(spans) if span >= widest)
    if not _has_data(rows[full]):
        return full
    # The header may be a row above that leaves out some names, or those of a side table,
    runs = [len(list(run)) for is_filled, run in itertools.groupby(rows[full], bool) if is_filled]
    for i in reversed(range(full)):
        heads_data = filled[i] == filled[i + 1] and _has_data(rows[i + 1]) and i + 2 < full
        wide = 2 * spans[i] > widest or filled[i] in runs or heads_data
        if filled[i] > 1 and wide and not _has_data(rows[i]):
            return i
    # or this row may be a detail of the export, with a gap between those and the table,
    for i in range(full + 2, min(full + _DETAIL_ROWS, len(rows) - 1)):
        if not filled[i - 1]:
            return i if spans[i] >= widest and not _has_data(rows[i]) else full
    # or else the names are numbers.
    return full


def _has_data(row: list[str]) -> bool:
    return any(cell.lstrip("+-.")[:1].isdigit() for cell in row)


def trim(
    name: str, header: Sequence[str | None], body: pl.DataFrame, first_row: int
) -> tuple[list[str], list[pl.Series], pl.Series]:
    """The names, the columns and each row's number, without what lies around the table."""
    names = as_typed(pl.Series(header, dtype=pl.String)).fill_null("").to_list()
    if body.height and _lacks_header(name, names, body.row(0)):
        top = pl.DataFrame([header], schema=body.schema, orient="row")
        names, body, first_row = [""] * len(names), pl.concat([top, body]), first_row - 1
    columns = _main_block(name, list(zip(names, body.get_columns(), strict=True)))
    empty = pl.int_range(body.height, eager=True)
    for _, cells in columns:
        if empty.is_empty():
            break
        empty = empty.filter(~cells.gather(empty).str.contains(_VISIBLE).fill_null(False))
    keep = pl.repeat(True, body.height, eager=True).scatter(empty, False)
    for row, text in _footer([cells for _, cells in columns], keep.arg_true()):
        warn(f"{name}, row {first_row + row}: left out {text[:40]!r} below the table")
        keep = keep.scatter(row, False)
    main = pl.DataFrame([cells for _, cells in columns])
    if main.height > 1 and _are_units(main.row(0), main.row(1)):
        warn(f"{name}, row {first_row}: left out this row, which seems to give units")
        keep = keep.scatter(0, False)
    titles = [title for title, _ in columns]
    return titles, main.filter(keep).get_columns(), keep.arg_true() + first_row


def _lacks_header(name: str, names: list[str], below: Sequence[str | None]) -> bool:
    """Whether the first row is data. Numbers can be names, so some rows get only a warning."""
    values = [title for title in names if _is_value(title)]
    pairs = ((title, (cell or "").strip()) for title, cell in zip(names, below, strict=True))
    if not values or any(a and b and _is_value(a) != _is_value(b) for a, b in pairs):
        return False
    whole = all(value.isdecimal() for value in values)
    indexed = not names[0] and below[0]  # as a data frame saves an index without a name
    if not (whole or indexed) and len(values) == len([title for title in names if title]):
        warn(f"{name} has no header row, so its columns are called 'Unnamed: 0' and so on")
        return True
    if not (whole and values == sorted(set(values), key=lambda value: (len(value), value))):
        warn(f"{name}: took the first row for column names; if it is data, add a header above it")
    return False


def _are_units(top: Sequence[str | None], below: Sequence[str | None]) -> bool:
    """Whether a row has no data above values, but has words, or a gap for the date."""
    pairs = [((a or "").strip(), (b or "").strip()) for a, b in zip(top, below, strict=True)]
    if any(_is_value(a) and _is_value(b) for a, b in pairs):
        return False
    # Names may stand among codes such as 007, or among the whole numbers of a first column.
    above = [a for a, b in pairs[pairs[0][1].isdecimal() :] if _is_value(b) and not _CODE.match(b)]
    words = plain(pl.Series(above, dtype=pl.String)).drop_nulls()
    # One word above one number may be a slip, if the rest of its row is data.
    labels = [a for a, b in pairs if a and (_CODE.match(b) or not _is_value(b))]
    if not any(above) or (len(words) < 2 and not all(map(_UNIT.fullmatch, labels))):
        return False
    undated = any(not a and _is_value(b) and not _NUMBER.fullmatch(b) for a, b in pairs)
    cells = plain(pl.Series([a for a, b in pairs if _is_value(b)]))
    return (undated or len(words) > 0) and not cells.str.contains(_DATA).any()


def _is_value(text: str) -> bool:
    return bool(_VALUE.fullmatch(text))


def _main_block(name: str, columns: list[_Column]) -> list[_Column]:
    """The columns without the empty ones, and without any side table beyond an empty one."""
    runs = itertools.groupby(columns, lambda c: bool(c[0] or c[1].str.contains(_VISIBLE).any()))
    blocks = [_without_side_table(name, list(run)) for filled, run in runs if filled]
    if len(blocks) < 2:
        return blocks[0] if blocks else []
    filled = [[cells.str.contains(_VISIBLE).arg_true() for _, cells in block] for block in blocks]
    ends = [max(rows[-1] + 1 if len(rows) else 0 for rows in block) for block in filled]
    main = max(range(len(blocks)), key=lambda i: sum(map(len, filled[i])))
    kept: list[_Column] = []
    for block, rows, end in zip(blocks, filled, ends, strict=True):
        titles = [title for title, _ in block if title]
        # An empty column may only space out a table, whose parts then end at about the same row.
        apart = abs(end - ends[main]) if len(block) > 1 and end else 0
        # A side table may also start further down, with no name in the header.
        sunken = not titles and block is not blocks[main] and not any(0 in each for each in rows)
        dated = apart and look_like_dates(block[0][1])  # so its rows are not the main table's
        if 0 < 2 * end < ends[main] or apart > _FOOTER_ROWS or sunken or dated:
            warn(f"{name}: left out {listed(titles) or 'some cells'} beside the table")
            continue
        if apart:
            warn(f"{name}: took {listed(titles)} for part of the table, across an empty column")
        kept += block
    return kept


def _without_side_table(name: str, block: list[_Column]) -> list[_Column]:
    """`block` without a few labelled numbers at its right edge, such as each model's score."""
    rows = (cells.str.contains(_VISIBLE).arg_true() for _, cells in reversed(block[1:]))
    height = int(block[0][1].str.contains(_VISIBLE).sum())
    short = [*itertools.takewhile(lambda each: 0 < 2 * len(each) < height, rows)][::-1]
    for at, filled in enumerate(short, len(block) - len(short)):
        (title, cells), beside = block[at], short[at - len(block) :][1:]
        texts = cells.gather(filled)
        labels = filled[0] == 0 and texts.is_unique().all() and not any(map(_is_value, texts))
        together = all(each.is_in(filled.implode()).all() for each in beside)
        if together and ((labels and beside and len(texts) > 1) or not title):
            titles = [title for title, _ in block[at:] if title]
            warn(f"{name}: left out {listed(titles) or 'some cells'} beside the table")
            return block[:at]
    return block


def _footer(columns: list[pl.Series], filled_rows: pl.Series) -> list[tuple[int, str]]:
    """The last rows that are notes or a total, each with its first text."""
    footer: list[tuple[int, str]] = []
    doubtful: list[tuple[int, str]] = []
    last = filled_rows.tail(_FOOTER_ROWS + 1).to_list()
    for above, row in reversed(list(itertools.pairwise(last))):
        filled = (cells for cells in columns if (cells[row] or "").strip())
        leading = next(filled)
        text, rest = leading[row].strip(), [cells[row] for cells in itertools.islice(filled, 20)]
        # A series that is called "Total" has other rows too.
        unique = (leading == leading[row]).sum() == 1
        if unique and (_TOTAL.fullmatch(text) or text == "```"):
            return [*footer, *doubtful, (row, text)]
        if len(columns) < 2 or leading is not columns[0]:
            break
        usual = (leading[filled_rows[0]] or "").strip()
        if any(map(_NUMBER.fullmatch, rest)):
            # Words where a date should be, with numbers beside them, may head a summary.
            if not (_is_value(usual) and _reads_as_note(text, usual)):
                break
            is_note = bool(_STATISTIC.fullmatch(text))
        else:
            # Below ids such as 007, a word with more cells beside it is one more id.
            is_id = rest and usual.isdecimal() and text.isalnum() and len(usual) < 8
            is_note = unique and not is_id and _reads_as_note(text, usual)
            if not is_note and (rest or text[0].isdigit()):
                break
        doubtful.append((row, text))
        if is_note or above < row - 1:  # an empty row above them also shows that they are notes
            footer, doubtful = footer + doubtful, []
    return footer


def _reads_as_note(text: str, usual: str) -> bool:
    """Whether `text` is words, unlike the `usual` cell at the top of its column."""
    if not re.search(r"[^\W\d]{3}", text) or look_like_dates(pl.Series([text])):
        return False
    if _is_value(usual):
        return plain(pl.Series([text])).item() is not None
    marked = _NOTE_MARK.search(text) and not _NOTE_MARK.search(usual)
    return bool(marked) or len(text.split()) > 2 * len(usual.split()) + 1
