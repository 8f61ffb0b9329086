"""The fence, which keeps wild forecasts and wild outcomes away from the weights."""

import math

import numpy as np

from hannan.core.arrays import Scratch, Vector, assign
from hannan.forecasting.median import middles
from hannan.forecasting.stages.stage import Stage

_DISCOUNT = 0.9
_WARM_UP = 3
# In the row's unit, which is the median's typical error plus the experts' own spread: how far out
# a value is wild, and how far beyond the forecasts a wild outcome is put.
_LIMIT, _MARGIN = 10.0, 3.0
# Until there is a typical error, a wild forecast is this many spreads out, and this share of the
# median. Similar models may agree closely by chance, so the spread alone would not do.
_FIRST_LIMIT, _FIRST_SHARE = 100.0, 0.5
# An expert that was right to stray may stray this many times as far again.
_TRUST = 3.0
# A smaller distance than this share of the values may be rounding.
_ROUNDING = 1e-12
# The memo.
_CENTRE, _ERROR, _TIEBREAK, _MEMO_SIZE = range(4)


class Fence(Stage):
    """`out` is `given`, with NaN for each expert that lies far from the others' median.

    Each expert gives `size` numbers, and is judged by their mean. Any numbers after those pass
    through. `issue` returns how many experts it dropped.
    """

    size: int
    clips: bool
    reach: Vector
    points: Scratch[Vector]
    room: Scratch[Vector]
    error: float = 0.0
    weight: float = 0.0
    heard: int = 0
    last: float = math.nan
    # Rows, counted from 1. The last two stay 0 until there is such a row.
    issued: int = 0
    answered: int = 0
    first_dropped: int = 0
    first_clipped: int = 0

    @property
    def memo_size(self) -> int:
        return _MEMO_SIZE

    def issue(self, given: Vector, out: Vector, memo: Vector) -> float:
        assign(out, given)
        self.issued += 1
        memo[_ERROR] = error = self.error if self.heard >= _WARM_UP else 0.0
        memo[_TIEBREAK] = self.last if error > 0 else math.nan
        low, high = self.read(given)
        count = self.poll(memo)
        memo[_CENTRE] = centre = self.median(count)
        # Most rows end here, without the cost of the spread.
        if count < 3 or max(high - centre, centre - low) <= _LIMIT * error:
            return 0.0
        limit, dropped = self.limit(memo, self.spread(memo)), 0
        for i in range(len(self.points)):
            if abs(self.points[i] - centre) > max(limit, self.reach[i]):
                out[i * self.size : (i + 1) * self.size] = math.nan
                dropped += 1
        if dropped and not self.first_dropped:
            self.first_dropped = self.issued
        return float(dropped)

    def hear(self, given: Vector, memo: Vector, outcome: float) -> float:
        centre, error = memo[_CENTRE], memo[_ERROR]
        self.answered += 1
        if math.isnan(outcome) or math.isnan(centre):
            return outcome
        low, high = self.read(given)
        kept = outcome
        if max(high - centre, centre - low, outcome - high, low - outcome) > _LIMIT * error:
            spread = self.spread(memo)
            limit, margin = self.limit(memo, spread), _MARGIN * (error + spread)
            self.review(centre, limit, outcome)
            if error > 0 and max(outcome - high, low - outcome) > limit:
                kept = min(max(outcome, low - margin), high + margin)
        miss = abs(kept - centre)
        self.weight = _DISCOUNT * self.weight + 1
        self.error += ((miss if miss > _ROUNDING * abs(centre) else 0.0) - self.error) / self.weight
        self.heard += 1
        self.last = kept
        if not self.clips:
            return outcome
        if kept != outcome and not self.first_clipped:
            self.first_clipped = self.answered
        return kept

    def read(self, given: Vector) -> tuple[float, float]:
        """Set each expert's point, and return the lowest and the highest."""
        low, high, size = math.inf, -math.inf, self.size
        for i in range(len(self.points)):
            point = given[i]
            if size > 1:
                total, count = 0.0, 0
                for value in given[i * size : (i + 1) * size]:
                    if value == value:
                        total += value
                        count += 1
                point = total / count if count else math.nan
            self.points[i] = point
            low, high = (point if point < low else low), (point if point > high else high)
        return low, high

    def poll(self, memo: Vector) -> int:
        """Put the points in `room`, and count them. The last outcome decides between two."""
        room, count = self.room, 0
        for point in self.points:
            room[count] = point
            count += int(point == point)
        room[count] = memo[_TIEBREAK]
        return 3 if count == 2 and room[2] == room[2] else count

    def median(self, count: int) -> float:
        if count == 0:
            return math.nan
        lower, upper = middles(self.room[:count])
        return (lower + upper) / 2

    def spread(self, memo: Vector) -> float:
        """The median distance of the points from their median."""
        count = self.poll(memo)
        for i in range(count):
            self.room[i] = abs(self.room[i] - memo[_CENTRE])
        spread = self.median(count)
        return spread if spread > _ROUNDING * abs(memo[_CENTRE]) else 0.0

    def limit(self, memo: Vector, spread: float) -> float:
        if memo[_ERROR] > 0:
            return _LIMIT * (memo[_ERROR] + spread)  # type: ignore[no-any-return]
        limit = max(_FIRST_LIMIT * spread, _FIRST_SHARE * abs(memo[_CENTRE]))
        return limit if spread > 0 else math.inf

    def review(self, centre: float, limit: float, outcome: float) -> None:
        """One model alone may foresee a holiday. Having been right, it is let through next time.

        It loses that trust once it has been let through and is wrong.
        """
        miss = abs(outcome - centre)
        for i in range(len(self.points)):
            distance = abs(self.points[i] - centre)
            if distance > limit and abs(outcome - self.points[i]) < miss:
                self.reach[i] = _TRUST * miss
            elif limit < distance <= self.reach[i]:
                self.reach[i] = 0.0


def new_fence(n: int, size: int, *, clips: bool) -> Fence:
    return Fence(
        size=size, clips=clips, reach=np.zeros(n), points=np.zeros(n), room=np.zeros(n + 1)
    )
