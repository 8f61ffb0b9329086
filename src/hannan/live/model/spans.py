"""Each arm's rewards over time, in spans of decisions that widen as they age.

A new span opens every four decisions, and whenever five have one width the oldest two merge. So
there are about 4 log2(t) of them. A span has a cell only for an arm that it chose.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State

Records = NDArray[Any]

_NARROWEST, _PER_WIDTH, MOST_SPANS = 4, 4, 200

SPAN = np.dtype(
    [
        ("first", "<i8"),  # the number of its first decision
        ("width", "<i8"),  # its decisions
        ("clock", "<f8"),  # of the latest of them
        ("end", "<i8"),  # the index that follows its last cell
    ]
)
CELL = np.dtype(
    [
        ("arm", "<i8"),
        ("count", "<f8"),  # rewards
        ("mean", "<f8"),
        ("spread", "<f8"),  # their squared distances from the mean
        ("missing", "<f8"),  # tickets without a reward, whether pending or expired
    ]
)


@inline_kernel
def pool(cell: Any, count: float, mean: float, spread: float) -> None:
    """Add rewards to a cell, without cancellation. A negative count takes them back."""
    together = cell["count"] + count
    if together <= 0.0:
        cell["count"] = cell["mean"] = cell["spread"] = 0.0
        return
    distance, part = mean - cell["mean"], count / together
    cell["spread"] = max(cell["spread"] + spread + distance * distance * cell["count"] * part, 0.0)
    cell["mean"] += distance * part
    cell["count"] = together


@inline_kernel
def _move(target: Any, source: Any) -> None:
    target["arm"], target["count"], target["mean"] = source["arm"], source["count"], source["mean"]
    target["spread"], target["missing"] = source["spread"], source["missing"]


class Spans(State):
    """The spans, oldest first, and their cells, by span and then by arm.

    Span 0 has no decisions. It holds what was learnt from tables, or from a log that is gone.
    """

    spans: Records
    cells: Records = np.zeros(0, CELL)
    used: int = 1  # spans

    def filled(self) -> int:
        """The number of cells in use."""
        return self.spans[self.used - 1]["end"]  # type: ignore[no-any-return]

    def start(self, span: int) -> int:
        return self.spans[span - 1]["end"] if span else 0

    def issue(self, arm: int, number: int, clock: float) -> None:
        """`arm` is -1 if it has been removed. There must be room: see `reserve`."""
        if self.used == 1 or self.spans[self.used - 1]["width"] == _NARROWEST:
            self.open(number)
        latest = self.spans[self.used - 1]
        latest["width"] += 1
        latest["clock"] = clock
        if arm < 0:
            return
        at = self.find(self.used - 1, arm)
        cell = self.cells[at]
        if at == latest["end"] or cell["arm"] != arm:
            for i in range(latest["end"], at, -1):
                _move(self.cells[i], self.cells[i - 1])
            latest["end"] += 1
            cell["arm"] = arm
            cell["count"] = cell["mean"] = cell["spread"] = cell["missing"] = 0.0
        cell["missing"] += 1.0

    def settle(self, arm: int, number: int, before: float, reward: float) -> None:
        """Count a ticket's reward in place of the one `before`, which is NaN for its first."""
        span = self.used - 1
        while self.spans[span]["first"] > number:
            span -= 1
        cell = self.cells[self.find(span, arm)]
        if math.isnan(before):
            cell["missing"] -= 1.0
        else:
            pool(cell, -1.0, before, 0.0)
        pool(cell, 1.0, reward, 0.0)

    def find(self, span: int, arm: int) -> int:
        """The index at which the arm's cell is, or would be."""
        low, high = self.start(span), self.spans[span]["end"]
        while low < high:
            middle = (low + high) // 2
            if self.cells[middle]["arm"] < arm:
                low = middle + 1
            else:
                high = middle
        return low

    def open(self, number: int) -> None:
        oldest, width = self.used - 1 - _PER_WIDTH, _NARROWEST
        while oldest > 0 and self.spans[oldest]["width"] == width:
            self.merge(oldest)
            oldest, width = oldest - _PER_WIDTH, 2 * width
        span = self.spans[self.used]
        span["first"], span["width"], span["end"] = number, 0, self.filled()
        self.used += 1

    def merge(self, span: int) -> None:
        """Join a span and the next. The older one's cells wait in the room after the last cell."""
        cells, kept, taken = self.cells, self.spans[span], self.spans[span + 1]
        filled, out, newer = self.filled(), self.start(span), kept["end"]
        older, older_end = filled, filled + newer - out
        for i in range(newer - out):
            _move(cells[older + i], cells[out + i])
        while older < older_end:
            if newer < taken["end"] and cells[newer]["arm"] < cells[older]["arm"]:
                _move(cells[out], cells[newer])
                newer += 1
            else:
                if newer < taken["end"] and cells[newer]["arm"] == cells[older]["arm"]:
                    twin = cells[newer]
                    pool(cells[older], twin["count"], twin["mean"], twin["spread"])
                    cells[older]["missing"] += twin["missing"]
                    newer += 1
                _move(cells[out], cells[older])
                older += 1
            out += 1
        saved = newer - out
        for i in range(newer, filled):
            _move(cells[i - saved], cells[i])
        kept["width"], kept["clock"] = kept["width"] + taken["width"], taken["clock"]
        kept["end"] = taken["end"] - saved
        self.used -= 1
        for i in range(span + 1, self.used):
            here, later = self.spans[i], self.spans[i + 1]
            here["first"], here["width"] = later["first"], later["width"]
            here["clock"], here["end"] = later["clock"], later["end"] - saved


def reserve(spans: Spans, arms: int, decisions: int) -> int:
    """Make room for at least so many more decisions, and return how many there is room for."""
    filled = int(spans.spans["end"][spans.used - 1])
    decisions = max(decisions, filled // 8, 64)
    if len(spans.cells) <= min(filled + decisions, arms * MOST_SPANS) + arms:
        room = np.zeros(min(filled + 2 * decisions, arms * MOST_SPANS) + arms + 1, CELL)
        room[:filled] = spans.cells[:filled]
        spans.cells = room
    return decisions


def span_of_cells(spans: Spans) -> Integers:
    """The span of each cell in use."""
    return np.repeat(np.arange(spans.used), np.diff(spans.spans["end"][: spans.used], prepend=0))


def renumber(spans: Spans, positions: Integers) -> None:
    """Give each arm its new position, in the same order, and drop those for which it is -1."""
    ends = spans.spans["end"][: spans.used]
    cells = spans.cells[: ends[-1]]
    cells["arm"] = positions[cells["arm"]]
    ends -= np.searchsorted(np.flatnonzero(gone := cells["arm"] < 0), ends)
    cells[: ends[-1]] = np.compress(~gone, cells)


def add_past(spans: Spans, past: Records) -> None:
    """Pool a cell for every arm, in order, into span 0."""
    end, filled = spans.spans["end"][[0, spans.used - 1]]
    known, past["arm"] = spans.cells[:end], np.arange(len(past))
    for cell in known:
        pool(past[cell["arm"]], cell["count"], cell["mean"], cell["spread"])
    past["missing"][known["arm"]] += known["missing"]
    past = past[past["count"] + past["missing"] > 0]
    spans.cells = np.concatenate([past, spans.cells[end:filled]])
    spans.spans["end"][: spans.used] += len(past) - end
