"""How each arm has done of late, and which are in trouble."""

import math
from typing import NamedTuple

import numpy as np

from hannan.core.arrays import Vector
from hannan.core.text import format_cell
from hannan.live.model.model import Model
from hannan.live.model.silence import ONLY_FAILURES, threshold
from hannan.live.model.spans import Records, span_of_cells
from hannan.live.model.standing import STILL

# Recent means the last tenth of the decisions, or as many more as give an arm so many rewards,
# and a mean that is right to a tenth. It never reaches back past a change.
_RECENT_SHARE, _RECENT_REWARDS, _RECENT_ERROR = 0.1, 30, 0.1


class Trends(NamedTuple):
    rewards: Vector  # each arm's recent mean
    shares: Vector  # of the recent decisions
    notes: dict[int, str]  # by position, for the arms in trouble
    best: int | None  # the best arm now, if their order may have changed


def read_trends(model: Model) -> Trends:
    outlook, contextual = model.outlook, model.method.uses_context
    standing = outlook.standing(STILL)
    samples, arms = standing.samples[: standing.filled].copy(), len(standing.arms)
    low, width = standing.low, standing.high - standing.low
    since = outlook.standing(math.inf).arms["since"].copy()
    shared = outlook.standing().arms
    # With a context, an arm's rewards also change with the occasions that it is chosen for.
    changed = (shared["since"] > 0) & (not contextual)
    moved = changed.any() or (standing.drifting and not contextual)
    best = int(np.where(shared["count"] > 0, shared["mean"], -1.0).argmax()) if moved else None

    kept = samples["span"] >= since[samples["arm"]]
    count, now, own_variance = _moments(samples[kept], arms)
    earlier, before, variance = _moments(samples[~kept], arms)
    fall, leading = before - now, now >= np.nanmax(now, initial=0.0)
    with np.errstate(all="ignore"):
        plain = fall**2 > threshold(model.count) * variance * (1 / count + 1 / earlier)
        enough = np.fmax(own_variance / (_RECENT_ERROR * now) ** 2, _RECENT_REWARDS)
    # A fall that the best arm has outlasted is its new normal.
    lasting = (count <= earlier) | ~leading | (now == 0)
    failing = (fall > 0) & plain & (changed | (fall**2 > variance) | (4 * now < before)) & lasting
    notes = {
        at: f"its rewards have fallen from {format_cell(float(low + width * before[at]))} to "
        f"{format_cell(float(low + width * now[at]))}"
        for at in np.flatnonzero(failing).tolist()
    }
    silence = outlook.silence()
    if silence.reading != ONLY_FAILURES:
        for at in np.flatnonzero(dry := silence.arms["dry"]).tolist():
            notes[at] = f"it is silent: its last {dry[at]:,.0f} tickets have had no reward"

    spans = model.evidence.spans
    firsts, cells = spans.spans["first"][: spans.used], spans.cells[: len(samples)]
    start = max(int(np.searchsorted(firsts, (1 - _RECENT_SHARE) * model.count, "right")) - 1, 1)
    lately = span_of_cells(spans) >= start
    made = np.bincount(cells["arm"], (cells["count"] + cells["missing"]) * lately, arms)
    shares = (made + (not made.any())) / (made.sum() or arms)
    recent = (
        kept & (samples["span"] > 0) & (lately | (_later_counts(samples) < enough[samples["arm"]]))
    )
    rewards = low + width * _moments(samples[recent], arms)[1]
    return Trends(rewards, shares.astype(float), notes, best)


def _moments(samples: Records, arms: int) -> tuple[Vector, Vector, Vector]:
    """Each arm's count, mean and variance."""
    count, total = (np.bincount(samples["arm"], samples[name], arms) for name in ("count", "sum"))
    with np.errstate(all="ignore"):
        means = total / count
        between = (samples["sum"] - samples["count"] * means[samples["arm"]]) ** 2 / samples[
            "count"
        ]
        spread = np.bincount(samples["arm"], samples["spread"] + np.nan_to_num(between), arms)
        return count.astype(float), means, spread / count


def _later_counts(samples: Records) -> Vector:
    """For each sample, how many rewards its arm has in later spans."""
    order = np.argsort(samples["arm"], kind="stable")
    arms, running = samples["arm"][order], np.cumsum(samples["count"][order])
    later = np.empty(len(samples))
    later[order] = running[np.searchsorted(arms, arms, "right") - 1] - running
    return later
