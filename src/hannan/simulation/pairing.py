"""A learner against an environment: whether they fit, and what their runs show."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from hannan.core.arrays import Integers, Matrix
from hannan.core.errors import HannanError, warn
from hannan.core.guarantee import Guarantee
from hannan.core.learner import Learner
from hannan.simulation.environments.base import Environment, Tally, check_delay
from hannan.simulation.environments.convex import CurvedEnvironment


@dataclass(frozen=True, eq=False)
class Pairing:
    """One learner's part of an experiment."""

    name: str
    learner: Learner
    environment: Environment
    checkpoints: Integers
    runs: int
    delay: int
    seed: int

    @property
    def rounds(self) -> int:
        return int(self.checkpoints[-1])

    def check_fit(self) -> None:
        """Refuse a pair that cannot be played."""
        learner, environment = self.learner, self.environment
        n, source, traits = learner.domain.dimension, environment._name, learner._traits
        if n != environment.dimension:
            raise HannanError(
                f"it has {n} arms or coordinates, but {source} has {environment.dimension}"
            )
        check_delay(learner, self.delay)
        if traits.features and traits.features != environment._features:
            raise HannanError(
                f"it takes contexts of {traits.features} features, but {source} gives "
                f"{environment._features or 'none'}"
            )
        environment._check(learner, self.rounds, self.delay)
        if traits.shares_stream:
            message = f"{type(learner).__name__} has no reseed(), so all its runs share one stream"
            warn(message)

    def findings(self, tally: Tally, pooled: Matrix) -> dict[str, Any]:
        """Its entries in a result, by field, given the `tally` and `Record.pooled` of all runs."""
        learner, environment, marks = self.learner, self.environment, self.checkpoints
        found: dict[str, Any] = tally | environment._against_means(learner.domain, marks, tally)
        if learner.feedback == "arm":
            found["pulls"] = tally["pulls"].astype(np.int64)
        if environment.adversary == "adaptive":
            least = learner.domain._lowest(pooled / self.runs)
            found["_mean_pseudo_regret"] = tally["incurred"].mean(axis=0) - least
        # Proofs start from a new learner. A certificate needs linear losses too, heard at once.
        new = learner._is_new()
        linear = not (environment._features or isinstance(environment, CurvedEnvironment))
        if not (learner._traits.certifies and new and linear and not self.delay):
            del found["certificate"]
        rounds, movement = marks.tolist(), environment._movement(marks)
        found["_guarantees"] = [self._guarantee(t) if new else None for t in rounds]
        if new and movement:
            moves = (each.tolist() for each in np.broadcast_arrays(*movement))
            found["_dynamic_guarantees"] = list(map(self._dynamic_guarantee, rounds, *moves))
        return found

    def _guarantee(self, rounds: int, path_length: float = 0.0) -> Guarantee | None:
        """The learner's best bound, if it holds here."""
        conditions = self.environment._conditions(self.learner.domain, self.delay)
        found = self.learner._guarantee_under(conditions._replace(path_length=path_length), rounds)
        return found if found and self.environment._admits(self.learner, found) else None

    def _dynamic_guarantee(self, rounds: int, length: float, switches: float) -> Guarantee | None:
        """The same, if it also holds against decisions that move so far, or so often."""
        found = self._guarantee(rounds, length)
        keeps_up = found and (found.switches >= switches or found.path_length >= length)
        return found if keeps_up else None
