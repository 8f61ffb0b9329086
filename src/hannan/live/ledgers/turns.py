"""A Decider's calls in a file or in memory, where writers take turns.

Each first replays what others have done since its last turn, so no decision uses a stale model.
"""

import time
from collections.abc import Sequence

from hannan.live.errors import UnavailableError
from hannan.live.ledgers.base import Ledger
from hannan.live.model import tickets
from hannan.live.model.rows import RESOLVED, Decision, Keyed
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.protocol import TurnTransaction, by_call


class _BehindError(Exception):
    """The method should first catch up, with no lock held."""


class TurnLedger(Ledger):
    _elapsed = 0.0  # the seconds from the store's last write to this transaction

    def decide(self, request: Request, tries: int = 2) -> list[Ticket]:
        try:
            return self._run(self._decide, request, tries)
        except _BehindError:
            self._tend()
        return self.decide(request, tries - 1)

    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]:
        return self._run(self._resolve, ids, rewards)

    def add_reward(self, ticket: int | str, amount: float, event: str | None) -> Outcome:
        return self._run(self._add_reward, ticket, amount, event)

    def _decide(self, tx: TurnTransaction, request: Request, tries: int) -> list[Ticket]:
        if tries and self.era.journals and self.era.is_behind(self.head.last_example):
            raise _BehindError
        self.model.roster.offer(request.available)  # a refusal later would cost a reload
        self._expire_due(tx)
        made = self._draw_for_keys(tx, request) if request.keys else self._draw(tx, request)
        self._finish(tx)
        return tickets.issued(made)

    def _draw(self, tx: TurnTransaction, request: Request) -> Sequence[Decision]:
        head = self.head
        head.tentative, first_id = True, tickets.next_id(head.last_id, self._elapsed)
        if rows := self.model.draw(request, first_id, head.time, head.clock):
            tx.append(rows)
            head.last_id = rows[-1].id
            head.steps += len(rows)
        return rows

    def _draw_for_keys(self, tx: TurnTransaction, request: Request) -> Sequence[Keyed]:
        """A key gets the oldest of its tickets whose arm is offered, which becomes current."""

        def draw(rest: Request) -> list[Keyed]:
            return [Keyed(row.id, row.arm, row.probability) for row in self._draw(tx, rest)]

        offered = self.model.roster.offer(request.available).names
        held = {key: tx.keyed(key) for key in request.keys or () if key is not None}
        known = {key: one for key in held for one in reversed(held[key]) if one.arm in offered}
        found = tickets.once_for_each_key(request, known, draw)
        for key, given in dict(zip(request.keys or (), found, strict=True)).items():
            if key is not None and not (key in known and given.current):
                own = held[key] if key in known else [*held[key], given]
                tx.set_keyed(key, [one._replace(current=one is given) for one in own])
        return found

    def _resolve(
        self, tx: TurnTransaction, ids: Sequence[int], rewards: Sequence[float]
    ) -> list[Outcome]:
        tickets.check_range(ids, rewards, self.model.settings)
        found, rows = tx.find(ids), []
        outcomes: list[Outcome] = ["counted"] * len(ids)
        counted: dict[int, float] = {}
        for place, id in enumerate(ids):
            if (row := found.get(id)) is None:
                raise tickets.unknown_ticket(id, self.head.last_id)
            if row.status == RESOLVED or id in counted:
                earlier = counted.get(id, row.reward)
                outcomes[place] = tickets.repeated_reward(id, earlier, rewards[place])
            else:
                counted[id] = rewards[place]
                rows.append(row)
        if rows:
            self._settle(tx, rows, [*counted.values()])
        self._expire(tx)
        return outcomes

    def _add_reward(
        self, tx: TurnTransaction, ticket: int | str, amount: float, event: str | None
    ) -> Outcome:
        if isinstance(id := ticket, str):
            id = next((held.id for held in tx.keyed(id) if held.current), 0)
        if (row := tx.find([id]).get(id)) is None:
            raise tickets.unknown_ticket(ticket, self.head.last_id)
        if event is not None:
            # A key may have moved to another of its tickets since the event was first sent.
            key = tx.decisions(id - 1, id, 1)[0].key
            siblings = tx.keyed(key) if key else ()
            for own in {id, *(held.id for held in siblings)}:
                if (earlier := tx.event(own, event)) is not None:
                    return tickets.repeated_event(own, earlier, amount)
            tx.add_event(id, event, amount)
        total = tickets.new_sum(id, row.reward, amount, self.model.settings)
        self._settle(tx, [row], [total], added=True)
        self._finish(tx)
        return "counted"

    def _settle(
        self,
        tx: TurnTransaction,
        rows: Sequence[Decision],
        rewards: Sequence[float] | None,
        added: bool = False,
    ) -> None:
        head = self.head
        head.tentative, step = True, head.steps
        if rewards:
            tx.resolve(rows, rewards)
        self.model.settle(rows, rewards, head.clock, added)
        head.steps += len(rows)
        if head.steps - head.saved_steps < self._most_unsaved:  # or the stored model will have them
            for place, row in enumerate(rows):
                reward = rewards[place] if rewards else None
                tx.add_settlement(step + place, (row, reward, head.clock, added))

    def _expire(self, tx: TurnTransaction) -> None:
        self._expire_due(tx)
        self._finish(tx)

    def _expire_due(self, tx: TurnTransaction) -> None:
        cutoff = self.head.clock - self.model.settings.expire_after
        if self.head.oldest <= cutoff and (rows := tx.expire(cutoff)):
            self._settle(tx, rows, None)

    def _finish(self, tx: TurnTransaction) -> None:
        if self.head.steps - self.head.saved_steps >= self._most_unsaved:
            self._save(tx)
        elif self.era.journals:
            self._record(tx)

    def _store_model(self, tx: TurnTransaction, data: bytes) -> None:
        tx.set_model(data)
        self.head.saved_steps = self.head.steps

    def _load(self, tx: TurnTransaction) -> None:
        before, head, now = self.head, tx.head, time.time()
        if before.tentative or before.steps != head.steps or head.revision != self._revision:
            self._catch_up(tx)
        self.head, self._elapsed, head.time = head, now - head.time, now
        if self._elapsed > 0:
            head.clock += self._elapsed

    def _catch_up(self, tx: TurnTransaction) -> None:
        before, head = self.head, tx.head
        last_id, steps, sound = before.last_id, before.steps, not before.tentative
        head.tentative, self.head = True, head
        if rebuilt := head.revision != self._revision:
            self._rebuild(tx)
        model = self.model
        if rebuilt or not (sound and head.saved_steps <= steps < head.steps):
            (last_id, data), steps = tx.model(), head.saved_steps
            model.load(data)
            self._note_size(data)
            if len(model.records) != len(model.roster.names):
                raise UnavailableError(f"cannot use {self.store.name}: its arms are damaged")
        for rows in tx.decisions_after(last_id):
            model.issue(rows)
        for call in by_call(tx.settlements(steps)):
            model.settle(*call)
        model.notes.clear()  # whoever made those changes has recorded them
        head.tentative = False
