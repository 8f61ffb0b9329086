"""What kind of rewards have been reported, and how long each arm's took to come."""

import math

from hannan.core.arrays import Matrix, Vector
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State

MOST_GRADES = 10
# Delays are counted in buckets that widen by 1.6, from a millisecond to two months.
BUCKETS, _QUICKEST, _LOG_WIDENING = 48, 1e-3, math.log(1.6)


@inline_kernel
def _bucket(seconds: float) -> int:
    return min(int(math.log1p(max(seconds, 0.0) / _QUICKEST) / _LOG_WIDENING), BUCKETS - 1)


class Reports(State):
    delays: Matrix  # for each arm and then for all, the reports up to each bucket's end
    grades: Vector  # the different rewards, up to one more than a rating may have
    different: int = 0  # how many of those there are
    longest: float = 0.0  # delay
    summed: bool = False  # whether amounts have been added to tickets
    low: float = math.inf  # the least reward, whether reported or learnt from a table
    high: float = -math.inf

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
        for bucket in range(_bucket(delay), BUCKETS):
            self.delays[arm, bucket] += 1.0
            self.delays[-1, bucket] += 1.0

    def buckets_passed(self, age: float) -> int:
        return BUCKETS if age >= self.longest and age > 0.0 else _bucket(age)

    def share_within(self, arm: int, buckets: int) -> float:
        """The share of an arm's reports in the first `buckets`. All arms' count as one report."""
        if buckets == 0:
            return 0.0
        pooled = self.delays[-1, buckets - 1] / (self.delays[-1, -1] + 1.0)
        return float((self.delays[arm, buckets - 1] + pooled) / (self.delays[arm, -1] + 1.0))

    def delay(self, arm: int, share: float) -> float:
        """The seconds within which that share of an arm's reports came. -1 stands for all arms."""
        bucket = 0
        while self.delays[arm, bucket] < share * self.delays[arm, -1]:
            bucket += 1
        return min(_QUICKEST * math.expm1((bucket + 1) * _LOG_WIDENING), self.longest)

    def patience(self) -> float:
        """The seconds after which nearly every report has come.

        Where one arm is over a second slower than another, its slowest reports may be yet to come,
        so the difference is added.
        """
        slowest, quickest = 0.0, math.inf
        for arm in range(len(self.delays) - 1):
            if self.delays[arm, -1]:
                delay = self.delay(arm, 0.99)
                slowest, quickest = max(slowest, delay), min(quickest, delay)
        return slowest + max(slowest - quickest - 1.0, 0.0)

    def are_positive(self) -> bool:
        """A table that was learnt from may have had zeros where the reports have none."""
        positive = self.different > 0
        for i in range(self.different):
            positive &= self.grades[i] > 0.0
        return positive and (self.different <= MOST_GRADES or self.low >= 0.0)

    def are_ratings(self, worst: float, best: float) -> bool:
        """Whether the rewards are the first few multiples of one step, and are used as stars are.

        Round prices are such multiples too. But stars leave no gap from a little below the `worst`
        arm's mean up to the top, and do not bunch at the bottom for the `best`, as quantities do.
        """
        step, least, top = math.inf, math.inf, 0.0
        for i in range(self.different):
            least, top = min(least, self.grades[i]), max(top, self.grades[i])
            for j in range(i):
                step = min(step, abs(self.grades[i] - self.grades[j]))
        ratings = self.different <= MOST_GRADES and 3.0 * (best - step) > top - step
        start, used = max(worst - 1.5 * step, least) / step - 1e-6, 0
        for i in range(self.different):
            steps = self.grades[i] / step
            ratings &= abs(steps - math.floor(min(steps, MOST_GRADES) + 0.5)) < 1e-6
            used += steps > start
        return ratings and used > top / step - start
