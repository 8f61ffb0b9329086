"""Scores against plain NumPy and SciPy."""

import numpy as np
import polars as pl
import pytest
from scipy import optimize, signal, stats
from series import EXPERTS, LOSSES, combined, panel, quantiles, series, table_for

import hannan as hn
from hannan.forecasting.results import wording
from hannan.forecasting.results.batch_means import ratio_margin


def best_mix(loss, x, y):
    """The least mean loss, by linear programming or by a smooth solver."""
    rows, n = x.shape
    if loss in ("square", "log"):
        return optimize.minimize(
            lambda w: LOSSES[loss](x @ w, y).mean(),
            np.full(n, 1 / n),
            bounds=[(0, 1)] * n,
            constraints=optimize.LinearConstraint(np.ones(n), 1, 1),
            tol=1e-13,
        ).fun
    costs = np.r_[np.zeros(n), LOSSES[loss](y + 1, y), LOSSES[loss](y - 1, y)]
    equations = np.block([[x, -np.eye(rows), np.eye(rows)], [np.ones(n), np.zeros(2 * rows)]])
    return optimize.linprog(costs, A_eq=equations, b_eq=np.r_[y, 1]).fun / rows


@pytest.mark.parametrize("loss", LOSSES)
def test_scores_of_each_series_and_overall(loss):
    table, keywords = table_for(loss, 200)
    table = table.with_columns(unique_id=np.repeat([0, 1, 2], [130, 67, 3]))
    result, totals = hn.combine(table, **keywords), []
    root = np.sqrt if loss == "square" else np.asarray
    for i, part in enumerate(table.with_columns(p=combined(result)).partition_by("unique_id")):
        x, y = part[EXPERTS].to_numpy(), part["y"].to_numpy()
        rivals = np.column_stack([part["p"], x.mean(axis=1), np.median(x, axis=1), x])
        means = LOSSES[loss](rivals, y[:, None]).mean(axis=0)
        expected = np.array([*means[:3], means[3:].min(), best_mix(loss, x, y)])
        got = result.series_scores["combined", "mean", "median", "best_expert", "best_fixed_mix"]
        np.testing.assert_allclose(got.row(i), root(expected), rtol=1e-6, atol=1e-5)
        assert result.series_scores["expert"][i] == EXPERTS[means[3:].argmin()]
        totals.append(expected * len(y))
    overall = result.scores.filter(pl.col("forecast") != "last outcome")
    np.testing.assert_allclose(overall["score"], root(np.sum(totals, axis=0) / 200), rtol=1e-6)
    ratios = root(np.array(totals)[:, :1] / np.array(totals)[:, :3])
    np.testing.assert_allclose(overall["gain"][:3], 1 - stats.gmean(ratios), atol=1e-9)


@pytest.mark.parametrize("loss", LOSSES)
def test_best_mix_with_repeated_perfect_and_too_many_experts(loss):
    table, keywords = table_for(loss, 60)
    usual = hn.combine(table, **keywords).scores["score"][-1]
    repeated = hn.combine(table.with_columns(e="a", f="b"), **keywords)
    assert repeated.scores["score"][-1] == pytest.approx(usual, rel=1e-6)
    perfect = hn.combine(table.with_columns(e="y"), experts=[*EXPERTS, "e"], **keywords)
    assert perfect.scores["score"][-1] < 1e-9
    assert perfect.expert_scores["best_mix_weight"][-1] > 0.999
    short = hn.combine(table.head(2), experts=EXPERTS, **keywords).scores["score"]
    assert short[-1] == short.min()


@pytest.mark.parametrize("loss", LOSSES)
def test_the_plotted_bound_is_the_linearised_regret(loss):
    table, keywords = table_for(loss, 200)
    result = hn.combine(table, **keywords)
    curves = {line.get_label(): line.get_ydata() for line in result.plot().axes[1].lines}
    p, x, y, f = combined(result), table[EXPERTS].to_numpy(), table["y"].to_numpy(), LOSSES[loss]
    whole = min(f(centre(x, axis=1), y).sum() for centre in (np.mean, np.median))
    slopes = (f(p + 1e-7, y) - f(p - 1e-7, y)) / 2e-7
    expected = np.cumsum(slopes[:, None] * (p[:, None] - x), axis=0).max(axis=1) / whole
    np.testing.assert_allclose(curves["bound, any fixed mix"], expected, atol=1e-6)
    assert (curves["against the best fixed mix"] <= expected + 1e-6).all()


def test_with_gaps_each_expert_is_compared_on_its_own_rows():
    table = series(gaps=0.4).with_columns(lucky=pl.when(pl.int_range(120) == 9).then("y"))
    result = hn.combine(table)
    assert result.scores["forecast"].to_list() == [
        "combined",
        "mean",
        "median",
        "last outcome",
        "best expert",
    ]
    assert result.scores["expert"][-1] in EXPERTS
    assert result.expert_scores["best_mix_weight"].is_null().all()
    for row in result.expert_scores.iter_rows(named=True):
        own = table.with_columns(p=combined(result)).drop_nulls(row["expert"])
        rmse = [((own[name] - own["y"]) ** 2).mean() ** 0.5 for name in (row["expert"], "p")]
        assert [row["rows"], row["score"], row["combined"]] == pytest.approx([len(own), *rmse])


def test_the_interval_covers_the_truth_under_autocorrelation():
    runs, rows = 1000, 400
    noise = np.random.default_rng(0).normal(size=(2, runs, rows))
    top, bottom = (signal.lfilter([1], [1, -0.9], noise) ** 2).reshape(2, -1)
    group, moment = np.divmod(np.arange(runs * rows), rows)
    margin = ratio_margin(top, bottom, group, moment, np.zeros(runs, int))
    ratios = np.bincount(group, top) / np.bincount(group, bottom)
    assert 0.92 < (np.abs(np.log(ratios)) < margin).mean() < 0.98
    naive = 1.96 * (top - bottom).reshape(runs, rows).std(axis=1) / bottom.mean() / rows**0.5
    assert (np.abs(ratios - 1) < naive).mean() < 0.6


@pytest.mark.parametrize("spans", range(3, 11))
def test_the_interval_is_students_on_the_spans(spans):
    moments = np.arange(spans * (4 if spans < 5 else spans**2))
    top = np.random.default_rng(0).random(len(moments))
    margin = ratio_margin(top, np.ones(len(top)), 0 * moments, moments, np.zeros(1, int))
    expected = stats.t.ppf(0.975, spans - 1) * stats.sem(top.reshape(spans, -1).mean(axis=1))
    assert margin[0] * top.mean() == pytest.approx(expected, rel=1e-3)


def test_copies_of_a_series_do_not_narrow_the_interval():
    one = panel(1, 100)
    copies = pl.concat(one.with_columns(unique_id=pl.lit(i)) for i in range(20))
    result, expected = hn.combine(copies, pool=False), hn.combine(one).gain_interval
    assert result.gain_interval == pytest.approx(expected)
    assert result.series_scores["gain_low", "gain_high"].row(7) == pytest.approx(expected)


def test_the_conclusion_says_who_won():
    jumpy = series(1000).with_columns(pl.all() + 9 * (pl.int_range(1000) % 2))
    assert hn.combine(jumpy).conclusion.startswith("The combination beats the simple me")
    alike = pl.DataFrame(np.random.default_rng(0).normal(size=(200, 8))).with_columns(y=0.0)
    alike = alike.with_columns(pl.all() + 9 * (pl.int_range(200) % 2))
    lost = hn.combine(alike, method="mlpol", gradient=False)
    assert lost.gain < 0
    assert lost.conclusion.startswith("The simple mean wins")
    short = hn.combine(series(5))
    assert short.gain_interval is None
    assert "too few rows" in short.conclusion
    unknown = hn.combine(panel().with_columns(y=None))
    assert "nothing to score" in unknown.conclusion
    assert unknown.series_scores["combined"].is_null().all()


def test_the_headline_is_against_the_best_simple_rival():
    table = series()
    result = hn.combine(table, horizon=1, method="mlpol")
    last = table["y"].shift().fill_null(float(np.median(table[EXPERTS].row(0))))
    theirs, own = (
        np.sqrt(((each - table["y"]) ** 2).mean()) for each in (last, pl.Series(combined(result)))
    )
    assert (result.rival, result.gain) == ("last outcome", pytest.approx(1 - own / theirs))
    assert result.conclusion.startswith("Repeating the last known outcome wins")
    assert f"at {own:.4g} against {theirs:.4g}" in result.conclusion
    row = result.scores.row(3, named=True)
    assert (row["rows"], row["score"], row["combined"]) == pytest.approx((120, theirs, own))
    late = hn.combine(table, horizon=9, method="mlpol")
    assert late.gain == late.scores["gain"][1:3].min()


@pytest.mark.filterwarnings("ignore:.*fence")
@pytest.mark.parametrize("sets", [False, True])
def test_the_rivals_get_the_same_fence(sets):
    table, keywords = (quantiles(1), {"quantile": "q"}) if sets else (panel(1), {})
    broken = pl.when(pl.col("ds") != 25).then("b")
    wild, absent = (
        hn.combine(table.with_columns(b=each), horizon=1, **keywords).scores["score"][1:3]
        for each in (broken.otherwise(1e9), broken)
    )
    np.testing.assert_allclose(wild, absent)


def test_no_series_unit_decides_the_verdict():
    table, factor = panel(5), pl.when(unique_id="s3").then(1000).otherwise(1)
    plain, scaled = (
        hn.combine(each) for each in (table, table.with_columns(pl.col("y", *EXPERTS) * factor))
    )
    assert scaled.conclusion == plain.conclusion
    for name in ("scores", "expert_scores"):
        np.testing.assert_allclose(
            *(getattr(each, name)["gain"] for each in (plain, scaled)), atol=1e-8
        )


def test_a_model_that_has_left_does_not_head_the_weights():
    table = series().with_columns(
        old=pl.when(pl.int_range(120) < 100).then(pl.col("y") + pl.col("a") % 0.3)
    )
    result = hn.combine(table, horizon=1)
    old = result.expert_scores.row(-1, named=True)
    assert (old["last_weight"], old["mean_weight"] > 0.5) == (0, True)
    assert wording.expert_table(result._scores)[1][-1][:2] == ("old", "0.0%")
