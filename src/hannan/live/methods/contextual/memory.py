"""The contextual model of a Decider in memory, which has no other worker to share it with."""

import threading
from collections.abc import Callable, Sequence

from hannan.contextual.model import Lesson
from hannan.live.methods.contextual.keeper import Keeper, Standing
from hannan.live.model.settings import Settings
from hannan.live.stores.protocol import Store


class MemoryKeeper(Keeper):
    """Its journal is a list, and it stores no snapshot."""

    def __init__(self, settings: Settings, look: Callable[[], Standing]) -> None:
        super().__init__(settings)
        self._look, self._refitting = look, threading.Lock()
        self._journal: list[Lesson] = []
        self._dropped, self._trimming = 0, threading.RLock()

    def add_lessons(self, lessons: Sequence[Lesson]) -> int:
        """Returns the number of the last."""
        with self._trimming:
            # A slice is a plain tuple, which the garbage collector soon stops visiting.
            self._journal += [lesson[:] for lesson in lessons]
            return self._dropped + len(self._journal)

    def refresh(self, store: Store) -> None:
        """There is no newer snapshot."""

    def tend(self, store: Store, lessons: int, number: int) -> None:
        if lessons < self._due or self._refitting.locked():
            return
        with self._refitting:
            made = self._refitted(self._look(), self._read)
            self._adopt(self.number + 1, made)
            with self._trimming:
                surplus = max(made.trainer.forgettable - self._dropped, 0)
                self._journal, self._dropped = self._journal[surplus:], self._dropped + surplus

    def _read(self, after: int, through: int) -> Sequence[Lesson]:
        return self._journal[after - self._dropped : through - self._dropped]
