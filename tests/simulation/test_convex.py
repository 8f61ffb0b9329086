"""Environments of convex losses."""

import numpy as np
import pytest
from interpreting import interpreting

import hannan as hn
from hannan import environments as env

DISC = hn.Ball(2)
CORNERS = np.array([[0.5, 0.0], [0.0, 0.5], [-0.5, 0.2]])


def half_square(target):
    return hn.QuadraticLoss(np.eye(len(target)) / np.sqrt(2), np.array(target) / np.sqrt(2))


def stream(learner, losses):
    plays = []
    for loss in losses:
        plays.append(learner.act())
        if learner.feedback == "total":
            learner.update(loss=loss.value(plays[-1]))
        else:
            learner.update(loss)
    return plays


@pytest.mark.parametrize(
    "make",
    [
        lambda: hn.OGD(DISC),
        lambda: hn.FTL(DISC),
        lambda: hn.FKM(DISC, horizon=30, convex=True, feedback_range=(0, 2), seed=0),
    ],
)
@interpreting()
def test_a_moving_target_is_played_as_by_hand(make):
    path = np.repeat(CORNERS, 10, axis=0)
    losses = list(map(half_square, path))
    plays = stream(make(), losses)
    paid = sum(loss.value(play) for loss, play in zip(losses, plays, strict=True))
    for world in env.Target(CORNERS, jumps=True), env.ConvexLosses(2, losses, comparator=path):
        result = hn.simulate({"it": make()}, world, rounds=30, runs=1, seed=0, checkpoints=2)
        assert result.regret["it"][0, -1] == pytest.approx(hn.regret(DISC, plays, losses))
        assert result.dynamic_regret["it"][0, -1] == pytest.approx(paid)


def test_the_best_point_stays_in_the_domain_wherever_that_lies():
    center = np.array([1e7, 0.0])
    learner, target = hn.OGD(hn.Ball(2, center=center), eta=1.0), np.add(center, [3, 0])
    result = hn.simulate(learner, env.Target(target), rounds=1000, runs=1)
    np.testing.assert_allclose(result.regret["ogd"], (3**2 - 2**2) / 2)
    assert not result.dynamic_regret


def test_pseudo_regret_is_taken_from_the_true_target():
    still = hn.OGD(DISC, eta=1e-300)
    result = hn.simulate(still, env.Target([0.4, 0], noise=0.5), rounds=100, runs=400, seed=0)
    np.testing.assert_allclose(result.pseudo_regret["ogd"][:, -1], 100 * 0.4**2 / 2)
    # In hindsight, the mean of the targets gains half the noise's variance.
    assert result.regret["ogd"][:, -1].mean() == pytest.approx(8 + 0.5**2 / 2, abs=0.2)


def test_curved_losses_give_logarithmic_regret_under_the_bounds():
    line, within = hn.Ball(1), {"feedback_range": (-2, 2)}
    learners = {
        "strong": hn.OGD(line, strong_convexity=1, **within),
        "ons": hn.ONS(hn.Box(-1, 1), exp_concavity=0.25, **within),
        "plain": hn.OGD(line, **within),
    }
    world = env.Target([0.0], noise=1.0)
    result = hn.simulate(learners, world, rounds=10_000, runs=50, seed=0, checkpoints=[100])
    for name, regret in result.regret.items():
        assert (regret < result.bounds[name]).all()
        early, late = regret.mean(axis=0)
        # A hundred times the rounds multiply a square root by 10, and a logarithm by about 2.
        assert late / early > 7 if name == "plain" else late / early < 4
    # The strongly convex rule plays the running mean, whose expected regret is known exactly.
    exact = (1 + sum(1 / t for t in range(1, 10_000))) / 2
    assert result.regret["strong"][:, -1].mean() == pytest.approx(exact, abs=0.1)


@interpreting()
def test_bounds_are_shown_only_where_the_curvature_and_the_range_hold():
    learners = {
        "ogd": hn.OGD(DISC, feedback_range=(-2, 2)),
        "too strong": hn.OGD(DISC, strong_convexity=1.5, feedback_range=(-2, 2)),
        "too concave": hn.ONS(DISC, exp_concavity=1, feedback_range=(-2, 2)),
        "exact": hn.FTRL(DISC, hn.Euclidean(), exact=True, feedback_range=(-2, 2)),
        "exact, narrow": hn.FTRL(DISC, hn.Euclidean(), exact=True, feedback_range=(-1, 1)),
        "fkm": hn.FKM(DISC, convex=True),
        "fkm, linear": hn.FKM(DISC),
    }
    result = hn.simulate(learners, env.Target([0.3, 0.0]), rounds=3, runs=1, seed=0)
    assert [name for name, bound in result.guarantees.items() if bound] == ["ogd", "exact", "fkm"]


def test_a_dynamic_bound_is_the_one_for_the_path_so_far():
    learner = hn.OGD(DISC, eta=0.1, feedback_range=(-2, 2))
    world = env.Target([[0.5, 0], [-0.5, 0]], jumps=True)
    result = hn.simulate(learner, world, rounds=2000, runs=1, checkpoints=[1000, 1001])
    expected = [
        learner.guarantee(1000),
        *(learner.guarantee(t, path_length=1) for t in (1001, 2000)),
    ]
    assert result.dynamic_bounds["ogd"].tolist() == [each.regret for each in expected]
    assert (result.dynamic_regret["ogd"] < result.dynamic_bounds["ogd"]).all()


@pytest.mark.parametrize(
    ("learner", "world", "cause"),
    [
        (lambda: hn.UCB(2), env.Target([0, 0]), "plays points"),
        (lambda: hn.OGD(DISC), env.Target([[0, 0], [2, 0]]), r"targets\[1\] lies outside"),
        (lambda: hn.OGD(DISC, feedback_range=(-1, 1)), env.Target([5, 0]), "a gradient is outside"),
        (lambda: hn.FKM(DISC), env.Target([5, 0]), "loss of a play"),
        (lambda: hn.OGD(DISC), env.ConvexLosses(2, [half_square([0, 0])]), "there are 1 losses"),
    ],
)
def test_refusals(learner, world, cause):
    with pytest.raises(hn.HannanError, match=cause):
        hn.simulate(learner(), world, rounds=5, runs=1)
