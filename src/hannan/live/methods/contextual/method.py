"""The contextual method in one worker.

Every worker learns from the journal by itself. Now and then one stores its model as a snapshot,
from which new workers start, and so do any that have fallen far behind.
"""

import collections
import functools
import itertools
import os
import threading
from typing import Any

from hannan.core.arrays import Integers, Vector
from hannan.live.methods.contextual import snapshot
from hannan.live.methods.contextual.explain import explain
from hannan.live.methods.contextual.learner import identity
from hannan.live.methods.contextual.sweep import Sweeping
from hannan.live.methods.contextual.terms import units
from hannan.live.methods.contextual.trainer import SLICE, Trainer, wait
from hannan.live.model.contexts import EMPTY
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.method import Journal, Shelf
from hannan.live.model.settings import Settings
from hannan.live.model.tickets import MAX_ID

SNAPSHOT = "contextual"
# Its edition is the place up to which pruning has emptied the journal.
_ERASED = "erased"
# A snapshot waits for so many examples, and for one for each so many of the last one's bytes.
_EXAMPLES_UNSAVED, _BYTES_AN_EXAMPLE = 500, 1000


class Contextual(Sweeping):
    """Threads may share it."""

    most_arms = 10_000
    uses_context = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.trainer = Trainer(discount=settings.discount)
        self._saved, self._most_unsaved = 0, _EXAMPLES_UNSAVED
        self._explained: tuple[Any, list[str]] = None, []
        # By process, since a forked one must not wait for a thread that it does not have.
        self._learning = collections.defaultdict[int, threading.Lock](threading.Lock)

    def weigh(self, model: Knowledge, offer: Integers, context: str | None, out: Vector) -> None:
        if view := self.trainer.view(model.roster.present):
            text, share, arms = units(context or EMPTY), self.settings.uniform_share, view.catalogue
            view.learner.choose(text, arms, offer, model.decisions, model.count, share, out)
        else:
            out[:] = 1 / len(offer)

    def describe(self, journal: Journal, model: Knowledge) -> dict[str, list[Any]]:
        trainer, arms = self.trainer, model.roster.present
        # A page that is left open must not cost a busy service much.
        state = trainer.learner, arms, trainer.taught // (1 + min(trainer.surveyed // 20, 1000))
        if self._explained[0] != state:
            latest = journal.examples(max(trainer.taught - SLICE, 0), trainer.taught)
            contexts = [row.context or EMPTY for row in latest if row.weight]
            self._explained = state, explain(trainer.learner, arms, contexts)
        return {"context": self._explained[1]}

    def is_behind(self, last_example: int) -> bool:
        taught = self.trainer.taught
        return last_example > taught and last_example - taught >= wait(taught)

    def refresh(self, shelf: Shelf) -> None:
        with self._learning[os.getpid()]:
            self._load(shelf, self.trainer.taught)

    def after_commit(self, shelf: Shelf, last_example: int) -> None:
        if last_example <= self.trainer.taught:
            return
        if (lock := self._learning[os.getpid()]).acquire(blocking=False):
            try:
                self._learn(shelf, last_example)
                if self.trainer.taught - self._saved >= self._most_unsaved:
                    self._save(shelf, self._most_unsaved // 2, needed=False)
            finally:
                lock.release()

    def before_erasing(self, shelf: Shelf) -> None:
        with self._learning[os.getpid()]:
            self._learn(shelf, shelf.read(lambda tx: tx.last_example()))
            self._save(shelf, 1, needed=True)

    def erase(self, journal: Journal, through: int | None) -> None:
        """Only examples from tables have contexts of their own, and snapshots hold no text."""
        if through is None or (through == 0 and journal.decisions(0, MAX_ID, 1)):
            return
        place, spared = journal.edition(_ERASED), 0
        while place < self.trainer.taught and not spared:
            rows = journal.examples(place, stop := min(place + SLICE, self.trainer.taught))
            spared = len(list(itertools.dropwhile(lambda row: row.number <= through, rows)))
            place = stop - spared
        journal.drop_examples(place)
        journal.set_blob(_ERASED, place, b"")

    def _learn(self, shelf: Shelf, through: int) -> None:
        if through - self.trainer.taught > _EXAMPLES_UNSAVED:
            self._load(shelf, self.trainer.taught + _EXAMPLES_UNSAVED)
        read = functools.partial(shelf.read, lambda tx, *places: tx.examples(*places))
        self.trainer.advance(read, through)

    def _load(self, shelf: Shelf, after: int) -> None:
        """Take the stored snapshot, if it has read past that place."""

        def read(tx: Journal) -> tuple[Any, int]:
            return tx.blob(SNAPSHOT) if tx.edition(SNAPSHOT) > after else None, tx.edition(_ERASED)

        found, erased = shelf.read(read)
        if found:
            self.trainer = snapshot.loads(found[1], self.settings.discount, shelf.name)
            self._note_saved(*found)
        self.trainer.erased = max(self.trainer.erased, erased)

    def _save(self, shelf: Shelf, least_unsaved: int, needed: bool) -> None:
        """Store a snapshot, if it is `needed` or others would read it, and drop spent examples."""

        def store(tx: Journal) -> None:
            if data:
                tx.set_blob(SNAPSHOT, trainer.taught, data)
            tx.drop_examples(trainer.forgettable)

        trainer = self.trainer
        self._saved, arms = shelf.read(lambda tx: (tx.edition(SNAPSHOT), tx.arms()))
        present = {identity(arm.name, arm.first) for arm in arms if arm.removed is None}
        trainer.entered = {arm: n for arm, n in trainer.entered.items() if arm in present}
        if trainer.taught - self._saved >= least_unsaved:  # or another worker has just done it
            data = snapshot.dumps(trainer) if needed or shelf.shared else b""
            self._note_saved(trainer.taught, data)
            shelf.write(store, needed)

    def _note_saved(self, place: int, data: bytes) -> None:
        self._saved = place
        self._most_unsaved = max(_EXAMPLES_UNSAVED, len(data) // _BYTES_AN_EXAMPLE)
