"""`route`: what a learner would have paid on a recorded trace."""

from collections.abc import Mapping
from typing import Any

import numpy as np

import hannan
from hannan.core import checks
from hannan.core.arrays import Integers, Vector
from hannan.core.catalogue import PublicClasses, build, keywords_of
from hannan.core.errors import HannanError
from hannan.core.random import resolve_seed
from hannan.linear.base import LinearBandit
from hannan.linear.paths.path_hedge import FEEDBACKS, PathFeedback
from hannan.linear.paths.router import Router
from hannan.routing.baselines import paid_for
from hannan.routing.result import RouteResult
from hannan.routing.trace import Trace, Used, edges_used, read_trace
from hannan.tables import TableLike, read_table

_BY_TOTAL = (
    *("flowhedge", "linearthompson", "bga"),
    *("awerbuchkleinberg", "geometrichedge", "geometrichedgep"),
)
METHODS = ("pathlearner", "pathucb", "pathhedge", *_BY_TOTAL)

# Small enough that Ctrl-C is prompt, and that the decisions never fill a table like the costs'.
_CELLS_AT_ONCE = 200_000


def route(
    edges: TableLike,
    costs: TableLike,
    *,
    source: str | int,
    target: str | int,
    max_hops: int | None = None,
    time: str | None = None,
    cost: str | None = None,
    time_format: str | None = None,
    sheet: str | int | None = None,
    feedback: PathFeedback = "edge",
    method: str = "pathlearner",
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
) -> RouteResult:
    """Choose a route in each round of a trace, knowing only the past, and score the choices.

    Args:
        edges: A file or table with a row for each one-way edge, and the columns `source`, `target`
            and `edge`, its name. Without names, the edge from A to B is called "A>B".
        costs: A file or table with a row for each round and a column for each edge, or with a row
            for each edge and time. No cost may be negative. An empty one was not measured, and
            `inf` is an edge that is down.
        source: The node where every route starts.
        target: The node where every route ends.
        max_hops: The most edges in a route. By default no route without repeated nodes is left out.
        time: The column of `costs` that orders its rows. By default `round`, `time`, `date` or
            `timestamp`, or a column of dates.
        cost: The column of costs, where there is a row for each edge and time. By default `cost`,
            or the only other column of numbers.
        time_format: How the times are written, such as "%y/%m/%d".
        sheet: The sheet of `costs`, if that is a workbook. By default the first.
        feedback: What the learner hears each round: "edge", the cost of each edge that it used;
            "total", only their sum; or "full", the cost of every edge.
        method: "pathlearner", "pathucb" or "pathhedge"; under "total" feedback, also
            "flowhedge", "linearthompson", "bga", "awerbuchkleinberg", "geometrichedge" or
            "geometrichedgep". The default has no options.
        options: Keywords for the method's class.
        seed: Fixes the random draws.

    Examples:
        >>> edges = {"source": ["A", "B", "A"], "target": ["B", "C", "C"]}
        >>> costs = {"A>B": [20, 22] * 50, "B>C": [25, 21] * 50, "A>C": [90, 70] * 50}
        >>> hn.route(edges, costs, source="A", target="C", seed=0).best_fixed_path
        ['A', 'B', 'C']
    """
    checks.one_of("feedback", feedback, FEEDBACKS)
    method = checks.one_of("method", str(method).lower(), METHODS)
    seed = resolve_seed(seed)
    edge_table = read_table(edges)
    cost_table = read_table(costs, sheet=sheet, time_format=time_format)
    trace = read_trace(edge_table, cost_table, str(source), str(target), max_hops, time, cost)
    learner = _learner(trace, method, feedback, options, seed)
    return RouteResult(trace, learner, seed, cost_table.to_native, *_play(learner, trace))


def _learner(
    trace: Trace, method: str, feedback: str, options: Mapping[str, Any] | None, seed: int
) -> LinearBandit:
    """One that needs a horizon and a range is given the trace's own."""
    kind: type[LinearBandit] = PublicClasses(hannan, LinearBandit)[method]
    if method in _BY_TOTAL and feedback != "total":
        raise HannanError(f"{method} hears only a path's total cost; set feedback to 'total'")
    if np.isinf(largest := float(trace.costs.max())) and not issubclass(kind, Router):
        raise HannanError(f"{method} cannot avoid a link that is down; use pathlearner or pathucb")
    if method == "pathlearner" and options:
        raise HannanError(
            "pathlearner has no options; leave them out, or name a method such as pathucb"
        )
    fixed = {"paths": trace.paths, "domain": trace.paths, "feedback": feedback, "seed": seed}
    tuning = {"horizon": len(trace.costs), "feedback_range": (0.0, largest or 1.0)}
    defaults = tuning if "horizon" in keywords_of(kind) else {}
    return build(kind, options, fixed=fixed, defaults=defaults, what=f"{method} option")


def _play(learner: LinearBandit, trace: Trace) -> tuple[list[str], Integers, Vector]:
    """The paths played, in order of first use; and each round's position in those, and cost."""
    costs = trace.costs
    numbers: dict[Used, int] = {}
    chosen, paid = np.empty(len(costs), np.int64), np.empty(len(costs))
    step = max(1, _CELLS_AT_ONCE // costs.shape[1])
    for start in range(0, len(costs), step):
        rows = slice(start, start + step)
        if isinstance(learner, Router) and not np.isfinite(trace.measured[rows]).all():
            plays = learner._run_with_gaps(trace.measured[rows])
        else:
            plays = learner.run(costs[rows])
        paid[rows] = paid_for(plays, costs[rows])
        changes = np.append(True, (plays[1:] != plays[:-1]).any(axis=1))
        spells = [numbers.setdefault(edges_used(play), len(numbers)) for play in plays[changes]]
        chosen[rows] = np.array(spells)[np.cumsum(changes) - 1]
    return list(map(trace.describe, numbers)), chosen, paid
