"""The reading of silence and the arms' standing, worked out when they are needed."""

import math

import numpy as np

from hannan.core.jit.state import entry_point
from hannan.live.model.evidence import Evidence
from hannan.live.model.settings import Settings
from hannan.live.model.silence import REPORTING, Silence
from hannan.live.model.standing import LEVEL, SAMPLE, SHARED, STANDING, Standing

# A large model is read afresh after one change for each so many of its cells, or after a second.
_CELLS_A_CHANGE = 4000


class Outlook:
    """It remembers its answers for as long as they hold.

    Attributes:
        clock: The reading of the clock at which tickets are judged.
        changes: The decisions and rewards since they last were.
        latest: What `standing` fills in and returns, for compiled code to hold on to.
    """

    def __init__(self, evidence: Evidence, settings: Settings) -> None:
        self.clock, self.changes = 0.0, math.inf
        self._evidence, self._discount = evidence, settings.discount
        self._silence = Silence.over(evidence.spans, evidence.reports, settings)
        self.latest = Standing.over(self._silence)
        self._read_at, self._shared, self._resized = 0.0, math.nan, True
        self._read = entry_point(self._silence, "read", 0.0, 0)
        self._work_out = entry_point(self.latest, "work_out", evidence.decisions, 0, 0.0, 0.0)

    def move_to(self, clock: float) -> None:
        self.changes += math.inf if clock - self._read_at > 1.0 else clock != self.clock
        self.clock = clock

    def silence(self) -> Silence:
        if self.changes * _CELLS_A_CHANGE > self.latest.filled:
            self._read_silence(self._evidence.count)
        return self._silence

    def standing(self, shared: float = SHARED) -> Standing:
        """See `Standing.work_out`. The result lasts until the next call."""
        if self._shared != shared or self.changes * _CELLS_A_CHANGE > self.latest.filled:
            count = self._evidence.count
            if self.changes:  # the reading must match the cells, one by one
                self._read_silence(count)
            self._work_out(self._evidence.decisions, count, shared, self._discount)
            self._shared = shared
        return self.latest

    def resized(self) -> None:
        """Note a change in the size of the evidence. Arms may change often between readings."""
        self.changes, self._resized = math.inf, True

    def _read_silence(self, count: int) -> None:
        if self._resized:
            self._make_room()
        self._read(self.clock, count)
        self.changes, self._read_at, self._shared = 0, self.clock, math.nan

    def _make_room(self) -> None:
        standing, silence, spans = self.latest, self._silence, self._evidence.spans
        if len(standing.samples) < (cells := len(spans.cells)):
            silence.due, silence.counted = np.zeros((2, cells))
            standing.samples = np.zeros(cells, SAMPLE)
        if len(standing.levels) < len(spans.spans):
            standing.levels = np.zeros(len(spans.spans), LEVEL)
        if len(standing.arms) != (arms := len(self._evidence.records)):
            standing.arms, standing.space = np.zeros(arms, STANDING), np.zeros((2, arms))
            silence.arms = np.zeros(arms, REPORTING)
        self._resized = False
