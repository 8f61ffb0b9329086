"""A day's table is read as the first day's was, and timed as in the whole history."""

import datetime as dt
import json
import pickle
from pathlib import Path

import polars as pl
import pytest
from series import EXPERTS, classes, panel

import hannan as hn
from hannan.forecasting.reading import read_panel

START = dt.date(2024, 1, 1)
TABLE = panel().with_columns(ds=START + pl.duration(days="ds"))


def on(day):
    return TABLE.filter(ds=START + dt.timedelta(day))


def stored(table, **keywords):
    return json.loads(json.dumps(read_panel(table, layout={}, **keywords).layout))


def test_a_day_is_timed_as_in_the_whole_history():
    layout = stored(TABLE.filter(pl.col("ds") < START + dt.timedelta(30)), horizon=2)
    today = on(30).drop("y", "d").with_columns(e=50.5).rename({"ds": "DS"})
    found = read_panel(today, horizon=2, layout=layout, outcomes=on(28)["ds", "unique_id", "y"])
    assert found.experts == ["a", "b", "c", "e"]
    assert found.made.tolist() == read_panel(TABLE, horizon=2).made[30::40].tolist()
    assert found.arrived["series", "outcome"].rows() == on(28)["unique_id", "y"].rows()
    assert found.arrived["ready"].to_list() == found.made.tolist()


@pytest.mark.filterwarnings("ignore:.*left out")
def test_nothing_is_guessed_again_from_a_few_rows():
    def typed(table):
        return table.with_columns(pl.col("ds").dt.strftime("%m/%d/%Y"), shelf=3.5)

    layout = stored(typed(TABLE))
    found = read_panel(typed(on(32)).with_columns(a=pl.int_range(3)), layout=layout)
    assert (found.experts, found.moments[0]) == (EXPERTS, dt.date(2024, 2, 2))
    assert read_panel(typed(on(33)), layout=layout).moments[0] == dt.date(2024, 2, 3)
    assert len(read_panel(on(32)["ds", "unique_id", "y"], layout=layout).arrived) == 3
    with pytest.raises(hn.HannanError, match="the times are numbers, and they were dates"):
        read_panel(panel(), layout=layout)


Y = pl.col("y")
HISTORY = TABLE.filter(pl.col("ds") < START + dt.timedelta(30))


@pytest.mark.parametrize(
    ("table", "column"),
    [
        (on(30).drop("y"), pl.lit(3.5).alias("shelf")),
        (on(30).drop("y"), (pl.col("a") + 20).alias("price")),
        (on(30).head(1), Y.round(1).alias("sold")),
        (on(30), (Y + 0.003).alias("sold")),
        (on(30), (Y - pl.col("a")).alias("gap")),
        (TABLE.filter(pl.col("ds").dt.day() >= 30), (1.19 * Y).alias("gross")),
        (TABLE, (Y + pl.col("a").sin() / 100).alias("other")),
    ],
)
def test_a_column_that_joins_is_screened(table, column):
    layout, table = stored(HISTORY, horizon=1), table.with_columns(column, e=pl.col("b") + 0.5)
    name = column.meta.output_name()
    with pytest.warns(hn.HannanWarning, match=f"left out '{name}'"):
        found = read_panel(table, horizon=1, layout=layout)
    assert found.experts == found.layout["columns"]["experts"] == [*EXPERTS, "e"]
    # It is judged afresh each day, and the user may name it.
    assert name not in found.layout["left_out"]
    named = read_panel(table, horizon=1, layout=layout, experts=["A", name])
    assert named.experts == ["a", name]


@pytest.mark.filterwarnings("ignore:.*left out")
@pytest.mark.parametrize("shops", [1, 3])
def test_a_rescaled_outcome_that_joins_is_left_out_once_five_outcomes_show_it(shops):
    layout = stored(HISTORY, horizon=1)
    for count, day in enumerate(range(30, 40), 1):
        table = on(day).head(shops).with_columns(gross=1.01 * Y, e=pl.col("a") + 0.1)
        found = read_panel(table, horizon=1, layout=layout)
        layout = json.loads(json.dumps(found.layout))
        assert "e" in found.experts
        assert count * shops < 5 or "gross" not in found.experts
    assert [*layout["trials"]] == ["gross"]


def test_classes_that_happened_arrive_as_their_positions():
    table = classes(10)
    layout, truth = stored(table, category="result"), table["ds", "y"].unique().sort("ds")
    found = read_panel(table.tail(3).drop("y"), category="result", layout=layout, outcomes=truth)
    happened = found.arrived.sort("time")["outcome"]
    assert [found.classes[int(each)] for each in happened] == truth["y"].to_list()


def test_a_result_is_pickled_without_its_table_and_a_released_one_opens():
    result = hn.combine(TABLE, method="mlpol")
    assert pickle.loads(pickle.dumps(result)).scores.equals(result.scores)
    old = pickle.loads(
        (Path(__file__).parents[1] / "stored/0.2.0/objects/combine.pickle").read_bytes()
    )
    rows = old.forecasts
    assert old.scores["score"][0] == pytest.approx(
        ((rows["combined"] - rows["y"]) ** 2).mean() ** 0.5
    )
    assert (rows["combined-lo-80"] <= rows["combined"]).all()


def test_results_that_the_first_release_pickled_show_what_they_showed_then():
    stored = Path(__file__).parents[1] / "stored/0.1.0/combine-panels.pickle"
    for result, then in pickle.loads(stored.read_bytes()):
        assert result.forecasts.to_dict(as_series=False) == then["forecasts"]
        assert result.weights.to_dict(as_series=False) == then["weights"]
        scores = result.scores.filter(pl.col("forecast").is_in(then["scores"]["forecast"]))
        assert scores["score"].to_list() == pytest.approx(then["scores"]["score"])
