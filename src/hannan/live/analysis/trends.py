"""How each arm has done of late, and which are in trouble."""

import math
from typing import NamedTuple

import numpy as np

from hannan.core.arrays import Mask, Vector
from hannan.core.text import format_cell
from hannan.live.model.model import Model
from hannan.live.model.silence import ONLY_FAILURES, threshold
from hannan.live.model.spans import Records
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
    standing, contextual = model.standing(STILL), model.method.uses_context
    samples, arms = standing.samples[: standing.filled].copy(), len(standing.arms)
    kept = samples["span"] >= model.standing(math.inf).arms["since"][samples["arm"]]
    among_others = model.standing().arms
    # With a context, an arm's rewards also change with the occasions that it is chosen for.
    changed, best = (among_others["since"] > 0) & (not contextual), None
    if changed.any() or (standing.drifting and not contextual):
        best = int(np.where(among_others["count"] > 0, among_others["mean"], -1.0).argmax())

    def unscaled(means: Vector) -> Vector:
        return standing.low + (standing.high - standing.low) * means

    now, before = _moments(samples[kept], arms), _moments(samples[~kept], arms)
    was, has = (unscaled(moments.mean).tolist() for moments in (before, now))
    notes = {
        at: f"its rewards have fallen from {format_cell(was[at])} to {format_cell(has[at])}"
        for at in np.flatnonzero(_failing(before, now, changed, model.count)).tolist()
    }
    if (silence := model.silence()).reading != ONLY_FAILURES:
        for at in np.flatnonzero(dry := silence.arms["dry"]).tolist():
            notes[at] = f"it is silent: its last {dry[at]:,.0f} tickets have had no reward"

    spans = model.evidence.spans
    firsts, cells = spans.spans["first"][: spans.used], spans.cells[: len(samples)]
    start = max(int(np.searchsorted(firsts, (1 - _RECENT_SHARE) * model.count, "right")) - 1, 1)
    lately = samples["span"] >= start
    made = np.bincount(cells["arm"], (cells["count"] + cells["missing"]) * lately, arms)
    shares = (made + (not made.any())) / (made.sum() or arms)
    with np.errstate(all="ignore"):
        enough = np.fmax(now.variance / (_RECENT_ERROR * now.mean) ** 2, _RECENT_REWARDS)
    lately |= (samples["span"] > 0) & (_later_counts(samples) < enough[samples["arm"]])
    recent = _moments(samples[kept & lately], arms).mean
    return Trends(unscaled(recent), shares.astype(float), notes, best)


class _Moments(NamedTuple):
    rewards: Vector
    mean: Vector
    variance: Vector


def _moments(samples: Records, arms: int) -> _Moments:
    arm, counts, sums = samples["arm"], samples["count"], samples["sum"]
    count = np.bincount(arm, counts, arms).astype(float)
    with np.errstate(all="ignore"):
        mean = np.bincount(arm, sums, arms) / count
        between = np.nan_to_num((sums - counts * mean[arm]) ** 2 / counts)
        return _Moments(count, mean, np.bincount(arm, samples["spread"] + between, arms) / count)


def _failing(before: _Moments, now: _Moments, changed: Mask, decisions: int) -> Mask:
    """The arms whose rewards have plainly fallen: alone, or together with others but far."""
    fall = before.mean - now.mean
    with np.errstate(all="ignore"):
        noise = before.variance * (1 / now.rewards + 1 / before.rewards)
    plain = (fall > 0) & (fall**2 > threshold(decisions) * noise)
    far = (fall**2 > before.variance) | (4 * now.mean < before.mean)
    # A fall that the best arm has outlasted is its new normal.
    best = (now.mean >= np.nanmax(now.mean, initial=0.0)) & (now.mean > 0)
    failing: Mask = plain & (changed | far) & ~(best & (now.rewards > before.rewards))
    return failing


def _later_counts(samples: Records) -> Vector:
    """For each sample, how many rewards its arm has in later spans."""
    order = np.argsort(samples["arm"], kind="stable")
    arms, running = samples["arm"][order], np.cumsum(samples["count"][order])
    later = np.empty(len(samples))
    later[order] = running[np.searchsorted(arms, arms, "right") - 1] - running
    return later
