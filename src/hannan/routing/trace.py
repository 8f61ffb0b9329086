"""A user's edge list and cost table, as the routes between two nodes and their costs."""

import collections
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from hannan.core.arrays import Matrix, Vector
from hannan.core.errors import HannanError, warn
from hannan.geometry.paths import Paths
from hannan.routing.edges import Edge, read_edges
from hannan.routing.layouts import read_costs
from hannan.tables import Table

# A path's edges, in ascending order and with any repeats.
Used = tuple[int, ...]


def edges_used(decision: Vector) -> Used:
    edges = decision.nonzero()[0]
    return tuple(edges.repeat(decision[edges].astype(np.int64)).tolist())


@dataclass(frozen=True)
class Trace:
    """`edges` are those of `paths`. The matrices have a column for each, and a row for each time.

    A cost is infinite while its edge is down. One that was not measured is NaN in `measured`, and
    in `costs` it is the edge's latest measured cost.
    """

    paths: Paths
    edges: list[Edge]
    times: pl.Series
    measured: Matrix
    costs: Matrix

    def describe(self, used: Used) -> str:
        """A path by its nodes. An edge is named only where others join the same two."""
        trail = self.paths._trail(np.bincount(used, minlength=len(self.edges)).astype(np.float64))
        return "".join([str(self.paths.source), *(self._hops[edge] for edge in trail or ())])

    @cached_property
    def _hops(self) -> list[str]:
        parallel = collections.Counter(edge[:2] for edge in self.edges)
        return [
            f" >[{edge.name}] {edge.target}" if parallel[edge[:2]] > 1 else f" > {edge.target}"
            for edge in self.edges
        ]


def read_trace(
    edge_table: Table,
    cost_table: Table,
    source: str,
    target: str,
    max_hops: int | None,
    time: str | None = None,
    cost: str | None = None,
) -> Trace:
    edges = read_edges(edge_table, cost_table)
    whole = Paths([edge[:2] for edge in edges], source, target, max_hops)
    # With no negative costs, it never pays to stay put, to go back to the start or past the end.
    # Sorting makes the result independent of the order of the user's rows.
    useful = sorted(
        edge
        for edge in (edges[i] for i in np.unique(whole._edge))
        if edge.target not in (source, edge.source) and edge.source != target
    )
    paths = Paths([edge[:2] for edge in useful], source, target, max_hops)
    times, measured = read_costs(cost_table, edges, useful, time, cost)
    costs = _filled(measured, useful, cost_table.name)
    if np.isinf(costs).any() and not (connected := np.isfinite(paths._lowest(costs))).all():
        problem = f"{cost_table.name}: every path from {source!r} to {target!r} is down"
        if not connected.any():
            raise HannanError(f"{problem} in every round")
        lost = times.filter(~connected)
        warn(f"{problem} in {len(lost):,} of the rounds, first at {lost[0]}; they are left out")
        times, measured, costs = times.filter(connected), measured[connected], costs[connected]
    return Trace(paths, useful, times, measured, costs)


def _filled(measured: Matrix, edges: list[Edge], name: str) -> Matrix:
    """Each gap takes its edge's latest measured cost or, before there is one, its first."""
    gaps = np.isnan(measured)
    if len(measured) and not gaps.any():
        return measured
    costs, rounds = measured.copy(), np.arange(len(measured))
    for column, edge in enumerate(edges):
        known, missing = rounds[np.isfinite(measured[:, column])], rounds[gaps[:, column]]
        if not len(known) and (len(missing) or not len(rounds)):
            raise HannanError(
                f"{name} has no cost for the edge {edge.name!r}, from {edge.source!r} to "
                f"{edge.target!r}; give one, write inf if the link is down, or remove the edge"
            )
        latest = known[np.maximum(np.searchsorted(known, missing) - 1, 0)]
        costs[missing, column] = measured[latest, column]
    warn(
        f"{name}: {gaps.sum():,} of {gaps.size:,} costs were not measured, so each is scored as "
        "its edge's latest measured cost; write inf for a link that was down"
    )
    return costs
