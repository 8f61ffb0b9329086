"""A Decider's calls in a file or in memory, where writers take turns.

Each first replays what others have done since its last turn, so no decision uses a stale model.
"""

from collections.abc import Sequence
from typing import TypeVar

from hannan.live.errors import UnavailableError
from hannan.live.ledgers.base import Ledger
from hannan.live.model import tickets
from hannan.live.model.rows import RESOLVED, Decision, Keyed
from hannan.live.model.tickets import Outcome, Request, Ticket
from hannan.live.stores.contents import PAGE
from hannan.live.stores.protocol import TurnTransaction

_Result = TypeVar("_Result")

# The model is stored after so many steps, or after one for each so many of its bytes if later.
_STEPS_UNSAVED, _BYTES_A_STEP = 256, 512


class TurnLedger(Ledger):
    # The last id and the steps that the model has. None while it holds what may be rolled back.
    _mark: tuple[int, int] | None = None
    _most_unsaved = _STEPS_UNSAVED
    _last_id = _steps = 0  # as far as the present transaction has come

    def decide(self, request: Request) -> list[Ticket]:
        # A method that is behind catches up with no lock held, and the call starts again.
        tries = 0
        while (made := self.store.run(self._decide, request, tries > 1, writing=True)) is None:
            self.era.tend(self._last_example)
            tries += 1
        return self._committed(made)

    def resolve(self, ids: Sequence[int], rewards: Sequence[float]) -> list[Outcome]:
        return self._committed(self.store.run(self._resolve, ids, rewards, writing=True))

    def add_reward(self, ticket: int | str, amount: float, event: str | None) -> Outcome:
        outcome = self.store.run(self._add_reward, ticket, amount, event, writing=True)
        return self._committed(outcome)

    def _committed(self, result: _Result) -> _Result:
        # Also after a repeat, which vouches for a write that another worker may not have synced.
        self.sync()
        self.era.tend(self._last_example)
        return result

    def _decide(self, tx: TurnTransaction, request: Request, anyway: bool) -> list[Ticket] | None:
        self._load(tx)
        if not anyway and self.era.is_behind(self._last_example):
            return None
        self.model.roster.offer(request.available)  # a refusal later would cost a reload
        self._expire(tx)
        if request.keys:
            made = self._draw_for_keys(tx, request)
        else:
            made = tickets.issued(self._draw(tx, request))
        self._finish(tx)
        return made

    def _draw(self, tx: TurnTransaction, request: Request) -> Sequence[Decision]:
        head, self._mark = self.head, None
        rows = self.model.draw(request, tickets.next_id(head.last_id), head.time, head.clock)
        if rows:
            tx.append(rows)
            self._last_id, self._steps = rows[-1].id, self._steps + len(rows)
        return rows

    def _draw_for_keys(self, tx: TurnTransaction, request: Request) -> list[Ticket]:
        offered = self.model.roster.offer(request.available).names
        held = {key: tx.keyed(key) for key in request.keys or () if key is not None}
        fresh, answers = tickets.new_places(request, held.__getitem__, offered)
        new = [Keyed(row.id, row.arm, row.probability) for row in self._draw(tx, fresh)]
        found = [new[answer] if isinstance(answer, int) else answer for answer in answers]
        for key, given in dict(zip(request.keys or (), found, strict=True)).items():
            if key is not None and not (given.current and given in held[key]):
                own = held[key] if given in held[key] else [*held[key], given]
                tx.set_keyed(key, [each._replace(current=each is given) for each in own])
        return tickets.issued(found)

    def _resolve(
        self, tx: TurnTransaction, ids: Sequence[int], rewards: Sequence[float]
    ) -> list[Outcome]:
        self._load(tx)
        tickets.check_range(ids, rewards, self.setup.settings)
        found, rows = tx.find(ids), []
        outcomes: list[Outcome] = ["counted"] * len(ids)
        counted: dict[int, float] = {}
        for place, id in enumerate(ids):
            if (row := found.get(id)) is None:
                raise tickets.unknown_ticket(id, self.head.last_id)
            if row.status == RESOLVED or id in counted:
                earlier = counted.get(id, row.reward)
                outcomes[place] = tickets.outcome(id, RESOLVED, earlier, rewards[place], 0)
            else:
                counted[id] = rewards[place]
                rows.append(row)
        if rows:
            self._settle(tx, rows, [*counted.values()])
        self._expire(tx)
        self._finish(tx)
        return outcomes

    def _add_reward(
        self, tx: TurnTransaction, ticket: int | str, amount: float, event: str | None
    ) -> Outcome:
        self._load(tx)
        if isinstance(ticket, str):
            id = next((held.id for held in tx.keyed(ticket) if held.current), 0)
            missing = tickets.unknown_key()
        else:
            id, missing = ticket, tickets.unknown_ticket(ticket, self.head.last_id)
        if (row := tx.find([id]).get(id)) is None:
            raise missing
        if event is not None:
            # A key may have moved to another of its tickets since the event was first sent.
            key = tx.decisions(id - 1, id, 1)[0].key
            siblings = tx.keyed(key) if key else ()
            for own in {id, *(held.id for held in siblings)}:
                if (earlier := tx.event(own, event)) is not None:
                    return tickets.repeated_event(own, earlier, amount)
            tx.add_event(id, event, amount)
        total = tickets.new_sum(id, row.reward, amount, self.setup.settings)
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
        step, clock, self._mark = self._steps, self.head.clock, None
        if rewards:
            tx.resolve(rows, rewards)
        self.model.settle(rows, rewards, clock, added)
        self._steps += len(rows)
        if self._steps - self.head.saved_steps < self._most_unsaved:
            tx.add_settlement(step, (rows, rewards, clock, added))

    def _expired(self, tx: TurnTransaction, rows: Sequence[Decision]) -> None:
        if rows:
            self._settle(tx, rows, None)

    def _finish(self, tx: TurnTransaction, *, saving: bool = False) -> None:
        self._record(tx)
        tx.advance(self._last_id, self._steps, self._vouch)
        if saving or self._steps - self.head.saved_steps >= self._most_unsaved:
            tx.set_model(data := self.model.dumps())
            self._most_unsaved = max(_STEPS_UNSAVED, len(data) // _BYTES_A_STEP)

    def _vouch(self) -> None:
        self._mark = self._last_id, self._steps

    def _save(self, tx: TurnTransaction) -> None:
        self._finish(tx, saving=True)

    def _catch_up(self, tx: TurnTransaction, rebuilt: bool) -> None:
        head, mark, model = self.head, self._mark, self.model
        self._last_id, self._steps = end = head.last_id, head.steps
        if mark == end and not rebuilt:
            return
        self._mark = None
        if rebuilt or mark is None or not head.saved_steps <= mark[1] < head.steps:
            saved_id, data = tx.model()
            model.load(data)
            if len(model.records) != len(model.roster.names):
                raise UnavailableError(f"cannot use {self.store.name}: its arms are damaged")
            mark = saved_id, head.saved_steps
            self._most_unsaved = max(_STEPS_UNSAVED, len(data) // _BYTES_A_STEP)
        after = mark[0]
        while after < head.last_id and (rows := tx.decisions(after, head.last_id, PAGE)):
            model.issue(rows)
            after = rows[-1].id
        for settlement in tx.settlements(mark[1]):
            model.settle(*settlement)
        model.notes.clear()  # whoever made those changes has recorded them
        self._mark = end
