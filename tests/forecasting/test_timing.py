"""When each outcome is taken to be known, and how a table says so."""

import datetime as dt
import re
import warnings

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from series import EXPERTS, combined, panel, series

import hannan as hn
from hannan.forecasting.reading import read_panel

pytestmark = pytest.mark.filterwarnings("error::hannan.HannanWarning")

ROW = pl.int_range(pl.len())


def day(offset):
    return pl.date(2023, 12, 20) + pl.duration(days=offset)


def forecast(table, **keywords):
    return combined(hn.combine(table, **{"method": "mlpol"} | keywords))


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({}, "a cautious horizon of 1 .* State the true horizon"),
        ({"horizon": 1}, "^Each outcome was taken to be known before the next row was forecast.$"),
        ({"delay": 23}, "up to 24 rows back"),
        ({"delay": "late"}, "its delay in 'late'"),
        (
            {"cutoff": "late", "delay": 1},
            "up to its cutoff in 'late', except .*, and up to 2 times",
        ),
    ],
)
def test_a_result_says_what_it_assumed(keywords, words):
    table = series().with_columns(ds=ROW, late=ROW // 7 * 7)
    result = hn.combine(table, experts=EXPERTS, method="mlpol", **keywords)
    assert re.search(words, result.assumption)
    assert result.conclusion.endswith(result.assumption)


@pytest.mark.parametrize("flag", ["--scores", "--no-scores", "--json"])
def test_the_command_says_what_it_assumed(cli, tmp_path, flag):
    series().write_csv(file := tmp_path / "prices.csv")
    assert "known before the next row" in cli("combine", file, "--method", "mlpol", flag).out


@pytest.mark.parametrize("name", ["forecast_date", "Issued At", "origin", "asOfDate", "run_time"])
@pytest.mark.parametrize("experts", [None, EXPERTS])
def test_a_date_of_issue_is_the_cutoff(name, experts):
    table = series().with_columns(day(ROW // 7 * 7 - 1).cast(str).alias(name), ds=day(ROW))
    expected = forecast(series().with_columns(late=ROW % 7), delay="late")
    assert np.array_equal(forecast(table, experts=experts), expected)
    assert np.array_equal(forecast(table.rename({"ds": "target_date"})), expected)


AHEAD = ROW % 7 + 1


@pytest.mark.parametrize(
    "column",
    [
        day(ROW // 7 * 7 - 1).alias("erstellt"),
        AHEAD.alias("days_ahead"),
        AHEAD.alias("Horizon (days)"),
        AHEAD.alias("step"),
        (AHEAD - 1).alias("horizon"),
        (24 * AHEAD).alias("lead_hours"),
        pl.format("P{}D", AHEAD).alias("lead_time"),
        pl.format("D+{}", AHEAD).alias("product"),
        pl.format("{} days 00:00:00", AHEAD).alias("lead"),
        pl.duration(days=AHEAD).alias("gap"),
    ],
)
def test_a_column_that_says_how_far_ahead_is_used(column):
    table = series().with_columns(column, ds=day(ROW))
    assert np.array_equal(
        forecast(table), forecast(series().with_columns(late=ROW % 7), delay="late")
    )
    assert np.array_equal(forecast(table, experts=EXPERTS, horizon=3), forecast(series(), delay=2))


@pytest.mark.parametrize(
    ("every", "column", "horizon"),
    [
        ("1w", pl.lit(14).alias("days_ahead"), 2),
        ("1w", pl.lit(15).alias("days_ahead"), 3),
        ("1d", pl.lit("2 wk ahead").alias("target"), 14),
        ("1h", pl.lit(1).alias("lead_days"), 24),
        ("1mo", pl.lit(31).alias("days_ahead"), 1),
        ("3mo", pl.lit(12).alias("horizon_months"), 4),
    ],
)
def test_a_horizon_in_another_unit_is_converted(every, column, horizon):
    times = pl.datetime_range(dt.date(1990, 1, 1), dt.date(2020, 1, 1), every).head(120)
    table = series().with_columns(column, ds=times)
    assert np.array_equal(forecast(table), forecast(series(), horizon=horizon))


def test_a_horizon_in_days_counts_steps_where_the_times_are_numbers():
    expected = forecast(series(), horizon=3)
    for table in (series(), series().with_columns(ds=ROW)):
        assert np.array_equal(forecast(table.with_columns(days_ahead=3)), expected)


def test_horizons_may_overlap_and_may_count_from_the_time():
    table = pl.concat(series(60, h).with_columns(y=series(60)["y"], ds=ROW, h=h) for h in (1, 3))
    cut = table.with_columns(cutoff=pl.col("ds") - pl.col("h")).drop("h")
    assert np.array_equal(forecast(table), forecast(cut))
    tall = table.unpivot(EXPERTS, index=["ds", "h", "y"], variable_name="model")
    assert np.array_equal(forecast(tall), forecast(cut))
    # Each horizon has its own outcome, so the time is when the forecasts were made.
    by_origin = table.with_columns(pl.col("y") + pl.col("h"))
    assert by_origin["ds"][int(first_moved(by_origin.sort("ds"), 40)) // 2] == 23


@pytest.mark.parametrize(
    "column",
    [
        day(ROW + 400).alias("created_at"),
        day(ROW // 7 * 7).alias("week_start"),
        day(0 * ROW - 9).alias("launch"),
        ROW.alias("step"),
    ],
)
def test_other_columns_state_no_timing(column):
    result = hn.combine(series().with_columns(column, ds=day(ROW)), experts=EXPERTS, method="mlpol")
    assert "cautious" in result.assumption


def walk(horizon, rows=400):
    """A random walk, and three forecasts that were made `horizon` steps before."""
    level = 100 + np.random.default_rng(horizon).normal(size=rows + horizon).cumsum()
    then = level[:-horizon]
    return pl.DataFrame({"y": level[horizon:], "flat": then, "up": then + 3, "down": then - 3})


@pytest.mark.parametrize("horizon", [7, 20])
@pytest.mark.parametrize("wild", [0, 1e9])
@pytest.mark.filterwarnings("ignore:.*fence")
def test_without_timing_the_backtest_is_cautious(horizon, wild):
    table = walk(horizon).with_columns(pl.col("y") + wild * (ROW == 200))
    assumed = int(re.search(r"horizon of (\d+)", hn.combine(table, method="mlpol").assumption)[1])
    assert 0.6 * horizon <= assumed <= 2 * horizon
    assert np.array_equal(forecast(table), forecast(table, horizon=assumed))


def test_one_step_forecasts_lose_nothing_and_rows_to_come_know_everything():
    assert np.array_equal(forecast(walk(1)), forecast(walk(1), horizon=1))
    table = walk(7).with_columns(pl.when(ROW < 397).then("y"))
    changed = table.with_columns(pl.col("y") + 9 * (ROW == 396))
    assert np.flatnonzero(forecast(table) != forecast(changed)).tolist() == [397, 398, 399]
    assert np.flatnonzero(forecast(table, horizon=3) != forecast(changed, horizon=3)) == [399]


def first_moved(table, row, **keywords):
    """The first row whose forecast depends on the outcome of `row`."""
    changed = table.with_columns(pl.col("y") + 5 * (row == ROW))
    return np.flatnonzero(forecast(table, **keywords) != forecast(changed, **keywords))[0]


@pytest.mark.parametrize(
    ("every", "time", "name", "made", "wait"),
    [
        ("1mo", "ds", "forecast_date", "-20d", 2),
        ("1mo", "ds", "forecast_date", "-1mo", 2),
        ("1mo", "ds", "forecast_date", "-1d", 1),
        ("1mo", "ds", "cutoff", "-1mo", 1),
        ("1mo", "ds", "cutoff", "-20d", 2),
        ("3mo", "ds", "issued", "-1mo", 2),
        ("1w", "week_start", "issued", "-3d", 2),
        ("1w", "week_ending", "issued", "-3d", 1),
        ("1d", "ds", "issued", "-15h", 2),
        ("1h", "ds", "issued", "-30m", 2),
    ],
)
def test_an_outcome_counts_once_its_period_is_over(every, time, name, made, wait):
    times = pl.datetime_range(dt.date(2001, 1, 1), dt.date(2020, 1, 1), every).head(40)
    table = series(40).with_columns(times.alias(time), times.dt.offset_by(made).alias(name))
    assert first_moved(table, 20) == 20 + wait


def test_an_outcome_counts_once_it_is_published_and_as_it_was_then():
    table = series(60).with_columns(ds=day(ROW), released=day(ROW + 4))
    assert first_moved(table, 20, horizon=1) == 25
    first = table.select("ds", "y", as_of="released")
    revised = first.with_columns(pl.col("y") + 1, as_of=day(ROW + 30))
    keywords = {"outcomes": pl.concat([first, revised]), "horizon": 1, "method": "mlpol"}
    result = hn.combine(table.drop("y", "released"), **keywords)
    assert np.array_equal(combined(result), forecast(table, horizon=1))
    assert result.forecasts["y"].equals(revised["y"])
    assert first_moved(table.with_columns(pl.when(ROW < 58).then("y")), 57) == 58


def test_what_tells_apart_the_rows_of_a_time_may_be_an_hour_or_a_series():
    hours = series().with_columns(date=day(ROW // 24), hour=ROW % 24).reverse()
    with pytest.warns(hn.HannanWarning, match="took 'date', 'hour' together as the time"):
        assert np.array_equal(forecast(hours, experts=EXPERTS)[::-1], forecast(series()))
    with pytest.warns(hn.HannanWarning, match="took 'shop' to name the series"):
        found = forecast(panel().rename({"unique_id": "shop"}), experts=EXPERTS)
    assert np.array_equal(found, forecast(panel()))


@pytest.mark.parametrize(
    "columns",
    [
        {"week_ending": day(7 * ROW)},
        {"Datum": day(ROW).dt.strftime("%d.%m.%Y"), "exported": day(0 * ROW + 900)},
        {"from": day(7 * ROW), "to": day(7 * ROW + 6)},
        {"year": 2001 + ROW // 12, "month": ROW % 12 + 1},
        {"period": ROW + 1},
        {
            "Fiscal year/period": pl.format(
                "{}.{}", (ROW % 12 + 1).cast(str).str.zfill(3), 2001 + ROW // 12
            )
        },
        {"Monat": 200_001 + ROW // 12 * 100 + ROW % 12},
        {"Buchung": pl.format("FY{} P{}", 10 + ROW // 12, ROW % 12 + 1)},
        {"week_ending": 45_000 + 7 * ROW},
        {"round": ROW, "created": day(ROW % 2)},
        {"week": ROW + 1},
    ],
)
def test_the_time_is_found_whatever_its_name(columns):
    newest_first = series().with_columns(**columns).reverse()
    assert np.array_equal(forecast(newest_first, experts=EXPERTS)[::-1], forecast(series()))


MONTHS = pl.date_range(dt.date(2020, 7, 1), dt.date(2022, 6, 1), "1mo", eager=True).dt


@pytest.mark.parametrize(
    "column",
    [
        MONTHS.strftime("%b").alias("month"),
        MONTHS.strftime("%B").str.to_uppercase().alias("Monat"),
        MONTHS.month().alias("month"),
        MONTHS.week().alias("week"),
    ],
)
@pytest.mark.parametrize("rows", [12, 24])
def test_months_without_a_year_must_be_in_order(column, rows):
    table = panel(2, rows).drop("ds").with_columns(pl.concat([column.head(rows)] * 2))
    expected = forecast(table.drop(column.name))
    assert np.array_equal(forecast(table, experts=EXPERTS), expected)
    wrong = [table.sample(fraction=1, shuffle=True, seed=0)]
    for disordered in wrong + [table.sort(column.name)] * (column.dtype == pl.String):
        with pytest.raises(hn.HannanError, match=f"not in the order of '{column.name}', which has"):
            forecast(disordered, experts=EXPERTS)
        assert len(forecast(disordered, experts=EXPERTS, time=[])) == 2 * rows


WEEKDAY = day(ROW).dt.strftime("%A")


@pytest.mark.parametrize(
    "column",
    [
        day(0).dt.offset_by(pl.format("{}mo", ROW)).dt.strftime("%B").alias("Period"),
        day(0).dt.offset_by(pl.format("{}q", ROW)).dt.strftime("%b").alias("month"),
        ((ROW + 3) % 12 + 1).alias("month"),
        WEEKDAY.alias("day"),
        day(ROW // 5 * 7 + ROW % 5 + 5).dt.strftime("%a").alias("Wochentag"),
    ],
)
def test_months_or_weekdays_may_be_listed_newest_first(column):
    table = pl.concat(series(15, i).with_columns(column, unique_id=i) for i in range(2))
    expected = forecast(table.drop(name := column.meta.output_name()))
    for time in [None] + [name] * (table[name].dtype == pl.String):
        assert np.array_equal(forecast(table, experts=EXPERTS, time=time), expected)
        with pytest.warns(hn.HannanWarning, match="took the rows to be newest first"):
            found = forecast(table.reverse(), experts=EXPERTS, time=time)
        assert np.array_equal(found[::-1], expected)


@pytest.mark.parametrize("rows", [5, 28])
def test_weekdays_that_were_sorted_by_name_are_refused(rows):
    with pytest.raises(hn.HannanError, match="not in the order of 'day'"):
        forecast(series(rows).with_columns(day=WEEKDAY).sort("day"), experts=EXPERTS)


@pytest.mark.parametrize("days", [ROW * ROW, ROW // 2 * 7 + ROW % 2], ids=["matches", "weekends"])
def test_events_may_fall_on_any_weekdays(days):
    table = series().with_columns(day=day(days).dt.strftime("%a"))
    assert np.array_equal(forecast(table, experts=EXPERTS), forecast(series()))


@pytest.mark.parametrize("first", [3, 4, 5], ids=["Saturday", "Sunday", "Monday"])
def test_a_week_may_start_on_any_day(first):
    names = day(ROW + first).dt.strftime("%a")
    table = series().with_columns(year=2024, week=ROW // 7 + 1, day=names)
    assert np.array_equal(forecast(table), forecast(series()))
    assert np.array_equal(forecast(table.reverse())[::-1], forecast(series()))


@pytest.mark.parametrize("year", ["2020-21", "2020/2021", "FY 2020/21"])
def test_one_fiscal_year_may_be_named_for_both_of_its_years(year):
    table = series(12).with_columns(year=pl.lit(year), month=MONTHS.strftime("%b").head(12))
    assert np.array_equal(forecast(table.reverse())[::-1], forecast(series(12)))


def test_a_season_of_months_and_a_name_like_a_month_keep_their_order():
    summers = pl.Series(["May", "Jun", "Jul", "Aug", "Sept"] * 24)
    people = pl.Series(["May", "April", "Tom", "Sue", "Ann"] * 24)
    table = series().with_columns(month=summers, owner=people)
    assert np.array_equal(forecast(table, experts=EXPERTS), forecast(series()))


def test_dates_that_disagree_are_not_chosen_between():
    with pytest.raises(hn.HannanError, match="has dates in 'ordered', 'shipped'; name those"):
        forecast(series().with_columns(ordered=day(ROW), shipped=day(ROW + ROW % 9)))


def matches():
    return series().with_columns(date=day(ROW // 4), match=pl.format("game {}", ROW))


def test_events_on_one_date_learn_from_each_other_only_if_told_to():
    together = forecast(series().with_columns(late=ROW % 4), delay="late")
    for table in (matches(), matches().drop("match")):
        with pytest.warns(hn.HannanWarning, match="row 1: the time 2023-12-20 is also in row 0"):
            assert np.array_equal(forecast(table, experts=EXPERTS), together)
        assert np.array_equal(forecast(table, experts=EXPERTS, ties="together"), together)
        for keywords in ({"ties": "ordered"}, {"time": []}):
            assert np.array_equal(forecast(table, experts=EXPERTS, **keywords), forecast(series()))


def test_events_keep_their_names_in_either_layout():
    keywords = {"ties": "together", "method": "mlpol", "experts": EXPERTS}
    wide = hn.combine(matches(), **keywords).forecasts
    tall = matches().unpivot(index=["date", "match", "y"], variable_name="model")
    assert wide.columns == ["date", "match", "y", "combined"]
    assert hn.combine(tall, model="model", forecast="value", **keywords).forecasts.equals(wide)


def test_several_forecasts_of_one_outcome_are_not_events():
    table = pl.concat(series().with_columns(ds=ROW, run=pl.lit(run)) for run in "ab").sort("ds")
    with pytest.raises(hn.HannanError, match=r"also in row 0.*set ties to 'together'"):
        forecast(table, experts=EXPERTS)


def test_future_rows_need_no_cutoff():
    table = panel().with_columns(pl.when(pl.col("ds") < 35).then("y"))
    made = pl.col("ds") // 5 * 5 - 1
    lacking = table.with_columns(cutoff=pl.when(pl.col("ds") < 35).then(made))
    assert np.array_equal(forecast(lacking), forecast(table.with_columns(cutoff=made)))


def test_appended_rows_still_work_once_their_outcomes_arrive():
    table, made = panel(), pl.col("ds") // 5 * 5 - 1
    stated = table.with_columns(cutoff=made)
    appended = table.with_columns(cutoff=pl.when(pl.col("ds") < 35).then(made))
    assert np.array_equal(forecast(appended), forecast(stated))
    # A long run of them is as far ahead as the others were at most.
    many = panel(1).with_columns(cutoff=pl.when(pl.col("ds") < 10).then(made))
    assert first_moved(many, 20) == 25
    again = pl.concat([appended, appended.tail(2)])
    assert len(forecast(again)) == len(again)


@pytest.mark.parametrize("as_text", [False, True])
def test_a_cutoff_without_a_zone_is_on_the_times_clock(as_text):
    local = pl.datetime(2024, 10, 3) + pl.duration(hours=ROW)
    naive = series().with_columns(ds=local, cutoff=local - pl.duration(hours=15))
    zoned = naive.with_columns(pl.col("ds").dt.replace_time_zone("Asia/Kathmandu"))
    with pytest.warns(hn.HannanWarning, match="only 'ds' has a time zone"):
        found = forecast(zoned.cast({"ds": str}) if as_text else zoned)
    assert np.array_equal(found, forecast(series(), delay=14))


MONTH = pl.date(2019, 7, 1).dt.offset_by(pl.format("{}mo", ROW))
HOUR = pl.datetime(2023, 12, 30) + pl.duration(hours=ROW)
SPLIT = {
    "numbers": {"year": MONTH.dt.year(), "month": MONTH.dt.month()},
    "shortest first": {"Month": MONTH.dt.strftime("%b"), "Year": MONTH.dt.year()},
    "two-digit years": {"yr": (97 + ROW // 4) % 100, "qtr": pl.format("Q{}", ROW % 4 + 1)},
    "any names": {"season": ROW // 30, "game": ROW % 30},
    "hours to 24": {"date": HOUR.dt.strftime("%d.%m.%Y"), "hour": HOUR.dt.hour() + 1},
    "clock as a number": {"date": HOUR.dt.date(), "time": HOUR.dt.hour().cast(int) * 100},
    "clock": {"time": HOUR.dt.strftime("%-I:%M %p"), "Datum": HOUR.dt.date()},
}


@pytest.mark.parametrize("kind", SPLIT)
def test_a_time_may_span_several_columns(kind):
    order = np.random.default_rng(0).permutation(120)
    table = series().with_columns(**SPLIT[kind])[order]
    assert np.array_equal(forecast(table, time=list(SPLIT[kind])), forecast(series())[order])


def test_a_split_time_meets_a_cutoff_and_a_month_takes_its_year(cli, tmp_path):
    table = series().with_columns(**SPLIT["numbers"])
    late = table.with_columns(cutoff=MONTH.dt.offset_by("-3mo"))
    assert np.array_equal(forecast(late, time=["year", "month"]), forecast(series(), delay=2))
    with pytest.warns(hn.HannanWarning, match="took 'year', 'month' together as the time"):
        assert np.array_equal(forecast(table, time="month", experts=EXPERTS), forecast(series()))
    table.reverse().write_csv(file := tmp_path / "months.csv")
    done = cli("combine", file, "--time", "year", "--time", "month", "--method", "mlpol", "--json")
    assert done.json["gain"] == hn.combine(series(), method="mlpol").gain


def test_unnamed_indexes_give_the_time_and_the_series(tmp_path):
    days = pd.date_range("2024-01-01", periods=40)
    shops = {s: series(40, s).to_pandas().set_index(days)[::-1] for s in range(3)}
    expected = forecast(panel(), horizon=1).reshape(3, 40)[:, ::-1]
    shops[0].to_csv(file := tmp_path / "one.csv")
    for table in (file, shops[0].set_axis(days[::-1].strftime("%d %b %Y"))):
        np.testing.assert_allclose(forecast(table, horizon=1), expected[0])
    pd.concat(shops).to_csv(file)
    for table in (file, pd.concat(shops)):
        with pytest.warns(hn.HannanWarning, match="of the unnamed index, to name the series"):
            np.testing.assert_allclose(forecast(table, horizon=1), expected.ravel())


@st.composite
def schedules(draw):
    """A table's timing, and for each row the latest time whose outcome had arrived."""
    way = draw(st.sampled_from(["number", "column", "cutoff", "issue date", "both", "events"]))
    steps = draw(st.lists(st.integers(0, 2), min_size=12, max_size=20))
    times = np.arange(len(steps))
    if way in ("number", "column"):
        delays = np.array(steps) if way == "column" else np.full(len(steps), steps[0])
        columns = {"late": delays} if way == "column" else {}
        return times, columns, {"delay": "late" if columns else steps[0]}, times - 1 - delays
    if way == "events":
        times = np.cumsum(np.array(steps) > 0)
        return times, {}, {"ties": "together", "delay": steps[0]}, times - 1 - steps[0]
    nearest = draw(st.integers(-1, 2))
    rows = [(3 * i, 3 * i + nearest + h) for i, step in enumerate(steps) for h in range(step + 3)]
    cutoffs, times = np.array(rows).T
    arrived = np.minimum(cutoffs, cutoffs + nearest - 1)
    if way == "both":
        return times, {"cutoff": cutoffs}, {"delay": 2}, np.minimum(arrived, times - 3)
    return times, {"cutoff" if way == "cutoff" else "origin": cutoffs}, {}, arrived


@given(schedules(), st.integers(0, 1000), st.booleans())
def test_an_outcome_changes_no_forecast_that_was_made_before_it_arrived(schedule, seed, dated):
    times, columns, keywords, arrived = schedule
    rng = np.random.default_rng(seed)
    table = series(len(times), seed).with_columns(ds=times, **columns)
    if dated:
        stamps = {"ds", "cutoff", "origin"}.intersection(table.columns)
        table = table.with_columns(pl.col(stamps).cast(pl.Date) + dt.timedelta(19_000))
    order, changed = rng.permutation(len(times)), rng.choice(times[: len(times) // 2 + 1])
    tables = (table.with_columns(pl.col("y") + jump * (times == changed)) for jump in (0.0, 7.0))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*as nowcasts")
        before, after = (forecast(each[order], **keywords) for each in tables)
    moved = before != after
    assert not moved[arrived[order] < changed].any()
    assert moved.any() or not (arrived >= changed).any()


TIME = pl.col("ds")


@pytest.mark.parametrize(
    ("columns", "keywords"),
    [
        ({}, {"horizon": 4}),
        ({"days_ahead": 28}, {}),
        ({"issued": TIME - dt.timedelta(20)}, {}),
        ({"released": TIME + dt.timedelta(25)}, {"horizon": 1}),
        ({"cutoff": pl.when(ROW % 40 < 9).then(TIME - dt.timedelta(28))}, {}),
    ],
)
def test_an_outcome_reaches_no_other_series_before_it_arrives(columns, keywords):
    table = panel().with_columns(ds=day(7 * TIME)).with_columns(**columns)
    changed = table.with_columns(pl.col("y") + 3 * (ROW == 20))
    before, after = (hn.combine(each, level=80, **keywords).forecasts for each in (table, changed))
    moved = (before.drop("y") != after.drop("y")).select(pl.any_horizontal(pl.all())).to_series()
    assert (moved.arg_true() % 40).min() == 24
    assert moved[40:].any()


@pytest.mark.parametrize(
    ("horizons", "every", "calendar"),
    [
        ([1, 7], 7, "1111111"),
        ([2, 7], 3, "1111111"),
        ([1, 2], 1, "1111100"),
        ([2, 3], 1, "1111100"),
    ],
)
def test_a_few_horizons_know_what_their_cutoffs_would(horizons, every, calendar):
    days = pl.Series(np.busday_offset("2024-01-01", np.arange(70), weekmask=calendar))
    runs = np.arange(0, 60, every).repeat(2)
    ahead = np.resize(horizons, len(runs))
    table = pl.DataFrame({"ds": days[runs + ahead], "y": np.sin(runs + ahead), "a": 0.5, "b": 0.1})
    by_horizon = read_panel(table.with_columns(horizon=ahead))
    assert (
        by_horizon.known.tolist()
        == read_panel(table.with_columns(cutoff=days[runs])).known.tolist()
    )
