"""What a service needs of a path learner: edges that are down, and late or lost measurements."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hannan.core import checks
from hannan.core.arrays import Matrix, Vector
from hannan.core.errors import HannanError
from hannan.core.jit.state import entry_point
from hannan.core.learner import NO_DECISION
from hannan.geometry.paths import Paths
from hannan.linear.base import LinearBandit
from hannan.linear.paths.router_state import RouterState

Edges = Iterable[int | tuple[Hashable, Hashable]]


class Router(LinearBandit):
    _state: RouterState
    domain: Paths

    def _base_fields(self) -> dict[str, Any]:
        return {
            "graph": self.domain._new_state(),
            "equal_hops": self.domain._fewest_hops == self.domain.max_hops,
            "note": np.zeros(self.domain.dimension + 1),
        }

    def act(self, down: Edges | None = None) -> Vector:
        """Choose a path: an array that says how often it uses each edge.

        Args:
            down: Edges to avoid in this round, each as its position or its (from, to) pair.
                Nothing is held against them afterwards.
        """
        if down is None:
            return super().act()
        costs = np.zeros(self.domain.dimension)
        costs[self._positions("down", down)] = math.inf
        if self._state.graph.least(costs) == math.inf:
            source, target = self.domain.source, self.domain.target
            raise HannanError(f"every path from {source!r} to {target!r} has an edge that is down")
        super().act()
        self._state.avoid(costs)
        return self._state.point.copy()

    def update(
        self,
        losses: ArrayLike | None = None,
        *,
        reward: float | None = None,
        loss: float | None = None,
        unmeasured: Edges | None = None,
    ) -> None:
        """Learn from the latest path. If nothing at all was measured, just `act` again.

        Args:
            losses: Under "edge" and "full" feedback, a cost for each edge of the graph. Under
                "edge", those off the path are ignored and may be NaN.
            reward: Under "total" feedback, a negated `loss`; for `PathUCB` only.
            loss: Under "total" feedback, the path's cost.
            unmeasured: Edges whose entries in `losses` are to be ignored, named as for `act`.
        """
        if not self._awaiting:
            raise HannanError(NO_DECISION)
        self._step(self._heard(self._state.point, losses, reward, loss, self._lost(unmeasured)))
        self._awaiting = False

    def observe(
        self,
        path: ArrayLike,
        losses: ArrayLike | None = None,
        *,
        reward: float | None = None,
        loss: float | None = None,
        unmeasured: Edges | None = None,
        age: int = 0,
    ) -> None:
        """Learn from any `path` as `update` would, for results that come late or out of order.

        `age` is how many paths have been chosen since that one. An old result still counts
        towards the edges' means, but says less about what they cost now.
        """
        play, age = self._checked_play(path), checks.count("age", age, 0)
        self._learn(play, self._heard(play, losses, reward, loss, self._lost(unmeasured)), age)

    @cached_property
    def _learn(self) -> Callable[[Vector, Any, int], None]:
        path = self._state.point
        heard = 0.0 if self.feedback == "total" else path
        return entry_point(self._state, "learn_path", path, heard, 0)

    def _lost(self, unmeasured: Edges | None) -> list[int]:
        if unmeasured is not None and self.feedback == "total":
            raise HannanError("a total has no unmeasured edges; if it was lost, just act again")
        return [] if unmeasured is None else self._positions("unmeasured", unmeasured)

    @cached_property
    def _by_ends(self) -> dict[tuple[Hashable, ...], list[int]]:
        found: dict[tuple[Hashable, ...], list[int]] = {}
        for position, ends in enumerate(self.domain.edges):
            found.setdefault(ends, []).append(position)
        return found

    def _positions(self, name: str, edges: Edges) -> list[int]:
        if not np.iterable(edges) or isinstance(edges, str):
            raise HannanError(f"{name} must be a list of edges, not {edges!r}")
        positions = []
        for edge in edges:
            if not isinstance(edge, tuple | list):
                what = f"an edge in {name}, unless it is a (from, to) pair,"
                positions.append(checks.count(what, edge, 0, self.domain.dimension - 1))
            elif all(isinstance(end, Hashable) for end in edge) and tuple(edge) in self._by_ends:
                positions += self._by_ends[tuple(edge)]
            else:
                raise HannanError(f"{name} names {edge!r}, which is not an edge of the graph")
        return positions

    def _run_with_gaps(self, costs: Matrix) -> Matrix:
        """`run`, where an infinite cost is an edge that is down, and NaN one not measured."""
        checks.array("losses", costs[np.isfinite(costs)], (None,), self._edge_range)
        return self._run_table(costs, costs)
