"""The error rates and the power of `compare` and `winner`, and the cover of `evaluate`."""

import math
import time
from collections.abc import Iterator
from unittest import mock

import numpy as np

import hannan as hn
from benchmarks.harness import Figure

LOOK_EVERY, LOOKS, RUNS = 1000, 30, 200
MEAN_ORDER = math.exp(4.45 + 0.78**2 / 2)


def shop(seed: int, buyers: tuple[float, float], drift: float, share: float) -> tuple[bool, float]:
    """Only orders are reported. `drift` is the most that both buying rates rise, and fall back.

    Returns whether the interval ever missed, and the decisions until it first lay above 0.
    """
    rng, decider = (
        np.random.default_rng(seed),
        hn.Decider(arms=["a", "b"], uniform_share=share, seed=seed),
    )
    truth, missed, found = (buyers[1] - buyers[0]) * MEAN_ORDER, False, math.inf
    with mock.patch.object(time, "time", lambda: 1.8e9 + now):
        for look in range(LOOKS):
            now, shared = 60.0 * look, drift * math.sin(look / 4) ** 2
            tickets = decider.decide_many(LOOK_EVERY)
            rates = np.array([buyers[ticket.arm == "b"] for ticket in tickets]) + shared
            now += 10
            for at in np.flatnonzero(rng.random(LOOK_EVERY) < rates):
                decider.add_reward(tickets[at].id, amount=rng.lognormal(4.45, 0.78))
            low, high = decider.compare("a")["low", "high"].row(0)
            if low is not None:
                missed |= not low <= truth <= high
                found = min(found, (look + 1) * LOOK_EVERY if low > 0 else math.inf)
    return missed, found


def names_a_winner(seed: int, drift: float) -> bool:
    """Among three equal arms, under the default method."""
    rng, decider = np.random.default_rng(seed), hn.Decider(arms=["a", "b", "c"], seed=seed)
    for look in range(50):
        ids = [ticket.id for ticket in decider.decide_many(200)]
        decider.resolve_many(ids, rewards=rng.random(200) < 0.1 * (1 + drift * math.sin(look / 5)))
        if decider.winner():
            return True
    return False


def misses_with_users(seed: int) -> bool:
    """Each of 200 users has a rate of their own, one arm and 20 rows."""
    rng, users = np.random.default_rng(seed), np.repeat(np.arange(200), 20)
    log = {
        "user": users,
        "arm": rng.integers(2, size=200)[users],
        "reward": rng.random(4000) < rng.beta(1, 4, 200)[users],
        "probability": np.full(4000, 0.5),
    }
    low, high = hn.evaluate(log, 1).intervals["doubly_robust"]
    return not low <= 0.2 <= high


def percent(name: str, outcomes: list[bool], at_most: float | None) -> Figure:
    return Figure(
        f"{name}, of {len(outcomes)} runs", [100 * np.mean(outcomes)], "%", at_most=at_most
    )


def measure() -> Iterator[Figure]:
    for name, buyers, drift, share in (
        ("unequal arms at an even split", (0.006, 0.0125), 0.0, 1.0),
        ("equal arms at an even split", (0.006, 0.006), 0.0, 1.0),
        ("unequal arms, the default method and shared drift", (0.006, 0.0125), 0.01, 0.0),
        ("equal arms, the default method and shared drift", (0.006, 0.006), 0.01, 0.0),
    ):
        missed, found = zip(
            *(shop(seed, buyers, drift, share) for seed in range(RUNS)), strict=True
        )
        yield percent(f"{name}: the interval ever misses", list(missed), 6)
        if share and buyers[0] != buyers[1]:
            yield Figure(f"{name}: found after", [np.median(found)], "decisions", at_most=15_000)
    for drift in (0.0, 0.5):
        named = [names_a_winner(seed, drift) for seed in range(RUNS)]
        yield percent(f"false winners among rates that drift by {drift:.0%}", named, 5)
    yield percent(
        "evaluate misses with 20 rows a user", list(map(misses_with_users, range(400))), None
    )
