"""The default method's prior and pace, and what `status` says when an arm changes."""

import numpy as np
import pytest
from hannan.live.methods.posterior import magnify
from scipy import stats

import hannan as hn


def serve(decider, reward, batches, size=50):
    arms = []
    for _ in range(batches):
        tickets = decider.decide_many(size)
        decider.resolve_many([t.id for t in tickets], rewards=[reward(t.arm) for t in tickets])
        arms += [ticket.arm for ticket in tickets]
    return arms


def latencies(means, seed=0):
    rng = np.random.default_rng(seed)
    return lambda arm: -min(abs(rng.normal(means[arm], 30)), 5000)


@pytest.mark.parametrize("rate", [0.01, 0.5, 0.99])
def test_a_new_arm_does_not_flood_the_traffic(rate):
    rng, shares = np.random.default_rng(0), []
    for prior in ("pooled", "flat"):
        decider = hn.Decider(arms=["a", "b"], prior=prior, seed=0)
        serve(decider, lambda _: rng.random() < rate, 20, 500)
        decider.add_arm("new")
        shares.append(decider.probabilities()["new"])
    assert 0.25 < shares[0] < 0.7
    assert shares[1] == pytest.approx(1 - rate, abs=0.02)


@pytest.mark.parametrize("ends", [(-5000, 0), (-1e6, 0), (-1e9, 0), (-1e9, 1e9)])
def test_latencies_are_learnt_however_wide_the_range(ends):
    decider = hn.Decider(arms=["a", "b", "c"], feedback_range=ends, seed=0)
    arms = serve(decider, latencies({"a": 240, "b": 220, "c": 200}), 100)
    assert arms.count("c") > 0.8 * len(arms)
    assert arms[-1000:].count("c") > 950


def test_a_rare_large_reward_is_not_given_up_for_a_steady_small_one():
    for seed in range(10):
        rng = np.random.default_rng(seed)
        rewards = {
            "steady": lambda r=rng: r.normal(5, 0.5),
            "rare": lambda r=rng: 100 * (r.random() < 0.1),
        }
        decider = hn.Decider(arms=rewards, feedback_range=(0, 100), seed=seed)
        assert serve(decider, lambda arm, r=rewards: r[arm](), 300, 10)[-500:].count("rare") > 400


def test_the_posterior_is_the_manuals(store):
    rewards = {
        "a": [0.2, 0.5, 0.3, 0.45, 0.4, 0.6],
        "b": [0.4] * 5,
        "c": [1, 0, 0, 1, 0],
        "d": [0.7],
    }
    decider, wins, losses = store(arms=rewards), [], []
    for arm, values in rewards.items():
        ids = [ticket.id for ticket in decider.decide_many(len(values), available=[arm])]
        decider.resolve_many(ids, rewards=values)
        n, m = len(values), np.mean(values)
        if arm == "b":
            worth = 1 + 4 * n * m * (1 - m)
        else:
            worth = (m * (1 - m) / (np.var(values) or 1)) ** ((n - 1) / (n - 1 + np.log(2 + 17)))
        wins.append(worth * n * m)
        losses.append(worth * n * (1 - m))
    prior = np.array([1 + sum(wins), 1 + sum(losses)])
    a, b = prior / prior.min()
    draws = np.random.default_rng(0).beta(a + np.array(wins), b + np.array(losses), (400_000, 4))
    expected = np.bincount(draws.argmax(axis=1)) / 400_000
    assert list(decider.probabilities().values()) == pytest.approx(expected, abs=0.003)


def test_magnifying_keeps_the_chance_to_lead():
    def chance(a, b):
        return stats.norm.cdf(np.diff(np.log(a / b))[0] / np.sqrt(np.sum(1 / a + 1 / b)))

    a, b = np.array([3e16, 9e16 + 9e8]), np.array([1e16, 3e16])
    before = chance(a, b)
    magnify(a, b)
    assert 0.6 < before == pytest.approx(chance(a, b), abs=1e-5)
    assert a.max() < 1e8


def test_with_a_discount_a_provider_that_recovers_wins_its_traffic_back():
    means = {"acme": 200, "bolt": 260, "core": 300}
    decider = hn.Decider(arms=means, feedback_range=(-5000, 0), discount=0.999, seed=0)
    reward = latencies(means)
    assert serve(decider, reward, 300, 10)[-1000:].count("acme") > 850
    means["acme"] = 9999
    assert serve(decider, reward, 300, 10).count("acme") < 150
    means["acme"] = 200
    assert serve(decider, reward, 800, 10)[-1000:].count("acme") > 850


def test_status_says_when_recent_rewards_contradict_the_record(store):
    means = {"acme": 200, "bolt": 300}
    decider, reward = store(arms=means, feedback_range=(-5000, 0), seed=0), latencies(means)
    serve(decider, reward, 60)
    assert "note" not in decider.status().columns
    means["acme"] = 400
    serve(decider, reward, 1)
    note, nothing = decider.status()["note"]
    assert "contradict its record" in note
    assert "a discount" in note
    assert nothing is None


@pytest.mark.parametrize("silent", [False, True])
def test_steady_click_rates_draw_no_note_and_a_collapse_does(clock, silent):
    rng = np.random.default_rng(0)
    decider = hn.Decider(arms=["a", "b"], expired_reward=0 if silent else None, seed=0)

    def noted(rate):
        for _ in range(5):
            ids = np.array([ticket.id for ticket in decider.decide_many(200)])
            clock.now += 60
            clicked = rng.random(200) < rate
            reported = clicked | (not silent)
            decider.resolve_many(ids[reported], rewards=clicked[reported])
        return "note" in decider.status().columns

    assert not any(noted(0.05) for _ in range(30))
    assert any(noted(0.0) for _ in range(3))
