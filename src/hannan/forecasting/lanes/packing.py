"""Putting series into lanes, where that pays, and taking them out again."""

import math
from typing import TypeGuard

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import packed
from hannan.forecasting.auto.blend import AutoBlend
from hannan.forecasting.lanes.auto import AutoLanes, new_auto_lanes
from hannan.forecasting.lanes.members import LANES
from hannan.forecasting.losses import SQUARE
from hannan.forecasting.schedule import Arrays, Schedule, memo_count, usual
from hannan.forecasting.stages.stage import Stage

# More experts fill the vector registers without help.
_MOST_EXPERTS = 20
# A smaller job is not worth the longer compilation.
_FEWEST_ROWS = 100_000
# The most numbers that one batch of series may hold, so that Ctrl-C stays prompt.
_LARGEST_BATCH = 2_000_000


def suits_lanes(blend: Stage, schedule: Schedule) -> TypeGuard[AutoBlend]:
    """Series must all wait alike for their outcomes, though some may end sooner."""
    starts, known = schedule
    if not (isinstance(blend, AutoBlend) and blend.loss.kind == SQUARE):
        return False
    n, lengths = len(blend.awake), np.diff(starts)
    if len(known) < _FEWEST_ROWS or n > _MOST_EXPERTS or LANES * n * lengths.max() > _LARGEST_BATCH:
        return False
    turns = np.maximum.reduceat(lengths, np.arange(0, len(lengths), LANES)).sum()
    if len(known) < 2 / 3 * LANES * turns:
        return False  # too many lanes would be idle
    to_longest = np.repeat(starts[lengths.argmax()] - starts[:-1], lengths)
    return bool(np.array_equal(known + to_longest, known[np.arange(len(known)) + to_longest]))


def play_in_lanes(
    blend: AutoBlend, schedule: Schedule, forecasts: Matrix, outcomes: Vector
) -> Arrays:
    """The combined forecasts and the weights."""
    lanes, block = packed(new_auto_lanes(blend))
    fresh, results = block.copy(), (np.empty(len(outcomes)), np.empty(forecasts.shape))
    table = usual(forecasts), usual(outcomes)
    for first in range(0, len(schedule.starts) - 1, LANES):
        starts = schedule.starts[first : first + LANES + 1].copy()
        longest = np.diff(starts).argmax()
        known = schedule.known[starts[longest] : starts[longest + 1]] - starts[longest]
        memos = np.empty((memo_count(known), blend.memo_size, LANES))
        block[:] = fresh
        _play(lanes, table, starts, np.argsort(known, kind="stable"), known, memos, results)
    return results


@kernel
def _play(
    lanes: AutoLanes,
    table: tuple[Matrix, Vector],
    starts: Integers,
    sequence: Integers,
    known: Integers,
    memos: NDArray[np.float64],
    results: tuple[Vector, Matrix],
) -> None:
    """One batch of series. A turn is a row's position within its series."""
    (combined, weights), heard, mask = results, 0, len(memos) - 1
    for turn in sequence:
        while heard < known[turn]:
            _load(lanes, table, starts, heard)
            lanes.hear(memos[heard & mask])
            heard += 1
        _load(lanes, table, starts, turn)
        memo, issued = memos[turn & mask], lanes.weights
        lanes.issue(memo)
        for s in range(len(starts) - 1):
            row = starts[s] + turn
            if row < starts[s + 1]:
                combined[row], out, gap = memo[0, s], weights[row], math.isnan(memo[0, s])
                for i in range(len(out)):
                    out[i] = math.nan if gap else issued[i, s]


@kernel
def _load(lanes: AutoLanes, table: tuple[Matrix, Vector], starts: Integers, turn: int) -> None:
    """A lane is empty once its series has ended, or if it has none."""
    (forecasts, outcomes), loaded = table, lanes.forecasts
    for s in range(LANES):
        if s + 1 < len(starts) and starts[s] + turn < starts[s + 1]:
            row, lanes.outcomes[s] = forecasts[starts[s] + turn], outcomes[starts[s] + turn]
            for i in range(len(row)):
                loaded[i, s] = row[i]
        else:
            for i in range(len(loaded)):
                loaded[i, s] = math.nan
