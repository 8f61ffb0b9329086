"""With every option, and across series, an outcome changes nothing issued before it arrived."""

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from series import EXPERTS, panel, quantiles

import hannan as hn

pytestmark = pytest.mark.filterwarnings("ignore::hannan.HannanWarning")

KINDS = {
    "points": (panel(3, 30, gaps=0.1), {"level": [50, 90], "correct": True}),
    "quantiles": (quantiles(3, 30), {"quantile": "q"}),
}


def issued(table, **keywords):
    result = hn.combine(table, experts=EXPERTS, **keywords)
    return result.forecasts.select("^comb.*$").hstack(result.weights).fill_null(0).to_numpy()


@pytest.mark.parametrize("kind", KINDS)
@given(
    how=st.sampled_from(["delay", "delays", "cutoff", "nowcast", "both"]),
    wait=st.integers(0, 4),
    changed=st.integers(6, 20),
    seed=st.integers(0, 100),
)
def test_an_outcome_changes_nothing_that_was_issued_before_it_arrived(
    kind, how, wait, changed, seed
):
    (table, keywords), rng = KINDS[kind], np.random.default_rng(seed)
    series, times = table["unique_id"].rank("dense").to_numpy() - 1, table["ds"].to_numpy()
    arrived, timing = times - 1 - wait, {"delay": wait}
    if how == "delays":
        table, timing = table.with_columns(late=wait * (series == 0)), {"delay": "late"}
    elif how != "delay":
        issue = times // (wait + 1) * (wait + 1) - (how != "nowcast")
        table = table.with_columns(cutoff=issue)
        arrived = np.minimum(issue, times - 3) if how == "both" else issue - (how == "nowcast")
        timing = {"delay": 2 * (how == "both")}
    # The other series start late and skip times, and the rows are shuffled.
    present = (rng.random((3, 30)) < 0.8) & (np.arange(30) > rng.integers(0, 12, (3, 1)))
    order = rng.permutation(np.flatnonzero((series == 0) | present[series, times]))
    jump = 1.0 + 0.2 * ((series == 0) & (times == changed))
    tables = (table, table.with_columns(pl.col("y") * jump))
    before, after = (issued(each[order], **keywords, **timing) for each in tables)
    moved = (before != after).any(axis=1)
    assert not moved[arrived[order] < changed].any()
    assert moved.any()


@pytest.mark.parametrize("kind", KINDS)
def test_series_share_as_soon_as_they_may_and_only_when_they_may(kind):
    table, keywords = KINDS[kind]
    first, times = (table["unique_id"] == table["unique_id"][0]).to_numpy(), table["ds"].to_numpy()
    changed = table.with_columns(pl.col("y") * (1.0 + 0.2 * (first & (times == 15))))

    def others_moved(**more):
        before, after = (issued(t, **keywords, **more) for t in (table, changed))
        return times[(before != after).any(axis=1) & ~first]

    assert others_moved(delay=2).min() == 18
    assert not len(others_moved(delay=0, pool=False))
    if kind == "points":
        assert not len(others_moved(delay=0, time=[]))
