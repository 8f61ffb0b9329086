"""The order in which a step sees the rows, and the loop that shows them to it."""

import itertools
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers, Matrix, Vector, assign
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import packed
from hannan.core.parallel import in_order
from hannan.forecasting.stages.stage import Stage

Arrays = Sequence[NDArray[Any]]

# Numbers in a piece: some tens of milliseconds of work.
_PIECE_SIZE = 200_000


class Schedule(NamedTuple):
    """Rows lie in the order in which their outcomes arrive, in groups that learn apart.

    Attributes:
        starts: Where each group starts, and then the number of rows.
        known: A row's forecast may use the outcomes of its group's rows before this one.
    """

    starts: Integers
    known: Integers


class Workers(NamedTuple):
    executor: Executor | None
    threads: int | None

    def run(
        self, work: Callable[..., Arrays], schedule: Schedule, *arrays: NDArray[Any], batch: int = 1
    ) -> Arrays:
        """`work(schedule, *arrays)`, in pieces of whole groups that may go to other machines.

        The arrays, and those that `work` returns, have a row for each row of the schedule. A piece
        has a multiple of `batch` groups, unless it is the last.
        """
        starts, known = schedule
        pieces = starts[:-1:batch] * arrays[0][0].size // _PIECE_SIZE
        cuts = [*batch * np.flatnonzero(np.diff(pieces, prepend=-1)), len(starts) - 1]

        def piece(first: int, last: int) -> tuple[Any, ...]:
            rows = slice(starts[first], starts[last])
            part = Schedule(starts[first : last + 1] - rows.start, known[rows] - rows.start)
            return work, part, *(array[rows] for array in arrays)

        done = in_order(_call, itertools.starmap(piece, itertools.pairwise(cuts)), *self)
        if len(cuts) == 2:
            (only,) = done
            return only
        wholes: Arrays = []
        for (start, end), parts in zip(itertools.pairwise(starts[cuts]), done, strict=True):
            wholes = wholes or [np.empty((len(known), *p.shape[1:]), p.dtype) for p in parts]
            for whole, part in zip(wholes, parts, strict=True):
                whole[start:end] = part
        return wholes


def _call(piece: tuple[Any, ...]) -> Arrays:
    work, *arguments = piece
    return work(*arguments)  # type: ignore[no-any-return]


def usual(array: NDArray[Any], kind: type = np.float64) -> NDArray[Any]:
    """An array that came over a network may be read-only, which would compile a loop again."""
    return np.require(array, kind, ("C", "W"))


def memo_count(known: Integers) -> int:
    """A power of two above the longest wait, so that a mask finds a row's memo."""
    return 1 << int((np.arange(len(known)) - known).max()).bit_length()


def play(
    stage: Stage, width: int, schedule: Schedule, given: Matrix, outcomes: Vector
) -> tuple[Vector, Matrix, Vector]:
    """For each row: what `issue` returned, its `out` of this `width`, and what `hear` returned."""
    stage, block = packed(stage)
    given, outcomes = usual(given), usual(outcomes)
    starts, known = (usual(each, np.int64) for each in schedule)
    rows = np.arange(len(known))
    memos = np.empty((memo_count(known), stage.memo_size))
    sequence = rows if (known[1:] >= known[:-1]).all() else np.argsort(known, kind="stable")
    results = np.empty(len(rows)), np.empty((len(rows), width)), np.empty(len(rows))
    _play(stage, block, block.copy(), given, outcomes, (starts, sequence, known), memos, results)
    return results


@kernel
def _play(
    stage: Stage,
    block: Integers,
    fresh: Integers,
    given: Matrix,
    outcomes: Vector,
    schedule: tuple[Integers, Integers, Integers],
    memos: Matrix,
    results: tuple[Vector, Matrix, Vector],
) -> None:
    """Forecasts are issued in `sequence`, the order of what they know, not of their times."""
    starts, sequence, known = schedule
    issued, outs, passed = results
    mask = len(memos) - 1
    for group in range(len(starts) - 1):
        assign(block, fresh)
        heard, end = starts[group], starts[group + 1]
        for turn in range(heard, end + 1):
            while heard < (known[sequence[turn]] if turn < end else end):
                passed[heard] = stage.hear(given[heard], memos[heard & mask], outcomes[heard])
                heard += 1
            if turn < end:
                row = sequence[turn]
                issued[row] = stage.issue(given[row], outs[row], memos[row & mask])
