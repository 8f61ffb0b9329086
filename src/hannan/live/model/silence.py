"""What a ticket without a reward means, and how far it counts as that yet.

The methods, `status`, `winner` and `evaluate` all take their reading from here.
"""

import math

import numpy as np

from hannan.core.arrays import Vector
from hannan.core.jit.kernel import inline_kernel, kernel
from hannan.core.jit.state import State
from hannan.live.model.reports import Reports
from hannan.live.model.spans import Records, Spans, pool

IGNORED, STATED, ONLY_SUCCESSES, ONLY_FAILURES, TIME_OUTS = range(5)

# A ticket is overdue once this share of its arm's reports would have come.
_OVERDUE = 0.9
_FAR_APART = 5.0  # standard deviations

REPORTING = np.dtype(
    [
        ("heard", "<f8"),  # tickets with a reward
        ("silent", "<f8"),  # overdue ones without
        ("dry", "<f8"),  # those since its last report, if they are too many for chance
        ("last_span", "<i8"),  # the span of that report, or 0
        *((name, "<f8") for name in ("count", "mean", "spread")),  # of its rewards, where needed
        ("arrived", "<f8"),  # the rest are running figures, from the newest span
        ("later_heard", "<f8"),
        ("later_silent", "<f8"),
    ]
)


@inline_kernel
def threshold(decisions: int) -> float:
    """The evidence that a change needs. It grows, as the data are tested at every decision."""
    return 6.0 + math.log(decisions + 1.0)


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
    """Nothing here is stored: `read` works it all out."""

    spans: Spans
    reports: Reports
    expire_after: float
    stated: float  # `expired_reward`, or NaN
    floor: float  # the ends of the stated range
    ceiling: float
    arms: Records = np.zeros(0, REPORTING)
    due: Vector = np.zeros(0)  # for each cell, the share of its reports that should have come
    counted: Vector = np.zeros(0)  # for each cell, the tickets that count as `reward`
    filled: int = 0  # cells
    reading: int = IGNORED
    reward: float = 0.0  # what silence stands for where it counts
    heard: float = 0.0  # the totals of `arms`
    silent: float = 0.0

    def read(self, clock: float, decisions: int) -> None:
        spans, reports, needed = self.spans, self.reports, threshold(decisions)
        self.filled = spans.filled()
        self.weigh(clock)
        self.tally()
        dry = self.find_dry(needed)
        self.reading, self.reward = IGNORED, max(min(reports.low, 0.0), self.floor)
        if not math.isnan(self.stated):
            self.reading, self.reward = STATED, self.stated
        elif reports.different == 1 and reports.grades[0] <= 0.0:
            success = 1.0 if reports.grades[0] == 0.0 else 0.0
            self.reading, self.reward = ONLY_FAILURES, min(success, self.ceiling)
        elif self.floor <= 0.0 and self.are_successes(needed):
            self.reading, self.reward = ONLY_SUCCESSES, 0.0
        elif self.silent and self.are_expected() and (dry or self.is_uneven(needed)):
            self.reading = TIME_OUTS
        else:
            for span in range(spans.used):
                for i in range(spans.start(span), spans.spans[span]["end"]):
                    arm = self.arms[spans.cells[i]["arm"]]
                    self.counted[i] *= arm["dry"] > 0.0 and span > arm["last_span"]

    def weigh(self, clock: float) -> None:
        """Count a missing reward as silent with the weight F (1 - p) / (1 - p F).

        That gives the likeliest mean, if a share p of tickets is ever reported, and a share F of
        those would have been by now. Reports that are loaded in bulk all seem slow, so F is at
        least the share that the arm's cell, or a younger one, has already had.
        """
        spans, cells, heard, missing, silent = self.spans, self.spans.cells, 0.0, 0.0, 0.0
        for i in range(spans.start(1), self.filled):
            heard, missing = heard + cells[i]["count"], missing + cells[i]["missing"]
        for arm in self.arms:
            arm["arrived"] = 0.0
        reported = heard / max(heard + missing, 1.0)
        for span in range(spans.used - 1, -1, -1):
            age = clock - spans.spans[span]["clock"] if span else math.inf
            buckets = self.reports.buckets_passed(age) if missing else 0
            for i in range(spans.start(span), spans.spans[span]["end"]):
                cell, arm = cells[i], self.arms[cells[i]["arm"]]
                self.due[i], self.counted[i] = 1.0, cell["missing"]
                if missing and age < self.expire_after:
                    expected = (cell["count"] + cell["missing"]) * reported
                    arrived = min((cell["count"] - 1.0) / (expected + 1.0), 1.0)
                    arm["arrived"] = max(arm["arrived"], arrived)
                    quicker = self.reports.share_within(cell["arm"], buckets)
                    self.due[i] = max(arm["arrived"], quicker)
                silent += self.due[i] * cell["missing"] * (span > 0)
        for _ in range(3 if missing else 0):  # p and the weights depend on each other
            p, silent = heard / (heard + silent + 1.0), 0.0
            for i in range(spans.start(1), self.filled):
                if cells[i]["missing"]:
                    due = self.due[i]
                    self.counted[i] = cells[i]["missing"] * due * (1.0 - p) / (1.0 - p * due)
                    silent += self.counted[i]

    def overdue(self, cell: int) -> float:
        return float(self.counted[cell] * (self.due[cell] >= _OVERDUE))

    def tally(self) -> None:
        spans, self.heard, self.silent = self.spans, 0.0, 0.0
        for arm in self.arms:
            arm["heard"] = arm["silent"] = arm["later_heard"] = arm["later_silent"] = 0.0
            arm["last_span"] = 0
        for span in range(spans.used - 1, 0, -1):
            for i in range(spans.start(span), spans.spans[span]["end"]):
                count, arm = spans.cells[i]["count"], self.arms[spans.cells[i]["arm"]]
                if count and not arm["last_span"]:
                    arm["last_span"], arm["dry"] = span, arm["silent"]
                arm["heard"] += count
                arm["silent"] += self.overdue(i)
        for arm in self.arms:
            self.heard, self.silent = self.heard + arm["heard"], self.silent + arm["silent"]

    def find_dry(self, needed: float) -> bool:
        """Whether some arm's reports have dried up, or have never started."""
        found = False
        for arm in self.arms:
            silent, heard = arm["silent"] - arm["dry"], arm["heard"]
            if not heard:
                # Where reports are optional, this arm may just get them far less often.
                arm["dry"], others = arm["silent"], self.heard + self.silent - arm["silent"]
                heard = self.heard * max(self.heard / (others + 1.0), 0.2)
                silent = others - heard
            arm["dry"] *= _surprise(arm["dry"], 0.0, silent, heard) > needed
            found |= arm["dry"] > 0.0
        return found

    def are_expected(self) -> bool:
        """Whether some arm nearly always reports, or did until it fell silent."""
        expected = False
        for arm in self.arms:
            expected |= arm["heard"] > 9.0 * (arm["silent"] - arm["dry"] + 2.0)
        return expected

    def is_uneven(self, needed: float) -> bool:
        """Whether some arm's tickets, from some span on, are silent more often than the rest."""
        for i in range(self.filled - 1, self.spans.start(1) - 1, -1):
            arm = self.arms[self.spans.cells[i]["arm"]]
            arm["later_heard"] += self.spans.cells[i]["count"]
            arm["later_silent"] += self.overdue(i)
            if self.overdue(i) and self.stands_out(arm["later_silent"], arm["later_heard"], needed):
                return True
        return False

    def stands_out(self, silent: float, heard: float, needed: float) -> bool:
        return _surprise(silent, heard, self.silent - silent, self.heard - heard) > needed

    def are_successes(self, needed: float) -> bool:
        """Whether the rewards look like clicks or purchases, and not like ratings or a sample."""
        reports, total, spread = self.reports, 0.0, 0.0
        if reports.summed or reports.different == 1:
            return reports.high > 0.0
        if not reports.are_positive() or self.heard >= 3.0 * self.silent:
            return False
        for cell in self.spans.cells[self.spans.start(1) : self.filled]:
            total, spread = total + cell["count"] * cell["mean"], spread + cell["spread"]
        if spread * self.heard <= 1e-18 * total * total:
            return True  # each arm has its price
        amounts = 3.0 * (total / self.heard - reports.low) < reports.high - reports.low
        for arm in self.arms:
            amounts |= self.stands_out(arm["silent"], arm["heard"], needed / 2.0)
        return amounts and not self.are_ratings()

    def are_ratings(self) -> bool:
        """Raters scatter, so arms whose rewards lie far apart have prices of their own."""
        for arm in self.arms:
            arm["count"] = arm["mean"] = arm["spread"] = 0.0
        for cell in self.spans.cells[self.spans.start(1) : self.filled]:
            pool(self.arms[cell["arm"]], cell["count"], cell["mean"], cell["spread"])
        worst, best, scatter = math.inf, 0.0, 0.0
        for arm in self.arms:
            if arm["count"]:
                worst, best = min(worst, arm["mean"]), max(best, arm["mean"])
                scatter = max(scatter, math.sqrt(arm["spread"] / arm["count"]))
        return best - worst < _FAR_APART * scatter and self.reports.are_ratings(worst, best)
