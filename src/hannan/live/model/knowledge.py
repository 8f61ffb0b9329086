"""What methods and analyses read: the arms, the evidence, and what follows from it."""

import math
from typing import Any

import numpy as np

from hannan.core.jit.state import entry_point
from hannan.live.model.evidence import Evidence
from hannan.live.model.roster import Roster
from hannan.live.model.rows import Arm
from hannan.live.model.settings import Settings
from hannan.live.model.silence import IGNORED, REPORTING, Silence
from hannan.live.model.spans import MOST_SPANS
from hannan.live.model.standing import LEVEL, SAMPLE, SHARED, STANDING, Standing

# A large model is read afresh after one change for each so many of its cells, or after a second.
_CELLS_A_CHANGE = 4000


class Knowledge:
    """It works out the reading of silence and the arms' standing when they are needed.

    Attributes:
        records, decisions, own: The evidence's, with a row for each arm.
        count: The decisions so far.
        clock: The reading of the clock at which tickets are judged.
        notes: Whatever the method has yet to store.
    """

    def __init__(self, settings: Settings, arms: list[Arm]) -> None:
        self.settings, self.roster = settings, Roster(arms)
        self.evidence = evidence = Evidence.empty([arm.first for arm in self.roster.present])
        self.records, self.decisions, self.own = evidence.records, evidence.decisions, evidence.own
        self.count, self.clock, self.notes = 0, 0.0, list[Any]()
        floor, ceiling = settings.feedback_range or (-math.inf, math.inf)
        self._silence = Silence(
            spans=evidence.spans,
            reports=evidence.reports,
            expire_after=settings.expire_after,
            stated=math.nan if settings.expired_reward is None else settings.expired_reward,
            floor=floor,
            ceiling=ceiling,
        )
        self._standing = Standing(
            spans=evidence.spans, silence=self._silence, levels=np.zeros(MOST_SPANS, LEVEL)
        )
        self._read = entry_point(self._silence, "read", 0.0, 0)
        self._work_out = entry_point(self._standing, "work_out", evidence.decisions, 0, 0.0, 0.0)
        # The decisions and rewards since the last reading, and how many that may outlast.
        self._changes, self._most_changes = math.inf, 0.0
        self._read_at, self._shared = 0.0, math.nan

    def age(self, clock: float) -> None:
        """Judge the silent tickets as of this reading of the clock."""
        self.clock, self._changes = clock, math.inf

    def delay(self, share: float) -> float:
        """The seconds within which that share of all reports came, or infinity before the first."""
        reports = self.evidence.reports
        return reports.delay(-1, share) if reports.delays[-1, -1] else math.inf

    def silence(self) -> Silence:
        if self._changes > self._most_changes:
            self._read_silence()
        return self._silence

    def silence_value(self) -> float | None:
        """What a ticket without a reward stands for, or None if it is ignored."""
        if self.settings.expired_reward is not None:
            return self.settings.expired_reward
        return None if (silence := self.silence()).reading == IGNORED else silence.reward

    def silence_of(self, arm: str) -> tuple[float | None, float | None]:
        """The reward if only this arm's silence counts, and the `silence_value`."""
        value, position = self.silence_value(), self.roster.positions.get(arm)
        dry = value is None and position is not None and self._silence.arms["dry"][position]
        return self._silence.reward if dry else None, value

    def standing(self, shared: float = SHARED) -> Standing:
        """See `Standing.work_out`. The result lasts until the next call."""
        if self._shared != shared or self._changes > self._most_changes:
            self._read_silence()  # which must match the cells, one by one
            self._work_out(self.decisions, self.count, shared, self.settings.discount)
            self._shared = shared
        return self._standing

    def _read_silence(self) -> None:
        standing, silence = self._standing, self._silence
        if len(silence.due) < (cells := len(silence.spans.cells)):
            silence.due, silence.counted = np.zeros((2, cells))
            standing.samples = np.zeros(cells, SAMPLE)
        if len(silence.arms) != (arms := len(self.roster.names)):
            standing.arms, standing.space = np.zeros(arms, STANDING), np.zeros((2, arms))
            silence.arms = np.zeros(arms, REPORTING)
        self._read(self.clock, self.count)
        self._changes, self._most_changes = 0, silence.filled / _CELLS_A_CHANGE
        self._read_at, self._shared = self.clock, math.nan
