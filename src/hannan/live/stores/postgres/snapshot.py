"""The copy of the model that one worker draws from, which is never far behind the database."""

import math
import os
import secrets
import threading
import time

from hannan.live.model.model import Model
from hannan.live.model.rows import Decision
from hannan.live.model.tickets import Request
from hannan.live.stores.postgres.news import Mark, News

# No draw is made from a snapshot that was asked for more than this many seconds ago.
MAX_AGE = 1.0
# An answer brings news once the snapshot lacks this share of all decisions and rewards. A young
# Decider learns from each of them, and an old one would waste its time in hearing of each.
MAX_LAG = 0.02


class OutdatedError(Exception):
    """The call has done nothing, and must start again from a newer snapshot."""


class Snapshot:
    """It lasts for one revision. Threads share it, and hold its lock only while they compute.

    Attributes:
        heard: How many decisions and settlements it has been told of.
        process: The one that took it. A forked child must not wait for its lock.
    """

    def __init__(self, model: Model, revision: int, mark: Mark, clock: float) -> None:
        self.revision, self.mark, self.settings = revision, mark, model.settings
        self._model, self._clock, self._asked = model, clock, time.monotonic()
        # The model without the worker's own draws, which the next news has too if they were logged.
        self._undrawn: bytes | None = None
        self.heard = model.count + mark.step
        self._complete, self._lock, self.process = True, threading.Lock(), os.getpid()

    @property
    def age(self) -> float:
        return time.monotonic() - self._asked

    def wants_news_after(self) -> int:
        """The count of decisions and rewards past which an answer should bring news."""
        return -1 if self.age > MAX_AGE / 2 else int(self.heard * (1 + MAX_LAG))

    def discard(self) -> None:
        """Make the next decision ask for news first."""
        self._asked = -math.inf

    def hear(self, news: News, asked: float) -> None:
        """Take in news that was asked for at that time, unless another thread has brought some."""
        with self._lock:
            if news.edge.revision != self.revision:
                self._complete = False
            elif news.start in (None, self.mark) and asked >= self._asked:
                # The snapshot is void until the end, in case a signal interrupts this.
                self.mark, self._asked, self._complete = Mark(), -math.inf, False
                if self._undrawn and news.model is None:
                    self._model.load(self._undrawn)
                self._undrawn = None
                news.tell(self._model)
                self.mark, self._clock = news.end, news.edge.clock
                self.heard = self._model.count + self.mark.step
                if news.complete:
                    self._asked, self._complete = asked, True

    def draw(self, request: Request, *, seeded: bool) -> list[Decision]:
        """Decisions, whose ids the server has yet to give."""
        with self._lock:
            if not self._complete:
                raise OutdatedError
            self._undrawn = self._undrawn or self._model.dumps()
            if not seeded:
                self._model.reseed(secrets.randbits(63))
            clock = self._clock + min(self.age, MAX_AGE)
            return self._model.draw(request, 1, clock, clock)
