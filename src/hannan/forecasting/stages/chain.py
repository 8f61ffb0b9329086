"""All the steps joined into one, for rows that come one at a time."""

from collections.abc import Sequence

import numpy as np

from hannan.core.arrays import Integers, Vector, constant
from hannan.core.jit.kernel import inline_kernel
from hannan.forecasting.losses import LossState
from hannan.forecasting.stages.intervals import COMBINED, LEAD, SERIES, SPREAD, spread_of
from hannan.forecasting.stages.stage import Stage


class Chain(Stage):
    """`out` has the blend's `out`, the forecast, the correction in it, and each half-width.

    The memo has the parts that `_parts` lists, and `ends` says where each one ends.
    """

    loss: LossState
    fence: Stage
    blend: Stage
    correction: Stage
    intervals: Stage
    ends: Integers
    levels: int
    waiting: int = 0

    @property
    def memo_size(self) -> int:
        return int(self.ends[-1])

    def issue(self, given: Vector, out: Vector, memo: Vector) -> float:
        kept, pair, facts, fence, blend, correction, intervals = _parts(memo, self.ends)
        shift = len(out) - self.levels - 1
        self.fence.issue(given, kept, fence)
        pair[0], pair[1] = self.blend.issue(kept, out[: shift - 1], blend), self.waiting
        combined = self.correction.issue(pair, out[:0], correction)
        facts[COMBINED] = out[shift - 1] = combined
        out[shift] = combined - pair[0]
        if self.levels:
            facts[SPREAD], facts[LEAD], facts[SERIES] = spread_of(kept, pair[0]), self.waiting, 0
            self.intervals.issue(facts, out[shift + 1 :], intervals)
        self.waiting += 1
        return combined

    def hear(self, given: Vector, memo: Vector, outcome: float) -> float:
        kept, pair, facts, fence, blend, correction, intervals = _parts(memo, self.ends)
        taught = self.fence.hear(given, fence, outcome)
        self.blend.hear(kept, blend, taught)
        self.correction.hear(pair, correction, taught)
        self.intervals.hear(facts, intervals, outcome)
        self.waiting -= 1
        return taught


@inline_kernel
def _parts(memo: Vector, ends: Integers) -> tuple[Vector, ...]:
    """What the blend, the correction and the intervals are given, and then each step's memo."""
    return (
        memo[: ends[0]],
        memo[ends[0] : ends[1]],
        memo[ends[1] : ends[2]],
        memo[ends[2] : ends[3]],
        memo[ends[3] : ends[4]],
        memo[ends[4] : ends[5]],
        memo[ends[5] :],
    )


def new_chain(loss: LossState, width: int, levels: int, steps: Sequence[Stage | None]) -> Chain:
    """`steps` are the fence, the blend, the correction and the intervals, or None for each."""
    fence, blend, correction, intervals = stages = [step or Stage() for step in steps]
    sizes = [width, 2, SERIES + 1, *(stage.memo_size for stage in stages)]
    return Chain(
        loss=loss,
        fence=fence,
        blend=blend,
        correction=correction,
        intervals=intervals,
        ends=constant(np.cumsum(sizes)),
        levels=levels,
    )
