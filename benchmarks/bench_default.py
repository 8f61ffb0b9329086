"""The regret of a Decider with no settings, in worlds that stand still, drift, break and lag."""

import collections
import dataclasses
import math
import time
from collections.abc import Callable, Iterator
from unittest import mock

import numpy as np
from numpy.typing import ArrayLike

import hannan as hn
from benchmarks.harness import Figure


@dataclasses.dataclass(frozen=True)
class World:
    """An arm pays `size` with the chance `rate`. Both are functions of the share of time gone.

    Attributes:
        noise: The deviation of the logarithm of a factor with the mean 1 on each reward.
        lag: The mean of a reward's exponential delay, in batches.
    """

    decisions: int
    batch: int
    rate: Callable[[float], ArrayLike] = lambda _: 1.0
    size: Callable[[float], ArrayLike] = lambda _: 1.0
    noise: float = 0.0
    lag: float = 0.0
    only_successes: bool = False
    runs: int = 8

    def at(self, step: int) -> tuple[np.ndarray, ...]:
        x = step * self.batch / self.decisions
        return np.broadcast_arrays(np.array(self.rate(x), float), np.array(self.size(x), float))


def _wandering(x: float) -> np.ndarray:
    """Five latencies, each of which doubles and halves on a rhythm of its own."""
    return -np.exp(0.7 * np.sin(np.array([9, 14, 23, 31, 43]) * x + np.arange(5)))


_BUYERS, _BASKETS = [0.05, 0.04, 0.02, 0.01], [20, 40, 55, 80]
WORLDS = {
    "five coins": World(20_000, 10, lambda _: [0.5, 0.45, 0.45, 0.4, 0.3]),
    "late clicks": World(60_000, 100, lambda _: np.linspace(0.012, 0.028, 10), lag=10),
    "only clicks": World(
        30_000, 50, lambda _: [0.05, 0.04, 0.03, 0.02], lag=10, only_successes=True
    ),
    "revenue": World(50_000, 100, lambda _: _BUYERS, lambda _: _BASKETS, noise=1.2),
    "only orders": World(50_000, 100, lambda _: _BUYERS, lambda _: _BASKETS, 0.6, 3, True),
    "100 latencies": World(
        20_000, 50, size=lambda _: -np.geomspace(100, 400, 100), noise=0.5, runs=3
    ),
    "an outage": World(20_000, 10, lambda x: [0.99 * (not 0.25 <= x < 0.5), 0.95, 0.9], runs=4),
    "a rested arm improves": World(
        20_000, 10, size=lambda x: [-0.2, -0.24, -0.3 if x < 0.4 else -0.15, -0.4], noise=0.4, lag=3
    ),
    "slow drift": World(30_000, 20, lambda x: [0.6 - 0.2 * x, 0.35 + 0.3 * x, 0.5]),
    "wandering latencies": World(27_000, 10, size=_wandering, noise=0.2, runs=3),
    "a daily cycle": World(
        40_000,
        50,
        lambda x: np.linspace(0.2, 0.14, 4) * (1 + 0.6 * math.sin(8 * math.pi * x)),
        lag=2,
    ),
    "30 click rates rise together": World(
        100_000, 200, lambda x: np.linspace(0.005, 0.015, 30) * (1 + 2 * x), lag=2
    ),
    "30 click rates fall together": World(
        100_000, 200, lambda x: np.linspace(0.005, 0.015, 30) * (3 - 2 * x), lag=2, runs=4
    ),
}


def regret(world: World, seed: int, **settings: object) -> float:
    """The sum of the gaps to the best mean of the moment. A batch takes a second."""
    rng, lost, due = np.random.default_rng(seed), 0.0, collections.defaultdict(list)
    decider = hn.Decider(arms=map(str, range(len(world.at(0)[0]))), seed=seed, **settings)
    with mock.patch.object(time, "time", lambda: 1.8e9 + now):
        for step in range(world.decisions // world.batch):
            now, (rates, sizes) = float(step), world.at(step)
            tickets = decider.decide_many(world.batch)
            arms = np.array([int(ticket.arm) for ticket in tickets])
            lost += ((rates * sizes).max() - (rates * sizes)[arms]).sum()
            paid = rng.random(world.batch) < rates[arms]
            luck = rng.lognormal(-(world.noise**2) / 2, world.noise, world.batch)
            rewards = (paid * sizes[arms] * luck).tolist()
            steps = (step + rng.exponential(world.lag, world.batch).astype(int)).tolist()
            for at in np.flatnonzero(paid | (not world.only_successes)).tolist():
                due[steps[at]].append((tickets[at].id, rewards[at]))
            now += 0.5
            if reports := due.pop(step, None):
                decider.resolve_many([id for id, _ in reports], rewards=[r for _, r in reports])
    return lost


def regret_of_an_even_split(world: World) -> float:
    means = np.array(
        [np.multiply(*world.at(step)) for step in range(world.decisions // world.batch)]
    )
    return world.batch * (means.max(axis=1) - means.mean(axis=1)).sum()


def outage(seed: int) -> tuple[int, int]:
    """The best of three providers fails after 5,000 decisions, and recovers 5,000 later.

    Returns its calls until its probability is under 0.2, and the decisions until it leads again.
    """
    rng, rates = np.random.default_rng(seed), {"acme": 0.99, "bolt": 0.95, "core": 0.9}
    decider = hn.Decider(arms=rates, seed=seed)

    def serve(count: int, size: int) -> int:
        calls = 0
        for _ in range(count // size):
            tickets = decider.decide_many(size)
            rewards = [rng.random() < rates[ticket.arm] for ticket in tickets]
            decider.resolve_many([ticket.id for ticket in tickets], rewards=rewards)
            calls += sum(ticket.arm == "acme" for ticket in tickets)
        return calls

    serve(5000, 50)
    rates["acme"], wasted, waited = 0.0, 0, 0
    while decider.probabilities()["acme"] >= 0.2:
        wasted += serve(1, 1)
    serve(5000, 20)
    rates["acme"] = 0.99
    while decider.probabilities()["acme"] <= 0.5:
        serve(10, 10)
        waited += 10
    return wasted, waited


def growth(arms: int) -> Iterator[Figure]:
    rng, decider = np.random.default_rng(0), hn.Decider(arms=map(str, range(arms)), seed=0)
    for size in (1000, 99_000):
        for _ in range(10):
            tickets = decider.decide_many(size)
            decider.resolve_many([ticket.id for ticket in tickets], rewards=rng.random(size))
        decider.prune(keep=0)
        stored, count = decider._ledger.read(lambda _, model: (len(model.dumps()), model.count))
        yield Figure(
            f"the model of {arms:,} arms after {count:,} decisions", [stored / arms], "B an arm"
        )


def measure() -> Iterator[Figure]:
    for name, world in WORLDS.items():
        lost = np.array([regret(world, seed) for seed in range(world.runs)])
        error = lost.std(ddof=1) / math.sqrt(world.runs)
        even = regret_of_an_even_split(world)
        detail = f"standard error {error:.2g} in {world.runs} runs; an even split has {even:.3g}"
        yield Figure(f"{name}: mean regret", [lost.mean()], "", detail=detail)
    wasted, waited = zip(*map(outage, range(21)), strict=True)
    yield Figure("calls until a failed provider is left", wasted, "calls", at_most=10)
    yield Figure("until it leads again after recovering", waited, "decisions", at_most=1000)
    for arms in (10, 10_000):
        yield from growth(arms)
