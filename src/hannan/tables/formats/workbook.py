"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile

import fastexcel
import polars as pl

from hannan.core import checks
from hannan.core.errors import HannanError, unknown, warn
from hannan.tables.cells import listed
from hannan.tables.layout import HEAD_ROWS, check_width, find_header, trim
from hannan.tables.table import Table

_MEMORY_PER_BYTE, _MEMORY_PER_CELL = 8, 100
_REST, _VALUE = rb"""["'][^>/]{0,300}>\s*""", rb"<(?:\w+:)?[fiv]"
_CELL_COLUMN = re.compile(rb"\sr=.([A-Z]{1,3})\d+%s%s" % (_REST, _VALUE))
_CELL_ROW = re.compile(rb"\sr=.[A-Z]*(\d{1,9})%s(?:<[\w:]*c\b[^>/]{0,300}>)?%s" % (_REST, _VALUE))
_ODS_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(\s[^>]*)?>")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,18})"')
# fastexcel knows only the errors of old, and not #SPILL! or #CALC!.
_ERROR = re.compile(rb"<v>#(?!(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)<)[A-Z_/]+[!?]?</v>")
_FORMULA = re.compile(
    rb'<c r="(?P<column>[A-Z]+)(?P<row>\d+)"(?P<attributes>[^<>]*)>'
    rb"<f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v>(?P<value>[^<]*)</v>)?</c>"
)
_UNCALCULATED = "uncalculated formula"
_AS_TEXT = b'<c r="%s%s" t="inlineStr"><is><t>' + _UNCALCULATED.encode() + b"</t></is></c>"


def read_workbook(name: str, data: bytes, sheet: str | int | None) -> Table:
    if zipfile.is_zipfile(io.BytesIO(data)):
        data = _mended(_parts(name, zipfile.ZipFile(io.BytesIO(data)))) or data
    book = fastexcel.read_excel(data)
    title = _first_sheet(name, book) if sheet is None else _find_sheet(name, book, sheet)
    grid = _cells(book, title)
    check_width(name, grid.width)
    at = find_header(name, grid.head(HEAD_ROWS).rows())
    names, columns, rows = trim(name, grid.row(at), grid.slice(at + 1), at + 2)
    if stale := [n for n, cells in zip(names, columns, strict=True) if _UNCALCULATED in cells]:
        warn(
            f"{name}: the formulas in {listed(stale)} were never calculated; to use them, open "
            "the file in a spreadsheet program and save it"
        )
    return Table(name, names, columns, rows=rows, typed=False)


def _parts(name: str, archive: zipfile.ZipFile) -> dict[str, bytes]:
    """A sheet is held as a full rectangle, so one stray cell far away can exhaust the memory."""
    unpacked = sum(part.file_size for part in archive.infolist())
    checks.memory(f"reading {name}", _MEMORY_PER_BYTE * unpacked)
    parts = {part: archive.read(part) for part in archive.namelist()}
    for part, xml in parts.items():
        if part.endswith("workbook.bin"):
            raise HannanError(f"{name} is a binary workbook; save it as .xlsx")
        cells = (_ods_area if part == "content.xml" else _area)(xml)
        checks.memory(f"a sheet of {name} that spans {cells:,} cells", _MEMORY_PER_CELL * cells)
    return parts


def _area(xml: bytes) -> int:
    """The size of the rectangle from A1 that holds the filled cells, whatever the file declares."""
    letters = max(set(_CELL_COLUMN.findall(xml)), key=lambda each: (len(each), each), default=b"A")
    rows = max(map(int, set(_CELL_ROW.findall(xml))), default=0)
    return rows * sum(26**i * (letter - 64) for i, letter in enumerate(reversed(letters)))


def _ods_area(xml: bytes) -> int:
    """The same for OpenDocument, which counts the empty rows and cells in between."""
    row = column = rows = columns = 0
    for part in _ODS_PART.finditer(xml):
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(part[0])) else 1
        if part[1].endswith(b"cell"):
            column += repeats
            if b"value-type" in part[0]:
                rows, columns = max(rows, row), max(columns, column)
        else:
            row, column = (row + repeats) * (part[1] == b"table-row"), 0
    return rows * columns


def _mended(parts: dict[str, bytes]) -> bytes | None:
    """With the cells rewritten that fastexcel would fail on or misread; None if there are none."""
    unopened = bool(re.search(rb'fullCalcOnLoad="(1|true)"', parts.get("xl/workbook.xml", b"")))
    sheets = {
        part: _mark_uncalculated(_ERROR.sub(b"<v>#N/A</v>", xml), unopened)
        for part, xml in parts.items()
        if part.startswith("xl/worksheets/")
    }
    if all(xml == parts[part] for part, xml in sheets.items()):
        return None
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for part, xml in (parts | sheets).items():
            copy.writestr(part, xml)
    return file.getvalue()


def _mark_uncalculated(xml: bytes, unopened: bool) -> bytes:
    """Scripts save a formula with no value, or with 0 and a request to calculate on opening."""
    if b"</f>" not in xml:
        return xml
    real = {cell["column"] for cell in _FORMULA.finditer(xml) if cell["value"] != b"0"}

    def mark(cell: re.Match[bytes]) -> bytes:
        no_value = not cell["value"] and b't="str"' not in cell["attributes"]
        placeholder = unopened and cell["column"] not in real
        return _AS_TEXT % (cell["column"], cell["row"]) if no_value or placeholder else cell[0]

    return _FORMULA.sub(mark, xml)


def _find_sheet(name: str, book: fastexcel.ExcelReader, sheet: str | int) -> str:
    """A name comes before a position, as sheets are often named by years."""
    titles = {str(i): title for i, title in enumerate(book.sheet_names, 1)}
    titles |= {title.strip().casefold(): title for title in book.sheet_names}
    if (title := titles.get(str(sheet).strip().casefold())) is None:
        raise HannanError(f"{name}: {unknown('sheet', sheet, book.sheet_names)}")
    return title


def _first_sheet(name: str, book: fastexcel.ExcelReader) -> str:
    """The first visible sheet that has more than one row and column, so not a cover sheet."""
    sheets = (
        book.load_sheet(title, header_row=None, n_rows=2, dtypes="string")
        for title in book.sheet_names
    )
    extents = {
        sheet.name: min(sheet.width, sheet.height)
        for sheet in sheets
        if sheet.visible == "visible" and sheet.width
    }
    if not extents:
        raise HannanError(f"{name} is empty")
    title = max(extents, key=extents.__getitem__)
    if len(extents) > 1:
        warn(f"{name} has {len(extents)} sheets: read {title!r}; name another with sheet")
    return title


def _cells(book: fastexcel.ExcelReader, title: str) -> pl.DataFrame:
    """A sheet as text. fastexcel rounds numbers that it turns into text, so they are read too."""
    text = book.load_sheet(title, header_row=None, skip_rows=0, dtypes="string").to_polars()
    exact = book.load_sheet(title, header_row=None, skip_rows=0, dtypes="float").to_polars()
    return pl.DataFrame(
        numbers.cast(pl.String).zip_with(cells.cast(pl.Float64, strict=False) != numbers, cells)
        for cells, numbers in zip(text, exact, strict=True)
    )
