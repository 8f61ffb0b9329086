"""`hannan combine`, and what it shows."""

import subprocess
import sys

import numpy as np
import polars as pl
import pytest
from series import EXPERTS, classes, combined, panel, quantiles, series

import hannan as hn
from hannan.forecasting.demo import combine_polls


@pytest.fixture
def sales(tmp_path):
    """Two stores whose ids differ only by zeros, with the last day's sales not yet known."""
    table = panel(2).select(
        *EXPERTS,
        sales=pl.when(pl.col("ds") < 39).then("y"),
        store=pl.col("unique_id").replace({"s0": "007", "s1": "7"}),
        day=(pl.date(2024, 1, 20) + pl.duration(days="ds")).dt.strftime("%d/%m/%Y"),
    )
    table.reverse().write_csv(tmp_path / "sales.csv", separator=";", decimal_comma=True)
    return [tmp_path / "sales.csv", "--outcome", "Sales", "--time", "day", "--by", "store"]


def test_outputs_hold_the_librarys_result(cli, sales, tmp_path):
    files = [tmp_path / name for name in ("out.csv", "weights.parquet", "report.html")]
    done = cli(
        *("combine", *sales, "--delay", 2, "--method", "hedge", "--option", "eta=0.01"),
        *("--experts", "a,b", "--experts", "c", "--no-gradient"),
        *("--output", files[0], "--weights", files[1], "--report", files[2]),
    )
    assert (done.status, done.err) == (0, "")
    keywords = {"method": "hedge", "options": {"eta": 0.01}, "gradient": False}
    expected = hn.combine(panel(2).reverse(), experts=EXPERTS[:3], delay=2, **keywords)
    written = pl.read_csv(files[0], schema_overrides={"store": pl.String})
    assert written.columns == ["day", "store", "sales", "combined"]
    assert written["store"].unique(maintain_order=True).to_list() == ["7", "007"]
    np.testing.assert_allclose(written["combined"], combined(expected))
    np.testing.assert_allclose(pl.read_parquet(files[1]).drop("day", "store"), expected.weights)
    assert done.out.splitlines()[0] in files[2].read_text("utf-8").replace("&#x27;", "'")
    assert "2024-02-28" in done.out


def test_json_has_the_scores_and_the_upcoming_forecasts(cli, sales):
    data = cli("combine", *sales, "--json").json
    assert [row["forecast"] for row in data["scores"]][:3] == ["combined", "mean", "median"]
    assert data["gain_interval"][0] < data["gain"] < data["gain_interval"][1]
    assert [row["store"] for row in data["upcoming"]] == ["7", "007"]
    bare = cli("combine", *sales, "--json", "--no-scores").json
    assert bare == {key: data[key] for key in ("method", "rows", "experts", "upcoming")}


def test_mistakes_are_one_line(cli, sales):
    assert "it is an input" in cli("combine", *sales, "--output", sales[0]).error
    assert "KEY=VALUE" in cli("combine", *sales, "--option", "eta").error
    assert "whole number" in cli("combine", *sales, "--delay", "1.5").error
    assert "unknown column 'late'" in cli("combine", *sales, "--delay", "late").error
    assert "did you mean 'sales'" in cli("combine", sales[0], "--outcome", "sale").error


@pytest.mark.slow
def test_the_command_loads_no_heavy_library(sales):
    script = "import sys, hannan.cli.main as m; m.run(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "combine", *sales]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "hannan.forecasting.results.scores" in loaded
    assert not {"matplotlib", "pandas", "scipy.optimize", "scipy.stats"} & set(loaded)


@pytest.mark.parametrize(
    "table",
    [series(gaps=0.3), series(1), series().with_columns(y=None), panel(), panel(2, 1)],
    ids=["gaps", "one row", "no outcomes", "series", "short series"],
)
def test_plots_and_pages_keep_names_as_text(table):
    result = hn.combine(table.rename({"a": "<script>$\\frac$"}))
    assert len(result.plot().axes) == 3
    page = result._repr_html_()
    assert "&lt;script&gt;" in page
    assert "<script" not in page


def test_a_report_on_many_series_and_experts_stays_short(tmp_path):
    table = pl.DataFrame(np.random.default_rng(0).normal(size=(10_000, 65)))
    table = table.with_columns(y=0.0, unique_id=pl.int_range(10_000) // 10)
    hn.combine(table, method="mlpol").report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("<tr") < 45
    assert len(page) < 500_000
    assert "of 1,000 series" in page


@pytest.mark.filterwarnings("ignore:.*fence=False")
def test_the_flags_for_uncertainty_give_the_librarys_result(cli, tmp_path):
    table = panel().with_columns(
        pl.col("a") + 1e4 * (pl.int_range(120) == 9), pl.when(pl.col("ds") < 39).then("y")
    )
    table.write_parquet(file := tmp_path / "panel.parquet")
    flags = ["--level", "80,95", "--correct", "--no-pool", "--output", tmp_path / "out.parquet"]
    done = cli("combine", file, *flags, "--report", tmp_path / "page.html")
    expected = hn.combine(table, level=[80, 95], correct=True, pool=False).forecasts
    assert pl.read_parquet(tmp_path / "out.parquet").equals(expected)
    assert "Interval score" in done.out
    assert "row 10: the forecast of 'a'" in done.err
    page = (tmp_path / "page.html").read_text()
    assert "<h3>Calibration</h3>" in page
    assert "<h3>Wild values</h3>" in page
    assert cli("combine", file, "--no-fence", "--json").json["fenced"] == []
    assert "not 0.9" in cli("combine", file, "--level", "0.9").error
    refused = cli("combine", file, "--no-fence", "--submission", tmp_path / "new.csv")
    assert "a submission is made from" in refused.error


@pytest.mark.parametrize("scored", [True, False])
def test_plots_of_quantiles_classes_and_intervals(scored):
    cases = {
        "Outcomes at or below each quantile": (quantiles(), {"quantile": "q"}),
        "How often a class came true": (classes(), {"category": "result", "loss": "log"}),
        "Coverage over time": (series(), {"level": 90}),
    }
    for title, (table, keywords) in cases.items():
        result = hn.combine(table if scored else table.with_columns(y=None), **keywords)
        assert result.plot().axes[-1].get_title("left") == title


def test_the_demo_has_one_score_for_each_forecast_and_advises_no_flag():
    result = combine_polls()
    scores = dict(result.scores["forecast", "score"].rows())
    assert f"at {scores['combined']:.4g} against {scores[result.rival]:.4g}" in result.conclusion
    assert "--" not in result.conclusion
