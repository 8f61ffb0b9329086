"""Forecasts that add up, against dense least squares."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from series import NAMES, SUMMING, TREE, combined, shops

import hannan as hn

pytestmark = pytest.mark.filterwarnings("ignore:.*fence=False")


def test_the_forecasts_are_projected_in_the_units_of_the_fence():
    table = shops()
    x, y = table["a", "b", "c"].to_numpy().reshape(7, 30, 3), table["y"].to_numpy().reshape(7, 30)
    medians = np.median(x, axis=2)
    plain, result = (hn.combine(table, level=80, hierarchy=each) for each in (None, TREE))
    expected = combined(plain).reshape(7, 30).copy()
    for t in range(30):
        known, units = t // 2 * 2, SUMMING.sum(axis=1)
        if known >= 3:
            fades = 0.9 ** (np.arange(known)[::-1] // 2)
            units = np.average(np.abs(y - medians)[:, :known], axis=1, weights=fades)
            units += np.median(np.abs(x[:, t] - medians[:, t, None]), axis=1)
        scaled = SUMMING.T / units
        expected[:, t] = SUMMING @ np.linalg.solve(scaled @ SUMMING, scaled @ expected[:, t])
    np.testing.assert_allclose(combined(result), expected.ravel())
    widths = [
        each.forecasts[:, -2:].to_numpy() - combined(each)[:, None] for each in (plain, result)
    ]
    np.testing.assert_allclose(*widths)
    assert result.scores["score"][0] < plain.scores["score"][0]


def test_counts_stay_at_or_above_zero_and_inside_their_intervals():
    rows = hn.combine(shops(0.1), level=80, hierarchy=TREE, experts=["a", "b", "c"]).forecasts
    p = rows["combined"].to_numpy().reshape(7, 30)
    np.testing.assert_allclose(p, SUMMING @ p[3:], rtol=1e-12)
    ordered = rows.drop_nulls().select(0.0, "combined-lo-80", "combined", "combined-hi-80")
    assert (np.diff(ordered.to_numpy()) >= 0).all()


def test_every_way_of_writing_it_gives_the_same(tmp_path):
    table, pairs = shops(), [(parent, child) for parent in TREE for child in TREE[parent]]
    expected = combined(hn.combine(table, hierarchy=TREE))
    pl.DataFrame([(None, "all"), *pairs], ["Parent", "shop"], orient="row").write_csv(
        tmp_path / "h"
    )
    summing = pd.DataFrame(SUMMING, NAMES, NAMES[3:])
    two_ways = TREE | {"all": ["north", "south", "oslo", "bergen", "arendal", "mandal"]}
    for each in (tmp_path / "h", summing, summing.reset_index(names="unique_id"), two_ways):
        np.testing.assert_allclose(combined(hn.combine(table, hierarchy=each)), expected)


def test_a_series_may_be_in_several_sums_or_in_none():
    table = shops()
    big = table.filter(unique_id="south").with_columns(unique_id=pl.lit("big"))
    alone = big.with_columns(unique_id=pl.lit("alone"))
    table, sums = pl.concat([table, big, alone]), TREE | {"big": ["bergen", "mandal"]}
    p = combined(hn.combine(table, hierarchy=sums)).reshape(9, 30)
    np.testing.assert_allclose(p[:8], np.vstack([SUMMING, [0, 1, 0, 1]]) @ p[3:7], rtol=1e-12)
    assert np.array_equal(p[8], combined(hn.combine(table))[-30:])


def test_a_part_with_no_forecast_does_not_drag_its_sums_down():
    table = shops().filter((pl.col("unique_id") != "mandal") | (pl.col("ds") != 20))
    with pytest.warns(hn.HannanWarning, match="lacks that of 'mandal'"):
        rows = hn.combine(table, hierarchy=TREE).forecasts.filter(ds=20)
    every, north, south, oslo, bergen, _ = rows["combined"]
    assert (every, north) == pytest.approx((north + south, oslo + bergen), rel=1e-12)
    assert south == pytest.approx(rows["y"][2], rel=0.15)


@pytest.mark.parametrize(
    ("hierarchy", "message"),
    [
        (TREE | {"north": ["oslo", "bergn"]}, "unknown series 'bergn'; did you mean 'bergen'"),
        (TREE | {"oslo": ["all"]}, "cycle: 'all' is a part of 'oslo' is a part of 'north'"),
        (TREE | {"all": ["north", "south", "oslo"]}, "counts 'oslo' twice in 'all'"),
        ({"all": "north"}, "'all' needs a list"),
        ({}, "no sum"),
        (["all"], "must be a dict"),
        (pl.DataFrame({"from": ["all"], "to": ["north"]}), "'parent' and 'child'"),
    ],
)
def test_mistakes_are_named(hierarchy, message):
    with pytest.raises(hn.HannanError, match=message):
        hn.combine(shops(), hierarchy=hierarchy)
