import datetime

import numpy as np
import pandas as pd
import polars as pl
import pytest
from network import COSTS, EDGES, MEANS, route

import hannan as hn
from hannan.routing.replay import METHODS


@pytest.fixture
def files(tmp_path):
    pl.DataFrame(EDGES).write_csv(tmp_path / "edges.csv")
    COSTS.write_csv(tmp_path / "costs.csv")
    return tmp_path / "edges.csv", tmp_path / "costs.csv", "--source", "A", "--target", "B"


def test_scores_agree_with_sums_by_hand():
    result = route()
    each = {
        "A > B": COSTS["direct"],
        "A > 007 >[down] B": COSTS["up"] + COSTS["down"],
        "A > 007 >[spare] B": COSTS["up"] + COSTS["spare"],
    }
    paid = [each[path][i] for i, path in enumerate(result.rounds["path"])]
    table = np.array(list(each.values()))
    expected = [sum(paid), table[1].sum(), table[0].sum(), table.sum() / 3, table.min(axis=0).sum()]
    assert result.scores["total_cost"].to_list() == pytest.approx(expected)
    assert result.rounds["cost"].to_list() == pytest.approx(paid)
    assert result.rounds["regret"][-1] == pytest.approx(result.regret)
    assert result.best_fixed_path == ["A", "007", "B"]
    assert result.best_fixed_cost < result.total_cost < 1.05 * result.best_fixed_cost
    for path, rounds, share, mean_cost, first, last in result.paths.rows():
        own = result.rounds.filter(path=path)
        found = len(own), len(own) / 200, own["cost"].mean(), own["round"][0], own["round"][-1]
        assert (rounds, share, mean_cost, first, last) == pytest.approx(found)


def test_a_long_trace_is_replayed_in_pieces_with_the_same_result(monkeypatch):
    whole = route(method="pathhedge")
    monkeypatch.setattr("hannan.routing.replay._CELLS_AT_ONCE", 30)
    assert route(method="pathhedge").rounds.equals(whole.rounds)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_beats_a_random_path_from_totals(method):
    options = (
        {} if method in ("pathlearner", "pathucb", "linearthompson") else {"tuning": "practical"}
    )
    costs = pl.concat([COSTS.drop("round")] * 25)
    result = route(costs=costs, method=method, feedback="total", options=options)
    assert result.total_cost < result.scores["total_cost"][3]


def test_options_do_not_change_the_method():
    assert route().method == route(options={}).method == "pathlearner"
    with pytest.raises(hn.HannanError, match="name a method such as pathucb"):
        route(options={"exploration": 0.05})


def test_the_order_of_rows_and_columns_does_not_matter():
    edges, costs = pl.DataFrame(EDGES).reverse(), COSTS.reverse().select(reversed(COSTS.columns))
    assert route(edges, costs).rounds.equals(route().rounds)


def test_dates_in_a_first_column_order_the_rounds():
    days = [datetime.date(2024, 1, 1) + datetime.timedelta(i) for i in range(200)]
    costs = COSTS.drop("round").insert_column(0, pl.Series("when", [f"{d:%d/%m/%Y}" for d in days]))
    result = route(costs=costs.sort("when"))
    assert result.rounds["when"].to_list() == days
    assert result.total_cost == route().total_cost
    assert "2024-01-01" in result._repr_html_()


@pytest.mark.parametrize("arrow", [">", " -> ", "-"])
def test_edges_without_names_are_named_by_their_ends(arrow):
    edges = {"From": [1, 1, 2], "To": [3, 2, 3]}
    costs = {f"{u}{arrow}{v}": [cost] * 9 for u, v, cost in [(1, 3, 9), (1, 2, 1), (2, 3, 1)]}
    assert hn.route(edges, costs, source=1, target=3).best_fixed_path == ["1", "2", "3"]


def test_results_come_back_in_the_library_of_the_costs():
    result = route(costs=COSTS.to_pandas())
    assert all(isinstance(x, pd.DataFrame) for x in (result.rounds, result.scores, result.paths))
    assert "best fixed path" in result._repr_html_()


def test_unused_columns_are_reported_and_useless_edges_need_none():
    with pytest.warns(hn.HannanWarning, match="ignored 'notes'"):
        result = route(costs=COSTS.drop("stub", "back").with_columns(notes=pl.lit("x")))
    assert result.total_cost == route().total_cost


@pytest.mark.parametrize("method", ["pathlearner", "pathucb", "pathhedge"])
@pytest.mark.parametrize("rounds", [1, 20])
def test_a_trace_of_zeros_has_a_report(method, rounds):
    result = route(costs={name: [0] * rounds for name in MEANS}, method=method)
    assert (result.total_cost, result.best_fixed_path) == (0, ["A", "B"])
    assert "the same as the best fixed path" in result._repr_html_()


def with_cell(column, value):
    return COSTS.with_columns(COSTS[column].clone().scatter(7, value))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"costs": with_cell("up", -1.0)}, "row 7, column 'up': the cost -1 is negative"),
        ({"costs": with_cell("round", 3)}, "row 7, column 'round': 3 is also in row 2"),
        ({"costs": COSTS.drop("down")}, "no column 'down' for the edge from '007' to 'B'"),
        ({"edges": EDGES | {"edge": ["up"] * 6}}, "row 1: the edge 'up' is also in row 0"),
        ({"edges": {"sorce": ["A"], "target": ["B"]}}, "did you mean 'sorce'"),
        ({"source": "a"}, "did you mean 'A'"),
        ({"source": "C"}, "no route"),
        ({"time": "rond"}, "did you mean 'round'"),
        ({"method": "pathucp"}, "did you mean 'pathucb'"),
        ({"method": "bga"}, "set feedback to 'total'"),
        ({"method": "pathlearner", "options": {"exploration": 1}}, "has no options"),
        ({"method": "pathucb", "options": {"explore": 1}}, "did you mean 'exploration'"),
        ({"method": "pathucb", "options": {"feedback_range": (0, 1)}}, "must be in the range"),
    ],
)
def test_mistakes_are_named(options, message):
    with pytest.raises(hn.HannanError, match=message):
        route(**options)


def test_the_command_prints_and_writes_the_result(cli, files, tmp_path):
    output, page = tmp_path / "rounds.csv", tmp_path / "page.html"
    found = cli("route", *files, "--seed", 0, "--json", "--output", output, "--report", page).json
    assert found["total_cost"] == pytest.approx(route().total_cost)
    assert found["total_cost"] == pytest.approx(pl.read_csv(output)["cost"].sum())
    assert found["best_fixed_cost"] == pytest.approx(route().best_fixed_cost)
    assert found["best_fixed_path"] == ["A", "007", "B"]
    assert "From A to B over 200 rounds" in page.read_text("utf-8")
    shown = cli("route", *files, "--method", "pathhedge", "--option", "delta=0.1").out
    assert all(x in shown for x in ("fewest hops", "random path", "with probability 0.9"))


def test_the_command_refuses_mistakes_in_one_line(cli, files):
    assert "is an input" in cli("route", *files, "--output", files[1]).error
    assert "KEY=VALUE" in cli("route", *files, "--option", "delta").error
    assert "--feedback" in cli("route", *files, "--feedback", "half").error


def test_names_stay_text_in_the_page():
    name = "<script>$x_$"
    edges = {"edge": ["e"], "source": [name], "target": ["B"]}
    page = route(edges, {"e": [1.0, 2.0]}, source=name)._repr_html_()
    assert "&lt;script&gt;$x_$" in page
    assert "<script>" not in page
