"""Sets of quantiles and probabilities of classes."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal
from series import CLASSES, EXPERTS, LEVELS, classes, combined, long, quantiles

import hannan as hn

pytestmark = pytest.mark.filterwarnings("ignore:.*fence=False")


def wis(sets, y):
    errors = np.asarray(y)[..., None] - sets
    return 2 * np.mean(errors * (LEVELS - 1.0 * (errors < 0)), axis=-1)


def mlpol(regrets):
    weights = np.maximum(regrets.sum(0), 0) / (
        (regrets**2).sum(0) + (regrets**2).max(initial=1e-99)
    )
    return weights / weights.sum() if weights.any() else np.full(len(weights), 1 / len(weights))


def plain_auto(x, y):
    """`x` is by time, series, expert and level. Each time's outcomes arrive before the next."""
    losses, out = wis(x, y[..., None]), 0 * x[:, :, 0]
    usual = np.median(losses, axis=2, keepdims=True)
    units = np.sqrt(usual * usual.cumsum(axis=0) / np.arange(1, len(y) + 1)[:, None, None])
    logs, regrets = usual / units * np.log((losses / usual + 0.1) / 1.1), np.zeros((len(y), 4))
    for t in range(len(y)):
        past, rows = regrets[:t], (usual / units)[:t].sum()
        helpful = past.sum(0) / np.sqrt((past**2).sum(0) + (past**2).max(initial=1e-300))
        weights = np.exp(helpful / 2 - 8 * logs[:t].sum(axis=(0, 1)) / (1.1 * rows + 16))
        out[t] = weights / weights.sum() @ x[t]
        slopes = 2 * (1.0 * (out[t] > y[t, :, None]) - LEVELS)
        linear = np.mean(slopes[:, None] * (out[t, :, None] - x[t]), axis=2) / units[t]
        regrets[t] = linear.clip(-5, 5).sum(axis=0)
    return out


def as_arrays(table, count):
    x = table[EXPERTS].to_numpy().reshape(count, -1, 5, 4).transpose(1, 0, 3, 2)
    return x, table["y"].to_numpy()[::5].reshape(count, -1).T


def test_auto_follows_the_formulas_and_is_scored():
    table = quantiles(3, 25, alike=False)
    result, (x, y) = hn.combine(table, quantile="q", fence=False, horizon=1), as_arrays(table, 3)
    expected = plain_auto(x, y)
    np.testing.assert_allclose(combined(result), expected.transpose(1, 0, 2).ravel())
    weighted = (result.weights.to_numpy() * table[EXPERTS].to_numpy()).sum(axis=1)
    np.testing.assert_allclose(weighted, combined(result))
    rivals = [expected, x.mean(axis=2), np.median(x, axis=2)]
    assert result.metric == "WIS"
    np.testing.assert_allclose(result.scores["score"][:3], [wis(r, y).mean() for r in rivals])
    covered = [np.mean((r[..., 0] <= y) & (y <= r[..., -1])) for r in rivals]
    np.testing.assert_allclose(result.scores["coverage_90"][:3], covered)
    np.testing.assert_allclose(result.expert_scores["score"], wis(x, y[..., None]).mean((0, 1)))


@pytest.mark.parametrize("method", ["auto", "mlpol"])
def test_layouts_orders_units_and_executors_agree(method):
    table, keywords = quantiles(), {"quantile": "q", "method": method, "delay": 1}
    result = hn.combine(table, **keywords)
    assert (np.diff(combined(result).reshape(-1, 5)) >= 0).all()
    shuffled = hn.combine(long(table).sample(fraction=1, shuffle=True, seed=0), **keywords)
    assert_frame_equal(shuffled.forecasts.sort("unique_id", "ds", "q"), result.forecasts)
    units = np.array([1e150, 1e-150, 0.3])[table["unique_id"]]
    scaled = hn.combine(table.with_columns(pl.col("y", *EXPERTS) * units), **keywords)
    np.testing.assert_allclose(scaled.weights, result.weights, atol=1e-7)
    with ThreadPoolExecutor(2) as pool:
        assert hn.combine(table, executor=pool, **keywords).weights.equals(result.weights)
    apart = [hn.combine(part, **keywords).forecasts for part in table.partition_by("unique_id")]
    assert hn.combine(table, pool=False, **keywords).forecasts.equals(pl.concat(apart))


def test_short_series_gain_by_sharing_their_weights():
    table = quantiles(18, 4)
    y = table["y"].to_numpy()[::5].reshape(18, -1)
    both = (combined(hn.combine(table, quantile="q", horizon=1, pool=p)) for p in (True, False))
    assert np.divide(*(wis(p.reshape(18, 4, 5), y)[:, 1:].sum(1) for p in both)).mean() < 0.95


def test_crossed_partial_and_wild_sets_are_mended_or_left_out():
    table, row = quantiles(1), pl.int_range(200)
    clean = combined(hn.combine(table, quantile="q"))
    crossed = table.with_columns(pl.col("b").reverse().over("ds"))
    with pytest.warns(hn.HannanWarning, match="'b' crosses, so it was sorted, as were 39 more"):
        assert np.array_equal(combined(hn.combine(crossed, quantile="q")), clean)
    without = hn.combine(table.with_columns(pl.when(row // 5 != 20).then("a")), quantile="q")
    with pytest.warns(hn.HannanWarning, match="row 100: the forecast of 'a' lacks a level"):
        partial = hn.combine(table.with_columns(pl.when(row != 101).then("a")), quantile="q")
    assert partial.forecasts.equals(without.forecasts)
    wild = hn.combine(table.with_columns(pl.col("a") + 1e6 * (row == 104)), quantile="q")
    assert wild.fenced["ds", "fenced"].rows() == [(20, "a")]
    assert wild.forecasts.equals(without.forecasts)
    extra = pl.concat([long(table), long(table).head(1).with_columns(q=0.01)])
    assert np.array_equal(combined(hn.combine(extra, quantile="q")), [*clean, np.nan], True)
    holed = crossed.filter(pl.col("q").is_in([0.05, 0.5, 0.95]) | (pl.col("ds") > 0))
    with pytest.warns(hn.HannanWarning, match="row 0: the forecast of 'b' crosses"):
        hn.combine(holed, quantile="q")


def test_levels_given_as_series_are_still_learnt_as_quantiles():
    table = quantiles(1).drop("unique_id").rename({"q": "quantile"})
    expected = hn.combine(table, quantile="quantile").forecasts
    for by in ("quantile", None):
        assert hn.combine(table, loss="pinball", by=by).forecasts.equals(expected)


@pytest.mark.parametrize("loss", ["log", "square"])
def test_classes_follow_the_formulas_and_sum_to_one(loss):
    table = classes()
    x = table[EXPERTS].to_numpy().reshape(-1, 3, 4)
    hits = (table["result"] == table["y"]).to_numpy().reshape(-1, 3)
    expected, regrets = np.zeros(hits.shape), np.zeros((len(x), 4))
    for t in range(len(x)):
        p = expected[t] = x[t] @ mlpol(regrets[:t])
        regrets[t] = (-1.0 * hits[t] / p if loss == "log" else 2 * (p - hits[t])) @ (
            p[:, None] - x[t]
        )
    result = hn.combine(table, category="result", horizon=1, loss=loss, method="mlpol")
    np.testing.assert_allclose(combined(result), expected.ravel())
    paid = -np.log(expected[hits]) if loss == "log" else ((expected - hits) ** 2).sum(axis=1)
    assert result.scores["score"][0] == pytest.approx(paid.mean())
    auto = hn.combine(table, category="result", loss=loss)
    np.testing.assert_allclose(combined(auto).reshape(-1, 3).sum(axis=1), 1)
    assert auto.gain > 0


def test_the_class_that_happened_may_be_named_numbered_or_marked():
    table, keywords = classes(30), {"category": "result", "loss": "log"}
    expected = combined(hn.combine(table, **keywords))
    numbered = table.with_columns(pl.col("result", "y").replace_strict(CLASSES, range(3)))
    marked = [t.with_columns(y=pl.col("y") == pl.col("result")) for t in (table, numbered)]
    for each in (numbered, long(table), marked[0], marked[1].cast({"y": int})):
        np.testing.assert_allclose(combined(hn.combine(each, **keywords)), expected)
    with pytest.warns(hn.HannanWarning, match="'a' does not sum to 1, so it was rescaled"):
        odds = hn.combine(table.with_columns(pl.col("a") * 0.9), **keywords)
    np.testing.assert_allclose(combined(odds), expected)


def test_a_days_matches_learn_from_earlier_days():
    table = classes(60).with_columns(match=pl.format("m{}", "ds"), ds=pl.col("ds") // 6)
    keywords = {
        "category": "result",
        "loss": "log",
        "experts": EXPERTS,
        "method": "mlpol",
        "delay": 0,
    }
    events = hn.combine(table, ties="together", **keywords)
    assert_frame_equal(hn.combine(table, by="match", **keywords).forecasts, events.forecasts)
    assert len(events.weights.unique()) > 5


@pytest.mark.parametrize(
    ("table", "keywords", "message"),
    [
        (quantiles().with_columns(pl.col("q") * 100), {"quantile": "q"}, "below 1, not 5"),
        (quantiles()[[0, 1, 1]], {"quantile": "q"}, "row 2, column 'q'.* already has a forecast"),
        (quantiles(), {"quantile": "q", "loss": "absolute"}, "must be 'pinball'"),
        (quantiles(), {"quantile": "q", "level": 80}, "for point forecasts"),
        (quantiles().drop("ds"), {"quantile": "q"}, "needs a time"),
        (classes(), {"category": "result", "quantile": 0.5}, "not both"),
        (classes().with_columns(y=pl.lit("won")), {"category": "result"}, "none of the classes"),
        (classes().with_columns(y=1), {"category": "result"}, "away is draw in row 1"),
        (classes().with_columns(a=2.5), {"category": "result"}, "from 0 to 1, not 2.5"),
    ],
)
def test_mistakes_are_named(table, keywords, message):
    with pytest.raises(hn.HannanError, match=message):
        hn.combine(table, **keywords)
