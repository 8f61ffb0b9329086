"""Real data: opera's recorded predictions, the published scores, and the accuracy of `auto`."""

import warnings

import numpy as np
import polars as pl
import pytest
from series import combined

import hannan as hn
from hannan.forecasting.demo import approval_polls, combine_polls

OUTCOMES = {
    "electric_load_weekly": "load",
    "electric_load_daily_65_experts": "load",
    "flusight_us_all": "admissions",
}
RULES = {"MLpol": "mlpol", "EWA": "hedge", "FS": "fixedshare"}


def run(data, name, **keywords):
    with warnings.catch_warnings(action="error", category=hn.HannanWarning):
        warnings.filterwarnings("ignore", ".*fence=False")
        return hn.combine(
            data / "forecasts" / f"{name}.csv", outcome=OUTCOMES[name], horizon=1, **keywords
        )


@pytest.mark.parametrize("name", OUTCOMES)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("form", ["grad", "plain"])
def test_predictions_match_opera(data, name, rule, form):
    settings = pl.read_csv(data / "reference/opera_scores.csv")
    setting = settings.filter(dataset=name, run=f"{rule}_{form}").row(0, named=True)
    options = {key: setting[key] for key in ("eta", "alpha") if setting[key] is not None}
    result = run(data, name, method=RULES[rule], options=options, gradient=form == "grad")
    recorded = pl.read_csv(data / f"reference/opera_predictions_{name}.csv")
    np.testing.assert_allclose(combined(result), recorded[f"{rule}_{form}"], rtol=1e-6)
    assert result.scores["score"][0] == pytest.approx(setting["rmse"], rel=1e-6)


def test_published_scores_of_the_weekly_load(data):
    result = run(data, "electric_load_weekly", method="mlpol")
    scores = dict(result.scores.select("forecast", "score").iter_rows())
    published = {"combined": 1460, "mean": 1560, "best expert": 1480, "best fixed mix": 1440}
    assert {name: round(scores[name], -1) for name in published} == published
    assert result.expert_scores["best_mix_weight"].round(3).to_list() == [0.719, 0.201, 0.080]
    # The published weights are those for the week after the last.
    table = pl.read_csv(data / "forecasts/electric_load_weekly.csv").drop("date")
    longer = pl.concat([table, table.tail(1).with_columns(load=None)], how="vertical_relaxed")
    final = hn.combine(longer, outcome="load", horizon=1, method="mlpol").weights.row(-1)
    assert np.round(final, 3).tolist() == [0.577, 0.423, 0.0]


def test_best_fixed_mix_of_65_experts_is_optimal(data):
    name = "electric_load_daily_65_experts"
    result = run(data, name, method="mlpol")
    table = pl.read_csv(data / "forecasts" / f"{name}.csv")
    errors = table[result.experts].to_numpy() - table[["load"]].to_numpy()
    mixed = errors @ result.expert_scores["best_mix_weight"].to_numpy()
    # No step towards any expert helps. opera's search stops a little short, at 1262.06.
    assert (mixed @ errors).min() > (1 - 1e-9) * mixed @ mixed
    assert result.scores["score"][-1] == pytest.approx(np.mean(mixed**2) ** 0.5)
    assert result.scores["score"][-1] < 1262.06


def test_auto_beats_mlpol_and_the_mean(data):
    pairs = [(run(data, name), run(data, name, method="mlpol")) for name in OUTCOMES]
    keywords = {"outcome": "five_thirty_eight", "horizon": 1}
    polls = [hn.combine(approval_polls(), method=each, **keywords) for each in ("auto", "mlpol")]
    shares = []
    for auto, mlpol in [*pairs, polls]:
        assert auto.scores["gain"][1] > 0
        shares.append(auto.scores["score"][0] / mlpol.scores["score"][0])
    assert max(shares) < 1
    assert np.prod(shares) ** (1 / 4) <= 0.93


def test_the_demo_needs_no_outside_data():
    result = combine_polls()
    assert (len(result.forecasts), len(result.experts)) == (1001, 5)
    assert result.scores["gain"][1] > 0.2
