"""The rows of a log that have no reward, read as a Decider reads its silent tickets."""

import math

import numpy as np

from hannan.core.arrays import Integers, Mask, Vector
from hannan.core.text import format_cell
from hannan.live.model import silence as readings
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.reports import MOST_GRADES
from hannan.live.model.rows import Arm
from hannan.live.model.settings import Settings
from hannan.live.model.spans import CELL

_WHY = {
    readings.STATED: "which is the expired_reward",
    readings.ONLY_SUCCESSES: "as only successes seem to be reported",
    readings.ONLY_FAILURES: "as only failures seem to be reported",
    readings.TIME_OUTS: "as reports are the rule, and some arm's are missing",
}


def meaning_of_silence(silence: readings.Silence) -> str:
    if why := _WHY.get(silence.reading):
        return f"A missing reward counts as {format_cell(silence.reward)}, {why}."
    return "A missing reward is ignored, unless its arm has stopped reporting."


class Reading:
    """What silence meant to a Decider at one moment.

    Attributes:
        counts: Whether it counts everywhere.
        patience: The seconds after which a reward is overdue.
        words: The reading in a sentence.
    """

    def __init__(self, model: Knowledge) -> None:
        silence, names = model.silence(), np.array(model.roster.names)
        self.counts, self.words = silence.reading != readings.IGNORED, meaning_of_silence(silence)
        self.patience, dry = silence.reports.patience(), silence.arms["dry"] > 0
        # An arm that has never reported may only be slow.
        awaited = dry & (silence.arms["heard"] == 0) & (silence.reading != readings.STATED)
        if silence.reading in (readings.ONLY_SUCCESSES, readings.ONLY_FAILURES):
            awaited &= model.records["expired"] == 0
        self._reward, self._dry, self._awaited = silence.reward, names[dry], names[awaited]

    def filled(self, names: list[str], arms: Integers, rewards: Vector) -> Vector:
        """The rewards of rows in order of time, with silence filled in where it counts."""
        counted = self.counts | np.isin(names, self._dry)[arms] & _after_last_report(arms, rewards)
        counted &= np.isnan(rewards) & ~np.isin(names, self._awaited)[arms]
        return np.where(counted, self._reward, rewards)


def table_reading(
    names: list[str], arms: Integers, rewards: Vector, settings: Settings | None = None
) -> Reading:
    """For rows in order of time. Those after the last report may be waiting, and say nothing."""
    end = np.flatnonzero(~np.isnan(rewards)).max(initial=-1) + 1
    arms, rewards, n = arms[:end], rewards[:end], len(names)
    model = Knowledge(settings or Settings(), [Arm(name, 0) for name in names])
    model.count, model.clock, model.records["expired"] = int(end), math.inf, 1
    # Two spans will do: up to each arm's last report, and after it.
    spans, cells = model.evidence.spans, np.zeros(2 * n, CELL)
    spans.cells, spans.used, spans.spans["end"][:3] = cells, 3, (0, n, 2 * n)
    cell, heard = arms + n * _after_last_report(arms, rewards), ~np.isnan(rewards)
    cells["arm"], cells["missing"] = np.arange(2 * n) % n, np.bincount(cell, ~heard, 2 * n)
    cell, rewards = cell[heard], rewards[heard]
    cells["count"] = np.bincount(cell, minlength=2 * n)
    cells["mean"] = np.bincount(cell, rewards, 2 * n) / np.maximum(cells["count"], 1)
    cells["spread"] = np.bincount(cell, (rewards - cells["mean"][cell]) ** 2, 2 * n)
    values = np.unique(rewards).tolist()
    for reward in values[:MOST_GRADES] + values[-1:]:
        model.evidence.reports.see(reward)
    return Reading(model)


def _after_last_report(arms: Integers, rewards: Vector) -> Mask:
    last, heard = np.full(arms.max(initial=0) + 1, -1), np.flatnonzero(~np.isnan(rewards))
    np.maximum.at(last, arms[heard], heard)
    return np.arange(len(arms)) > last[arms]
