"""Runs side by side.

Within one run each round waits for the last, and ten arms barely fill a vector register. Across
runs nothing waits. So the hottest learners have a twin that keeps `LANES` runs in arrays of shape
(arms, LANES), and whose inner loops, over the runs, compile to vector instructions. Those loops
select rather than branch, and call only `inline_kernel`s. A twin does the same floating-point
operations in the same order as its learner, and so makes the same decisions.
"""

from typing import Any

import numpy as np

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.jit.state import State

# Enough to hide each loop's set-up, and few enough for ten arms to stay in the first-level cache.
LANES = 64


class ArmLanes(State):
    """`LANES` copies of a new learner over arms, each with its own random stream."""

    keys: Integers
    arms: Integers
    pulls: Matrix

    def choose(self, t: int) -> None:
        """Set each lane's arm for round t."""
        raise NotImplementedError

    def learn(self, rewards: Vector) -> None:
        """Count each lane's pull, and learn its reward, rescaled to [0, 1]."""
        raise NotImplementedError

    def count_pulls(self) -> None:
        """Bring `pulls` up to date, if `learn` does not."""


def arm_fields(shape: tuple[int, int]) -> dict[str, Any]:
    """The fields of `ArmLanes` itself, before the first round."""
    keys, arms = np.zeros(LANES, np.int64), np.zeros(LANES, np.int64)
    return {"keys": keys, "arms": arms, "pulls": np.zeros(shape)}
