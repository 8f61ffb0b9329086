"""The paths of a graph, as a set of decisions."""

import collections
import math
from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.core.errors import HannanError, unknown
from hannan.geometry.domain import Domain, Inequalities
from hannan.geometry.graph import Graph, cover, from_sink, least_of_rows, most_hops, tails
from hannan.geometry.unroll import distances, unroll

_FLOW_TOLERANCE = 1e-7
_MAX_FLOW_ARCS = 5_000


class Paths(Domain):
    """The ways from `source` to `target` in a directed graph.

    A decision has one number for each edge, in the order given: how often the path uses it. So
    `costs @ decision` is the path's cost. The graph may have cycles, parallel edges and dead ends.
    With cycles the set holds all the walks of at most `max_hops` edges.

    Args:
        edges: A (from, to) pair of node names for each edge.
        source: The node where every path starts.
        target: The node where every path ends.
        max_hops: The most edges in a path. The default leaves out no path without repeated nodes.

    Attributes:
        edges: The pairs given.
        max_hops: The length of the longest path in the set.

    Examples:
        >>> paths = hn.Paths([("A", "B"), ("B", "C"), ("A", "C")], "A", "C")
        >>> paths.count, paths.nodes(paths.minimize([20, 25, 90]))
        (2, ['A', 'B', 'C'])
    """

    def __init__(
        self,
        edges: Iterable[Iterable[Hashable]],
        source: Hashable,
        target: Hashable,
        max_hops: int | None = None,
    ) -> None:
        self.edges = _checked_edges(edges)
        self.source, self.target = source, target
        self.dimension = len(self.edges)
        limit = None if max_hops is None else checks.count("max_hops", max_hops, 1, 10**9)
        self._given = (self.edges, source, target), ({} if limit is None else {"max_hops": limit})
        index: dict[Hashable, int] = {}
        pairs = [
            (index.setdefault(u, len(index)), index.setdefault(v, len(index)))
            for u, v in self.edges
        ]
        start, end = _find("source", source, index), _find("target", target, index)
        if start == end:
            raise HannanError(
                f"source and target are both {source!r}, so there is no route to choose"
            )
        fewest = distances(pairs, start, len(index))[end]
        if fewest == math.inf:
            raise HannanError(f"no route leads from {source!r} to {target!r}; edges are one-way")
        if limit is not None and fewest > limit:
            raise HannanError(
                f"no route leads from {source!r} to {target!r} within max_hops={limit}; "
                f"the shortest has {fewest} hops"
            )
        self._first, self._head, self._edge = unroll(pairs, start, end, len(index), limit)
        self._fewest_hops = int(fewest)
        self.max_hops = int(most_hops(self._new_state())[0])

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    @cached_property
    def count(self) -> int:
        """The number of paths."""
        return from_sink(self._new_state(), 1, sum)[0]

    def nodes(self, decision: ArrayLike) -> list[Hashable]:
        """The names of the nodes that a path visits, in order."""
        trail = self._trail(checks.array("decision", decision, (self.dimension,)))
        if trail is None:
            raise HannanError(
                f"the decision is not one path from {self.source!r} to {self.target!r}"
            )
        return [self.source, *(self.edges[edge][1] for edge in trail)]

    def contains(self, point: ArrayLike) -> bool:
        """Whether `point` is a path, or a mixture of paths, up to rounding."""
        x = checks.floats("point", point, (self.dimension,))
        if not (x.min() >= -_FLOW_TOLERANCE and x.max() <= self.max_hops + _FLOW_TOLERANCE):
            return False
        return self._trail(x) is not None or self._is_flow(x)

    def _new_state(self) -> Graph:
        vertices = len(self._first)
        return Graph(
            first=self._first,
            head=self._head,
            edge=self._edge,
            value=np.zeros(vertices),
            hops=np.zeros(vertices, np.int64),
            best=np.zeros(vertices, np.int64),
        )

    def _lowest(self, costs: Matrix) -> Vector:
        lowest = np.empty(len(costs))
        least_of_rows(self._new_state(), np.require(costs, np.float64, ["C", "W"]), lowest)
        return lowest

    def _trail(self, uses: Vector) -> list[int] | None:
        """The edges of a path with these `uses`, in order, by Hierholzer's method; or None."""
        used = np.flatnonzero(uses)
        counts = uses[used]
        if np.any((counts < 0) | (counts != np.rint(counts))) or counts.sum() > self.max_hops:
            return None
        leaving = collections.defaultdict(list)
        for edge in np.repeat(used, counts.astype(np.int64)).tolist():
            leaving[self.edges[edge][0]].append(edge)
        trail: list[int] = []
        open_edges: list[int] = []
        at = self.source
        while leaving[at] or open_edges:
            if leaving[at]:
                open_edges.append(leaving[at].pop())
                at = self.edges[open_edges[-1]][1]
            else:
                trail.append(open_edges.pop())
                at = self.edges[trail[-1]][0]
        trail.reverse()
        starts = [self.edges[edge][0] for edge in trail]
        ends = [self.edges[edge][1] for edge in trail]
        whole = len(trail) == counts.sum() and [*starts, self.target] == [self.source, *ends]
        return trail if whole else None

    def _arcs_of(self, path: Vector) -> list[int]:
        """The arcs of the acyclic graph that make up a `path`."""
        trail, sink = self._trail(path) or [], len(self._first) - 1
        arcs, v = [], 0
        for hop, edge in enumerate(trail, 1):
            # An edge into the target may have two arcs: first to the sink, then one that goes on.
            start, stop = self._first[v : v + 2]
            arc = start + int(np.argmax(self._edge[start:stop] == edge))
            arcs.append(arc + (self._head[arc] == sink and hop < len(trail)))
            v = self._head[arcs[-1]]
        return arcs

    def _is_flow(self, x: Vector) -> bool:
        """Whether one unit of flow over the arcs can put `x` on the edges."""
        from scipy import optimize, sparse

        def placed(rows: Any, count: int) -> Any:
            arcs = np.arange(len(rows))
            return sparse.csr_array((np.ones(len(rows)), (rows, arcs)), (count, len(rows)))

        vertices = len(self._first)
        balance = placed(tails(self._new_state()), vertices) - placed(self._head, vertices)
        system = sparse.vstack([balance[:-1], placed(self._edge, self.dimension)])
        wanted = np.concatenate([[1.0], np.zeros(vertices - 2), x])
        if np.bincount(self._edge).max() == 1:
            return bool(np.abs(system @ x[self._edge] - wanted).max() <= _FLOW_TOLERANCE)
        # The least total error, rather than feasibility, as a solver's presolve allows no rounding.
        errors = sparse.eye_array(len(wanted))
        found = optimize.linprog(
            np.repeat([0.0, 1.0], [len(self._edge), 2 * len(wanted)]),
            A_eq=sparse.hstack([system, errors, -errors]),
            b_eq=wanted,
        )
        return bool(found.success and found.fun <= 10 * _FLOW_TOLERANCE)

    def _arc_flows(self) -> Inequalities:
        """The unit flows, with a coordinate and a face for each arc of the acyclic graph.

        z is the flow on each arc but the first out of each vertex.
        """
        graph, arcs = self._new_state(), len(self._edge)
        if arcs > _MAX_FLOW_ARCS:
            raise HannanError(
                f"the flows of this graph have {arcs:,} inequalities, and the limit is "
                f"{_MAX_FLOW_ARCS:,}; give a smaller max_hops, or use FlowHedge"
            )
        free = np.setdiff1d(np.arange(arcs), self._first)
        moves = np.zeros((arcs, len(free)))
        moves[free, np.arange(len(free))] = 1.0
        arrived = np.zeros((len(self._first), len(free)))
        for v in range(len(self._first) - 1):
            start, stop = self._first[v : v + 2]
            moves[start] = arrived[v] - moves[start + 1 : stop].sum(axis=0)
            np.add.at(arrived, self._head[start:stop], moves[start:stop])
        inside = cover(graph)[1]
        return Inequalities(inside, moves, -moves, inside)

    def _as_polytope(self) -> Inequalities:
        inside, moves, _, _ = self._arc_flows()
        basis = np.zeros((self.dimension, moves.shape[1]))
        np.add.at(basis, self._edge, moves)
        varies = moves.any(axis=1)
        origin = np.bincount(self._edge, inside, self.dimension).astype(np.float64)
        return Inequalities(origin, basis, -moves[varies], inside[varies])


def as_paths(domain: object, user: str) -> Paths:
    """`domain`, if it is the paths of a graph."""
    if not isinstance(domain, Paths):
        raise HannanError(f"{user} needs a Paths(edges, source, target), not {domain!r}")
    return domain


def total_range(domain: object, feedback_range: checks.Range | None) -> checks.Range | None:
    """The range of one decision's loss. On `Paths`, `feedback_range` is that of one edge."""
    if feedback_range is None or not isinstance(domain, Paths):
        return feedback_range
    ends = [end * hops for end in feedback_range for hops in (domain._fewest_hops, domain.max_hops)]
    return min(ends), max(ends)


def _checked_edges(edges: Any) -> tuple[tuple[Hashable, Hashable], ...]:
    if hasattr(edges, "__array__"):
        edges = np.asarray(edges).tolist()
    if not np.iterable(edges) or isinstance(edges, str):
        raise HannanError(f"edges must be a list of (from, to) pairs, not {edges!r}")
    pairs = []
    for i, edge in enumerate(edges):
        pair = tuple(edge) if np.iterable(edge) and not isinstance(edge, str) else ()
        if len(pair) != 2 or not all(map(_is_name, pair)):
            raise HannanError(f"edges[{i}] must be a (from, to) pair of node names, not {edge!r}")
        pairs.append(pair)
    if not pairs:
        raise HannanError("the graph has no edges")
    return tuple(pairs)


def _is_name(name: object) -> bool:
    return isinstance(name, Hashable) and name is not None and name == name


def _find(role: str, name: Hashable, index: dict[Hashable, int]) -> int:
    if _is_name(name) and name in index:
        return index[name]
    spelt = {str(node): node for node in index}
    if str(name) in spelt:
        raise HannanError(f"unknown {role} {name!r}; did you mean {spelt[str(name)]!r}?")
    raise unknown(role, name, spelt)
