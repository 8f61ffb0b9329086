"""The tables of forecast hubs, as they are published, and outcomes in a second table."""

import datetime as dt
import warnings

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal
from series import classes, combined, long, panel, quantiles, series

import hannan as hn

pytestmark = pytest.mark.filterwarnings("ignore:.*fence=False")


def hub_tables():
    """A hub's model output with two horizons, and its target data."""
    week = pl.lit(dt.date(2024, 1, 6)) + pl.duration(weeks="ds")
    rows = long(quantiles(2, 12)).with_columns(location=pl.format("0{}", "unique_id"), date=week)
    output = rows.join(pl.DataFrame({"horizon": [0, 1]}), how="cross").select(
        model_id="model",
        reference_date=pl.col("date") - pl.duration(weeks="horizon"),
        target=pl.lit("wk inc"),
        horizon="horizon",
        location="location",
        target_end_date="date",
        output_type=pl.lit("quantile"),
        output_type_id=pl.col("q").cast(str),
        value="value",
    )
    return output, rows.select("date", "location", value="y").unique(maintain_order=True)


def test_a_hubs_files_give_a_submission(cli, tmp_path):
    output, truth = hub_tables()
    other = output.head(3).with_columns(output_type=pl.lit("pmf"), output_type_id=pl.lit("up"))
    pl.concat([other, output]).write_csv(forecasts := tmp_path / "output.csv")
    truth.write_csv(outcomes := tmp_path / "truth.csv")
    done = cli("combine", forecasts, "--outcomes", outcomes, "--submission", tmp_path / "new.csv")
    assert done.status == 0, done.err
    assert "left out 3 other rows" in done.err
    assert "WIS" in done.out
    joined = output.join(
        truth.rename({"date": "target_end_date", "value": "observed"}),
        ["target_end_date", "location"],
        maintain_order="left",
    )
    parts = {"model": "model_id", "forecast": "value", "time": "target_end_date", "by": "location"}
    parts |= {"cutoff": "reference_date", "quantile": "output_type_id", "outcome": "observed"}
    result = hn.combine(joined, **parts)
    like = output.filter(model_id="a").drop("model_id")
    rounds = like.with_columns(value=combined(result)).sort("reference_date", maintain_order=True)
    first, *_, latest = rounds.partition_by("reference_date")
    assert_frame_equal(result.submission, latest)
    assert_frame_equal(result.submission_of(first["reference_date"][0]), first)
    assert_frame_equal(pl.read_csv(tmp_path / "new.csv", schema=like.schema), result.submission)


def test_a_hubs_folder_is_read_as_it_is_and_its_types_are_kept(cli, tmp_path):
    output, truth = hub_tables()
    output = output.with_columns(pl.col("value").round().cast(int)).filter(pl.col("horizon") == 0)
    truth.write_csv(outcomes := tmp_path / "truth.csv")
    for (model, date), rows in output.group_by("model_id", "reference_date"):
        (own := tmp_path / "model-output" / model).mkdir(parents=True, exist_ok=True)
        (own / "README.md").write_text("About this model")
        rows = rows.drop("model_id")
        if model == "a":
            rows.write_parquet(own / f"{date}-a.parquet")
        else:
            rows.select(sorted(rows.columns)).write_csv(own / f"{date}-{model}.csv")
    arguments = ["combine", tmp_path / "model-output", "--outcomes", outcomes, "--submission"]
    done = cli(*arguments, file := tmp_path / "2024-02-03-us.parquet")
    assert done.status == 0, done.err
    expected = hn.combine(output, outcomes=truth).submission_of("2024-02-03")
    types = {"horizon": pl.Int32, "output_type_id": pl.Float64, "value": pl.Int32}
    assert_frame_equal(pl.read_parquet(file), expected.cast(types))
    assert "no round 2024-02-04" in cli(*arguments, tmp_path / "2024-02-04-us.csv").error
    (broken := tmp_path / "model-output/b/2024-01-13-b.csv").write_text(
        broken.read_text().replace(",0.25,", ",1.25,")
    )
    with pytest.raises(hn.HannanError, match=r"row 3 of .*2024-01-13-b.csv, column"):
        hn.combine(tmp_path, outcomes=outcomes)
    with pytest.raises(hn.HannanError, match="give the hub's folder"):
        hn.combine(broken, outcomes=outcomes)


def test_a_submission_has_whole_counts_and_true_probabilities():
    output, truth = hub_tables()
    whole = pl.when(location="01").then(pl.col("value").round()).otherwise("value")
    rows = hn.combine(output.with_columns(whole), outcomes=truth).submission
    assert (rows["value"] % 1 == 0).equals(rows["location"] == "01")
    sure = pl.when(pl.col("ds") % 2 == 1).then(1.0 * (pl.col("result") == "home"))
    table = long(classes()).with_columns(value=sure.otherwise("value"))
    assert hn.combine(table, category="result").submission["value"].max() == 1


@pytest.mark.parametrize(("forecast", "happened"), [("1d", "1h"), ("1h", "1d"), ("1mo", "1d")])
def test_outcomes_of_other_periods_are_not_matched(forecast, happened):
    def dated(every):
        return series().with_columns(
            ds=pl.datetime_range(dt.date(2001, 1, 1), dt.date(2012, 1, 1), every).head(120)
        )

    with pytest.raises(hn.HannanError, match="one outcome for each period that is forecast"):
        hn.combine(dated(forecast).drop("y"), outcomes=dated(happened).select("ds", "y"))


def test_series_do_not_share_outcomes_and_case_does_not_part_them():
    table = panel().drop("y")
    with pytest.raises(hn.HannanError, match=r"no column 'unique_id', so .* would share"):
        hn.combine(table, outcomes=panel(1).select("ds", "y"))
    truth = panel().select("ds", "y", pl.col("unique_id").str.to_uppercase())
    assert hn.combine(table, outcomes=truth).forecasts.equals(hn.combine(panel()).forecasts)


def test_outcomes_that_do_not_match_are_pointed_out():
    output, truth = hub_tables()
    with pytest.raises(hn.HannanError, match="no row of the table matches"):
        hn.combine(output, outcomes=truth.cast({"location": int}))
    with pytest.raises(hn.HannanError, match="the outcome is in doubt, as row 0 has another"):
        hn.combine(output, outcomes=pl.concat([truth, truth.with_columns(value=1.0)]))
    with pytest.warns(hn.HannanWarning, match="no outcomes for the location '01'"):
        hn.combine(output, outcomes=truth.filter(location="00"))


def heard(*tables, **keywords):
    """The result, and its warnings as one text."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        result = hn.combine(*tables, **keywords)
    return result, " ".join(str(each.message) for each in caught)


def test_several_targets_and_types_in_a_file_written_by_r(tmp_path):
    output, truth = hub_tables()
    rates = output.with_columns(pl.col("value") / 1000, target=pl.lit("wk rate"))
    peaks = output.head(5).with_columns(target=pl.lit("peak"), horizon=None, target_end_date=None)
    means = output.head(5).with_columns(output_type=pl.lit("mean"), output_type_id=None)
    samples = output.head(5).with_columns(output_type=pl.lit("sample"), output_type_id=pl.lit("s1"))
    whole = pl.concat([peaks, output, means, rates, samples], how="vertical_relaxed")
    whole.write_csv(file := tmp_path / "output.csv", null_value="NA")
    with pytest.raises(hn.HannanError, match="'wk rate' would share their outcomes"):
        heard(file, outcomes=truth)
    oracle = pl.concat(
        truth.select(
            "location",
            target_end_date="date",
            target=pl.lit(target),
            horizon=None,
            output_type=pl.lit(kind),
            output_type_id=None,
            oracle_value=pl.col("value") / divisor,
        )
        for target, divisor in (("wk inc", 1), ("wk rate", 1000))
        for kind in ("quantile", "mean")
    )
    oracle.write_csv(outcomes := tmp_path / "oracle.csv", null_value="NA")
    result, said = heard(file, outcomes=outcomes, pool=False)
    assert "left out 15 other rows" in said
    alone = combined(hn.combine(output, outcomes=truth, pool=False))
    np.testing.assert_allclose(combined(result), np.append(alone, alone / 1000))
    assert result.submission.columns == output.columns[1:]


def test_models_may_miss_weeks_places_and_levels():
    output, truth = hub_tables()
    model, week = pl.col("model_id"), pl.col("reference_date").rank("dense")
    late = (model == "b") & (week < 5)
    local = (model == "c") & (pl.col("location") == "01")
    rough = (model == "d") & (week % 2 == 0)
    ragged = output.filter(~late, ~local, ~(rough & (pl.col("output_type_id") == "0.25")))
    result, said = heard(ragged.to_pandas(), outcomes=truth.to_pandas())
    assert "the forecast of 'd' lacks a level" in said
    expected = hn.combine(output.filter(~late, ~local, ~rough), outcomes=truth)
    np.testing.assert_allclose(combined(result), combined(expected))
    assert np.isfinite(combined(result)).all()


def test_a_week_that_is_still_being_forecast_is_not_yet_known():
    output, truth = hub_tables()
    before = output.filter(horizon=0).with_columns(
        pl.col("reference_date") + pl.duration(weeks=1), horizon=pl.col("horizon") - 1
    )
    output, week = pl.concat([output, before]), truth["date"][5]
    changed = truth.with_columns(pl.col("value") * (1 + 0.03 * (pl.col("date") == week)))
    first, second = (heard(output, outcomes=each)[0].forecasts for each in (truth, changed))
    moved = first.filter(first["combined"] != second["combined"])
    assert moved["reference_date"].min() == week + dt.timedelta(weeks=2)


def test_of_snapshots_taken_afterwards_the_latest_counts():
    output, truth = hub_tables()
    final = truth.with_columns(as_of=dt.date(2024, 6, 1))
    early = truth.head(9).with_columns(pl.col("value") * 0.8, as_of=dt.date(2024, 5, 1))
    result = hn.combine(output, outcomes=pl.concat([early, final]))
    assert result.forecasts.equals(hn.combine(output, outcomes=truth).forecasts)


def test_an_older_hubs_point_forecasts_are_left_out():
    output, truth = hub_tables()
    older = output.select(
        "location",
        "target_end_date",
        "value",
        model="model_id",
        forecast_date=pl.col("reference_date") - pl.duration(days=5),
        target=pl.format("{} wk ahead inc death", pl.col("horizon") + 1),
        type="output_type",
        quantile=pl.col("output_type_id").cast(float),
    )
    points = older.filter(quantile=0.5).with_columns(type=pl.lit("point"), quantile=None)
    table = pl.concat([older, points], how="vertical_relaxed")
    result, said = heard(table, outcomes=truth, quantile="quantile", by="location")
    assert f"left out {len(points)} other rows" in said
    np.testing.assert_allclose(combined(result), combined(hn.combine(output, outcomes=truth)))


def test_a_hubs_classes_with_their_oracle():
    table, week = classes(30), pl.lit(dt.date(2024, 1, 6)) + pl.duration(weeks="ds")
    task = {"target_end_date": week, "output_type": pl.lit("pmf"), "output_type_id": "result"}
    output = long(table).select("value", model_id="model", **task)
    oracle = table.select(oracle_value=(pl.col("y") == pl.col("result")).cast(float), **task)
    expected = combined(hn.combine(table, category="result", loss="log"))
    result = hn.combine(output, outcomes=oracle, category="output_type_id", loss="log")
    np.testing.assert_allclose(combined(result), expected)
    with pytest.raises(hn.HannanError, match="category='output_type_id'"):
        hn.combine(output, outcomes=oracle)


def test_a_forecast_is_never_matched_by_the_day_when_it_was_made():
    output, truth = hub_tables()
    keywords = {"time": "reference_date", "by": ["location", "horizon"], "delay": "horizon"}
    with pytest.raises(hn.HannanError, match="needs the date that each row forecasts"):
        hn.combine(output.drop("target_end_date"), outcomes=truth)
    with pytest.raises(hn.HannanError, match="needs the time's column, 'reference_date'"):
        hn.combine(output.drop("target_end_date"), outcomes=truth, **keywords)


def test_a_hubs_point_forecasts_need_no_names():
    output, truth = hub_tables()
    medians = output.filter(output_type_id="0.5").with_columns(
        output_type=pl.lit("median"), output_type_id=None
    )
    parts = {"model": "model_id", "forecast": "value", "time": "target_end_date", "by": "location"}
    expected = hn.combine(medians, outcomes=truth, cutoff="reference_date", **parts)
    assert hn.combine(medians, outcomes=truth).weights.equals(expected.weights)


def test_point_forecasts_may_have_their_outcomes_apart():
    table = panel()
    truth = table.select("ds", "unique_id", "y").filter(pl.col("ds") < 38).reverse()
    expected = hn.combine(table.with_columns(pl.when(pl.col("ds") < 38).then("y")))
    assert hn.combine(table.drop("y"), outcomes=truth).forecasts.equals(expected.forecasts)


@pytest.mark.parametrize("season", ["flu_2023", "flu_2024"])
def test_real_seasons_beside_the_hubs_ensemble(data, season):
    hub = pl.read_parquet(data / "panels" / f"{season}.parquet")
    result = hn.combine(hub.filter("is_expert"), quantile="output_type_id")
    keys = ["location", "reference_date", "horizon", "output_type_id"]
    rows = hub.filter(model_id="FluSight-ensemble").join(result.forecasts, keys)
    errors = -pl.col("combined", "value") + pl.col("observed")
    losses = rows.select("location", ((errors * (pl.col(keys[-1]) - (errors < 0))).name.keep()))
    totals = losses.group_by("location").sum()
    assert np.exp((totals["combined"] / totals["value"]).log().mean()) <= 0.95
