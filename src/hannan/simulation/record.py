"""What a batch of runs writes down."""

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.jit.state import State

# The words of `Record.signals`, through which the main thread watches a batch and stops it.
ROUNDS_PLAYED, STOP = 0, 1


class Record(State):
    """Sums of losses, with a row for each run and a column for each checkpoint.

    `totals` has each coordinate's sum; or, where its last axis has length 1, only the least.
    `pooled` adds the totals up over the runs, unless it has no columns. `extras` holds whatever
    else the environment records.
    """

    checkpoints: Integers
    incurred: Matrix
    expected: Matrix
    certificates: Matrix
    totals: NDArray[np.float64]
    pooled: Matrix
    extras: NDArray[np.float64]
    plays: Matrix
    signals: Integers

    def write(self, run: int, k: int, incurred: float, expected: float, totals: Vector) -> None:
        self.incurred[run, k] = incurred
        self.expected[run, k] = expected
        least = totals[0]
        for i in range(len(totals)):
            least = min(least, totals[i])
        for i in range(self.pooled.shape[1]):
            self.pooled[k, i] += totals[i]
        width = self.totals.shape[2]
        for i in range(width):
            self.totals[run, k, i] = least if width == 1 else totals[i]
