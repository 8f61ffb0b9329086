"""What only looks like a forecast, or like an outcome."""

import datetime as dt

import numpy as np
import polars as pl
import pytest
from series import EXPERTS, classes, combined, long, panel, quantiles, series

import hannan as hn
from hannan.forecasting.reading import read_panel

pytestmark = pytest.mark.filterwarnings("error::hannan.HannanWarning")

ROW, Y, A = pl.int_range(pl.len()), pl.col("y"), pl.col("a")
WAVE = (ROW / 3).sin()


def combine(table, **keywords):
    return hn.combine(table, horizon=1, method="mlpol", **keywords)


STRAYS = {
    "errors": {"e1": Y - A, "e2": (Y - A).abs(), "e3": (Y - A) ** 2, "e4": (A - Y) / Y},
    "components": {"trend": A - WAVE, "weekly": WAVE, "additive_terms": WAVE},
    "inputs": {
        "shelf": 3 + WAVE,
        "on_offer": ROW % 7 // 6,
        "revenue": 9 * Y,
        "Price (EUR)": A + A * WAVE / 5,
    },
    "multiples": {"gross": 1.19 * Y, "billed": (1.19 * Y).round(2), "net": (Y / 1.07).round(2)},
    "lines": {"shipped": (0.9 * Y + 4.95).round(2), "shifted": Y + 0.5},
    "a version": {"restated": Y + WAVE / 100},
    "versions": {"prelim": Y + WAVE / 100, "revised": Y - WAVE**2 / 100},
}


@pytest.mark.parametrize("kind", STRAYS)
def test_other_numbers_are_left_out_unless_they_are_named(kind):
    sizes = pl.col("y", *EXPERTS) * 10 ** (ROW // 40)
    for table in (series(), panel().with_columns(sizes)):
        mixed = table.with_columns(**STRAYS[kind])
        with pytest.warns(hn.HannanWarning, match="left out"):
            assert np.array_equal(combined(combine(mixed)), combined(combine(table)))
    assert combine(mixed, experts=["b", *STRAYS[kind]]).experts == ["b", *STRAYS[kind]]


def test_errors_and_prices_are_found_where_they_are_not_far():
    centred = series().with_columns(pl.all() - Y.mean())
    with pytest.warns(hn.HannanWarning, match="'gap', 'diff' .a model's errors"):
        found = combine(centred.select("y", "b", gap=Y - pl.col("b"), diff=Y - A, a=A))
    assert found.experts == ["b", "a"]
    with pytest.warns(hn.HannanWarning, match="'tariff' .far from"):
        assert combine(series().with_columns(tariff=70 + WAVE)).experts == EXPERTS


def test_a_rescaled_outcome_is_told_from_a_model_that_is_in_step():
    table = series(30).select("a", "b", y=pl.when(ROW < 28).then(Y.round()))
    with pytest.warns(hn.HannanWarning, match="'fee' .the outcome on another scale"):
        assert combine(table.with_columns(fee=1.1 * Y.fill_null(0) + 2)).experts == ["a", "b"]
    steady = pl.DataFrame({"y": 100 * 1.02 ** np.arange(30)}).select(Y.round())
    steady = steady.with_columns(naive=Y.shift(), rough=Y + 3 * WAVE)
    assert combine(steady).experts == ["naive", "rough"]


@pytest.mark.parametrize("rivals", [["a"], ["a", "b"]])
def test_a_near_copy_among_few_rivals_is_refused_unless_it_is_named_or_looks_ahead(rivals):
    table = series().select("y", *rivals, other=Y + WAVE / 100)
    with pytest.raises(hn.HannanError, match="'other' is so near the outcome that it may be"):
        combine(table)
    ahead = table.with_columns(pl.when(ROW < 119).then(Y))
    for found in (combine(ahead), combine(table, experts=[*rivals, "other"])):
        assert found.experts == [*rivals, "other"]
    # It is far better than these, but not than the last outcome.
    poor = table.with_columns((pl.col(rivals) - Y) * 20 + Y, other=Y + WAVE / 4)
    assert combine(poor, fence=False).experts == [*rivals, "other"]


def test_near_copies_do_not_hide_each_other():
    table = series().with_columns(till=Y + WAVE / 100, ledger=Y - WAVE**2 / 100)
    with pytest.raises(hn.HannanError, match="'till' is so near the outcome that it may be"):
        read_panel(table)
    with pytest.warns(hn.HannanWarning, match="left out 'till', 'ledger' .so near"):
        found = read_panel(
            table.with_columns(pl.when(ROW < 119).then(pl.col("y", "till", "ledger")))
        )
    assert found.experts == EXPERTS
    # Two fair models beside two that failed are no better than the last outcome.
    failed = series().with_columns((pl.col("c", "d") - Y) * 500 * WAVE + Y)
    assert read_panel(failed).experts == EXPERTS


TIME, HIT = pl.col("ds"), 1.0 * (pl.col("result") == Y)


@pytest.mark.parametrize(
    "column", [Y, 1.19 * Y, 3.5 + TIME.sin(), Y + (A - Y).mean().over("ds", "unique_id") / 500]
)
def test_other_numbers_are_left_out_of_quantiles(column):
    table = quantiles()
    layout = read_panel(table, quantile="q", layout={}).layout
    for day in (None, layout):
        with pytest.warns(hn.HannanWarning, match="left out 'other'"):
            found = read_panel(table.with_columns(other=column), quantile="q", layout=day)
        assert np.array_equal(found.forecasts, read_panel(table, quantile="q").forecasts)


@pytest.mark.parametrize("shaped", [long, pl.DataFrame.clone])
def test_a_copy_of_the_outcome_is_left_out_of_sets(shaped):
    tables = quantiles().with_columns(d=Y), classes().with_columns(d=HIT)
    for table, sets in zip(tables, ({"quantile": "q"}, {"category": "result"}), strict=True):
        with pytest.warns(hn.HannanWarning, match="left out 'd' .a copy of the outcome"):
            assert read_panel(shaped(table), **sets).experts == ["a", "b", "c"]


def test_quantiles_that_were_overwritten_are_gaps():
    table, kept = quantiles(), pl.when(TIME >= 35).then("b")
    with pytest.warns(hn.HannanWarning, match="105 cells of 'b', which equal the outcome"):
        found = read_panel(table.with_columns(b=kept.otherwise(Y)), quantile="q")
    expected = read_panel(table.with_columns(kept), quantile="q")
    assert np.array_equal(found.forecasts, expected.forecasts, equal_nan=True)


def test_high_quantiles_of_small_counts_are_not_far():
    sales = np.random.default_rng(0).poisson(0.3, 300) * 1.0
    table = pl.DataFrame({"y": sales}).with_columns(ds=ROW, a=1.5 + WAVE / 4, naive=Y.shift())
    assert read_panel(table, loss="pinball", quantile=0.95).experts == ["a", "naive"]
    sets = pl.concat(table.with_columns(A + q - 0.9, q=q) for q in (0.9, 0.95, 0.99))
    assert read_panel(sets, quantile="q").experts == ["a", "naive"]
    with pytest.warns(hn.HannanWarning, match="'shelf' .far from"):
        read_panel(table.with_columns(shelf=9 + WAVE), loss="pinball", quantile=0.95)


def test_poor_and_plain_models_stay():
    table = series().with_columns(biased=A + 12, flat=Y.mean(), noisy=A + 40 * WAVE, trend=A + 1)
    table = table.with_columns(SES=A + 9 * WAVE)  # exponential smoothing, and no squared errors
    assert combine(table).experts == table.columns[1:]
    sales = np.random.default_rng(0).poisson(0.2, 600) * 1.0
    sparse = pl.DataFrame({"y": sales}).with_columns(
        zero=0.0, rate=0.2 + WAVE / 50, same=0.2 + WAVE / 49, naive=Y.shift(), weekly=Y.shift(7)
    )
    assert combine(sparse).experts == sparse.columns[1:]
    counts = series(2000).with_columns(pl.all().round())
    assert combine(counts).expert_scores["rows"].to_list() == [2000] * 4


@pytest.mark.parametrize(
    "name", ["m1_monthly", "m3_monthly", "m3_yearly", "tourism_yearly", "intermittent"]
)
def test_real_models_stay(data, name):
    table = pl.read_parquet(data / "panels" / f"{name}.parquet")
    models = [each for each in table.columns[4:] if "-80" not in each]
    assert read_panel(table.select(*table.columns[:4], *models)).experts == models


@pytest.mark.parametrize("cells", [ROW < 100, ROW % 9 == 0], ids=["closed", "filled gaps"])
@pytest.mark.parametrize("digits", [0, 6])
def test_forecasts_that_were_overwritten_are_gaps(cells, digits):
    table = series().with_columns((pl.all() * 100).round(digits), ds=ROW)
    expected = combined(combine(table.with_columns(b=pl.when(~cells).then("b"))))
    table = table.with_columns(b=pl.when(cells).then("y").otherwise("b"))
    for layout, experts in ((table, None), (table, EXPERTS), (long(table), None)):
        with pytest.warns(hn.HannanWarning, match="cells of 'b', which equal the outcome"):
            assert np.array_equal(combined(combine(layout, experts=experts)), expected)


def test_a_short_plan_in_whole_numbers_may_be_overwritten():
    table = series(36).with_columns((pl.all() * 3).round())
    with pytest.warns(hn.HannanWarning, match="cells of 'b'"):
        found = combine(table.with_columns(b=pl.when(ROW < 30).then(Y).otherwise("b")))
    assert found.expert_scores["rows"][1] <= 6


def test_a_plan_may_be_overwritten_with_rounded_actuals_in_every_closed_period():
    table = series().with_columns(pl.when(ROW < 110).then(Y))
    with pytest.warns(hn.HannanWarning, match="110 cells of 'b'"):
        found = combine(table.with_columns(b=pl.coalesce(Y.round(1), "b")), experts=EXPERTS)
    assert found.expert_scores["rows"].to_list() == [110, 0, 110, 110]


@pytest.mark.parametrize("loss", ["square", "percentage"])
def test_zeros_that_fill_the_end_are_not_outcomes(loss):
    table, past = panel(), pl.col("ds") < 36
    with pytest.warns(hn.HannanWarning, match="row 36: took 12 of the outcomes as not known"):
        found = combine(table.with_columns(Y * past), loss=loss)
    expected = combine(table.with_columns(pl.when(past).then(Y)), loss=loss)
    assert found.forecasts.equals(expected.forecasts)
    assert found.scores.equals(expected.scores)


def test_zeros_that_may_be_true_are_scored_unless_they_lie_ahead():
    closed = series().with_columns(Y * (ROW % 7 != 0))
    one_shop = panel().with_columns(Y * (ROW < 115))
    sparse = series().with_columns(pl.all() / 200).with_columns(y=1.0 * (ROW % 25 == 0))
    for table in (closed, one_shop, sparse):
        assert combine(table).scores["rows"][0] == 120
    dated = sparse.with_columns(ds=dt.date.today() + pl.duration(days=ROW - 110))
    with pytest.warns(hn.HannanWarning, match="their periods are not over"):
        assert combine(dated).scores["rows"][0] == 110
    with pytest.warns(hn.HannanWarning, match="their periods are not over"):
        assert combine(dated.with_columns(Y - 999 * (ROW > 109))).scores["rows"][0] <= 111


def test_the_total_so_far_of_this_month_is_not_an_outcome():
    months = pl.lit(dt.date.today().replace(day=1)).dt.offset_by(pl.format("{}mo", ROW - 119))
    table = series().with_columns(Y / (1 + (ROW == 119)), ds=months)
    with pytest.warns(hn.HannanWarning, match="their periods are not over"):
        assert combine(table).forecasts["y"][-1] is None


def test_a_name_in_two_spellings_is_one_series_unless_they_meet(tmp_path):
    table, name = panel(), pl.col("unique_id")
    typed = pl.when(ROW % 5 == 4).then(name.str.to_uppercase()).otherwise(name)
    table.with_columns(unique_id=typed).write_csv(file := tmp_path / "typed.csv")
    assert combine(file).forecasts["unique_id"].equals(table["unique_id"])
    table.with_columns(name.replace("s1", "S0")).write_csv(file)
    assert len(combine(file).series_scores) == 3
