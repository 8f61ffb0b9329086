import copy
import functools
import math

import numpy as np
import pytest
from graphs import grid, tangle
from interpreting import interpreting
from noisy_losses import about, regrets

import hannan as hn
from hannan.geometry.solvers.spanner import find_spanner

DOMAINS = {
    "ball": hn.Ball(3, 2, center=[1, 0, -5]),
    "box": hn.Box([0, 1, -3], [2, 1, 4]),
    "simplex": hn.Simplex(5),
    "polytope": hn.Polytope([*-np.eye(3), [1, 2, 1], [-1, -2, -1]], [0, 0, 0, 2, -2]),
    "points": hn.Points(np.random.default_rng(0).normal(size=(20, 4))),
    "paths": tangle(),
}


def switching(domain, rounds, seed=0, noise=0.3):
    """Losses whose mean is reversed halfway, and that mean."""
    rng = np.random.default_rng(seed)
    means = np.outer(np.repeat([1, -1], rounds // 2), rng.normal(size=domain.dimension))
    return means + noise * rng.normal(size=means.shape), means


def gaps(domain, plays, means):
    return (plays * means).sum(axis=1) - domain._lowest(means)


@pytest.mark.parametrize("name", ["ball", "simplex"])
@interpreting()
def test_rounds_follow_the_formulas_in_a_spanners_coordinates(name):
    domain = DOMAINS[name]
    learner, (points, duals, _) = hn.LinearThompson(domain, seed=0), find_spanner(domain)
    stream, d = copy.deepcopy(learner._state.random), len(duals)
    theta, S, Q, nu, C, start, first = np.zeros(d), 3 * np.eye(d), 0, 0, np.zeros(2), 0, None
    largest, untried = 0, list(points)
    for t, f in enumerate(switching(domain, 600)[0], 1):
        if untried:
            play = untried.pop(0)
        else:
            stream.normals(z := np.empty(d))
            width = 0.6 * math.sqrt(max(Q / nu, largest**2 / (t - start)))
            play = domain.minimize(duals.T @ (theta + width * S @ z))
        assert learner.act() == pytest.approx(play, abs=1e-6)
        learner.update(loss=f @ play)
        first = f @ play if first is None else first
        loss, phi = f @ play - first * (name == "simplex"), duals @ play
        e, v = loss - phi @ theta, 1 + phi @ S @ S.T @ phi
        if Q and t > start + 2 * d:
            e = np.clip(e, *(np.array([-30, 30]) * math.sqrt(v * Q / nu)))
            u = np.clip(e / math.sqrt(v * Q / nu), -3, 3)
            C = np.maximum(0, C + np.array([u, -u]) - 0.15)
        if C.max() > 30:
            theta, S, C, start = np.zeros(d), 3 * np.eye(d), np.zeros(2), t - 1
            Q, nu = Q * min(1, d / nu), nu * min(1, d / nu)
            e, v, largest, untried = loss, 1 + 9 * phi @ phi, 0, list(points)
        a, gamma = S.T @ phi, 1 - min(0.5 / t, 0.1 / d)
        Q, nu, theta = gamma * Q + e * e / v, gamma * nu + 1, theta + S @ a * e / v
        S = (S - np.outer(S @ a, a) / (v + math.sqrt(v))) / math.sqrt(gamma)
        largest = max(largest, abs(phi @ theta))
    assert start > 300


@pytest.mark.parametrize("name", DOMAINS)
def test_it_learns_and_follows_a_switch_on_every_domain(name):
    domain = DOMAINS[name]
    losses, means = switching(domain, 2000)
    plays = hn.LinearThompson(domain, seed=0).run(losses)
    assert all(map(domain.contains, plays[::97]))
    worst = -domain._lowest(-means[:1]) - domain._lowest(means[:1])
    lost = gaps(domain, plays, means) / worst
    assert max(lost[500:1000].mean(), lost[1500:].mean()) < (0.15 if name == "ball" else 0.05)


@pytest.mark.parametrize("name", ["box", "simplex", "paths"])
@pytest.mark.parametrize("noise", [0, 0.01])
def test_it_finds_the_best_point_without_noise(name, noise):
    domain = DOMAINS[name]
    for seed in range(30):
        rng = np.random.default_rng(seed)
        means = np.tile(rng.normal(size=domain.dimension), (400, 1))
        plays = hn.LinearThompson(domain, seed=seed).run(rng.normal(means, noise))
        assert np.median(gaps(domain, plays, means)[-50:]) < 0.05


def test_it_runs_on_an_own_set():
    disc = hn.ConvexSet(2, hn.Ball(2).project, radius=1)
    plays = hn.LinearThompson(disc, seed=0).run(np.tile([0.6, 0.8], (60, 1)))
    assert plays[-1] == pytest.approx([-0.6, -0.8], abs=0.1)


def test_it_beats_the_theory_tuned_learners_in_a_thousand_rounds():
    ball, draw = hn.Ball(5), about([0.5, 0, 0, 0, 0])
    own = regrets(functools.partial(hn.LinearThompson, ball), draw, 1000, 20).mean()
    other = regrets(functools.partial(hn.SCRiBLe, ball, horizon=1000), draw, 1000, 20).mean()
    assert own < 0.3 * other


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_the_unit_changes_no_play(unit):
    ball = DOMAINS["ball"]
    losses = switching(ball, 200)[0]
    plain, scaled = (hn.LinearThompson(ball, seed=0).run(losses * u) for u in (1, unit))
    assert scaled == pytest.approx(plain, abs=1e-6)


@pytest.mark.parametrize("domain", [hn.Simplex(5), grid(3), hn.Points([[1, 0], [1, 1], [1, 3]])])
def test_a_cost_common_to_all_points_changes_no_play(domain):
    losses = switching(domain, 400)[0]
    common = 100 * (np.eye(2)[0] if isinstance(domain, hn.Points) else 1)
    plain, raised = (hn.LinearThompson(domain, seed=0).run(losses + c) for c in (0, common))
    assert np.array_equal(plain, raised)


def test_one_wild_loss_is_outweighed():
    ball = hn.Ball(3)
    losses, means = (table[:5000] for table in switching(ball, 10_000))
    losses[100] *= 1e6
    plays = hn.LinearThompson(ball, seed=0).run(losses)
    assert gaps(ball, plays, means)[2500:].mean() < 0.03 * np.linalg.norm(means[0])


@interpreting()
def test_a_log_of_other_plays_teaches_it():
    box, f = hn.Box(-1, 1, n=4), np.array([1.0, -2, 3, -4])
    learner = hn.LinearThompson(box, seed=0)
    for play in np.random.default_rng(0).uniform(-1, 1, (50, 4)):
        learner.observe(play, reward=-f @ play)
    assert list(learner.act()) == [-1, 1, -1, 1]
    with pytest.raises(hn.HannanError, match="point of the domain"):
        learner.observe([2, 0, 0, 0], loss=1)


def test_an_unbounded_domain_is_refused():
    with pytest.raises(hn.HannanError, match="bounded"):
        hn.LinearThompson(hn.Reals(2))
