"""Traces with a row for each edge and time, lost probes, and links that are down."""

import numpy as np
import polars as pl
import pytest
from network import COSTS, EDGES, route

import hannan as hn

LONG = COSTS.unpivot(index="round", variable_name="link", value_name="ms")
ENDS = {"from": ["A", "A", "M"], "to": ["B", "M", "B"]}
BY_ENDS = pl.DataFrame(
    [
        (day, u, v, cost)
        for day in ("24/03/02", "24/03/01")
        for u, v, cost in zip(*ENDS.values(), (9, 2, 3), strict=True)
    ],
    schema=["day", "from", "to", "minutes"],
    orient="row",
)


def changed(rows, value, *columns):
    hit = pl.int_range(pl.len()).is_in(list(rows))
    return COSTS.with_columns(
        pl.when(hit).then(value).otherwise(pl.col(c)).alias(c) for c in columns
    )


@pytest.mark.parametrize("feedback", ["edge", "total"])
def test_a_row_for_each_edge_and_time_gives_the_same_result(feedback):
    shuffled = LONG.sample(fraction=1, shuffle=True, seed=0)
    assert route(costs=shuffled, feedback=feedback).rounds.equals(route(feedback=feedback).rounds)


def test_rows_may_name_an_edge_by_its_ends(cli, tmp_path):
    pl.DataFrame(ENDS).write_csv(edges := tmp_path / "edges.csv")
    BY_ENDS.with_columns(id=pl.int_range(6), km=1.5).write_csv(costs := tmp_path / "costs.csv")
    command = "route", edges, costs, "--source", "A", "--target", "B", "--time-format", "%y/%m/%d"
    assert "--cost; it has 'minutes', 'km'" in cli(*command).error
    found = cli(*command, "--cost", "minutes", "--json").json
    assert (found["best_fixed_cost"], found["paths"][0]["first"][:7]) == (10, "2024-03")


def test_the_costs_may_be_on_a_chosen_sheet(tmp_path):
    import xlsxwriter

    with xlsxwriter.Workbook(book := tmp_path / "network.xlsx") as workbook:
        pl.DataFrame(EDGES).write_excel(workbook, "links")
        COSTS.write_excel(workbook, "March")
    with pytest.warns(hn.HannanWarning, match="sheet"):
        assert route(book, book, sheet="March").total_cost == pytest.approx(route().total_cost)


def test_rows_of_unknown_edges_are_reported():
    stray = pl.DataFrame({"round": [999], "link": ["ghost"], "ms": [1.0]})
    with pytest.warns(hn.HannanWarning, match="ignored the rows of 'ghost'"):
        assert route(costs=pl.concat([LONG, stray])).rounds.equals(route().rounds)


@pytest.mark.parametrize("method", ["pathlearner", "pathucb", "pathhedge"])
@pytest.mark.parametrize("feedback", ["edge", "total", "full"])
def test_a_lost_probe_is_scored_as_the_latest_cost(method, feedback):
    lost, up = changed([0, 50, 51], None, "up"), COSTS["up"]
    long = lost.unpivot(index="round", variable_name="edge").drop_nulls()
    with pytest.warns(hn.HannanWarning, match="3 of 800 costs were not measured"):
        wide, tall = (route(costs=c, method=method, feedback=feedback) for c in (lost, long))
    filled = up.sum() - up[0] - up[50] - up[51] + up[1] + 2 * up[49]
    assert wide.best_fixed_cost == pytest.approx(filled + COSTS["down"].sum())
    assert wide.total_cost < (2 if method == "pathhedge" else 1.1) * wide.best_fixed_cost
    assert wide.rounds.equals(tall.rounds)


def test_the_learner_does_not_hear_a_cost_that_was_filled_in():
    """Hearing the first cost of "up", carried back, would drive the learner away from it."""
    costs = changed(range(199), None, "up").with_columns(pl.col("up") * 50)
    with pytest.warns(hn.HannanWarning):
        assert route(costs=costs).paths["path"][0] == "A > 007 >[down] B"


@pytest.mark.parametrize("method", ["pathlearner", "pathucb"])
@pytest.mark.parametrize("feedback", ["edge", "total", "full"])
def test_every_strategy_steers_round_a_link_that_is_down(method, feedback):
    out = range(100, 110)
    result = route(costs=changed(out, np.inf, "down"), method=method, feedback=feedback)
    direct, best, spare = (
        COSTS.select(pl.sum_horizontal(*c)).to_series().to_numpy(writable=True)
        for c in (["direct"], ["up", "down"], ["up", "spare"])
    )
    random, least = (direct + best + spare) / 3, best.copy()
    random[out], least[out] = ((direct + spare) / 2)[out], np.minimum(direct, spare)[out]
    best[out] = spare[out]
    assert result.scores["total_cost"][1:].to_list() == pytest.approx(
        [best.sum(), direct.sum(), random.sum(), least.sum()]
    )
    on_best = result.rounds["path"] == "A > 007 >[down] B"
    assert (on_best[100:110].sum(), on_best[110:].mean() > 0.95) == (0, True)
    assert "was down in 10 of the rounds" in result._repr_html_()


def test_rounds_with_no_path_are_left_out():
    with pytest.warns(hn.HannanWarning, match="is down in 2 of the rounds, first at 6"):
        result = route(costs=changed([5, 9], np.inf, "up", "direct"))
    assert result.rounds.equals(route(costs=COSTS.filter(~pl.col("round").is_in([6, 10]))).rounds)


def test_a_link_that_is_never_up_is_as_if_absent():
    result = route(costs=changed(range(200), np.inf, "up"))
    assert (result.best_fixed_path, result.regret) == (["A", "B"], 0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"costs": pl.concat([LONG, LONG[3]])},
            "row 1200, .* also in row 3; keep one row for each edge",
        ),
        ({"costs": LONG.rename({"round": "tick"})}, "name the column of times"),
        ({"costs": LONG.filter(pl.col("link") != "up")}, "no cost for the edge 'up'"),
        ({"costs": LONG.filter(pl.col("link") == "stub")}, "no cost for the edge"),
        ({"costs": changed(range(200), None, "up")}, "no cost for the edge 'up'"),
        ({"costs": changed(range(200), np.inf, "up", "direct")}, "down in every round"),
        ({"costs": changed([3], np.inf, "up"), "method": "pathhedge"}, "cannot avoid a link"),
        (
            {"costs": BY_ENDS.rename({"day": "time"}), "time_format": "%y/%m/%d"},
            "several edges lead",
        ),
        ({"costs": LONG.rename({"link": "cable"})}, "no column named after an edge.* 'cable'"),
        ({"cost": "up"}, "is for a table with a row for each edge"),
    ],
)
def test_mistakes_are_named(options, message):
    with pytest.raises(hn.HannanError, match=message):
        route(**options)


@pytest.mark.parametrize("long", [False, True])
def test_a_node_in_two_spellings_is_one_node(long):
    edges = {"from": ["Oslo", "Oslo", "BERN"], "to": ["Rome", "Bern", "Rome"]}
    costs = {"Oslo>Rome": [90, 90], "Oslo>Bern": [20, 20], "Bern>Rome": [25, 25]}
    if long:
        rows = {"from": ["oslo", "oslo", "bern"], "to": ["rome", "bern", "rome"]}
        costs = rows | {"cost": [90, 20, 25], "round": [1, 1, 1]}
    with pytest.warns(hn.HannanWarning, match="for one node"):
        result = hn.route(edges, costs, source="Oslo", target="Rome", seed=0)
    assert result.best_fixed_cost == (45 if long else 90)


def test_any_column_of_dates_orders_the_rounds():
    costs = {"A>B": [3, 2, 1], "measured": ["2024-03-03", "2024-03-02", "2024-03-01"]}
    result = hn.route({"from": ["A"], "to": ["B"]}, costs, source="A", target="B")
    assert result.rounds["cost"].to_list() == [1, 2, 3]
