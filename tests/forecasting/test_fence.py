"""The fence, against a plain transcription and on the tables that it is for."""

import warnings

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from series import EXPERTS, combined, panel, series

import hannan as hn
from hannan.forecasting.median import middles

pytestmark = pytest.mark.filterwarnings("ignore:.*fence=False")


def plain_fence(x, y, delay):
    """The forecasts that are kept and the outcomes that are taught, if no wild one is right."""
    kept, taught, centres, units = x.copy(), y.copy(), np.nanmedian(x, axis=1), np.zeros(len(y))
    for t, centre in enumerate(centres):
        heard = max(t - delay, 0)
        spread = np.nanmedian(np.abs(x[t] - centre))
        limit = max(100 * spread, abs(centre) / 2)
        if heard >= 3:
            weights = 0.9 ** np.arange(heard)[::-1]
            units[t] = spread + np.average(
                np.abs(taught[:heard] - np.nanmedian(kept[:heard], axis=1)), weights=weights
            )
            limit, low, high = 10 * units[t], np.nanmin(x[t]), np.nanmax(x[t])
            if not low - limit <= y[t] <= high + limit:
                taught[t] = np.clip(y[t], low - 3 * units[t], high + 3 * units[t])
        kept[t, np.abs(x[t] - centre) > limit] = np.nan
    return kept, taught


def spoilt(table, column, row, factor=10):
    return table.with_columns(pl.col(column) * (1 + (factor - 1) * (pl.int_range(pl.len()) == row)))


def rmse(result, rows=slice(None)):
    return np.sqrt(np.mean((combined(result) - result.forecasts["y"].to_numpy())[rows] ** 2))


@pytest.mark.parametrize("delay", [0, 3])
def test_the_result_is_that_of_the_table_as_the_formulas_leave_it(delay):
    table = series().with_columns(pl.when(pl.int_range(120) % 7 > 0).then("d"))
    for column, row in [("a", 1), ("b", 30), ("y", 50), ("c", 51), ("y", 119)]:
        table = spoilt(table, column, row, 30)
    kept, taught = plain_fence(table[EXPERTS].to_numpy(), table["y"].to_numpy(), delay)
    tame = pl.DataFrame(kept, EXPERTS).with_columns(y=taught)
    result = hn.combine(table, delay=delay)
    np.testing.assert_allclose(
        combined(result), combined(hn.combine(tame, delay=delay, fence=False))
    )
    assert result.fenced["row", "fenced"].rows() == [
        *[(1, "a"), (30, "b"), (50, "y"), (51, "c"), (119, "y")]
    ]
    assert result.fenced["fenced_value"][1] == table["b"][30]
    assert result.forecasts["y"].equals(table["y"])


@pytest.mark.parametrize("experts", [EXPERTS, ["a", "b"]])
def test_one_wild_forecast_costs_as_little_as_an_empty_cell(experts):
    table = series(300).select("y", *experts)
    emptied = table.with_columns(pl.when(pl.int_range(300) != 40).then("a"))
    wild = spoilt(table, "a", 40)
    expected = rmse(hn.combine(emptied, horizon=1))
    assert rmse(hn.combine(wild, horizon=1)) == pytest.approx(expected)
    assert rmse(hn.combine(wild, horizon=1, fence=False), slice(41, None)) > 1.05 * expected


def promoted(table, first):
    """Every 50th row is three times as high, and only "a" foresees it."""
    return table.with_columns(pl.col("y", "a") * (1 + 2.0 * (pl.int_range(pl.len()) % 50 == first)))


def missed(table, **keywords):
    """The rows that the combination misses by far, and those where "a" was left out."""
    result = hn.combine(table, horizon=1, **keywords)
    far = np.abs(combined(result) - table["y"].to_numpy()) > 20
    left_out = result.weights["a"].to_numpy() == 0
    return np.flatnonzero(far).tolist(), np.flatnonzero(far & left_out).tolist()


def test_a_model_that_alone_foresees_the_peaks_is_followed_until_it_is_wrong():
    table = promoted(series(400), 49)
    assert missed(table) == ([49], [49])
    # A value beyond any that came true is still wild. One within them costs the model its trust.
    assert missed(spoilt(table, "a", 220, 6)) == ([49], [49])
    assert missed(spoilt(table, "a", 220, 3)) == ([49, 220, 249, 299], [49, 249])


def test_a_stray_that_was_only_nearer_is_not_followed():
    table = series(200).with_columns(pl.col("a") + 100.0 * (pl.int_range(200) % 50 == 49))
    lucky = table.with_columns(pl.col("y") + 75.0 * (pl.int_range(200) == 49))
    assert hn.combine(lucky, horizon=1).fenced["row", "fenced"].rows() == [
        *[(49, "a"), (149, "a"), (199, "a")]
    ]


def test_series_tell_each_other_whom_to_trust():
    parts = panel(4, 50).partition_by("unique_id")
    table = pl.concat(promoted(part, 10 * (s + 1)) for s, part in enumerate(parts))
    assert missed(table) == ([10, 70], [10])
    assert missed(table, pool=False)[1] == [10, 70, 130, 190]


def test_ordinary_data_are_left_alone_in_silence():
    table = panel(20, 100, gaps=0.2)
    with warnings.catch_warnings(action="error"):
        assert np.array_equal(combined(hn.combine(table)), combined(hn.combine(table, fence=False)))


def test_the_warnings_name_the_first_row_of_each_kind():
    table = spoilt(spoilt(spoilt(panel(2), "b", 10, 99), "c", 60), "y", 20).reverse()
    with pytest.warns(hn.HannanWarning) as caught:
        hn.combine(table)
    assert "row 19: the forecast of 'c' is far from the others" in str(caught[0].message)
    assert f"So was 1 more. The farthest is {table['b'][69]:g}, in the table, row 69." in str(
        caught[0].message
    )
    assert "row 59: the outcome is far from every forecast" in str(caught[1].message)
    long = table.unpivot(EXPERTS, index=["unique_id", "ds", "y"], variable_name="model")
    with pytest.warns(hn.HannanWarning, match="row 179: the forecast of 'c'"):
        hn.combine(long)


def test_a_named_rule_has_no_fence_unless_asked_and_probabilities_have_none():
    table = spoilt(series(), "a", 40)
    assert hn.combine(table, method="mlpol").fenced.is_empty()
    assert len(hn.combine(table, method="mlpol", fence=True).fenced) == 1
    rare = pl.DataFrame({"a": 0.001, "b": 0.002, "c": 0.0015, "y": np.arange(50) == 40})
    assert hn.combine(rare, loss="log").fenced.is_empty()
    with pytest.raises(hn.HannanError, match="probabilities"):
        hn.combine(rare, loss="log", fence=True)
    with pytest.raises(hn.HannanError, match="fence must be True or False"):
        hn.combine(table, fence="no")


@given(st.lists(st.sampled_from([-2.0, 0.0, 1.0, 1.5, 7.0, 9.0]), min_size=1, max_size=9))
def test_the_middle_values(few):
    for values in (few, few * 25, [*few * 25, 3.0]):
        expected = sorted(values)[(len(values) - 1) // 2], sorted(values)[len(values) // 2]
        assert middles(np.array(values)) == expected


@pytest.mark.parametrize(("name", "most"), [("m3_monthly", 0.99), ("tourism_quarterly", 0.96)])
def test_real_panels_beat_theta(data, name, most):
    table = pl.read_parquet(data / "panels" / f"{name}.parquet")
    table = table.with_columns(p=combined(hn.combine(table)))
    totals = table.group_by("unique_id").agg((pl.col("p", "Theta") - pl.col("y")).pow(2).sum())
    assert np.exp((totals["p"] / totals["Theta"]).log().mean() / 2) <= most


def test_finding_the_median_loses_none_of_the_values_whose_spread_the_fence_then_takes():
    for count in range(1, 30):
        values = np.random.default_rng(count).normal(size=count)
        ordered = np.sort(values)
        assert middles(values) == (ordered[(count - 1) // 2], ordered[count // 2])
        np.testing.assert_array_equal(np.sort(values), ordered)
