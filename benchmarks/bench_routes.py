"""What the routers pay, over what the best fixed path would. Real traces need HANNAN_DATA."""

import itertools
import os
import statistics
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import hannan as hn
from benchmarks.harness import Figure
from benchmarks.traces import KINDS, grid, mesh
from hannan.routing.trace import read_trace
from hannan.tables import read_table

SEEDS, PROBLEMS, ROUNDS = 5, 40, 2000
ROUTERS = hn.PathLearner, hn.PathUCB
# For each trace: its file, the most hops, and by feedback the limits on the mean and worst pair.
REAL = {
    "seattle": ("seattle_rtt.csv", 3, {"edge": (0.88, 1.35), "total": (0.90, 1.6)}),
    "abilene": ("abilene_utilisation.csv", 6, {"edge": (1.01, None), "total": (1.01, None)}),
}


def relative_cost(learner: hn.Learner, costs: np.ndarray) -> float:
    totals = costs.sum(axis=0)
    return np.vdot(learner.run(costs), costs) / (totals @ learner.domain.minimize(totals))


def compared(
    title: str, paths: hn.Paths, tables: list[np.ndarray], most: float | None = None
) -> Iterator[Figure]:
    for feedback in ("edge", "total"):
        new, old = (
            statistics.mean(
                relative_cost(kind(paths, feedback=feedback, seed=seed), table)
                for seed, table in enumerate(tables)
            )
            for kind in ROUTERS
        )
        name = f"{title}, {feedback} feedback: PathLearner's relative cost less PathUCB's"
        yield Figure(name, [new - old], "", at_most=most, detail=f"{new:.3f} and {old:.3f}")


def synthetic() -> Iterator[Figure]:
    square, joined = grid(5), mesh(8)
    for kind, draw in KINDS.items():
        tables = [draw(rng, (ROUNDS, square.dimension)) for rng in generators()]
        yield from compared(kind, square, tables, most=0.01)
    for spread in (0.3, 1.5):
        n = joined.dimension
        tables = [
            r.lognormal(0, spread, n) * r.lognormal(0, 0.3, (ROUNDS, n)) for r in generators()
        ]
        yield from compared(f"mesh with log-means of deviation {spread}", joined, tables)


def generators() -> Iterator[np.random.Generator]:
    return map(np.random.default_rng, range(PROBLEMS))


def real(name: str, folder: Path) -> Iterator[Figure]:
    """As `route` would replay them, but reading each pair's trace only once."""
    file, max_hops, limits = REAL[name]
    edges, costs = read_table(folder / f"{name}_edges.csv"), read_table(folder / file)
    pairs = itertools.permutations(edges.text("source").unique().sort(), 2)
    traces = [read_trace(edges, costs, *pair, max_hops) for pair in pairs]
    for feedback, kind in itertools.product(limits, ROUTERS):
        means = [
            statistics.mean(
                relative_cost(kind(trace.paths, feedback=feedback, seed=seed), trace.costs)
                for seed in range(SEEDS)
            )
            for trace in traces
        ]
        most, worst = limits[feedback] if kind is hn.PathLearner else (None, None)
        title, mean = f"{name}, {feedback} feedback, {kind.__name__}", statistics.mean(means)
        detail = f"{mean:.4f}; the best pair has {min(means):.2f}"
        yield Figure(f"{title}, {len(traces)} pairs", [mean], at_most=most, detail=detail)
        yield Figure(f"{title}, the worst pair", [max(means)], at_most=worst)


def measure() -> Iterator[Figure]:
    yield from synthetic()
    for name in REAL if "HANNAN_DATA" in os.environ else ():
        yield from real(name, Path(os.environ["HANNAN_DATA"], "routing"))
