"""Pending tickets, where silence stands for a reward."""

import heapq

import numpy as np
import pytest
from hannan.live.methods.policies import POLICIES

import hannan as hn


class Service:
    """Decisions at a steady rate. `answer(arm)` gives a reward and its delay, or None."""

    def __init__(self, decider, clock, answer):
        self.decider, self.clock, self.answer, self.due = decider, clock, answer, []

    def run(self, batches, size, seconds):
        arms = []
        for _ in range(batches):
            for ticket in self.decider.decide_many(size):
                arms.append(ticket.arm)
                if answer := self.answer(ticket.arm):
                    heapq.heappush(self.due, (self.clock.now + answer[1], ticket.id, answer[0]))
            self.clock.now += seconds
            ready = []
            while self.due and self.due[0][0] <= self.clock.now:
                ready.append(heapq.heappop(self.due))
            self.decider.resolve_many([r[1] for r in ready], rewards=[r[2] for r in ready])
        return arms


def clicks(rates, median, seed=0):
    rng = np.random.default_rng(seed)
    return lambda arm: rng.random() < rates[arm] and (1, median * rng.lognormal(0, 0.7))


def means(decider):
    return decider.status()["mean_reward"].to_list()


@pytest.mark.parametrize("method", POLICIES)
def test_every_method_learns_from_clicks_before_any_ticket_expires(clock, method):
    rates = {"best": 0.3, "fair": 0.15, "new": 0.02}
    decider = hn.Decider(arms=["fair", "best"], method=method, expired_reward=0, seed=0)
    service = Service(decider, clock, clicks(rates, 20))
    service.run(200, 25, 10)
    decider.add_arm("new")
    arms = service.run(300, 25, 10)
    assert decider.status()["expired"].sum() == 0
    assert arms.count("new") < 0.15 * len(arms)
    assert arms[-2500:].count("best") > 0.75 * 2500
    assert means(decider)[1] == pytest.approx(0.3, abs=0.025)


def test_young_tickets_are_not_failures_yet(store, clock):
    decider = store(arms=["a"], expired_reward=0)
    Service(decider, clock, clicks({"a": 0.1}, 3600)).run(100, 100, 600)
    assert means(decider) == pytest.approx([0.1], rel=0.12)
    decider.decide_many(10_000)
    assert means(decider) == pytest.approx([0.1], rel=0.12)
    clock.now += 40_000
    assert means(decider) == pytest.approx([0.047], rel=0.12)


def test_a_load_of_clicks_settles_the_tickets_before_it(clock):
    decider = hn.Decider(arms=["a"], expired_reward=0)
    for _ in range(200):
        decider.decide_many(50)
        clock.now += 400
    assert means(decider) == [None]
    for id in range(1, 10_001, 10):
        decider.resolve(id, reward=1)
    assert means(decider) == pytest.approx([0.1], rel=0.1)


def test_calls_in_flight_are_not_time_outs_but_a_silent_provider_is(clock):
    rng, down = np.random.default_rng(0), set()

    def latency(arm):
        taken = rng.normal({"fast": 200, "slow": 260}[arm], 30)
        return arm not in down and (-taken, taken / 1000)

    settings = {"feedback_range": (-5000, 0), "expired_reward": -5000, "discount": 0.999}
    decider = hn.Decider(arms=["slow", "fast"], seed=0, **settings)
    service = Service(decider, clock, latency)
    assert service.run(600, 4, 0.02)[-1000:].count("fast") > 900
    assert means(decider)[1] == pytest.approx(-200, abs=5)
    down.add("fast")
    assert service.run(100, 4, 0.02)[-200:].count("fast") < 20


def test_counts_follow_arms_that_come_and_go(store, clock):
    decider = store(arms=["a", "b", "c"], expired_reward=0, expire_after=1000, seed=0)
    service = Service(decider, clock, clicks(dict.fromkeys("abc", 0.3), 5))
    for arm in "aba":
        service.run(30, 10, 10)
        decider.remove_arm(arm)
        decider.add_arm(arm)
    service.run(30, 10, 10)
    clock.now += 500
    overdue = decider._ledger.read(lambda _, model: model.silence.overdue.tolist())
    assert overdue == pytest.approx(decider.status()["pending"].to_list(), rel=0.01)
    clock.now += 500
    assert decider._ledger.read(lambda _, model: model.silence.overdue.tolist()) == [0, 0, 0]


@pytest.mark.parametrize("method", POLICIES)
def test_once_all_have_expired_silence_equals_reporting_it(clock, method):
    def learnt(**settings):
        decider = hn.Decider(arms=["a", "b"], method=method, discount=0.99, seed=0, **settings)
        ids = [ticket.id for ticket in decider.decide_many(100)]
        decider.resolve_many(ids[::3], rewards=[1] * 34)
        if not settings:
            decider.resolve_many(sorted({*ids} - {*ids[::3]}), rewards=[0.25] * 66)
        clock.now += 1e5
        return decider.probabilities()

    assert learnt(expired_reward=0.25) == pytest.approx(learnt(), abs=1e-7)
