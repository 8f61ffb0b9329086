"""Dynamic programming over the paths of an acyclic graph, in time linear in its arcs."""

import math
from collections.abc import Callable

import numpy as np

from hannan.core.arrays import Integers, Matrix, Scratch, Vector
from hannan.core.elementary import exp_negative
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State
from hannan.core.random import Random

# Limits on the search for the central flow.
_MOST_PASSES, _MOST_ARCS_VISITED = 2000, 50_000_000


class Graph(State):
    """An acyclic graph in which every arc lies on a path from the first vertex to the last.

    Vertices are in topological order. The arcs out of v are `first[v]` up to `first[v + 1]`; arc a
    leads to `head[a]`, and stands for the user's edge `edge[a]`. The sink, which has no arcs, is
    vertex `len(first) - 1`.
    """

    first: Integers
    head: Integers
    edge: Integers
    value: Scratch[Vector]
    hops: Scratch[Integers]
    best: Scratch[Integers]

    def sink(self) -> int:
        return len(self.first) - 1

    def least(self, cost: Vector) -> float:
        """The least cost of a path. `best` then holds its arcs, preferring fewer hops in a tie."""
        self.value[self.sink()] = 0.0
        self.hops[self.sink()] = 0
        for v in range(self.sink() - 1, -1, -1):
            best, least = self.first[v], math.inf
            for a in range(self.first[v], self.first[v + 1]):
                through = cost[self.edge[a]] + self.value[self.head[a]]
                if through < least or (
                    through == least and self.hops[self.head[a]] < self.hops[self.head[best]]
                ):
                    best, least = a, through
            self.best[v], self.value[v] = best, least
            self.hops[v] = self.hops[self.head[best]] + 1
        return self.value[0]  # type: ignore[no-any-return]

    def minimize(self, cost: Vector, out: Vector) -> None:
        self.least(cost)
        out[:] = 0.0
        v = 0
        while v != self.sink():
            out[self.edge[self.best[v]]] += 1.0
            v = self.head[self.best[v]]

    def weigh(self, scores: Vector, rate: float, steps: Vector) -> None:
        """Give each path the weight exp(rate * its arcs' total score).

        `steps[a]` becomes the probability that a path drawn by weight takes arc a from its tail.
        """
        self.value[self.sink()] = 0.0
        for v in range(self.sink() - 1, -1, -1):
            start, stop = self.first[v], self.first[v + 1]
            top, total = -math.inf, 0.0
            for a in range(start, stop):
                steps[a] = rate * scores[a] + self.value[self.head[a]]
                top = max(top, steps[a])
            for a in range(start, stop):
                steps[a] = exp_negative(steps[a] - top)
                total += steps[a]
            for a in range(start, stop):
                steps[a] /= total
            self.value[v] = top + math.log(total)

    def spread(self, steps: Vector, flow: Vector) -> None:
        """The probability of each arc, for a walk from the source that follows `steps`."""
        self.value[:] = 0.0
        self.value[0] = 1.0
        for v in range(self.sink()):
            for a in range(self.first[v], self.first[v + 1]):
                flow[a] = self.value[v] * steps[a]
                self.value[self.head[a]] += flow[a]

    def find_steps(self, flow: Vector, steps: Vector) -> None:
        """The reverse of `spread`: each arc's share of the flow out of its tail."""
        for v in range(self.sink()):
            through = 0.0
            for a in range(self.first[v], self.first[v + 1]):
                through += flow[a]
            for a in range(self.first[v], self.first[v + 1]):
                steps[a] = flow[a] / through

    def draw(self, v: int, steps: Vector, random: Random, arcs: Integers, length: int) -> int:
        """Walk from v to the sink, writing `arcs` from `length` on. Returns the new length."""
        while v != self.sink():
            arcs[length] = self.first[v] + random.choice(steps[self.first[v] : self.first[v + 1]])
            v = self.head[arcs[length]]
            length += 1
        return length

    def count_uses(self, arcs: Integers, length: int, out: Vector) -> None:
        out[:] = 0.0
        for i in range(length):
            out[self.edge[arcs[i]]] += 1.0


@kernel
def least_of_rows(graph: Graph, costs: Matrix, lowest: Vector) -> None:
    for t in range(len(costs)):
        lowest[t] = graph.least(costs[t])


def tails(graph: Graph) -> Integers:
    return np.repeat(np.arange(len(graph.first) - 1), np.diff(graph.first))


def entries(graph: Graph) -> Integers:
    """For each vertex but the source, one arc that leads to it."""
    return np.append(-1, np.unique(graph.head, return_index=True)[1])


def from_sink(graph: Graph, last: int, combine: Callable[[list[int]], int]) -> list[int]:
    """A number for each vertex: `last` for the sink, and else `combine` of its successors'."""
    first, head = graph.first.tolist(), graph.head.tolist()
    found = [last] * len(first)
    for v in reversed(range(len(first) - 1)):
        found[v] = combine([found[w] for w in head[first[v] : first[v + 1]]])
    return found


def most_hops(graph: Graph) -> Integers:
    """For each vertex, the length of the longest path from it."""
    return np.array(from_sink(graph, 0, lambda onward: 1 + max(onward)))


def cover(graph: Graph) -> tuple[int, Vector]:
    """A few paths that together use every arc: their number, and the share of them on each arc.

    Each vertex shares out the paths that reach it. Where those are fewer than its arcs, more are
    sent from the source. The paths are never listed, which could take quadratic time and memory.
    """
    first, head = graph.first.tolist(), graph.head.tolist()
    arrived, missing, through = [0] * len(first), [0] * len(first), [0] * len(head)
    for v in range(len(first) - 1):
        arcs = range(first[v], first[v + 1])
        missing[v] = max(len(arcs) - arrived[v], 0)
        each, spare = divmod(arrived[v] + missing[v], len(arcs))
        for i, a in enumerate(arcs):
            through[a] = each + (i < spare)
            arrived[head[a]] += through[a]
    tail, entry = tails(graph).tolist(), entries(graph).tolist()
    for v in range(len(first) - 2, 0, -1):
        through[entry[v]] += missing[v]
        missing[tail[entry[v]]] += missing[v]
    return missing[0], np.array(through) / missing[0]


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
