"""The head and what has happened since, as the functions in `reading.sql` tell it."""

import base64
import dataclasses
from collections.abc import Iterator
from typing import Any, NamedTuple, Self

from hannan.live.model.model import Model
from hannan.live.model.rows import Decision
from hannan.live.stores.protocol import Head, Settlement, by_call


class Mark(NamedTuple):
    """How much of a Decider's story a copy of its model has heard."""

    edition: int = -1  # that of the stored model from which it started
    last_id: int = 0
    step: int = 0  # that of the last settlement
    clock: float | None = None  # and its clock, which tells it from another with that step


@dataclasses.dataclass(kw_only=True)
class Edge(Head):
    """Where the log ends."""

    count: int
    step: int
    unsaved: int  # the decisions and settlements that the stored model lacks
    recorded: int  # the step up to which the method has been told of the settlements
    last_offer: str | None

    @classmethod
    def read(cls, told: Any) -> Self:
        return cls(**told | {name: float(told[name]) for name in ("time", "clock", "oldest")})


class News(NamedTuple):
    """What follows the mark `start`, or without one the stored `model`."""

    edge: Edge
    start: Mark | None
    end: Mark
    model: bytes | None
    issued: Any
    settled: Any

    @classmethod
    def read(cls, told: Any) -> Self:
        told["edge"], told["end"] = Edge.read(told["edge"]), Mark(*told["end"])
        if told["start"] is None:
            return cls(**told | {"model": base64.b64decode(told["model"])})
        return cls(**told | {"start": Mark(*told["start"])})

    @property
    def complete(self) -> bool:
        """False if there is more than one answer could hold."""
        return (self.end.last_id, self.end.step) == (self.edge.last_id, self.edge.step)

    def tell(self, model: Model) -> None:
        """Bring a model from the start to the end."""
        if self.model is not None:
            model.load(self.model)
        if self.issued:
            model.issue(unpacked(self.issued))
        for call in by_call(settlements(self.settled)):
            model.settle(*call)
        model.notes.clear()


def real(number: float | None) -> Any:
    """JSON does not tell 1.0 from 1, and compiled code does."""
    return None if number is None else float(number)


def unpacked(packed: Any) -> list[Decision]:
    """The answer of `hannan.packed`."""
    rows, offers = packed or ((), {})
    return [
        Decision(
            *(id, number, float(time), float(clock), offers[offer], arm, float(chance), status),
            real(reward),
            None if chances is None else bytes.fromhex(chances),
            *rest,
        )
        for id, number, time, clock, offer, arm, chance, status, reward, chances, *rest in rows
    ]


def settlements(settled: Any) -> Iterator[Settlement]:
    """The answer of `hannan.settled`."""
    changes, packed = settled or ((), None)
    for (status, before, reward, clock, added), row in zip(changes, unpacked(packed), strict=True):
        yield row._replace(status=status, reward=real(before)), float(reward), float(clock), added
