import copy
import itertools
import math

import numpy as np
import pytest
from graphs import grid, tangle

import hannan as hn
from hannan.core.player import hear, tell
from hannan.core.random import uniform_at

GRID = grid(4)
E = GRID.dimension
FEEDBACK = pytest.mark.parametrize("feedback", ["edge", "total"])
ROUTERS = pytest.mark.parametrize("kind", [hn.PathLearner, hn.PathUCB])


def trace(seed, rounds=1500, noise=0.3, spell=1):
    """Costs about fixed means, each of which lasts for a `spell` of rounds."""
    rng = np.random.default_rng(seed)
    costs = rng.lognormal(0, 0.6, E) * rng.lognormal(0, noise, (rounds // spell, E))
    return costs.repeat(spell, axis=0)


def relative_cost(kind, costs, seed=0, since=0, **options):
    plays = kind(GRID, seed=seed, **options).run(costs)[since:]
    return np.vdot(plays, costs[since:]) / GRID._lowest(costs[since:].sum(axis=0)[None])[0]


def with_spikes():
    costs = trace(0, 300, spell=3)
    costs[50::40] *= 30
    return costs


def wish(t, tries):
    return 1 + 8 / E**2 * (t - 1) * 0.15**tries


def test_edge_feedback_follows_the_formulas():
    learner = hn.PathLearner(GRID, seed=0)
    ties = 1 + 1e-9 * np.array([uniform_at(learner._state.random.key, ~e) for e in range(E)])
    n, m, logs, last, c, alarm, ceiling, when, tries = np.zeros((9, E))
    A, B, V, W, heard = 0, 1e-9, 0.64, 1, []
    for t, costs in enumerate(with_spikes(), 1):
        g, J = (logs[n > 0].mean(), (n > 0).sum()) if n.any() else (0, 1)
        tau = (0.72 + ((logs[n > 0] - g) ** 2).sum()) / (1 + J) * (1 + 25 / J**2)
        P = 1 / (n * W / V + 1 / tau)
        a = P * (n * logs * W / V + g / tau) - 0.45 * np.sqrt(P * math.log(t + 1))
        path = GRID.minimize(c * last + (1 - c) * ties * np.exp(a) / wish(t, tries) + alarm)
        assert np.array_equal(learner.act(), path)
        learner.update(costs)
        tries += path
        limit = np.maximum(5 * np.maximum(np.mean(heard), m), ceiling) if heard else costs
        x = np.where(path > 0, np.minimum(costs, limit), costs)
        alarm, ceiling = 0.7 * alarm + costs - x, np.where(x < costs, 10 * x, ceiling)
        heard += list(x[path > 0])
        u = np.mean(heard)
        for e in np.flatnonzero(path):
            w = (1 - c[e]) / (1 + c[e])
            after = m[e] + w * (x[e] - m[e]) / (n[e] + w)
            d, d0 = (x[e] - m[e]) / (after + 0.1 * u), (last[e] - m[e]) / (after + 0.1 * u)
            if n[e]:
                V, W = V + w * d * d * n[e] / (n[e] + w), W + w
            if when[e] == t - 1 and n[e] > 1.01:
                A, B = A + d * d0, B + (d * d + d0 * d0) / 2
            n[e], m[e], last[e], c[e], when[e] = n[e] + w, after, x[e], 1, t
            logs[e] = math.log(after + 0.1 * u / n[e])
        rho = np.clip(A / B, 0, 0.98)
        c, n = rho * c, n / (1 + 0.001 * rho * n)
    assert learner._state.means == pytest.approx(m)
    assert ceiling.any()
    assert rho > 0


def test_total_feedback_follows_the_formulas():
    learner = hn.PathLearner(GRID, feedback="total", seed=0)
    stream, S = copy.deepcopy(learner._state.random), 0.3 * np.eye(E) + 1 / math.sqrt(E)
    theta, last, c, alarm, before, tries = np.zeros((6, E))
    A, B, V, W, y0 = 0, 1e-9, 2.25, 1, 0
    for t, costs in enumerate(with_spikes(), 1):
        stream.normals(z := np.empty(E))
        path = GRID.minimize(
            c * last + (1 - c) * np.exp(theta + 0.9 * S @ z) / wish(t, tries) + alarm
        )
        assert np.array_equal(learner.act(), path)
        learner.update(loss=costs @ path)
        tries += path
        on, k, v = path > 0, path.sum(), V / W
        theta = theta if t > 1 else np.full(E, math.log(costs @ path / k))
        M, h = np.exp(theta[on]).sum(), ((1 - c) * np.exp(theta))[on]
        F = (c * last)[on] + h
        y = min(costs @ path, 5 * max(M, F.sum()))
        alarm = 0.7 * alarm + (costs @ path - y) / k * path
        r, U = y - F.sum(), (M / k) ** 2 * (1 - c[on] ** 2).sum()
        w = ((1 - c**2) * v + (1 - c) ** 2 * np.diag(S @ S.T))[on]
        f, R = S[on].T @ h, v * U
        q = f @ f
        K, G = q / (q + R), S @ f
        theta = theta + G * h.sum() / q * math.log(max(0.2, 1 + K * r / h.sum()))
        S, after = S - np.outer(G, f) / (q + R + math.sqrt(R * (q + R))), np.exp(theta[on]).sum()
        V = 0.995 * V + (1 - K) * min((1 - K) * (r * M / max(M, after)) ** 2 / U, 9 * v)
        W = 0.995 * W + 1 - K
        if np.array_equal(path, before):
            d, d0 = (y - M) / after, (y0 - M) / after
            A, B = A + d * d0, B + (d * d + d0 * d0) / 2
        parts = np.maximum(F + r * w / w.sum(), 0.1 * F * y / F.sum())
        last[on], c[on], before, y0 = parts * y / parts.sum(), 1, path, y
        c *= np.clip(A / B, 0, 0.98)
        if t % 32 == 0:
            S = np.linalg.cholesky(S @ S.T + 32 * min(1e-4, 1e-3 * V / W) * np.eye(E))
    assert learner._state.belief.logs == pytest.approx(theta)
    assert alarm.any()
    assert A > 0


@FEEDBACK
def test_it_nears_the_best_path_and_beats_it_when_costs_come_in_spells(feedback):
    def mean_cost(**shape):
        runs = (
            relative_cost(hn.PathLearner, trace(s, **shape), s, feedback=feedback) for s in range(6)
        )
        return np.mean(list(runs))

    assert mean_cost() < {"edge": 1.01, "total": 1.04}[feedback]
    assert mean_cost(noise=1.0, spell=10) < {"edge": 0.9, "total": 1.0}[feedback]


@FEEDBACK
def test_the_best_path_returns_after_ten_dreadful_rounds(feedback):
    afterwards = []
    for seed in range(20):
        costs = trace(seed, noise=0.1)
        costs[300:310, GRID.minimize(costs.sum(axis=0)).argmax()] = 99_999
        afterwards.append(relative_cost(hn.PathLearner, costs, seed, 800, feedback=feedback))
    assert np.mean(afterwards) < {"edge": 1.005, "total": 1.03}[feedback]


@FEEDBACK
def test_many_short_edges_are_found_beside_one_long_one(feedback):
    paths = hn.Paths([(0, 6), *((i, i + 1) for i in range(6))], 0, 6)
    costs = np.r_[12, np.ones(6)] * np.random.default_rng(0).lognormal(0, 0.1, (200, 7))
    assert hn.PathLearner(paths, feedback=feedback, seed=0).run(costs)[100:, 0].mean() < 0.05


def test_a_dreadful_direct_edge_is_left_at_once():
    """It is tried first, and must not make the untried edges look as bad."""
    paths = hn.Paths([(0, 9), *(e for i in range(1, 9) for e in ((0, i), (i, 9)))], 0, 9)
    costs = np.r_[100, np.ones(16)] * np.random.default_rng(0).lognormal(0, 0.1, (200, 17))
    assert hn.PathLearner(paths, seed=0).run(costs)[:, 0].sum() == 1


def test_an_edge_that_often_times_out_is_dropped():
    costs = trace(0, 3000, noise=0.1)
    faulty = GRID.minimize(costs.sum(axis=0)).argmax()
    costs[::50, faulty] = 1000
    assert hn.PathLearner(GRID, seed=0).run(costs)[1000:, faulty].mean() < 0.05


@FEEDBACK
@pytest.mark.parametrize("unit", [1e-100, 1000, 1e100])
def test_the_unit_changes_no_path(feedback, unit):
    costs = with_spikes()
    costs[:3] = 0
    plain, scaled = (
        hn.PathLearner(GRID, feedback=feedback, seed=0).run(costs * u) for u in (1, unit)
    )
    assert np.array_equal(plain, scaled)


def regret_with_offset(kind, feedback, offset, late_drop=0.0):
    """On the large grid, all of whose paths have 14 edges. Never learning costs about 4,400."""
    paths, found = grid(8), []
    for seed in range(4):
        rng = np.random.default_rng(seed)
        costs = rng.uniform(0.2, 1, paths.dimension) * rng.lognormal(0, 0.05, (2000, 112))
        heard = costs + offset - late_drop * (np.arange(2000) >= 100)[:, None]
        found.append(hn.regret(paths, kind(paths, feedback=feedback, seed=seed).run(heard), costs))
    return np.mean(found)


@FEEDBACK
@pytest.mark.parametrize(
    ("kind", "offset"),
    [*itertools.product([hn.PathLearner, hn.PathUCB], [10, 1e6]), (hn.PathUCB, -100)],
)
def test_a_constant_added_to_every_cost_does_not_stop_it_learning(kind, offset, feedback):
    assert regret_with_offset(kind, feedback, offset) < {"edge": 150, "total": 600}[feedback]


@FEEDBACK
def test_it_learns_again_when_that_constant_falls(feedback):
    found = regret_with_offset(hn.PathLearner, feedback, 100, late_drop=100)
    assert found < {"edge": 300, "total": 800}[feedback]


def test_full_feedback_and_huge_graphs_take_the_rule_of_path_ucb():
    for paths, feedback in ((GRID, "full"), (grid(24), "total")):
        costs = np.random.default_rng(0).random((20, paths.dimension))
        own, old = (
            k(paths, feedback=feedback, seed=0).run(costs) for k in (hn.PathLearner, hn.PathUCB)
        )
        assert np.array_equal(own, old)


@ROUTERS
@pytest.mark.parametrize("feedback", ["edge", "total", "full"])
def test_an_edge_that_is_down_is_avoided_and_then_wins_its_traffic_back(kind, feedback):
    paths = hn.Paths([("s", "a"), ("a", "t"), ("s", "t")], "s", "t")
    costs = np.array([1, 1, 3]) * np.random.default_rng(0).uniform(0.8, 1.2, (300, 3))
    learner, used = kind(paths, feedback=feedback, seed=0), []
    for t, row in enumerate(costs):
        path = learner.act(down=[[1], [("a", "t")]][t % 2] if 100 <= t < 200 else [])
        tell(learner, hear(feedback, path, row))
        used.append(path[1])
    assert (sum(used[100:200]), sum(used[200:]) > 95) == (0, True)


@ROUTERS
def test_an_unmeasured_edge_learns_nothing_and_the_others_do(kind):
    learner = kind(GRID, seed=0)
    lost, *rest = np.flatnonzero(learner.act())
    learner.update(np.where(np.arange(E) == lost, np.nan, 2.0), unmeasured=[lost])
    assert list(np.flatnonzero(learner._state.means)) == rest


@ROUTERS
@FEEDBACK
def test_observe_at_once_is_update(kind, feedback):
    prompt, told = (kind(tangle(), feedback=feedback, seed=0) for _ in range(2))
    for row in np.random.default_rng(0).random((50, 13)):
        path = prompt.act()
        assert np.array_equal(path, told.act())
        result = {"losses": row} if feedback == "edge" else {"loss": row @ path}
        prompt.update(**result)
        told.observe(path, **result)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda it: it.act(down=range(E)), "every path from"),
        (lambda it: it.act(down=[E]), "at most 23"),
        (lambda it: it.act(down=[((0, 0), (3, 3))]), "not an edge"),
        (lambda it: it.act(down=3), "list of edges"),
        (lambda it: it.update(-np.ones(E)), r"range \[0, inf\]"),
        (lambda it: it.run(-np.ones((2, E))), r"range \[0, inf\]"),
        (lambda it: it.observe(np.ones(E), np.ones(E)), "point of the domain"),
    ],
)
def test_mistakes_are_named_and_change_nothing(call, message):
    learner, twin = (hn.PathLearner(GRID, seed=0) for _ in range(2))
    learner.act()
    with pytest.raises(hn.HannanError, match=message):
        call(learner)
    assert np.array_equal(learner.run(trace(0, 30)), twin.run(trace(0, 30)))


@pytest.mark.parametrize("result", [{"loss": -1}, {"reward": 1}, {"loss": 1, "unmeasured": [0]}])
def test_a_total_must_be_a_cost(result):
    learner = hn.PathLearner(GRID, feedback="total")
    learner.act()
    with pytest.raises(hn.HannanError):
        learner.update(**result)
