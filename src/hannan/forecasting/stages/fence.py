"""The fence, which keeps wild forecasts and wild outcomes away from the weights."""

import math

import numpy as np

from hannan.core.arrays import Mask, Matrix, Scratch, Vector
from hannan.core.jit.bank import Shared
from hannan.core.jit.kernel import kernel
from hannan.core.jit.state import with_zeros
from hannan.forecasting.median import middles
from hannan.forecasting.stages.stage import (
    DROPPED,
    FOLLOWED,
    LEAST,
    LOWER,
    MOST,
    ROUNDING,
    SIGNED,
    TAUGHT,
    UNIT,
    UPPER,
    Parts,
    Stage,
)

_DISCOUNT = 0.9
_WARM_UP = 3
# In the row's unit, which is the median's typical error plus the experts' own spread: how far out
# a value is wild, and how far beyond the forecasts a wild outcome is put.
_LIMIT, _MARGIN = 10.0, 3.0
# Until there is a typical error, a wild forecast is this many spreads out, and this share of the
# median. Similar models may agree closely by chance, so the spread alone would not do.
_FIRST_LIMIT, _FIRST_SHARE = 100.0, 0.5
# An expert that was right to stray may stray this many times as far again: in units, and as a
# share of the median. The unit varies much from row to row, so it would let wild values through.
_REACH, _LIFT = 3.0, 1.5
# The trust with which a stray stays in its row, and that with which it is followed.
_STAYS, _IS_FOLLOWED = 1.0, 2.0


class Reputation(Shared):
    """How far each expert has been right to stray, and its credit over all series."""

    reach: Vector
    lift: Vector
    credit: Vector


class Fence(Stage):
    """Keeps the forecasts that lie near the others' median, and those of trusted strays.

    Each expert gives `size` numbers, whose mean is its point. From `at`, the note has the points'
    median, the limit of their distance from it, and the points. From `excused_at`, it has 1 for a
    stray beyond the reach that its expert has earned: that is a fault of another kind, which says
    nothing of the expert's usual strays. A fence that is not `on` keeps everything, but if it
    `gauges` it still takes the measures that later stages use.
    """

    on: bool
    gauges: bool
    of_sets: bool
    size: int
    kept_at: int
    at: int
    excused_at: int
    credit: Vector
    reputation: Reputation
    room: Scratch[Vector]
    # Over the round's rows where an expert strayed: its own errors, and the median's.
    misses: Scratch[Matrix]
    error: float = 0.0
    weight: float = 0.0
    outcomes: int = 0
    last: float = math.nan
    signed: bool = False
    strayed: bool = False

    def decide(self, given: Vector, note: Vector) -> None:
        kept = note[self.kept_at :]
        for i in range(len(given)):
            kept[i] = given[i]
        note[DROPPED] = note[FOLLOWED] = 0.0
        note[SIGNED], note[LEAST], note[MOST] = self.signed, -math.inf, math.inf
        if not self.gauges:
            return
        points = note[self.at + 2 : self.at + 2 + len(self.credit)]
        low, high = self.read(given, points)
        if low <= high:
            centre, limit = self.measure(points, note)
            if self.on and note[UNIT] > 0:
                note[LEAST], note[MOST] = low - _LIMIT * note[UNIT], high + _LIMIT * note[UNIT]
            if max(high - centre, centre - low) > limit / 2:
                _leave_out(self, points, note)

    def learn(self, note: Vector, outcome: float) -> None:
        note[TAUGHT] = tamed = outcome
        self.signed |= outcome < 0
        if not self.gauges:
            return
        centre, limit = note[self.at], note[self.at + 1]
        for i in range(len(self.credit)):
            if abs(note[self.at + 2 + i] - centre) > limit / 2:
                self.review(i, abs(outcome - note[self.at + 2 + i]), outcome, note)
        if not note[LEAST] <= outcome <= note[MOST]:
            inwards = (_LIMIT - _MARGIN) * note[UNIT]
            tamed = note[MOST] - inwards if outcome > note[MOST] else note[LEAST] + inwards
            note[TAUGHT] = outcome if self.of_sets else tamed
        miss = abs(tamed - (note[LOWER] + note[UPPER]) / 2)
        self.weight += 1
        self.error += ((miss if miss > ROUNDING * abs(tamed) else 0.0) - self.error) / self.weight
        self.outcomes += 1
        self.last = tamed

    def end_round(self) -> None:
        self.weight *= _DISCOUNT
        if not self.strayed:
            return
        self.strayed, pooled = False, self.reputation.credit
        for i in range(len(self.credit)):
            own, median, credit = self.misses[0, i], self.misses[1, i], self.credit[i]
            self.misses[0, i] = self.misses[1, i] = 0.0
            if own < median:
                gain = int(2 * own < median) + int(8 * own < median)
                self.credit[i] = min(max(credit + gain, _STAYS), _IS_FOLLOWED)
            elif own > 0:
                self.credit[i] = -1.0
            pooled[i] += self.vote(self.credit[i]) - self.vote(credit)

    def vote(self, credit: float) -> float:
        """What a series' own credit adds to the pooled one."""
        return 1.0 if credit > 0 else -2.0 if credit < 0 else 0.0

    def read(self, given: Vector, points: Vector) -> tuple[float, float]:
        """Set each expert's point, and return the lowest and the highest."""
        low, high, size = math.inf, -math.inf, self.size
        for i in range(len(points)):
            point = given[i]
            if size > 1:
                total, count = 0.0, 0
                for value in given[i * size : (i + 1) * size]:
                    if value == value:
                        total += value
                        count += 1
                point = total / count if count else math.nan
            points[i] = point
            low, high = (point if point < low else low), (point if point > high else high)
        return low, high

    def measure(self, points: Vector, note: Vector) -> tuple[float, float]:
        """Note the middles and the unit, and then the centre and the limit, which it returns."""
        room, count = self.room, 0
        error = self.error if self.outcomes >= _WARM_UP else 0.0
        for point in points:
            room[count] = point
            count += int(point == point)
        note[LOWER], note[UPPER] = lower, upper = middles(room[:count])
        centre = (lower + upper) / 2
        if count == 2 and error > 0:  # the last outcome decides between two
            room[2], count, centre = self.last, 3, min(max(self.last, lower), upper)
        for i in range(count):
            room[i] = abs(room[i] - centre)
        lower, upper = middles(room[:count])
        spread = (lower + upper) / 2 if lower + upper > ROUNDING * abs(centre) else 0.0
        note[UNIT] = error + spread if error > 0 else 0.0
        limit = math.inf
        if self.on and count >= 3 and error + spread > 0:
            first = max(_FIRST_LIMIT * spread, _FIRST_SHARE * abs(centre))
            limit = _LIMIT * note[UNIT] if error > 0 else first
        note[self.at], note[self.at + 1] = centre, limit
        return centre, limit

    def reaches(self, i: int, distance: float, note: Vector) -> bool:
        """Whether expert i has been right to stray nearly as far from the centre."""
        reach, lift = self.reputation.reach[i], self.reputation.lift[i]
        return not (distance > reach * note[UNIT] or distance > lift * abs(note[self.at]))

    def trust(self, i: int, distance: float, note: Vector) -> float:
        """In expert i, whose point is at this distance from the centre; 0 unless it strays."""
        strays = distance > note[self.at + 1] / 2
        if not strays or self.credit[i] < 0 or not self.reaches(i, distance, note):
            return 0.0
        trust: float = max(self.credit[i], self.reputation.credit[i])
        return min(trust, _STAYS if self.of_sets else _IS_FOLLOWED)

    def review(self, i: int, miss: float, outcome: float, note: Vector) -> None:
        """Expert i strayed, and missed the outcome by this much."""
        reputation, centre = self.reputation, note[self.at]
        surprise = abs(outcome - centre)
        if miss < surprise or not note[self.excused_at + i]:
            self.strayed = True
            self.misses[0, i] += miss
            self.misses[1, i] += surprise
        if miss < surprise and note[UNIT] > 0:
            reputation.reach[i] = max(reputation.reach[i], _REACH * surprise / note[UNIT])
            reputation.lift[i] = max(reputation.lift[i], _LIFT * surprise / abs(centre))

    def mark_dropped(self, note: Vector, out: Mask) -> None:
        for i in range(len(out)):
            out[i] = note[self.at + 2 + i] == note[self.at + 2 + i]
            for value in note[self.kept_at + i * self.size : self.kept_at + (i + 1) * self.size]:
                out[i] &= value != value


@kernel
def _leave_out(fence: Fence, points: Vector, note: Vector) -> None:
    """For the few rows in which some expert strays."""
    centre, limit, kept = note[fence.at], note[fence.at + 1], note[fence.kept_at :]
    follows, count = False, 0
    for i in range(len(points)):
        follows |= fence.trust(i, abs(points[i] - centre), note) == _IS_FOLLOWED
    for i in range(len(points)):
        distance = abs(points[i] - centre)
        trust, has_reach = fence.trust(i, distance, note), fence.reputation.reach[i] > 0
        note[fence.excused_at + i] = has_reach and not fence.reaches(i, distance, note)
        if trust == _IS_FOLLOWED if follows else trust >= _STAYS or distance <= limit:
            fence.room[count] = points[i]
            count += 1
        elif distance == distance:
            kept[i * fence.size : (i + 1) * fence.size] = math.nan
            note[DROPPED] += 1
    note[FOLLOWED] = follows
    note[LOWER], note[UPPER] = middles(fence.room[:count])


def new_fence(parts: Parts, n: int, size: int, *, on: bool, gauges: bool, of_sets: bool) -> Fence:
    return Fence(
        on=on,
        gauges=on or gauges,
        of_sets=of_sets,
        size=size,
        kept_at=parts["kept"].start,
        at=parts.add("points", 2 + n),
        excused_at=parts.add("excused", n),
        credit=np.zeros(n),
        reputation=with_zeros(Reputation, n),
        room=np.zeros(n + 1),
        misses=np.zeros((2, n)),
    )


def fence_warning(place: str, expert: str | int | None, *more: str) -> str:
    """The warning for an expert's wild forecast or, without an expert, for a wild outcome."""
    caught = (
        "the outcome is far from every forecast, so it was clipped for learning"
        if expert is None
        else f"the forecast of {expert!r} is far from the others, so it was left out"
    )
    return " ".join([f"{place}: {caught}.", *more, "To turn this off, give fence=False."])
