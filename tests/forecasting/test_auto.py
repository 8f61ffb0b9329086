"""The default method for points, against a plain transcription, and what it promises."""

import math

import numpy as np
import polars as pl
import pytest
from series import EXPERTS, LOSSES, combined, panel, probabilities, table_for

import hannan as hn

pytestmark = pytest.mark.filterwarnings("ignore:.*fence=False")

SLOPES = {
    "square": lambda p, y: 2 * (p - y),
    "pinball": lambda p, y: np.where(p > y, 0.2, -0.8),
    "log": lambda p, y: (p - y) / (p * (1 - p)),
}


def mlpol(regrets, heads, awake):
    v = (regrets**2).sum(0) + (regrets**2).max(initial=1e-300)
    weights = awake * np.maximum(regrets.sum(0) + heads * np.sqrt(v), 0) / v
    weights = weights if weights.any() else 1.0 * awake
    return weights / weights.sum()


class PlainSeries:
    def __init__(self, loss, gradient):
        self.loss, self.gradient, self.rounds = loss, gradient, 0
        self.regrets, self.verdicts = np.zeros((0, 4)), np.zeros((0, 5))
        self.losses, self.par, self.miss, self.rows = np.zeros(4), 0.0, 0.0, 0.0
        self.grams, self.sizes, self.fits = np.zeros((2, 5, 5)), np.zeros(2), np.zeros((2, 4))

    def logs(self):
        return np.log(self.losses / self.losses.mean() + 0.02)

    def fit(self, m, awake, pool):
        w = self.fits[m] * awake
        w = w / w.sum() if w.sum() > 1e-6 else awake / awake.sum()
        if pool:
            own, k = self.rounds / (self.rounds + 16), self.rounds
            mixed = (1 - own) * np.mean([s.grams[m] / s.sizes[m] for s in pool], axis=0)
            mixed += own * self.grams[m] / self.sizes[m] if k else 0
            a, span = mixed[1:, 1:], max(1, sum((1, 0.7)[m] ** i for i in range(k)))
            ridge = (4, 0.5)[m] * (own**2 + (1 - own**2) / len(pool)) / (span + 1)
            a = a + np.diag(ridge * (a.diagonal() + a.diagonal()[awake].mean()) + 1e-12)
            a = a + mixed[0, 1:] + mixed[1:, :1]
            for _ in range((2, 3)[m]):
                g, s = a @ w, w @ a @ w
                t = awake * np.maximum(w + (s - g) / np.maximum(a.diagonal() - 2 * g + s, 1e-12), 0)
                d = t / t.sum() - w
                w = w + (np.clip(-d @ g / (d @ a @ d), 0, 1) * d if d @ a @ d > 1e-18 else 0)
        self.fits[m] = w
        return w

    def forecast(self, x, pool):
        """For rows with the same gaps: each member's forecasts, and then their mix."""
        awake, own = ~np.isnan(x[0]), self.rounds / (self.rounds + 1)
        z = (1 - own) * np.mean([s.logs() for s in pool] or [0], axis=0)
        z = z + (own * self.logs() if own else 0)
        inverse = awake * np.exp(-(4 if self.loss == "square" else 8) * z)
        weights = [mlpol(self.regrets, 0, awake), inverse / inverse.sum()]
        weights += [self.fit(m, awake, pool) for m in range(2)]
        members = np.insert(np.nan_to_num(x) @ np.transpose(weights), 1, np.nanmedian(x, 1), 1)
        shares = mlpol(self.verdicts, np.array([0, 0.25, 1, 1, 0.5]), np.ones(5))
        return members, members @ (shares if pool else np.eye(5)[1])

    def learn(self, x, members, p, y):
        loss, slope, y = LOSSES[self.loss], SLOPES[self.loss], y[:, None]

        def regrets(own, rivals):
            linear = slope(own, y) * (own - rivals)
            return np.nansum(linear if self.gradient else loss(own, y) - loss(rivals, y), axis=0)

        self.regrets = np.vstack([self.regrets, regrets(members[:, :1], x)])
        self.verdicts = np.vstack([self.verdicts, regrets(p[:, None], members)])
        mean = np.nanmean(loss(x, y), axis=1, keepdims=True)
        rows = 0.9 * self.rows + np.arange(1, len(y) + 1)
        misses = 0.9 * self.miss + np.abs(members[:, 1] - y[:, 0]).cumsum()
        self.rows, self.miss, self.par = rows[-1], misses[-1], 0.9 * self.par + mean.sum()
        scale, self.rounds = math.sqrt(self.rows / self.par), self.rounds + 1
        self.losses = 0.8 * self.losses + scale * np.where(np.isnan(x), mean, loss(x, y)).sum(0)
        for m, discount in enumerate((1, 0.7)):
            own = members[:, 3 + m, None]
            residual = own - y
            if self.loss == "pinball":
                residual = 3 * (misses / rows)[:, None] * slope(own, y)
            terms = np.hstack([residual, np.nan_to_num(x - own)])
            self.grams[m] = discount * self.grams[m] + scale * terms.T @ terms
            size = np.nanmean((residual + x - own) ** 2, axis=1).sum()
            self.sizes[m] = discount * self.sizes[m] + scale * size


@pytest.mark.parametrize(
    ("loss", "gradient"), [("square", True), ("square", False), ("pinball", True), ("log", True)]
)
def test_a_panel_follows_the_formulas(loss, gradient):
    """Three series with three rows to a cutoff. The last starts late, and "d" misses cutoffs."""
    series, cutoff, lead = np.indices((3, 10, 3)).reshape(3, -1)
    values = probabilities(90) if loss == "log" else panel(3, 30).select("y", *EXPERTS)
    table = values.with_columns(unique_id=series, cutoff=3 * cutoff, ds=3 * cutoff + lead + 1)
    table = table.with_columns(pl.when((series + cutoff) % 4 > 0).then("d"))
    x, y = table[EXPERTS].to_numpy().reshape(3, 10, 3, 4), table["y"].to_numpy().reshape(3, 10, 3)
    plain, firsts, issued = [PlainSeries(loss, gradient) for _ in range(3)], [0, 0, 4], {}
    for c in range(10):
        for s in (s for s in range(3) if c > firsts[s]):
            plain[s].learn(x[s, c - 1], *issued[s, c - 1], y[s, c - 1])
        for s in (s for s in range(3) if c >= firsts[s]):
            issued[s, c] = plain[s].forecast(x[s, c], [each for each in plain if each.rounds])
    keywords = table_for(loss)[1] | {"gradient": gradient, "fence": False, "experts": EXPERTS}
    result = hn.combine(table.filter(cutoff >= np.take(firsts, series)), **keywords)
    expected = np.ravel([issued[key][1] for key in sorted(issued)])
    np.testing.assert_allclose(combined(result), expected, rtol=1e-8)


def test_no_order_unit_or_empty_column_changes_a_panel():
    table, keywords = panel(4, 30, gaps=0.1), {"horizon": 2, "level": 80}
    expected = hn.combine(table, **keywords).forecasts[:, -3:].to_numpy()
    units = np.array([1e150, 1, 1e-150, 0.3]).repeat(30)
    other = table.with_columns(pl.col("y", *EXPERTS) * units, e=pl.lit(None, float)).reverse()
    found = hn.combine(other, experts=["d", "e", "b", "a", "c"], **keywords).forecasts.reverse()
    np.testing.assert_allclose(found[:, -3:].to_numpy() / units[:, None], expected, rtol=1e-8)


def test_short_series_gain_from_each_other_and_unlike_ones_lose_little():
    def pooled_over_apart(count, rows, alike):
        rng = np.random.default_rng(0)
        noise = np.array([np.roll([0.5, 2, 2, 2], s * (not alike)) for s in range(count)])
        errors = rng.normal(size=(count * rows, 4)) * noise.repeat(rows, axis=0)
        series, time = np.indices((count, rows)).reshape(2, -1)
        table = pl.DataFrame(errors, EXPERTS).with_columns(unique_id=series, ds=time, y=0.0)
        both = [hn.combine(table, experts=EXPERTS, horizon=1, pool=p) for p in (True, False)]
        return np.divide(*(np.sqrt(np.mean(combined(each)[time > 0] ** 2)) for each in both))

    assert pooled_over_apart(60, 4, alike=True) < 0.9
    assert pooled_over_apart(12, 60, alike=False) < 1.05


def test_it_has_no_regret_against_an_adversary():
    """The outcome is always the end of [0, 1] that is farther from the forecast."""
    combiner, rng, rounds = hn.Combiner(3), np.random.default_rng(0), 20_000
    forecasts = rng.random((rounds, 3)) * 0.2 + np.array([0.0, 0.8, 0.5])
    outcomes, paid = np.zeros(rounds), 0.0
    for t, row in enumerate(forecasts):
        p = combiner.predict(row)
        outcomes[t] = float(p < 0.5)
        combiner.update(outcomes[t])
        paid += (p - outcomes[t]) ** 2
    table = pl.DataFrame(forecasts).with_columns(y=outcomes)
    result = hn.combine(table, experts=table.columns[:3], method="mlpol", horizon=1)
    assert paid - result.scores["score"][-1] ** 2 * rounds <= 2 * math.sqrt(rounds)


@pytest.mark.parametrize("loss", LOSSES)
def test_it_comes_close_to_the_best_fixed_mix(loss):
    table, keywords = table_for(loss, 3000)
    table = table if loss == "log" else table + 200
    scores = hn.combine(table, horizon=1, **keywords).scores["score"]
    assert scores[0] < 1.015 * scores[-1] < scores[1]


def test_it_follows_a_change_of_leader_and_takes_many_experts():
    for n in (5, 400):
        rng = np.random.default_rng(0)
        errors = rng.normal(3, 1, (600, n))
        errors[:300, 0], errors[300:, 1] = rng.normal(0, 0.3, (2, 300))
        table = pl.DataFrame(errors)
        result = hn.combine(table.with_columns(y=0.0), experts=table.columns, horizon=1)
        assert result.scores["score"][0] < 0.5 * result.scores["score"][-1]
