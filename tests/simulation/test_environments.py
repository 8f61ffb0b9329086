import math

import numpy as np
import pytest
from scipy import stats

import hannan as hn
from hannan import environments as env


class Recorder(hn.Learner):
    """Plays the given points in turn, and keeps what it hears where copies share it."""

    def __init__(self, points, on_loss):
        super().__init__(hn.Simplex(len(points[0])), feedback="full")
        self.points, self.on_loss, self.t = points, on_loss, 0

    def act(self):
        return np.array(self.points[self.t % len(self.points)], float)

    def update(self, losses):
        self.on_loss(losses)
        self.t += 1


def draw(environment, rounds, points=None):
    heard = []
    points = points or [np.full(environment.dimension, 1 / environment.dimension)]
    hn.simulate(Recorder(points, heard.append), environment, rounds=rounds, runs=1, seed=0)
    return np.array(heard)


def test_bernoulli_arms_are_independent_with_their_means():
    rewards = 1 - draw(env.Bernoulli([0, 0.3, 0.8, 1]), 5000)
    np.testing.assert_allclose(rewards.mean(axis=0), [0, 0.3, 0.8, 1], atol=0.02)
    assert abs(np.corrcoef(rewards[:, 1], rewards[:, 2])[0, 1]) < 0.04
    assert abs(np.corrcoef(rewards[1:, 1], rewards[:-1, 2])[0, 1]) < 0.04


@pytest.mark.parametrize("concentration", [0.5, 20])
def test_beta_arms(concentration):
    rewards = 1 - draw(env.Beta([0.4], concentration=concentration), 4000)[:, 0]
    assert stats.kstest(rewards, "beta", (0.4 * concentration, 0.6 * concentration)).pvalue > 0.001


def test_gaussian_pseudo_regret_uses_the_clipped_means():
    arms, rounds = env.Gaussian([0.95, 0.5], noise=0.3), 4000
    normal = stats.norm(0.95, 0.3)
    clipped = normal.expect(lb=0, ub=1) + normal.sf(1)
    assert 1 - draw(arms, rounds)[:, 0].mean() == pytest.approx(clipped, abs=0.01)
    result = hn.simulate(Recorder([[0, 1]], len), arms, rounds=10, runs=1)
    assert result.pseudo_regret["recorder"][0, -1] == pytest.approx(10 * (clipped - 0.5))


def test_piecewise_means_change_where_told():
    assert draw(env.Piecewise([[1], [0], [1]], changes=[1, 4]), 6)[:, 0].tolist() == [
        0,
        1,
        1,
        1,
        0,
        0,
    ]
    result = hn.simulate(Recorder([[1, 0]], len), env.Piecewise(np.eye(2)), rounds=10, runs=1)
    assert result.pseudo_regret["recorder"][0, -1] == 0
    assert result.dynamic_regret["recorder"][0].tolist() == [0, 0, 0, 0, 0, 1, 2, 3, 4, 5]


def test_drifting_means_move_linearly():
    arms = env.Drifting([[0, 1], [1, 1], [0, 1]])
    result = hn.simulate(Recorder([[1, 0]], len), arms, rounds=8, runs=1)
    gaps = np.diff(result.pseudo_regret["recorder"][0], prepend=0)
    assert gaps.tolist() == [1, 0.75, 0.5, 0.25, 0, 0.25, 0.5, 0.75]


def test_noisy_mean():
    sphere = draw(env.NoisyMean([0.1, -0.2, 0], noise=0.5), 2000) - [0.1, -0.2, 0]
    np.testing.assert_allclose(np.linalg.norm(sphere, axis=1), 0.5)
    # In three dimensions each coordinate of a uniform point of the sphere is uniform.
    assert stats.kstest(sphere[:, 0], "uniform", (-0.5, 1)).pvalue > 0.001
    assert set(draw(env.NoisyMean([1], noise=0.5, shape="signs"), 50)[:, 0]) == {0.5, 1.5}


@pytest.mark.parametrize(
    ("environment", "points", "expected"),
    [
        (env.FTLTrap(), None, [[0, 0.5], [1, 0], [0, 1], [1, 0]]),
        (env.Reversal(2), None, [[-1, 0], [1, 0], [1, 0], [1, 0]]),
        (env.Table([[1, 2], [3, 4], [5, 6]]), None, [[1, 2], [3, 4]]),
        (env.MostPulled(2), [[0, 1], [1, 0], [0, 1]], [[1, 0], [0, 1], [1, 0], [0, 1]]),
        (env.Chaser(2, size=2), [[0, 1], [1, 0]], [[0, 0], [0, 2], [math.sqrt(2)] * 2]),
        (env.StarveThenSwitch(), None, [[1, 0]] * 3 + [[0, 1]] * 9),
        (env.StarveThenSwitch(), [[0.5, 0.5], [0.01, 0.99]], [[1, 0]] + [[0, 1]] * 11),
    ],
)
def test_losses_follow_the_description(environment, points, expected):
    np.testing.assert_allclose(draw(environment, len(expected), points), expected)


def test_a_python_adversary_sees_the_past_and_matches_the_compiled_one():
    def most_pulled(past):
        assert past.round == len(past.decisions) == past.total_losses.sum()
        assert np.array_equal(np.bincount(past.decisions, minlength=3), past.pulls)
        return np.eye(3)[past.pulls.argmax()]

    mine, builtin = (
        hn.simulate(hn.UCB(3), adversary, rounds=100, runs=3, seed=0).regret["ucb"]
        for adversary in (env.Adversary(3, most_pulled), env.MostPulled(3))
    )
    assert np.array_equal(mine, builtin)


@pytest.mark.parametrize(
    ("losses", "cause"), [([0.0], "shape"), ([math.nan, 0], "finite"), ([5, 5], "range")]
)
def test_a_python_adversarys_mistake_is_named(losses, cause):
    with pytest.raises(hn.HannanError, match=cause):
        hn.simulate(hn.UCB(2), env.Adversary(2, lambda past: losses), rounds=5, runs=1)


def test_lai_robbins_constant():
    kl = 0.8 * math.log(0.8 / 0.9) + 0.2 * math.log(0.2 / 0.1)
    assert env.Bernoulli([0.9, 0.8, 0.9]).lai_robbins == pytest.approx(0.1 / kl)
    assert env.Bernoulli([0.5, 0]).lai_robbins == pytest.approx(0.5 / math.log(2))
    ten = env.Bernoulli([0.1, *[0.05, 0.02, 0.01] * 3])
    assert ten.lai_robbins == pytest.approx(17.4452, abs=1e-4)


def test_a_users_generator_that_is_never_reseeded_is_pointed_out():
    learner = Recorder([[1, 0]], len)
    learner.rng = np.random.default_rng(0)
    with pytest.warns(hn.HannanWarning, match="reseed"):
        hn.simulate(learner, env.FTLTrap(), rounds=2, runs=2)


def test_normal_arms_need_not_be_clipped():
    arms = env.Gaussian([5.0, 4.0, 3.0], noise=2.0, clip=False)
    assert stats.kstest(1 - draw(arms, 2000)[:, 0], "norm", (5, 2)).pvalue > 0.001
    assert arms.lai_robbins == 2 * 2**2 * (1 / 1 + 1 / 2)
    assert env.Gaussian([0.5, 0.4]).lai_robbins is None
    with pytest.raises(hn.HannanError, match="feedback_range=None"):
        hn.simulate(hn.UCB(3), arms, rounds=5)
