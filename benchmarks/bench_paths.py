"""How time grows with size: mostly on square grids whose edges differ about tenfold."""

import functools
import warnings
from collections.abc import Callable, Iterator

import numpy as np
import polars as pl

import hannan as hn
from benchmarks.harness import Figure, ratio, seconds
from benchmarks.traces import grid

# A side of 28 has 1,512 edges and 1.9e15 paths. A spanner is found in at most 5,000 dimensions.
SIDES, SPANNER_SIDES = (28, 88), (16, 50)
LEARNERS = {
    "PathHedge, edge": (functools.partial(hn.PathHedge, horizon=10**6), SIDES),
    "PathHedge, full": (functools.partial(hn.PathHedge, feedback="full", horizon=10**6), SIDES),
    "PathHedge, total": (
        functools.partial(hn.PathHedge, feedback="total", horizon=10**6),
        SPANNER_SIDES,
    ),
    "FlowHedge": (functools.partial(hn.FlowHedge, horizon=10**6), SIDES),
    "AwerbuchKleinberg, graph": (
        functools.partial(hn.AwerbuchKleinberg, form="graph", horizon=10**6),
        SIDES,
    ),
    "PathLearner, edge": (hn.PathLearner, SIDES),
    "PathUCB, edge": (hn.PathUCB, SIDES),
    "PathUCB, total": (functools.partial(hn.PathUCB, feedback="total"), SIDES),
}
CELLS = 3_000_000


def per_edge_and_round(learner: hn.Learner) -> Callable[[], float]:
    edges = learner.domain.dimension
    losses = np.random.default_rng(0).random((CELLS // edges, edges))
    return lambda: seconds(lambda: learner.run(losses)) / losses.size


def long_trace(rounds: int, side: int) -> Callable[[], float]:
    """`route` on a row for each edge and time, with probes lost and a link that is often down."""
    ends = np.array([[str(node) for node in edge] for edge in grid(side).edges])
    edges = pl.DataFrame({"edge": range(len(ends)), "source": ends[:, 0], "target": ends[:, 1]})
    draws = np.random.default_rng(0).random((rounds, len(ends)))
    draws[:, 0] = np.where(draws[:, 0] < 0.5, np.inf, 1.0)
    time, edge = np.indices(draws.shape).reshape(2, -1)
    costs = pl.DataFrame({"round": time, "edge": edge, "cost": draws.ravel()})
    costs = costs.filter(pl.col("cost") > 0.01)

    def replay() -> None:
        with warnings.catch_warnings(action="ignore", category=hn.HannanWarning):
            hn.route(edges, costs, source=ends[0, 0], target=str(grid(side).target), seed=0)

    return lambda: seconds(replay)


def per_round(learner: hn.Learner, rounds: int) -> Callable[[], float]:
    losses = np.random.default_rng(0).random((rounds, learner.domain.dimension))
    return lambda: seconds(lambda: learner.run(losses)) / rounds


def growth() -> Iterator[Figure]:
    usual = long_trace(1000, 6)
    for name, larger in (("rounds", long_trace(10_000, 6)), ("edges", long_trace(1000, 18))):
        yield ratio(f"route, ten times the {name}", larger, usual, repeats=3)
    small, large = (hn.PathLearner(grid(side), feedback="total", seed=0) for side in (6, 18))
    title = "PathLearner, total: a round with 612 edges over one with 60"
    yield ratio(title, per_round(large, 612), per_round(small, 10_000), repeats=3)
    small, large = (hn.LinearThompson(hn.Ball(n), seed=0) for n in (10, 100))
    title = "LinearThompson: a round on Ball(100) over one on Ball(10)"
    yield ratio(title, per_round(large, 10_000), per_round(small, 100_000), repeats=3)


def measure() -> Iterator[Figure]:
    yield from growth()
    for name, (make, sides) in LEARNERS.items():
        small, large = map(grid, sides)
        yield ratio(
            f"{name}: time per edge and round, {large.dimension:,} edges "
            f"({large.count:.0e} paths) over {small.dimension:,} ({small.count:.0e})",
            per_edge_and_round(make(large, seed=0)),
            per_edge_and_round(make(small, seed=0)),
            at_most=1.5,
        )
