"""What a Decider has learnt, in memory: it draws decisions and folds in rewards, with no store."""

import math
from collections.abc import Sequence

import numpy as np

from hannan.core.arrays import Integers, Vector
from hannan.core.jit.state import entry_point
from hannan.core.random import Random
from hannan.live.model import slates, spans
from hannan.live.model.draws import Draws
from hannan.live.model.evidence import Evidence, dumps, load, rearrange
from hannan.live.model.knowledge import Knowledge
from hannan.live.model.method import Method
from hannan.live.model.pairs import FEED, MAX_COMPARED, restart
from hannan.live.model.roster import Roster
from hannan.live.model.rows import EXPIRED, PENDING, Arm, Decision
from hannan.live.model.settings import Settings
from hannan.live.model.tickets import Request

# The sums for pairs grow with the square of the arms, so past this only an experiment has them.
_ALWAYS_COMPARED = 20
_NO_OFFER = np.zeros(0, np.int64)


class Model(Knowledge):
    """It gives the same result in whatever order different tickets' rewards come."""

    # The offer and the probabilities that the pairs were last told to expect.
    _expected: tuple[str, bytes | bytearray | None] | None

    def __init__(self, settings: Settings, arms: list[Arm], key: int, method: Method) -> None:
        super().__init__(settings, arms)
        self.method, evidence = method, self.evidence
        evidence.pairs.even = method.uses_context
        # A decision among more arms than can be compared logs only its own arm's probability.
        self._logged = memoryview(bytearray(4 * MAX_COMPARED))
        self._draws = Draws(
            evidence=evidence,
            standing=self._standing,
            random=Random(key=key),
            logged=np.frombuffer(self._logged, "<f4"),
        )
        self._expect = entry_point(evidence.pairs, "expect", _NO_OFFER)
        self._issue = entry_point(evidence, "issue", 0, 0, 0.0, 0.0)
        self._settle = entry_point(evidence, "settle", 0, 0, 0.0, 0.0, False, 0.0, 0.0)
        self._mix = entry_point(self._draws, "mix", _NO_OFFER, 0.0)
        self._draw = entry_point(self._draws, "draw", _NO_OFFER, 0.0)
        self._resize()

    def dumps(self) -> bytes:
        return dumps(self.evidence, self.settings.method)

    def load(self, data: bytes) -> None:
        """From `dumps` for the same arms, under any settings, or from no bytes at all."""
        data = data or dumps(Evidence.empty(self.records["first"]), "")
        if load(self.evidence, data) != self.settings.method:
            self.evidence.own = np.zeros((0, 0))
        self.notes.clear()
        self._resize()

    def reseed(self, key: int) -> None:
        self._draws.random.key = key

    def weigh(self, offer: Integers, context: str | None, uniform_share: float) -> Vector:
        """The probability of each offered arm, as of the last call to `age`."""
        out, self._expected = self._draws.probabilities[: len(offer)], None
        if len(offer):
            self.method.weigh(self, offer, context, out)
            if self._feeding:
                self.standing()  # which says who has failed
            self._mix(offer, uniform_share)
        return out

    def draw(self, request: Request, first_id: int, time: float, clock: float) -> list[Decision]:
        """New decisions, which this copy counts as pending."""
        available, count, contexts, keys, slate = request
        offer, _, listed = self.roster.offer(available)
        self._changes += math.inf if clock - self._read_at > 1.0 else clock != self.clock
        self.clock = clock
        if slate:
            return self._draw_slate(request, first_id, time)
        self._reserve(count)
        names, draw, rows = self.roster.names, self._draw, []
        each, size = self.method.uses_context or self.method.counts_pending, 4 * len(offer)
        for i in range(count):
            context, key = contexts[i] if contexts else None, keys[i] if keys else None
            if each or not i:
                self.weigh(offer, context, self.settings.uniform_share)
                chances = self._logged[: size * (size <= len(self._logged))].tobytes()
                self._expected = listed, chances
            self.count += 1
            arm, probability = draw(offer, clock)
            row = (first_id + i, self.count, time, clock, listed, names[arm], probability,
                   PENDING, None, chances, context, key, None)  # fmt: skip
            rows.append(tuple.__new__(Decision, row))  # at a third of the constructor's cost
        self._changes += count
        self.method.issued(self, rows)
        return rows

    def issue(self, rows: Sequence[Decision]) -> None:
        """Count as pending decisions that were drawn elsewhere. They must come in order."""
        self._reserve(len(rows))
        position = self.roster.positions.get
        for row in rows:
            if row.slate or (row.offer, row.chances) != self._expected:
                self._prepare_for(row)
            self._issue(position(row.arm, -1), row.number, row.probability, row.clock)
        self.count = self.evidence.count
        self._changes += len(rows)
        self.method.issued(self, rows)

    def settle(
        self,
        rows: Sequence[Decision],
        rewards: Sequence[float] | None,
        clock: float,
        added: bool = False,
    ) -> None:
        """Give rows, as they were, their new rewards, or with None let them expire.

        `clock` is when that happened, or NaN, and `added` says that it was by `add_reward`.
        """
        position, settle = self.roster.positions.get, self._settle
        for place, row in enumerate(rows):
            _, number, _, made, offer, arm, chance, status, before, chances, _, _, slate = row
            if slate or (offer, chances) != self._expected:
                self._prepare_for(row)
            reward = rewards[place] if rewards else math.nan
            before, expired = math.nan if before is None else before, status == EXPIRED
            settle(position(arm, -1), number, chance, clock - made, expired, before, reward)
        if added:
            self.evidence.reports.summed = True
        self._changes += len(rows)
        self.method.settled(self, rows, rewards)

    def teach(
        self, count: Vector, mean: Vector, spread: Vector, missing: Integers | int = 0
    ) -> None:
        """Add a cell of old rewards for each arm. The evidence's reports must span them."""
        past = np.zeros(len(count), spans.CELL)
        past["count"], past["mean"], past["spread"], past["missing"] = count, mean, spread, missing
        spans.add_past(self.evidence.spans, past)
        self._resize()
        if count.any():
            self.method.taught(self, count, mean)

    def inherit(
        self,
        count: int,
        resolved: Integers,
        expired: Integers,
        total: Vector,
        weight: Vector,
        mean: Vector,
        spread: Vector,
    ) -> None:
        """Add each arm's record of decisions that are no longer in the log.

        `weight`, `mean` and `spread` are what was learnt, with any `expired_reward` counted in.
        """
        evidence, records = self.evidence, self.records
        evidence.count = count
        evidence.resolved += int(resolved.sum())
        self.decisions += resolved + expired
        records["resolved"] += resolved
        records["expired"] += expired
        records["total"] += total
        # Their probabilities are gone, so each counts once.
        records["inverse"] += resolved + expired
        records["heard_inverse"] += resolved
        records["weighted_total"] += total
        varied = (self.settings.feedback_range or (0.0, 1.0)) if (spread > 1e-9).any() else ()
        for reward in (*mean[weight > 0].tolist(), *varied):
            evidence.reports.see(reward)
        self.teach(weight, mean, spread, expired * (self.settings.expired_reward is None))

    def change_arms(self, arms: list[Arm]) -> None:
        """Follow the new list. Arms that stay keep their order, and new ones come after them."""
        before, roster = self.roster, Roster(arms)
        latest = before.arms[-1].serial if before.arms else -1
        kept = [before.positions[arm.name] for arm in roster.present if arm.serial <= latest]
        firsts = [arm.first for arm in roster.present[len(kept) :]]
        start = self.method.newcomer(self) if firsts and before.names else 0.0
        rearrange(self.evidence, np.array(kept, np.int64), firsts)
        self.roster, self.evidence.own[len(kept) :] = roster, start
        self._resize()

    def feed(self, names: set[str]) -> None:
        """From now on, share some probability among these arms, if there are several."""
        self.records["fed"] = [name in names for name in self.roster.names]
        self.evidence.asked = True
        self._resize()

    def _resize(self) -> None:
        """Size the working space, after the evidence has been replaced or reshaped."""
        evidence, arms = self.evidence, len(self.roster.names)
        if evidence.own.shape != (arms, self.method.columns):
            evidence.own = np.zeros((arms, self.method.columns))
        experiment = evidence.asked or self.settings.uniform_share >= FEED / 2
        compared = arms if arms <= (MAX_COMPARED if experiment else _ALWAYS_COMPARED) else 0
        if len(evidence.pairs.sums) != compared:
            restart(evidence.pairs, compared, evidence.count + 1)
        if len(self._draws.probabilities) < arms:
            self._draws.probabilities = np.zeros(arms)
        self.records, self.decisions, self.own = evidence.records, evidence.decisions, evidence.own
        self.count, self._room, self._expected, self._changes = evidence.count, 0, None, math.inf
        self._feeding = evidence.asked and evidence.records["fed"].any()

    def _reserve(self, decisions: int) -> None:
        if decisions > self._room:
            self._room = spans.reserve(self.evidence.spans, len(self.roster.names), decisions)
            self._changes = math.inf
        self._room -= decisions

    def _prepare_for(self, row: Decision) -> None:
        """Tell the pairs of a row's offer. A slate is one draw, so only its first counts."""
        offer, self._expected = _NO_OFFER, None if row.slate else (row.offer, row.chances)
        if row.chances and row.slate in (None, row.id) and len((pairs := self.evidence.pairs).sums):
            offer, logged = self.roster.offered(row.offer), np.frombuffer(row.chances, "<f4")
            # A slate's probabilities add up to its size.
            pairs.logged[: len(offer)] = logged / logged.sum() if row.slate else logged
        self._expect(offer)

    def _draw_slate(self, request: Request, first_id: int, time: float) -> list[Decision]:
        (offer, _, listed), size = self.roster.offer(request.available), request.count
        context, first = request.contexts[0] if request.contexts else None, self.count + 1
        shares = slates.inclusion(
            offer, size, self.settings.uniform_share, lambda rest: self.weigh(rest, context, 0.0)
        )
        chances = shares.astype("<f4").tobytes() if len(offer) <= MAX_COMPARED else b""
        random, rows = np.random.default_rng([self._draws.random.key % 2**64, first]), []
        for i, at in enumerate(slates.draw_slate(shares, size, random)):
            choice = listed, self.roster.names[offer[at]], float(shares[at])
            row = Decision(first_id + i, first + i, time, self.clock, *choice)
            rows.append(row._replace(chances=chances, context=context, slate=first_id))
        self.issue(rows)
        return rows
