"""Tables as people have them."""

import datetime

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from polars.testing import assert_frame_equal
from series import EXPERTS, combined, panel, series

import hannan as hn

pytestmark = pytest.mark.filterwarnings("error::hannan.core.errors.HannanWarning")


def long(table):
    return table.unpivot(index=["ds", "unique_id", "y"], variable_name="model").drop_nulls("value")


def test_results_come_back_in_the_inputs_library():
    table = panel()
    expected = combined(hn.combine(table))
    frame = table.to_pandas().set_axis(np.arange(120)[::-1])
    for given, kind in ((frame, pd.DataFrame), (table.to_arrow(), pa.Table)):
        result = hn.combine(given)
        parts = ("forecasts", "weights", "scores", "series_scores", "expert_scores")
        assert all(isinstance(getattr(result, part), kind) for part in parts)
        assert np.array_equal(combined(result), expected)
    forecasts = hn.combine(frame).forecasts
    assert list(forecasts) == ["ds", "unique_id", "y", "combined"]
    assert forecasts.index.equals(frame.index)


@pytest.mark.parametrize("named", [{}, {"model": "model"}, {"model": "Model", "forecast": "value"}])
def test_the_long_layout_gives_the_wide_result(named):
    table = panel(gaps=0.2)
    # The outcome need be on only one of a time's rows.
    rows = long(table).with_columns(pl.when(model="a").then("y"))
    for experts in (None, ["c", "a"]):
        wide, tall = hn.combine(table, experts=experts), hn.combine(rows, experts=experts, **named)
        assert_frame_equal(tall.forecasts, wide.forecasts)
        assert_frame_equal(tall.weights, wide.weights)


def test_a_cross_validation_table_needs_no_arguments():
    table, start = panel(2, 40), datetime.datetime(2024, 1, 1)
    windows = table.with_columns(
        ds=start + pl.duration(days="ds"),
        cutoff=(start + pl.duration(days=pl.col("ds") // 4 * 4 - 1)).cast(pl.Date),
        **{"a-lo-90": pl.col("a") - 3, "a-hi-90": pl.col("a") + 3},
    )
    with pytest.warns(hn.HannanWarning, match="'a-lo-90', 'a-hi-90' .an end of an interval"):
        result = hn.combine(windows.to_pandas().set_index("unique_id"))
    expected = hn.combine(table.with_columns(late=pl.col("ds") % 4), delay="late")
    assert np.array_equal(combined(result), combined(expected))


def test_columns_that_are_not_forecasts_are_named():
    table = series().with_columns(
        row=pl.int_range(120), year=2020 + pl.int_range(120) // 50, note=pl.lit("x"), new=None
    )
    with pytest.warns(hn.HannanWarning) as caught:
        assert hn.combine(table).experts == EXPERTS
    assert all(f"'{name}'" in str(caught[0].message) for name in ("row", "year", "note", "new"))
    with pytest.warns(hn.HannanWarning, match="left out 'store' .far from the outcome"):
        assert hn.combine(series().with_columns(store=pl.int_range(120) // 40)).experts == EXPERTS


def test_several_columns_name_a_series_and_a_horizon_may_be_its_delay():
    table = pl.concat(panel().with_columns(h=h) for h in (0, 2))
    result = hn.combine(table, by=["unique_id", "h"], delay="h")
    assert np.array_equal(
        combined(result)[120:], combined(hn.combine(panel(), delay=2, pool=False))
    )
    assert len(result.series_scores) == 6


@pytest.mark.parametrize("kind", [pl.Decimal(9, 2), pl.Duration("ms"), pl.Date, pl.UInt8])
def test_any_type_of_time_orders_the_rows(kind):
    shuffled = panel().reverse().with_columns(pl.col("ds").cast(kind))
    assert np.array_equal(combined(hn.combine(shuffled))[::-1], combined(hn.combine(panel())))


def changed(table, row, **cells):
    at = pl.int_range(pl.len()) == row
    return table.with_columns(
        pl.when(at).then(pl.lit(value)).otherwise(name).alias(name) for name, value in cells.items()
    )


@pytest.mark.parametrize(
    ("table", "keywords", "message"),
    [
        (series(), {"outcome": "yy"}, "unknown column 'yy'; did you mean 'y'"),
        (series().rename({"y": "sales"}), {}, "name the outcome's column, one of 'sales'"),
        (series(), {"method": "mlpool"}, "did you mean 'mlpol'"),
        (series(), {"loss": "squared"}, "did you mean 'square'"),
        (series(), {"method": "hedge", "options": {"etaa": 1}}, "did you mean 'eta'"),
        (series(), {"method": "hedge", "options": {"eta": -1}}, "eta must be above 0"),
        (series(), {"options": {"eta": 1}}, "'auto' has no options"),
        (series(), {"quantile": 0.9}, "only to the pinball loss"),
        (series(), {"horizon": 0}, "horizon must be at least 1"),
        (series(), {"horizon": 2, "delay": 1}, "horizon or delay, not both"),
        (series().with_columns(far=pl.lit("soon")), {"horizon": "far"}, "'soon' is no horizon"),
        (series(), {"delay": -1}, "delay must be at least 0"),
        (series(), {"delay": "a"}, "row 0, column 'a': a delay is a whole number"),
        (series(), {"experts": ["a", "a"]}, "given twice"),
        (series(), {"outcome": "y", "experts": ["a", "y"]}, "both outcome and experts"),
        (series(), {"experts": []}, "experts is empty"),
        (series()[["y"]], {}, "no column of forecasts"),
        (series(), {"loss": "log"}, "row 0, column 'y': the log loss needs values from 0 to 1"),
        (changed(series(), 3, y=0), {"loss": "percentage"}, "row 3, column 'y'.*absolute loss"),
        (changed(series(), 4, b=np.inf), {}, "row 4, column 'b'.*not a finite number"),
        (changed(series().cast({"b": str}), 4, b="oops"), {}, "row 4, column 'b'.*not a number"),
        (changed(panel(), 45, ds=2), {}, "row 45, column 'ds': the time 2 is also in row 42"),
        (panel().drop("unique_id"), {}, "row 40, .* also in row 0; .* by for a series"),
        (panel().with_columns(cutoff=pl.col("ds") + 3), {}, "row 0, .*swap the two columns"),
        (panel().with_columns(cutoff=pl.date(2020, 1, 1)), {}, "both be dates, or both numbers"),
        (series().with_columns(cutoff=0), {}, "needs a time"),
        (series().rename({"y": "combined"}), {"outcome": "combined"}, "rename yours"),
        (changed(long(panel()), 1, ds=0), {}, "row 1, .*'a' already has a forecast .* row 0"),
        (changed(long(panel()), 1, y=7), {}, "row 1, column 'y': 7.0 is .* at the same time"),
        (long(panel()), {"model": "model", "experts": ["bb"]}, "did you mean 'b'"),
    ],
)
def test_mistakes_get_a_message_that_names_the_cause(table, keywords, message):
    with pytest.raises(hn.HannanError, match=message):
        hn.combine(table, **keywords)
