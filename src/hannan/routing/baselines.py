"""What simpler ways to choose a route would have cost. Each steers round edges that are down."""

from collections.abc import Callable

import numpy as np

from hannan.core.arrays import Mask, Matrix, Vector
from hannan.geometry.paths import Paths

# A path with this score has no weight beside one with 0.
_EXCLUDED = -1e6

# The path that is taken while all is well, and what is paid in each round.
Baseline = tuple[Vector, Vector]


def best_fixed(paths: Paths, costs: Matrix) -> Baseline:
    """The shortest path under each edge's mean cost while it is up."""
    up = np.isfinite(costs)
    totals, rounds = costs.sum(axis=0, where=up), up.sum(axis=0)
    weights = np.where(rounds > 0, totals * (len(costs) / np.maximum(rounds, 1)), np.inf)
    return shortest(paths, costs, weights)


def random_path(paths: Paths, costs: Matrix) -> Baseline:
    """The mean of all the paths."""
    graph = paths._new_state()
    steps, flow = np.zeros((2, len(graph.edge)))

    def choose(down: Mask) -> Vector:
        graph.weigh(np.where(down[graph.edge], _EXCLUDED, 0.0), 1.0, steps)
        graph.spread(steps, flow)
        return np.bincount(graph.edge, flow, paths.dimension).astype(np.float64)

    return _follow(choose, costs)


def paid_for(plays: Matrix | Vector, costs: Matrix) -> Vector:
    """Each round's cost, for plays that use no edge that is down."""
    return (np.where(plays > 0, costs, 0.0) * plays).sum(axis=1)  # type: ignore[no-any-return]


def shortest(paths: Paths, costs: Matrix, weights: Vector) -> Baseline:
    graph = paths._new_state()

    def choose(down: Mask) -> Vector:
        graph.minimize(np.where(down, np.inf, weights), path := np.empty(len(weights)))
        return path

    return _follow(choose, costs)


def _follow(choose: Callable[[Mask], Vector], costs: Matrix) -> Baseline:
    """Choose anew whenever the set of edges that are down changes."""
    down, paid = np.isinf(costs), np.empty(len(costs))
    starts = np.flatnonzero(np.append(True, (down[1:] != down[:-1]).any(axis=1)))
    for start, stop in zip(starts, [*starts[1:], len(costs)], strict=True):
        paid[start:stop] = paid_for(choose(down[start]), costs[start:stop])
    return choose(np.zeros(costs.shape[1], np.bool_)), paid
