"""Late feedback: the rates for delay against their formulas, and regret against their bounds."""

import copy
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import logsumexp, softmax

import hannan as hn
from hannan import environments as env

N = 3
LOSSES = np.random.default_rng(0).random((150, N)) ** [1, 2, 1]


def blocks(rounds, length, n=2):
    """Unit loss on one action at a time."""
    return np.eye(n)[(np.arange(rounds) + length // 2) // length % n]


def arrivals(seed, rounds, most, in_order=False):
    """For each decision, the round at whose end it is answered. Some come in bursts."""
    rng, now = np.random.default_rng(seed), np.arange(rounds)
    patterns = (most, rng.integers(0, most + 1, rounds), most - now % (most + 1))
    due = now + patterns[seed % 3]
    return np.maximum.accumulate(due) if in_order else due


def play_late(learner, losses, due):
    """Yields each round's weights or probabilities, its decision, and who has been answered."""
    answered, waiting = np.zeros(len(losses), bool), {}
    for t in range(len(losses)):
        decision = learner.act()
        chances = decision if learner.feedback == "full" else learner.probabilities
        yield chances, decision, answered[:t]
        waiting.setdefault(due[t], []).append((t, decision, chances))
        for s, arm, then in waiting.pop(t, []):
            answered[s] = True
            if learner.feedback == "full":
                learner.update(losses[s])
            else:
                learner.observe(arm, loss=losses[s, arm], probability=then[arm])


def late_regret(learner, losses, due):
    plays = [chances for chances, *_ in play_late(learner, losses, due)]
    return (plays * losses).sum(axis=0).sum() - losses.sum(axis=0)


@pytest.mark.parametrize("seed", range(3))
def test_hedge_slows_down_for_the_waiting_decisions(seed):
    learner, waited = hn.Hedge(N, delayed=True, feedback_range=(0, 1)), 0
    for t, (weights, _, heard) in enumerate(play_late(learner, LOSSES, arrivals(seed, 150, 9))):
        waited += (~heard).sum()
        eta = 2 * math.sqrt(math.log(N) / (t + 1 + 2 * waited))
        assert weights == pytest.approx(softmax(-eta * LOSSES[:t][heard].sum(axis=0)))


@pytest.mark.parametrize("seed", range(3))
def test_adahedge_measures_its_gap_from_what_it_played(seed):
    totals, gaps = np.cumsum([np.zeros(N), *LOSSES], axis=0), [1e-200]
    late = play_late(hn.AdaHedge(N, delayed=True), LOSSES, arrivals(seed, 150, 9, in_order=True))
    for t, (weights, _, heard) in enumerate(late):
        eta = math.log(N) / gaps[heard.sum()]
        assert weights == pytest.approx(softmax(-eta * totals[heard.sum()]), abs=1e-9)
        mixed = (logsumexp(-eta * totals[t]) - logsumexp(-eta * totals[t + 1])) / eta
        gaps.append(gaps[-1] + max(weights @ LOSSES[t] - mixed, 0))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", [hn.Exp3, hn.TsallisINF])
def test_bandits_slow_down_for_the_waiting_decisions(kind, seed):
    estimates, waited = np.zeros((150, N)), 0
    late = play_late(kind(N, delayed=True, seed=0), LOSSES, arrivals(seed, 150, 9))
    for t, (p, arm, heard) in enumerate(late):
        waited += (~heard).sum()
        if kind is hn.Exp3:
            pull = np.log(p) * math.sqrt((N * (t + 1) + waited) / math.log(N))
        else:
            pull = np.log(p) * math.sqrt(2 * waited / math.log(N)) - np.sqrt((t + 1) / p)
        # At the regularised leader, the gradient is the same for every arm.
        assert np.ptp(estimates[:t][heard].sum(axis=0) + pull) < 1e-5
        assert p.sum() == pytest.approx(1, abs=1e-14)
        estimates[t, arm] = LOSSES[t, arm] / p[arm]


@pytest.mark.parametrize("kind", [hn.Hedge, hn.AdaHedge, hn.Exp3, hn.TsallisINF])
def test_without_delay_the_option_changes_nothing(kind):
    options = {} if kind in (hn.Hedge, hn.AdaHedge) else {"seed": 0}
    late, prompt = (kind(N, delayed=each, **options).run(LOSSES) for each in (True, False))
    np.testing.assert_allclose(late, prompt, atol=1e-12)


@settings(max_examples=25)
@given(st.integers(0, 999), st.integers(1, 25), st.integers(1, 120), st.integers(2, 4))
def test_the_experts_bounds_hold_over_generated_delays_and_losses(seed, delay, length, n):
    rounds, rng = 1500, np.random.default_rng(seed)
    losses = blocks(rounds, length, n)
    losses = np.where(rng.random((rounds, n)) < seed % 2 / 5, rng.random(n), losses)
    eta = math.sqrt(8 * math.log(n) / ((2 * delay + 1) * rounds))
    for kind, options in [(hn.Hedge, {"eta": eta}), (hn.Hedge, None), (hn.AdaHedge, None)]:
        learner = kind(n, feedback_range=(0, 1), **(options or {"delayed": True}))
        bound = learner.guarantee(rounds, delay=delay)
        due = arrivals(seed, rounds, delay, in_order=kind is hn.AdaHedge)
        assert late_regret(learner, losses, due).max() <= bound.regret < rounds / 3


@pytest.mark.slow
@pytest.mark.parametrize("kind", [hn.Exp3, hn.TsallisINF])
@settings(max_examples=6)
@given(st.integers(0, 999), st.integers(1, 8), st.integers(1, 2000))
def test_the_bandits_bounds_hold_over_generated_delays_and_losses(kind, seed, delay, length):
    losses, due = blocks(3000, length), arrivals(seed, 3000, delay)
    losses[:, 0] = np.maximum(losses[:, 0], 0.6)
    runs = [late_regret(kind(2, delayed=True, seed=run), losses, due) for run in range(3)]
    assert np.mean(runs, axis=0).max() <= kind(2, delayed=True).guarantee(3000, delay=delay).regret


@pytest.mark.slow
def test_alternating_blocks_with_a_delay_of_100():
    ranged, eta = {"feedback_range": (0, 1)}, math.sqrt(8 * math.log(2) / (201 * 20_000))
    learners = {
        "adahedge": hn.AdaHedge(2, **ranged),
        "prompt adahedge": hn.AdaHedge(2, delayed=False, **ranged),
        "hedge": hn.Hedge(2, delayed=True, **ranged),
        "fixed hedge": hn.Hedge(2, eta=eta, **ranged),
        "exp3": hn.Exp3(2, delayed=True),
        "tsallis": hn.TsallisINF(2, delayed=True),
    }
    summaries = [
        hn.simulate(
            learners, env.Table(blocks(20_000, k)), rounds=20_000, runs=8, seed=0, delay=100
        ).summary()
        for k in (101, 202, 404)
    ]
    worst = np.max([summary["regret"] for summary in summaries], axis=0)
    assert worst[:4] == pytest.approx([731, 5987, 665, 536], rel=0.01)
    assert worst[4:] == pytest.approx([500, 376], rel=0.2)
    bounds = [None if each is None else round(each) for each in summaries[0]["bound"]]
    assert bounds == [2071, None, 1669, 1180, 3567, 4130]


@pytest.mark.parametrize("kind", [hn.Hedge, hn.AdaHedge])
def test_waiting_decisions_survive_saving_and_bad_calls(kind, tmp_path):
    learner = kind(N, delayed=True)
    for loss in LOSSES[:20]:
        learner.act()
        learner.act()
        learner.update(loss)
    hn.save(learner, tmp_path / "late")
    twins = [hn.load(tmp_path / "late"), copy.deepcopy(learner)]
    with pytest.raises(hn.HannanError, match="sleep"):
        learner.act(awake=[True, False, True])
    with pytest.raises(hn.HannanError, match="gradient"):
        learner.update(hn.QuadraticLoss(np.ones(N), 0))
    streamed = [weights for weights, *_ in play_late(learner, LOSSES, np.arange(150))]
    for twin in twins:
        assert np.array_equal(twin.run(LOSSES), streamed)


def test_the_option_takes_no_other_tuning():
    for kind, option in [(hn.Hedge, "eta"), (hn.Hedge, "horizon"), (hn.Exp3, "gamma")]:
        with pytest.raises(hn.HannanError, match=option):
            kind(2, delayed=True, **{option: 1})


@pytest.mark.parametrize("n", [1, 2, 5000])
def test_late_tsallis_inf_survives_extreme_feedback(n):
    learner = hn.TsallisINF(n, delayed=True, seed=0)
    for t in range(30):
        learner.act()
        learner.observe(learner.act(), loss=1.0, probability=10.0 ** (-10 * t))
        assert learner.probabilities.sum() == pytest.approx(1)
