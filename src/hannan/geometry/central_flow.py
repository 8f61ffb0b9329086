"""The flow through a graph that neglects no arc, found in passes that are linear in the arcs."""

import numpy as np

from hannan.core.arrays import Vector
from hannan.core.jit.kernel import kernel
from hannan.geometry.graph import Graph, cover

_MOST_PASSES = 2000
_MOST_ARCS_VISITED = 50_000_000


def central_flow(graph: Graph) -> Vector:
    """A positive unit flow near the one that maximises the sum of its logarithms.

    If an arc's length is 1 / its flow, then at that maximum every path is as long as there are
    arcs. On a large graph the search stops sooner, and the longest path is a little longer.
    """
    flow, vertices = cover(graph)[1], len(graph.first)
    passes = min(_MOST_PASSES, _MOST_ARCS_VISITED // len(flow))
    _level(graph, flow, passes, np.zeros(vertices), np.zeros(vertices), np.zeros(vertices))
    return flow


@kernel
def _level(
    graph: Graph, flow: Vector, passes: int, through: Vector, before: Vector, after: Vector
) -> None:
    """The EM algorithm: weigh each arc by the mean length of the walks that use it."""
    for _ in range(passes):
        for v in range(graph.sink() - 1, -1, -1):
            through[v] = after[v] = 0.0
            for a in range(graph.first[v], graph.first[v + 1]):
                through[v] += flow[a]
                after[v] += 1.0 + flow[a] * after[graph.head[a]]
            after[v] /= through[v]
        before[:] = 0.0
        change = 0.0
        for v in range(graph.sink()):
            so_far = before[v] / through[v]
            for a in range(graph.first[v], graph.first[v + 1]):
                before[graph.head[a]] += 1.0 + flow[a] * so_far
                factor = (so_far + 1.0 / flow[a] + after[graph.head[a]]) / len(flow)
                flow[a] *= factor
                change = max(change, abs(factor - 1.0))
        if change < 1e-12:
            return
