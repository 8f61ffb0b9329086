"""A user's edge list and cost table, as the routes between two nodes and their costs."""

import warnings
from dataclasses import dataclass

import numpy as np
import polars as pl

from hannan.core.arrays import Matrix
from hannan.core.errors import HannanError, HannanWarning
from hannan.geometry.paths import Paths
from hannan.routing.edges import Edge, read_edges
from hannan.routing.layouts import Request, read_costs
from hannan.tables import Table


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


def read_trace(
    edge_table: Table,
    cost_table: Table,
    ends: tuple[str, str],
    max_hops: int | None,
    time: str | None,
    cost: str | None,
) -> Trace:
    source, target = ends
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
    times, measured = read_costs(cost_table, Request(edges, useful, edge_table.name, time, cost))
    costs = _filled(measured, useful, cost_table.name)
    if np.isinf(costs).any() and not (connected := np.isfinite(paths._lowest(costs))).all():
        problem = f"{cost_table.name}: every path from {source!r} to {target!r} is down"
        if not connected.any():
            raise HannanError(f"{problem} in every round")
        lost = times.filter(~connected)
        message = f"{problem} in {len(lost):,} of the rounds, first at {lost[0]}; they are left out"
        warnings.warn(message, HannanWarning, stacklevel=3)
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
    message = (
        f"{name}: {gaps.sum():,} of {gaps.size:,} costs were not measured, so each is scored as "
        "its edge's latest measured cost; write inf for a link that was down"
    )
    warnings.warn(message, HannanWarning, stacklevel=4)
    return costs
