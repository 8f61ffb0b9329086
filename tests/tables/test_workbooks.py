"""What spreadsheets hold besides one clean table."""

import datetime as dt
import io
import zipfile

import numpy as np
import pytest
import xlsxwriter

from hannan import HannanError, HannanWarning
from hannan.tables import read_moments, read_table

pytestmark = pytest.mark.filterwarnings("error::hannan.HannanWarning")

VALUES = np.arange(30) + 0.5


def workbook(extra, old=b"", new=b"", left=0):
    """Columns x and y, with whatever `extra` adds, and with `old` replaced in the XML."""
    with xlsxwriter.Workbook(draft := io.BytesIO()) as book:
        sheet = book.add_worksheet("Data")
        sheet.write_column(0, left, ["x", *VALUES])
        sheet.write_column(0, left + 1, ["y", *VALUES])
        extra(book, sheet)
    with zipfile.ZipFile(draft) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for part in source.namelist():
            copy.writestr(part, source.read(part).replace(old, new))
    return file.getvalue()


def test_a_sheet_is_chosen_by_name_or_position(tmp_path):
    def more(book, _):
        for name in ("March", "1"):
            book.add_worksheet(name).write_column(0, 0, [f"in {name}", 5])

    (path := tmp_path / "book.xlsx").write_bytes(workbook(more))
    for sheet, column in (("march", "in March"), (2, "in March"), ("1", "in 1"), ("Data", "x")):
        assert read_table(path, sheet=sheet).columns[0] == column
    with pytest.raises(HannanError, match="unknown sheet 'Marsh'; did you mean 'March'"):
        read_table(path, sheet="Marsh")


def test_durations_in_another_column_do_no_harm(saved):
    def hours(book, sheet):
        sheet.write(0, 2, "open")
        sheet.write_column(1, 2, VALUES, book.add_format({"num_format": "[h]:mm"}))

    assert np.array_equal(saved(workbook(hours)).numbers("x"), VALUES)


@pytest.mark.parametrize("error", [b"#DIV/0!", b"#SPILL!", b"#CALC!", b"#GETTING_DATA"])
def test_any_error_cell_is_missing(saved, error):
    content = workbook(lambda _, s: s.write_formula("A3", "=1/0", None, "#REF!"), b"#REF!", error)
    assert np.flatnonzero(np.isnan(saved(content).numbers("x"))).tolist() == [1]


def formulas(value):
    def write(_, sheet):
        sheet.write(0, 2, "sum")
        for row in range(1, 31):
            sheet.write_formula(row, 2, f"=A{row + 1}+B{row + 1}", None, value(row))

    return write


@pytest.mark.parametrize("saved_value", [b"<v>0</v>", b"<v></v>", b"<v/>", b""])
def test_a_formula_that_was_never_calculated_is_no_number(saved, saved_value):
    with pytest.warns(HannanWarning, match="formulas in 'sum' were never calculated"):
        table = saved(workbook(formulas(lambda _: 0), b"</f><v>0</v>", b"</f>" + saved_value))
    assert table.kind("sum") == "text"
    with pytest.raises(HannanError, match="row 2, column 'sum': 'uncalculated formula'"):
        table.numbers("sum")


def test_a_formula_may_truly_give_zero(saved):
    assert saved(workbook(formulas(lambda row: row % 2))).numbers("sum").sum() == 15
    opened = workbook(formulas(lambda _: 0), b' fullCalcOnLoad="1"')
    assert saved(opened).numbers("sum").tolist() == [0] * 30


@pytest.mark.parametrize(
    ("left", "column", "top", "rows"),
    [(0, 3, 0, 3), (0, 3, 4, 3), (0, 3, 24, 3), (3, 0, 0, 3), (0, 4, 0, 18)],
)
@pytest.mark.parametrize("label", ["north", 7])
def test_a_side_table_is_left_out(saved, left, column, top, rows, label):
    def side(_, sheet):
        sheet.write_column(top, column, ["region", *[label] * rows])
        sheet.write_column(top, column + 1, ["x", *VALUES[:rows]])

    with pytest.warns(HannanWarning, match="left out .* beside the table"):
        table = saved(workbook(side, left=left))
    assert (table.columns, len(table)) == (["x", "y"], 30)


def test_a_side_table_that_may_be_part_of_the_table_is_pointed_out(saved):
    def side(_, sheet):
        for column, name in enumerate("uv", 3):
            sheet.write_column(0, column, [name, *VALUES[:25]])

    with pytest.warns(HannanWarning, match="took 'u', 'v' for part of the table"):
        assert saved(workbook(side)).columns == ["x", "y", "u", "v"]


def test_a_date_and_a_time_of_day_make_one_time(saved):
    times = [dt.datetime(2024, 3, 1) + dt.timedelta(hours=5 * i) for i in range(30)]

    def both(book, sheet):
        parts = {"d/m/yy": map(dt.datetime.date, times), "h:mm": map(dt.datetime.time, times)}
        sheet.write_row(0, 2, ["Date", "Time"])
        for column, (form, cells) in enumerate(parts.items(), 2):
            sheet.write_column(1, column, cells, book.add_format({"num_format": form}))

    assert read_moments(saved(workbook(both)), ["Time", "Date"]).to_list() == times


@pytest.mark.parametrize("top", [0, 5])
def test_a_side_table_may_touch_the_data(saved, top):
    def side(_, sheet):
        sheet.write_column(top, 2, ["model", "north", "south"])
        sheet.write_column(top, 3, ["x", 2.5, 3.5])

    with pytest.warns(HannanWarning, match="left out .* beside the table"):
        assert saved(workbook(side)).columns == ["x", "y"]


def test_a_model_that_stops_early_is_no_side_table(saved):
    content = workbook(lambda _, sheet: sheet.write_column(0, 2, ["old", *VALUES[:4]]))
    assert saved(content).columns == ["x", "y", "old"]


@pytest.mark.parametrize("declared", [b'<dimension ref="A1:B31"/>', b""])
def test_a_far_cell_is_refused_whatever_the_file_declares(saved, declared):
    true = b'<dimension ref="A1:XFD1048576"/>'
    with pytest.raises(HannanError, match="spans 17,179,869,184 cells"):
        saved(workbook(lambda _, sheet: sheet.write("XFD1048576", 1), true, declared))


def test_a_far_cell_of_opendocument_is_refused(saved):
    cell = '<table:table-cell office:value-type="float" office:value="1"/>'
    rows = (
        f"<table:table-row>{cell}</table:table-row>"
        '<table:table-row table:number-rows-repeated="999998"/>'
        f'<table:table-row><table:table-cell table:number-columns-repeated="15999"/>{cell}'
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<table:table>{rows}</table:table-row></table:table>")
    with pytest.raises(HannanError, match="spans 16,000,000,000 cells"):
        saved(file.getvalue())
