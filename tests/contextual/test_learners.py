import math

import numpy as np
import polars as pl
import pytest
from interpreting import interpreting

import hannan as hn
from hannan.environments import LabelledTable, LinearContexts

ARMS, SIZE, RIDGE = 3, 4, 0.7


def linucb(grams, sums, x, t):
    inverses = np.linalg.inv(grams)
    volumes = np.linalg.slogdet(grams)[1] - SIZE * math.log(RIDGE)
    widths = 0.5 * np.sqrt(2 * math.log(ARMS / 0.05) + volumes) + 2 * math.sqrt(RIDGE)
    indexes = (inverses @ x * sums).sum(axis=1) + widths * np.sqrt(inverses @ x @ x)
    best = np.isclose(indexes, indexes.max(), rtol=1e-12)
    return best / best.sum()


def squarecb(grams, sums, x, t):
    forecasts = (np.linalg.inv(grams + np.outer(x, x)) @ x * sums).sum(axis=1)
    regret = RIDGE * ARMS * 4 + ARMS * SIZE * math.log(1 + t / (RIDGE * ARMS * SIZE))
    gamma = math.sqrt(8 * (ARMS - 1) * t / regret)
    chances = 1 / (ARMS + gamma * (forecasts.max() - forecasts))
    chances[forecasts.argmax()] += 1 - chances.sum()
    return chances


@pytest.mark.parametrize(("kind", "formula"), [(hn.LinUCB, linucb), (hn.SquareCB, squarecb)])
def test_probabilities_follow_the_formulas(kind, formula):
    rng = np.random.default_rng(0)
    learner = kind(ARMS, SIZE, ridge=RIDGE, weight_norm=2, feedback_range=(-5, 5), seed=0)
    grams, sums = np.tile(RIDGE * np.eye(SIZE), (ARMS, 1, 1)), np.zeros((ARMS, SIZE))
    for t in range(1, 200):
        x, reward = rng.normal(size=SIZE), rng.random()
        chances = learner.probabilities_for(x)
        np.testing.assert_allclose(chances, formula(grams, sums, x, t), atol=1e-10)
        arm = learner.act(x)
        assert chances[arm] > 0
        learner.probabilities_for(-x)  # a question in between must not change the lesson
        learner.update(reward=10 * reward - 5)
        grams[arm] += np.outer(x, x)
        sums[arm] += reward * x


def test_the_bounds_have_their_values():
    # With 2 arms, 3 features and a million rounds: G = 6 ln(1 + 1e6 / 6) = 72.1425.
    # LinUCB's width is sqrt(2 ln 40 + 3 ln(1 + 1e6 / 3)) / 2 + 1 = 4.3737, and R = G + 2.
    found = [
        learner.guarantee(10**6).regret
        for learner in (
            hn.LinUCB(2, 3),
            hn.SquareCB(2, 3),
            hn.SquareCB(2, 3, horizon=10**6),
            hn.SquareCB(2, 3, gamma=100, feedback_range=(0, 2)),
        )
    ]
    assert found == pytest.approx([105_073, 18_266, 12_177, 43_707], rel=1e-4)
    assert hn.LinUCB(2, 3, width=0.5).guarantee(10**6) is None


@pytest.mark.parametrize("context", [[1, 2], [1, 2, math.nan], [1, 2, 1e200], {"a": 1}, None])
def test_a_bad_context_changes_nothing(context):
    learner = hn.SquareCB(2, 3, seed=0)
    with pytest.raises(hn.HannanError, match="context"):
        learner.act(context)
    with pytest.raises(hn.HannanError, match="call act"):
        learner.update(reward=1)


def test_regret_is_against_each_contexts_best_arm_and_within_the_bounds():
    learners = [hn.LinUCB(3, 4), hn.SquareCB(3, 4), hn.UCB(3)]
    result = hn.simulate(learners, LinearContexts(3, 4), rounds=20_000, runs=10, seed=0)
    for name in ("linucb", "squarecb"):
        regret = result.pseudo_regret[name]
        assert regret[:, -1].max() < result.guarantees[name].regret < 20_000
        assert regret[:, -1].mean() < 2.7 * regret[:, 24].mean()  # four times the rounds
        assert result.regret[name][:, -1].mean() == pytest.approx(regret[:, -1].mean(), abs=60)
    blind = result.pseudo_regret["ucb"].mean(axis=0)
    assert blind[-1] == pytest.approx(4 * blind[24], rel=0.03)
    assert result.guarantees["ucb"] is None


@interpreting()
def test_a_bound_is_shown_only_where_its_assumptions_hold():
    def bound(world, delay=0, **keywords):
        learner = hn.LinUCB(2, 2, **keywords)
        return hn.simulate(learner, world, rounds=10, runs=1, delay=delay).guarantees["linucb"]

    linear, table = LinearContexts(2, 2), LabelledTable({"x": [1, 2], "label": ["a", "b"]})
    assert bound(linear) is not None
    assert bound(linear, weight_norm=0.5) is bound(linear, delay=1) is bound(table) is None


def test_late_feedback_is_learnt_with_its_own_context():
    learner, world = hn.LinUCB(3, 4, width=0.5), LinearContexts(3, 4)
    prompt, late = (
        hn.simulate(learner, world, rounds=3000, runs=5, seed=0, delay=delay).pseudo_regret[
            "linucb"
        ]
        for delay in (0, 10)
    )
    assert late[:, -1].mean() < 1.5 * prompt[:, -1].mean() < 150


def test_weights_must_give_probabilities():
    with pytest.raises(hn.HannanError, match=r"arm 1 mean rewards from -0\.354 to 1\.06"):
        LinearContexts(2, 2, weights=[[0.5, 0], [0.5, 1]])


def test_a_labelled_table_is_learnt_from_its_raw_columns(tmp_path):
    rng = np.random.default_rng(0)
    size, colour = rng.normal(5e6, 1e6, 300), rng.choice(["red", "blue"], 300)
    kind = np.where(colour == "red", "apple", np.where(size > 5e6, "whale", "berry"))
    pl.DataFrame({"size": size, "colour": colour, "kind": kind}).write_csv(tmp_path / "t.csv")
    world = LabelledTable(tmp_path / "t.csv", label="kind")
    assert (world.arms, world.features) == (["apple", "berry", "whale"], 4)
    result = hn.simulate(hn.LinUCB(3, 4, width=0.5), world, rounds=2000, runs=3, seed=0)
    assert 0 < result.regret["linucb"][:, -1].max() < 300  # the best fixed arm misses 1,000
