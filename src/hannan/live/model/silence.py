"""What a ticket without a reward means, and how far it counts as that yet.

docs/algorithms/decider.md has the rules. The policy, `status`, `winner` and `evaluate` all take
their reading from here.
"""

import math
from typing import Self

import numpy as np

from hannan.core.arrays import Matrix, Scratch, Vector
from hannan.core.jit.kernel import inline_kernel, kernel
from hannan.core.jit.state import State
from hannan.live.model.spans import Records, Spans

IGNORED, STATED, ONLY_SUCCESSES, ONLY_FAILURES, TIME_OUTS = range(5)

# Delays are counted in buckets that widen by 1.6, from a millisecond to two months.
_BUCKETS, _QUICKEST, _LOG_WIDENING = 48, 1e-3, math.log(1.6)
# A ticket is overdue once this share of its arm's reports would have come.
_OVERDUE = 0.9
MOST_GRADES = 10

REPORTING = np.dtype(
    [
        ("heard", "<f8"),  # overdue tickets with a reward
        ("silent", "<f8"),  # and those without
        ("dry", "<f8"),  # silent tickets since its last report, if too many for chance
        ("reported_span", "<i8"),  # the span of that report, or 0
        ("arrived", "<f8"),  # the rest are running figures
        ("heard_after", "<f8"),
        ("silent_after", "<f8"),
    ]
)


@inline_kernel
def threshold(decisions: int) -> float:
    """The evidence that a change needs. It grows, as the data are tested at every decision."""
    return 6.0 + math.log(decisions + 1.0)


@inline_kernel
def _bucket(seconds: float) -> int:
    return min(int(math.log1p(max(seconds, 0.0) / _QUICKEST) / _LOG_WIDENING), _BUCKETS - 1)


@inline_kernel
def _entropy(some: float, others: float) -> float:
    if some <= 0.0 or others <= 0.0:
        return 0.0
    return some * math.log1p(others / some) + others * math.log1p(some / others)


@kernel
def _surprise(silent: float, heard: float, other_silent: float, other_heard: float) -> float:
    """The log-likelihood ratio by which some tickets are silent more often than others, or 0."""
    if silent * other_heard <= other_silent * heard:
        return 0.0
    together = _entropy(silent + other_silent, heard + other_heard)
    return together - _entropy(silent, heard) - _entropy(other_silent, other_heard)


class Silence(State):
    """The reports so far, and after `read` what they say of the tickets without one."""

    delays: Matrix  # for each arm and then for all, the reports up to each bucket's end
    grades: Vector  # the different rewards that were reported, up to one too many for a rating
    arms: Scratch[Records]
    due: Scratch[Vector]  # for each cell, the share of its reports that should have come
    silent: Scratch[Vector]  # for each cell, the tickets that count as `reward`
    different: int = 0  # how many of `grades` are in use
    longest: float = 0.0  # delay
    summed: bool = False  # whether amounts have been added to tickets
    low: float = math.inf  # the least reward, whether reported or learnt from a table
    high: float = -math.inf
    reading: int = IGNORED
    reward: float = 0.0  # what silence stands for where it counts
    reported: float = 1.0  # the share of tickets that ever get a reward

    @classmethod
    def empty(cls, arms: int) -> Self:
        return cls(
            delays=np.zeros((arms + 1, _BUCKETS)),
            grades=np.zeros(MOST_GRADES + 1),
            arms=np.zeros(arms, REPORTING),
            due=np.zeros(0),
            silent=np.zeros(0),
        )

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

    def quicker(self, arm: int, buckets: int) -> float:
        """The share of an arm's reports in the first `buckets`. All arms' count as one report."""
        if buckets == 0:
            return 0.0
        pooled = self.delays[-1, buckets - 1] / (self.delays[-1, -1] + 1.0)
        return (self.delays[arm, buckets - 1] + pooled) / (self.delays[arm, -1] + 1.0)  # type: ignore[no-any-return]

    def patience(self) -> float:
        """The seconds after which nearly every report has come.

        Where one arm is over a second slower than another, its slowest reports may be yet to come,
        so the difference is added.
        """
        slowest, quickest = 0.0, math.inf
        for arm in range(len(self.delays) - 1):
            bucket = 0
            while self.delays[arm, bucket] < 0.99 * self.delays[arm, -1]:
                bucket += 1
            if self.delays[arm, -1]:
                delay = min(_QUICKEST * math.expm1((bucket + 1) * _LOG_WIDENING), self.longest)
                slowest, quickest = max(slowest, delay), min(quickest, delay)
        return slowest + max(slowest - quickest - 1.0, 0.0)

    def read(self, spans: Spans, clock: float, decisions: int, rules: Vector) -> None:
        """`rules` are `expire_after`, `expired_reward` or NaN, and the ends of the range."""
        self.weigh(spans, clock, rules[0])
        needed, stated, floor, ceiling = threshold(decisions), rules[1], rules[2], rules[3]
        dry, uneven = self.find_gaps(spans, needed)
        self.reward = max(min(self.low, 0.0), floor)
        if not math.isnan(stated):
            self.reading, self.reward = STATED, stated
        elif self.different == 1 and self.grades[0] <= 0.0:
            self.reading = ONLY_FAILURES
            self.reward = min(1.0 if self.grades[0] == 0.0 else 0.0, ceiling)
        elif floor <= 0.0 < self.high and self.are_successes(spans, needed):
            self.reading, self.reward = ONLY_SUCCESSES, 0.0
        else:
            self.reading = TIME_OUTS if (dry or uneven) and self.are_expected() else IGNORED
        for span in range(spans.used if self.reading == IGNORED else 0):
            for i in range(spans.start(span), spans.spans[span]["end"]):
                arm = self.arms[spans.cells[i]["arm"]]
                if not (arm["dry"] and span > arm["reported_span"]):
                    self.silent[i] = 0.0

    def weigh(self, spans: Spans, clock: float, expire_after: float) -> None:
        """Count a missing reward as silent with the weight F (1 - p) / (1 - p F).

        That gives the likeliest mean, if a share p of tickets is ever reported, and a share F of
        those would have been by now. Reports that are loaded in bulk all seem slow, so F is at
        least the share that the arm's cell, or a younger one, has already had.
        """
        cells, heard, missing, silent = spans.cells, 0.0, 0.0, 0.0
        for i in range(spans.start(1), spans.filled()):
            heard, missing = heard + cells[i]["count"], missing + cells[i]["missing"]
        for arm in self.arms:
            arm["arrived"] = 0.0
        for span in range(spans.used - 1, -1, -1):
            age = clock - spans.spans[span]["clock"] if span else math.inf
            buckets = _BUCKETS if age >= self.longest and age > 0.0 else _bucket(age)
            for i in range(spans.start(span), spans.spans[span]["end"]):
                cell, arm = cells[i], self.arms[cells[i]["arm"]]
                expected = (cell["count"] + cell["missing"]) * heard / max(heard + missing, 1.0)
                arrived = min((cell["count"] - 1.0) / (expected + 1.0), 1.0)
                arm["arrived"] = 1.0 if age >= expire_after else max(arm["arrived"], arrived)
                self.due[i] = max(arm["arrived"], self.quicker(cell["arm"], buckets))
                self.silent[i] = self.due[i] * cell["missing"]
                silent += self.silent[i] if span else 0.0
        for _ in range(3 if missing else 0):  # p and the weights depend on each other
            p, silent = heard / (heard + silent + 1.0), 0.0
            for i in range(spans.start(1), spans.filled()):
                if cells[i]["missing"]:
                    due = self.due[i]
                    self.silent[i] = cells[i]["missing"] * due * (1.0 - p) / (1.0 - p * due)
                    silent += self.silent[i]
        self.reported = (heard + 1.0) / (heard + silent + 1.0)

    def find_gaps(self, spans: Spans, needed: float) -> tuple[bool, bool]:
        """Whether some arm's reports have dried up, and whether some arm's latest are too few."""
        heard = silent = 0.0
        for arm in self.arms:
            arm["heard"] = arm["silent"] = arm["heard_after"] = arm["silent_after"] = 0.0
            arm["dry"], arm["reported_span"] = 0.0, 0
        for span in range(spans.used - 1, 0, -1):
            for i in range(spans.start(span), spans.spans[span]["end"]):
                count, arm = spans.cells[i]["count"], self.arms[spans.cells[i]["arm"]]
                if count and not arm["reported_span"]:
                    arm["reported_span"], arm["dry"] = span, arm["silent"]
                arm["heard"] += count
                heard += count
                if self.due[i] >= _OVERDUE:
                    arm["silent"] += self.silent[i]
                    silent += self.silent[i]
        if not silent:
            return False, False
        dry = uneven = False
        for arm in self.arms:
            if arm["heard"]:
                surprise = _surprise(arm["dry"], 0.0, arm["silent"] - arm["dry"], arm["heard"])
            else:
                # Where reports are optional, this arm may just get them far less often.
                arm["dry"], others = arm["silent"], silent - arm["silent"]
                thinned = heard * max(heard / (heard + others + 1.0), 0.2)
                surprise = _surprise(arm["dry"], 0.0, others + heard - thinned, thinned)
            arm["dry"] *= surprise > needed
            dry |= surprise > needed
        for i in range(
            spans.filled() - 1, spans.start(1) - 1 if self.are_expected() else 1 << 62, -1
        ):
            arm = self.arms[spans.cells[i]["arm"]]
            arm["heard_after"] += spans.cells[i]["count"]
            if self.due[i] >= _OVERDUE and self.silent[i]:
                arm["silent_after"] += self.silent[i]
                own, answered = arm["silent_after"], arm["heard_after"]
                uneven = uneven or _surprise(own, answered, silent - own, heard - answered) > needed
        return dry, uneven

    def are_expected(self) -> bool:
        """Whether some arm nearly always reports, so that reports cannot be optional."""
        expected = False
        for arm in self.arms:
            expected |= arm["heard"] > 9.0 * (arm["silent"] + 2.0)
        return expected

    def are_successes(self, spans: Spans, needed: float) -> bool:
        """Whether the rewards look like clicks or purchases, and not like ratings or a sample."""
        if self.summed or (self.different == 1 and self.grades[0] > 0.0):
            return True
        least, step = math.inf, math.inf
        for i in range(self.different):
            least = min(least, self.grades[i])
            for j in range(i):
                step = min(step, abs(self.grades[i] - self.grades[j]))
        if (
            self.different == 0
            or self.reported > 0.75
            or (least if self.different <= MOST_GRADES else self.low) <= 0.0
        ):
            return False
        heard = total = spread = silent = 0.0
        for i in range(spans.start(1), spans.filled()):
            cell = spans.cells[i]
            heard, total = heard + cell["count"], total + cell["count"] * cell["mean"]
            spread, silent = spread + cell["spread"], silent + self.silent[i]
        if spread <= 1e-18 * total * total / heard:
            return True  # each arm has its price
        rating = self.different <= MOST_GRADES and self.high < (MOST_GRADES + 0.5) * step
        for i in range(self.different):
            steps = self.grades[i] / step
            rating &= abs(steps - math.floor(steps + 0.5)) < 1e-6
        uneven = False
        for arm in self.arms:
            others = (silent - arm["silent"], heard - arm["heard"])
            uneven |= 2.0 * _surprise(arm["silent"], arm["heard"], others[0], others[1]) > needed
        skewed = 3.0 * (total / heard - self.low) < self.high - self.low
        return not rating and (uneven or skewed)
