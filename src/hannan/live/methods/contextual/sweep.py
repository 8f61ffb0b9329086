"""Entering tickets in the journal, in the order in which they were issued.

A ticket is entered once it has a reward or is overdue. Were rewards entered as they came, the
model would hear of a batch of clicks before any of the silence that went with them. A reward for
a ticket that has been entered is a revision.
"""

from collections.abc import Iterator, Sequence

from hannan.live.methods.contextual.trainer import wait
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.method import Journal, Method
from hannan.live.model.rows import PENDING, Decision, Example
from hannan.live.model.tickets import MAX_ID

# Its edition is the id of the last ticket entered.
_SWEPT = "swept"
_MOST_ROWS = 1000


class Sweeping(Method):
    """What one worker remembers here decides only how soon a ticket is entered."""

    _reported = 0  # the highest id that it has seen a reward for
    _rewards = 0  # and how many
    _due = 0  # the count of decisions and rewards at which to sweep

    def settled(
        self, model: Knowledge, rows: Sequence[Decision], rewards: Sequence[float] | None
    ) -> None:
        if rewards is not None:
            model.notes += zip(rows, rewards, strict=True)

    def record(self, journal: Journal, model: Knowledge, clock: float) -> None:
        """`model.notes` has each reward with its row as it was."""
        if notes := model.notes:
            last, late = journal.edition(_SWEPT), []
            for row, reward in notes:
                if row.id > self._reported:
                    self._reported = row.id
                if row.id <= last:
                    late.append(_example(model, row, reward, row.reward, 0.0))
            if late:
                journal.add_examples(late)
            self._rewards += len(notes)
        if model.count + self._rewards >= self._due:
            self._sweep(journal, model, clock)

    def _sweep(self, journal: Journal, model: Knowledge, clock: float) -> None:
        step, most = 2 * wait(model.count), _MOST_ROWS + 10 * len(model.notes)
        self._due, examples = model.count + self._rewards + step - 1, []
        # Silence is news once a quarter of the rewards would have come. But they may be loaded in
        # bulk, so a later ticket must have had its own, or else the wait must be unheard of.
        soon, late = model.delay(0.25), 2 * model.delay(1.0)
        for row in _rows(journal, journal.edition(_SWEPT), step):
            reward, silence = row.reward, None
            if reward is None:
                patience = soon if row.id < self._reported else late
                if row.status == PENDING and clock - row.clock <= patience:
                    break
                reward, silence = model.silence_of(row.arm)
            examples.append(_example(model, row, reward, silence, 1.0))
            if len(examples) == most:
                self._due = 0
                break
        if examples:
            journal.add_examples(examples)
            journal.set_blob(_SWEPT, examples[-1].id, b"")


def _example(
    model: Knowledge, row: Decision, reward: float | None, before: float | None, weight: float
) -> Example:
    arm = model.roster.by_name.get(row.arm)
    # The arm may have been removed long ago, or have since returned.
    first, features = (arm.first, arm.features) if arm and arm.first <= row.number else (0, None)
    return Example(row.id, row.number, row.arm, first, reward, before, weight, features)


def _rows(journal: Journal, after: int, limit: int) -> Iterator[Decision]:
    while rows := journal.decisions(after, MAX_ID, limit):
        yield from rows
        after, limit = rows[-1].id, min(2 * limit, _MOST_ROWS)
