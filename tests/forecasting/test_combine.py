"""What a combination may know, and what must not change it."""

import signal
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal
from series import EXPERTS, LOSSES, METHODS, combined, panel, series, table_for

import hannan as hn


def plain_mlpol(table, loss, gradient, delays):
    """MLpol with late outcomes, with slopes by finite differences."""
    y, x = table["y"].to_numpy(), table[EXPERTS].to_numpy()
    forecasts, regrets = np.zeros(len(y)), np.zeros(x.shape)
    for t in range(len(y)):
        r = regrets[: max(t - delays[t], 0)]
        awake = ~np.isnan(x[t])
        w = awake * np.maximum(r.sum(0), 0) / ((r**2).sum(0) + (r**2).max(initial=1e-300))
        w = w if w.any() else awake
        p = forecasts[t] = np.nansum(w * x[t]) / w.sum()
        slope = (loss(p + 1e-7, y[t]) - loss(p - 1e-7, y[t])) / 2e-7
        regret = slope * (p - x[t]) if gradient else loss(p, y[t]) - loss(x[t], y[t])
        regrets[t] = np.nan_to_num(regret)
    return forecasts


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("gradient", [True, False])
def test_each_loss_with_gaps_and_mixed_delays_follows_the_formulas(loss, gradient):
    table, keywords = table_for(loss, 80)
    delays = np.random.default_rng(0).integers(0, 6, 80)
    table = table.with_columns(pl.when(pl.int_range(80) % 7 > 1).then("b"), late=delays)
    result = hn.combine(table, method="mlpol", gradient=gradient, delay="late", **keywords)
    expected = plain_mlpol(table, LOSSES[loss], gradient, delays)
    np.testing.assert_allclose(combined(result), expected, rtol=1e-5)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("delay", [0, 3])
def test_a_forecast_uses_exactly_the_outcomes_that_had_arrived(method, delay):
    table = series(gaps=0.2)
    changed = table.with_columns(pl.col("y") + 30.0 * (pl.int_range(120) >= 60))
    before, after = (combined(hn.combine(t, method=method, delay=delay)) for t in (table, changed))
    assert np.flatnonzero(before != after)[0] == 61 + delay


def test_a_cutoff_gives_the_outcomes_up_to_its_time():
    rows = [(cutoff, cutoff + ahead) for cutoff in range(0, 40, 2) for ahead in range(1, 6)]
    cutoffs, times = np.array(rows).T
    noise = np.random.default_rng(0).normal(size=(100, 4))
    table = series(50)[times].with_columns(cutoff=cutoffs, ds=times)
    table = table.with_columns(pl.col(name) + noise[:, i] for i, name in enumerate(EXPERTS))
    before = combined(hn.combine(table))
    for time in (10, 21):
        after = combined(hn.combine(table.with_columns(pl.col("y") + 9.0 * (times == time))))
        assert np.array_equal(before != after, cutoffs >= time)


@pytest.mark.parametrize("method", METHODS)
def test_rerunning_on_a_growing_table_keeps_past_forecasts(method):
    table = series(gaps=0.2)
    today = table.head(70).with_columns(pl.when(pl.int_range(70) < 69).then("y"))
    whole, early = (combined(hn.combine(t, method=method, horizon=1)) for t in (table, today))
    assert np.array_equal(early, whole[:70])


@pytest.mark.parametrize("method", METHODS)
def test_series_that_do_not_pool_are_separate_and_rows_may_come_in_any_order(method):
    table = panel(gaps=0.2)
    alone = [hn.combine(part, method=method, delay=1) for part in table.partition_by("unique_id")]
    order = np.random.default_rng(0).permutation(len(table))
    result = hn.combine(table[order], method=method, delay=1, pool=False)
    assert_frame_equal(result.forecasts, pl.concat(r.forecasts for r in alone)[order])
    assert_frame_equal(result.weights, pl.concat(r.weights for r in alone)[order], check_exact=True)
    weights, forecasts = result.weights.to_numpy(), table[order][EXPERTS].to_numpy()
    np.testing.assert_allclose(np.nansum(weights * forecasts, axis=1), combined(result))
    assert (weights[np.isnan(forecasts)] == 0).all()


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("loss", ["square", "absolute", "percentage", "pinball"])
@pytest.mark.parametrize("shape", ["gaps", "whole numbers", "two experts"])
def test_weights_and_scores_do_not_depend_on_the_unit(method, loss, shape):
    table = series(gaps=0.2 * (shape == "gaps"))
    table = table.select(pl.all().round()) if shape == "whole numbers" else table
    keywords = {"method": method, "loss": loss, "experts": EXPERTS[: 4 - 2 * ("two" in shape)]}
    base = hn.combine(table, **keywords)
    for unit in (1e150, 1e-150, 0.3):
        scaled = hn.combine(table * unit, **keywords)
        np.testing.assert_allclose(scaled.weights, base.weights, atol=1e-7)
        factor = 1 if loss == "percentage" else unit
        np.testing.assert_allclose(scaled.scores["score"] / factor, base.scores["score"], rtol=1e-6)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("wild", [["y"], ["b"], ["y", *EXPERTS]])
def test_one_absurd_row_leaves_the_weights_valid(method, wild):
    table = series().with_columns(pl.col(wild) + 1e250 * (pl.int_range(120) == 30).cast(float))
    result = hn.combine(table, method=method, experts=EXPERTS)
    weights = result.weights.to_numpy()
    assert weights.min() >= 0
    np.testing.assert_allclose(weights.sum(axis=1), 1)
    assert np.isfinite(result.scores["score"].to_numpy()).all()


@pytest.mark.parametrize("method", METHODS)
def test_one_expert_and_tied_experts(method):
    table = series()
    assert np.array_equal(combined(hn.combine(table["y", "a"], method=method)), table["a"])
    tied = hn.combine(table.select("y", "a", b="a", c="a"), method=method)
    assert np.array_equal(combined(tied), table["a"])
    np.testing.assert_allclose(tied.weights, 1 / 3)
    assert "ties" in tied.conclusion


def test_a_row_without_forecasts_is_a_gap_that_teaches_nothing():
    table = series()
    holed = table.with_columns(pl.when(pl.int_range(120) != 5).then(pl.col(EXPERTS)))
    with pytest.warns(hn.HannanWarning, match="row 5: it has no forecast at all"):
        result = hn.combine(holed, horizon=1)
    assert result.forecasts["combined"].is_null().arg_true().to_list() == [5]
    without = hn.combine(table.filter(pl.int_range(120) != 5), horizon=1)
    assert np.array_equal(np.delete(combined(result), 5), combined(without))
    assert_frame_equal(result.scores[:3], without.scores[:3])


@pytest.mark.parametrize("pool", [True, False])
def test_results_do_not_depend_on_threads_or_executor(pool):
    table, keywords = panel(300, 100, gaps=0.1), {"horizon": 1, "pool": pool}
    alone = hn.combine(table, threads=1, **keywords).weights
    assert hn.combine(table, threads=3, **keywords).weights.equals(alone)
    with ThreadPoolExecutor(2) as executor:
        assert hn.combine(table, executor=executor, **keywords).weights.equals(alone)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_local_result_though_a_worker_dies(dask_cluster, cli, tmp_path):
    table = panel(1000, 400, gaps=0.1)
    local = hn.combine(table, delay=2, pool=False)
    killer = dask_cluster.kill_a_worker_midway()
    remote = hn.combine(table, delay=2, pool=False, executor=dask_cluster.client.get_executor())
    assert not killer.is_alive()
    assert dask_cluster.workers[0].wait(10) == -signal.SIGKILL
    assert_frame_equal(remote.forecasts, local.forecasts, check_exact=True)
    assert_frame_equal(remote.weights, local.weights, check_exact=True)
    panel().write_csv(file := tmp_path / "panel.csv")
    command = ["combine", file, "--json"]
    assert cli(*command, "--scheduler", dask_cluster.address).json == cli(*command).json
