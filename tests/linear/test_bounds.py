"""Each bound against a transcription of its formula, at two sizes and two horizons.

The horizons are long, so that no bound is capped at the trivial one.
"""

import math
from math import log, sqrt

import numpy as np
import pytest
from graphs import layers, uneven

import hannan as hn
from hannan.geometry.solvers.spanner import find_spanner

pytestmark = pytest.mark.parametrize(("n", "T"), [(2, 10**8), (4, 10**10)])
DELTA = 0.02


def check(learner, T, expected):
    assert learner.guarantee(T).regret == pytest.approx(expected, rel=1e-9)


def layered(n):
    """A graph of n full layers of n nodes, with its hops, edges and paths."""
    return layers(n, n), n + 1, 2 * n + (n - 1) * n * n, n**n


def test_scrible(n, T):
    for domain, nu, d in (
        (hn.Ball(n), 1, n),
        (hn.Box(-1, 1, n=n), n, n),
        (hn.Simplex(n), n, n - 1),
    ):
        learner = hn.SCRiBLe(domain, horizon=T, feedback_range=(-3, 3))
        check(learner, T, 3 * (2 * d * sqrt(nu * T * log(T)) + 2))


def test_fkm(n, T):
    for domain, shape in ((hn.Ball(n, 7), n), (hn.Box(-1, 1, n=n), n * sqrt(n))):
        check(hn.FKM(domain, horizon=T), T, 2 * sqrt(shape) * T**0.75)
        check(hn.FKM(domain, horizon=T, convex=True), T, 3 * (12 * shape) ** (1 / 3) * T ** (5 / 6))
    check(hn.FKM(hn.Simplex(n), horizon=T), T, 3 * (n - 1) * T**0.75)


@pytest.mark.parametrize("body", ["simplex", "ball", "box"])
def test_abernethy_rakhlin(n, T, body):
    domain, G, points, S = {
        "simplex": (hn.Simplex(n), n + 2, log(n), log(n)),
        "ball": (hn.Ball(n), 4 * n - 2, n * log(1 + sqrt(2 * T)), log(T)),
        "box": (hn.Box(-1, 1, n=n), n, n * log(2), n * log(2)),
    }[body]
    L = log(3 / DELTA)
    a = sqrt((L + points) / (G * T))
    g, m = n * a * (1 if body == "simplex" else 2), n - 1
    B, M, V = {
        "simplex": (1 + n / g, n / (4 * g * (1 - g)) + (a * n) ** 2 / g, n + (a * n) ** 2 / g),
        "ball": (2 + 2 * n / g, (2 * m / sqrt(g) + 4 * a * m) ** 2, (sqrt(2 * m) + 4 * a * m) ** 2),
        "box": (2 + 2 * n / g, n * (sqrt(2) + 2 * a) ** 2 / g, n * (1 + 2 * a / sqrt(g)) ** 2),
    }[body]
    ends = (0, 1) if body == "simplex" else (-1, 1)
    learner = hn.AbernethyRakhlin(domain, horizon=T, delta=DELTA, feedback_range=ends)
    eta, squares = learner.eta, V * T + sqrt(2 * M * V * T * L) + M * L
    estimating = g * T + (L + points) * max(1 / a, B) + a * G * T
    check(learner, T, sqrt(2 * T * L) + estimating + S / eta + eta * squares + 2)


def test_bga(n, T):
    check(hn.BGA(hn.Simplex(n), horizon=T), T, 6 * n * T ** (2 / 3))


def test_awerbuch_kleinberg_on_an_oracle(n, T):
    phase = max(n, math.ceil((T / n) ** (1 / 3)))
    phases, rate = math.ceil(T / phase), sqrt(phase / (n * T))
    expected = 2 * n * phase * (1 / rate + rate * n * phases) + 2 * n * phases
    check(hn.AwerbuchKleinberg(hn.Simplex(n), horizon=T), T, expected)


def test_awerbuch_kleinberg_on_a_graph(n, T):
    paths, k, E, _ = layered(n)
    learner = hn.AwerbuchKleinberg(paths, form="graph", horizon=T)
    check(learner, T, k * 6 * (k * k * E * log(n) / 4) ** (1 / 3) * T ** (2 / 3))


def test_geometric_hedge(n, T):
    check(hn.GeometricHedge(hn.Box(-1, 1, n=n), horizon=T), T, 2 * sqrt(3 * n * T * log(2**n)))


def test_geometric_hedge_on_a_net(n, T):
    T = 10**8 if n == 2 else 10**5
    cells = math.ceil(sqrt((n - 1) * sqrt(T) / (2 * n)))
    N, gap = 2 * n * cells ** (n - 1), (n - 1) / (2 * cells**2)
    check(hn.GeometricHedge(hn.Ball(n), horizon=T), T, 2 * sqrt(3 * n * T * log(N)) + gap * T)


def test_geometric_hedge_p(n, T):
    L = log((2**n + 3) / DELTA)
    learner = hn.GeometricHedgeP(hn.Box(-1, 1, n=n), horizon=T, delta=DELTA)
    check(learner, T, sqrt(120 * n * T * L) + sqrt(2 * T * L) + L)


def test_path_hedge_on_full_feedback(n, T):
    paths, k, _, N = layered(n)
    check(hn.PathHedge(paths, feedback="full", horizon=T), T, k * sqrt(T * log(N) / 2))


def test_path_hedge_on_edge_feedback(n, T):
    # The uneven graph has 6 usable edges, 4 more of padding, and 4 paths, all needed to cover it.
    for paths, k, E, N, c in ((*layered(n), n * n), (uneven(), 3, 10, 4, 4)):
        expected = 2 * sqrt(k * T) * (sqrt(4 * k * c * log(N)) + sqrt(E * log(E / DELTA)))
        check(hn.PathHedge(paths, horizon=T, delta=DELTA), T, expected)


def test_path_hedge_on_total_feedback(n, T):
    paths, k, E, N = layered(n)
    s, L = find_spanner(paths).reach * (E - n * n), log(3 / DELTA)
    gamma = (s * s * log(N / DELTA) / T) ** (1 / 3)
    eta, b, v, both = np.sqrt(gamma * log(N) / T) / s, s / gamma, s * s / gamma, L + log(N + 1)
    expected = 2 * gamma * T + sqrt(2 * T * L) + sqrt(8 * v * T * both) + 4 / 3 * (1 + b) * both
    expected += log(N) / eta + eta * (v * T + b * sqrt(2 * v * T * L) + 2 / 3 * b * b * L)
    check(hn.PathHedge(paths, feedback="total", horizon=T, delta=DELTA), T, k / 2 * expected)
