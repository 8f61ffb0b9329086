"""The path learner for real networks, and the default of `route`."""

import math

import numpy as np

from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.geometry.paths import Paths, as_paths
from hannan.linear.paths import total_rule
from hannan.linear.paths.edge_rule import EdgeRuleState
from hannan.linear.paths.path_hedge import FEEDBACKS, PathFeedback
from hannan.linear.paths.path_ucb import PathUCB
from hannan.linear.paths.router import Router
from hannan.linear.paths.router_state import first_curiosity


class PathLearner(Router):
    """Chooses routes whose costs are delays, loads or prices, of any size but not negative.

    It needs no range or tuning, and ignores the unit. It expects an untried edge to be like the
    tried ones, steers round a spell of congestion, and returns to an edge after a spike. It has no
    guarantee; `Guarded` adds one.

    Args:
        paths: The graph.
        feedback: "edge": `update(losses)` reads the costs of the edges played. "total":
            `update(loss=)` takes their sum. "full": `update(losses)` reads every edge's cost.
            Under "full", and under "total" with over 1,000 usable edges, the rule is `PathUCB`'s.
        seed: Fixes the random draws.

    Examples:
        >>> paths = hn.Paths([("A", "B"), ("B", "C"), ("A", "C")], "A", "C")
        >>> router = hn.PathLearner(paths, seed=0)
        >>> for _ in range(50):
        ...     path = router.act()
        ...     router.update([20, 25, 90])
        >>> paths.nodes(router.act())
        ['A', 'B', 'C']
        >>> paths.nodes(router.act(down=[("B", "C")]))
        ['A', 'C']
    """

    _rate = "none; the best on real traces"
    _accepted = _edge_range = (0.0, math.inf)

    def __init__(
        self, paths: Paths, *, feedback: PathFeedback = "edge", seed: int | None = None
    ) -> None:
        checks.one_of("feedback", feedback, FEEDBACKS)
        super().__init__(as_paths(paths, "PathLearner"), None, feedback)
        n, usable = paths.dimension, np.unique(paths._edge)
        curiosity = np.full(n, first_curiosity(len(usable)))
        if feedback == "edge":
            self._start(EdgeRuleState, seed, curiosity=curiosity, heard_in=np.zeros(n, np.int64))
        elif feedback == "total" and len(usable) <= total_rule.MOST_EDGES:
            fields = total_rule.first_fields(n, usable)
            self._start(total_rule.TotalRuleState, seed, curiosity=curiosity, **fields)
        else:
            self._state = PathUCB(paths, feedback=feedback, seed=seed)._state

    def _as_loss(self, reward: float) -> float:
        raise HannanError("PathLearner takes costs, as loss=; for rewards use PathUCB")
