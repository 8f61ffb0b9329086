import numpy as np
import pandas as pd
import pytest

import hannan as hn


@pytest.fixture
def table():
    rng = np.random.default_rng(0)
    sales = rng.normal(100, 10, 60)
    models = {name: sales + rng.normal(0, noise, 60) for name, noise in (("a", 2), ("b", 8))}
    return pd.DataFrame({"y": sales, **models}, pd.date_range("2024-01-01", periods=60))


@pytest.mark.parametrize("periods", [False, True])
def test_an_unnamed_index_of_times_orders_the_rows(table, periods):
    table = table.to_period() if periods else table
    newest_first = hn.combine(table[::-1]).forecasts["combined"]
    pd.testing.assert_series_equal(newest_first[::-1], hn.combine(table).forecasts["combined"])


def test_a_combiner_takes_pandas_na_as_missing():
    combiner = hn.Combiner(["a", "b"])
    assert combiner.predict({"a": 3, "b": pd.NA}) == 3
    combiner.update(pd.NA)
    assert combiner.predict([pd.NA, 5]) == 5


def test_a_deciders_file_is_not_mistaken_for_text(tmp_path):
    hn.Decider(path := tmp_path / "live.db", arms=["a"]).close()
    with pytest.raises(hn.HannanError, match="hannan live export"):
        hn.combine(path)


@pytest.mark.parametrize("copy", [lambda y: y, lambda y: y.round(1), lambda y: y.astype("f4")])
def test_a_copy_of_the_outcome_is_not_a_model(table, copy):
    copied = table.assign(actual=copy(table["y"]))
    tall = copied.rename_axis("ds").reset_index().melt(["ds", "y"], var_name="model")
    for layout in (copied, tall):
        with pytest.warns(hn.HannanWarning, match="left out 'actual' .a copy of the outcome"):
            assert hn.combine(layout).gain == hn.combine(table).gain
    with pytest.warns(hn.HannanWarning, match="used 'actual' as forecasts, though they equal"):
        assert hn.combine(copied, experts=["a", "actual"]).experts == ["a", "actual"]


@pytest.mark.parametrize(
    "names",
    [
        *("a_lower a_upper", "Lo.95 Hi.95", "ciLow ciHigh", "lwr upr", "q10 q90", "0.025 0.975"),
        *("a-ql-5 a-ql-95", "5% 95%", "lower_bound_80 upper_bound_80", "a_min", "A (lower)"),
        *("a_0.05 a_0.95", "a_unten a_oben", "L95 U95", "LCI UCI", "ymin ymax"),
    ],
)
def test_the_ends_of_an_interval_are_not_models(table, names):
    ends = dict(
        zip(names.split(" ", "(" not in names), (table["a"] - 3, table["a"] + 3), strict=False)
    )
    with pytest.warns(hn.HannanWarning, match="an end of an interval"):
        assert hn.combine(table.assign(**ends)).experts == ["a", "b"]


@pytest.mark.parametrize("names", ["x_upper z_upper", "x_q90 z_q90", "low high", "p1 p99", "1 2"])
def test_models_may_have_such_names(table, names):
    assert hn.combine(table.set_axis(["y", *names.split()], axis=1)).experts == names.split()


def test_a_name_is_never_taken_for_a_pattern(table, cli, tmp_path):
    named = table.rename(columns={"a": "^GSPC in $", "b": "*"}).rename_axis("ds")
    result = hn.combine(named)
    assert (result.gain, list(result.weights)) == (hn.combine(table).gain, ["^GSPC in $", "*"])
    for kind, read in (("csv", pd.read_csv), ("parquet", pd.read_parquet)):
        getattr(named, f"to_{kind}")(file := tmp_path / f"in.{kind}")
        done = cli("combine", file, "--weights", weights := tmp_path / f"out.{kind}", "--json")
        assert done.json["gain"] == pytest.approx(result.gain)
        assert list(read(weights)) == ["ds", "^GSPC in $", "*"]
    with pytest.raises(hn.HannanError, match=r"GSPC.* takes for a pattern; rename it"):
        hn.combine(named, outcome="^GSPC in $")
