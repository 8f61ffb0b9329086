"""FlowHedge: its estimate and one-round inequalities by enumeration, and its bound."""

from math import log, sqrt

import numpy as np
import pytest
from graphs import grid, tangle, uneven

import hannan as hn
from hannan.geometry.graph import central_flow
from hannan.geometry.graph import tails as graph_tails

GRAPHS = {"grid": grid(3), "uneven": uneven(), "walks": tangle()}


def all_paths(graph, vertex=0):
    if vertex == len(graph.first) - 1:
        return [()]
    arcs = range(*graph.first[vertex : vertex + 2])
    return [(arc, *rest) for arc in arcs for rest in all_paths(graph, graph.head[arc])]


def as_rows(graph):
    return np.array([np.bincount(arcs, minlength=len(graph.edge)) for arcs in all_paths(graph)])


@pytest.mark.parametrize("name", GRAPHS)
def test_under_the_central_flow_every_path_is_as_long_as_there_are_arcs(name):
    graph = GRAPHS[name]._new_state()
    flow, paths = central_flow(graph), as_rows(graph)
    np.testing.assert_allclose(paths @ (1 / flow), len(flow))
    assert GRAPHS[name].contains(np.bincount(graph.edge, flow, GRAPHS[name].dimension))


@pytest.mark.parametrize("name", GRAPHS)
@pytest.mark.parametrize("spread", [0, 1, 30])
def test_a_round_keeps_the_proofs_inequalities(name, spread):
    """Without the bonus the first would fail, as the exponential is convex."""
    rng, state = np.random.default_rng(spread), hn.FlowHedge(GRAPHS[name], horizon=3000)._state
    (eta, gamma, _), paths = state.epochs.settings[0], as_rows(state.graph)
    state.scores[:] = spread / eta * rng.standard_normal(len(state.scores))
    weights = np.exp(-eta * (paths @ state.scores - min(paths @ state.scores)))
    state.choose()
    x, tails = state.flow.copy(), graph_tails(state.graph)
    np.testing.assert_allclose(
        x, (1 - gamma) * weights @ paths / weights.sum() + gamma * state.central
    )
    through = np.bincount(tails, x)[tails]
    np.testing.assert_allclose(state.steps, x / through)
    chances, g = np.exp(paths @ np.log(x / through)), paths @ (1 / x - 1 / through)
    assert gamma <= 0.5
    assert g.max() <= 1 / (2 * eta)
    assert chances @ g == pytest.approx(len(x) - len(state.graph.first) + 1)

    losses = paths @ rng.standard_normal(len(x))
    losses = 2 * (losses - losses.min()) / np.ptp(losses) - 1
    gained = []
    for path, loss in zip(paths, losses, strict=True):
        state.scores[:] = 0
        state.credit(x * (1 - 2 * path), state.shift + state.unit * loss)
        gained.append(paths @ state.scores)
    h, truth = np.array(gained), losses - chances @ losses
    np.testing.assert_allclose(chances @ h, truth - eta * g, atol=1e-9)
    assert (chances @ (h + eta * g) ** 2 <= g + 1e-9).all()
    assert (chances @ np.exp(eta * (h - truth)) <= 1).all()
    assert (chances @ np.exp(-eta * h) <= 1 - eta * truth + 2 * eta**2 * g).all()


def formula(n, N, longest, T, delta):
    L = log((N + 2) / delta)
    return 4 * sqrt((longest + n) * (log(N) + 2 * L) * T) + sqrt(2 * T * L)


@pytest.mark.parametrize("T", [10**4, 10**6])
def test_the_bound(T):
    # Three diamonds in a row: each fork's edge has the flow 1/2, and the others count as 0.
    edges = [(a, b) for v in (0, 3, 6) for w in (v + 1, v + 2) for a, b in ((v, w), (w, v + 3))]
    paths = hn.Paths(edges, 0, 9)
    found = hn.FlowHedge(paths, horizon=T, delta=0.01, feedback_range=(2, 7)).guarantee(T)
    assert found.regret == pytest.approx(6 * 5 / 2 * formula(3, 8, 6, T, 0.01))
    assert (found.kind, found.delta, found.adversary) == ("high-probability", 0.01, "adaptive")
    epochs = [(128 << i, 0.05 / (i + 1) / (i + 2)) for i in range(30) if 128 * (2**i - 1) < T]
    expected = 3 * sum(formula(3, 8, 6, *epoch) for epoch in epochs)
    anytime = hn.FlowHedge(paths).guarantee(T)
    assert (anytime.uncapped or anytime.regret) == pytest.approx(expected)
    assert hn.FlowHedge(paths, horizon=T, tuning="practical").guarantee(T) is None


@pytest.mark.parametrize("horizon", [200_000, None])
def test_regret_stays_under_the_bound_where_not_learning_breaks_it(horizon):
    paths, T = GRAPHS["grid"], 200_000
    means = np.where(paths.minimize(np.arange(paths.dimension)) > 0, 0.1, 0.9)
    losses = 1.0 * (np.random.default_rng(0).random((T, len(means))) < means)
    learner = hn.FlowHedge(paths, horizon=horizon, seed=0)
    idle = T * (learner._state.central @ means[learner._state.graph.edge] - 0.4)
    assert hn.regret(paths, learner.run(losses), losses) < learner.guarantee(T).regret < idle


def test_one_path_is_played():
    learner = hn.FlowHedge(hn.Paths([(0, 1), (1, 2)], 0, 2))
    assert (learner.run(np.full((300, 2), 0.3)) == 1).all()
