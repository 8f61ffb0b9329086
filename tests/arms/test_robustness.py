import functools
import math

import numpy as np
import pytest

import hannan as hn

KINDS = [
    hn.UCB,
    hn.KLUCB,
    hn.Thompson,
    hn.Exp3,
    hn.Exp3P,
    hn.Exp3S,
    hn.TsallisINF,
    hn.Exp3IX,
    hn.IMED,
]
every_kind = pytest.mark.parametrize("kind", KINDS)


def assert_valid(learner):
    probabilities = learner.probabilities
    assert probabilities.min() >= 0
    assert probabilities.sum() == pytest.approx(1, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    "learner",
    [
        *(kind(3, seed=0) for kind in KINDS),
        *(kind(3, discount=0.999, seed=0) for kind in KINDS[:3]),
        hn.Exp3(3, gamma=0.1, seed=0),
    ],
    ids=repr,
)
def test_ten_million_rounds(learner):
    losses = (np.random.default_rng(0).random((10**6, 3)) < [0.6, 0.1, 1.0]).astype(float)
    for _ in range(10):
        arms = learner.run(losses)
        assert_valid(learner)
    assert np.mean(arms == 1) > 0.85


@every_kind
@pytest.mark.parametrize("n", [1, 100_000])
def test_one_arm_and_very_many(kind, n):
    learner = kind(n, seed=0)
    for t in range(20):
        assert 0 <= learner.act() < n
        learner.update(reward=t % 2)
    assert_valid(learner)
    bound = learner.guarantee(10**6)
    assert bound is None or 0 <= bound.regret < math.inf


@every_kind
@pytest.mark.parametrize(("low", "high"), [(-3, 7.3), (0, 1e150), (1e-150, 3e-150)])
@pytest.mark.parametrize("binary", [False, True])
def test_rescaling_changes_no_decision(kind, low, high, binary):
    losses = np.random.default_rng(0).random((2000, 4)) ** [1, 2, 3, 1]
    losses = losses.round() if binary else losses
    plain, scaled = kind(4, seed=0), kind(4, feedback_range=(low, high), seed=0)
    assert np.array_equal(plain.run(losses), scaled.run(low * (1 - losses) + high * losses))
    if plain.guarantee(2000):
        expected = plain.guarantee(2000).regret * (high - low)
        assert scaled.guarantee(2000).regret == pytest.approx(expected, abs=0, rel=1e-12)


def test_eta_is_in_the_users_units():
    learner = hn.Exp3(2, eta=0.01, feedback_range=(0, 100))
    learner.observe(0, loss=50, probability=0.25)
    assert learner.probabilities[0] == pytest.approx(1 / (1 + math.exp(0.01 * 50 / 0.25)))


@every_kind
def test_rewards_mirror_losses(kind):
    first, second = kind(3, seed=0), kind(3, seed=0)
    for reward in np.random.default_rng(0).integers(0, 5, 200) / 4:
        assert first.act() == second.act()
        first.update(reward=reward)
        second.update(loss=1 - reward)


@every_kind
def test_ties_are_broken_by_the_seed(kind):
    firsts = np.bincount([kind(4, seed=seed).act() for seed in range(400)], minlength=4)
    assert firsts.min() > 70


@every_kind
@pytest.mark.parametrize(
    ("feedback", "cause"),
    [
        ({"reward": math.nan}, "finite"),
        ({"loss": 1.5}, "range"),
        ({"reward": "1"}, "number"),
        ({"reward": 1.0, "loss": 0.0}, "exactly one"),
        ({}, "exactly one"),
    ],
)
def test_bad_feedback_names_its_cause(kind, feedback, cause):
    learner = kind(2, seed=0)
    with pytest.raises(hn.HannanError, match="act"):
        learner.update(reward=1.0)
    learner.act()
    with pytest.raises(hn.HannanError, match=cause):
        learner.update(**feedback)
    with pytest.raises(hn.HannanError, match=cause):
        learner.observe(0, **feedback, probability=0.5)
    learner.update(reward=True)


@every_kind
def test_observing_at_once_equals_updating(kind):
    first, second = kind(3, seed=0), kind(3, seed=0)
    for reward in np.random.default_rng(0).random(100):
        arm = second.act()
        assert first.act() == arm
        first.update(reward=reward)
        second.observe(arm, reward=reward, probability=second.probabilities[arm])
    assert np.array_equal(first.probabilities, second.probabilities)


@every_kind
def test_extreme_logged_feedback_leaves_valid_probabilities(kind):
    learner = kind(3, feedback_range=None, seed=0)
    for arm, reward in [(0, 1e200), (1, -1e200), (0, -1e200), (2, 0.5), (1, 0.0)] * 3:
        learner.observe(arm, reward=reward, probability=5e-324)
        assert_valid(learner)


@pytest.mark.parametrize(
    ("arm", "probability", "cause"),
    [(2, 0.5, "arm"), (-1, 0.5, "arm"), (0, 0, "probability"), (0, None, "probability")],
)
def test_bad_observation(arm, probability, cause):
    with pytest.raises(hn.HannanError, match=cause):
        hn.Exp3(2).observe(arm, reward=1, probability=probability)


UNRANGED = [
    *(functools.partial(kind, feedback_range=None, seed=0) for kind in KINDS),
    functools.partial(hn.Exp3, gamma=0.1, feedback_range=None, seed=0),
    functools.partial(hn.TsallisINF, delayed=True, feedback_range=None, seed=0),
]


@pytest.mark.parametrize("make", UNRANGED)
def test_with_no_range_an_offset_changes_no_decision(make):
    losses = np.random.default_rng(0).integers(0, [13, 5, 17], (5000, 3)) / 16
    for table in losses, 1024 * losses:
        arms = make(3).run(table)
        assert np.mean(arms[-1000:] == 1) > 0.5
        for offset in 50, -1e6:
            assert np.array_equal(make(3).run(table + offset), arms)
    streamed = make(3)
    for row, arm in zip(table[:100], arms, strict=False):
        assert streamed.act() == arm
        streamed.update(reward=80 - row[arm])


@pytest.mark.parametrize("kind", [hn.UCB, hn.KLUCB, hn.IMED])
def test_with_no_range_coins_are_scaled_as_with_one(kind):
    learnt, declared = kind(3, feedback_range=None), kind(3, feedback_range=(70, 71))
    for arm, reward in [(0, 71), (1, 71), (0, 70), (1, 70), (2, 71), (0, 70)]:
        learnt.observe(arm, reward=reward)
        declared.observe(arm, reward=reward)
    for name, value in declared._snapshot().items():
        if name in ("rewards", "means", "entropies"):
            np.testing.assert_allclose(learnt._snapshot()[name], value, err_msg=name)


def test_with_no_range_ucb_has_the_bonus_for_normal_noise():
    learner, heard = hn.UCB(2, feedback_range=None), np.random.default_rng(0).normal(300, 40, 99)
    for t, reward in enumerate(heard):
        learner.observe(t % 2, reward=reward)
    unit = math.sqrt(2) * max(heard[: t + 1].std() for t in range(99))
    [gap] = np.diff(learner._snapshot()["means"])
    assert gap * unit == pytest.approx(heard[1::2].mean() - heard[::2].mean())


@pytest.mark.parametrize("kind", [hn.KLUCB, hn.Thompson])
def test_with_no_range_a_constant_arm_does_not_pass_for_the_best(kind):
    for seed in range(10):
        coins = np.random.default_rng(seed).random(3000) < 0.3
        losses = np.column_stack([coins, np.full(3000, 0.5)])
        assert kind(2, feedback_range=None, seed=seed).run(losses)[-500:].mean() < 0.2


def test_a_given_rate_stays_in_the_users_units_with_no_range():
    exp3 = hn.Exp3(2, eta=0.01, feedback_range=None)
    for arm, loss in [(1, 20), (0, 50), (0, 120)]:
        exp3.observe(arm, loss=loss, probability=0.25)
    # Each loss is measured from the better end of the range at that time.
    ends = [np.mean(seen) - np.std(seen) / math.sqrt(2) for seen in ([20, 50], [20, 50, 120])]
    gap = (50 - ends[0]) + (120 - ends[1]) - 0.5
    assert exp3.probabilities[0] == pytest.approx(1 / (1 + math.exp(0.01 * gap / 0.25)))
    losses = 5 * np.random.default_rng(0).random((500, 3))
    unscaled = hn.UCB(3, exploration=25, feedback_range=None, seed=0)
    declared = hn.UCB(3, feedback_range=(0, 5), seed=0)
    assert np.array_equal(unscaled.run(losses), declared.run(losses))
