import contextlib
import copy
import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest
from interpreting import interpreting
from series import (
    CLASSES,
    EXPERTS,
    LEVELS,
    LOSSES,
    METHODS,
    classes,
    combined,
    quantiles,
    series,
    table_for,
)

import hannan as hn


@pytest.fixture(params=METHODS)
def method(request):
    """A stream treats all rules alike, so only one is compiled. The tables' loops all are."""
    with contextlib.nullcontext() if request.param in ("auto", "mlpol") else interpreting():
        yield request.param


def stream(combiner, table):
    forecasts = []
    for row in table.iter_rows(named=True):
        forecasts.append(combiner.predict({name: row[name] for name in EXPERTS}))
        combiner.update(row["y"])
    return forecasts


@pytest.mark.parametrize("delay", [0, 5])
def test_streaming_gives_the_tables_forecasts(method, delay):
    table = series(gaps=0.3).with_columns(pl.when(pl.int_range(120) % 11 > 0).then("y"))
    combiner = hn.Combiner(EXPERTS, method=method, delay=delay)
    result = hn.combine(table, method=method, delay=delay)
    assert np.array_equal(stream(combiner, table), combined(result))
    assert tuple(combiner.weights) == result.weights.row(-1)


@pytest.mark.parametrize("loss", LOSSES)
def test_outcomes_that_arrive_late_act_as_a_delay(loss):
    table, keywords = table_for(loss, 60)
    combiner, forecasts = hn.Combiner(4, **keywords), []
    for t, row in enumerate(table[EXPERTS].to_numpy()):
        forecasts.append(combiner.predict(row))
        if t >= 3:
            combiner.update(table["y"][t - 3])
    assert combiner.pending == 3
    assert np.array_equal(forecasts, combined(hn.combine(table, delay=3, **keywords)))


@pytest.mark.filterwarnings("ignore:.*fence=False")
@pytest.mark.parametrize("batch", [1, 4])
def test_the_fence_the_correction_and_intervals_agree_with_the_table(batch, tmp_path):
    table = series(gaps=0.2).with_columns(
        pl.col("a") * (1 + 9 * (pl.int_range(120) == 30)),
        pl.when(pl.int_range(120) % 11 > 0).then(pl.col("y") + 500 * (pl.int_range(120) == 50)),
        ds=pl.int_range(120),
        cutoff=pl.int_range(120) // batch * batch - 1,
    )
    keywords, rows = {"level": [80, 95], "correct": True}, []
    combiner = hn.Combiner(EXPERTS, **keywords)
    for part in table.iter_slices(batch):
        for row in part[EXPERTS].iter_rows(named=True):
            forecast, (low, high) = combiner.predict(row), combiner.intervals[80]
            rows.append((forecast, combiner.correction, low, high))
        if len(rows) == 60:
            hn.save(combiner, tmp_path / "saved")
            combiner = hn.load(tmp_path / "saved")
        for outcome in part["y"]:
            combiner.update(outcome)
    names = ["combined", "correction", "combined-lo-80", "combined-hi-80"]
    np.testing.assert_array_equal(rows, hn.combine(table, **keywords).forecasts[names])


def test_the_fence_warns_once_of_each_kind():
    combiner, table = hn.Combiner(EXPERTS), series(60)
    wild = (
        pl.col("a") + 1e4 * (pl.int_range(60) % 20 == 9),
        pl.col("y") + 1e4 * (pl.int_range(60) == 40),
    )
    with pytest.warns(hn.HannanWarning) as caught:
        stream(combiner, table.with_columns(wild))
    assert [str(each.message).partition(" is far")[0] for each in caught] == [
        "Row 9: the forecast of 'a'",
        "Row 40: the outcome",
    ]


@pytest.mark.parametrize("sets", ["quantile", "category"])
def test_quantiles_and_classes_agree_with_the_table(sets, tmp_path):
    table, column, members, loss = {
        "quantile": (quantiles(1), "q", LEVELS, "pinball"),
        "category": (classes(40), "result", CLASSES, "log"),
    }[sets]
    table = table.with_columns(pl.when(pl.col("ds") % 3 > 0).then("b"))
    combiner, rows = hn.Combiner(EXPERTS, delay=1, loss=loss, **{sets: members}), []
    for part in table.partition_by("ds"):
        by_name = {name: dict(zip(members, part[name], strict=True)) for name in EXPERTS}
        rows.append(combiner.predict(by_name if len(rows) % 2 else part[EXPERTS].to_numpy().T))
        if len(rows) == 20:
            hn.save(combiner, tmp_path / "saved")
            combiner = hn.load(tmp_path / "saved")
        combiner.update(part["y"][0])
    result = hn.combine(table, delay=1, loss=loss, **{sets: column})
    np.testing.assert_array_equal(np.ravel(rows), combined(result))
    assert tuple(combiner.weights) == result.weights.row(-1)
    for bad, message in [([[1, 2]] * 4, "shape"), ({"a": {"x": 1}}, "unknown"), (3.0, "a list")]:
        with pytest.raises(hn.HannanError, match=message):
            combiner.predict(bad)
    with pytest.raises(hn.HannanError, match=r"unknown class|must be a number"):
        combiner.update("won")
    assert np.isnan(combiner.predict({})).all()


def waiting_combiner(method):
    combiner = hn.Combiner(EXPERTS, method=method, delay=2)
    stream(combiner, series(30, gaps=0.2))
    combiner.predict([50, 51, None, 49])
    return combiner


def continuation(combiner):
    combiner.update(50)
    return stream(combiner, series(30, seed=1))


def test_saved_and_copied_combiners_continue_exactly(method, tmp_path):
    combiner = waiting_combiner(method)
    hn.save(combiner, tmp_path / "saved")
    twins = [hn.load(tmp_path / "saved"), copy.copy(combiner), pickle.loads(pickle.dumps(combiner))]
    assert [continuation(twin) for twin in twins] == [continuation(combiner)] * 3


def test_any_sequence_or_mapping_gives_the_forecasts(tmp_path):
    rows = [(1, 3), np.array([1, 3]), np.array([1.0, 0, 3])[::2], pd.Series({"b": 3, "a": 1})]
    for experts in (2, iter("ab"), pd.Index(["a", "b"])):
        hn.save(hn.Combiner(experts), tmp_path / "saved")
        combiner = hn.load(tmp_path / "saved")
        assert [combiner.predict(row) for row in rows] == [2.0] * 4
    assert combiner.predict({"b": 7}) == 7
    assert np.isnan(combiner.predict({}))


def test_bad_input_is_refused_and_changes_nothing():
    combiner = waiting_combiner("auto")
    bad_rows = {
        "the forecast of 'b': inf is too large": [1, np.inf, 1, 1],
        "shape": np.ones(5),
        "numbers": ["a", "b", "c", "d"],
        "unknown expert 'aa'; did you mean 'a'": {"aa": 1.0},
    }
    for message, row in bad_rows.items():
        with pytest.raises(hn.HannanError, match=message):
            combiner.predict(row)
    for outcome in (np.inf, "3", [1.0], 1e305):
        with pytest.raises(hn.HannanError, match="outcome"):
            combiner.update(outcome)
    assert continuation(combiner) == continuation(waiting_combiner("auto"))
    with pytest.raises(hn.HannanError, match="no row is waiting"):
        combiner.update(1.0)


@pytest.mark.parametrize(("loss", "outcome"), [("percentage", 0.0), ("log", 2.0)])
def test_an_outcome_that_the_loss_cannot_take_is_refused(loss, outcome):
    combiner = hn.Combiner(1, loss=loss)
    combiner.predict([0.5])
    with pytest.raises(hn.HannanError, match=f"the {loss} loss"):
        combiner.update(outcome)
    assert combiner.pending == 1
