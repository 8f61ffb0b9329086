"""Intervals and the correction, against plain transcriptions and on generated series."""

import numpy as np
import polars as pl
import pytest
from scipy import signal
from series import EXPERTS, combined, panel, series

import hannan as hn
from hannan.forecasting.demo import approval_polls

pytestmark = pytest.mark.filterwarnings("ignore:.*fence=False")


def plain_ends(x, y, p, deviations, level, delay):
    """The arrays are by time and series. No error is capped, and no end reaches 0."""
    errors, tail, ends = np.abs(y - p), (1 - level / 100) / 2, np.full((*y.shape, 2), np.nan)
    sizes = np.stack([y**0, y**0, p, np.abs(x - p[..., None]).mean(axis=2), deviations], axis=2)
    candidates, sigmas, regrets = 0 * sizes, 0 * y, np.zeros((1, 5))
    theta = np.full(2, np.log(np.log(1 / tail - 1) / np.log(4)))
    for t in range(delay + 1, len(y)):
        heard = t - delay
        if (judged := heard - 1 - delay) > 0:
            k = heard - 1
            step = min(max(0.01, 0.3 / np.sqrt(3 * judged + 10)), 1 / 3)
            theta += step * (np.c_[y[k] < ends[k, :, 0], y[k] > ends[k, :, 1]] - tail).sum(axis=0)
            gains = (1 - errors[k] / sigmas[k]) @ (1 - candidates[k] / sigmas[k, :, None])
            regrets = np.vstack([regrets, gains])
        fades = np.array([0.8, 0.99, 0.99, 0.99, 0.99]) ** np.arange(heard)[::-1, None, None]
        ratios = (fades * errors[:heard, :, None]).sum(0) / (fades * sizes[:heard]).sum(0)
        ratios[:, 3:] = np.exp(np.log(ratios[:, 3:]).mean(axis=0))
        v = (regrets**2).sum(0) + (regrets**2).max(initial=1e-300)
        shares, candidates[t] = np.maximum(regrets.sum(0) + np.sqrt(v), 0) / v, sizes[t] * ratios
        sigmas[t] = candidates[t] @ shares / shares.sum()
        ends[t] = p[t, :, None] + sigmas[t, :, None] * np.exp(theta) * [-1, 1]
    return ends


@pytest.mark.parametrize("delay", [0, 2])
def test_intervals_follow_the_formulas(delay):
    widths = np.random.default_rng(0).uniform(2, 4, 180)
    table = panel(3, 60).with_columns(
        (pl.col("a") - widths).alias("a-lo-80"), (pl.col("a") + widths).alias("a-hi-80")
    )
    result = hn.combine(table, level=90, delay=delay)
    columns = table[EXPERTS].to_numpy(), table["y"].to_numpy(), combined(result), widths
    by_time = [each.reshape(3, 60, *each.shape[1:]).swapaxes(0, 1) for each in columns]
    expected = plain_ends(*by_time, 90, delay).swapaxes(0, 1).reshape(-1, 2)
    np.testing.assert_allclose(result.forecasts[:, -2:], expected)
    assert np.array_equal(combined(result), combined(hn.combine(table, delay=delay)))


def held(rows):
    return rows["y"].is_between(rows[:, -2], rows[:, -1]).to_numpy()


def test_busy_days_get_wider_intervals():
    busy = np.arange(1050) % 7 == 5
    noise = np.random.default_rng(0).normal(0, [0.1, 0.04, 0.04, 0.04], (1050, 4))
    table = pl.DataFrame(np.where(busy, 600, 100)[:, None] * (1 + noise), ["y", "a", "b", "c"])
    inside = held(hn.combine(table, level=80, horizon=1).forecasts[70:])
    assert [inside[busy[70:]].mean(), inside.mean()] == pytest.approx([0.8, 0.8], abs=0.08)


def test_counts_stay_at_or_above_zero_and_other_data_need_not():
    rng = np.random.default_rng(0)
    table = pl.DataFrame(rng.uniform(0.3, 0.9, (200, 2)), ["a", "b"])
    counts = table.with_columns(y=rng.poisson(0.6, 200))
    keywords = {"level": 90, "horizon": 1, "experts": ["a", "b"]}
    assert hn.combine(counts, **keywords).forecasts["combined-lo-90"].min() == 0
    signed = hn.combine(table.with_columns(y=rng.normal(0.6, 1, 200)), **keywords).forecasts
    assert signed["combined-lo-90"][50:].max() < 0


def test_intervals_nest_and_are_scored():
    result = hn.combine(panel(3, 150, gaps=0.2), horizon=1, level=[95, 80, 81, 97.5])
    names = [f"combined-lo-{k}" for k in (97.5, 95, 81, 80)]
    names += [f"combined-hi-{k}" for k in (80, 81, 95, 97.5)]
    assert result.forecasts.columns[-8:] == names
    rows = result.forecasts.drop_nulls()
    assert len(rows) == 3 * 149
    assert (np.diff(rows[names].to_numpy()) >= 0).all()
    y, low, high = rows["y", "combined-lo-80", "combined-hi-80"].to_numpy().T
    covered = np.mean((low <= y) & (y <= high))
    score = np.mean(high - low + 10 * (np.maximum(low - y, 0) + np.maximum(y - high, 0)))
    expected = (80, len(y), covered, np.mean(high - low), score)
    assert result.interval_scores.row(0)[1:] == pytest.approx(expected)
    assert result.scores["coverage_80", "interval_score_80"].row(0) == pytest.approx(
        (covered, score)
    )
    assert result.series_scores["coverage_80"].mean() == pytest.approx(covered)
    assert "95% intervals held" in result.conclusion


@pytest.mark.parametrize("factor", [30, 1 / 30])
def test_coverage_returns_to_its_level_after_the_noise_changes(factor):
    noise = np.random.default_rng(0).standard_t(4, (3000, 4))
    noise[1000:] *= factor
    rows = hn.combine(pl.DataFrame(noise, ["y", "a", "b", "c"]), level=90, horizon=1)
    assert held(rows.forecasts[1300:]).mean() == pytest.approx(0.9, abs=0.015)


def test_each_lead_is_calibrated_and_short_series_share_their_calibration():
    rng, count = np.random.default_rng(0), 200
    series_, cutoff, lead = np.indices((count, 24, 3)).reshape(3, -1)
    columns = {"unique_id": series_, "cutoff": 3 * cutoff, "ds": 3 * cutoff + lead + 1}
    columns["y"] = rng.normal(size=len(lead)) * 2.0**lead * (1 + series_)
    table = pl.DataFrame(columns | {"a": 0.0, "b": 0.01})
    shares = {}
    for pool in (True, False):
        rows = hn.combine(table, level=80, pool=pool, experts=["a", "b"]).forecasts
        inside = held(rows.fill_null(0))
        shares[pool] = [inside[(lead == k) & (cutoff >= 20)].mean() for k in range(3)]
    assert shares[True] == pytest.approx([0.8] * 3, abs=0.04)
    assert shares[False][0] > 0.9 > 0.7 > shares[False][2]


def test_a_wild_outcome_does_not_leave_the_intervals_wide():
    table = series(200)
    wild = table.with_columns(pl.col("y") + 1e9 * (pl.int_range(200) == 100))
    clean, after = (hn.combine(t, level=90, horizon=1).forecasts[130:] for t in (table, wild))
    assert ((after[:, -1] - after[:, -2]) / (clean[:, -1] - clean[:, -2])).max() < 1.5


def plain_proposals(y, p):
    """The regression's corrections, for one series with no delay."""
    gram, cross, sizes, n, proposals = np.zeros((3, 3)), np.zeros(3), np.zeros(4), 0.0, 0 * p
    for t in range(1, len(y)):
        residuals = (y - p)[:t]
        mean = np.average(residuals, weights=0.8 ** np.arange(t)[::-1])
        limits = 4 * sizes if n >= 5 else np.full(4, np.inf)
        x = np.clip([residuals[-1], mean, y[t - 1] - p[t]], -limits[:3], limits[:3])
        if n >= 10:
            proposals[t] = x @ np.linalg.solve(gram + 10 * np.diag(np.diag(gram)) / n, cross)
        error = np.clip(y[t] - p[t] - proposals[t], -limits[3], limits[3])
        n = 0.995 * n + 1
        sizes += (np.abs([*x, error]) - sizes) / n
        gram, cross = 0.995 * gram + np.outer(x, x), 0.995 * cross + x * (proposals[t] + error)
    return proposals


def drifting(rows=300):
    """All the experts share an error that persists."""
    shared = signal.lfilter([1], [1, -0.9], np.random.default_rng(1).standard_t(3, rows))
    return series(rows).with_columns(pl.col(EXPERTS) + 2 * shared)


def test_the_correction_follows_the_formulas():
    table = drifting()
    plain, result = (
        hn.combine(table, correct=correct, fence=False, horizon=1) for correct in (False, True)
    )
    y, p = table["y"].to_numpy(), combined(plain)
    offers = {"y": y, "plain": p, "shifted": p + plain_proposals(y, p)}
    np.testing.assert_allclose(
        combined(result), combined(hn.combine(offers, method="mlpol", horizon=1))
    )
    np.testing.assert_allclose(combined(result) - result.forecasts["correction"].to_numpy(), p)
    assert result.weights.equals(plain.weights)
    assert result.scores["score"][0] < 0.6 * plain.scores["score"][0]


def test_a_correction_with_nothing_to_find_costs_little():
    table = pl.DataFrame(np.random.default_rng(0).normal(size=(500, 4)), ["y", "a", "b", "c"])
    plain, corrected = (hn.combine(table + 9, correct=c).scores["score"][0] for c in (False, True))
    assert corrected < 1.02 * plain


def test_the_correction_halves_the_error_of_the_polls():
    keywords = {"outcome": "five_thirty_eight", "horizon": 1}
    plain, corrected = (hn.combine(approval_polls(), correct=c, **keywords) for c in (False, True))
    assert corrected.scores["score"][0] <= 0.55 * plain.scores["score"][0]
    assert ["correct=True" in each.conclusion for each in (plain, corrected)] == [True, False]


@pytest.mark.parametrize("unit", [1e150, 1e-150, 0.3])
def test_the_unit_changes_no_weight(unit):
    table = drifting(120).with_columns(pl.col("a") * (1 + 9 * (pl.int_range(120) == 30)))
    base, scaled = (hn.combine(t, level=90, correct=True) for t in (table, table * unit))
    np.testing.assert_allclose(scaled.weights, base.weights, atol=1e-7)
    np.testing.assert_allclose(scaled.forecasts / unit, base.forecasts, rtol=1e-6, atol=1e-6)


@pytest.mark.parametrize("wild", [["y"], ["b"], ["y", *EXPERTS]])
@pytest.mark.parametrize("row", [0, 2, 30])
def test_one_absurd_row_leaves_everything_finite(wild, row):
    table = series().with_columns(pl.col(wild) + 1e250 * (pl.int_range(120) == row).cast(float))
    for fence in (True, False):
        result = hn.combine(table, level=90, correct=True, fence=fence, horizon=1, experts=EXPERTS)
        assert np.isfinite(result.forecasts[1:].to_numpy()).all()


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"level": 0.9}, "percentage between 1 and 100"),
        ({"level": [80, 100]}, "percentage between 1 and 100"),
        ({"level": "80"}, "must be a number"),
        ({"correct": 1}, "True or False"),
        ({"pool": None}, "True or False"),
    ],
)
def test_bad_options_are_refused(keywords, message):
    with pytest.raises(hn.HannanError, match=message):
        hn.combine(series(), **keywords)


def test_probabilities_have_no_intervals():
    with pytest.raises(hn.HannanError, match="probabilities"):
        hn.Combiner(2, level=80, loss="log")
