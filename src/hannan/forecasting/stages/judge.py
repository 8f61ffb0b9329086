"""MLpol with head starts, learning a round at a time."""

import math

import numpy as np
from numpy.typing import ArrayLike

from hannan.core.arrays import Mask, Vector, constant
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import State, with_zeros
from hannan.experts.base import normalize
from hannan.experts.mlpol import mlpol_learn


class Judge(State):
    """An entry's weight is in proportion to max(R + h √v, 0) / v, where h is its head start.

    R is the total regret against it, and v the total of its squares plus the largest square. The
    sums are in units of `scale`, the largest regret. With no head starts this is plain MLpol.
    """

    heads: Vector
    ones: Vector
    totals: Vector
    squares: Vector
    round: Vector
    scale: float = 0.0


# As methods, these two would be inlined, and so compiled again for each judge of a chain.
@kernel
def judge_weigh(judge: Judge, awake: Mask, out: Vector) -> None:
    for i in range(len(out)):
        spread = judge.squares[i] + 1.0
        weight = max(judge.totals[i] + judge.heads[i] * math.sqrt(spread), 0.0) / spread
        out[i] = weight if awake[i] else 0.0
    normalize(out, judge.ones, awake)


@kernel
def judge_round(judge: Judge) -> None:
    """Learn from the regrets that were summed in `round`."""
    judge.scale = mlpol_learn(judge.totals, judge.squares, judge.scale, judge.round)
    judge.round[:] = 0.0


def new_judge(heads: ArrayLike) -> Judge:
    starts = constant(np.array(heads, np.float64))
    return with_zeros(Judge, len(starts), heads=starts, ones=constant(np.ones(len(starts))))
