"""Runs side by side.

Within one run each round waits for the last, and ten arms barely fill a vector register. Across
runs nothing waits. So the hottest learners have a twin that keeps `LANES` runs in arrays of shape
(arms, LANES), and whose inner loops, over the runs, compile to vector instructions. Those loops
select rather than branch, and call only `inline_kernel`s. A twin does the same floating-point
operations in the same order as its learner, and so makes the same decisions.
"""

from typing import Annotated, Any, TypeVar, get_type_hints

import numpy as np

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State
from hannan.simulation.environments.coins import WORD

# Enough to hide each loop's set-up, and few enough for ten arms to stay in the first-level cache.
LANES = 64

# A `Vector` or `Integers` has an entry for each lane, and these have such a row for each arm.
ByArm = Annotated[Matrix, "by arm"]
IntegersByArm = Annotated[Integers, "by arm"]

_State = TypeVar("_State", bound=State)


class ArmLanes(State):
    """`LANES` copies of a new learner over arms, each with its own random stream."""

    keys: Integers
    arms: Integers
    pulls: ByArm

    def choose(self, t: int) -> None:
        """Set each lane's arm for round t."""
        raise NotImplementedError

    def learn(self, rewards: Vector) -> None:
        """Count each lane's pull, and learn its reward, rescaled to [0, 1]."""
        raise NotImplementedError

    def count_pulls(self) -> None:
        """Bring `pulls` up to date, if `learn` does not."""


def new_lanes(kind: type[_State], n: int, **fields: Any) -> _State:
    """A `kind` for `n` arms. An array that is not given starts as zeros."""
    shapes = {Vector: LANES, Integers: LANES, ByArm: (n, LANES), IntegersByArm: (n, LANES)}
    for name, hint in get_type_hints(kind, include_extras=True).items():
        if hint in shapes and name not in fields:
            whole = hint in (Integers, IntegersByArm)
            fields[name] = np.zeros(shapes[hint], np.int64 if whole else np.float64)
    return kind(**fields)


@inline_kernel
def count_ones(word: int, first: int, stop: int) -> int:
    """How many of the bits from `first` up to `stop` are 1, for 0 <= first < stop <= 64."""
    bits, ones = (word >> first) << (WORD - (stop - first)), 0
    while bits:  # compiles to one instruction
        bits &= bits - 1
        ones += 1
    return ones
