import datetime as dt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hannan import HannanError, HannanWarning
from hannan.tables import read_table

pytestmark = pytest.mark.filterwarnings("error::hannan.HannanWarning")

NUMBERS = {
    1234.5: [
        *("1234.5", "1,234.5", "1234,5", "1.234,5", "1 234,5", "1\u202f234,5", "1'234.5"),
        *("1.2345E+03", "1,2345e3", "$1,234.50", "1.234,50 €", " +1234.5 ", "\uff11234.5"),
    ],
    -3: ["-3", "\N{MINUS SIGN}3", "(3)", "3-", "-$3", "($3.00)"],
    0.05: ["5%", "5,0 %", ".05", "0,050"],
    1234567: ["1,234,567", "1.234.567", "12,34,567"],
    1: ["TRUE", "yes"],
    0: ["False", "no"],
    np.nan: ["", " ", "NA", "n/a", "#N/A", "NaN", "NULL", "None", "nil", "missing", "-", ".", "?"],
}


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("value", NUMBERS)
def test_spellings_of_a_number(column, value, separator):
    for text in NUMBERS[value]:
        numbers = column(text, "7", separator=separator).numbers("x")
        np.testing.assert_array_equal(numbers, [value, 7], text)


@pytest.mark.parametrize(
    "text", ["about 3", "#DIV/0!", "1 2", "1,2,3", "12 kg", "3-4", "inf", "1e999", "2,5"]
)
def test_text_in_a_number_column_is_named(column, text):
    with pytest.raises(
        HannanError, match=f"row 4, column 'x': '{text}' is not a.* number; correct"
    ):
        column("1.5", "2.5", text).numbers("x")


def test_other_cells_settle_a_number_that_reads_two_ways(saved, column):
    assert column("1.234", "2,5").numbers("x")[0] == 1234
    assert column("1,234", "2.5", separator=";").numbers("x")[0] == 1234
    assert saved("x;y\n1.234;2,5\n").numbers("x")[0] == 1234
    assert saved("x\ty\n1,234\t2,5\n").numbers("x")[0] == 1.234
    assert saved("x;y\n1.234;2.5\n").numbers("x")[0] == 1.234


def test_failing_that_the_separator_does(column):
    assert column("1,234", separator=";").numbers("x")[0] == 1.234
    assert column("1.234").numbers("x")[0] == 1.234
    with pytest.warns(HannanWarning, match="read '1,234' as 1234"):
        assert column("1,234").numbers("x")[0] == 1234
    with pytest.warns(HannanWarning, match="read '1.234' as 1.234"):
        assert column("1.234", separator=";").numbers("x")[0] == 1.234
    with pytest.raises(HannanError, match=r"row 2, column 'x'.*decimals or thousands"):
        column("1,234", separator="\t").numbers("x")


TIMES = {
    dt.date(2024, 1, 31): [
        *("2024-01-31", "2024/1/31", "20240131", "31012024", "31/01/2024", "1/31/24", "31-01-24"),
        *("31.01.2024", "31. 1. 2024", "31 Jan 2024", "31-JAN-24", "31JAN2024", "2024年1月31日"),
        *("Wednesday, January 31st, 2024", "2024-01-31 00:00:00", " 2024-01-31 "),
    ],
    dt.date(2024, 10, 1): [
        *("2024-10", "10/2024", "10.2024", "Oct 2024", "Oct-24", "2024Q4", "Q4 2024", "2024M10"),
        "01.10.2024",
    ],
    dt.date(2024, 1, 29): ["2024-W05"],
    dt.datetime(2024, 1, 31, 15, 4): [
        "2024-01-31 15:04",
        "1/31/2024 3:04 PM",
        "31.01.24, 15:04:00",
    ],
    dt.datetime(2024, 1, 31, 0, 4, 5, 500_000): ["2024-01-31T00:04:05.5", "1/31/24 12:04:05.5 am"],
    dt.datetime(2024, 1, 31, 14, 4, tzinfo=dt.UTC): [
        *("2024-01-31T14:04:00Z", "2024-01-31 15:04:00+01:00", "1/31/2024 3:04 PM +01:00"),
        *(
            "Wed, 31 Jan 2024 14:04:00 GMT",
            "2024-01-31T10:34-0330",
            "2024-01-31T14:04:00.000000+0000",
        ),
    ],
    2024: ["2024", "2024.0"],
    0.5: ["0.5", "0,5"],
}


@pytest.mark.parametrize("value", TIMES, ids=str)
def test_spellings_of_a_time(column, value):
    for text in TIMES[value]:
        time = column(text).times("x").item()
        assert (time, type(time)) == (value, type(value)), text


@given(
    st.lists(st.dates(dt.date(1980, 1, 1), dt.date(2029, 1, 1)), max_size=5),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%b %d, %Y", "%d %B %Y", "%Y%m%d"]),
)
def test_dates_come_back(days, form):
    days = [*days, dt.date(2001, 2, 13)]
    assert read_table({"x": [day.strftime(form) for day in days]}).times("x").to_list() == days


def test_one_plain_date_settles_the_order_for_the_table(saved):
    table = saved("cutoff,ds\n01/02/2024,02/13/2024\n")
    assert table.times("cutoff").item() == dt.date(2024, 1, 2)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (("01/01/2024", "01/02/2024"), "ambiguous: it could be 01 February or 02 January; write"),
        (("13/01/2024", "01/14/2024"), "in another order"),
        (("2024-02-28", "2024-02-30"), "not a date; write dates as 2024-01-31"),
        (("2024-02-28", "Jan 24"), "a month and a day; add the year"),
        (("2024-02-28", "2024-02-29 25:00"), "not a date"),
        (("2024-02-28", "n/a"), "missing"),
        (("2024-02-28 10:00Z", "2024-02-28 11:00"), "no time zone"),
        (("1", "second"), "not a number"),
    ],
)
def test_a_doubtful_time_is_named(column, cells, message):
    with pytest.raises(HannanError, match=f"row 3, column 'x': .*{message}"):
        column(*cells).times("x")


def test_names_stay_as_typed(column):
    names = ["007", "7", "7.0", "NA", "1e3", "-"]
    assert column(*names).labels("x").to_list() == names
    with pytest.warns(HannanWarning, match="row 4, column 'x': 'north' and 'North' count as diff"):
        assert column("North", " North ", "north").labels("x").n_unique() == 2
    with pytest.raises(HannanError, match=r"row 3.*missing"):
        column("a", " ").labels("x")


@pytest.mark.parametrize(
    ("name", "cells", "kind"),
    [
        ("model", "5 3 NA", "number"),
        ("model", "5 6 7", "number"),
        ("hybrid", "5 3 9", "number"),
        ("price_index", "5.5 3 9", "number"),
        ("model", "NaN 5 3", "number"),
        ("model", "5.5 oops 9", "stray"),
        ("model", "NA NaN -", "empty"),
        ("model", "a b 9", "text"),
        ("model", "2024-01-01 " * 300, "text"),
        ("model", "NA " * 1000 + "1.5 oops", "stray"),
        ("", "5 3 9", "index"),
        ("Unnamed: 0", "5 3 9", "index"),
        ("Store ID", "5 5 9", "index"),
        ("storeId", "5 NaN 9", "index"),
        ("store", "007 12 12", "index"),
        ("t", "2 0 1", "index"),
        ("year", " ".join(map(str, range(2001, 2011))), "index"),
    ],
    ids=lambda value: value[:12],
)
def test_kinds_of_column(name, cells, kind):
    table = read_table({name: cells.split()})
    assert table.kind(table.columns[0]) == kind


def test_a_warning_points_at_the_users_call(column):
    with pytest.warns(HannanWarning) as caught:
        column("1,234").numbers("x")
    assert caught[0].filename == __file__
