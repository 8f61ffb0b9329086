"""The copy of the model that one worker draws from, which is never far behind the database."""

import math
import os
import secrets
import threading
import time
from typing import Any

from hannan.live.model.model import Model
from hannan.live.model.settings import Settings
from hannan.live.model.tickets import Request
from hannan.live.stores.postgres.news import Mark, News
from hannan.live.stores.protocol import Decision

# No draw is made from a snapshot that was asked for more than this many seconds ago.
MAX_AGE = 1.0
# An answer brings news once the snapshot lacks this share of all decisions and rewards. A young
# Decider learns from each of them, and an old one would waste its time in hearing of each.
MAX_LAG = 0.02


class Snapshot:
    """Threads share it, and hold its lock only while they compute.

    Attributes:
        seeded: Whether draws follow the seed and the ticket's id, as in a file. A worker can know
            the id beforehand only while it is alone; after that its draws are left to chance.
        durable_id: An id that stays issued even if the server should now crash.
    """

    def __init__(self, settings: Settings, key: int | None, keeper: Any) -> None:
        self._settings, self._key, self._keeper = settings, key or 0, keeper
        self.process, self.seeded = os.getpid(), key is not None
        self.mark, self.durable_id = Mark(), 0
        self._lock, self._asked = threading.Lock(), -math.inf

    @property
    def age(self) -> float:
        return time.monotonic() - self._asked

    def wants_news_after(self) -> int:
        """The count of decisions and rewards past which an answer should bring news."""
        # Draws can be repeated only if what the snapshot has heard does not depend on timing.
        if self.seeded or self.age > MAX_AGE / 2:
            return -1
        return int((self.mark.last_id + self.mark.last_reward) * (1 + MAX_LAG))

    def discard(self) -> None:
        """Make the next decision ask for news first."""
        self._asked = -math.inf

    def hear(self, news: News, asked: float) -> bool:
        """Take in news that was asked for at that time. Says whether the snapshot is as fresh."""
        with self._lock:
            known = self.mark
            lacks_arms = news.arms is None and news.revision != known.revision
            if asked < self._asked or lacks_arms or (news.model is None and news.start != known):
                # Another thread has brought news meanwhile.
                return asked <= self._asked
            # The snapshot is void until the end, in case a signal interrupts this.
            self.mark, self._asked = Mark(), -math.inf
            if news.arms is not None and news.revision != known.revision:
                self._model = Model(self._settings, news.arms, self._key, self._keeper)
            if news.model is not None:
                self._heard = bytes.fromhex(news.model)
                self.durable_id = max(self.durable_id, news.first_id)
            # This forgets the worker's own draws, which the news has too if they were logged.
            self._model.load(news.first_id, self._heard)
            news.tell(self._model)
            self._heard, self._clock, self.mark = bytes(self._model.bytes), news.clock, news.end
            if news.complete:
                self._asked = asked
            return news.complete

    def draw(self, request: Request) -> tuple[int | None, list[Decision]]:
        """The revision of the arms, and decisions among them."""
        with self._lock:
            if not self.seeded:
                self._model.reseed(secrets.randbits(63))
            clock = self._clock + min(self.age, MAX_AGE)
            return self.mark.revision, self._model.draw(request, clock, clock)
