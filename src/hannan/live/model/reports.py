"""What kind of rewards have been reported, and how long each arm's took to come."""

import math
from typing import Self

import numpy as np

from hannan.core.arrays import Matrix, Vector
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State

MOST_GRADES = 10
# Delays are counted in buckets that widen by 1.6, from a millisecond to two months.
_BUCKETS, _QUICKEST, _LOG_WIDENING = 48, 1e-3, math.log(1.6)


@inline_kernel
def _bucket(seconds: float) -> int:
    return min(int(math.log1p(max(seconds, 0.0) / _QUICKEST) / _LOG_WIDENING), _BUCKETS - 1)


class Reports(State):
    delays: Matrix  # for each arm and then for all, the reports up to each bucket's end
    grades: Vector  # the different rewards, up to one more than a rating may have
    different: int = 0  # how many of those there are
    longest: float = 0.0  # delay
    summed: bool = False  # whether amounts have been added to tickets
    low: float = math.inf  # the least reward, whether reported or learnt from a table
    high: float = -math.inf

    @classmethod
    def empty(cls, arms: int) -> Self:
        return cls(delays=np.zeros((arms + 1, _BUCKETS)), grades=np.zeros(MOST_GRADES + 1))

    def see(self, reward: float) -> None:
        self.low, self.high = min(self.low, reward), max(self.high, reward)
        if self.different <= MOST_GRADES:
            for i in range(self.different):
                if self.grades[i] == reward:
                    return
            self.grades[self.different] = reward
            self.different += 1

    def time(self, arm: int, delay: float) -> None:
        self.longest = max(self.longest, delay)
        for bucket in range(_bucket(delay), _BUCKETS):
            self.delays[arm, bucket] += 1.0
            self.delays[-1, bucket] += 1.0

    def buckets_passed(self, age: float) -> int:
        return _BUCKETS if age >= self.longest and age > 0.0 else _bucket(age)

    def share_within(self, arm: int, buckets: int) -> float:
        """The share of an arm's reports in the first `buckets`. All arms' count as one report."""
        if buckets == 0:
            return 0.0
        pooled = self.delays[-1, buckets - 1] / (self.delays[-1, -1] + 1.0)
        return float((self.delays[arm, buckets - 1] + pooled) / (self.delays[arm, -1] + 1.0))

    def patience(self) -> float:
        """The seconds after which nearly every report has come.

        Where one arm is over a second slower than another, its slowest reports may be yet to come,
        so the difference is added.
        """
        slowest, quickest = 0.0, math.inf
        for own in self.delays[:-1]:
            bucket = 0
            while own[bucket] < 0.99 * own[-1]:
                bucket += 1
            if own[-1]:
                delay = min(_QUICKEST * math.expm1((bucket + 1) * _LOG_WIDENING), self.longest)
                slowest, quickest = max(slowest, delay), min(quickest, delay)
        return slowest + max(slowest - quickest - 1.0, 0.0)

    def are_positive(self) -> bool:
        """A table that was learnt from may have had zeros where the reports have none."""
        positive = self.different > 0
        for i in range(self.different):
            positive &= self.grades[i] > 0.0
        return positive and (self.different <= MOST_GRADES or self.low >= 0.0)

    def are_ratings(self) -> bool:
        """Whether the rewards are the first few multiples of one step, as stars are.

        Round prices are too, but an order of two leaves a gap below the largest.
        """
        step, top, second = math.inf, 0.0, 0.0
        for i in range(self.different):
            top, second = max(top, self.grades[i]), max(second, min(top, self.grades[i]))
            for j in range(i):
                step = min(step, abs(self.grades[i] - self.grades[j]))
        ratings = self.different <= MOST_GRADES and top - second < 1.5 * step
        for i in range(self.different):
            steps = self.grades[i] / step
            ratings &= abs(steps - math.floor(min(steps, MOST_GRADES) + 0.5)) < 1e-6
        return ratings
