"""The estimators of the spanner, path and finite-set bandits, summed over every outcome."""

import math

import numpy as np
import pytest
from branching import mean_step
from graphs import all_paths, layers, tangle, uneven
from scipy.special import softmax

import hannan as hn

GRAPHS = pytest.mark.parametrize(
    "paths", [layers(), uneven(), tangle(4)], ids=["layers", "uneven", "tangle"]
)
PLANE = hn.Points(
    np.array([[1, 0], [0, 1], [-1, 0.5], [0.3, 0.3], [0, 0]]) @ [[1, 2, 0], [0, 1, -1]]
)


def trained(learner, low=0.0, high=1.0):
    """`learner` with uneven weights, and a loss vector for the next round."""
    rng, n = np.random.default_rng(0), learner.domain.dimension
    learner.run(low + (high - low) * rng.random((300, n)) * rng.random(n))
    return learner, rng.uniform(low, high, n)


def arc_paths(graph):
    """A row for each path, marking its arcs."""

    def onward(v):
        if v == len(graph.first) - 1:
            return [np.zeros(len(graph.edge))]
        arcs = range(graph.first[v], graph.first[v + 1])
        return [rest + np.eye(len(graph.edge))[a] for a in arcs for rest in onward(graph.head[a])]

    return np.array(onward(0))


def test_bga_is_unbiased():
    learner, f = trained(hn.BGA(PLANE, horizon=1000, feedback_range=(-3, 4), seed=0), -0.4, 0.4)
    expected = learner._state.leader.spanner @ f / 4
    np.testing.assert_allclose(mean_step(learner, f)[1], expected, atol=1e-12)


def test_a_phase_of_awerbuch_kleinberg_is_unbiased_for_its_mean_loss():
    learner = hn.AwerbuchKleinberg(hn.Box(-1, 1, n=2), horizon=250, seed=0)
    losses = np.random.default_rng(0).uniform(-0.5, 0.5, (15, 2))
    learner.run(losses[:10])  # two phases of five rounds
    expected = learner._state.leader.spanner @ losses[10:].mean(axis=0)
    np.testing.assert_allclose(mean_step(learner, *losses[10:])[1], expected, atol=1e-12)


@GRAPHS
def test_the_graph_form_is_unbiased_among_the_arcs_of_a_vertex(paths):
    learner, f = trained(hn.AwerbuchKleinberg(paths, form="graph", horizon=10**4, seed=0))
    state = learner._state
    graph, rate = state.graph, state.epochs.setting(1)
    change = mean_step(learner, f)[1] * paths.max_hops
    onward = np.zeros(len(graph.first))
    for v in reversed(range(len(graph.first) - 1)):
        arcs = slice(graph.first[v], graph.first[v + 1])
        through = f[graph.edge[arcs]] + onward[graph.head[arcs]]
        onward[v] = softmax(-rate * state.scores[arcs]) @ through
        assert np.ptp(change[arcs] - through) < 1e-12


@GRAPHS
@pytest.mark.parametrize("feedback_range", [(0, 1), (2, 5), (-3, 1)])
def test_edge_feedback_is_unbiased_but_for_its_bonus(paths, feedback_range):
    learner, f = trained(
        hn.PathHedge(paths, horizon=2000, feedback_range=feedback_range, seed=0), *feedback_range
    )
    state, listed = learner._state, arc_paths(learner._state.graph)
    eta, gamma, beta = state.epochs.settings[0]
    chances = (1 - gamma) * softmax(eta * listed @ state.scores) @ listed + gamma * state.cover_flow
    point, change = mean_step(learner, f)
    np.testing.assert_allclose(point, np.bincount(state.graph.edge, chances, len(f)), atol=1e-12)
    assert np.all(listed @ (1 + state.padding) == paths.max_hops)
    gains = listed @ (change - beta * (1 + state.padding) / chances)
    expected = (paths.max_hops * state.high - listed @ f[state.graph.edge]) / state.unit
    np.testing.assert_allclose(gains, expected, atol=1e-11)


@GRAPHS
def test_total_feedback_is_unbiased_for_every_path(paths):
    learner, f = trained(hn.PathHedge(paths, feedback="total", horizon=10**4, seed=0))
    graph = learner._state.graph
    listed = arc_paths(graph)
    expected = 1 - 2 * listed @ f[graph.edge] / paths.max_hops  # from the middle of the range
    np.testing.assert_allclose(listed @ mean_step(learner, f)[1], expected, atol=1e-11)


@GRAPHS
def test_full_feedback_is_hedge_over_the_listed_paths(paths):
    losses, listed = np.random.default_rng(0).random((50, paths.dimension)), all_paths(paths)
    learner = hn.PathHedge(paths, feedback="full", horizon=100, seed=0)
    learner.run(losses)
    eta = math.sqrt(8 * math.log(len(listed)) / 100) / paths.max_hops
    expected = softmax(-eta * listed @ losses.sum(axis=0)) @ listed
    np.testing.assert_allclose(mean_step(learner, losses[0])[0], expected, atol=1e-12)


@pytest.mark.parametrize("kind", [hn.GeometricHedge, hn.GeometricHedgeP])
@pytest.mark.parametrize("domain", [PLANE, hn.Box([0, -1, 1], [1, 2, 1]), uneven()])
def test_geometric_hedge_is_unbiased_but_for_its_bonus(kind, domain):
    learner, f = trained(kind(domain, horizon=2000, seed=0), -0.2, 0.2)
    state = learner._state
    eta, gamma, alpha = state.epochs.settings[0]
    assert (alpha > 0) == (kind is hn.GeometricHedgeP)
    chances = (1 - gamma) * softmax(-eta * state.scores) + gamma * state.design
    inverse = np.linalg.pinv(state.points.T * chances @ state.points, 1e-10)
    bonus = alpha * (state.points @ inverse * state.points).sum(axis=1)
    point, change = mean_step(learner, f)
    np.testing.assert_allclose(point, chances @ state.points, atol=1e-12)
    np.testing.assert_allclose(change, state.points @ f / state.unit - bonus, atol=1e-11)
