"""What a Decider has learnt, in memory: it draws decisions and folds in rewards, with no store."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from hannan.core.arrays import Integers, Matrix, Vector
from hannan.core.errors import HannanError
from hannan.core.jit.state import entry_point
from hannan.core.random import Random
from hannan.live.model import evidence, slates, spans
from hannan.live.model.draws import Draws
from hannan.live.model.evidence import Evidence
from hannan.live.model.outlook import Outlook
from hannan.live.model.pairs import FEED, MAX_COMPARED, Pairs
from hannan.live.model.roster import Offer, Roster
from hannan.live.model.rows import EXPIRED, PENDING, Arm, Decision
from hannan.live.model.settings import Settings
from hannan.live.model.silence import IGNORED
from hannan.live.model.spans import CELL, Records
from hannan.live.model.tickets import Request

if TYPE_CHECKING:
    from hannan.live.model.method import Method

# The sums for pairs grow with the square of the arms, so past this only an experiment has them.
_ALWAYS_COMPARED = 20
_NO_OFFER = np.zeros(0, np.int64)


class Model:
    """It gives the same result in whatever order different tickets' rewards come.

    Attributes:
        count: The decisions so far.
        notes: Whatever the method has yet to store.
    """

    count: int
    # The offer and the probabilities that the evidence was last told to expect.
    _expected: tuple[str, bytes | bytearray | None] | None

    def __init__(self, settings: Settings, arms: list[Arm], key: int, method: "Method") -> None:
        self.settings, self.method, self.roster = settings, method, Roster(arms)
        self.notes: list[Any] = []
        firsts = np.array([arm.first for arm in self.roster.present], np.int64)
        self.evidence = known = Evidence.empty(firsts, method.uses_context)
        self.outlook = Outlook(known, settings)
        # A decision among more arms than can be compared logs only its own arm's probability.
        self._logged = memoryview(bytearray(4 * MAX_COMPARED))
        self._draws = Draws(
            evidence=known,
            standing=self.outlook.latest,
            random=Random(key=key),
            probabilities=np.zeros(0),
            logged=np.frombuffer(self._logged, "<f4"),
            offer=_NO_OFFER,
        )
        self._expect = entry_point(known, "expect", _NO_OFFER)
        self._issue = entry_point(known, "issue", 0, 0, 0.0, 0.0)
        self._settle = entry_point(known, "settle", 0, 0, 0.0, 0.0, False, 0.0, 0.0)
        self._mix = entry_point(self._draws, "mix", _NO_OFFER, 0.0)
        self._draw = entry_point(self._draws, "draw", 0, 0.0)
        self._resize()
        method.attach(self)

    @property
    def records(self) -> Records:
        return self.evidence.records

    @property
    def decisions(self) -> Integers:
        """Each arm's."""
        return self.evidence.decisions

    @property
    def own(self) -> Matrix:
        """The method's `columns`, with a row for each arm."""
        return self.evidence.own

    def dumps(self) -> bytes:
        return evidence.dumps(self.evidence, self.settings.method)

    def load(self, data: bytes) -> None:
        """From `dumps` for the same arms, under any settings, or from no bytes at all."""
        data = data or evidence.dumps(Evidence.empty(self.records["first"]), "")
        if evidence.load(self.evidence, data) != self.settings.method:
            self.evidence.own = np.zeros((0, 0))
        self.notes.clear()
        self._resize()

    def reseed(self, key: int) -> None:
        self._draws.random.key = key

    def age(self, clock: float) -> None:
        """Judge the silent tickets as of this reading of the clock."""
        self.outlook.clock, self.outlook.changes = clock, math.inf

    def silence_value(self) -> float | None:
        """What a ticket without a reward stands for, or None if it is ignored."""
        if self.settings.expired_reward is not None:
            return self.settings.expired_reward
        return None if (silence := self.outlook.silence()).reading == IGNORED else silence.reward

    def weigh(self, offer: Integers, context: str | None, uniform_share: float) -> Vector:
        """The probability of each offered arm, as of the last call to `age`."""
        out, self._expected = self._draws.probabilities[: len(offer)], None
        if len(offer):
            self.method.weigh(self, offer, context, out)
            if self._feeding:
                self.outlook.standing()  # which says who has failed
            self._mix(offer, uniform_share)
        return out

    def draw(self, request: Request, first_id: int, time: float, clock: float) -> list[Decision]:
        """New decisions, which this copy counts as pending."""
        available, count, contexts, keys, slate = request
        positions, _, listed = offer = self.roster.offer(available)
        self.outlook.move_to(clock)
        if slate:
            return self._draw_slate(offer, count, contexts[0] if contexts else None, first_id, time)
        self._reserve(count)
        names, draw, rows = self.roster.names, self._draw, []
        each, size = self.method.uses_context or self.method.counts_pending, 4 * len(positions)
        for i in range(count):
            context = contexts[i] if contexts else None
            if each or not i:
                self.weigh(positions, context, self.settings.uniform_share)
                chances = self._logged[: size * (size <= len(self._logged))].tobytes()
                self._expected = listed, chances
            self.count += 1
            arm, probability = draw(self.count, clock)
            text, key = context, keys[i] if keys else None
            row = (first_id + i, self.count, time, clock, listed, names[arm], probability,
                   PENDING, None, chances, text, key, None)  # fmt: skip
            rows.append(tuple.__new__(Decision, row))  # at a third of the constructor's cost
        self.outlook.changes += count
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
        self.outlook.changes += len(rows)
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
        self.outlook.changes += len(rows)
        self.method.settled(self, rows, rewards, clock)

    def teach(self, past: Records, low: float, high: float) -> None:
        """Add a cell of old rewards for each arm. They lay between `low` and `high`."""
        spans.add_past(self.evidence.spans, past)
        reports = self.evidence.reports
        reports.low, reports.high = min(reports.low, low), max(reports.high, high)
        self._resize()
        if past["count"].any():
            self.method.taught(self, past["count"], past["mean"])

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
        known, records, past = self.evidence, self.records, np.zeros(len(weight), CELL)
        known.count, known.decisions[:] = count, known.decisions + resolved + expired
        known.resolved += int(resolved.sum())
        records["resolved"] += resolved
        records["expired"] += expired
        records["total"] += total
        # Their probabilities are gone, so each counts once.
        records["inverse"] += resolved + expired
        records["heard_inverse"] += resolved
        records["weighted_total"] += total
        past["count"], past["mean"] = weight, mean
        past["spread"], past["missing"] = spread, expired * (self.settings.expired_reward is None)
        varied = (self.settings.feedback_range or (0.0, 1.0)) if (spread > 1e-9).any() else ()
        for reward in (*mean[weight > 0].tolist(), *varied):
            known.reports.see(reward)
        self.teach(past, math.inf, -math.inf)

    def change_arms(self, arms: list[Arm]) -> None:
        """Follow the new list. Arms that stay keep their order, and new ones come after them."""
        before, roster = self.roster, Roster(arms)
        latest = before.arms[-1].serial if before.arms else -1
        kept = [before.positions[arm.name] for arm in roster.present if arm.serial <= latest]
        firsts = [arm.first for arm in roster.present[len(kept) :]]
        start = self.method.newcomer(self) if firsts and before.names else 0.0
        evidence.rearrange(self.evidence, np.array(kept, np.int64), np.array(firsts, np.int64))
        self.roster, self.own[len(kept) :] = roster, start
        self._resize()
        self.method.attach(self)

    def feed(self, positions: Sequence[int]) -> None:
        """From now on, share some probability among these arms, if there are several."""
        self.records["fed"], self.evidence.asked = 0, True
        self.records["fed"][positions] = 1
        self._resize()

    def _resize(self) -> None:
        """Size the working space, after the evidence has been replaced or reshaped."""
        known, arms = self.evidence, len(self.roster.names)
        if known.own.shape != (arms, self.method.columns):
            known.own = np.zeros((arms, self.method.columns))
        experiment = known.asked or self.settings.uniform_share >= FEED / 2
        compared = arms if arms <= (MAX_COMPARED if experiment else _ALWAYS_COMPARED) else 0
        if len(known.pairs.sums) != compared:
            known.pairs = Pairs.empty(compared, known.count + 1)
        if len(self._draws.offer) < arms:
            self._draws.probabilities, self._draws.offer = np.zeros(arms), np.zeros(arms, np.int64)
        self.count, self._room, self._expected = known.count, 0, None
        self._feeding = known.asked and known.records["fed"].any()
        self.outlook.resized()

    def _reserve(self, decisions: int) -> None:
        if decisions > self._room:
            self._room = spans.reserve(self.evidence.spans, len(self.roster.names), decisions)
            self.outlook.resized()
        self._room -= decisions

    def _prepare_for(self, row: Decision) -> None:
        """Tell the evidence of a row's offer. A slate is one draw, so only its first counts."""
        offer, self._expected = _NO_OFFER, None if row.slate else (row.offer, row.chances)
        if row.chances and row.slate in (None, row.id) and len(self.evidence.pairs.sums):
            offer = self.roster.offered(row.offer)
            self.evidence.logged[: len(offer)] = np.frombuffer(row.chances, "<f4")
        self._expect(offer)

    def _draw_slate(
        self, offer: Offer, size: int, context: str | None, first_id: int, time: float
    ) -> list[Decision]:
        if size > len(names := list(offer.names)):
            raise HannanError(
                f"a slate of {size} needs as many arms, and {len(names)} are available"
            )
        share, first = self.settings.uniform_share, self.count + 1
        shares = slates.inclusion(
            offer.positions, size, share, lambda rest: self.weigh(rest, context, 0.0)
        )
        random = np.random.default_rng([self._draws.random.key % 2**64, first])
        shared: dict[str, Any] = {
            "chances": shares.astype("<f4").tobytes() if len(names) <= MAX_COMPARED else b"",
            "context": context,
            "slate": first_id,
        }
        made = time, self.outlook.clock, offer.text
        rows = [
            Decision(first_id + i, first + i, *made, names[at], float(shares[at]), **shared)
            for i, at in enumerate(slates.draw_slate(shares, size, random))
        ]
        self.issue(rows)
        return rows
