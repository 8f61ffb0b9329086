"""The rules for tickets, which every store follows. Nothing here reads or writes."""

import dataclasses
from collections.abc import Callable, Container, Sequence
from typing import Any, Literal, NamedTuple

from hannan.contextual.contexts import Context
from hannan.core import checks
from hannan.core.errors import HannanError
from hannan.core.text import printable
from hannan.live.errors import ConflictError, UnknownTicketError
from hannan.live.model.roster import Available
from hannan.live.model.settings import MAX_NAME_LENGTH
from hannan.live.stores.protocol import PENDING, RESOLVED, Keyed

Outcome = Literal["counted", "repeat", "expired"]


@dataclasses.dataclass(frozen=True, kw_only=True, slots=True)
class Ticket:
    """One decision.

    Attributes:
        id: What `Decider.resolve` needs. Ids count up from 1 in each Decider.
        arm: The name of the arm to use.
        probability: The probability with which that arm was chosen.

    Examples:
        >>> hn.Decider(arms=["acme"]).decide()
        Ticket(id=1, arm='acme', probability=1.0)
    """

    id: int
    arm: str
    probability: float


class Request(NamedTuple):
    """What a call asks for, already checked. A slate has `count` arms, and one context."""

    available: Available = None
    count: int = 1  # type: ignore[assignment]
    contexts: Sequence[Context | None] | None = None
    keys: Sequence[str | None] | None = None
    slate: bool = False


def outcome(
    id: int, status: int | None, earlier: float | None, reward: float, last_id: int
) -> Outcome:
    """What becomes of a reward for a ticket with this `status`, which is None if it has no row."""
    if status == PENDING:
        return "counted"
    if status is None:
        why = "it has been pruned" if id <= last_id else "it was never issued"
        raise UnknownTicketError(f"unknown ticket id {id}: {why}")
    if status != RESOLVED:
        return "expired"
    if reward != earlier:
        raise ConflictError(
            f"ticket {id} is already resolved with the reward {earlier!r}, "
            f"which conflicts with {reward!r}"
        )
    return "repeat"


def new_places(
    request: Request, keyed: Callable[[str], Keyed | None], offered: Container[str]
) -> tuple[Request, list[Keyed | int]]:
    """The part of a request with keys that needs new decisions, and where each answer comes from.

    A key keeps its ticket for as long as that ticket's arm is `offered`. An answer is such a
    ticket, or the index of a new decision.
    """
    keys, fresh = request.keys or (), list[int]()
    answers: list[Keyed | int] = []
    known: dict[str | None, Keyed | int] = {}
    for place, key in enumerate(keys):
        if key is None or key not in known:
            earlier = None if key is None else keyed(key)
            known[key] = earlier if earlier and earlier[1] in offered else len(fresh)
            if isinstance(known[key], int):
                fresh.append(place)
        answers.append(known[key])
    contexts = request.contexts and [request.contexts[place] for place in fresh]
    return Request(request.available, len(fresh), contexts, [keys[at] for at in fresh]), answers


def ticket_id(id: Any) -> int:
    plain = type(id) is int and 0 < id < checks.MAX_ROUNDS
    return id if plain else checks.count("a ticket's id", id)


def ticket_reward(id: int, reward: Any, low: float, high: float) -> float:
    plain = type(reward) is float and low <= reward <= high
    return reward if plain else checks.number(f"ticket {id}'s reward", reward, low, high)


def ticket_key(key: Any) -> str | None:
    if key is None:
        return None
    if not isinstance(key, str):
        raise HannanError(f"a key must be text, not {key!r}; use str() on it")
    if not 0 < len(key) <= MAX_NAME_LENGTH:
        raise HannanError(f"a key must have 1 to {MAX_NAME_LENGTH:,} characters")
    if key != printable(key):
        raise HannanError(f"the key {key!r} has a control character")
    return str.__str__(key)
