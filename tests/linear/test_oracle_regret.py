"""The regret and guarantees of the spanner, path and finite-set bandits."""

import functools

import numpy as np
import pytest
from graphs import all_paths, grid, layers, tangle, uneven
from interpreting import interpreting
from proved import proved

import hannan as hn
from hannan.core.doubling import FIRST_EPOCH

BOX, LAYERS = hn.Box(-1, 1, n=5), layers()
MEAN, GOOD = np.array([1, -2, 3, -4, 5]) / 30, all_paths(LAYERS)[0]
LEARNERS = {
    "bga": functools.partial(hn.BGA, BOX),
    "phases": functools.partial(hn.AwerbuchKleinberg, BOX),
    "geometric": functools.partial(hn.GeometricHedge, BOX),
    "geometric_p": functools.partial(hn.GeometricHedgeP, BOX),
    "graph": functools.partial(hn.AwerbuchKleinberg, LAYERS, form="graph"),
    **{
        feedback: functools.partial(hn.PathHedge, LAYERS, feedback=feedback)
        for feedback in ("edge", "total", "full")
    },
}
EACH = pytest.mark.parametrize("name", LEARNERS)


def losses(domain, kind, rounds, seed):
    rng, early = np.random.default_rng(seed), np.arange(rounds)[:, None] < rounds // 4
    if domain is BOX:
        noisy = MEAN + 0.1 * rng.choice([-1, 1], (rounds, 5))
        return noisy if kind == "noisy" else np.where(early, -1, 1) * np.eye(5)[0]
    noisy = 1.0 * (rng.random((rounds, 12)) < 0.6 - 0.4 * GOOD)
    return noisy if kind == "noisy" else np.where(early, 1 - GOOD, GOOD)


def regret(learner, table):
    return (learner.run(table) * table).sum() - learner.domain._lowest(table.sum(axis=0)[None])[0]


def regrets(name, kind, rounds, runs, **options):
    learners = [LEARNERS[name](seed=run, **{"horizon": rounds} | options) for run in range(runs)]
    return np.array([regret(x, losses(x.domain, kind, rounds, i)) for i, x in enumerate(learners)])


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("geometric", (227, 870)),
        ("geometric_p", (246, 961)),
        ("bga", (284, 1584)),
        ("phases", (402, 2357)),
        ("edge", (4 * 177, 4 * 797)),
        ("total", (4 * 228, 4 * 1740)),
    ],
)
def test_regret_matches_an_independent_implementation(name, expected):
    # That one does not centre a path's total, and so takes its range to be symmetric.
    ends = {"feedback_range": (-1, 1)} if name == "total" else {}
    measured = [regrets(name, "noisy", rounds, 20, **ends).mean() for rounds in (1000, 10_000)]
    assert measured == pytest.approx(expected, rel=0.15)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("bga", 64_633),
        ("phases", 110_559),
        ("geometric", 4560),
        ("geometric_p", 20_977),
        ("edge", 24_852),
    ],
)
def test_guarantees_have_the_values_worked_by_hand(name, expected):
    assert LEARNERS[name](horizon=10**5).guarantee(10**5).regret == pytest.approx(expected, abs=2)


@pytest.mark.slow
@EACH
def test_regret_stays_under_the_guarantee(name):
    """Over enough rounds that a learner which did not learn would break the bound."""
    repeats = {"bga": 10, "phases": 40, "graph": 40, "total": 100}.get(name, 2)
    learner = LEARNERS[name](horizon=repeats * 10**5, seed=0)
    table = losses(learner.domain, "noisy", 10**5, 0)
    bound = learner.guarantee(learner._horizon).regret
    unlearnt = repeats * 10**5 * (0.5 if learner.domain is BOX else 1.0)
    assert sum(regret(learner, table) for _ in range(repeats)) <= bound < unlearnt


@pytest.mark.parametrize("name", ["geometric", "geometric_p", "edge", "full"])
@pytest.mark.parametrize("horizon", [50_000, None])
def test_the_square_root_bounds_hold_on_a_reversal(name, horizon):
    promise = LEARNERS[name](horizon=horizon).guarantee(50_000)
    assert regrets(name, "reversal", 50_000, 3, horizon=horizon).max() <= promise.regret


def test_without_a_horizon_the_epochs_share_delta():
    first = proved(LEARNERS["edge"](horizon=FIRST_EPOCH, delta=0.05 / 2), 1)
    second = proved(LEARNERS["edge"](horizon=2 * FIRST_EPOCH, delta=0.05 / 6), 1)
    doubled = LEARNERS["edge"]()
    assert proved(doubled, FIRST_EPOCH) == pytest.approx(first)
    assert proved(doubled, FIRST_EPOCH + 1) == pytest.approx(first + second)


@pytest.mark.slow
@EACH
def test_regret_per_round_falls_without_a_horizon(name):
    short, long = (regrets(name, "noisy", t, 2, horizon=None).mean() / t for t in (2000, 200_000))
    assert long < 0.8 * short


@EACH
@pytest.mark.parametrize("kind", ["noisy", "reversal"])
def test_the_practical_tuning_gains(name, kind):
    theory, practical = (regrets(name, kind, 10_000, 6, tuning=t) for t in ("theory", "practical"))
    assert practical.mean() < theory.mean() - 0.2 * abs(theory.mean())


@EACH
def test_there_is_no_guarantee_without_a_proof(name):
    make = LEARNERS[name]
    assert proved(make(horizon=100), 50) == proved(make(horizon=100), 100)
    assert make(horizon=100).guarantee(101) is None
    assert make(tuning="practical").guarantee(100) is None
    assert make(feedback_range=None).guarantee(100) is None


@EACH
def test_an_epoch_starts_afresh_only_in_theory(name):
    for options in ({}, {"tuning": "practical"}, {"horizon": FIRST_EPOCH}):
        learner = LEARNERS[name](seed=0, **options)
        learner.run(losses(learner.domain, "noisy", FIRST_EPOCH, 0))
        assert learner._state.scores.any() == bool(options)


@EACH
@pytest.mark.parametrize("unit", [2.0**500, 2.0**-500])
def test_the_unit_changes_no_decision(name, unit):
    plain = LEARNERS[name](horizon=5000, seed=0)
    ends = tuple(unit * end for end in plain.feedback_range)
    scaled = LEARNERS[name](horizon=5000, seed=0, feedback_range=ends)
    table = losses(plain.domain, "noisy", 500, 0)
    np.testing.assert_array_equal(scaled.run(unit * table), plain.run(table))
    assert proved(scaled, 5000) / unit == pytest.approx(proved(plain, 5000))


@pytest.mark.parametrize(
    "kind", [hn.BGA, hn.AwerbuchKleinberg, hn.GeometricHedge, hn.GeometricHedgeP]
)
@pytest.mark.parametrize(
    "domain",
    [
        hn.Ball(2, 3, center=[4, 0]),
        hn.Box([0, 1, 1], [2, 1, 3]),
        hn.Simplex(3),
        hn.Polytope([[1, 1, 1], [-1, -1, -1], *-np.eye(3)], [1, -1, 0, 0, 0]),
        hn.Points([[1, 2]]),
        hn.Paths([("s", "t")], "s", "t"),
        tangle(),
    ],
    ids=lambda domain: type(domain).__name__,
)
@interpreting()
def test_every_domain_keeps_the_contract(kind, domain):
    hn.check_learner(lambda: kind(domain, horizon=500, seed=0), rounds=20)


@pytest.mark.parametrize("kind", [hn.PathHedge, hn.PathUCB])
@pytest.mark.parametrize("feedback", ["edge", "total", "full"])
@pytest.mark.parametrize("paths", [hn.Paths([("s", "t")], "s", "t"), grid(28)], ids=["one", "1e15"])
def test_every_play_is_a_path(kind, feedback, paths):
    learner = kind(paths, feedback=feedback, seed=0)
    for play in learner.run(np.random.default_rng(0).random((150, paths.dimension))):
        assert paths._trail(play) is not None


@pytest.mark.slow
@pytest.mark.parametrize("feedback", ["edge", "total", "full"])
def test_path_weights_survive_ten_million_rounds(feedback):
    learner = hn.PathHedge(uneven(), feedback=feedback, horizon=1000, seed=0)
    table = np.tile([1, 0, 1, 1, 0, 1, 0.0], (100_000, 1))
    for _ in range(100):
        plays = learner.run(table)
    assert np.isfinite(learner._state.steps).all()
    assert np.median(plays @ table[0]) == 0


def test_on_paths_the_range_is_that_of_one_edge():
    learner = hn.BGA(LAYERS, feedback_range=(0, 1), seed=0)
    learner.act()
    with pytest.raises(hn.HannanError, match="range"):
        learner.update(loss=4.1)
    learner.update(loss=4.0)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: hn.BGA(hn.Reals(2)), "unbounded"),
        (lambda: hn.GeometricHedge(3), "needs a domain"),
        (lambda: hn.GeometricHedge(hn.Points([[0, 0]])), "only the origin"),
        (lambda: hn.AwerbuchKleinberg(BOX, form="graph"), "needs a Paths"),
        (lambda: hn.PathUCB(BOX), "needs a Paths"),
        (lambda: hn.PathHedge(LAYERS, feedback="edges"), "did you mean 'edge'"),
        (lambda: hn.PathHedge(LAYERS, delta=1), "delta"),
        (lambda: hn.BGA(BOX, tuning="slides"), "unknown tuning"),
    ],
)
def test_mistakes_are_named(make, message):
    with pytest.raises(hn.HannanError, match=message):
        make()
