"""The rows of a log that have no reward, read as a Decider reads its silent tickets."""

import math
from typing import NamedTuple, Self

import numpy as np

from hannan.core.arrays import Integers, Mask, Vector
from hannan.core.text import format_cell
from hannan.live.model import silence as readings
from hannan.live.model.evidence import Evidence
from hannan.live.model.model import Model
from hannan.live.model.outlook import Outlook
from hannan.live.model.reports import MOST_GRADES
from hannan.live.model.settings import Settings
from hannan.live.model.spans import CELL, SPAN

_WHY = {
    readings.STATED: "which is the expired_reward",
    readings.ONLY_SUCCESSES: "as only successes seem to be reported",
    readings.ONLY_FAILURES: "as only failures seem to be reported",
    readings.TIME_OUTS: "as reports are the rule, and some arm's are missing",
}


class Reading(NamedTuple):
    """What silence means.

    Attributes:
        reward: What it stands for, where it counts.
        counts: Whether it counts everywhere.
        patience: The seconds after which a reward is overdue.
        words: The reading in a sentence.
        dry: The arms for which it counts anyway, since their last report.
        awaited: Those of them that have never reported, and may only be slow.
    """

    reward: float
    counts: bool
    patience: float
    words: str
    dry: list[str]
    awaited: list[str]

    @classmethod
    def of(cls, silence: readings.Silence, names: list[str], expired: Mask) -> Self:
        """`expired` marks the arms that have had a ticket expire."""
        dry = silence.arms["dry"] > 0
        awaited = dry & (silence.arms["heard"] == 0) & (silence.reading != readings.STATED)
        if silence.reading in (readings.ONLY_SUCCESSES, readings.ONLY_FAILURES):
            awaited &= ~expired
        words = "A missing reward is ignored, unless its arm has stopped reporting."
        if why := _WHY.get(silence.reading):
            words = f"A missing reward counts as {format_cell(silence.reward)}, {why}."
        listed = (np.array(names)[mask].tolist() for mask in (dry, awaited))
        return cls(silence.reward, bool(why), silence.reports.patience(), words, *listed)

    def filled(self, names: list[str], arms: Integers, rewards: Vector) -> Vector:
        """The rewards of rows in order of time, with silence filled in where it counts."""
        counted = self.counts | np.isin(names, self.dry)[arms] & _after_last_report(arms, rewards)
        counted &= np.isnan(rewards) & ~np.isin(names, self.awaited)[arms]
        return np.where(counted, self.reward, rewards)


def model_reading(model: Model) -> Reading:
    return Reading.of(model.outlook.silence(), model.roster.names, model.records["expired"] > 0)


def table_reading(names: list[str], arms: Integers, rewards: Vector, settings: Settings) -> Reading:
    """For rows in order of time. Those after the last report may be waiting, and say nothing."""
    end = np.flatnonzero(~np.isnan(rewards)).max(initial=-1) + 1
    arms, rewards, n = arms[:end], rewards[:end], len(names)
    # Two spans will do: up to each arm's last report, and after it.
    cell, heard = arms + n * _after_last_report(arms, rewards), ~np.isnan(rewards)
    evidence, cells = Evidence.empty(np.ones(n, np.int64)), np.zeros(2 * n, CELL)
    cells["arm"], cells["missing"] = np.arange(2 * n) % n, np.bincount(cell, ~heard, 2 * n)
    cell, rewards = cell[heard], rewards[heard]
    cells["count"] = np.bincount(cell, minlength=2 * n)
    cells["mean"] = np.bincount(cell, rewards, 2 * n) / np.maximum(cells["count"], 1)
    cells["spread"] = np.bincount(cell, (rewards - cells["mean"][cell]) ** 2, 2 * n)
    spans = evidence.spans
    spans.cells, spans.spans, spans.used = cells, np.zeros(3, SPAN), 3
    spans.spans["end"], spans.spans["clock"], evidence.count = (0, n, 2 * n), -math.inf, int(end)
    values = np.unique(rewards).tolist()
    for reward in values[:MOST_GRADES] + values[-1:]:
        evidence.reports.see(reward)
    return Reading.of(Outlook(evidence, settings).silence(), names, np.ones(n, bool))


def _after_last_report(arms: Integers, rewards: Vector) -> Mask:
    last, heard = np.full(arms.max(initial=0) + 1, -1), np.flatnonzero(~np.isnan(rewards))
    np.maximum.at(last, arms[heard], heard)
    return np.arange(len(arms)) > last[arms]
