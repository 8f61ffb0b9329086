import bz2
import csv
import datetime
import gzip
import io
import json
import lzma
import sys
import types
import zipfile

import numpy as np
import polars as pl
import psutil
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

import hannan
from hannan import HannanError, HannanWarning
from hannan.tables import read_table

pytestmark = pytest.mark.filterwarnings("error::hannan.HannanWarning")

CLEAN = """\
date,store,sales,Modèle A
2024-01-31,007,1200.5,-3.25
2024-02-01,Zürich,987,
"""
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
DAYS = [datetime.date(2024, 1, 31), datetime.date(2024, 2, 1)]
ROWS = [
    ["date", "store", "sales", "Modèle A"],
    [DAYS[0], "007", 1200.5, -3.25],
    [DAYS[1], "Zürich", 987, "n/a"],
]


def assert_clean(table):
    assert len(table.columns) == 4
    assert table.times("date").to_list() == DAYS
    assert table.labels("store").to_list() == ["007", "Zürich"]
    numbers = table.matrix(["sales", "Modèle A"])
    np.testing.assert_array_equal(numbers, [[1200.5, -3.25], [987, np.nan]])


def workbook(*sheets, top=0, left=0):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd/mm/yy"}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for i, row in enumerate(rows):
                sheet.write_row(top + i, left, row)
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
SAME = {
    "gzip": gzip.compress(CLEAN.encode()),
    "bzip2": bz2.compress(EUROPEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "zip": zipped({"folder/sales.csv": CLEAN, "__MACOSX/._sales.csv": ""}),
    "JSON lines": "\n\n".join(json.dumps(record, default=str) for record in RECORDS),
    "JSON in a fence": f"```json\n// sales\n{json.dumps(RECORDS, default=str)}\n```\n",
    "JSON list": json.dumps(RECORDS, default=str, indent=2),
    "a spacing column": CLEAN.replace(",sales", ",,sales")
    .replace(",1200", ",,1200")
    .replace(",987", ",,987"),
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "UTF-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "UTF-32": CLEAN.encode("utf-32"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "control characters at the end": CLEAN + "\x1a\x1c\x00",
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "decimal commas": EUROPEAN,
    "thousands points": EUROPEAN.replace("1200", "1.200"),
    "separator line": "sep=;\n" + EUROPEAN,
    "title": "Sales, by store\n\n" + CLEAN,
    "title over semicolons": "Sales, by store, 2024;;;\n;;;\n" + EUROPEAN,
    "title on two lines": '"Sales\nby store"\n' + CLEAN,
    "export details": "Exported,2024-03-01\nBy,the shop\n" + CLEAN,
    "group names": ",,Actual,Forecast\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n  \n,,,\n"),
    "margins": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "separator after data only": CLEAN.replace("25\n", "25,\n"),
    "padding": CLEAN.replace(",", " , "),
    "padded quotes": CLEAN.replace(",1200.5", ', "1,200.5"').replace(",store", ', "store"'),
    "upper-case names": CLEAN.replace("sales", "SALES").replace("Modèle A", "MODÈLE_A"),
    "separate accents": CLEAN.replace("è", "e\u0300").replace("ü", "u\u0308"),
    "workbook": workbook(ROWS),
    "workbook with a title": workbook([["Sales"], [], *ROWS], top=2, left=1),
    "workbook with an empty sheet": workbook([], ROWS),
}


@pytest.mark.parametrize("form", SAME)
def test_a_file_as_people_save_it_reads_as_the_clean_one(saved, form):
    assert_clean(saved(SAME[form]))


WARNED = {
    "as Windows-1252": EUROPEAN.encode("cp1252"),
    "row 2: left out this row": CLEAN.replace("A\n", "A\n,,-,-\n"),
    "seems to give units": CLEAN.replace("A\n", "A\n,,m3/s,EUR\n"),
    "row 4: left out 'Total'": CLEAN + "Total,,2187.5,-3.25\n",
    "left out '(Source|Provisional|Sum)": CLEAN + "Sum,,1,2\n\nSource: the shop\nProvisional\n",
    "row 4: left out 'Figures are provisional": CLEAN + "Figures are provisional.\n",
    "left out '(Mean|RMSE)'": CLEAN + "Mean,,1093.75,-3.25\nRMSE,,,2.5\n",
    "left out '(Model|arima)'": CLEAN + "\nModel,,Error,\narima,,2.5,\n",
    r"left out '\(2 rows": CLEAN + "(2 rows)\n",
    "left out 'Exported'|2 cells under": CLEAN + "Exported,by the shop\n",
    "left out '```'": f"```csv\n{CLEAN}```\n",
    "row 3: 3 cells under 4 column names": CLEAN.replace("987,", "987"),
    "2 sheets: read 'Sheet1'": workbook(ROWS, ROWS * 2),
    "2 sheets: read 'Sheet2'": workbook([["About"], ["this file"]], ROWS),
}


@pytest.mark.parametrize("message", WARNED)
def test_what_is_left_out_or_assumed_gets_a_warning(saved, message):
    with pytest.warns(HannanWarning, match=message):
        assert_clean(saved(WARNED[message]))


@pytest.mark.parametrize("first", ["n/a,NA", "inf,inf", "$5,$6", "yes,no", "EUR,7"])
def test_a_first_row_that_may_be_data_is_kept(saved, first):
    assert len(saved(f"x,y\n{first}\n1,2\n")) == 2


@pytest.mark.parametrize("last", ["Feb 2024,", "Week 9,", "late,3", "n/a,", "\n-3.5,2", "\nNA,2"])
def test_a_last_row_that_may_be_data_is_kept(saved, last):
    first = "Week 8" if "Week" in last else "2024-01-01"
    assert len(saved(f"when,x\n{first},1\n{last}\n")) == 2


@pytest.mark.parametrize("name", ["x^2", "PAR1", "BZh9", "{a}", "x\x01"])
def test_a_first_name_does_not_change_the_format(saved, name):
    assert saved(f"{name},y\n1,2\n").numbers(name).tolist() == [1]


def test_a_table_without_a_header_loses_no_row(saved):
    with pytest.warns(HannanWarning, match="has no header row"):
        table = saved("2024-01-01,1.5,7\n2024-01-02,2.5,8\n")
    assert (table.numbers("Unnamed: 1").tolist(), table.row(0)) == ([1.5, 2.5], "row 1")
    for doubtful in ("north,1.5\nsouth,2.5\n", "7,3\n4,5\n"):
        with pytest.warns(HannanWarning, match="if it is data, add a header"):
            saved(doubtful)
    assert saved("store,2023,2024\nnorth,5,6\n").columns == ["store", "2023", "2024"]


def test_numbers_beside_an_unnamed_index_are_names(saved):
    with pytest.warns(HannanWarning, match="took the first row for column names"):
        assert saved(",0.5,1.5\n0.5,3,-1\n1.5,-1,1\n").columns == ["Unnamed: 0", "0.5", "1.5"]


def test_a_long_cell_is_read_and_the_limit_of_csv_is_left_alone(saved):
    limit = csv.field_size_limit()
    assert len(saved(f'a,b\n1,"{"x" * 2 * limit}"\n').labels("b")[0]) == 2 * limit
    assert csv.field_size_limit() == limit


def test_json_keeps_its_types_and_may_lack_keys(saved):
    table = saved(
        f'{{"id": "007", "n": 1, "arms": ["a"]}}\n{{"id": "8", "big": {10**30}, "n": 2.5}}'
    )
    assert (table.typed, table.labels("id").to_list()) == (True, ["007", "8"])
    assert table.numbers("n").tolist() == [1, 2.5]
    assert table.text("arms", required=False).to_list() == ['["a"]', None]
    assert table.text("big", required=False)[1] == str(10**30)


def test_a_database_that_is_in_use_is_never_opened(tmp_path, monkeypatch):
    with hannan.Decider(path := tmp_path / "live.db", arms=["a"]) as decider:
        decider.decide()
        monkeypatch.setattr(io, "open", lambda *_, **__: pytest.fail("opened"))
        with pytest.raises(HannanError, match="is a database"):
            read_table(path)
        monkeypatch.undo()


def test_some_rows_of_a_table_keep_their_numbers(saved):
    table = saved("x\n1\n2\noops\n").revised(np.array([0, 2]), pl.Series("y", [4, 5, 6]))
    assert table.numbers("y").tolist() == [4, 6]
    with pytest.raises(HannanError, match="row 4, column 'x'"):
        table.numbers("x")


def test_a_series_called_total_is_kept(saved):
    assert len(saved("store,x\nTotal,1\na,2\nTotal,3\n")) == 3


def test_a_column_without_a_name_does_not_make_data_the_header(saved):
    table = saved(",a,b,\n0,1.5,2.5,late\n1,3.5,4.5,\n")
    assert table.columns == ["Unnamed: 0", "a", "b", "Unnamed: 3"]
    assert saved("round,1,2\n1,5,6\n").columns == ["round", "1", "2"]


def test_export_details_as_wide_as_the_table_are_skipped(saved):
    assert saved("Exported,2024-03-01\nBy,the shop\n\nfrom,to\na,b\n").columns == ["from", "to"]


@pytest.mark.parametrize("rows", [1, 2, 3, 4])
def test_inch_marks_and_padded_quotes_join_no_rows(saved, rows):
    for cell, name in (('5" pipe', '5" pipe'), (' "pipe"', "pipe"), ('"5"" pipe"', '5" pipe')):
        table = saved("x,name,y\n" + f"1,{cell},2\n" * rows)
        assert table.labels("name").to_list() == [name] * rows
        assert table.numbers("y").tolist() == [2] * rows


def test_parquet_and_standard_input(saved, monkeypatch):
    file = io.BytesIO()
    pl.read_csv(CLEAN.encode(), try_parse_dates=True).write_parquet(file)
    assert_clean(saved(file.getvalue()))
    for content in (file.getvalue(), EUROPEAN.encode(), workbook(ROWS)):
        monkeypatch.setattr(sys, "stdin", types.SimpleNamespace(buffer=io.BytesIO(content)))
        assert_clean(read_table("-"))


def test_a_workbook_keeps_every_digit_and_its_whole_numbers_as_typed(saved):
    table = saved(workbook([["x", "id"], [1 / 3, 7], [1e-12, 12345678901234], ["NA", "a"]]))
    np.testing.assert_array_equal(table.numbers("x"), [1 / 3, 1e-12, np.nan])
    assert table.labels("id").to_list() == ["7", "12345678901234", "a"]


@pytest.mark.parametrize(
    "content",
    [
        "Title\n\na,x\n\n\nb,oops\n",
        'Title\n\na,x\n"two\nlines",1\n\nb,oops\n',
        'Title\n\na,x\n5" pipe,1\n\nb,oops\n',
        workbook([["a", "x"], ["b", 1], [], ["c", "oops"]], top=2),
    ],
)
def test_rows_are_numbered_as_in_a_spreadsheet(saved, content):
    with pytest.raises(HannanError, match="row 6, column 'x': 'oops' is not a number"):
        saved(content).numbers("x")


@given(
    st.lists(st.text('ab ,;"\n\t|', min_size=1).map("a{}b".format), min_size=1, max_size=6),
    st.sampled_from(",;\t"),
)
def test_any_text_that_a_csv_writer_quotes_comes_back(tmp_path_factory, names, separator):
    path = tmp_path_factory.getbasetemp() / "quoted.csv"
    with path.open("w", newline="") as file:
        rows = [["x", "name", "y"], *([i, name, 0.5] for i, name in enumerate(names))]
        csv.writer(file, delimiter=separator).writerows(rows)
    assert read_table(path)._cells["name"].to_list() == names


REFUSED = {
    "is empty": " \n\n",
    "has no rows of data": "a,b\n,\n",
    "columns 1 and 3 of the header row are both named 'a'": "a,b, a \n1,2,3\n",
    "row 3: 3 cells under 2 column names": "a,b\n1,2\n1,2,5\n",
    "row 2: .*unclosed quote": 'a,b\n"x,1\ny,2\n',
    "row 3: .*stray or unclosed quote": 'a,b\nw,0\n"x,1\n"y,2\nz,3\n',
    "cannot unpack": gzip.compress(CLEAN.encode())[:-9],
    "an archive of 2 files": zipped({"a.csv": CLEAN, "b.csv": CLEAN}),
    "as Parquet": b"PAR1\x15 and no more",
    "line 2: not valid JSON": '{"a": 1}\n{"a": \n',
    "row 2: each row of JSON must be an object": '{"a": 1}\n[2]\n',
    "is one JSON object": '{"a": [1, 2], "b": [3, 4]}',
    "one JSON object;": '{"count": 1, "data": [{"a": 1}]}',
    "row 1: each row of JSON must be an object": "[[1, 2], [3, 4]]",
    "is a web page or XML": "<!DOCTYPE html>\n<title>Sign in, please</title>",
    "as a workbook": workbook(ROWS)[:900],
    "100,001 columns; the limit is 100,000": ",".join(f"c{i}" for i in range(100_001)),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(saved, message):
    with pytest.raises(HannanError, match=message):
        saved(REFUSED[message])


def test_a_missing_file_or_a_folder(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(HannanError, match="cannot read"):
            read_table(path)


def test_what_cannot_fit_in_memory_is_refused_with_the_figure(saved, tmp_path, monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: types.SimpleNamespace(available=1e8))
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(50_000_000)
    with pytest.raises(HannanError, match=r"need 0.4 GB of memory, and 0.1 GB is free"):
        read_table(tmp_path / "big.csv")
    with pytest.raises(HannanError, match="spans 16,384,000 cells"):
        saved(workbook([["x"], *[[]] * 998, [None] * 16_383 + ["far away"]]))


def test_columns_are_found_loosely_and_suggested(saved):
    table = saved("Model_A,ab,AB\n1,2,3\n")
    assert (table.column(" model a"), table.column("AB"), table.find("y")) == (
        "Model_A",
        "AB",
        None,
    )
    with pytest.raises(HannanError, match="did you mean 'Model_A'"):
        table.column("modle_a")
    with pytest.raises(HannanError, match="could be 'ab' or 'AB'"):
        table.column("Ab")


@pytest.mark.parametrize("units", [",EUR", "(ISO),[EUR]", "text,EUR", "-,kg"])
def test_units_above_one_column_of_numbers(saved, units):
    with pytest.warns(HannanWarning, match="seems to give units"):
        table = saved(f"country,basket\n{units}\nDE,4.5\nFR,3\n")
    assert table.numbers("basket").tolist() == [4.5, 3]
    assert len(saved("country,basket\nIT,unknown\nDE,4.5\nFR,3\n")) == 3


@pytest.mark.parametrize(
    "text",
    [
        "arm;kind;price\ncap;hat;\n007;shoes;79,5\n",
        "arm;kind;price\ncap;hat;n/a\n7;shoes;79,5\n",
        "arm;kind;size\ncap;hat;XL\n7;shoes;42\n",
        "kind;arm;price\nhat;cap;\nshoes;7;79,5\n",
        "arm;price\ncap;\n7;79,5\n",
        "arm;price\ncap;free\n007;79,5\n",
        "arm\ncap\n7\n",
    ],
)
def test_a_name_above_codes_is_no_unit(saved, text):
    assert saved(text).labels("arm")[0] == "cap"


def test_a_point_that_may_mark_thousands_is_refused(saved):
    with pytest.raises(HannanError, match="could mark decimals or thousands"):
        saved("day;sales\n1;1.204\n2;987\n").numbers("sales")


def test_a_last_row_without_its_number_is_no_note(saved):
    assert saved("arm;kind;price\n007;shoes;79,5\ncap;hat;\n").labels("arm")[-1] == "cap"
