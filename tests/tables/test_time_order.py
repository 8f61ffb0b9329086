"""Order in time is read from evidence or refused, and never guessed."""

import datetime as dt
import warnings

import numpy as np
import pandas as pd
import polars as pl
import pytest

from hannan import HannanError, HannanWarning
from hannan.tables import read_moments, read_table

DAYS = [
    *("%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d %b %Y", "%A, %B %d, %Y"),
    *("%y/%m/%d", "%y-%m-%d", "%d/%m/%y", "%-m/%-d/%y", "%d.%m.%y", "%d-%b-%y", "%d%b%Y"),
    *("%Y%m%d", "%d%m%Y", "%m%d%Y", "%-d%m%Y", "%-m%d%Y", "%y%m%d", "%d%m%y", "%-m%d%y"),
    *("%d%b%y", "%Y_%m_%d"),
]
MONTHS = ["%Y-%m", "%m/%Y", "%b %Y", "%b-%y", "%Y%m", "%m%Y", "%-m.%Y", "%Y.%-m", "%Y%-m", "%YM%m"]
CLOCKS = ["%Y-%m-%dT%H:%M:%SZ", "%d.%m.%Y %H:%M", "%m/%d/%y %I:%M %p", "%y/%m/%d %H:%M+09:00"]
MONTHS += ["%b %y", "%b '%y", "%b%Y", "%Y.%m", "%Y %b", "%Y %B", "%m%y", "0%m.%Y", "%Y/0%m"]
CLOCKS += ["%Y%m%dT%H%M%SZ", "%Y%m%d%H", "%d%m%Y%H", "%m%d%Y%H%M"]
WEEKS = ["%G-W%V", "W%V %G", "%G%V", "%G%-V", "%V%G", "%V.%G"]
STEPS = {"D": DAYS, "B": DAYS, "W": DAYS + WEEKS, "SMS": DAYS, "ME": DAYS, "7h": CLOCKS}
STEPS |= {"MS": DAYS + MONTHS, "QS": DAYS + MONTHS}


def times(cells, **keywords):
    return read_table({"x": list(cells)}, **keywords).times("x")


def check_a_random_series(form, step, rng):
    """Whether the series was read. If it was, it must be in the true order."""
    year = rng.choice([1968, 1969, 1998, 1999, 2011, 2023])
    start = dt.date(year, 1, 1) + dt.timedelta(int(rng.integers(730)))
    true = pd.date_range(start, periods=rng.choice([10, 25, 60, 150]), freq=step)
    true = true[rng.random(len(true)) < rng.choice([1, 1, 0.8])]
    cells = true.strftime(form).to_numpy()
    rows = np.arange(len(true))
    order = [rows, rows, rows[::-1], rng.permutation(rows)][rng.integers(4)]
    try:
        with warnings.catch_warnings(action="ignore"):
            found = times(cells[order])
    except HannanError as error:
        assert "column 'x'" in str(error)
        return False
    assert (found.rank("dense") - 1).to_list() == order.tolist(), (form, step, cells[order][:9])
    return True


@pytest.mark.parametrize("step", STEPS)
def test_every_spelling_gives_the_true_order_or_a_refusal(step):
    rng = np.random.default_rng(0)
    read = [check_a_random_series(form, step, rng) for form in STEPS[step]]
    assert np.mean(read) > 0.7


SPRING = pd.date_range("2024-03-01", periods=90)
NEW_CENTURY = pd.date_range("1998-03", periods=40, freq="MS")


@pytest.mark.parametrize(
    ("true", "form", "message"),
    [
        (SPRING, "%y/%m/%d", "read '24/03/01' as 2024-03-01"),
        (SPRING, "%y.%m.%d", "read '24.03.01' as 2024-03-01"),
        (pd.date_range("2020-01", periods=40, freq="MS"), "%d/%m/%Y", "as 2020-02-01"),
        (pd.date_range("1961-01", periods=200, freq="MS"), "%b-%y", "years as 1961 to 1977"),
    ],
)
def test_what_the_spacing_settles_is_announced(true, form, message):
    with pytest.warns(HannanWarning, match=message):
        assert times(true.strftime(form)).to_list() == list(true.date)


@pytest.mark.filterwarnings("error::hannan.HannanWarning")
@pytest.mark.parametrize("form", ["%d/%m/%y", "%d.%m.%y", "%d-%b-%y", "%-d%m%Y"])
def test_the_usual_reading_needs_no_warning(form):
    assert times(SPRING.strftime(form)).to_list() == list(SPRING.date)


def test_dates_in_a_column_of_numbers():
    assert times(SPRING.strftime("%d%m%Y").astype(int)).to_list() == list(SPRING.date)
    assert times([11.2019, 12.2019, 1.202, 2.202])[2] == dt.date(2020, 1, 1)
    assert times([1725202412, 1725202415]).to_list() == [1725202412, 1725202415]  # Unix times
    months = [2023.09, 2023.1, 2023.11, 2024.01]  # October has lost its zero
    assert times(months).to_list() == months
    rng = np.random.default_rng(0)
    for counts in (np.arange(40101, 40400), [201911, 201912, 202001], np.arange(1, 30) / 4):
        shuffled = rng.permutation(counts).tolist()
        assert times(shuffled).to_list() == shuffled


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["24/03/01", "23/04/02"], "could be 24 March 2001 or 01 March 2024; .* time_format"),
        (SPRING.strftime("%d.%m"), "could be a number or a date"),
        (SPRING.strftime("%d%m"), "could be a number or a date"),
        *((NEW_CENTURY.strftime(form), "a number or a date") for form in ("%y%m", "%m%y")),
        ([*range(40, 53), *range(1, 9)] * 2, "could be a number or a date"),
        ([98, 99, *range(10)], "could be a number or a date"),
        (SPRING.strftime("%b-%d"), "a month and a day; add the year"),
        ([*SPRING.strftime("%d/%m/%y"), "31/02/24"], "row 90.* is not a date"),
        (
            pd.date_range("1920", "2019", freq="YS").strftime("%b-%y")[::-1].insert(3, "Feb-50"),
            "century",
        ),
        (sorted(pd.date_range("2010", "2020", freq="MS").strftime("%d/%m/%y")), "ambiguous"),
    ],
)
def test_a_doubt_is_named(cells, message):
    with pytest.raises(HannanError, match=message):
        times(cells)


@pytest.mark.parametrize(
    ("cell", "form", "time"),
    [
        ("24/03/01", "%y/%m/%d", dt.date(2024, 3, 1)),
        (1032024, "%d%m%Y", dt.date(2024, 3, 1)),
        ("2024 wk 09", "%G wk %V", dt.date(2024, 2, 26)),
        ("01/02/2024 03h+0100", "%m/%d/%Y %Hh%z", dt.datetime(2024, 1, 2, 2, tzinfo=dt.UTC)),
        ("2024-03-01", "%d/%m/%y", dt.date(2024, 3, 1)),
        ("01032024", "number", 1032024),
    ],
)
def test_the_user_may_give_the_format(cell, form, time):
    assert times([cell], time_format=form).item() == time


def test_a_format_must_have_a_year_and_fit():
    with pytest.raises(HannanError, match="a format with a year"):
        times(["01.03"], time_format="%d.%m")
    with pytest.raises(HannanError, match=r"row 1, .*'13/13/24' does not fit the time_format"):
        times(["01/02/24", "13/13/24"], time_format="%d/%m/%y")


def test_a_tables_columns_are_read_alike():
    columns = {"ds": SPRING[7:], "cutoff": SPRING[[0, 1]].repeat([40, 43])}
    table = read_table({name: days.strftime("%y/%m/%d") for name, days in columns.items()})
    with pytest.warns(HannanWarning):
        table.times("ds")
    assert table.times("cutoff")[-1] == dt.date(2024, 3, 2)


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("%d.%m.%Y %H:%M", " - %d.%m.%Y %H:%M (CET)"),
        ("%Y-%m-%d %H:%M", "-%H:%M"),
        ("%m/%d/%Y %I:%M %p", " to %I:%M %p"),
        ("%Y-%m-%dT%H:%M", "/%Y-%m-%dT%H:%M"),
        ("%d %b %Y", " \N{EN DASH} %d %b %Y"),
        ("%Y-%m-%d", " - %Y-%m-%d"),
    ],
)
def test_a_span_is_read_as_its_start(start, end):
    edges = pd.date_range("2024-01-30", periods=50, freq="h" if "%M" in start else "7D")
    found = times(edges[:-1].strftime(start) + edges[1:].strftime(end))
    assert found.cast(pl.Datetime).to_list() == list(edges[:-1])


def test_the_end_of_a_span_is_not_taken_for_a_zone():
    found = times(["2024-01-31 00:00-12:00", "2024-01-31 12:00-24:00"])
    assert found.to_list() == [dt.datetime(2024, 1, 31, hour) for hour in (0, 12)]


@pytest.mark.parametrize("form", ["Q{q} {Y}", "{q}Q{Y}", "{Y}-Q{q}", "Q{q}-{y:02}", "{q}Q{y:02}"])
def test_a_quarter_is_read_as_its_first_day(form):
    true = pd.date_range("1997-04", periods=20, freq="QS")
    cells = [form.format(q=day.quarter, Y=day.year, y=day.year % 100) for day in true]
    assert times(cells).to_list() == list(true.date)


def test_a_count_that_starts_again_is_refused_unless_a_new_series_explains_it():
    with pytest.raises(HannanError, match="could be a number or a date"):
        times([*range(7, 13), *range(1, 7)])
    with warnings.catch_warnings(action="error"):
        times([*range(20, 40), *range(1, 40)])
        times([*range(120, 140), *range(101, 140)])


def test_two_months_across_a_new_year_are_not_days():
    assert times(["Dec-23", "Jan-24"]).to_list() == [dt.date(2023, 12, 1), dt.date(2024, 1, 1)]


def test_the_year_leads_whatever_its_name():
    parts = {"Monat": NEW_CENTURY.month, "Jahr": NEW_CENTURY.year, "Tag": NEW_CENTURY.day}
    table = read_table(pd.DataFrame(parts))
    for names in (["Monat", "Jahr"], ["Jahr", "Monat", "Tag"]):
        assert read_moments(table, names).to_list() == list(range(1, 41))
    with pytest.raises(HannanError, match="from the longest unit to the shortest, so 'Jahr' first"):
        read_moments(table, ["Tag", "Monat", "Jahr"])


@pytest.mark.parametrize(
    ("index", "columns"),
    [
        (pd.to_timedelta([2, 1, 3], "h"), ["time", "x"]),
        (pd.interval_range(SPRING[0], periods=3), ["time", "x"]),
        ([2024, 2023, 2022], ["level_0", "x"]),
        ([2, 0, 1], ["x"]),
    ],
)
def test_an_unnamed_index_that_may_be_the_time_is_kept(index, columns):
    assert read_table(pd.DataFrame({"x": [5, 6, 7]}, index)).columns == columns


def test_a_time_of_day_may_have_a_name_like_a_pattern():
    table = read_table({"date": ["2024-03-01"] * 2, "^at$": ["10:00", "9:30"]})
    assert read_moments(table, table.columns).to_list() == [2, 1]


def test_a_month_may_follow_its_year():
    assert times(NEW_CENTURY.strftime("%Y %b")).to_list() == list(NEW_CENTURY.date)


@pytest.mark.parametrize(
    "form",
    [
        *("{p:03}.{Y}", "{p:03}/{Y}", "{p:03}{Y}", "{Y}-{p:03}", "P{p} {Y}", "{Y}-P{p:02}"),
        *("FY{y:02} P{p}", "Period {p} FY{Y}", "{Y}/{next:02} P{p:02}"),
    ],
)
def test_a_ledgers_periods_keep_their_order(form):
    true = [(year, period) for year in (1999, 2000, 2001) for period in range(1, 14)]
    order = np.random.default_rng(0).permutation(len(true))
    cells = [form.format(p=p, Y=year, y=year % 100, next=(year + 1) % 100) for year, p in true]
    assert (times(np.array(cells)[order]).rank() - 1).to_list() == order.tolist()


@pytest.mark.parametrize(
    "cells", ["FY98 FY99 FY00 FY01", "2010-11 2011-12 2012-13", "1999/00 2000/01", "FY99Q4 FY00Q1"]
)
def test_fiscal_years_keep_their_order(cells):
    assert times(cells.split()[::-1]).is_sorted(descending=True)


@pytest.mark.parametrize("form", ["%m%y", "%d%m"])
@pytest.mark.parametrize("arrange", [np.random.default_rng(0).permutation, np.sort])
def test_short_dates_out_of_order_are_refused(form, arrange):
    days = pd.date_range("2021-02", periods=70, freq="MS" if "y" in form else "D")
    with pytest.raises(HannanError, match="could be a number or a date"):
        times(arrange(days.strftime(form).astype(int).to_numpy()).tolist())


def test_a_fiscal_year_may_start_with_any_month():
    months = pd.date_range("2020-07", periods=36, freq="MS")
    frame = pd.DataFrame({"fiscal_year": months.year + (months.month > 6), "month": months.month})
    named = frame.assign(month=months.strftime("%b")).rename(columns={"fiscal_year": "year"})
    for rows in (frame, named[::-1]):
        table = read_table(rows.reset_index(drop=True))
        assert read_moments(table, table.columns).to_list() == list(rows.index + 1)
    with pytest.raises(HannanError, match="which month starts a year in 'fiscal_year'"):
        read_moments(read_table(frame.sample(frac=1, random_state=0)), list(frame))
