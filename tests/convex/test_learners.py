import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest
from interpreting import interpreting
from scipy import optimize

import hannan as hn

RNG = np.random.default_rng(0)
X, Y = RNG.normal(size=(60, 3)), RNG.normal(size=60)
SIMPLEX = hn.Simplex(3)
POLYTOPE = hn.Polytope([*-np.eye(3), [1, 2, 3]], [0, 0, 0, 1])
BUILT_IN = [
    hn.QuadraticLoss(X[:4], Y[:4]),
    hn.LogisticLoss(X[:4], [1, 0, -1, 1]),
    hn.LogWealthLoss(np.exp(X[:4])),
]
LEARNERS = {
    "ftl": lambda **options: hn.FTL(SIMPLEX, **options),
    "entropy": lambda **options: hn.FTRL(SIMPLEX, hn.Entropy(), **options),
    "euclidean": lambda **options: hn.FTRL(SIMPLEX, hn.Euclidean(), **options),
    "barrier": lambda **options: hn.FTRL(SIMPLEX, hn.Barrier(), **options),
    "polytope barrier": lambda **options: hn.FTRL(POLYTOPE, hn.Barrier(), **options),
    "exact": lambda **options: hn.FTRL(SIMPLEX, hn.Entropy(), exact=True, **options),
    "ogd": lambda **options: hn.OGD(SIMPLEX, **options),
    "ons": lambda **options: hn.ONS(SIMPLEX, **options),
}


@pytest.mark.parametrize("loss", BUILT_IN, ids=["quadratic", "logistic", "wealth"])
def test_derivatives_match_differences(loss):
    x = np.array([0.2, 0.3, 0.5])
    assert loss.gradient(x) == pytest.approx(optimize.approx_fprime(x, loss.value), abs=1e-5)
    expected = optimize.approx_fprime(x, loss.gradient)
    assert loss._function.hessian(x) == pytest.approx(expected, abs=1e-5)


def test_loss_values():
    assert hn.QuadraticLoss([1, 2], 1).value([2, 1]) == 9
    assert hn.LogisticLoss([1, 2], 0).value([1, 0]) == pytest.approx(np.log(1 + np.e))
    assert hn.LogisticLoss([1], -1).value([1e4]) == 1e4
    assert hn.LogWealthLoss([1, 3]).value([0.5, 0.5]) == pytest.approx(-np.log(2))


def test_exact_ftrl_is_ridge_regression_in_constant_space():
    learner = hn.FTRL(hn.Reals(3), hn.Euclidean(), eta=0.25, exact=True)
    for t in range(1, 61):
        learner.update(hn.QuadraticLoss(X[t - 1], Y[t - 1]))
        ridge = np.linalg.solve(X[:t].T @ X[:t] + 2 * np.eye(3), X[:t].T @ Y[:t])
        assert learner.act() == pytest.approx(ridge, abs=1e-12)
        assert len(learner._snapshot()["history"]["quadratic"]) <= 8


def test_ftl_on_squared_distances_plays_the_mean():
    learner = hn.FTL(hn.Reals(3))
    for point in X:
        learner.update(hn.QuadraticLoss(np.eye(3), point))
    assert learner.act() == pytest.approx(X.mean(axis=0), abs=1e-13)


def test_ftl_survives_its_asset_going_bust():
    learner = hn.FTL(hn.Simplex(2))
    for day in ([2, 0], [0, 2], [0, 2]):
        learner.update(hn.LogWealthLoss(day))
    assert learner.act() == pytest.approx([1 / 3, 2 / 3])


@pytest.mark.parametrize("eta", [0.1, 10])
def test_an_own_entropy_matches_the_built_in_one(eta):
    own = hn.Regularizer(lambda x: x @ np.log(x), lambda x: 1 + np.log(x))
    expected = hn.FTRL(SIMPLEX, hn.Entropy(), eta=eta).run(X)
    assert hn.FTRL(SIMPLEX, own, eta=eta).run(X) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    "domain",
    [
        SIMPLEX,
        POLYTOPE,
        hn.Ball(3, 0.5),
        hn.Box(0, 1, n=3),
        hn.Reals(3),
        hn.ConvexSet(3, SIMPLEX.project),
    ],
    ids=lambda domain: type(domain).__name__,
)
@interpreting()
def test_ons_plays_the_projection_in_its_norm(domain):
    learner = hn.ONS(domain, beta=0.7, epsilon=2, shrink=0.9)
    A, b = 2 * np.eye(3), 2 * learner.act()
    for g in X[:30]:
        A, b = A + np.outer(g, g), b + (g @ learner.act() - 1 / 0.7) * g
        learner.update(g)
        x = learner.act()
        assert domain.project(x - (A @ x - 0.9 * b)) == pytest.approx(x, abs=1e-9)


@pytest.mark.parametrize("name", LEARNERS)
@pytest.mark.parametrize("declared", [False, True])
@interpreting()
def test_the_unit_of_the_losses_changes_no_play(name, declared):
    def plays(unit):
        learner = LEARNERS[name](feedback_range=(-4 * unit, 4 * unit) if declared else None)
        return learner.run(unit * X[:30])

    expected = pytest.approx(plays(1), abs=1e-7)
    assert plays(1e-150) == expected
    assert plays(1e150) == expected


@pytest.mark.parametrize("name", ["ftl", "exact"])
@pytest.mark.parametrize("scale", [1e-150, 1e150])
@interpreting()
def test_the_unit_of_the_data_changes_no_exact_play(name, scale):
    plain, scaled = LEARNERS[name](), LEARNERS[name]()
    for features, target in zip(X[:30].reshape(10, 3, 3), Y[:30].reshape(10, 3), strict=True):
        plain.update(hn.QuadraticLoss(features, target))
        scaled.update(hn.QuadraticLoss(scale * features, scale * target))
        assert scaled.act() == pytest.approx(plain.act(), abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["ftl", "entropy", "euclidean", "barrier", "ogd", "ons"])
def test_ten_million_rounds_keep_the_weights_valid(name):
    learner = LEARNERS[name]()
    losses = np.random.default_rng(1).random((10**5, 3)) + np.array([0, 0.2, 0.4])
    for _ in range(100):
        plays = learner.run(losses)
    assert plays.min() >= 0
    assert np.abs(plays.sum(axis=1) - 1).max() < 1e-12
    assert plays[:, 0].mean() > 0.99


@pytest.mark.parametrize("regularizer", [hn.Entropy(), hn.Euclidean(), hn.Barrier()], ids=repr)
def test_one_expert_and_tied_experts(regularizer):
    alone = hn.FTRL(hn.Simplex(1), regularizer, feedback_range=(-4, 4))
    assert (alone.run(X[:, :1]) == 1).all()
    assert alone.guarantee(60).regret < 100
    assert hn.FTRL(SIMPLEX, regularizer).run(X[:, [0, 0, 0]]) == pytest.approx(1 / 3)


@pytest.mark.parametrize("domain", [SIMPLEX, POLYTOPE, hn.Ball(3), hn.Box(0, 1, n=3)], ids=repr)
@interpreting()
def test_a_barrier_follows_huge_steps(domain):
    plays = hn.FTRL(domain, hn.Barrier(), eta=1).run(1e150 * X[:20])
    leaders = hn.FTL(domain).run(X[:20])
    assert all(map(domain.contains, plays))
    assert plays[1:] == pytest.approx(leaders[1:], abs=1e-3)


@pytest.mark.parametrize("name", LEARNERS)
def test_learners_fed_loss_objects_save_and_load(name, tmp_path):
    learner = LEARNERS[name]()
    for loss in [*BUILT_IN * 3, X[0]]:
        learner.update(loss)
    hn.save(learner, tmp_path / "learner.hannan")
    twins = [learner, hn.load(tmp_path / "learner.hannan"), pickle.loads(pickle.dumps(learner))]
    for twin in twins:
        twin.update(BUILT_IN[0])
    first, *others = (twin.run(X[:5]) for twin in twins)
    assert all(np.array_equal(first, other) for other in others)


def test_a_history_of_own_losses_cannot_be_saved(tmp_path):
    learner = hn.FTL(SIMPLEX)
    learner.update(hn.ConvexLoss(lambda x: x @ x, lambda x: 2 * x))
    with pytest.raises(hn.HannanError, match="cannot save a ConvexLoss"):
        hn.save(learner, tmp_path / "learner.hannan")


@pytest.mark.parametrize("name", LEARNERS)
def test_a_bad_loss_object_changes_nothing(name):
    learner, untouched = (LEARNERS[name](feedback_range=(-50, 50)) for _ in range(2))
    for bad in [
        hn.QuadraticLoss([1, 2], 0),
        hn.QuadraticLoss([1, 2, 3], 1000),
        hn.ConvexLoss(lambda x: np.nan, lambda x: x * np.nan),
        hn.ConvexLoss(lambda x: 0, lambda x: 0),
    ]:
        with pytest.raises(hn.HannanError):
            learner.update(bad)
    assert np.array_equal(learner.run(X), untouched.run(X))


@pytest.mark.parametrize(
    ("name", "options", "size"),
    [("entropy", {}, 1e308), ("euclidean", {"eta": 1e200}, 1e200), ("ons", {"beta": 1}, 1e160)],
)
def test_a_loss_that_would_overflow_is_refused(name, options, size):
    learner = LEARNERS[name](**options)
    for feed in (learner.update, lambda loss: learner.run([loss])):
        with pytest.raises(hn.HannanError, match="range"):
            feed([size, 0, -size])


def test_a_failed_solve_changes_nothing():
    learner = hn.FTL(hn.Reals(3))
    for loss in (X[0], hn.LogisticLoss(X[0], 1)):
        with pytest.raises(hn.HannanError, match="unbounded"):
            learner.update(loss)
    learner.update(hn.QuadraticLoss(np.eye(3), X[1]))
    assert learner.act() == pytest.approx(X[1])


@pytest.mark.parametrize(
    "make",
    [
        lambda: hn.OGD(hn.ConvexSet(3, hn.Ball(3).project, radius=1)),
        lambda: hn.FTL(hn.ConvexSet(3, hn.Ball(3).project, radius=1)),
        lambda: hn.FTRL(hn.Reals(3), hn.Regularizer(lambda x: x @ x, lambda x: 2 * x)),
    ],
)
def test_learners_with_own_parts_keep_the_contract(make):
    hn.check_learner(make, rounds=8)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: hn.FTRL(hn.Ball(2), hn.Entropy()), "Entropy needs"),
        (lambda: hn.FTRL(hn.Reals(2), hn.Barrier()), "Barrier needs"),
        (lambda: hn.FTRL(hn.Reals(1), hn.Regularizer(sum, np.ones_like)), "unbounded"),
        (
            lambda: hn.FTRL(hn.Ball(2), hn.Regularizer(lambda x: x @ np.log(x), np.log)),
            "not finite",
        ),
        (lambda: hn.FTRL(SIMPLEX, hn.Entropy), "regularizer must be"),
        (lambda: hn.OGD(hn.Points([[0], [1]])), "convex domain"),
        (lambda: hn.OGD(3), "convex domain"),
        (lambda: hn.ONS(hn.Ball(10**6)), "memory"),
        (lambda: hn.LogisticLoss([1, 2], 2), "label"),
        (lambda: hn.LogWealthLoss([0.01, -0.02]), "ratios of prices"),
        (lambda: hn.QuadraticLoss([[1, 2], [3]], [0, 0]), "array of numbers"),
    ],
)
def test_what_cannot_work_is_refused_when_constructed(make, message):
    with pytest.raises(hn.HannanError, match=message):
        make()


@pytest.mark.parametrize(
    ("file", "expected", "precision"),
    [
        ("nyse_o.csv", [54.14, 250.60, 27.09, 109.19], 0.006),
        ("djia.csv", [1.188, 1.240, 0.810, 1.533], 0.0006),
    ],
)
def test_portfolio_example_reproduces_the_published_wealth(data, file, expected, precision):
    example = runpy.run_path(Path(__file__).parents[2] / "examples" / "nyse.py")
    wealth = example["final_wealth"](data / "portfolios" / file)
    assert list(wealth.values()) == pytest.approx(expected, abs=precision)
