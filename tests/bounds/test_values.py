"""Each stated bound for experts, convex losses and arms, against the manual's formula.

Every one is checked at two sizes, with ranges that are not the default.
"""

from math import ceil, e, log, log2, pi, sqrt

import numpy as np
import pytest

import hannan as hn

SIZES = pytest.mark.parametrize(("n", "T"), [(3, 2000), (12, 700_000)])
RANGE, W = (-1, 4), 5
DELAY, PATH, NORM = 7, 11, 13


def check(cases, scale, **kind):
    """Each case is a learner's guarantee, and the formula's value in units of `scale`."""
    stated = {name: bound.uncapped or bound.regret for name, (bound, _) in cases.items()}
    assert stated == pytest.approx({name: scale * value for name, (_, value) in cases.items()})
    for bound, _ in cases.values():
        assert {field: getattr(bound, field) for field in kind} == kind


def epochs(T):
    """Each epoch's length, and its share of delta."""
    return [(128 * 2**i, 1 / ((i + 1) * (i + 2))) for i in range(ceil(log2(T / 128 + 1)))]


@SIZES
@pytest.mark.parametrize("uniform", [True, False])
def test_experts(n, T, uniform):
    prior, eta, alpha, lag = np.arange(1, n + 1) ** (not uniform), 0.003, 0.001, 1 + 2 * DELAY
    least = 1 / prior.sum()
    c, x = -log(least), eta * W

    def of(kind, late=None, **options):
        return kind(n, prior=prior, feedback_range=RANGE, **options).guarantee(T, **(late or {}))

    late, tuned = {"delay": DELAY}, 2 * sqrt(c / T)
    cases = {
        "hedge": (of(hn.Hedge), sqrt(c * T)),
        "hedge, horizon": (of(hn.Hedge, horizon=T), 0.75 * sqrt(c * T)),
        "hedge, eta": (of(hn.Hedge, eta=eta), c / x + x * T / 8),
        "hedge, eta, late": (of(hn.Hedge, late, eta=eta), c / x + x * lag * T / 8),
        "hedge, late": (of(hn.Hedge, late, delayed=True), sqrt(lag * c * T)),
        "adahedge": (of(hn.AdaHedge), sqrt(c * T) + 2),
        "adahedge, late": (of(hn.AdaHedge, late, delayed=True), sqrt(lag * c * T) + 4 * DELAY + 2),
        "share": (of(hn.FixedShare), ((c + log(T + 1)) * sqrt((T + 1) / c) + sqrt(c * T)) / 2),
        "share, horizon": (
            of(hn.FixedShare, horizon=T),
            (c + T * log(1 + 1 / T)) / tuned + tuned * T / 8,
        ),
        "share, eta": (
            of(hn.FixedShare, eta=eta, alpha=alpha),
            (c - T * log(1 - alpha)) / x + x * T / 8,
        ),
        "mlpol": (of(hn.MLpol), sqrt((1 + T) * (1 + log(1 + T)) / least)),
        "boa": (of(hn.BOA), sqrt(4 + 2.2 * T) * (c + log(1 + log(1 + 0.55 * T) / 2) + 1 / 1.1)),
        "optimistic": (of(hn.OptimisticHedge), 2 * sqrt(c * T) + 2),
        "optimistic, eta": (of(hn.OptimisticHedge, eta=eta), c / x + x * T / 2),
        "swap": (of(hn.SwapRegret), sqrt(n * c * T) + 2 * n),
        "swap, matching": (of(hn.SwapRegret, rule="regretmatching"), 2 * n * sqrt(T)),
    }
    for variant, factor in {"plain": 1, "plus": 1, "predictive": 2}.items():
        rule = hn.RegretMatching(n, variant=variant, feedback_range=RANGE)
        cases[variant] = rule.guarantee(T), factor * sqrt(n * T)
    check(cases, W, kind="worst-case", adversary="adaptive", measure="regret")


@SIZES
@pytest.mark.parametrize("shape", ["ball", "simplex"])
def test_gradient_descent(n, T, shape):
    if shape == "ball":
        domain, R, G = hn.Ball(n, 2, center=[1] * n), 2, 4 * sqrt(n)
    else:
        domain, R, G = hn.Simplex(n), sqrt(1 - 1 / n), W * sqrt(n) / 2
    D, E, eta, mu = 2 * R, W * sqrt(n), 0.003, 0.7
    last = sqrt(2) * R / (G * sqrt(T))

    def of(kind, moving=None, **options):
        return kind(domain, feedback_range=RANGE, **options).guarantee(T, **(moving or {}))

    moving, reach, copies = (
        {"path_length": PATH},
        D**2 + 2 * D * PATH,
        ceil(log2(1 + 2 * T) / 2) + 1,
    )
    mixing = G * D * (sqrt(T * log(copies)) + 2)
    cases = {
        "eta": (of(hn.OGD, eta=eta), R**2 / (2 * eta) + eta * G**2 * T / 2),
        "horizon": (of(hn.OGD, horizon=T), R * G * sqrt(T)),
        "falling": (of(hn.OGD), 2 * sqrt(2) * R * G * sqrt(T)),
        "eta, moving": (of(hn.OGD, moving, eta=eta), reach / (2 * eta) + eta * G**2 * T / 2),
        "falling, moving": (of(hn.OGD, moving), reach / (2 * last) + last * G**2 * T),
        "strongly convex": (of(hn.OGD, strong_convexity=mu), G**2 * (1 + log(T)) / (2 * mu)),
        "ader": (of(hn.Ader, horizon=T), 3 / sqrt(8) * G * D * sqrt(T) + mixing),
        "ader, moving": (
            of(hn.Ader, moving, horizon=T),
            3 / sqrt(8) * G * sqrt(T * reach) + mixing,
        ),
        "optimistic": (of(hn.OptimisticOGD), sqrt(2) * D * E * sqrt(T + 1)),
        "optimistic, eta": (of(hn.OptimisticOGD, eta=eta), R**2 / (2 * eta) + eta * E**2 * T / 2),
    }
    check(cases, 1, kind="worst-case", adversary="adaptive", measure="regret")


@SIZES
def test_ftrl(n, T):
    eta, G, flat = 0.003, 4 * sqrt(n), W * sqrt(n) / 2
    simplex, ball, box = hn.Simplex(n), hn.Ball(n, 2), hn.Box(-3, 3, n=n)
    cube = hn.Polytope([*np.eye(n), *-np.eye(n)], [3] * 2 * n)
    # The spread S, the size L of a loss, and a barrier's extra round.
    pairs = {
        "entropy": (simplex, hn.Entropy(), log(n), W / 2, 0),
        "box entropy": (box, hn.Entropy(), n * log(2), 3 * G, 0),
        "euclidean": (ball, hn.Euclidean(), 2, G, 0),
        "simplex euclidean": (simplex, hn.Euclidean(), (1 - 1 / n) / 2, flat, 0),
        "ball barrier": (ball, hn.Barrier(), log(T), 2 * G, 4 * G),
        "box barrier": (box, hn.Barrier(), n * log(T), 3 * G, 6 * sqrt(n) * G),
        "simplex barrier": (simplex, hn.Barrier(), n * log(T), W / 2, 2 * sqrt(1 - 1 / n) * flat),
        "polytope barrier": (
            cube,
            hn.Barrier(),
            2 * n * log(T),
            cube._radius * G,
            2 * cube._radius * G,
        ),
    }
    cases = {}
    for name, (domain, regularizer, S, L, extra) in pairs.items():
        fixed = hn.FTRL(domain, regularizer, eta=eta, feedback_range=RANGE)
        cases[name] = fixed.guarantee(T), S / eta + eta * T * L**2 + extra
    for horizon in (T, None):
        tuned = hn.FTRL(simplex, hn.Entropy(), horizon=horizon, feedback_range=RANGE)
        cases[f"horizon {horizon}"] = tuned.guarantee(T), W * sqrt(T * log(n))
    check(cases, 1, kind="worst-case", adversary="adaptive", measure="regret")


@SIZES
def test_newton_steps_and_coin_betting(n, T):
    G, R, wealth = 4 * sqrt(n), 2, 0.3
    cases = {}
    for concavity in (1e-3, 1):
        beta = min(1 / (2 * R * G), concavity) / 2
        epsilon = 1 / (2 * R * beta) ** 2
        cases[concavity] = (
            hn.ONS(hn.Ball(n, R), exp_concavity=concavity, feedback_range=RANGE).guarantee(T),
            beta * epsilon * R**2 / 2 + n * log(1 + T * G**2 / (n * epsilon)) / (2 * beta),
        )
    cases["coins"] = (
        hn.CoinBetting(hn.Reals(n), wealth=wealth, feedback_range=RANGE).guarantee(T, norm=NORM),
        G * (NORM * sqrt(T * log(1 + 24 * (T * NORM / wealth) ** 2)) + wealth),
    )
    check(cases, 1, kind="worst-case", adversary="adaptive", measure="regret")


@SIZES
@pytest.mark.parametrize("x", [0.3, 0.75, 1, 2])
def test_ucb(n, T, x):
    strays = 2 + np.minimum(np.arange(n, T) ** (1.0 - 2 * x), 1).sum()
    evidence = x * log(T) + sqrt(pi * x * log(T) / 2) + 0.5
    gaps, learner = np.linspace(0, 1, n) ** 6, hn.UCB(n, exploration=x, feedback_range=RANGE)
    pulls = np.minimum(strays + evidence / gaps[1:] ** 2, T)
    cases = {
        "gaps": (learner.guarantee(T, gaps=W * gaps), gaps[1:] @ pulls),
        "no gaps": (learner.guarantee(T), sqrt((n - 1) * evidence * T) + (n - 1) * strays),
    }
    check(cases, W, kind="expected", adversary="stochastic", measure="pseudo-regret")


@SIZES
def test_adversarial_arms(n, T):
    x, gamma, delta, switches = 0.003 * W, 0.02, 0.01, 3

    def of(kind, late=None, **options):
        return kind(n, feedback_range=RANGE, **options).guarantee(T, **(late or {}))

    def exp3s(length):
        recovery = n * ((switches + 1) * log(n * length) + e)
        share = min(1, sqrt(recovery / ((e - 1) * length)))
        return recovery / share + (e - 1) * share * length

    expected = {
        "exp3": (of(hn.Exp3), 2 * sqrt(n * T * log(n))),
        "exp3, horizon": (of(hn.Exp3, horizon=T), sqrt(2 * n * T * log(n))),
        "exp3, eta": (of(hn.Exp3, eta=x / W), log(n) / x + x * n * T / 2),
        "exp3, gamma": (of(hn.Exp3, gamma=gamma), (e - 1) * gamma * T + n * log(n) / gamma),
        "tsallis": (of(hn.TsallisINF), 4 * sqrt(n * T)),
    }
    check(expected, W, kind="expected", adversary="adaptive", measure="pseudo-regret", switches=0)
    switching = {
        "horizon": (of(hn.Exp3S, horizon=T, switches=switches), exp3s(T)),
        "epochs": (of(hn.Exp3S, switches=switches), sum(exp3s(k) for k, _ in epochs(T))),
    }
    check(switching, W, kind="expected", adversary="adaptive", switches=switches)
    late, D = {"delay": DELAY}, DELAY * T
    delayed = {
        "exp3": (of(hn.Exp3, late, delayed=True), 3 * sqrt((n * T + D) * log(n))),
        "tsallis": (of(hn.TsallisINF, late, delayed=True), 4 * sqrt(n * T) + sqrt(8 * D * log(n))),
    }
    check(delayed, W, kind="expected", adversary="oblivious", measure="pseudo-regret")
    C = log(n) + log(2 * n / delta)
    likely = {
        "exp3p, horizon": (
            of(hn.Exp3P, horizon=T, delta=delta),
            5.15 * sqrt(n * T * log(n / delta)),
        ),
        "exp3p": (
            of(hn.Exp3P, delta=delta),
            sum(5.15 * sqrt(n * k * log(n / (share * delta))) for k, share in epochs(T)),
        ),
        "ix, horizon": (
            of(hn.Exp3IX, horizon=T, delta=delta),
            2 * sqrt(n * T * C) + log(2 / delta),
        ),
        "ix": (of(hn.Exp3IX, delta=delta), sqrt(8 * n * T * C) + log(2 / delta)),
    }
    check(likely, W, kind="high-probability", adversary="adaptive", measure="regret", delta=delta)


@SIZES
def test_arms_with_a_context(n, T):
    d, ridge, X, S, gamma, delta = n + 1, 0.7, 2, 1.5, 40, 0.01

    def of(kind, **options):
        norms = {"ridge": ridge, "context_norm": X, "weight_norm": S}
        return kind(n, d, feedback_range=RANGE, **norms, **options).guarantee(T)

    def G(m):
        return m * log(1 + T * X**2 / (ridge * m))

    width, R = sqrt(2 * log(n / delta) + G(d)) + 2 * S * sqrt(ridge), ridge * n * S**2 + G(n * d)
    likely = {"linucb": (of(hn.LinUCB, delta=delta), width * sqrt(2 * T * G(n * d)))}
    check(likely, W, kind="high-probability", measure="pseudo-regret", delta=delta)
    expected = {
        "squarecb": (of(hn.SquareCB), 1.5 * sqrt(2 * (n - 1) * T * R)),
        "horizon": (of(hn.SquareCB, horizon=T), sqrt(2 * (n - 1) * T * R)),
        "gamma": (of(hn.SquareCB, gamma=gamma), 2 * (n - 1) * T / gamma + gamma * R / 4),
    }
    check(expected, W, kind="expected", measure="pseudo-regret")


def test_worked_values():
    ucb = [hn.UCB(2, exploration=x).guarantee(20_000, gaps=[0, 0.1]).regret for x in (1, 2)]
    assert ucb == pytest.approx([144.6, 259.1], abs=0.05)
    hedge, share = hn.Hedge(10, horizon=1000), hn.FixedShare(10, horizon=1000, alpha=0)
    best = hn.Hedge(10, eta=sqrt(8 * log(10) / 1000) / 2)
    stated = [each.guarantee(1000).regret for each in (hedge, share, best)]
    assert stated == pytest.approx([72.0, 72.0, 67.9], abs=0.05)


def test_ucb_keeps_the_lecture_notes_bounds():
    for n, T in [(2, 3), (2, 10**4), (50, 50), (50, 10**12)]:
        learner, gaps = hn.UCB(n), np.linspace(0, 1, n)
        assert learner.guarantee(T).regret <= 5 * sqrt(n * T * log(T)) + 8 * n
        assert learner.guarantee(T, gaps=gaps).regret <= sum(4 * log(T) / gaps[1:] + 8 * gaps[1:])


def test_no_guarantee_outside_the_new_proofs():
    ball, ranged = hn.Ball(2), {"feedback_range": (0, 1)}
    unproved = [
        hn.Ader(ball, horizon=99, **ranged).guarantee(100),
        hn.Ader(ball, horizon=100).guarantee(100),
        hn.OGD(ball, strong_convexity=1, **ranged).guarantee(100, path_length=1),
        hn.OptimisticOGD(hn.Reals(2), **ranged).guarantee(100),
        hn.CoinBetting(hn.Reals(2), **ranged).guarantee(100),
        hn.CoinBetting(hn.Reals(2)).guarantee(100, norm=1),
        *(
            kind(2, **ranged).guarantee(100, delay=1)
            for kind in (hn.Hedge, hn.AdaHedge, hn.Exp3, hn.TsallisINF)
        ),
    ]
    assert unproved == [None] * len(unproved)
