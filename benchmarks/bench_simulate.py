"""`simulate` beside vectorised NumPy, on one core and two, and at ten times the size."""

import inspect
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

import hannan as hn
from benchmarks.harness import Figure, ratio, seconds
from benchmarks.numpy_bandits import numpy_exp3, numpy_ucb

_FIVE_BANDITS = """
import time
import hannan as hn

def job(rounds, runs):
    learners = [hn.UCB(10), hn.Thompson(10), hn.Exp3(10, horizon=rounds),
                hn.Exp3P(10, horizon=rounds), hn.TsallisINF(10)]
    adversary = hn.environments.MostPulled(10)
    result = hn.simulate(learners, adversary, rounds=rounds, runs=runs, seed=0, threads=2)
    result.summary(), result.plot()

job(100, 64)
start = time.perf_counter()
job(100_000, 1000)
print(time.perf_counter() - start)
"""
_PRINT_PEAK = "from benchmarks.harness import peak_memory; print(peak_memory())"


def _means(n: int) -> np.ndarray:
    return np.linspace(0.1, 0.9, n)


def _simulate(
    kind: type, *, n: int = 10, rounds: int = 10_000, runs: int = 1000, threads: int = 1
) -> float:
    arms = hn.environments.Bernoulli(_means(n))
    options = {"rounds": rounds, "runs": runs, "seed": 0, "threads": threads, "progress": False}
    return seconds(lambda: hn.simulate(kind(n), arms, **options))


def beside_numpy() -> Iterator[Figure]:
    for kind, peer, target in ((hn.UCB, numpy_ucb, 10), (hn.Exp3, numpy_exp3, 8)):
        for rounds in (10_000, 100_000):
            yield ratio(
                f"{kind.__name__}, 10 arms, 1,000 runs of {rounds:,} rounds, NumPy / Hannan",
                partial(seconds, partial(peer, _means(10), rounds, 1000)),
                partial(_simulate, kind, rounds=rounds),
                repeats=15 if rounds == 10_000 else 3,
                at_least=target,
            )


def on_two_cores() -> Iterator[Figure]:
    for kind, rounds in ((hn.UCB, 100_000), (hn.TsallisINF, 10_000)):
        job = partial(_simulate, kind, rounds=rounds)
        yield ratio(
            f"{kind.__name__}, 1 core / 2 cores", job, partial(job, threads=2), at_least=1.7
        )


def at_ten_times() -> Iterator[Figure]:
    usual = {"n": 10, "rounds": 2000, "runs": 256}
    for kind in (hn.UCB, hn.Thompson, hn.TsallisINF):
        for direction, size in usual.items():
            larger = partial(_simulate, kind, **usual | {direction: 10 * size})
            name = f"{kind.__name__}, ten times the {'arms' if direction == 'n' else direction}"
            yield ratio(name, larger, partial(_simulate, kind, **usual), at_most=11)


def _game(n: int = 10, rounds: int = 2000, runs: int = 16) -> None:
    game = hn.environments.Game(np.random.default_rng(0).random((n, n)), hn.AdaHedge(n))
    hn.simulate(hn.AdaHedge(n), game, rounds=rounds, runs=runs, threads=1, progress=False)


def _target(n: int = 10, rounds: int = 2000, runs: int = 16) -> None:
    learner, target = hn.OGD(hn.Ball(n), feedback_range=(-3, 3)), np.eye(2, n) / 2
    moving = hn.environments.Target(target, noise=0.5)
    hn.simulate(learner, moving, rounds=rounds, runs=runs, threads=1, progress=False)


def _convex_losses(n: int = 10, rounds: int = 200, runs: int = 1) -> None:
    days = map(hn.LogWealthLoss, np.random.default_rng(0).uniform(0.9, 1.1, (rounds, n)))
    learner = hn.OGD(hn.Simplex(n), feedback_range=(-2, 2))
    market = hn.environments.ConvexLosses(n, days)
    hn.simulate(learner, market, rounds=rounds, runs=runs, checkpoints=1, threads=1, progress=False)


def _sweep(values: int = 5, rounds: int = 2000, runs: int = 64) -> None:
    over = {"exploration": np.linspace(1, 2, values).tolist()}
    arms = hn.environments.Bernoulli(_means(10))
    options = {"over": over, "rounds": rounds, "runs": runs, "threads": 1, "progress": False}
    result = hn.sweep(lambda weight: hn.UCB(10, exploration=weight), arms, **options)
    with tempfile.TemporaryDirectory() as folder:
        hn.save(result, path := Path(folder, "sweep.hannan"))
        hn.load(path).summary()


def others_at_ten_times() -> Iterator[Figure]:
    for job in (_game, _target, _convex_losses, _sweep):
        for direction, usual in inspect.signature(job).parameters.items():
            larger = partial(seconds, partial(job, **{direction: 10 * usual.default}))
            name = f"{job.__name__.strip('_')}, ten times {direction}"
            yield ratio(name, larger, partial(seconds, job), repeats=3)


def five_bandits() -> Iterator[Figure]:
    name = "five learners, 1,000 runs of 100,000 rounds, the most-pulled adversary, 2 cores"
    script = _FIVE_BANDITS + _PRINT_PEAK
    time, peak = map(float, subprocess.check_output([sys.executable, "-c", script]).split())
    yield Figure(name, [time], "s")
    yield Figure(f"{name}: peak memory", [peak / 1e6], "MB", at_most=500)


def measure() -> Iterator[Figure]:
    for part in (beside_numpy, on_two_cores, at_ten_times, others_at_ten_times, five_bandits):
        yield from part()
