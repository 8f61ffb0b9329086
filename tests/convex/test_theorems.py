"""The lecture notes' statements about FTL and FTRL, and each learner's own guarantee."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from interpreting import interpreting

import hannan as hn

N = 3
SIMPLEX, BALL, BOX = hn.Simplex(N), hn.Ball(N, 2, center=[1, 0, -1]), hn.Box([-1, 0, 1], [1, 3, 2])
POLYTOPE = hn.Polytope([*-np.eye(N), [1, 2, 3]], [1, 1, 1, 4])
DOMAINS = [SIMPLEX, BALL, BOX, POLYTOPE]
TABLES = arrays(float, st.tuples(st.integers(1, 30), st.just(N)), elements=st.floats(-1, 1))


def entropy(x):
    return sum(p * math.log(p) for p in x if p > 0)


def quartic(x):
    return (x**2).sum() + (x**4).sum()


# A domain, a regulariser, and an independent formula for it.
PAIRS = {
    "entropy": (SIMPLEX, hn.Entropy(), entropy),
    "box entropy": (
        BOX,
        hn.Entropy(),
        lambda x: entropy(np.concatenate([x - BOX.low, BOX.high - x]) / np.tile([2, 3, 1], 2)),
    ),
    "euclidean": (POLYTOPE, hn.Euclidean(), lambda x: x @ x / 2),
    "ball barrier": (BALL, hn.Barrier(), lambda x: -np.log(4 - ((x - BALL.center) ** 2).sum())),
    "box barrier": (BOX, hn.Barrier(), lambda x: -np.log((x - BOX.low) * (BOX.high - x)).sum()),
    "simplex barrier": (SIMPLEX, hn.Barrier(), lambda x: -np.log(x).sum()),
    "polytope barrier": (
        POLYTOPE,
        hn.Barrier(),
        lambda x: -np.log(POLYTOPE.b - POLYTOPE.A @ x).sum(),
    ),
    "own": (BALL, hn.Regularizer(quartic, lambda x: 2 * x + 4 * x**3), quartic),
}


def play(learner, losses):
    """The plays x_1, ..., x_(T+1)."""
    plays = [learner.act()]
    for loss in losses:
        learner.update(loss)
        plays.append(learner.act())
    return np.array(plays)


def value(loss, x):
    return loss.value(x) if isinstance(loss, hn.ConvexLoss) else loss @ x


def movement(losses, plays):
    return sum(value(f, plays[t]) - value(f, plays[t + 1]) for t, f in enumerate(losses))


def mixed_losses(seed, rounds=12):
    rng = np.random.default_rng(seed)
    kinds = [
        lambda a: hn.QuadraticLoss(a, rng.normal()),
        lambda a: hn.LogisticLoss(a, rng.integers(2)),
        lambda a: a,
        lambda a: hn.ConvexLoss(
            lambda x: math.cosh(a @ x / 4), lambda x: math.sinh(a @ x / 4) * a / 4
        ),
    ]
    return [kinds[rng.integers(4)](rng.normal(size=N)) for _ in range(rounds)]


def contrary(learner, rounds):
    """An adaptive adversary: the loss in [-1, 1]^n that is worst for the coming play."""
    plays, losses = [], []
    for _ in range(rounds):
        plays.append(learner.act())
        losses.append(np.where(plays[-1] >= learner.domain._center, 1.0, -1.0))
        learner.update(losses[-1])
    return np.array(plays), np.array(losses)


@given(losses=TABLES, domain=st.sampled_from(DOMAINS))
def test_ftl_regret_is_at_most_its_movement(losses, domain):
    plays = play(hn.FTL(domain), losses)
    assert hn.regret(domain, plays[:-1], losses) <= movement(losses, plays) + 1e-9


@pytest.mark.parametrize("domain", DOMAINS, ids=repr)
def test_ftl_movement_bound_on_convex_and_adversarial_losses(domain):
    for losses in [*map(mixed_losses, range(3)), contrary(hn.FTL(domain), 50)[1]]:
        plays = play(hn.FTL(domain), losses)
        assert hn.regret(domain, plays[:-1], losses) <= movement(losses, plays) + 1e-7


@pytest.mark.parametrize("rounds", [100, 10_000])
def test_ftl_has_linear_regret_on_its_trap(rounds):
    losses = np.array([[0, 0.5], *[[1, 0], [0, 1]] * rounds])[:rounds]
    plays = hn.FTL(hn.Simplex(2)).run(losses)
    assert plays[:4].tolist() == [[0.5, 0.5], [1, 0], [0, 1], [1, 0]]
    assert hn.regret(hn.Simplex(2), plays, losses) == pytest.approx(rounds / 2, abs=1)
    steady = hn.FTRL(hn.Simplex(2), hn.Entropy()).run(losses)
    assert hn.regret(hn.Simplex(2), steady, losses) < math.sqrt(rounds)


def check_theorem_3(name, losses, exact, eta=0.7):
    domain, regularizer, R = PAIRS[name]
    plays = play(hn.FTRL(domain, regularizer, eta=eta, exact=exact), losses)
    corners = [domain.minimize(c) for c in np.random.default_rng(0).normal(size=(4, N))]
    # The last play is the comparator that comes closest to the bound.
    for u in [plays[-1], *(0.9 * corner + 0.1 * plays[0] for corner in corners)]:
        bound = movement(losses, plays) + (R(u) - R(plays[0])) / eta
        assert hn.regret(domain, plays[:-1], losses, comparator=u) <= bound + 1e-7


@given(losses=TABLES, name=st.sampled_from(list(PAIRS)))
def test_ftrl_regret_is_at_most_movement_plus_regularizer(losses, name):
    check_theorem_3(name, losses, exact=False)


@pytest.mark.parametrize("name", PAIRS)
def test_theorem_3_on_convex_and_adversarial_losses(name):
    check_theorem_3(name, mixed_losses(0), exact=True)
    check_theorem_3(name, contrary(hn.FTRL(*PAIRS[name][:2], eta=0.7), 30)[1], exact=False)


@pytest.mark.parametrize("name", PAIRS)
@pytest.mark.parametrize("eta", [0.3, 5])
@pytest.mark.parametrize("exact", [False, True])
def test_ftrl_plays_the_minimizer(name, eta, exact):
    domain, regularizer, R = PAIRS[name]
    losses = mixed_losses(1)
    plays = play(hn.FTRL(domain, regularizer, eta=eta, exact=exact), losses)
    if not exact:
        pairs = zip(losses, plays, strict=False)
        losses = [f.gradient(x) if isinstance(f, hn.ConvexLoss) else f for f, x in pairs]

    def objective(x):
        return eta * sum(value(f, x) for f in losses) + R(x)

    x = plays[-1]
    for cost in np.random.default_rng(0).normal(size=(30, N)):
        for share in (1e-2, 1e-6):
            assert objective(x + share * (domain.minimize(cost) - x)) >= objective(x) - 1e-11


@given(losses=TABLES, c=st.floats(0.1, 20))
def test_entropic_ftrl_is_hedge(losses, c):
    plays = hn.FTRL(SIMPLEX, hn.Entropy(), eta=1 / c).run(losses)
    assert plays == pytest.approx(hn.Hedge(N, eta=1 / c).run(losses), abs=1e-12)
    weights = np.exp(-losses[:-1].sum(axis=0) / c)
    assert plays[-1] == pytest.approx(weights / weights.sum())


@given(losses=TABLES, c=st.floats(0.1, 20), domain=st.sampled_from([*DOMAINS, hn.Reals(N)]))
def test_euclidean_ftrl_is_the_lazy_projection(losses, c, domain):
    learner = hn.FTRL(domain, hn.Euclidean(), eta=1 / (2 * c))
    with interpreting():
        learner.run(losses)
    assert learner.act() == pytest.approx(domain.project(-losses.sum(axis=0) / (2 * c)), abs=1e-9)


def test_gradient_descent_leaves_a_face_at_once_and_the_lazy_form_does_not():
    line, losses = hn.Box(-1, 1), [[1], [1], [1], [-1]]
    assert play(hn.OGD(line, eta=1), losses).ravel().tolist() == [0, -1, -1, -1, 0]
    assert play(hn.FTRL(line, hn.Euclidean(), eta=1), losses).ravel().tolist() == [0] + [-1] * 4


@given(losses=TABLES, u=arrays(float, N, elements=st.floats(-100, 100)), c=st.floats(0.1, 20))
def test_euclidean_bound_holds_against_any_comparator(losses, u, c):
    plays = play(hn.FTRL(hn.Reals(N), hn.Euclidean(), eta=1 / (2 * c)), losses)[:-1]
    bound = c * u @ u + (losses**2).sum() / (2 * c)
    assert hn.regret(hn.Reals(N), plays, losses, comparator=u) <= bound + 1e-9


@pytest.mark.parametrize("domain", [hn.Reals(N), hn.Ball(N, 5)], ids=repr)
def test_tuned_euclidean_regret_is_at_most_d_l_root_2t(domain):
    D, L, T = 5, math.sqrt(N), 400
    eta = 1 / (2 * (L / D) * math.sqrt(T / 2))
    adversarial = contrary(hn.FTRL(domain, hn.Euclidean(), eta=eta), T)[1]
    for losses in (adversarial, np.ones((T, N))):
        plays = play(hn.FTRL(domain, hn.Euclidean(), eta=eta), losses)[:-1]
        assert hn.regret(hn.Ball(N, D), plays, losses) <= D * L * math.sqrt(2 * T)
    default = hn.FTRL(hn.Ball(N, D), hn.Euclidean(), horizon=T, feedback_range=(-1, 1))
    assert default.eta == pytest.approx(eta)
    assert default.guarantee(T).regret == pytest.approx(D * L * math.sqrt(2 * T))


@pytest.mark.parametrize("name", [*list(PAIRS)[:-1], "ogd"])
@pytest.mark.parametrize("tuning", [{}, {"horizon": 500}, {"eta": 0.5}, {"eta": 1e-3}], ids=str)
def test_regret_stays_under_the_guarantee(name, tuning):
    def make():
        options = {"feedback_range": (-1, 1), **tuning}
        return hn.OGD(BALL, **options) if name == "ogd" else hn.FTRL(*PAIRS[name][:2], **options)

    turning = np.repeat([[1.0, -1, 1], [-1, 1, -1]], [150, 350], axis=0)
    bound = make().guarantee(500).regret
    tables = (contrary(make(), 500)[1], turning, turning[::-1])
    worst = max(hn.regret(make().domain, play(make(), losses)[:-1], losses) for losses in tables)
    assert bound / 200 < worst <= bound


def test_ons_regret_is_logarithmic_on_exp_concave_losses():
    relatives = np.random.default_rng(0).choice([0.5, 1.0], (3000, N))
    losses = [hn.LogWealthLoss(day) for day in relatives]
    learner = hn.ONS(SIMPLEX, exp_concavity=1, feedback_range=(-2, 0))
    assert hn.regret(SIMPLEX, play(learner, losses)[:-1], losses) <= learner.guarantee(3000).regret
    assert learner.guarantee(10**12).regret < 3 * learner.guarantee(10**6).regret


@pytest.mark.parametrize(
    "learner",
    [
        hn.FTL(SIMPLEX, feedback_range=(0, 1)),
        hn.OGD(BALL),
        hn.OGD(hn.Reals(N), feedback_range=(0, 1)),
        hn.FTRL(SIMPLEX, hn.Entropy(), eta=0.1),
        hn.FTRL(hn.Reals(N), hn.Euclidean(), feedback_range=(0, 1)),
    ],
    ids=repr,
)
def test_no_guarantee_without_a_proof(learner):
    assert learner.guarantee(100) is None


@pytest.mark.parametrize("change", [{"exp_concavity": None}, {"beta": 1}, {"shrink": 0.5}])
def test_ons_has_no_guarantee_outside_its_proof(change):
    options = {"exp_concavity": 1, "feedback_range": (-2, 0)} | change
    assert hn.ONS(SIMPLEX, **options).guarantee(100) is None
