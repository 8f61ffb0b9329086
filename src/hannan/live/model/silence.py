"""How far a pending ticket counts as `expired_reward`, before it has expired.

Here a report is a reward other than that one. Suppose that a share p of tickets is ever reported,
and that a share F of a ticket's peers would have been by its age. The likeliest mean then counts
the ticket as silent with the weight F (1 - p) / (1 - p F). That is about F where reports are rare,
as clicks are, and about 0 until F nears 1 where they are the rule, as they are for a provider.

F is the share of the reports so far that took less time. A load of many reports at once would make
all of those seem slow, so F is at least what the ticket's own cohort has already delivered.
"""

import math
from typing import Self

import numpy as np

from hannan.core.arrays import Matrix, Vector
from hannan.core.jit.state import State
from hannan.live.model.records import Records

_COHORTS = 24
# A cohort's row has these numbers, and then each arm's pending tickets. The oldest comes first.
_FIRST_ID, _MEAN_ID, _MEAN_CLOCK, _ISSUED, _REPORTED, _PENDING, _ARMS = range(7)
# Delays are counted in half octaves, from 10 microseconds to four months.
_BUCKETS, _QUICKEST = 80, 1e-5
_ALL_ISSUED, _ALL_REPORTED, _IN_USE, _TOTALS = range(4)


def silence_size(arms: int) -> int:
    """The number of floats that are stored."""
    return _TOTALS + _BUCKETS + _COHORTS * (_ARMS + arms)


class Silence(State):
    """The delays of reports, and the pending tickets in cohorts that widen as they age."""

    totals: Vector
    delays: Vector  # how many reports took no longer than each bucket's end
    cohorts: Matrix
    weights: Vector
    faded: Vector
    overdue: Vector  # for each arm, how many of its pending tickets count as silent

    @classmethod
    def over(cls, stored: Vector, arms: int) -> Self:
        totals, delays, cohorts = np.split(stored, [_TOTALS, _TOTALS + _BUCKETS])
        return cls(
            totals=totals,
            delays=delays,
            cohorts=cohorts.reshape(_COHORTS, _ARMS + arms),
            weights=np.zeros(_COHORTS),
            faded=np.zeros(_COHORTS),
            overdue=np.zeros(arms),
        )

    def issue(self, arm: int, number: int, clock: float) -> None:
        used = int(self.totals[_IN_USE])
        if used == 0 or clock > self.cohorts[used - 1, _MEAN_CLOCK]:
            if used == _COHORTS:
                self.make_room(clock)
                used -= 1
            self.cohorts[used, :] = 0.0
            self.cohorts[used, _FIRST_ID], self.cohorts[used, _MEAN_CLOCK] = number, clock
            self.totals[_IN_USE] = used = used + 1
        cohort = self.cohorts[used - 1]
        self.totals[_ALL_ISSUED] += 1.0
        cohort[_ISSUED] += 1.0
        cohort[_MEAN_ID] += (number - cohort[_MEAN_ID]) / cohort[_ISSUED]
        cohort[_PENDING] += 1.0
        if arm >= 0:
            cohort[_ARMS + arm] += 1.0

    def make_room(self, clock: float) -> None:
        """Drop a cohort with nothing pending, or else merge the two that are nearest in age."""
        cohorts, leaving, nearest = self.cohorts, 1, -1.0
        for j in range(_COHORTS):
            if cohorts[j, _PENDING] == 0.0:
                leaving, nearest = j, math.inf
            elif j > 0:
                ratio = (clock - cohorts[j, _MEAN_CLOCK]) / (clock - cohorts[j - 1, _MEAN_CLOCK])
                if ratio > nearest:
                    leaving, nearest = j, ratio
        if nearest < math.inf:
            kept, merged = cohorts[leaving - 1], cohorts[leaving]
            part = merged[_PENDING] / (kept[_PENDING] + merged[_PENDING])
            for k in range(_MEAN_ID, _ISSUED):
                kept[k] += part * (merged[k] - kept[k])
            for k in range(_ISSUED, len(kept)):
                kept[k] += merged[k]
        for j in range(leaving, _COHORTS - 1):
            for k in range(cohorts.shape[1]):
                cohorts[j, k] = cohorts[j + 1, k]

    def settle(self, arm: int, number: int, reported: bool, delay: float) -> None:
        """`arm` is -1 if it has been removed, and `delay` is NaN if it is not known."""
        j = int(self.totals[_IN_USE]) - 1
        while j > 0 and self.cohorts[j, _FIRST_ID] > number:
            j -= 1
        self.cohorts[j, _PENDING] -= 1.0
        if arm >= 0:
            self.cohorts[j, _ARMS + arm] -= 1.0
        if reported:
            self.cohorts[j, _REPORTED] += 1.0
            self.totals[_ALL_REPORTED] += 1.0
            if not math.isnan(delay):
                for bucket in range(int(self.place(delay)), _BUCKETS):
                    self.delays[bucket] += 1.0

    def place(self, seconds: float) -> float:
        return min(2.0 * math.log2(1.0 + max(seconds, 0.0) / _QUICKEST), _BUCKETS - 0.001)

    def share_quicker(self, age: float) -> float:
        place = self.place(age)
        bucket = int(place)
        below = self.delays[bucket - 1] if bucket else 0.0
        quicker = below + (place - bucket) * (self.delays[bucket] - below)
        return float(quicker / (self.delays[_BUCKETS - 1] + 1.0))

    def weigh_cohorts(self, clock: float) -> None:
        used, cohorts = int(self.totals[_IN_USE]), self.cohorts
        issued, reported = self.totals[_ALL_ISSUED], self.totals[_ALL_REPORTED]
        arrived, share = self.faded, 0.0
        for j in range(used - 1, -1, -1):
            expected = cohorts[j, _ISSUED] * reported / issued
            share = max(share, min((cohorts[j, _REPORTED] - 1.0) / (expected + 1.0), 1.0))
            quicker = self.share_quicker(clock - cohorts[j, _MEAN_CLOCK])
            arrived[j] = self.weights[j] = max(share, quicker)
        for _ in range(3):  # p and the weights depend on each other
            settled = issued
            for j in range(used):
                settled -= (1.0 - self.weights[j]) * cohorts[j, _PENDING]
            p = reported / (settled + 1.0)
            for j in range(used):
                self.weights[j] = arrived[j] * (1.0 - p) / (1.0 - p * arrived[j])

    def weigh(
        self, records: Records, last_id: int, clock: float, discount: float, silent: Vector
    ) -> None:
        """Set `overdue`, and `silent` to the same after discounting."""
        self.weigh_cohorts(clock)
        used = int(self.totals[_IN_USE])
        for j in range(used):
            self.faded[j] = math.pow(discount, last_id - self.cohorts[j, _MEAN_ID])
        for arm in range(len(records)):
            overdue, faded_overdue, faded_pending = 0.0, 0.0, 1e-300
            for j in range(used):
                pending = self.cohorts[j, _ARMS + arm]
                overdue += pending * self.weights[j]
                faded_overdue += pending * self.weights[j] * self.faded[j]
                faded_pending += pending * self.faded[j]
            self.overdue[arm] = overdue
            silent[arm] = records[arm]["waiting"] * (faded_overdue / faded_pending)


def heard_through(silence: Silence, last_id: int) -> int:
    """The id up to which nearly every report has come, as of the last call to `weigh`."""
    used = silence.cohorts[: int(silence.totals[_IN_USE])]
    waiting = (used[:, _PENDING] > 0) & (silence.weights[: len(used)] < 0.9)
    return int(used[waiting, _FIRST_ID].min(initial=last_id + 1)) - 1


def with_arms(silence: Silence, kept: list[int], added: int) -> Vector:
    """What to store once only the arms at the positions `kept` remain, and some are `added`."""
    columns = silence.cohorts[:, [*range(_ARMS), *(_ARMS + at for at in kept)]]
    cohorts = np.pad(columns, ((0, 0), (0, added)))
    return np.concatenate([silence.totals, silence.delays, cohorts.ravel()])
