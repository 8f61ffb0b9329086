"""How the arms stand now: their rewards, less what all shared, since each one last changed."""

import math
from typing import Any

import numpy as np

from hannan.core.arrays import Integers, Matrix
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State
from hannan.live.model.silence import IGNORED, Silence, threshold
from hannan.live.model.spans import Records, Spans

# The belief that the level which all arms share in a span is 0, as a number of rewards.
SHARED, STILL = 10.0, 0.0
# The most that one reward can add to a squared z-score, so that none can pass for a change.
_ONE_REWARD = 8.0
_MOST_CUTS = 16
_SWEEPS = 2
# Other arms have moved with one if they went this share of its way, and two standard errors.
_TOGETHER = 0.3

SAMPLE = np.dtype(
    [("arm", "<i8"), ("span", "<i8"), *((name, "<f8") for name in ("count", "sum", "spread"))]
)
LEVEL = np.dtype([(name, "<f8") for name in ("level", "share", "excess", "noise", "weight")])
_SUMS = ("count", "sum", "spread", "information", "residual")
STANDING = np.dtype(
    [
        ("decisions", "<i8"),
        ("since", "<i8"),  # the first span that counts
        *((name, "<f8") for name in _SUMS),  # over those spans
        *((f"later_{name}", "<f8") for name in _SUMS),  # running, from the newest
        ("mean", "<f8"),  # with the shared level taken out
        ("weight", "<f8"),  # the count, after fading
        ("waiting", "<f8"),  # tickets that count for nothing yet, after fading
        ("rise", "<f8"),  # the squared z-score of its plainest improvement
        ("risen_to", "<f8"),
        ("failed", "<i8"),  # 1 while it is too far behind to be tried for `winner`'s sake
    ]
)


@inline_kernel
def _z_squared(difference: float, variance: float, reciprocals: float) -> float:
    square = difference * difference
    return square / (max(variance, square / _ONE_REWARD) * reciprocals)


@inline_kernel
def _spread_about(sample: Any, arm: Any) -> float:
    """The squared distances of a sample's rewards from its arm's mean, without cancellation."""
    if not sample["count"]:
        return 0.0
    distance = sample["sum"] / sample["count"] - arm["sum"] / arm["count"]
    return float(sample["spread"] + sample["count"] * distance * distance)


class Standing(State):
    """All of this is worked out afresh from the spans, so a change that was imagined heals.

    Rewards are scaled to [0, 1], from `low` to `high`. While those are equal nothing is known.
    """

    spans: Spans
    silence: Silence
    arms: Records = np.zeros(0, STANDING)
    samples: Records = np.zeros(0, SAMPLE)  # the cells, scaled, with their silence counted in
    levels: Records  # of the spans
    space: Matrix = np.zeros((2, 0))  # two rows for a method to work in
    filled: int = 0
    inherited: float = 0.0  # the rewards in span 0
    decisions: int = 0
    low: float = 0.0
    high: float = 0.0
    answered: float = 1.0  # the share of tickets that teach something
    drifting: bool = False

    def work_out(self, drawn: Integers, decisions: int, shared: float, discount: float) -> None:
        """`shared` is SHARED, infinite to judge each arm by itself, or STILL to seek no change."""
        self.decisions, self.inherited, self.drifting = decisions, 0.0, False
        for position in range(len(self.arms)):
            arm = self.arms[position]
            arm["since"], arm["rise"], arm["decisions"] = 0, 0.0, drawn[position]
        self.gather()
        if shared != STILL:
            self.follow(shared)
        self.weigh(discount)
        self.mark_failed()

    def gather(self) -> None:
        spans, silence = self.spans, self.silence
        low, high, self.filled = silence.reports.low, silence.reports.high, silence.filled
        for i in range(self.filled):
            if silence.counted[i]:
                low, high = min(low, silence.reward), max(high, silence.reward)
        self.low, self.high = (low, high) if low <= high else (0.0, 0.0)
        ignored = silence.silent if silence.reading == IGNORED else 0.0
        self.answered = (silence.heard + 1.0) / (silence.heard + ignored + 1.0)
        scale = 1.0 / (high - low) if low < high else 0.0
        quiet, within, total = (silence.reward - self.low) * scale, 0.0, 1e-9
        for span in range(spans.used - 1, -1, -1):
            for i in range(spans.start(span), spans.spans[span]["end"]):
                cell, sample, silent = spans.cells[i], self.samples[i], silence.counted[i]
                count, mean = cell["count"], (cell["mean"] - self.low) * scale
                sample["arm"], sample["span"], sample["count"] = cell["arm"], span, count + silent
                sample["sum"], sample["spread"] = count * mean, cell["spread"] * scale * scale
                if silent:
                    sample["sum"] += silent * quiet
                    sample["spread"] += (mean - quiet) ** 2 * count * silent / (count + silent)
                within, total = within + sample["spread"], total + sample["count"]
                self.inherited += count * (span == 0)
            self.levels[span]["noise"] = max(within / total, 1e-24)
            self.levels[span]["level"] = 0.0

    def follow(self, shared: float) -> None:
        """Drop each arm's samples from before its last change."""
        needed = threshold(self.decisions) + math.log(max(len(self.arms) / 10.0, 1.0))
        for cuts in range(_MOST_CUTS + 1):
            self.fit(shared)
            changed, since = self.plainest_change(needed)
            if changed < 0 or cuts == _MOST_CUTS:
                break
            self.arms[changed]["since"] = since
            for i in range(self.spans.start(since)):
                sample = self.samples[i]
                if sample["arm"] == changed:
                    sample["count"] = sample["sum"] = sample["spread"] = 0.0

    def fit(self, shared: float) -> None:
        """Fit reward = the arm's mean + the span's level, by turns."""
        samples, levels = self.samples[: self.filled], self.levels[: self.spans.used]
        for arm in self.arms:
            arm["count"] = arm["sum"] = arm["spread"] = arm["information"] = arm["residual"] = 0.0
        for span in levels:
            span["share"], span["level"] = shared, 0.0
        for sample in samples:
            arm = self.arms[sample["arm"]]
            arm["count"] += sample["count"]
            arm["sum"] += sample["sum"]
            levels[sample["span"]]["share"] += sample["count"]
        for span in levels:
            span["share"] = 1.0 / span["share"]
        for _ in range(_SWEEPS):
            for arm in self.arms:
                arm["mean"] = arm["sum"]
            for sample in samples:
                shift = sample["count"] * levels[sample["span"]]["level"]
                self.arms[sample["arm"]]["mean"] -= shift
            for arm in self.arms:
                arm["mean"] /= max(arm["count"], 1e-9)
            for span in levels:
                span["excess"] = 0.0
            for sample in samples:
                expected = sample["count"] * self.arms[sample["arm"]]["mean"]
                levels[sample["span"]]["excess"] += sample["sum"] - expected
            for span in levels:
                span["level"] = span["excess"] * span["share"]
        for sample in samples:
            arm, span, count = self.arms[sample["arm"]], levels[sample["span"]], sample["count"]
            arm["spread"] += _spread_about(sample, arm)
            arm["information"] += count * (1.0 - count * span["share"])
            arm["residual"] += sample["sum"] - count * (arm["mean"] + span["level"])

    def plainest_change(self, needed: float) -> tuple[int, int]:
        """The arm whose place among the others changed most plainly, or -1, and the span."""
        plainest, changed, since = needed, -1, 0
        widest, drifter, turn, drift = needed, -1, 0, 0.0
        for arm in self.arms:
            arm["later_count"] = arm["later_sum"] = arm["later_spread"] = 0.0
            arm["later_information"] = arm["later_residual"] = arm["rise"] = 0.0
        for i in range(self.filled - 1, -1, -1):
            sample, count = self.samples[i], self.samples[i]["count"]
            arm, span = self.arms[sample["arm"]], self.levels[sample["span"]]
            arm["later_count"] += count
            if not count or arm["count"] - arm["later_count"] < 0.5:
                continue
            arm["later_sum"] += sample["sum"]
            arm["later_spread"] += _spread_about(sample, arm)
            arm["later_information"] += count * (1.0 - count * span["share"])
            arm["later_residual"] += sample["sum"] - count * (arm["mean"] + span["level"])
            before, after = 1.0 / (arm["count"] - arm["later_count"]), 1.0 / arm["later_count"]
            was, now = (arm["sum"] - arm["later_sum"]) * before, arm["later_sum"] * after
            usual = arm["sum"] / arm["count"]
            variance = max(
                (arm["spread"] - arm["later_spread"]) * before - (was - usual) ** 2,
                arm["later_spread"] * after - (now - usual) ** 2,
                span["noise"],
            )
            if 4 * self.spans.spans[sample["span"]]["first"] <= 3 * self.decisions:
                score = _z_squared(now - was, variance, before + after)
                if score > widest:
                    widest, drifter, turn, drift = score, sample["arm"], sample["span"], now - was
            before = 1.0 / (arm["information"] - arm["later_information"])
            after = 1.0 / arm["later_information"]
            lately = arm["later_residual"] * after
            step = lately - (arm["residual"] - arm["later_residual"]) * before
            score = _z_squared(step, variance, before + after)
            if score > plainest:
                plainest, changed, since = score, sample["arm"], sample["span"]
            if step > 0.0 and score > arm["rise"]:
                arm["rise"], arm["risen_to"] = score, arm["mean"] + lately
        if drifter >= 0 and not self.drifting:
            self.drifting = not self.others_moved_too(self.spans.start(turn), drifter, drift)
        return changed, since

    def others_moved_too(self, first: int, drifter: int, drift: float) -> bool:
        """Whether the other arms' rewards, from the sample `first` on, followed one arm's drift."""
        for arm in self.arms:
            arm["later_count"] = arm["later_sum"] = 0.0
        for sample in self.samples[first : self.filled]:
            self.arms[sample["arm"]]["later_count"] += sample["count"]
            self.arms[sample["arm"]]["later_sum"] += sample["sum"]
        moved = weight = 0.0
        for position in range(len(self.arms)):
            arm = self.arms[position]
            if position != drifter and arm["count"]:
                part = arm["later_count"] / arm["count"]
                moved += arm["later_sum"] - part * arm["sum"]
                weight += arm["later_count"] * (1.0 - part)
        plain = moved * moved > 4.0 * self.levels[0]["noise"] * weight
        return bool(plain and moved / drift > _TOGETHER * weight)

    def weigh(self, discount: float) -> None:
        """Set each arm's `weight`, `mean` and `waiting`. While arms drift apart, the past fades."""
        spans = self.spans
        for at in range(spans.used):
            middle = spans.spans[at]["first"] + 0.5 * (spans.spans[at]["width"] - 1) if at else 0.0
            weight = math.pow(discount, self.decisions - middle) if discount < 1.0 else 1.0
            fading = (middle + 1.0) / (self.decisions + 1.0) if self.drifting else 1.0
            self.levels[at]["weight"] = weight * fading
        for arm in self.arms:
            arm["weight"] = arm["mean"] = arm["waiting"] = 0.0
        for i in range(self.filled):
            sample, cell = self.samples[i], spans.cells[i]
            arm, span = self.arms[sample["arm"]], self.levels[sample["span"]]
            arm["weight"] += span["weight"] * sample["count"]
            arm["mean"] += span["weight"] * (sample["sum"] - sample["count"] * span["level"])
            arm["waiting"] += span["weight"] * (cell["count"] + cell["missing"] - sample["count"])
        for arm in self.arms:
            arm["mean"] = min(max(arm["mean"] / max(arm["weight"], 1e-300), 0.0), 1.0)

    def mark_failed(self) -> None:
        """An arm has failed if it is far behind, since a change or for longer than a test needs."""
        noise, best = self.levels[0]["noise"], 0.0
        for arm in self.arms:
            best = max(best, arm["mean"] - 2.0 * math.sqrt(noise / max(arm["count"], 1e-300)))
        needed = 3.0 * threshold(self.decisions)
        for arm in self.arms:
            gap = max(best - arm["mean"], 0.0)
            far = gap * gap > noise or 4.0 * arm["mean"] < best
            shown = min(arm["count"], arm["decisions"]) * min(gap * gap / noise, 1.0)
            arm["failed"] = far and (arm["since"] > 0 or shown > needed)
