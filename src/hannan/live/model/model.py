"""What a Decider has learnt, in memory: it draws decisions and folds in rewards, with no store."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from hannan.contextual.contexts import EMPTY, Context
from hannan.core.arrays import Integers, Vector
from hannan.core.errors import HannanError
from hannan.core.jit.state import entry_point
from hannan.core.random import Random
from hannan.live.methods.contextual.keeper import Keeper
from hannan.live.methods.policies import POLICIES, Policy
from hannan.live.model import slates
from hannan.live.model.records import FIRST_RECORD, RECORD, Records, added_record, upgraded
from hannan.live.model.roster import Offer, Roster
from hannan.live.model.settings import Settings
from hannan.live.model.silence import Silence, silence_size, with_arms
from hannan.live.model.tickets import Request
from hannan.live.stores.protocol import PENDING, RESOLVED, Decision, Lesson

# A decision among more arms than this logs only its own arm's probability.
MAX_CHANCES = 100


def first_model(settings: Settings, arms: int) -> bytes:
    """The stored model of a new Decider."""
    silence = 0 if settings.expired_reward is None else 8 * silence_size(arms)
    return bytes(arms * RECORD.itemsize + silence)


def fits(settings: Settings, arms: int, stored: bytes) -> bool:
    """Whether `stored` has the size of a model, in this format or in the first."""
    return len(stored) in (len(first_model(settings, arms)), arms * FIRST_RECORD.itemsize)


class Model:
    """The model for one revision of the arms. `bytes` is all that needs storing.

    `keeper` is the contextual method's, or None. Its `lessons` gather here until the next `load`.
    """

    def __init__(
        self, settings: Settings, arms: tuple[list[str], list[str]], key: int, keeper: Keeper | None
    ) -> None:
        self.settings, self.roster, self.keeper = settings, Roster(*arms), keeper
        self.last_id = 0
        self.lessons: list[Lesson] = []
        n, (low, high) = len(self.roster.names), settings.feedback_range
        # Of the buffers, sqlite3 binds only a bytearray without searching for an adapter.
        self.bytes, self._chances = bytearray(first_model(settings, n)), bytearray(4 * n)
        self.records: Records = np.frombuffer(self.bytes, RECORD, n)
        presumed = math.nan if settings.expired_reward is None else settings.expired_reward
        kind = POLICIES.get(settings.method, Policy)
        self._policy = policy = kind(
            records=self.records,
            random=Random(key=key),
            low=low,
            width=high - low,
            discount=settings.discount,
            uniform_share=settings.uniform_share,
            presumed=(presumed - low) / (high - low),
            pooled=settings.prior == "pooled",
            silent=np.zeros(n),
            probabilities=np.zeros(n),
            chances=np.frombuffer(self._chances, "<f4"),
            scores=np.zeros(n),
            **kind.working_space(n),
        )
        offer = np.zeros(1, np.int64)
        self._weigh = entry_point(policy, "weigh", offer, 0.0)
        self._decide = entry_point(policy, "decide", offer, 0, False)
        self._issue = entry_point(policy, "issue", offer, 0, 0, 0, 0.0)
        self._settle = entry_point(policy, "settle", offer, 0, 0, 0, 0.0, 0.0, False)
        self.silence: Silence | None = None
        if settings.expired_reward is not None:
            stored = np.frombuffer(self.bytes, "<f8", offset=self.records.nbytes)
            self.silence = silence = Silence.over(stored, n)
            self._wait = entry_point(silence, "issue", 0, 0, 0.0)
            self._stop_waiting = entry_point(silence, "settle", 0, 0, False, 0.0)
            self._age = entry_point(silence, "weigh", self.records, 0, 0.0, 0.0, policy.silent)

    def load(self, last_id: int, stored: bytes | bytearray) -> bool:
        """False for a model in the first format that must still `recall` its pending tickets."""
        self.last_id = last_id
        self.lessons.clear()
        if len(stored) == len(self.bytes):
            self.bytes[:] = stored
            return True
        self.bytes[:] = bytes(len(self.bytes))
        self.records[:] = upgraded(stored)
        return self.silence is None

    def recall(self, decisions: Iterable[Decision]) -> None:
        """Take note of the log from the first pending ticket on. Its delays were not kept."""
        presume = entry_point(self._policy, "presume", np.zeros(1, np.int64), 0, 0, 0.0, 0.0)
        for row in decisions:
            arm = self.position(row)
            self._wait(arm, row.id, row.clock)
            if row.status != PENDING:
                reported = row.status == RESOLVED and row.reward != self.settings.expired_reward
                self._stop_waiting(arm, row.id, reported, math.nan)
            elif arm >= 0:
                weight = self.settings.discount ** (self.last_id - row.id)
                presume(self.roster.offered(row.offer), arm, row.id, weight, row.probability)

    def reseed(self, key: int) -> None:
        self._policy.random.key = key

    def age(self, clock: float) -> None:
        """Work out how far the pending tickets count as silent at this reading of the clock."""
        if self.silence is not None:
            self._age(
                self.records, self.last_id, clock, self.settings.discount, self._policy.silent
            )

    def weigh(self, offer: Integers, context: Context | None, uniform_share: float) -> Vector:
        """The probability of each offered arm, as of the last call to `age`."""
        if len(offer):
            self._consult(offer, context)
            self._weigh(offer, uniform_share)
        return self._policy.probabilities[: len(offer)]

    def evidence(self) -> tuple[Vector, Vector, Vector]:
        """Each arm's `heard`, `gain` and `spread`, with its overdue tickets counted in."""
        heard, gain, silent = self.records["heard"], self.records["gain"], self._policy.silent
        presumed = np.nan_to_num(self._policy.presumed)
        mean = gain / np.where(heard > 0, heard, 1.0)
        added = (presumed - mean) ** 2 * silent * heard / np.maximum(heard + silent, 1e-300)
        return heard + silent, gain + silent * presumed, self.records["spread"] + added

    def draw(self, request: Request, time: float, clock: float) -> list[Decision]:
        """New decisions, numbered on from `last_id`, which this copy counts as pending."""
        available, count, contexts, keys, slate = request
        positions, _, listed = offer = self.roster.offer(available)
        if self.silence is not None:
            self.age(clock)
        if slate:
            return self._draw_slate(offer, count, contexts[0] if contexts else None, time, clock)
        logged = 4 * len(positions) if len(positions) <= MAX_CHANCES else 0
        names, plain, rows = self.roster.names, self.keeper is None, []
        for i in range(count):
            context = contexts[i] if contexts else None
            if not plain:
                self._consult(positions, context)
            self.last_id = number = self.last_id + 1
            arm, probability = self._decide(positions, number, plain and i > 0)
            row = Decision(
                *(number, time, clock, listed, names[arm], probability, PENDING, None),
                self._chances[:logged],
                None if context is None else context.text,
                keys[i] if keys else None,
            )
            if self.silence is not None:
                self._await(arm, row)
            rows.append(row)
        return rows

    def issue(self, row: Decision) -> None:
        """Count as pending a decision that was drawn elsewhere. Ids must come in order."""
        arm, steps = self.position(row), row.id - self.last_id
        self._issue(self.roster.offered(row.offer), arm, row.id, steps, row.probability)
        self.last_id = row.id
        if self.silence is not None:
            self._await(arm, row)

    def settle(self, row: Decision, reward: float | None, clock: float) -> None:
        """Fold in a pending decision's reward, which came at `clock`, or with None its expiry."""
        presumed, expired = self.settings.expired_reward, reward is None
        counted = (math.nan if presumed is None else presumed) if reward is None else reward
        offer, arm = self.roster.offered(row.offer), self.roster.positions.get(row.arm, -1)
        self._settle(offer, arm, row.id, self.last_id - row.id, row.probability, counted, expired)
        if self.silence is not None:
            self._stop_waiting(self.position(row), row.id, counted != presumed, clock - row.clock)
        if self.keeper is not None and not expired and counted != presumed:
            self._teach(row, counted, 1.0 if presumed is None else 0.0)

    def position(self, row: Decision) -> int:
        """That of the decision's arm, or -1 if it has been removed since."""
        position = self.roster.positions.get(row.arm, -1)
        return position if position >= 0 and row.id >= self.records["first_id"][position] else -1

    def with_arm_added(self) -> bytearray:
        return self._with_arms(list(range(len(self.records))), 1)

    def without_arm(self, position: int) -> bytearray:
        return self._with_arms([at for at in range(len(self.records)) if at != position], 0)

    def _with_arms(self, kept: list[int], added: int) -> bytearray:
        new = added_record(self.records, self.last_id + 1)[:added]
        stored = bytearray(np.append(self.records[kept], new).tobytes())
        if self.silence is not None:
            stored += with_arms(self.silence, kept, added).tobytes()
        return stored

    def _consult(self, offer: Integers, context: Context | None) -> None:
        if self.keeper is not None:
            out = self._policy.probabilities
            self.keeper.prefer(context or EMPTY, self.roster.names, self.records, offer, out)

    def _await(self, arm: int, row: Decision) -> None:
        self._wait(arm, row.id, row.clock)
        if self.keeper is not None:
            self._teach(row, self.settings.expired_reward or 0.0, 1.0)

    def _teach(self, row: Decision, reward: float, weight: float) -> None:
        self.lessons.append(Lesson(row.id, row.arm, reward, weight, row.context or "{}"))

    def _draw_slate(
        self, offer: Offer, size: int, context: Context | None, time: float, clock: float
    ) -> list[Decision]:
        if size > len(names := list(offer.names)):
            raise HannanError(
                f"a slate of {size} needs as many arms, and {len(names)} are available"
            )
        share, first = self.settings.uniform_share, self.last_id + 1
        shares = slates.inclusion(
            offer.positions, size, share, lambda rest: self.weigh(rest, context, 0.0)
        )
        random = np.random.default_rng([self._policy.random.key % 2**64, first])
        shared: dict[str, Any] = {
            "chances": shares.astype("<f4").tobytes() if len(names) <= MAX_CHANCES else b"",
            "context": None if context is None else context.text,
            "slate": first,
        }
        rows = [
            Decision(number, time, clock, offer.text, names[at], float(shares[at]), **shared)
            for number, at in enumerate(slates.draw_slate(shares, size, random), first)
        ]
        for row in rows:
            self.issue(row)
        return rows
