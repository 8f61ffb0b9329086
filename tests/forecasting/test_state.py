"""The daily job, against the backtest on the whole history."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal
from series import EXPERTS, TREE, classes, combined, long, panel, quantiles, shops

import hannan as hn
from hannan.forecasting.days import rows, store

pytestmark = pytest.mark.filterwarnings("error::hannan.HannanWarning", "ignore:.*fence=False")

DAY, NO_OUTCOME = pl.col("ds"), {"y": pl.lit(None, float)}


@pytest.fixture
def state(tmp_path):
    return tmp_path / "sales.hannan"


def windows(days=12):
    """Each day has forecasts for the next three. Series and models join and leave."""
    table = panel(3, days + 3, gaps=0.1).join(pl.DataFrame({"lead": [1, 2, 3]}), how="cross")
    table = table.with_columns(pl.col(EXPERTS) + pl.col("lead") / 3, cutoff=DAY - pl.col("lead"))
    cutoff, name = pl.col("cutoff"), pl.col("unique_id")
    table = table.with_columns(pl.when(cutoff >= 5).then("b"), pl.when(cutoff < 9).then("c"))
    absent = (name == "s0") & (cutoff < 3) | (name == "s2") & (cutoff > 7)
    return table.filter(cutoff.is_between(0, days - 1), ~absent).drop("lead")


def same(days, whole):
    found, expected = pl.concat(days), whole.forecasts
    keys = [
        name for name in ("unique_id", "ds", "cutoff", "horizon", "q", "result") if name in found
    ]
    assert_frame_equal(*(each.drop("y").sort(keys) for each in (found, expected)), rel_tol=1e-9)


def without_empty(table):
    return table.drop([column.name for column in table if column.is_null().all()])


@pytest.mark.parametrize(
    "keywords",
    [{"level": [80, 95], "correct": True}, {"pool": False}, {"method": "mlpol"}],
    ids=str,
)
def test_days_give_the_backtest_as_series_and_models_join_and_leave(state, keywords):
    table, days = windows(), []
    for day in range(12):
        today = without_empty(table.filter(cutoff=day).drop("y"))
        outcomes = table.filter(ds=day)["unique_id", "ds", "y"].unique() if day else None
        days.append(hn.combine(today, outcomes=outcomes, state=state, **keywords).forecasts)
    same(days, hn.combine(table, **keywords))


@pytest.mark.parametrize("given", ["yesterday", "everything", "early"])
@pytest.mark.parametrize("layout", [lambda table: table, long], ids=["wide", "long"])
def test_a_history_and_then_days_with_earlier_rows(state, given, layout):
    table = panel(2, 20).with_columns(DAY.cast(pl.Date))
    number, keywords = DAY.cast(int), {"horizon": 2, "level": 80}
    days = [hn.combine(layout(table.filter(number < 14)), state=state, **keywords).forecasts]
    for day in range(14, 20):
        parts = {"yesterday": number.is_in([day - 2, day]), "everything": number <= day}
        today = table.filter(parts.get(given, number == day))
        today = today.with_columns(pl.when((number <= day - 2) | (given == "early")).then("y"))
        result = hn.combine(layout(today), state=state, **keywords)
        days.append(result.forecasts.filter(number == day))
    same(days, hn.combine(table, **keywords))


@pytest.mark.parametrize(
    ("table", "keywords"),
    [
        (quantiles(2, 8), {"quantile": "q", "horizon": 1}),
        (classes(8), {"category": "result", "loss": "log", "horizon": 1}),
        (shops().filter(DAY < 16), {"hierarchy": TREE, "level": 80}),
    ],
    ids=["quantiles", "classes", "hierarchy"],
)
def test_sets_and_sums(state, table, keywords):
    parts = table.sort("ds").partition_by("cutoff" if "cutoff" in table else "ds")
    days = [hn.combine(part, state=state, **keywords).forecasts for part in parts]
    same(days, hn.combine(table, **keywords))


def test_forecasts_without_a_cutoff_are_taken_to_be_made_now(state):
    """As statsforecast gives them: a cross-validation, and then each day's forecasts."""
    table, days = windows().filter(unique_id="s1"), []
    history = table.filter(pl.col("cutoff") < 6).with_columns(pl.when(DAY <= 5).then("y"))
    hn.combine(history, state=state, level=80)
    for day in range(6, 12):
        today, actuals = table.filter(cutoff=day), table.filter(day >= DAY)["unique_id", "ds", "y"]
        result = hn.combine(today.drop("y", "cutoff"), outcomes=actuals, state=state, level=80)
        days.append(result.forecasts[:, -3:])
    expected = hn.combine(table, level=80).forecasts.filter(pl.col("cutoff") >= 6)
    assert_frame_equal(pl.concat(days), expected.sort("cutoff", "ds")[:, -3:], rel_tol=1e-9)


def run(state, day, table=None, **keywords):
    """Today's forecasts, with yesterday's rows and their outcomes."""
    table = panel(2, 20) if table is None else table
    today = table.filter(DAY.is_between(day - 1, day)).with_columns(pl.when(day > DAY).then("y"))
    return hn.combine(today, state=state, **{"horizon": 1} | keywords)


def start(state, days=10, **keywords):
    history = panel(2, 20).filter(days > DAY).with_columns(pl.when(days - 1 > DAY).then("y"))
    return hn.combine(history, state=state, horizon=1, **keywords)


def test_running_a_day_twice_changes_nothing(state):
    for day in (lambda: start(state), lambda: run(state, 10), lambda: run(state, 11)):
        first, saved = day(), state.read_bytes()
        second = day()
        assert second.forecasts.equals(first.forecasts)
        assert second.weights.equals(first.weights)
        assert first.forecasts["combined"].null_count() == 0
        assert state.read_bytes() == saved
    assert run(state, 5).forecasts["combined"].is_null().all()
    assert state.read_bytes() == saved


def test_runs_at_once_lose_nothing(state):
    table = panel(6, 20)
    parts, keywords = table.partition_by("unique_id"), {"pool": False}
    with ThreadPoolExecutor(6) as threads:
        for day in range(3):
            days = [*threads.map(lambda part, day=day: run(state, day, part, **keywords), parts)]
    expected = hn.combine(table.filter(DAY < 3), horizon=1, **keywords).forecasts.filter(DAY > 0)
    np.testing.assert_allclose(np.ravel([*map(combined, days)]), expected["combined"])


def test_a_late_outcome_is_learnt_when_it_comes(state):
    table, combiner = panel(1, 8), hn.Combiner(EXPERTS)
    for day in range(8):
        arrived = table.filter(
            DAY.is_between(2, 5) if day == 6 else (day - 1 == DAY) & ~DAY.is_between(2, 5)
        )
        for outcome in arrived["y"]:
            combiner.update(outcome)
        today = pl.concat([arrived["unique_id", "ds", "y"], table[day].drop("y")], how="diagonal")
        found = hn.combine(today, horizon=1, state=state).forecasts["combined"][-1]
        assert found == pytest.approx(combiner.predict(table[EXPERTS].row(day)))


def test_a_revision_is_applied_until_it_has_been_learnt_and_is_then_refused(state):
    table = panel(2, 20)
    revised = table.with_columns(pl.col("y") + 1.0 * ((DAY == 9) & (pl.col("unique_id") == "s1")))
    hn.combine(table.filter(DAY < 10), state=state, horizon=1)
    expected = hn.combine(revised, horizon=1).forecasts.filter(DAY.is_between(9, 10))
    np.testing.assert_allclose(combined(run(state, 10, revised)), expected["combined"])
    with pytest.raises(hn.HannanError, match=f"outcome of 's1' at 9 is now {table['y'][29]}, but"):
        run(state, 10, table)


def test_an_old_revision_is_named_in_any_window(state, monkeypatch):
    monkeypatch.setattr(rows, "PATIENCE", 3)
    monkeypatch.setattr(store, "_BATCH_ROWS", 4)
    table = panel(2, 20).with_columns(pl.when(DAY != 4).then("y"))
    hn.combine(table.filter(DAY < 10), state=state, horizon=1)
    for day in range(10, 15):
        run(state, day, table)
    history, saved = table.filter(DAY < 14), state.read_bytes()
    revised = history.with_columns(pl.col("y") + 0.01 * (DAY == 3))
    for window in (DAY >= 0, DAY >= 2, DAY.is_between(3, 5), DAY == 3):
        hn.combine(history.filter(window), state=state, horizon=1)
        with pytest.raises(hn.HannanError, match="of 's0' at 3 is now"):
            hn.combine(revised.filter(window), state=state, horizon=1)
    with pytest.raises(hn.HannanError, match="of 's0' at 4 is too old"):
        hn.combine(panel(2, 20).filter(DAY.is_between(2, 13)), state=state, horizon=1)
    assert state.read_bytes() == saved
    assert set(store.Store(state).outcomes(np.array([3.0, 12.0]))["time"]) == {2, 3, 12}


def test_a_run_that_fails_while_it_saves_changes_nothing(state, tmp_path, monkeypatch):
    start(state)
    start(twin := tmp_path / "twin")
    with monkeypatch.context() as patch:
        patch.setattr(store.zlib, "compress", None)
        with pytest.raises(TypeError):
            run(state, 10)
    assert_frame_equal(*(run(each, 10).forecasts for each in (state, twin)))


@pytest.mark.parametrize("every", [1, 5])
@pytest.mark.parametrize("spare", ["horizon", "cutoff"])
def test_sparse_horizons_give_the_backtest(state, every, spare):
    table = panel(2, 10 * every + 7).join(pl.DataFrame({"horizon": [1, 7]}), how="cross")
    ahead, cutoffs = pl.col("horizon"), range(0, 10 * every, every)
    table = table.with_columns(pl.col(EXPERTS) + ahead / 3, cutoff=DAY - ahead)
    table, keywords = (
        table.filter(pl.col("cutoff").is_in(cutoffs)),
        {"level": [80, 95], "correct": True},
    )
    parts = [table.filter(cutoff=day).drop(spare) for day in cutoffs]
    days = [hn.combine(part, state=state, **keywords).forecasts for part in parts]
    same(days, hn.combine(table.drop(spare), **keywords))


@pytest.mark.parametrize(
    ("table", "keywords", "message"),
    [
        (None, {"level": 80}, r"level=\[\], not \[80.0\]"),
        (None, {"method": "mlpol"}, "method='auto', not 'mlpol'"),
        (None, {"loss": "absolute"}, "loss='square', not 'absolute'"),
        (None, {"horizon": 2}, "horizon=1, not 2"),
        (None, {"pool": False}, "pool=True, not False"),
        (None, {"by": "a"}, r"by=\['unique_id'\], not 'a'"),
        (panel(2, 20).with_columns(pl.col("c") + 1, y=None), {}, "forecast of 'c' was"),
    ],
)
def test_what_is_refused_changes_nothing(state, table, keywords, message):
    start(state)
    saved = state.read_bytes()
    with pytest.raises(hn.HannanError, match=message):
        run(state, 10, table, **keywords)
    assert state.read_bytes() == saved


def test_the_command_takes_a_state_and_a_hierarchy(cli, state, tmp_path):
    pairs = [(parent, child) for parent in TREE for child in TREE[parent]]
    pl.DataFrame(pairs, ["parent", "child"], orient="row").write_csv(sums := tmp_path / "sums.csv")
    table = shops().with_columns(pl.when(DAY < 28).then("y"))
    for part in (table.filter(DAY < 28), table.filter(DAY >= 28)):
        part.write_csv(file := tmp_path / "day.csv")
        done = cli("combine", file, "--state", state, "--hierarchy", sums, "--json")
    expected = hn.combine(table, hierarchy=TREE).forecasts.filter(DAY >= 28)["combined"]
    np.testing.assert_allclose([row["combined"] for row in done.json["upcoming"]], expected)


def morning(state, day, names="nob", **keywords):
    forecasts = {"n": (200, 190), "o": (120, 110), "b": (70, 90)}
    rows = [(name, f"2024-03-0{day}", *forecasts[name]) for name in names]
    table = pl.DataFrame(rows, ["unique_id", "ds", "p", "q"], orient="row")
    return hn.combine(table, horizon=1, state=state, **keywords).forecasts["combined"].to_list()


SOLD = {"unique_id": [*"nob"], "ds": ["2024-03-01"] * 3, "y": [200, 119, 72]}


def test_outcomes_without_their_series_are_refused_and_teach_nothing(state):
    first = morning(state, 1)
    with pytest.raises(hn.HannanError, match="would share their outcomes"):
        morning(state, 2, outcomes={"ds": ["2024-03-01"], "y": [200]})
    assert morning(state, 2, outcomes=SOLD) != first


def test_outcomes_count_in_another_letter_case(state, tmp_path):
    found = []
    for path, names in ((state, "nob"), (tmp_path / "other", "NOB")):
        first = morning(path, 1)
        found.append(morning(path, 2, outcomes=SOLD | {"unique_id": [*names]}))
    assert found[0] == found[1] != first


def test_a_morning_may_bring_no_outcome(state, tmp_path):
    (empty := tmp_path / "none.csv").write_text("unique_id,ds,y\n")
    first = morning(state, 1)
    assert morning(state, 2, outcomes=empty) == first
    assert morning(state, 3, outcomes=pl.DataFrame(SOLD).clear()) == first


def test_totals_add_up_when_a_day_is_run_again_with_a_series_that_it_lacked(state):
    tree = {"hierarchy": {"n": ["o", "b"]}}
    morning(state, 1, **tree)
    with pytest.warns(hn.HannanWarning, match="lacks that of 'b'"):
        morning(state, 2, "no", outcomes=SOLD, **tree)
    total, *parts = again = morning(state, 2, outcomes=SOLD, **tree)
    assert total == pytest.approx(sum(parts), rel=1e-12)
    assert morning(state, 2, outcomes=SOLD, **tree) == again


def test_what_a_state_cannot_hold_is_named(state):
    table = panel(1, 20)
    with pytest.raises(hn.HannanError, match="needs to know each row's time"):
        hn.combine(table.drop("ds"), state=state, horizon=1)
    with pytest.raises(hn.HannanError, match="only one event at a time"):
        hn.combine(table.with_columns(DAY // 2), state=state, horizon=1, ties="together")
    run(state, 0, table.drop("d"), method="boa")
    with pytest.raises(hn.HannanError, match="'d' cannot join"):
        run(state, 1, table, method="boa")


def test_the_models_may_grow_past_the_most_that_least_squares_takes(state):
    values = np.random.default_rng(0).normal(5, 1, (4, 301))
    values[:, 0] = 0.01 * values[:, 1]
    table = pl.DataFrame(values).with_columns(ds=pl.int_range(4), y=0.0)
    hn.combine(table.head(3).drop("column_300"), state=state, horizon=1, fence=False)
    result = hn.combine(table.tail(1), state=state, horizon=1, fence=False)
    assert len(result.experts) == 301
    assert result.weights["column_0"].item() > 0.5


def test_a_stored_state_opens_with_what_it_had_learnt_and_its_waiting_rows(state, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "stored/states/version-1.hannan", state)
    start(twin := tmp_path / "twin", level=80)
    assert_frame_equal(*(run(each, 10, level=80).forecasts for each in (state, twin)))


def test_another_file_is_never_overwritten(state):
    start(state)
    whole = state.read_bytes()
    hn.save(hn.Combiner(2), other := state.with_name("other"))
    for content in (
        b"y,a\n1,2\n",
        whole[: len(whole) // 2],
        whole.replace(b'"pooled"', b'"pooler"'),
        other.read_bytes(),
    ):
        state.write_bytes(content)
        with pytest.raises(hn.HannanError, match="damaged, or not a state"):
            run(state, 10)
        assert state.read_bytes() == content
