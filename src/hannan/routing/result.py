"""What `route` returns."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from hannan.core.arrays import Integers, Vector
from hannan.core.forks import require_polars
from hannan.core.learner import Learner
from hannan.core.text import format_cell
from hannan.reports.colours import INK, MUTED, PALETTE
from hannan.reports.page import Section, Shown
from hannan.reports.result import Result
from hannan.routing import baselines
from hannan.routing.trace import Trace, edges_used

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_HEARD = {
    "edge": "only the costs of the edges that it used",
    "total": "only the total cost of the path that it took",
    "full": "the cost of every edge",
}
_MOST_PATHS_SHOWN = 10
# A line further than this many times above the others would flatten them.
_IN_VIEW = 4
_STYLES = ((PALETTE[0], "-", 2.0), (INK, "-", 0.9), (MUTED, "--", 1.1), (MUTED, ":", 1.3))


class RouteResult(Result):
    """The routes that a learner chose, and their cost beside simpler ways to choose.

    Tables come in the library of the costs given, and in Polars for a file.

    Attributes:
        total_cost: What the learner paid over all rounds.
        best_fixed_cost: What the best single path would have cost, chosen in hindsight. While it
            is down, it takes the detour with the least mean cost.
        best_fixed_path: That path's nodes.
        regret: `total_cost - best_fixed_cost`. A learner that follows changes can make it negative.
        guarantee: The learner's bound on that regret, or None.
        scores: A row for the learner, the best fixed path, the path with fewest hops, a uniformly
            random path (its mean cost) and each round's best path: `strategy`, `total_cost`,
            `relative_cost` (to the best fixed path) and `path`.
        rounds: A row for each round: its time, `path`, `cost`, `best_fixed_cost` and the `regret`
            so far.
        paths: A row for each path used, the most used first: `path`, `rounds`, `share`,
            `mean_cost`, and the `first` and `last` time of its use.
        method: The learner's name.
        feedback: What it heard.
        seed: The seed that repeats this result.

    Examples:
        >>> edges = {"source": ["A", "B", "A"], "target": ["B", "C", "C"]}
        >>> costs = {"A>B": [20] * 100, "B>C": [25] * 100, "A>C": [90] * 100}
        >>> result = hn.route(edges, costs, source="A", target="C", seed=0)
        >>> result.best_fixed_cost, result.paths["path"][0]
        (4500.0, 'A > B > C')
    """

    _detours = 0

    def __init__(
        self,
        trace: Trace,
        learner: Learner,
        seed: int,
        native: Callable[[pl.DataFrame], Any],
        names: list[str],
        chosen: Integers,
        paid: Vector,
    ) -> None:
        paths, costs = trace.paths, trace.costs
        self.method, self.feedback = type(learner).__name__.lower(), learner.feedback
        self.seed, self.guarantee = seed, learner.guarantee(len(costs))
        best, best_paid = baselines.best_fixed(paths, costs)
        direct, direct_paid = baselines.shortest(paths, costs, np.ones(paths.dimension))
        self._costs = {
            self.method: paid,
            "best fixed path": best_paid,
            "fewest hops": direct_paid,
            "random path": baselines.random_path(paths, costs)[1],
            "best of each round": paths._lowest(costs),
        }
        self.total_cost, self.best_fixed_cost = float(paid.sum()), float(best_paid.sum())
        self.best_fixed_path = [str(node) for node in paths.nodes(best)]
        self.regret = self.total_cost - self.best_fixed_cost
        self._detours = int(np.isinf(costs[:, best > 0]).any(axis=1).sum())

        self._times, self._chosen, self._path_count = trace.times, chosen, paths.count
        self._scores = self._score_table(*(trace.describe(edges_used(x)) for x in (best, direct)))
        self._paths = self._path_table(names)
        self.scores, self.paths = native(self._scores), native(self._paths.drop("position"))
        self.rounds = native(self._round_table(names))

    def _score_table(self, best: str, direct: str) -> pl.DataFrame:
        totals = pl.Series([float(paid.sum()) for paid in self._costs.values()])
        columns = {
            "strategy": list(self._costs),
            "total_cost": totals,
            "relative_cost": totals / (self.best_fixed_cost or np.nan),
            "path": [None, best, direct, None, None],
        }
        return pl.DataFrame(columns).fill_nan(None)

    def _round_table(self, names: list[str]) -> pl.DataFrame:
        paid, best = self._costs[self.method], self._costs["best fixed path"]
        columns = {
            "path": pl.Series(names).gather(self._chosen),
            "cost": paid,
            "best_fixed_cost": best,
            "regret": np.cumsum(paid - best),
        }
        time = "time" if self._times.name in columns else self._times.name
        return pl.DataFrame({time: self._times, **columns})

    def _path_table(self, names: list[str]) -> pl.DataFrame:
        rounds = {"position": self._chosen, "cost": self._costs[self.method], "time": self._times}
        return (
            pl.DataFrame(rounds)
            .group_by("position", maintain_order=True)
            .agg(
                rounds=pl.len().cast(pl.Int64),
                share=pl.len() / len(self._times),
                mean_cost=pl.col("cost").mean(),
                first=pl.col("time").first(),
                last=pl.col("time").last(),
            )
            .insert_column(0, pl.Series("path", names))
            .sort("rounds", descending=True, maintain_order=True)
        )

    def plot(self) -> "Figure":
        """The cost above the best fixed path's, and the paths used, over time."""
        from hannan.reports import figures, shares

        require_polars()
        datable = self._times.dtype.is_numeric() or self._times.dtype in (pl.Date, pl.Datetime)
        times = self._times.to_numpy() if datable else np.arange(1, len(self._times) + 1)
        figure, (above, below) = figures.new_figure(2, height=3.0, sharex=True)
        at, best = figures.thin(len(times)), self._costs["best fixed path"]
        for (name, paid), (color, style, width) in zip(self._costs.items(), _STYLES, strict=False):
            regret = np.cumsum(paid - best)[at]
            above.plot(times[at], regret, style, color=color, linewidth=width, label=name)
        # A random path is often far behind, and a bound far above.
        reach = _IN_VIEW * max(np.abs(line.get_ydata()).max() for line in above.lines[:3])
        if 0 < reach < above.dataLim.y1:
            above.set_ylim(above.dataLim.y0 - reach / 20, reach)
        if self.guarantee and self.guarantee.regret <= (reach or above.dataLim.y1):
            above.axhline(self.guarantee.regret, color=PALETTE[3], linewidth=1.1, label="bound")
        figures.finish(above, "Cost above the best fixed path", times)
        # Long paths are cut short in a legend, so each carries its rank in the table of paths.
        ranked = [f"{rank}. {path}" for rank, path in enumerate(self._paths["path"], 1)]
        ranks = np.argsort(self._paths["position"].to_numpy())
        shares.plot_choices(below, times, ranks[self._chosen], ranked)
        figures.title(below, "Paths used")
        return figure

    def _conclusion(self) -> str:
        source, *_, target = self.best_fixed_path
        paid, rounds = self.total_cost, len(self._times)
        return (
            f"From {source} to {target} over {rounds:,} round{'s' * (rounds > 1)}, {self.method} "
            f"cost {format_cell(paid)}: {_compared(paid, self.best_fixed_cost)} the best fixed "
            f"path in hindsight, and {_compared(paid, self._costs['fewest hops'].sum())} the path "
            "with fewest hops."
        ) + bool(self._detours) * (
            f" The best fixed path was down in {self._detours:,} of the rounds, and took a detour."
        )

    def _scores_shown(self) -> Shown:
        return ["strategy", "total cost", "relative", "path"], [*self._scores.rows()]

    def _paths_shown(self) -> Shown:
        # Other numbers may be years or clock readings, which must not be rounded or given commas.
        counted = self._times.dtype.is_integer() and self._times.name.casefold() == "round"
        spell: Callable[[Any], object] = int if counted else str
        shown = self._paths.select("path", "rounds", "mean_cost", "first", "last")
        rows: list[tuple[object, ...]] = [
            (rank, *row[:3], *map(spell, row[3:]))
            for rank, row in enumerate(shown.head(_MOST_PATHS_SHOWN).rows(), 1)
        ]
        if others := len(rest := self._paths[_MOST_PATHS_SHOWN:]):
            rounds = int(rest["rounds"].sum())
            mean_cost = rest["mean_cost"].dot(rest["rounds"]) or 0.0
            name = f"{others:,} other{'s' * (others > 1)}"
            span = spell(rest["first"].min()), spell(rest["last"].max())
            rows.append((None, name, rounds, mean_cost / rounds, *span))
        return ["#", "path used", "rounds", "mean cost", "first", "last"], rows

    def _promise(self) -> str:
        if (promise := self.guarantee) is None:
            return f"{self.method} has no guarantee on its regret here."
        sure = "in the mean" if promise.delta is None else f"with probability {1 - promise.delta:g}"
        return (
            f"The regret was {format_cell(self.regret)}. Theory bounds the {promise.measure} by "
            f"{format_cell(promise.regret)} {sure}. Source: {promise.source}."
        )

    def _section(self) -> Section:
        require_polars()
        page = Section("Routing", self._conclusion())
        count = self._path_count
        page.facts(
            [
                ("Total cost", self.total_cost),
                ("Best fixed path", self.best_fixed_cost),
                ("Paths used", len(self._paths)),
                ("Paths possible", count if count < 10**9 else f"about 1e{math.log10(count):.0f}"),
            ]
        )
        page.heading("Scores").table(*self._scores_shown(), highlight=0)
        page.note(
            f"After each round {self.method} heard {_HEARD[self.feedback]}. The best fixed path "
            "and the best of each round need hindsight; no learner can beat the second. Relative "
            "cost is a multiple of the best fixed path's."
        )
        page.heading("Over time").figure(
            self.plot(),
            "Above, the cost so far less the best fixed path's: the learner's line is its regret, "
            "and lower is better. Below, the share of rounds on each path.",
        )
        page.heading("Paths used").table(*self._paths_shown())
        return page.note(f"{self._promise()} Seed: {self.seed}.")


def _compared(paid: float, other: float) -> str:
    if abs(paid - other) <= 0.0005 * other:
        return "the same as" if math.isclose(paid, other) else "about the same as"
    if other == 0:
        return "more than"
    if paid >= 2 * other:
        return f"{paid / other:,.1f} times as much as"
    change = abs(paid / other - 1)
    return f"{change:.{int(change < 0.1)}%} {'less' if paid < other else 'more'} than"
