import numpy as np
import pytest
from graphs import grid, tangle

import hannan as hn
from hannan.geometry.vertices import finite_set
from hannan.linear.adversarial.geometric_hedge import optimal_design


def cube(n):
    return np.vstack([np.eye(n), -np.eye(n)]), np.ones(2 * n)


OCTAHEDRON = hn.Polytope(finite_set(hn.Box(-1, 1, n=3), 0)[0], np.full(8, 1e-9))


@pytest.mark.parametrize(
    ("domain", "count"),
    [
        (hn.Box([0, 1, -2], [1, 1, 2]), 4),
        (hn.Simplex(3), 3),
        (hn.Polytope(*cube(5)), 32),
        (hn.Polytope(*cube(1)), 2),
        (hn.Polytope(cube(2)[0], [1, 2, -1, -2]), 1),
        (OCTAHEDRON, 6),
        (grid(4), 20),
        (tangle(3), tangle(3).count),
    ],
)
def test_vertices_include_every_optimum(domain, count):
    points, gap = finite_set(domain, 0.1)
    assert (len(points), gap) == (count, 0)
    assert all(map(domain.contains, points))
    costs = np.random.default_rng(0).normal(size=(200, domain.dimension))
    np.testing.assert_allclose((costs @ points.T).min(axis=1), domain._lowest(costs), rtol=1e-8)


@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_a_net_is_within_its_gap(n):
    ball = hn.Ball(n, 2, center=np.ones(n))
    points, gap = finite_set(ball, 0.03)
    costs = np.random.default_rng(0).normal(size=(2000, n))
    costs /= 2 * np.linalg.norm(costs, axis=1, keepdims=True)
    lost = (costs @ points.T).min(axis=1) - ball._lowest(costs)
    assert gap / 2 <= lost.max() + 1e-12 <= gap + 2e-12 <= 0.03


def test_a_net_of_another_body_has_no_guarantee():
    body = hn.ConvexSet(2, lambda y: np.clip(y, -1, 1), radius=2)
    learner = hn.GeometricHedge(body, seed=0)
    assert body.contains(learner.act())
    assert learner.guarantee(10) is None


@pytest.mark.parametrize(
    ("domain", "size"),
    [
        (hn.Box(-1, 1, n=30), "1,073,741,824 corners"),
        (hn.Box(-1, 1, n=20_000), "about 1e6021 corners"),
        (grid(28), "1,946,939,425,648,112 paths"),
        (hn.Ball(10), r"[\d,]+ points in its net"),
        (hn.Simplex(5000), "5,000 vertices"),
        (hn.Polytope(*cube(25)), r"can make [\d,]+ vertices"),
    ],
)
def test_a_set_too_large_is_refused_with_its_size(domain, size):
    with pytest.raises(hn.HannanError, match=size):
        hn.GeometricHedge(domain)


def test_the_design_nearly_reaches_the_least_leverage():
    rng = np.random.default_rng(0)
    points = rng.standard_t(2, (500, 4)) @ rng.normal(size=(4, 6))
    _, weights, leverage = optimal_design(points)
    inverse = np.linalg.pinv(points.T * weights @ points, 1e-10)
    assert leverage == pytest.approx((points @ inverse * points).sum(axis=1).max())
    assert 4 <= leverage <= 4.1
